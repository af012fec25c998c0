#pragma once

#include <surefoot/vehicle.hpp>

namespace surefoot::gameplay {

/// Its parameters and its state. An error about one wheel has that wheel's index.
Result<> check(const Vehicle& vehicle);

Result<> check(const Drive& request, std::size_t wheel_count);

}  // namespace surefoot::gameplay
