// The levels that the user names on the command line.
#include "bench/walk.hpp"

#include <surefoot/io/level.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace surefoot::bench {
namespace {

std::nullopt_t refuse(const std::string& reason) {
    std::fprintf(stderr, "surefoot-bench: %s\n", reason.c_str());
    return std::nullopt;
}

std::optional<io::LevelParams> with_option(io::LevelParams options, const std::string& argument) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--scale=")) {
        char* end = nullptr;
        options.scale = std::strtod(value.c_str(), &end);
        if (*end != '\0' || !(options.scale > 0))
            return refuse("--scale is \"" + value + "\": must be a number above zero");
    } else if (argument.starts_with("--up=")) {
        if (value != "x" && value != "y" && value != "z")
            return refuse("--up is \"" + value + "\": must be x, y or z");
        options.up = value == "x" ? io::UpAxis::x : value == "y" ? io::UpAxis::y : io::UpAxis::z;
    } else {
        return refuse("there is no option " + argument +
                      "\nusage: surefoot-bench [--benchmark_...] [--scale=METRES] [--up=x|y|z] "
                      "[LEVEL...]");
    }
    return options;
}

std::optional<NamedCourse> course_in(const std::filesystem::path& file,
                                     [[maybe_unused]] const io::LevelParams& options) {
#ifdef SUREFOOT_HAS_IO
    const auto loaded = io::load_level(file, options);
    if (!loaded) return refuse(loaded.error().message());
    const auto start = io::find_start(loaded.value());
    if (!start) return refuse(file.string() + ": " + start.error().message());
    if (!start.value())
        return refuse(file.string() + ": a character 1.8 m tall can stand nowhere on it; "
                                      "--scale or --up may help");
    return NamedCourse{file.filename().string(),
                       [level = Level{loaded.value().vertices, loaded.value().triangles},
                        feet = *start.value()] { return course_over(level, feet); }};
#else
    return refuse(file.string() + ": reading a level needs SUREFOOT_BUILD_IO");
#endif
}

// Two files in different folders may have one name.
std::string unused_name(const std::string& name, const std::vector<NamedCourse>& courses) {
    std::string unused = name;
    const auto has_it = [&](const NamedCourse& course) { return course.name == unused; };
    for (int number = 2; std::any_of(courses.begin(), courses.end(), has_it); ++number)
        unused = name + " " + std::to_string(number);
    return unused;
}

}  // namespace

std::optional<std::vector<NamedCourse>> courses_named(const std::vector<std::string>& arguments) {
    std::optional<io::LevelParams> options = io::LevelParams{};
    for (const std::string& argument : arguments) {
        if (argument.starts_with("--")) options = with_option(*options, argument);
        if (!options) return std::nullopt;
    }
    std::vector<NamedCourse> courses;
    for (const std::string& argument : arguments) {
        if (argument.starts_with("--")) continue;
        std::optional<NamedCourse> course = course_in(argument, *options);
        if (!course) return std::nullopt;
        course->name = unused_name(course->name, courses);
        courses.push_back(std::move(*course));
    }
    return courses;
}

}  // namespace surefoot::bench
