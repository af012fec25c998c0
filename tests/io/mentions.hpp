#pragma once

#include "support/catch.hpp"

#include <string>

namespace surefoot::test {

inline void check_mentions(const std::string& text, const std::string& words) {
    INFO('"' << text << "\" should mention \"" << words << '"');
    CHECK(text.find(words) != std::string::npos);
}

}  // namespace surefoot::test
