#include "map.hpp"

#include "../svg.hpp"
#include "scenes/findings.hpp"

#include <algorithm>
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

// In radii: how far the ground is drawn round a spot in the open, and round one by a wall.
constexpr double open_reach = 2.4;
constexpr double wall_reach = 1.1;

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

    void paint(Pixel centre, double radius, std::string_view colour) {
        const double reach = std::max(radius / square, 0.75);
        const glm::ivec2 low = glm::max(glm::ivec2(centre / square - reach), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(centre / square + reach), size_ - 1);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x)
                if (glm::distance(Pixel(x, y) + 0.5, centre / square) <= reach) at(x, y) = colour;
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

void paint_ground(const Floors& floors, std::size_t floor, const CheckReport& report,
                  const View& view, float radius, Raster& raster) {
    const double unit = radius * view.scale;
    const auto reach = [&](const ReachedSpot& spot) {
        return unit * (spot.wall == Vec3(0.0F) ? open_reach : wall_reach);
    };
    std::vector<ReachedSpot> own;
    for (const ReachedSpot& spot : report.reached) {
        if (floors.index_of(spot.feet.y) == floor)
            own.push_back(spot);
        else
            raster.paint(view(spot.feet), reach(spot), other_floors_colour);
    }
    std::stable_sort(own.begin(), own.end(), [](const ReachedSpot& a, const ReachedSpot& b) {
        return std::pair(a.trapped, a.feet.y) < std::pair(b.trapped, b.feet.y);
    });
    const auto [low, high] = floors.heights(floor);
    const float band = std::max((high - low) / (ground_colours.size() - 0.01F), radius);
    for (const ReachedSpot& spot : own)
        raster.paint(view(spot.feet), reach(spot),
                     spot.trapped
                         ? trapped_colour
                         : ground_colours.at(static_cast<std::size_t>((spot.feet.y - low) / band)));
    for (const ReachedSpot& spot : own) {
        if (spot.wall == Vec3(0.0F)) continue;
        const Vec3 along(-spot.wall.z, 0, spot.wall.x);
        const int dots = static_cast<int>(1.2 * unit / square);
        for (int i = -dots; i <= dots; ++i) {
            const auto aside = static_cast<float>(i * square / view.scale);
            raster.paint(view(spot.feet - spot.wall * radius + along * aside), 0, wall_colour);
        }
    }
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
                       const std::vector<Entry>& entries, float radius) {
    const View view(report, entries, radius);
    const auto is_here = [&](Vec3 at) { return floors.index_of(at.y) == floor; };
    Raster raster(view.size);
    paint_ground(floors, floor, report, view, radius, raster);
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
