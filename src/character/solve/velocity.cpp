#include "character/solve/velocity.hpp"

namespace surefoot::character {
namespace {

using geometry::HalfSpace;
using Limits = ShortList<HalfSpace, 12>;

// Keeps a velocity's part along a normal from falling below that of the surface, which is `least`.
void add_limit(Limits& limits, Float3 normal, float least, Float3 plane_normal) {
    constexpr float min_length = 1e-3F;
    const Float3 confined = is_zero(plane_normal) ? normal : in_plane(normal, plane_normal);
    const float length = length_of(confined);
    if (length < min_length) return;
    limits.push_back({confined / length, -least / length, 0});
}

Limits limits_of(std::span<const Collision> surfaces, Float3 plane_normal) {
    Limits limits;
    for (const Collision& surface : surfaces)
        add_limit(limits, surface.normal, dot(surface.normal, surface.velocity), plane_normal);
    return limits;
}

// The nearest velocity that meets every limit. Surfaces that close at a sharp angle do not shoot
// the capsule out like a pip: it gains no more than the fastest of them would give it alone.
Float3 without_wedging(Float3 velocity, const Limits& limits) {
    const Float3 nearest = nearest_within(limits, velocity);
    const float fastest = -std::ranges::min(limits, {}, &HalfSpace::gap).gap;
    if (limits.size() == 1 || fastest <= 0) return nearest;
    return capped(nearest, std::sqrt(dot(velocity, velocity) + fastest * fastest));
}

// The own velocity gives way first, but is never turned round: the rest of the change is carried.
void apply(Limits& limits, Velocity& velocity) {
    if (limits.empty()) return;
    Limits seen;  // From the body that it keeps step with.
    for (const HalfSpace& limit : limits)
        seen.push_back({limit.normal, limit.clearance(velocity.coast), 0});
    const Float3 before = velocity.own + velocity.carried - velocity.coast;
    const Float3 whole = without_wedging(before, seen) + velocity.coast;
    bool is_carried = !is_zero(velocity.carried);
    for (HalfSpace& limit : limits) {
        is_carried = is_carried || limit.gap < 0;
        limit.gap = std::max(limit.clearance(velocity.carried), 0.0F);
    }
    velocity.own = is_carried ? nearest_within(limits, velocity.own) : whole;
    velocity.carried = whole - velocity.own;
}

// The own velocity, less the level part that goes into faces faster than a slide parts from them.
Float3 kept_off(const Velocity& velocity, std::span<const Collision> faces,
                std::optional<Float3> slide) {
    Limits limits;
    for (const Collision& face : faces) {
        const float parting = slide ? std::max(dot(face.normal, *slide - face.velocity), 0.0F) : 0;
        add_limit(limits, horizontal(face.normal), -parting, velocity.plane_normal);
    }
    return limits.empty() ? velocity.own : nearest_within(limits, velocity.own);
}

}  // namespace

void Velocity::slide_along(std::span<const Collision> collisions) {
    Limits limits = limits_of(collisions, plane_normal);
    apply(limits, *this);
}

void Velocity::stop_at_walls(std::span<const Collision> collisions) {
    Limits limits;
    for (const Collision& wall : collisions) {
        const Float3 normal = horizontal(wall.normal);
        add_limit(limits, normal, dot(normal, wall.velocity - ground), plane_normal);
    }
    apply(limits, *this);
}

void Velocity::keep_own_off(std::span<const Collision> faces) {
    if (is_steered) own = kept_off(*this, faces, carried + upward(std::min(own.y(), 0.0F)));
}

void Velocity::slide_down(std::span<const Collision> faces) {
    const Limits limits = limits_of(faces, plane_normal);
    if (limits.empty()) return;
    const Float3 whole = (is_steered ? kept_off(*this, faces, std::nullopt) : own) + carried;
    const Float3 change = nearest_within(limits, whole) - whole;
    own += upward(change.y());
    carried += horizontal(change);
}

void Velocity::end_rise(float ceiling_speed) {
    const float excess = own.y() + carried.y() - ceiling_speed;
    if (excess <= 0) return;
    const float of_own = std::clamp(own.y(), 0.0F, excess);
    own -= upward(of_own);
    carried -= upward(excess - of_own);
}

void Velocity::cancel_opposed() {
    const Float3 common = part_along(-own, carried);
    own += common;
    carried -= common;
}

void Velocity::take_off(Inherit inherit) {
    const auto kept = [inherit](Float3 given) {
        if (inherit == Inherit::none) return Float3(0.0F);
        const bool level =
            inherit == Inherit::horizontal || (inherit == Inherit::no_descent && given.y() < 0);
        return level ? horizontal(given) : given;
    };
    // What it does not inherit has moved it in this tick all the same.
    const Float3 body = ground - belt;
    spent += kept(body) - body;
    coast = kept(body);
    carried += kept(ground);
    ground = belt = Float3(0.0F);
}

void Velocity::land(Float3 body, Float3 conveyor) {
    stand_on(body, conveyor);
    own = horizontal(own + carried - ground);
    carried = coast = Float3(0.0F);
}

}  // namespace surefoot::character
