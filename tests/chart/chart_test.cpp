#include "chart/chart.hpp"

#include "support/catch.hpp"

namespace surefoot::chart {
namespace {

// As the benchmark library writes one. `more` may replace a field.
std::string row(int family, const std::string& name, const std::string& cpu_time,
                const std::string& more = "") {
    return R"({"family_index": )" + std::to_string(family) + R"(, "run_name": ")" + name +
           R"(", "time_unit": "ns", "real_time": 7000, "p99.9_ns": 20000, "cpu_time": )" +
           cpu_time + more + "\n}";
}

std::string results(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& one : rows)
        text += (text.empty() ? "" : ",") + one;
    return R"({"context": {}, "benchmarks": [)" + text + "]}";
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::string refusal_of(const std::string& text) {
    try {
        read_results(text);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST_CASE("The chart takes the median of each walk's repetitions, in the order of registering") {
    const std::vector<Course> courses = read_results(results({
        row(2, "walk/lifts/surefoot/manual_time", "1"),
        row(1, "walk/hills/jolt", "9", R"(, "time_unit": "us")"),
        row(0, "walk/hills/surefoot", "900"),
        row(0, "walk/hills/surefoot", "100"),
        row(0, "walk/hills/surefoot", "200"),
        row(0, "walk/hills/surefoot", "400", R"(, "aggregate_name": "mean")"),
        row(0, "walk/hills/surefoot", "NaN", ",\n\"aggregate_name\": \"cv\""),
        row(3, "ray/surefoot", "5"),
    }));

    REQUIRE(courses.size() == 2);
    REQUIRE(courses[0].figures.size() == 2);
    CHECK(courses[0].name == "hills");
    CHECK(courses[0].figures[0].mean == 200);
    CHECK(courses[0].figures[0].slow == 20000);
    CHECK(courses[0].figures[1].controller == "jolt");
    CHECK(courses[0].figures[1].mean == 9000);
    CHECK(courses[1].figures.at(0).controller == "surefoot");
    CHECK(courses[1].figures.at(0).mean == 7000);
}

TEST_CASE("The chart's axis gives each power of ten the same width") {
    // From 100 ns to 100 us, over the 450 pixels from 230.
    const std::string svg = draw({{"hills", {{"surefoot", 100, 1234}, {"jolt", 10000, 99960}}}});

    CHECK(has(svg, R"(<circle cx="230")"));
    CHECK(has(svg, R"(<circle cx="530")"));
    CHECK(has(svg, ">1.23 \xC2\xB5s<"));
    CHECK(!has(svg, "99.96"));
}

TEST_CASE("A level's name stays text in the chart") {
    const std::string svg =
        draw(read_results(results({row(0, "walk/<b a=\\\"1\\\">&\x01\xFF.obj/surefoot", "500")})));

    CHECK(has(svg, ">&lt;b a=\"1\"&gt;&amp; \xEF\xBF\xBD.obj</text>"));
    CHECK(!has(svg, "<b "));
}

TEST_CASE("The chart refuses results that it cannot show, and says why") {
    CHECK(has(refusal_of(""), "--benchmark_out"));
    CHECK(has(refusal_of("[1]"), "--benchmark_out"));
    CHECK(has(refusal_of(results({row(0, "ray/jolt", "5")})), "no walk/"));
    CHECK(has(refusal_of(results({row(0, "walk/a/jolt", "0")})), "cpu_time is 0"));
    CHECK(has(refusal_of(results({row(0, "walk/a/jolt", "5",
                                      R"(, "error_occurred": true, "error_message": "stuck")")})),
              "walk/a/jolt failed: stuck"));
}

}  // namespace surefoot::chart
