#include "scenes/check_faults.hpp"
#include "scenes/wander.hpp"

namespace surefoot::test {
namespace {

void check_walks(const std::string& level_name, MadeLevel (*make_level)(Random&), Style style) {
    check_no_faults(walk_level(level_name, make_level, style, trial_seed()).faults);
}

TEST_CASE("A walk down a crease between stones stays on the ground") {
    check_no_faults(walk_level("rubble", rubble, Style::walk, 2005).faults);
}

TEST_CASE("A fall does not hang in a gap that is all but wide enough") {
    check_no_faults(walk_level("building", building, Style::walk, 2016).faults);
}

TEST_CASE("A low rim that cannot be stepped onto is reported when it turns a walk aside") {
    check_no_faults(walk_level("machinery", machinery, Style::walk, 1018).faults);
}

TEST_CASE("Random walks over rough terrain break no rule") {
    check_walks("terrain", rough_terrain, Style::walk);
}

TEST_CASE("Random abuse over rough terrain breaks no rule") {
    check_walks("terrain", rough_terrain, Style::abuse);
}

TEST_CASE("Random walks through rubble break no rule") {
    check_walks("rubble", rubble, Style::walk);
}

TEST_CASE("Random abuse through rubble breaks no rule") {
    check_walks("rubble", rubble, Style::abuse);
}

TEST_CASE("Random walks round a building break no rule") {
    check_walks("building", building, Style::walk);
}

TEST_CASE("Random abuse round a building breaks no rule") {
    check_walks("building", building, Style::abuse);
}

TEST_CASE("Random walks among moving platforms break no rule") {
    check_walks("machinery", machinery, Style::walk);
}

TEST_CASE("Random abuse among moving platforms breaks no rule") {
    check_walks("machinery", machinery, Style::abuse);
}

}  // namespace
}  // namespace surefoot::test
