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

LocalBox grown(const LocalBox& box, Local all_round, Local ahead) {
    return {box.min - all_round + least(ahead, Local(0.0F)),
            box.max + all_round + most(ahead, Local(0.0F))};
}

// The direction of travel, shortened for a character that hardly moves.
Local heading(const Viewpoint& view) {
    return view.travel / std::max(length_of(view.travel), view.gauge.radius / 20);
}

}  // namespace

Primitives::Mark Neighbourhood::collect(const Viewpoint& view, const LocalBox& box,
                                        Gather::Bodies bodies) {
    const LocalBox wanted = grown(box, Local(view.gauge.tie), Local(0.0F));
    Collector collector(primitives_, view.frame, wanted, view.gauge.radius, view.own_body);
    collector.share_gaps(view.crowding);
    const float thickening = bodies == Gather::Bodies::moving_bodies ? view.crowding.most : 0;
    const Aabb asked = view.frame.box_to_world(grown(wanted, Local(thickening), Local(0.0F)));
    view.world.gather({.box = asked, .layers = view.layers, .bodies = bodies}, collector);
    return primitives_.seal(view.kernels, view.gauge.epsilon);
}

void Neighbourhood::gather_static(const Viewpoint& view, const LocalBox& box) {
    const float radius = view.gauge.radius;
    const float brief = std::min(length_of(view.travel) + radius / 2, margin_ * radius);
    const float margin = is_steady_ ? margin_ * radius : brief;
    static_box_ = grown(box, Local(0.2F, 0.4F, 0.2F) * margin + Local(0, radius, 0),
                        heading(view) * (1.5F * margin));
    primitives_.truncate({});
    static_end_ = collect(view, static_box_, Gather::Bodies::static_bodies);
    if (primitives_.size() > many_primitives) margin_ = std::max(margin_ * 0.7F, least_margin);
    if (primitives_.size() < few_primitives) margin_ = std::min(margin_ * 1.3F, most_margin);
}

void Neighbourhood::gather(const Viewpoint& view, const LocalBox& box) {
    covered_ = static_box_;
    if (!covers(box)) gather_static(view, box);
    covered_ = static_box_;
    primitives_.truncate(static_end_);
    if (view.status.has_moving_bodies) {
        const float radius = view.gauge.radius;
        const float ahead = std::min(length_of(view.travel), 4 * radius);
        const LocalBox wide = grown(box, Local(0.5F, 2.0F, 0.5F) * radius, heading(view) * ahead);
        covered_ = {most(wide.min, static_box_.min), least(wide.max, static_box_.max)};
        collect(view, covered_, Gather::Bodies::moving_bodies);
    }
    has_conditional_ = std::ranges::any_of(primitives_.sources, [](const Source& source) {
        return source.is_one_way || source.type == BodyType::character;
    });
}

}  // namespace surefoot::character
