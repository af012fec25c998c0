#include "plot.hpp"

#include "plan.hpp"

#include <algorithm>
#include <utility>

namespace surefoot::cli {
namespace {

const Pixel picture_size{1280, 720};
const Frame plan_frame{{70, 90}, {580, 580}};
const Frame height_frame{{740, 90}, {515, 250}};
const Frame speed_frame{{740, 420}, {515, 250}};

constexpr auto colours = std::to_array<std::string_view>(
    {"#d1341f", "#1668b8", "#1d8a4b", "#8a3fb5", "#d97b00", "#0a9396", "#c2378a", "#6b5b1e"});

constexpr std::string_view centred = R"(text-anchor="middle" fill="#444")";
constexpr std::string_view flush_right = R"(text-anchor="end" fill="#444")";

std::string pen(std::size_t track) {
    return R"(stroke-width="2" stroke=")" + std::string(colours[track % colours.size()]) + '"';
}

// The values at a frame's left and top, and at its right and bottom.
struct Scale {
    Frame frame;
    glm::dvec2 first;
    glm::dvec2 last;

    [[nodiscard]] Pixel pixel(glm::dvec2 value) const {
        return frame.corner + (value - first) / (last - first) * frame.size;
    }
};

void draw_axes(Svg& svg, const Scale& scale, std::string_view title, std::string_view below) {
    constexpr double pixels_per_mark = 70;
    constexpr std::string_view faint = R"(stroke="black" stroke-opacity="0.1")";
    const auto [corner, size] = scale.frame;
    const glm::dvec2 least = glm::min(scale.first, scale.last);
    const glm::dvec2 most = glm::max(scale.first, scale.last);
    for (const double x : round_marks(least.x, most.x, size.x / pixels_per_mark)) {
        const Pixel top = scale.pixel({x, scale.first.y});
        svg.line(top, top + Pixel(0, size.y), faint);
        svg.text(top + Pixel(0, size.y + 17), short_number(x), centred);
    }
    for (const double y : round_marks(least.y, most.y, size.y / pixels_per_mark)) {
        const Pixel left = scale.pixel({scale.first.x, y});
        svg.line(left, left + Pixel(size.x, 0), faint);
        svg.text(left + Pixel(-7, 4), short_number(y), flush_right);
    }
    svg.box(scale.frame, R"(fill="none" stroke="#888")");
    svg.text(corner + Pixel(0, -9), title, R"(font-size="14" font-weight="bold")");
    svg.text(corner + Pixel(size.x / 2, size.y + 36), below, centred);
}

// A line that breaks where a sample has no pixel or was teleported. Steps too short to see are
// left out, which keeps a long run's picture small.
template <class PixelOf>
void draw_track(Svg& svg, const Track& track, std::string_view style, const PixelOf& pixel_of) {
    constexpr double least_step = 0.5;
    std::vector<Pixel> line;
    for (std::size_t tick = 0; tick < track.samples.size(); ++tick) {
        if (track.samples[tick].teleported) svg.line(std::exchange(line, {}), style);
        const std::optional<Pixel> pixel = pixel_of(tick);
        if (pixel && (line.empty() || glm::distance(*pixel, line.back()) >= least_step))
            line.push_back(*pixel);
    }
    svg.line(line, style);
}

class Plotter {
public:
    Plotter(const io::Scene& scene, const std::vector<Track>& tracks)
        : scene_(scene), tracks_(tracks), axes_(plan_axes(scene.gravity)) {
        for (const Track& track : tracks)
            for (std::size_t tick = 0; tick < track.samples.size(); ++tick)
                travelled_.add(point(track, tick));
    }

    std::string draw() && {
        draw_heading();
        draw_from_above();
        draw_chart(height_frame, "Height (m)", [&](const Track& track, std::size_t tick) {
            return std::optional(point(track, tick).z);
        });
        draw_chart(speed_frame, "Horizontal speed (m/s)",
                   [&](const Track& track, std::size_t tick) -> std::optional<double> {
                       if (tick == 0) return 0;
                       if (track.samples[tick].teleported) return std::nullopt;
                       return scene_.hz *
                              glm::length(glm::dvec2(point(track, tick) - point(track, tick - 1)));
                   });
        return std::move(svg_).finish();
    }

private:
    [[nodiscard]] glm::dvec3 point(const Track& track, std::size_t tick) const {
        return axes_ * glm::dvec3(track.samples[tick].position);
    }

    // "x", "-y", or nothing for a slanted one.
    [[nodiscard]] std::string axis_name(int axis) const {
        for (int i = 0; i < 3; ++i)
            if (std::abs(axes_[i][axis]) == 1)
                return std::string(axes_[i][axis] < 0 ? "-" : "") + "xyz"[i] + " ";
        return {};
    }

    void draw_heading() {
        const std::u8string name = scene_.file.filename().u8string();
        svg_.text({plan_frame.corner.x, 30}, std::string(name.begin(), name.end()),
                  R"(font-size="18" font-weight="bold")");
        constexpr double entry_width = 138;
        Pixel at{plan_frame.corner.x, 50};
        for (std::size_t i = 0; i < std::min(tracks_.size(), colours.size());
             ++i, at.x += entry_width) {
            svg_.line(at, at + Pixel(18, 0), pen(i));
            svg_.begin_clip({at + Pixel(22, -10), {entry_width - 28, 20}});
            svg_.text(at + Pixel(23, 4), tracks_[i].label);
            svg_.end_clip();
        }
        if (tracks_.size() > colours.size())
            svg_.text(at + Pixel(0, 4),
                      "and " + std::to_string(tracks_.size() - colours.size()) + " more");
    }

    // The whole level, unless the paths would be lost in it.
    [[nodiscard]] PlanView choose_view() const {
        constexpr double reach_in_heights = 3;
        const double height = scene_.character.height;
        Extent shown = extent_of(scene_);
        if (!travelled_.empty()) {
            const double size = glm::length(glm::dvec2(travelled_.max - travelled_.min));
            const double reach = std::max(reach_in_heights * height, 1.5 * size);
            shown.min = glm::clamp(shown.min, travelled_.min - reach, travelled_.min);
            shown.max = glm::clamp(shown.max, travelled_.max, travelled_.max + reach);
        }
        if (shown.empty()) shown.add({0, 0, 0});
        const double side =
            1.08 * std::max({shown.max.x - shown.min.x, shown.max.y - shown.min.y, height});
        return {.frame = plan_frame,
                .origin = glm::dvec2(shown.min + shown.max) / 2.0 - side / 2,
                .pixels_per_metre = plan_frame.size.x / side,
                .ceiling = travelled_.empty() ? shown.max.z : travelled_.max.z + height / 2};
    }

    void draw_from_above() {
        const PlanView view = choose_view();
        svg_.begin_clip(plan_frame);
        draw_plan(svg_, scene_, view);
        svg_.end_clip();
        draw_axes(svg_,
                  {plan_frame, view.origin, view.origin + plan_frame.size / view.pixels_per_metre},
                  "From above, from the ring to the dot",
                  axis_name(0) + "across and " + axis_name(1) + "down (m)");
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            const Track& track = tracks_[i];
            if (track.samples.empty()) continue;
            const auto pixel_of = [&](std::size_t tick) { return view.pixel(point(track, tick)); };
            draw_track(svg_, track, pen(i), pixel_of);
            svg_.dot(pixel_of(0), R"(fill="white" )" + pen(i));
            svg_.dot(pixel_of(track.samples.size() - 1),
                     "fill=\"" + std::string(colours[i % colours.size()]) + '"');
        }
    }

    template <class ValueOf>
    void draw_chart(const Frame& frame, std::string_view title, const ValueOf& value_of) {
        const auto seconds = [&](std::size_t tick) {
            return static_cast<double>(tick) / scene_.hz;
        };
        Extent values;
        for (const Track& track : tracks_)
            for (std::size_t tick = 0; tick < track.samples.size(); ++tick)
                if (const auto value = value_of(track, tick))
                    values.add({seconds(tick), *value, 0});
        if (values.empty()) values.add({1, 0, 0});

        // A flat line is not blown up until its rounding shows.
        const double margin =
            std::max(0.06 * (values.max.y - values.min.y), 0.1 * double{scene_.character.height});
        const Scale scale{frame,
                          {0, values.max.y + margin},
                          {std::max(values.max.x, seconds(1)), values.min.y - margin}};
        draw_axes(svg_, scale, title, "time (s)");
        for (std::size_t i = 0; i < tracks_.size(); ++i)
            draw_track(svg_, tracks_[i], pen(i), [&](std::size_t tick) -> std::optional<Pixel> {
                const auto value = value_of(tracks_[i], tick);
                if (!value) return std::nullopt;
                return scale.pixel({seconds(tick), *value});
            });
    }

    const io::Scene& scene_;
    const std::vector<Track>& tracks_;
    glm::dmat3 axes_;
    Extent travelled_;
    Svg svg_{picture_size};
};

}  // namespace

std::string plot(const io::Scene& scene, const std::vector<Track>& tracks) {
    return Plotter(scene, tracks).draw();
}

}  // namespace surefoot::cli
