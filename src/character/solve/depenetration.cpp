// Depenetration. Each pass finds the shortest push that meets all the contact planes, and
// takes new contacts. If they cannot all be met, the weakest kind of obstacle gives way, by as
// little as it must.
#include "character/solve/depenetration.hpp"

namespace surefoot::character {
namespace {

constexpr int max_passes = 16;
constexpr int halvings = 10;

// A way out longer than this many times the overlap is a wedge under 6 degrees, which would shoot
// the capsule out like a pip. It counts as none.
constexpr float longest_way_out = 10;

// How far a dynamic body may lean into the capsule itself, in radii. A solver lets it in a little,
// and yielding to that would let a resting crate creep the character away.
constexpr float dynamic_give = 0.03F;

// In the order in which they give way.
enum class Rank : std::uint8_t { loose, kinematic, moving_floor, level, level_floor };

// The contacts at one spot, with a solid's inside in place of its surface where the axis is in it.
class Overlaps {
public:
    Overlaps(const CapsuleQuery& query, Float3 centre, float reach)
        : query_(query), primitives_(query.primitives()), contacts_(query.workspace.overlaps) {
        std::span<ContactPlane> found = query.contacts(centre, reach);
        contacts_.clear();
        for (const Solid& solid : primitives_.solids)
            add_inside(solid, centre, found);
        std::ranges::sort(insides_, {}, &Inside::key);
        for (const Inside& inside : insides_)
            contacts_.push_back(inside.contact);

        // The axis will come back through a sheet that it pierces, so the rest of that sheet,
        // which sees the capsule on both sides, has no say.
        std::ranges::sort(found, primitives_.nearer());
        const bool pierces = !found.empty() && found.front().feature == ContactFeature::pierced;
        for (const ContactPlane& contact : found) {
            const bool confused = contact.feature == ContactFeature::edge ||
                                  (contact.feature == ContactFeature::face &&
                                   contact.gap < -query.metrics.tolerance) ||
                                  dot(contact.normal, found.front().normal) < ceiling_normal_y;
            if (pierces && confused && same_collider(contact, found.front())) continue;
            contacts_.push_back(contact);
        }
        for (ContactPlane& contact : contacts_)
            if (is_on_axis(contact)) contact.normal = freest_way(-contact.gap);
    }

    [[nodiscard]] std::size_t size() const { return contacts_.size(); }
    [[nodiscard]] const ContactPlane& contact(std::size_t i) const { return contacts_[i]; }

    [[nodiscard]] Source source(std::size_t i) const {
        return i < insides_.size() ? insides_[i].from : primitives_.source(contacts_[i].primitive);
    }
    [[nodiscard]] const CachedSurface& surface(std::size_t i) const {
        return primitives_.surfaces[source(i).surface];
    }

    // The gap that is acted on: zero for an overlap that is allowed.
    [[nodiscard]] float gap(std::size_t i) const {
        const float gap = contacts_[i].gap;
        const Metrics& metrics = query_.metrics;

        // A one-way wall turns solid before the capsule is quite past it.
        if (!is_zero(surface(i).one_way) && rank(i) == Rank::level) return std::max(gap, 0.0F);
        if (is_left_alone(i)) return std::max(gap, 0.0F);
        const bool gives = surface(i).type == BodyType::dynamic;
        const float left = gap + (gives ? query_.params.skin + dynamic_give * metrics.radius : 0);
        return left < -metrics.overlap_slack ? left : std::max(gap, 0.0F);
    }

    [[nodiscard]] float depth() const {
        float deepest = 0;
        for (std::size_t i = 0; i < size(); ++i)
            deepest = std::max(deepest, -gap(i));
        return deepest;
    }

    [[nodiscard]] Rank rank(std::size_t i) const {
        const CachedSurface& from = surface(i);
        const bool floor = query_.is_walkable(contacts_[i].normal, from);
        if (from.type == BodyType::static_body) return floor ? Rank::level_floor : Rank::level;
        if (floor) return Rank::moving_floor;
        return from.type == BodyType::kinematic ? Rank::kinematic : Rank::loose;
    }

    // Takes the planes for the pushes that follow. Those weaker than `yielding` are left out.
    void take_planes(Rank yielding) const {
        ContactPlanes& planes = query_.workspace.planes;
        planes.reset(contacts_, primitives_, query_.metrics.epsilon);
        for (std::uint32_t i = 0; i < size(); ++i)
            if (rank(i) >= yielding) planes.add(contacts_[i].normal, 0, i);
    }

    // The shortest push, with the planes of `yielding` moved back by `slack`.
    [[nodiscard]] std::optional<Float3> push(Rank yielding, float slack, float longest) const {
        ContactPlanes& planes = query_.workspace.planes;
        for (geometry::HalfSpace& plane : planes.members())
            plane.gap = gap(plane.label) + (rank(plane.label) == yielding ? slack : 0);
        const ContactPlanes::Solution solution = planes.nearest_to(Float3(0.0F));
        if (!solution.meets_all || length_of(solution.motion) > longest) return std::nullopt;
        return solution.motion;
    }

private:
    struct Inside {
        ContactPlane contact;
        Source from;

        [[nodiscard]] std::tuple<float, float, float, float> key() const {
            return {contact.gap, contact.normal.x(), contact.normal.y(), contact.normal.z()};
        }
    };

    // The solver pushes a light body out of the capsule, and one beside it steps away by itself.
    [[nodiscard]] bool is_left_alone(std::size_t i) const {
        const CachedSurface& from = surface(i);
        if (!query_.is_moving()) return false;
        if (from.yield == Yield::light) return rank(i) == Rank::loose;
        return from.yield == Yield::kicked ||
               (from.type == BodyType::character &&
                std::abs(contacts_[i].normal.y()) < -ceiling_normal_y);
    }

    // Such as a pole on the very same spot: any way out is as short as any other.
    [[nodiscard]] bool is_on_axis(const ContactPlane& contact) const {
        if (contact.feature != ContactFeature::edge) return false;
        const Metrics& metrics = query_.metrics;
        const float distance = contact.gap + metrics.radius + primitives_.radius(contact.primitive);
        return distance < metrics.rounding;
    }

    [[nodiscard]] Float3 freest_way(float distance) const {
        Float3 best(0.0F);
        float max_room = -std::numeric_limits<float>::max();
        for (const Float3 way :
             {Float3(1, 0, 0), Float3(-1, 0, 0), Float3(0, 0, 1), Float3(0, 0, -1)}) {
            float room = 0;
            for (const ContactPlane& other : contacts_)
                if (!is_on_axis(other))
                    room = std::min(room, other.gap + distance * dot(other.normal, way));
            if (room > max_room) best = way;
            max_room = std::max(max_room, room);
        }
        return best;
    }

    void add_inside(const Solid& solid, Float3 centre, std::span<ContactPlane>& found) {
        if (!solid.bounds.meets({centre, centre + upward(query_.length)})) return;
        const CachedSurface& from = primitives_.surfaces[solid.source.surface];
        const auto way_out = primitives_.solids.shape_of(solid).way_out(query_.capsule(centre));
        if (!way_out || !query_.may_meet(from, solid.source.part)) return;
        const auto is_its = [&](ContactPlane& contact) { return solid.owns(contact.primitive); };
        found = {found.begin(), std::remove_if(found.begin(), found.end(), is_its)};

        // When it is in more solids than are kept, the deepest are left first.
        const Inside inside{*way_out, solid.source};
        if (insides_.push_back(inside)) return;
        Inside& shallowest = *std::ranges::max_element(insides_, {}, &Inside::key);
        if (inside.key() < shallowest.key()) shallowest = inside;
    }

    [[nodiscard]] bool same_collider(const ContactPlane& a, const ContactPlane& b) const {
        const CachedSurface& first = primitives_.surface(a.primitive);
        const CachedSurface& second = primitives_.surface(b.primitive);
        return first.body == second.body && first.collider == second.collider;
    }

    const CapsuleQuery& query_;
    const Primitives& primitives_;
    std::vector<ContactPlane>& contacts_;
    ShortList<Inside, 8> insides_;
};

Float3 best_push(const Overlaps& overlaps, float depth) {
    const float longest = longest_way_out * depth;
    overlaps.take_planes(Rank::loose);
    if (const std::optional<Float3> push = overlaps.push(Rank::loose, 0, longest)) return *push;
    for (const Rank yielding : {Rank::loose, Rank::kinematic, Rank::moving_floor, Rank::level}) {
        if (yielding != Rank::loose) overlaps.take_planes(yielding);
        float enough = 2 * depth;
        std::optional<Float3> push = overlaps.push(yielding, enough, longest);
        if (!push) continue;
        float too_little = 0;
        for (int i = 0; i < halvings; ++i) {
            const float slack = (enough + too_little) / 2;
            // A push that only just fits would run far along the crack: it must be worth that.
            const float worth = length_of(*push) + longest_way_out * (enough - slack);
            const auto tighter = overlaps.push(yielding, slack, std::min(2 * depth, worth));
            (tighter ? enough : too_little) = slack;
            if (tighter) push = tighter;
        }
        return *push;
    }
    return Float3(0.0F);
}

void note_what_is_left(const CapsuleQuery& query, const Overlaps& overlaps, PushOut& out) {
    std::optional<std::size_t> crusher;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        const ContactPlane& contact = overlaps.contact(i);
        out.overlapped = out.overlapped || overlaps.gap(i) < 0;
        if (overlaps.surface(i).type == BodyType::static_body) {
            out.static_depth = std::max(out.static_depth, -overlaps.gap(i));
            out.buried = out.buried || contact.gap < -query.metrics.radius;
        } else if (overlaps.gap(i) < 0 &&
                   (!crusher || contact.gap < overlaps.contact(*crusher).gap)) {
            crusher = i;
        }
    }
    if (!crusher) return;
    const ContactPlane& by = overlaps.contact(*crusher);
    const float depth = -by.gap - query.params.skin;
    if (depth <= 0) return;

    const auto target = [&](std::size_t i) {
        return overlaps.surface(i).target(overlaps.source(i).part);
    };
    out.crush = Crush{.by = target(*crusher), .depth = depth};
    float max_opposed = 1;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        const float cosine = dot(overlaps.contact(i).normal, by.normal);
        if (i == *crusher || cosine >= max_opposed) continue;
        max_opposed = cosine;
        out.crush->against = target(i);
    }
}

}  // namespace

PushOut push_out(const CapsuleQuery& query, Float3 centre) {
    const Metrics& metrics = query.metrics;
    PushOut out{centre};
    std::pair hardest(false, 0.0F);  // Whether the pusher is a floor, and how deep it was.
    for (int pass = 0; pass < max_passes; ++pass) {
        const float depth = Overlaps(query, out.centre, 0).depth();
        if (depth == 0) return out;

        // The planes of all that is within reach keep the push from going through anything.
        const float reach = std::min(longest_way_out * depth, 2 * metrics.radius);
        const Overlaps overlaps(query, out.centre, reach);
        for (std::size_t i = 0; i < overlaps.size(); ++i) {
            if (overlaps.gap(i) >= 0 || overlaps.rank(i) >= Rank::level) continue;
            const Collision by = query.collision(overlaps.contact(i), overlaps.source(i));
            const std::pair force(by.kind == ContactKind::floor, -overlaps.gap(i));
            if (force <= hardest) continue;
            hardest = force;
            out.pusher = by;
        }
        const Float3 push = best_push(overlaps, depth);
        if (length_of(push) < metrics.epsilon) break;
        out.centre += capped(push, reach);
    }
    note_what_is_left(query, Overlaps(query, out.centre, metrics.tolerance), out);
    return out;
}

float overlap_depth(const CapsuleQuery& query, Float3 centre) {
    const Overlaps overlaps(query, centre, 0);
    float deepest = 0;
    for (std::size_t i = 0; i < overlaps.size(); ++i)
        deepest = std::max(deepest, -overlaps.contact(i).gap);
    return deepest;
}

}  // namespace surefoot::character
