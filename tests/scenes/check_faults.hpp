#pragma once

#include "scenes/trials.hpp"
#include "support/catch.hpp"

namespace surefoot::test {

inline void check_no_faults(const std::string& faults) {
    INFO(faults);
    CHECK(faults.empty());
}

}  // namespace surefoot::test
