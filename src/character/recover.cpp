// Depenetration. Each pass finds the shortest push that meets the planes of all the touches, and
// looks again. If they cannot all be met, the weakest kind of obstacle gives way, by as little as
// it must.
#include "character/recover.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace surefoot::character {
namespace {

using geometry::Touch;
using geometry::TouchKind;

constexpr int most_passes = 16;
constexpr int halvings = 10;

// A way out longer than this many times the overlap is a wedge under 6 degrees, which would shoot
// the capsule out like a pip. It counts as none.
constexpr float longest_way_out = 10;

// How far a dynamic body may lean into the capsule itself, in radii. A solver lets it in a little,
// and yielding to that would let a resting crate creep the character away.
constexpr float dynamic_give = 0.03F;

// In the order in which they give way.
enum class Rank : std::uint8_t { loose, kinematic, moving_floor, level, level_floor };

// The plane of the nearest face of a solid that the axis is in, if it is.
std::optional<Touch> way_out_of(const Capsule& capsule, const Solid& solid, Float3 centre) {
    const Primitives& primitives = capsule.primitives();
    if (!primitives.pierces(solid, centre, capsule.length)) return std::nullopt;
    std::optional<Touch> best;
    for (const SolidFace& face : primitives.faces_of(solid)) {
        const Float3 normal = normalize(face.outward);
        const Float3 deepest = centre + upward(normal.y() < 0 ? capsule.length : 0);
        const float distance = dot(normal, deepest - face.point);
        const float gap = distance - capsule.gauge.radius;
        if (!best || gap > best->gap)
            best =
                Touch{normal, deepest - normal * distance, gap, no_primitive, TouchKind::pierced};
    }
    return best;
}

// The touches at one spot, with a solid's inside in place of its surface where the axis is in it.
class Overlaps {
public:
    Overlaps(Capsule& capsule, Float3 centre, float reach)
        : capsule_(capsule), primitives_(capsule.primitives()), touches_(capsule.scratch.overlaps) {
        std::span<Touch> found = capsule.touches(centre, reach);
        touches_.clear();
        for (const Solid& solid : primitives_.solids)
            add_inside(solid, centre, found);
        std::ranges::sort(insides_,
                          [](const Inside& a, const Inside& b) { return a.key() < b.key(); });
        for (const Inside& inside : insides_)
            touches_.push_back(inside.touch);

        // The axis will come back through a sheet that it pierces, so the rest of that sheet,
        // which sees the capsule on both sides, has no say.
        std::ranges::sort(
            found, [&](const Touch& a, const Touch& b) { return is_nearer(a, b, primitives_); });
        const bool pierces = !found.empty() && found.front().kind == TouchKind::pierced;
        for (const Touch& touch : found) {
            const bool confused =
                touch.kind == TouchKind::edge ||
                (touch.kind == TouchKind::face && touch.gap < -capsule.gauge.tie) ||
                dot(touch.normal, found.front().normal) < ceiling_normal_y;
            if (pierces && confused && same_collider(touch, found.front())) continue;
            touches_.push_back(touch);
        }
        for (Touch& touch : touches_)
            if (is_on_axis(touch)) touch.normal = freest_way(-touch.gap);
    }

    [[nodiscard]] std::size_t size() const { return touches_.size(); }
    [[nodiscard]] const Touch& touch(std::size_t i) const { return touches_[i]; }

    [[nodiscard]] Provenance provenance(std::size_t i) const {
        return i < insides_.size() ? insides_[i].from
                                   : primitives_.provenance(touches_[i].primitive);
    }
    [[nodiscard]] const Source& source(std::size_t i) const {
        return primitives_.sources[provenance(i).source];
    }

    // The gap that is acted on: zero for an overlap that is allowed.
    [[nodiscard]] float gap(std::size_t i) const {
        const float gap = touches_[i].gap;
        const Gauge& gauge = capsule_.gauge;

        // A one-way wall turns solid before the capsule is quite past it.
        if (source(i).is_one_way && rank(i) == Rank::level) return std::max(gap, 0.0F);
        const bool gives = source(i).type == BodyType::dynamic;
        const float left = gap + (gives ? capsule_.params.skin + dynamic_give * gauge.radius : 0);
        return left < -gauge.overlap_slack ? left : std::max(gap, 0.0F);
    }

    [[nodiscard]] float depth() const {
        float deepest = 0;
        for (std::size_t i = 0; i < size(); ++i)
            deepest = std::max(deepest, -gap(i));
        return deepest;
    }

    [[nodiscard]] Rank rank(std::size_t i) const {
        const Source& from = source(i);
        const bool floor = capsule_.is_walkable(touches_[i].normal, from);
        if (from.type == BodyType::static_body) return floor ? Rank::level_floor : Rank::level;
        if (floor) return Rank::moving_floor;
        return from.type == BodyType::kinematic ? Rank::kinematic : Rank::loose;
    }

    // The shortest push, with the planes of `yielding` moved back by `slack` and weaker ones gone.
    [[nodiscard]] std::optional<Float3> push(Rank yielding, float slack, float longest) const {
        Planes& planes = capsule_.scratch.planes;
        planes.reset(touches_, primitives_, capsule_.gauge.epsilon);
        for (std::uint32_t i = 0; i < size(); ++i) {
            const Rank own = rank(i);
            if (own >= yielding)
                planes.add({touches_[i].normal, gap(i) + (own == yielding ? slack : 0), i});
        }
        const Planes::Solution solution = planes.nearest_to(Float3(0.0F));
        if (!solution.meets_all || length_of(solution.motion) > longest) return std::nullopt;
        return solution.motion;
    }

private:
    struct Inside {
        Touch touch;
        Provenance from;

        [[nodiscard]] std::tuple<float, float, float, float> key() const {
            return {touch.gap, touch.normal.x(), touch.normal.y(), touch.normal.z()};
        }
    };

    // Such as another character on the very same spot: any way out is as short as any other.
    [[nodiscard]] bool is_on_axis(const Touch& touch) const {
        if (touch.kind != TouchKind::edge) return false;
        const Gauge& gauge = capsule_.gauge;
        return touch.gap + gauge.radius + primitives_.radius(touch.primitive) < gauge.rounding;
    }

    [[nodiscard]] Float3 freest_way(float distance) const {
        Float3 best(0.0F);
        float most_room = -std::numeric_limits<float>::max();
        for (const Float3 way :
             {Float3(1, 0, 0), Float3(-1, 0, 0), Float3(0, 0, 1), Float3(0, 0, -1)}) {
            float room = 0;
            for (const Touch& other : touches_)
                if (!is_on_axis(other))
                    room = std::min(room, other.gap + distance * dot(other.normal, way));
            if (room > most_room) best = way;
            most_room = std::max(most_room, room);
        }
        return best;
    }

    void add_inside(const Solid& solid, Float3 centre, std::span<Touch>& found) {
        if (!solid.bounds.meets({centre, centre + upward(capsule_.length)})) return;
        const Source& from = primitives_.sources[solid.provenance.source];
        const std::optional<Touch> way_out = way_out_of(capsule_, solid, centre);
        if (!way_out || !capsule_.may_meet(from, solid.provenance.part)) return;
        found = {found.begin(), std::remove_if(found.begin(), found.end(), [&](const Touch& touch) {
                     return touch.primitive >= solid.first_primitive &&
                            touch.primitive < solid.end_primitive;
                 })};

        // When it is in more solids than are kept, the deepest are left first.
        const Inside inside{*way_out, solid.provenance};
        if (insides_.push_back(inside)) return;
        Inside& shallowest = *std::ranges::max_element(insides_, {}, &Inside::key);
        if (inside.key() < shallowest.key()) shallowest = inside;
    }

    [[nodiscard]] bool same_collider(const Touch& a, const Touch& b) const {
        const Source& first = primitives_.source(a.primitive);
        const Source& second = primitives_.source(b.primitive);
        return first.body == second.body && first.collider == second.collider;
    }

    Capsule& capsule_;
    const Primitives& primitives_;
    std::vector<Touch>& touches_;
    ShortList<Inside, 8> insides_;
};

Float3 best_push(const Overlaps& overlaps, float depth) {
    const float longest = longest_way_out * depth;
    if (const std::optional<Float3> push = overlaps.push(Rank::loose, 0, longest)) return *push;
    for (const Rank yielding : {Rank::loose, Rank::kinematic, Rank::moving_floor, Rank::level}) {
        float enough = 2 * depth;
        std::optional<Float3> push = overlaps.push(yielding, enough, longest);
        if (!push) continue;
        float too_little = 0;
        for (int i = 0; i < halvings; ++i) {
            const float slack = (enough + too_little) / 2;
            // A push that only just fits would run far along the crack, so it gets less rope.
            const std::optional<Float3> tighter = overlaps.push(yielding, slack, 2 * depth);
            (tighter ? enough : too_little) = slack;
            if (tighter) push = tighter;
        }
        return *push;
    }
    return Float3(0.0F);
}

void note_what_is_left(const Capsule& capsule, const Overlaps& overlaps, Recovered& out) {
    std::optional<std::size_t> crusher;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        const Touch& touch = overlaps.touch(i);
        out.overlapped = out.overlapped || overlaps.gap(i) < 0;
        if (overlaps.source(i).type == BodyType::static_body) {
            out.static_depth = std::max(out.static_depth, -overlaps.gap(i));
            out.buried = out.buried || touch.gap < -capsule.gauge.radius;
        } else if (overlaps.gap(i) < 0 && (!crusher || touch.gap < overlaps.touch(*crusher).gap)) {
            crusher = i;
        }
    }
    if (!crusher) return;
    const Touch& by = overlaps.touch(*crusher);
    const float depth = -by.gap - capsule.params.skin;
    if (depth <= 0) return;

    const auto target = [&](std::size_t i) {
        return overlaps.source(i).target(overlaps.provenance(i).part);
    };
    out.crush = Crush{.by = target(*crusher), .depth = depth};
    float most_opposed = 1;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        const float cosine = dot(overlaps.touch(i).normal, by.normal);
        if (i == *crusher || cosine >= most_opposed) continue;
        most_opposed = cosine;
        out.crush->against = target(i);
    }
}

}  // namespace

Recovered recover(Capsule& capsule, Float3 centre, float limit) {
    const Gauge& gauge = capsule.gauge;
    Recovered out{centre};
    bool eased = false;
    for (int pass = 0; pass < most_passes; ++pass) {
        const float depth = Overlaps(capsule, out.centre, 0).depth();
        if (depth == 0) return out;

        // The planes of all that is within reach keep the push from going through anything.
        const float reach = std::min(longest_way_out * depth, 2 * gauge.radius);
        const Overlaps overlaps(capsule, out.centre, reach);
        bool by_moving_body = false;
        for (std::size_t i = 0; i < overlaps.size(); ++i) {
            if (overlaps.gap(i) >= 0 || overlaps.rank(i) >= Rank::level) continue;
            by_moving_body = true;
            if (overlaps.rank(i) != Rank::moving_floor) continue;
            const float speed = overlaps.source(i).velocity_at(overlaps.touch(i).point).y();
            out.lifted_at = std::max(out.lifted_at.value_or(speed), speed);
        }
        const Float3 push = best_push(overlaps, depth);
        const float length = length_of(push);
        if (length < gauge.epsilon) break;
        eased = !by_moving_body && length > limit && limit < reach;
        const float allowed = std::min(length, eased ? limit : reach);
        out.centre += push * (allowed / length);
        if (!by_moving_body) limit -= allowed;
        if (eased) break;
    }
    note_what_is_left(capsule, Overlaps(capsule, out.centre, gauge.tie), out);
    if (eased) {
        out.static_depth = 0;
        out.buried = false;
    }
    return out;
}

bool is_in_solid(Capsule& capsule, Float3 centre) {
    capsule.cover(capsule.bounds(centre, 0));
    const Primitives& primitives = capsule.primitives();
    return std::ranges::any_of(primitives.solids, [&](const Solid& solid) {
        return primitives.buries(solid, centre, capsule.length) &&
               capsule.may_meet(primitives.sources[solid.provenance.source], solid.provenance.part);
    });
}

float overlap_depth(Capsule& capsule, Float3 centre) {
    const Overlaps overlaps(capsule, centre, 0);
    float deepest = 0;
    for (std::size_t i = 0; i < overlaps.size(); ++i)
        deepest = std::max(deepest, -overlaps.touch(i).gap);
    return deepest;
}

}  // namespace surefoot::character
