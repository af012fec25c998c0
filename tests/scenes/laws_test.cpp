#include "scenes/check_faults.hpp"
#include "scenes/laws.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("Only relative motion matters") {
    check_no_faults(faults_of_law(Law::relative_motion, trial_seed()));
}

TEST_CASE("The tick rate is not a parameter") {
    check_no_faults(faults_of_law(Law::tick_rate, trial_seed()));
}

TEST_CASE("The spelling of a level does not matter") {
    check_no_faults(faults_of_law(Law::spelling, trial_seed()));
}

}  // namespace
}  // namespace surefoot::test
