// Which Surefoot this is.
#pragma once

#include <string_view>

namespace surefoot {

/// The library's version: "1.2.3".
[[nodiscard]] std::string_view version();

/// The instructions that the controller's kernels run on: "AVX2", "SSE2", "NEON" or "scalar". All
/// give the same bits. The widest that the processor has is used, unless the environment variable
/// SUREFOOT_VECTOR_PATH names another that it has.
[[nodiscard]] std::string_view vector_path();

}  // namespace surefoot
