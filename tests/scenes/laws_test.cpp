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

TEST_CASE("Two walls of a moving cabin take no more from a jump than still ones do") {
    check_no_faults(faults_of_law(Law::relative_motion, 3009));
}

TEST_CASE("A jump between a still wall and a moving one goes the same way in a moving cabin") {
    for (const std::uint64_t seed : {4041U, 4042U, 4173U, 5105U})
        check_no_faults(faults_of_law(Law::relative_motion, seed));
}

TEST_CASE("Neither rounding nor a wall that holds back a ride tells a cabin from still ground") {
    for (const std::uint64_t seed : {5236U, 5327U, 5526U, 5683U})
        check_no_faults(faults_of_law(Law::relative_motion, seed));
}

TEST_CASE("A ride into a leaning wall goes the same way in a moving cabin") {
    for (const std::uint64_t seed : {6101U, 6318U, 6469U, 6802U})
        check_no_faults(faults_of_law(Law::relative_motion, seed));
}

TEST_CASE("How a face is cut into triangles does not change a slide off its end") {
    for (const std::uint64_t seed : {1003U, 2012U, 3015U})
        check_no_faults(faults_of_law(Law::spelling, seed));
}

TEST_CASE("A seam in a top or a side is no ground to step down to") {
    for (const std::uint64_t seed : {1005U, 2013U, 3016U})
        check_no_faults(faults_of_law(Law::spelling, seed));
}

TEST_CASE("Rounding decides nothing at the top of an arc or under a level ceiling") {
    for (const std::uint64_t seed : {2001U, 4093U})
        check_no_faults(faults_of_law(Law::spelling, seed));
}

}  // namespace
}  // namespace surefoot::test
