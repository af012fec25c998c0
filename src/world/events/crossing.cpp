#include "world/events/crossing.hpp"

#include "dynamics/contacts/convexes.hpp"
#include "geometry/bounds.hpp"
#include "shapes/enclosure.hpp"

namespace surefoot::world {
namespace {

using collision::Collider;
using geometry::Convex;

// A graze shallower than this share of a solid's size is no crossing. It keeps what has just left a
// trigger, or slides along it, from entering again by rounding.
constexpr double graze_share = 1e-3;

bool touches(const Convex& solid, const Collider& collider) {
    bool found = false;
    dynamics::each_convex(collider, solid.bounds(), [&](const Convex& other) {
        found = found || separation(solid, other).distance <= 0;
    });
    return found;
}

bool holds(const Collider& trigger, const Convex& solid) {
    return trigger.trigger && shapes::encloses(trigger.piece(), solid.centre());
}

}  // namespace

bool overlap(const Convex& solid, const Collider& collider) {
    return touches(solid, collider) || holds(collider, solid);
}

// The two are always taken in one order, so that the answer is the same whichever of them asks.
bool overlap(const Collider& a, const Collider& b) {
    if (!geometry::overlaps(a.bounds, b.bounds)) return false;
    const Collider& first = a.id < b.id ? a : b;
    const Collider& second = a.id < b.id ? b : a;
    bool found = false;
    dynamics::each_convex(first, second.bounds,
                          [&](const Convex& solid) { found = found || touches(solid, second); });
    const Collider& trigger = a.trigger ? a : b;
    if (found || shapes::data_of(trigger.shape).solid) return found;
    dynamics::each_convex(a.trigger ? b : a, trigger.bounds,
                          [&](const Convex& solid) { found = found || holds(trigger, solid); });
    return found;
}

bool passes_into(const Convex& solid, Vec3 motion, const Collider& collider, bool from_inside) {
    const Aabb bounds = solid.bounds();
    const Aabb box = geometry::swept(bounds, motion, 0);
    const double length = glm::length(geometry::DVec3(motion));
    if (length == 0 || !geometry::overlaps(box, collider.bounds)) return false;
    const double size = geometry::largest_part(bounds.max - bounds.min);
    const geometry::Sweep sweep{geometry::DVec3(motion) / length, length, graze_share * size};
    bool found = false;
    dynamics::each_convex(collider, box, [&](const Convex& other) {
        if (found) return;
        const std::optional<geometry::Impact> impact = cast(solid, other, sweep, length);
        if (!impact || (impact->started_inside && !from_inside)) return;
        // A cast also hits what it stops just short of. That is entered by a later motion.
        const geometry::Separation end = separation(solid, other, geometry::DVec3(motion));
        found = end.distance < -sweep.tolerance || glm::dot(end.normal, sweep.direction) >= 0;
    });
    return found;
}

}  // namespace surefoot::world
