// How a moving character sees another: as a capsule that is thicker or thinner than it really is.
//
// It never overlaps the one that it sees, so characters do not depenetrate each other, and none can
// be squeezed into the level. Those who really overlap step apart, in phases/separate.cpp.
#include "character/query/collector.hpp"

namespace surefoot::character {
namespace {

// As shares of the distance at which two just touch. Shoulders turn, so one who has the right of
// way may come this much nearer; and one who is this much deeper than touching no longer blocks.
constexpr float squeeze_share = 0.4F;
constexpr float deep_share = 0.55F;

// Two go with the flow if neither is more than this many times as heavy.
constexpr float flow_mass_ratio = 2;

// How fast those who overlap step apart, in radii a second.
constexpr float solid_parting = 10;
constexpr float soft_parting = 3;

// In a flow, an overlap is undone at this rate, a second. All at once, it would set off a shake.
constexpr float yielding_rate = 12;

// The one in front goes first, and of two abreast the one on a fixed side. No id is read, so a
// client and a server agree, and so do the two unless one has just turned. Rigid circles would
// wedge into an arch at any door; with an order among them, the first always gets out.
bool has_right_of_way(Float3 from_other, Float3 flow, const Metrics& metrics) {
    const float lead = dot(from_other, flow);
    return std::abs(lead) > metrics.tolerance ? lead > 0 : cross(from_other, flow).y() > 0;
}

}  // namespace

float see_neighbour(const Nearby& nearby, const CharacterMotion& other, const Box3& core,
                    float radius, CachedSurface& surface) {
    const Viewer& viewer = nearby.viewer;
    const CharacterParams& params = nearby.params;
    const Metrics& metrics = nearby.metrics;
    const Float3 own = viewer.centre;
    const float over = own.y() - core.max.y();
    const float along_up = std::max({core.min.y() - own.y() - viewer.length, over, 0.0F});
    const Float3 from_other = horizontal(own - min(max(own, core.min), core.max));
    const float across = horizontal_length(from_other);
    const float touching = radius + metrics.radius;
    const float gap = std::sqrt(across * across + along_up * along_up) - touching;

    // The share of an overlap that the viewer must undo.
    float share = surface.mass > 0 ? surface.mass / (surface.mass + params.mass) : 1;
    if (params.presence == Presence::immovable) share = 0;
    const bool is_soft = params.presence == Presence::soft || other.presence == Presence::soft;
    surface.parting_speed = (is_soft ? soft_parting : solid_parting) * params.radius;
    if (is_soft) {
        surface.yield = Yield::passed;
        surface.crowding = share * -gap;
        return radius;
    }
    if (!other.can_be_stood_on) {
        surface.walkable_y = 2;  // More than any normal has.
        surface.steppable = false;
    }
    if (along_up > touching / 2) {
        const bool slips_off = !other.can_be_stood_on && over > 0 && gap < metrics.radius / 10;
        surface.crowding = slips_off ? touching - across : 0;
        return radius;
    }

    float room = gap;  // How much nearer it may come.
    const Float3 heading = heading_of(viewer.wanted);
    const Float3 others_heading = heading_of(nearby.frame.to_local(other.wanted));
    const auto [lighter, heavier] = std::minmax(params.mass, surface.mass);
    if (dot(heading, others_heading) > 0 && heavier <= flow_mass_ratio * lighter &&
        params.presence == Presence::solid) {
        surface.yield = Yield::in_flow;
        const bool leads = has_right_of_way(from_other, heading + others_heading, metrics);
        if (leads) room += squeeze_share * touching;
        share = std::min(yielding_rate * viewer.dt, 1.0F);
    }
    surface.crowding = share * -room;

    // A shove is passed down a queue of people only slowly. So one who is much heavier also presses
    // into those whom it touches, at half its pace, and they step aside.
    if (surface.mass > 0 && params.mass > flow_mass_ratio * surface.mass && params.push_force > 0 &&
        gap < metrics.tolerance + viewer.reach) {
        const float stride = horizontal_length(viewer.wanted) * viewer.dt;
        room = std::min(std::max(gap, stride / 2), gap + squeeze_share * touching);
        if (stride > 0) surface.crowding = 0;
    }
    if (gap < -deep_share * touching) {
        surface.yield = Yield::passed;
        return radius;
    }
    room = std::max(viewer.in_crowd ? room / 2 : room, 0.0F);
    return std::max(radius + std::min(gap - room, viewer.reach), radius / 16);
}

}  // namespace surefoot::character
