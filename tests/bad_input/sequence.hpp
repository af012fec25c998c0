#pragma once

#include <string>
#include <string_view>

namespace surefoot::test {

/// Makes the calls that this text spells on a sandbox, with ticks between them. Gives the first
/// fault, or nothing: a refused call that changed something, or a number that is not finite.
std::string fault_of_sequence(std::string_view text);

}  // namespace surefoot::test
