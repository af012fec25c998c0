// Each figure is a row: a dot at the mean, and a line from there to the 99.9th percentile.
#include "chart/chart.hpp"

#include "cli/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace surefoot::chart {
namespace {

using cli::Pixel;
using cli::Svg;

// In pixels.
constexpr double width = 860;
constexpr double plot_left = 230;
constexpr double plot_right = 680;
constexpr double plot_top = 70;
constexpr double row_height = 17;
constexpr double course_gap = 27;
constexpr double mean_column = 765;
constexpr double slow_column = 845;

struct Look {
    std::string controller;
    std::string label;
    std::string colour;
};

// The colours are told apart with any kind of colour vision.
Look look_of(const std::string& controller) {
    const std::array<Look, 7> looks{{
        {"surefoot", "Surefoot", "#0072b2"},
        {"jolt", "Jolt", "#d55e00"},
        {"over_jolt", "Surefoot over Jolt", "#56b4e9"},
        {"over_jolt_any_time", "Surefoot over Jolt, any_time", "#56b4e9"},
        {"bullet", "Bullet", "#e69f00"},
        {"over_bullet", "Surefoot over Bullet", "#56b4e9"},
        {"over_bullet_any_time", "Surefoot over Bullet, any_time", "#56b4e9"},
    }};
    for (const Look& look : looks)
        if (look.controller == controller) return look;
    return {controller, controller, "#666666"};
}

// To three digits.
std::string time_text(double nanoseconds) {
    const double step = std::pow(10.0, std::floor(std::log10(nanoseconds)) - 2);
    double time = std::round(nanoseconds / step) * step;
    for (const char* unit : {" ns", " \xC2\xB5s", " ms"}) {
        if (time < 1000) return cli::short_number(time) + unit;
        time /= 1000;
    }
    return cli::short_number(time) + " s";
}

// Whole powers of ten, round every figure.
struct Axis {
    int least = 99;
    int most = -99;

    void hold(double time) {
        least = std::min(least, static_cast<int>(std::floor(std::log10(time))));
        most = std::max(most, static_cast<int>(std::floor(std::log10(time))) + 1);
    }

    [[nodiscard]] double x(double time) const {
        return plot_left + (plot_right - plot_left) * (std::log10(time) - least) / (most - least);
    }
};

void draw_frame(Svg& svg, const Axis& axis, double bottom) {
    svg.text({15, 26}, "The time of one tick of one character", R"(font-size="16")");
    svg.text({15, 44},
             "A dot is the mean, and its line ends at the 99.9th percentile. Less is faster.",
             R"(fill="#555555")");
    svg.text({mean_column, plot_top - 4}, "Mean", R"(text-anchor="end" fill="#555555")");
    svg.text({slow_column, plot_top - 4}, "99.9th", R"(text-anchor="end" fill="#555555")");
    for (int power = axis.least; power <= axis.most; ++power) {
        const double time = std::pow(10.0, power);
        svg.line({axis.x(time), plot_top}, {axis.x(time), bottom}, R"(stroke="#dddddd")");
        for (const double y : {plot_top - 4, bottom + 15})
            svg.text({axis.x(time), y}, time_text(time), R"(text-anchor="middle" fill="#555555")");
    }
}

void draw_figure(Svg& svg, const Axis& axis, const Figure& figure, double y) {
    const Look look = look_of(figure.controller);
    const std::string stroke = R"(stroke-width="2" stroke=")" + look.colour + '"';
    const Pixel mean(axis.x(figure.mean), y - 4);
    const Pixel slow(axis.x(figure.slow), y - 4);
    svg.text({30, y}, look.label);
    svg.line(mean, slow, stroke);
    svg.line(slow - Pixel(0, 4), slow + Pixel(0, 4), stroke);
    svg.dot(mean, "fill=\"" + look.colour + '"');
    svg.text({mean_column, y}, time_text(figure.mean), R"(text-anchor="end")");
    svg.text({slow_column, y}, time_text(figure.slow), R"(text-anchor="end")");
}

}  // namespace

std::string draw(const std::vector<Course>& courses) {
    Axis axis;
    double bottom = plot_top + 8;
    for (const Course& course : courses) {
        bottom += course_gap + row_height * static_cast<double>(course.figures.size());
        for (const Figure& figure : course.figures) {
            axis.hold(figure.mean);
            axis.hold(figure.slow);
        }
    }

    Svg svg({width, bottom + 28});
    draw_frame(svg, axis, bottom);
    double y = plot_top;
    for (const Course& course : courses) {
        svg.text({15, y += course_gap}, course.name, R"(font-weight="bold")");
        for (const Figure& figure : course.figures)
            draw_figure(svg, axis, figure, y += row_height);
    }
    return std::move(svg).finish();
}

}  // namespace surefoot::chart
