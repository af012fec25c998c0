// Characters that overlap step apart, each by its share and at a walking pace. The step slides
// along everything else, so nobody is put into a wall. query/neighbours.cpp says who gives way.
#include "base/body_finder.hpp"
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Zero unless its body is near.
std::uint64_t own_tag_in(const Box3& box, const Nearby& nearby) {
    std::uint64_t tag = 0;
    base::BodyFinder finder([&](const GatheredCollider& found) {
        if (found.body == nearby.who.body && found.type == BodyType::character) tag = found.tag;
    });
    nearby.world.gather(
        {nearby.frame.box_to_world(box), {all_layers, all_layers}, Gather::Bodies::moving_bodies},
        finder);
    return tag;
}

// For two on the very same spot: opposite ways, which differ from pair to pair. A client and a
// server agree on tags, so ids decide only where those are equal.
Float3 way_apart(const CachedSurface& other, std::uint64_t own_tag, BodyId own_body, Float3 line) {
    constexpr float golden_angle = 2.3999632F;
    constexpr std::uint64_t ways = 251;
    const bool by_tag = own_tag != other.tag;
    const std::uint64_t own = by_tag ? own_tag : static_cast<std::uint64_t>(own_body);
    const std::uint64_t others = by_tag ? other.tag : static_cast<std::uint64_t>(other.body);
    const base::SineCosine turn =
        base::sine_cosine(golden_angle * static_cast<float>((own + others) % ways));
    return (is_zero(line) ? Float3(turn.cosine, 0, turn.sine) : line) *
           (own < others ? 1.0F : -1.0F);
}

}  // namespace

void separate(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const Metrics& metrics = nearby.metrics;
    const CapsuleQuery query = mover.query(nearby);
    const Box3 bounds = query.bounds(mover.centre());
    query.cover({bounds.min - upward(metrics.radius / 10), bounds.max});
    if (!query.cache().has(BodyType::character)) return;

    // In a 2.5D game it can only step along this.
    const Float3 line = heading_of(cross(upward(1), mover.velocity.plane_normal));

    // Whole numbers of a small unit, whose sum is the same in any order.
    glm::dvec3 sum(0.0);
    int count = 0;
    float speed = 0;
    std::optional<std::uint64_t> own_tag;  // Seldom needed, and it costs a gather.
    const Primitives& primitives = query.primitives();
    for (std::uint32_t i = query.cache().first_moving(); primitives.has(i); ++i) {
        const CachedSurface& other = primitives.surface(i);
        if (other.crowding <= metrics.tolerance || !query.may_meet(other, no_part)) continue;
        Float3 away = horizontal(mover.centre() - primitives.corner(i, 0));
        if (!is_zero(line)) away = line * dot(away, line);
        const bool is_apart = length_of(away) > metrics.epsilon;
        if (!is_apart && !own_tag) own_tag = own_tag_in(bounds, nearby);
        const Float3 way = is_apart ? normalize(away)
                                    : way_apart(other, own_tag.value_or(0), nearby.who.body, line);
        sum += glm::round(Vec3(way * (other.crowding / metrics.rounding)));
        speed = std::max(speed, other.parting_speed);
        ++count;
    }
    if (count == 0) return;

    // Those on either side step too, so the whole of a sum would overshoot.
    const Float3 step = Float3(Vec3(sum)) * (metrics.rounding / (count > 1 ? 2.0F : 1.0F));
    speed = std::min(speed, nearby.params.recovery_speed.value_or(speed));
    carry(mover, capped(step, speed * request.dt), Cause::pushed_out, nearby, report,
          Along::all_but_characters);
    nearby.view_from(mover.centre());
}

}  // namespace surefoot::character
