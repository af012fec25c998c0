#pragma once

#include <surefoot/math.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace surefoot::cli {

/// In pixels, with y down.
using Pixel = glm::dvec2;

struct Frame {
    Pixel corner{0.0};
    Pixel size{0.0};
};

/// Round numbers between two ends, about so many of them.
std::vector<double> round_marks(double least, double most, double count);

/// In as few digits as tell round numbers apart.
std::string short_number(double number);

/// Any bytes as the text of an SVG or HTML element.
std::string escaped(std::string_view text);

/// Builds an SVG picture. A style is our own attributes, and never a user's text.
class Svg {
public:
    explicit Svg(Pixel size);

    void line(std::span<const Pixel> points, std::string_view style);
    void line(Pixel from, Pixel to, std::string_view style);
    void polygon(std::span<const Pixel> points, std::string_view style);
    void box(const Frame& frame, std::string_view style);
    void boxes(std::span<const Frame> frames, std::string_view style);
    void dot(Pixel centre, std::string_view style);

    /// Any bytes: they stay text.
    void text(Pixel at, std::string_view words, std::string_view style = {});

    /// What is drawn between these shows only within the frame.
    void begin_clip(const Frame& frame);
    void end_clip();

    /// What is drawn between these leads to the page's element with that id, which is our own text.
    void begin_link(std::string_view id, std::string_view tip);
    void end_link();

    [[nodiscard]] std::string finish() &&;

private:
    void path(std::span<const Pixel> points, std::string_view end, std::string_view style);

    std::string text_;
};

}  // namespace surefoot::cli
