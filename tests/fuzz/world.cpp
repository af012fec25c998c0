// Encoded worlds and gameplay pieces. Each input is given a right checksum, so that it gets as far
// as a forger's would.
#include "fuzz/fuzz.hpp"
#include "support/forgery.hpp"

namespace surefoot::test {

void fuzz(std::string_view bytes) {
    const auto given = std::as_bytes(std::span(bytes));
    Encoded forged(given.begin(), given.end());
    reseal(forged);
    const Verdict verdict = judge_decoding(forged);
    require(verdict.fault.empty(), verdict.fault);
}

}  // namespace surefoot::test
