#include "svg.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace surefoot::cli {
namespace {

std::string digits(double number, int count) {
    std::array<char, 32> text{};
    const auto end = std::to_chars(text.data(), text.data() + text.size(), number,
                                   std::chars_format::general, count);
    return {text.data(), end.ptr};
}

std::string coordinate(double pixels) {
    return digits(std::round(pixels * 10) / 10, 12);
}

std::string attribute(std::string_view name, double pixels) {
    return " " + std::string(name) + "=\"" + coordinate(pixels) + '"';
}

std::string attributes(const Frame& frame) {
    return attribute("x", frame.corner.x) + attribute("y", frame.corner.y) +
           attribute("width", frame.size.x) + attribute("height", frame.size.y);
}

// The length of the UTF-8 character at the front, or zero unless it is one that XML may hold.
std::size_t character_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return lead < 0x20 ? 0 : 1;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC0 || lead > 0xF4 || length > text.size()) return 0;
    std::uint32_t point = lead & (0x7FU >> length);
    for (const char letter : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte & 0xC0U) != 0x80U) return 0;
        point = point << 6U | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 3> least = {0x80, 0x800, 0x10000};
    const bool barred = (point >= 0xD800 && point < 0xE000) || point == 0xFFFE || point == 0xFFFF;
    return point < least[length - 2] || point > 0x10FFFF || barred ? 0 : length;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        safe += length == 0           ? "?"
                : text.front() == '<' ? "&lt;"
                : text.front() == '>' ? "&gt;"
                : text.front() == '&' ? "&amp;"
                                      : text.substr(0, length);
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return safe;
}

std::vector<double> round_marks(double least, double most, double count) {
    const double rough = (most - least) / count;
    if (!(rough > 0)) return {};
    const double unit = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = unit * (rough > 7 * unit     ? 10
                                : rough > 3 * unit   ? 5
                                : rough > 1.4 * unit ? 2
                                                     : 1);
    std::vector<double> marks;
    for (auto i = std::llround(std::ceil(least / step)); static_cast<double>(i) * step <= most; ++i)
        marks.push_back(static_cast<double>(i) * step);
    return marks;
}

std::string short_number(double number) {
    return digits(number + 0.0, 9);
}

Svg::Svg(Pixel size)
    : text_(R"(<svg xmlns="http://www.w3.org/2000/svg")" + attribute("width", size.x) +
            attribute("height", size.y) + " viewBox=\"0 0 " + coordinate(size.x) + " " +
            coordinate(size.y) +
            R"(" font-family="sans-serif" font-size="12" stroke-linejoin="round">)" + "\n") {
    box({{0, 0}, size}, R"(fill="white")");
}

void Svg::path(std::span<const Pixel> points, std::string_view end, std::string_view style) {
    if (points.empty()) return;
    text_ += "<path d=\"M";
    for (const Pixel& point : points)
        text_.append(" ").append(coordinate(point.x)).append(",").append(coordinate(point.y));
    text_.append(end).append(style).append("/>\n");
}

void Svg::line(std::span<const Pixel> points, std::string_view style) {
    path(points, R"(" fill="none" )", style);
}

void Svg::line(Pixel from, Pixel to, std::string_view style) {
    line(std::array{from, to}, style);
}

void Svg::polygon(std::span<const Pixel> points, std::string_view style) {
    path(points, "Z\" ", style);
}

void Svg::box(const Frame& frame, std::string_view style) {
    text_.append("<rect" + attributes(frame) + " ").append(style).append("/>\n");
}

void Svg::boxes(std::span<const Frame> frames, std::string_view style) {
    if (frames.empty()) return;
    text_ += "<path d=\"";
    for (const auto& [corner, size] : frames) {
        text_.append("M").append(coordinate(corner.x)).append(",").append(coordinate(corner.y));
        text_.append("h").append(coordinate(size.x)).append("v").append(coordinate(size.y));
        text_.append("h").append(coordinate(-size.x)).append("z");
    }
    text_.append("\" ").append(style).append("/>\n");
}

void Svg::dot(Pixel centre, std::string_view style) {
    text_ += "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y);
    text_.append(R"( r="4.5" )").append(style).append("/>\n");
}

void Svg::text(Pixel at, std::string_view words, std::string_view style) {
    text_ += "<text" + attribute("x", at.x) + attribute("y", at.y);
    text_.append(" ").append(style).append(">" + escaped(words) + "</text>\n");
}

// An inner picture cuts off what lies outside it.
void Svg::begin_clip(const Frame& frame) {
    text_ += "<svg" + attributes(frame) + " viewBox=\"" + coordinate(frame.corner.x) + " " +
             coordinate(frame.corner.y) + " " + coordinate(frame.size.x) + " " +
             coordinate(frame.size.y) + "\">\n";
}

void Svg::end_clip() {
    text_ += "</svg>\n";
}

void Svg::begin_link(std::string_view id, std::string_view tip) {
    text_.append("<a href=\"#").append(id).append("\"><title>" + escaped(tip) + "</title>\n");
}

void Svg::end_link() {
    text_ += "</a>\n";
}

std::string Svg::finish() && {
    return std::move(text_) + "</svg>\n";
}

}  // namespace surefoot::cli
