#include "character/neighbourhood.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

// More primitives than this make every query slower, and fewer make gathers needlessly frequent.
constexpr std::uint32_t many_primitives = 96;
constexpr std::uint32_t few_primitives = 40;

// The range of the margin, in radii.
constexpr float least_margin = 0.25F;
constexpr float most_margin = 6;

// What is packed is read from cold memory on every move.
constexpr float most_packed_margin = 1;

Box3 grown(const Box3& box, Float3 all_round, Float3 ahead) {
    return {box.min - all_round + least(ahead, Float3(0.0F)),
            box.max + all_round + most(ahead, Float3(0.0F))};
}

// The direction of travel, shortened for a character that hardly moves.
Float3 heading(const Viewpoint& view) {
    return view.travel / std::max(length_of(view.travel), view.gauge.radius / 20);
}

}  // namespace

Primitives::Mark Neighbourhood::collect(const Viewpoint& view, const Box3& box,
                                        Gather::Bodies bodies) {
    const Box3 wanted = grown(box, Float3(view.gauge.tie), Float3(0.0F));
    Collector collector(primitives_, view.frame, wanted, view.gauge.radius, view.own_body);
    collector.share_gaps(view.crowding);
    const float thickening = bodies == Gather::Bodies::moving_bodies ? view.crowding.most : 0;
    const Aabb asked = view.frame.box_to_world(grown(wanted, Float3(thickening), Float3(0.0F)));
    view.world.gather({.box = asked, .layers = view.layers, .bodies = bodies}, collector);
    return primitives_.seal(view.kernels, view.gauge.epsilon);
}

void Neighbourhood::gather_static(const Viewpoint& view, const Box3& box) {
    const float radius = view.gauge.radius;
    if (is_steady_) {
        const float margin = level_.margin * radius;
        level_.box = grown(box, Float3(0.2F, 0.4F, 0.2F) * margin + upward(radius),
                           heading(view) * (1.5F * margin));
    } else {
        // Enough for the strides, steps and snaps of this move alone.
        const float travel = std::min(length_of(view.travel), level_.margin * radius);
        level_.box = grown(box, Float3(0.1F, 1.3F, 0.1F) * radius + 1.1F * travel, Float3(0.0F));
    }
    primitives_.truncate({});
    level_.end = collect(view, level_.box, Gather::Bodies::static_bodies);
    level_.has_one_way = std::ranges::any_of(primitives_.sources, &Source::is_one_way);
    has_changed_ = true;
    if (primitives_.size() > many_primitives)
        level_.margin = std::max(level_.margin * 0.7F, least_margin);
    if (primitives_.size() < few_primitives)
        level_.margin = std::min(level_.margin * 1.3F, most_margin);
}

void Neighbourhood::gather(const Viewpoint& view, const Box3& box) {
    covered_ = level_.box;
    if (!covers(box)) gather_static(view, box);
    covered_ = level_.box;
    primitives_.truncate(level_.end);
    if (view.status.has_moving_bodies) {
        const float radius = view.gauge.radius;
        const float ahead = std::min(length_of(view.travel), 4 * radius);
        const Box3 wide = grown(box, Float3(0.5F, 2.0F, 0.5F) * radius, heading(view) * ahead);
        covered_ = {most(wide.min, level_.box.min), least(wide.max, level_.box.max)};
        collect(view, covered_, Gather::Bodies::moving_bodies);
    }
    const auto is_conditional = [](const Source& source) {
        return source.is_one_way || source.type == BodyType::character;
    };
    has_conditional_ =
        level_.has_one_way ||
        std::ranges::any_of(std::span(primitives_.sources).subspan(level_.end.sources),
                            is_conditional);
}

void Neighbourhood::cover_level(const Viewpoint& view, const Box3& box) {
    refresh(view);
    if (!level_.box.holds(box)) gather_static(view, box);
    primitives_.truncate(level_.end);
    has_conditional_ = level_.has_one_way;
}

bool Neighbourhood::has_moving_in(const Box3& box) const {
    for (std::uint32_t i = level_.end.blocks * geometry::block_width;
         i < primitives_.size() && primitives_.radius(i) >= 0; ++i)
        if (primitives_.bounds(i).meets(box)) return true;
    return false;
}

std::size_t Neighbourhood::pack(Extent& extent, std::span<std::byte> bytes) {
    covered_ = nowhere();
    extent = level_;
    extent.margin = std::min(extent.margin, most_packed_margin);
    if (const std::optional<std::size_t> size = primitives_.pack(level_.end, bytes)) return *size;
    extent = {.margin = std::max(extent.margin / 2, least_margin)};
    return 0;
}

void Neighbourhood::unpack(const Extent& extent, std::span<const std::byte> bytes,
                           std::uint64_t epoch) {
    primitives_.unpack(extent.end, bytes);
    level_ = extent;
    epoch_ = epoch;
    has_conditional_ = extent.has_one_way;
    has_changed_ = false;
}

}  // namespace surefoot::character
