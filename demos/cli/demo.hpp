#pragma once

namespace surefoot::cli {

/// `surefoot demo`: walks the course and tells what the moves reported. False if a move failed.
bool walk_course();

}  // namespace surefoot::cli
