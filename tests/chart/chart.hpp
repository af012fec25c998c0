// A picture of the walk benchmarks, from what surefoot-bench wrote with --benchmark_out.
#pragma once

#include <string>
#include <vector>

namespace surefoot::chart {

/// In nanoseconds, above zero. Of repetitions, each is the median.
struct Figure {
    std::string controller{};
    double mean = 0;
    double slow = 0;
};

struct Course {
    std::string name{};
    std::vector<Figure> figures{};
};

/// In the order in which they were registered. Throws, with the reason, unless there is at least
/// one walk and none failed.
std::vector<Course> read_results(std::string json);

std::string draw(const std::vector<Course>& courses);

}  // namespace surefoot::chart
