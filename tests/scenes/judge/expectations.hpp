// The outcome that a scene file states for each run. docs/formats.md lists the keys.
#pragma once

#include "scenes/judge/trace.hpp"

#include <limits>

namespace surefoot::judge {

struct Range {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool holds(double value) const { return value >= least && value <= most; }
};

/// Of the character, or of each of the named bodies.
struct MotionExpectation {
    std::vector<std::string> bodies{};
    std::optional<double> from{};
    std::optional<double> to{};
    std::optional<std::string> frame{};
    Vector point{0.0};

    /// By measure. A flag is a range round 0 or 1.
    std::map<std::string, Range> ranges{};
};

struct PairExpectation {
    std::array<std::string, 2> names{};

    /// A window of seconds for each enter, or each exit. A phase that is left out is free.
    std::map<Phase, std::vector<Range>> windows{};
};

struct Expectations {
    std::optional<double> clear_from = 0.0;
    std::vector<MotionExpectation> motions{};
    std::vector<PairExpectation> pairs{};
};

/// One for each run in a scene's text.
std::vector<Expectations> read_expectations(const std::string& text);

/// The faults are named "expect" and the measure. Throws for an expectation that makes no sense.
Faults check_expectations(const io::Scene& scene, const std::vector<MotionExpectation>& motions,
                          const Trace& trace);

}  // namespace surefoot::judge
