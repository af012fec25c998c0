// A blow is found before the move that takes it, so that the mode is over by then and a plain walk
// or fall carries the blow. An impact in the world's step has left a knock. Any other is met only
// inside the move, so the capsule is swept along its way as seen from each body that moves nearby.
#include "gameplay/locomotion/probes/blow.hpp"

#include "base/body_finder.hpp"
#include "gameplay/locomotion/motion.hpp"
#include "gameplay/scenery.hpp"
#include "geometry/bounds.hpp"

namespace surefoot::locomotion {
namespace {

// A change of speed of this many radii a second, about a slow walk, is a blow.
constexpr float blow_radii = 3;

// A body that is this share of a radius into the capsule is crushing it.
constexpr float crush_share = 0.2F;

// A body is looked back on for at most this many radii, as in a move.
constexpr float max_radii_back = 256;

bool is_blow(const SteeringTick& tick, float speed) {
    return speed > blow_radii * tick.who.params.radius;
}

// Of a body at this point, as the character sees it.
Vec3 velocity_seen(const SteeringTick& tick, const BodyMotion& motion, Vec3 point) {
    return motion.velocity + glm::cross(motion.spin, point - motion.pose.position) -
           frame_velocity(tick.who);
}

// The share of a body's speed that it gives the character. One with no mass gives way to nothing.
float share_given(const SteeringTick& tick, const BodyMotion& motion) {
    if (motion.mass == 0) return 1;
    const CharacterParams& params = tick.who.params;
    return params.presence == Presence::immovable ? 0 : motion.mass / (motion.mass + params.mass);
}

// Whether one of the chosen bodies, which move like this, comes at the capsule from the side or
// from above. Running into what stands still is no blow, nor is what it holds or stands on.
template <class IsChosen>
bool is_hit_by(const SteeringTick& tick, const BodyMotion& motion, const IsChosen& is_chosen) {
    const Character& who = tick.who;
    const Vec3 seen = velocity_seen(tick, motion, tick.feet + tick.up * (who.state.height / 2));
    const float share = share_given(tick, motion);
    if (motion.spin == Vec3(0.0F) && !is_blow(tick, share * glm::length(seen))) return false;

    const auto may_strike = [&](const Target& target) {
        const bool supports = target.body != BodyId::none && (target.body == tick.last.hold.body ||
                                                              target.body == who.state.ground.body);
        return !supports && is_chosen(target.body) &&
               (!tick.filter.rule || tick.filter.rule(target));
    };
    const Vec3 came = no_longer_than(max_radii_back * who.params.radius, seen * tick.catch_up.time);
    Sweep way{
        .motion = tick.velocity * tick.dt - came, .from = tick.feet + came, .filter = tick.filter};
    way.filter.rule = std::cref(may_strike);
    const Found<SweepHit> hit = who.sweep(tick.world, way, tick.cache);
    if (!hit || hit.refused()) return false;
    const Contact& contact = hit->contact;
    return contact.kind != ContactKind::floor &&
           is_blow(tick,
                   share * glm::dot(velocity_seen(tick, motion, contact.point), contact.normal));
}

// Each gather finds the body with the least id above the last, so there is no list to grow.
bool is_hit_by_body(const SteeringTick& tick) {
    const Character& who = tick.who;
    const Aabb axis = geometry::box_between(tick.feet, tick.feet + tick.up * who.state.height);
    const float reach = who.params.radius + who.params.skin + glm::length(tick.catch_up.shift) +
                        glm::length(tick.velocity) * tick.dt;
    const Gather nearby{.box = {axis.min - reach, axis.max + reach},
                        .layers = who.params.layers,
                        .bodies = Gather::Bodies::moving_bodies,
                        .look_back = tick.catch_up.time,
                        .asker = who.body};
    for (std::optional<BodyId> last;;) {
        std::optional<BodyId> next;
        BodyMotion motion;
        base::BodyFinder finder([&](const GatheredCollider& found) {
            if (found.body <= last || (next && found.body >= next)) return;
            next = found.body;
            motion = found.motion;
        });
        tick.world.gather(nearby, finder);
        if (!next) return false;
        last = next;
        if (last != who.body && is_hit_by(tick, motion, [&](BodyId body) { return body == last; }))
            return true;
    }
}

// To a character on a ship, it is the bridge that comes at it.
bool is_hit_by_level(const SteeringTick& tick) {
    return is_hit_by(tick, {}, [&](BodyId body) {
        const auto motion = body == BodyId::none ? std::nullopt : tick.world.motion(body);
        return !motion ||
               (motion->mass == 0 && motion->velocity == Vec3(0.0F) && motion->spin == Vec3(0.0F));
    });
}

bool is_crushed(const SteeringTick& tick) {
    const float margin = crush_share * tick.who.params.radius;
    const Character core = gameplay::probe_of(tick.who, tick.who.params.radius - margin);
    const Found<> fits = core.fits(tick.world,
                                   {.feet = tick.feet + tick.who.state.up * margin,
                                    .height = tick.who.state.height - 2 * margin,
                                    .filter = tick.filter},
                                   tick.cache);
    return !fits && !fits.refused();
}

}  // namespace

bool is_struck_by_world(const SteeringTick& tick) {
    return tick.world.status().has_moving_bodies &&
           (is_blow(tick, glm::length(tick.catch_up.knock)) || is_hit_by_body(tick) ||
            is_hit_by_level(tick) || is_crushed(tick));
}

}  // namespace surefoot::locomotion
