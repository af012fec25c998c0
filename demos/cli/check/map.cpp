#include "map.hpp"

#include "../svg.hpp"
#include "scenes/findings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>
#include <tuple>

namespace surefoot::cli {
namespace {

// A cut is made only if it uncovers this many spots, and there are at most so many cuts.
constexpr int least_uncovered = 6;
constexpr std::size_t most_cuts = 31;

// In pixels: the longer side of a map, the margin round it, and a square of ground.
constexpr double map_size = 860;
constexpr double margin = 44;
constexpr double square = 2;

// In radii: how far a spot looks for ground and for walls, and at what height.
constexpr float sight = 10.0F / 3;
constexpr float sight_height = 1.5F;

// In squares. A spot that sees less far than this paints the square that it is in, without looking.
constexpr double least_sight = 1.5;

// The most that a wall's normal has along up.
constexpr float upright = 0.5F;

// The heights of a spot and of the next one above it.
using Cover = std::pair<float, float>;

std::vector<Cover> covers_in(const std::vector<ReachedSpot>& reached,
                             const CharacterParams& character) {
    std::vector<std::tuple<float, float, float>> columns;
    columns.reserve(reached.size());
    for (const ReachedSpot& spot : reached) {
        const Vec3 cell = glm::round((spot.feet - reached[0].feet) / character.radius);
        columns.emplace_back(cell.x, cell.z, spot.feet.y);
    }
    std::sort(columns.begin(), columns.end());
    std::vector<Cover> covers;
    for (std::size_t i = 1; i < columns.size(); ++i) {
        const auto [x, z, low] = columns[i - 1];
        const auto [next_x, next_z, high] = columns[i];
        if (x == next_x && z == next_z && high - low > character.height)
            covers.emplace_back(low, high - character.height / 4);
    }
    return covers;
}

// The highest of the heights that part the most covers, and how many those are.
std::pair<float, int> best_cut(const std::vector<Cover>& covers) {
    std::vector<std::pair<float, int>> ends;
    for (const auto& [low, high] : covers)
        ends.insert(ends.end(), {{low, 1}, {high, -1}});
    std::sort(ends.begin(), ends.end());
    std::pair<float, int> best{0, 0};
    int open = 0;
    for (const auto& [height, change] : ends) {
        if (change < 0 && open > best.second) best = {height, open};
        open += change;
    }
    return best;
}

// From the level to the picture.
class View {
public:
    View(const CheckReport& report, const std::vector<Entry>& entries, float radius) {
        Aabb box{report.start, report.start};
        const auto add = [&](Vec3 at) { box = {glm::min(box.min, at), glm::max(box.max, at)}; };
        for (const ReachedSpot& spot : report.reached)
            add(spot.feet);
        // A goal that is far off stays at the map's edge.
        const Vec3 most = box.max - box.min;
        const Aabb limits{box.min - most / 2.0F, box.max + most / 2.0F};
        for (const Entry& entry : entries)
            add(glm::clamp(entry.finding.at, limits.min, limits.max));
        low = Pixel(box.min.x, box.min.z) - 4.0 * radius;
        high = Pixel(box.max.x, box.max.z) + 4.0 * radius;
        scale = map_size / std::max(high.x - low.x, high.y - low.y);
        size = glm::ceil((high - low) * scale) + 2 * margin;
    }

    Pixel operator()(Vec3 at) const {
        return (glm::clamp(Pixel(at.x, at.z), low, high) - low) * scale + margin;
    }

    /// The point at that height that is drawn there.
    [[nodiscard]] Vec3 point_at(Pixel pixel, float y) const {
        const Pixel place = (pixel - margin) / scale + low;
        return {place.x, y, place.y};
    }

    Pixel low{0.0};
    Pixel high{0.0};
    Pixel size{0.0};

    // Pixels a metre.
    double scale = 1;
};

// Ground is painted on a raster, and each colour becomes one path, so that the size of the page
// does not follow that of the level.
class Raster {
public:
    explicit Raster(Pixel size)
        : size_(glm::ceil(size / square)), colours_(static_cast<std::size_t>(size_.x * size_.y)) {}

    /// Visits the middle of each square of a disc, and its colour.
    template <class Visit>
    void around(Pixel centre, double radius, const Visit& visit) {
        const double reach = std::max(radius / square, 0.75);
        const glm::ivec2 low = glm::max(glm::ivec2(centre / square - reach), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(centre / square + reach), size_ - 1);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x)
                if (glm::distance(Pixel(x, y) + 0.5, centre / square) <= reach)
                    visit((Pixel(x, y) + 0.5) * square, at(x, y));
    }

    void paint(Pixel centre, double radius, std::string_view colour) {
        around(centre, radius, [&](Pixel, std::string_view& painted) { painted = colour; });
    }

    void draw(Svg& svg) {
        for (const std::string_view colour : std::set(colours_.begin(), colours_.end())) {
            std::vector<Frame> runs;
            for (int y = 0; y < size_.y && !colour.empty(); ++y) {
                for (int x = 0; x < size_.x; ++x) {
                    if (at(x, y) != colour) continue;
                    if (x == 0 || at(x - 1, y) != colour)
                        runs.push_back({Pixel(x, y) * square, {0, square}});
                    runs.back().size.x += square;
                }
            }
            svg.boxes(runs, "fill=\"" + std::string(colour) + '"');
        }
    }

private:
    std::string_view& at(int x, int y) {
        const int index = y * size_.x + x;
        return colours_[static_cast<std::size_t>(index)];
    }

    glm::ivec2 size_;
    std::vector<std::string_view> colours_;
};

// Spots are about a metre apart, so the level itself is asked where its walls and rims are.
class Painter {
public:
    Painter(const Subject& subject, const View& view, Raster& raster)
        : world_(subject.player.world()), who_(subject.tuning.character), view_(view),
          raster_(raster), radius_(who_.params.radius),
          reach_(sight * radius_ * view.scale), filter_{.mask = who_.params.layers.mask,
                                                        .group = who_.params.layers.group} {}

    // What has a colour keeps it. `colour_at` is given the ground's height.
    template <class ColourAt>
    void paint_ground(const ReachedSpot& spot, const ColourAt& colour_at) {
        const bool looks = reach_ >= least_sight * square;
        const bool swims = looks && !who_.sweep(world_, {{0, -radius_, 0}, spot.feet, 0.0F});
        raster_.around(view_(spot.feet), reach_, [&](Pixel pixel, std::string_view& painted) {
            if (!painted.empty()) return;
            const auto height = looks ? ground_seen_from(spot, pixel, swims) : spot.feet.y;
            if (height) painted = colour_at(*height);
        });
    }

    // Each way from where it touches the wall, a square at a time.
    void paint_wall(const ReachedSpot& spot) {
        const Vec3 eye = eye_of(spot);
        const Vec3 along(-spot.wall.z, 0, spot.wall.x);
        const int dots = static_cast<int>(2 * reach_ / square);
        for (int i = -dots; i <= dots; ++i) {
            const auto aside = static_cast<float>(i * square / 2 / view_.scale);
            const auto hit = world_.cast(
                Ray{eye, along * aside - spot.wall * radius_, sight * radius_}, filter_);
            if (hit && hit->normal.y < upright) raster_.paint(view_(hit->point), 0, wall_colour);
        }
    }

private:
    [[nodiscard]] Vec3 eye_of(const ReachedSpot& spot) const {
        return spot.feet + Vec3(0, sight_height * radius_, 0);
    }

    // The line of sight is level, so a slope is seen from its top. What shows through a gap in the
    // spot's own wall is left to the spots beyond.
    [[nodiscard]] std::optional<float> ground_seen_from(const ReachedSpot& spot, Pixel pixel,
                                                        bool swims) const {
        const Vec3 eye = eye_of(spot);
        const Vec3 over = view_.point_at(pixel, eye.y);
        if (glm::dot(eye - over, spot.wall) > radius_ + who_.params.skin ||
            world_.cast(Line{eye, over}, filter_))
            return std::nullopt;
        if (swims) return spot.feet.y;
        const float distance = glm::distance(eye, over);
        const auto hit =
            world_.cast(Ray{over, {0, -1, 0}, 2 * sight_height * radius_ + distance}, filter_);
        const bool is_ground =
            hit && (hit->normal.y >= std::cos(who_.params.max_slope) || distance < radius_);
        return is_ground ? std::optional(hit->point.y) : std::nullopt;
    }

    const World& world_;
    Character who_;
    const View& view_;
    Raster& raster_;
    float radius_;

    // The sight, in pixels.
    double reach_;

    Filter filter_;
};

// From the top down, as it is seen, and then what shows of the other floors.
void paint_floor(const Floors& floors, std::size_t floor, std::vector<ReachedSpot> spots,
                 float radius, Painter painter) {
    const auto is_here = [&](const ReachedSpot& spot) {
        return floors.index_of(spot.feet.y) == floor;
    };
    std::stable_sort(spots.begin(), spots.end(), [&](const ReachedSpot& a, const ReachedSpot& b) {
        return std::tuple(is_here(a), a.trapped, a.feet.y) >
               std::tuple(is_here(b), b.trapped, b.feet.y);
    });
    const float low = floors.heights(floor).first;
    const float high = floors.heights(floor).second;
    const float band = std::max((high - low) / (ground_colours.size() - 0.01F), radius);
    for (const ReachedSpot& spot : spots) {
        painter.paint_ground(spot, [&](float y) {
            if (!is_here(spot)) return other_floors_colour;
            if (y < low - radius) return std::string_view();
            const auto shade = static_cast<std::size_t>((std::clamp(y, low, high) - low) / band);
            return spot.trapped ? trapped_colour : ground_colours.at(shade);
        });
    }
    for (const ReachedSpot& spot : spots)
        if (is_here(spot) && spot.wall != Vec3(0.0F)) painter.paint_wall(spot);
}

void draw_axes(const View& view, Svg& svg) {
    constexpr const char* rule = R"(stroke="#1d2430" stroke-opacity="0.08")";
    const Pixel end = view.size - margin;
    for (const double x : round_marks(view.low.x, view.high.x, (end.x - margin) / 90)) {
        const double at = (x - view.low.x) * view.scale + margin;
        svg.line({at, margin}, {at, end.y}, rule);
        svg.text({at, margin - 8}, short_number(x), R"(text-anchor="middle" fill="#66758a")");
    }
    for (const double z : round_marks(view.low.y, view.high.y, (end.y - margin) / 90)) {
        const double at = (z - view.low.y) * view.scale + margin;
        svg.line({margin, at}, {end.x, at}, rule);
        svg.text({margin - 6, at + 4}, short_number(z), R"(text-anchor="end" fill="#66758a")");
    }
    svg.text({end.x + 16, margin - 8}, "x", R"(fill="#66758a")");
    svg.text({margin - 14, end.y + 20}, "z", R"(fill="#66758a")");
}

void draw_label(Pixel at, std::string_view words, std::string_view colour, Svg& svg) {
    const Pixel size(12 + 7.5 * static_cast<double>(words.size()), 18);
    svg.dot(at, "stroke=\"#1d2430\" fill=\"" + std::string(colour) + '"');
    svg.box({at + Pixel(5, -5 - size.y), size},
            R"(rx="5" stroke="#1d2430" fill="white" fill-opacity="0.9")");
    svg.text(at + Pixel(5 + size.x / 2, -10), words, R"(text-anchor="middle" font-weight="bold")");
}

}  // namespace

Floors::Floors(const std::vector<ReachedSpot>& reached, const CharacterParams& character) {
    std::vector<Cover> covers = covers_in(reached, character);
    while (cuts_.size() < most_cuts) {
        const std::pair<float, int> cut = best_cut(covers);
        if (cut.second < least_uncovered) break;
        cuts_.push_back(cut.first);
        std::erase_if(covers, [&](const Cover& cover) {
            return cover.first < cut.first && cut.first <= cover.second;
        });
    }
    std::sort(cuts_.begin(), cuts_.end());

    // Two cuts with no spot between them are one.
    std::vector<bool> is_used(cuts_.size() + 1);
    for (const ReachedSpot& spot : reached)
        is_used[index_of(spot.feet.y)] = true;
    for (std::size_t i = cuts_.size(); i-- > 0;)
        if (!is_used[i]) cuts_.erase(cuts_.begin() + static_cast<std::ptrdiff_t>(i));

    heights_.assign(cuts_.size() + 1, {max_coordinate, -max_coordinate});
    for (const ReachedSpot& spot : reached) {
        auto& [low, high] = heights_[index_of(spot.feet.y)];
        low = std::min(low, spot.feet.y);
        high = std::max(high, spot.feet.y);
    }
}

std::size_t Floors::index_of(float y) const {
    return static_cast<std::size_t>(std::upper_bound(cuts_.begin(), cuts_.end(), y) -
                                    cuts_.begin());
}

std::string colour_text(FindingKind kind) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "#%06x",
                  static_cast<unsigned>(scenes::colour_of(kind)));
    return text.data();
}

std::string draw_floor(const Floors& floors, std::size_t floor, const CheckReport& report,
                       const std::vector<Entry>& entries, const Subject& subject) {
    const float radius = subject.tuning.character.radius;
    const View view(report, entries, radius);
    const auto is_here = [&](Vec3 at) { return floors.index_of(at.y) == floor; };
    Raster raster(view.size);
    paint_floor(floors, floor, report.reached, radius, {subject, view, raster});
    const std::string fall = colour_text(FindingKind::fall);
    const std::string near_miss = colour_text(FindingKind::near_miss);
    for (const Entry& entry : entries) {
        const FindingKind kind = entry.finding.kind;
        for (const Vec3& place : entry.finding.places)
            if (is_here(place) && (kind == FindingKind::fall || kind == FindingKind::near_miss))
                raster.paint(view(place), std::max(radius * view.scale, 2.0),
                             kind == FindingKind::fall ? fall : near_miss);
    }

    Svg svg(view.size);
    raster.draw(svg);
    draw_axes(view, svg);
    if (is_here(report.start)) draw_label(view(report.start), "start", "white", svg);
    for (std::size_t i = entries.size(); i-- > 0;) {
        const Finding& finding = entries[i].finding;
        if (!is_here(finding.at)) continue;
        if (finding.nearest)
            svg.line(view(finding.at), view(*finding.nearest),
                     R"(stroke="#1d2430" stroke-dasharray="4 3")");
        svg.begin_link("finding-" + std::to_string(i + 1),
                       std::string(name_of(finding.kind)) + ": " + scenes::describe(finding));
        draw_label(view(finding.at), std::to_string(i + 1), colour_text(finding.kind), svg);
        svg.end_link();
    }
    return std::move(svg).finish();
}

}  // namespace surefoot::cli
