// Sequences of public calls with odd arguments, on a small game.
#include "bad_input/sequence.hpp"
#include "fuzz/fuzz.hpp"

namespace surefoot::test {

void fuzz(std::string_view bytes) {
    const std::string fault = fault_of_sequence(bytes);
    require(fault.empty(), fault);
}

}  // namespace surefoot::test
