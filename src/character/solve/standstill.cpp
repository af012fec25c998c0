#include "character/solve/standstill.hpp"

namespace surefoot::detail {

Workspace::Workspace() : standstill(std::make_unique<character::Standstill>()) {}
Workspace::~Workspace() = default;

}  // namespace surefoot::detail
