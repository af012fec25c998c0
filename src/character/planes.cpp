#include "character/planes.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

using geometry::Touch;

// A plane is met to within this share of epsilon: a little above rounding.
constexpr float met_share = 0.02F;

// Each round takes the point further from the target, so only rounding could make it cycle.
constexpr int most_rounds = 32;

// Only the nearest planes are asked whether they hide a touch, so a dense mesh costs linear time.
constexpr std::size_t most_hiders = 8;

}  // namespace

void sort_touches(std::span<Touch> touches, const Primitives& primitives) {
    std::sort(touches.begin(), touches.end(), [&](const Touch& a, const Touch& b) {
        return a.gap != b.gap ? a.gap < b.gap : primitives.precedes(a.primitive, b.primitive);
    });
}

void Planes::reset(std::span<const Touch> touches, const Primitives& primitives, float epsilon) {
    planes_.clear();
    touches_ = touches;
    primitives_ = &primitives;
    epsilon_ = epsilon;
}

bool Planes::hides(const Touch& near, const Touch& far) const {
    if (far.primitive == no_primitive || near.primitive == no_primitive) return false;
    const float limit = epsilon_ - primitives_->radius(far.primitive);
    for (std::size_t i = 0; i < 3; ++i)
        if (glm::dot(primitives_->corner(far.primitive, i) - near.point, near.normal) > limit)
            return false;

    // A moving body's plane may have to give way, so it cannot stand in for another's.
    const Source& source = primitives_->source(near.primitive);
    return source.type == BodyType::static_body ||
           source.body == primitives_->source(far.primitive).body;
}

void Planes::judge(Plane& plane) {
    const std::uint32_t label = plane.half_space.label;
    plane.use = Use::needed;
    std::size_t asked = 0;
    for (Plane& nearer : planes_) {
        if (nearer.half_space.label >= label || asked == most_hiders) return;
        if (nearer.use == Use::dropped) continue;
        ++asked;
        if (hides(touches_[nearer.half_space.label], touches_[label])) {
            nearer.use = Use::needed;
            plane.use = Use::dropped;
            return;
        }
    }
}

Planes::Solution Planes::nearest_to(Vec3 wanted) {
    const float tolerance = met_share * epsilon_;
    geometry::Projection projection(wanted, tolerance);
    for (int round = 0; round < most_rounds;) {
        Plane* worst = nullptr;
        float least = -tolerance;
        for (Plane& plane : planes_) {
            const float clearance = plane.half_space.clearance(projection.point());
            if (clearance < least && plane.use != Use::dropped) {
                least = clearance;
                worst = &plane;
            }
        }
        if (worst == nullptr) return {projection.point(), projection.active(), true};
        if (worst->use == Use::untried) judge(*worst);
        if (worst->use == Use::dropped) continue;
        if (!projection.add(worst->half_space)) break;
        ++round;
    }
    return {projection.point(), projection.active(), false};
}

float Planes::safe_share(Vec3 motion) const {
    float share = 1;
    for (const Plane& plane : planes_) {
        const geometry::HalfSpace& half_space = plane.half_space;
        if (plane.use == Use::dropped || half_space.clearance(motion) >= -met_share * epsilon_)
            continue;
        share = std::min(share, half_space.gap / -glm::dot(half_space.normal, motion));
    }
    return share;
}

}  // namespace surefoot::character
