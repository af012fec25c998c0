// Collide and slide. Each pass takes the contacts where the capsule is, projects the target onto
// the space that their planes leave, and goes there. Projecting the target, not what is left of a
// velocity, is what keeps an acute corner still.
#include "character/solve/ground.hpp"

namespace surefoot::character {
namespace {

// A plane's normal must keep this much length, when levelled or confined, to say anything.
constexpr float min_normal = 1e-3F;

// A crease between steep faces counts as ground up to this sine: about 14 degrees.
constexpr float steepest_crease = 0.25F;

void add_plane(const CapsuleQuery& query, Float3 normal, float gap, std::uint32_t label) {
    normal = in_plane(normal, query.plane_normal);
    const float length2 = dot(normal, normal);
    if (length2 <= min_normal * min_normal) return;
    const float scale = 1 / std::sqrt(length2);
    query.workspace.planes.add(normal * scale, gap * scale, label);
}

bool acts_as_wall(const CapsuleQuery& query, const ContactPlane& contact, const SlideRules& rules) {
    if (contact.normal.y() < ceiling_normal_y) return false;
    if (rules.walls == Walls::all || !query.is_walkable(contact.normal, contact.primitive))
        return std::abs(contact.normal.y()) > min_normal;
    return rules.floor != nullptr && contact.feature == ContactFeature::edge &&
           query.primitives().radius(contact.primitive) == 0 &&
           contact.point.y() > step_limit(query, *rules.floor, contact.primitive, contact.point);
}

// A gap up to `closed` counts as none. So does an overlap, so standing still meets every plane.
SUREFOOT_INLINE void make_planes(const CapsuleQuery& query, std::span<const ContactPlane> contacts,
                                 const SlideRules& rules, float closed) {
    query.workspace.planes.reset(contacts, query.primitives(), query.metrics.epsilon);
    for (std::uint32_t i = 0; i < contacts.size(); ++i) {
        const ContactPlane& contact = contacts[i];
        const float gap = contact.gap > closed ? contact.gap : 0;
        if (rules.walls == Walls::only && contact.normal.y() != 0) {
            const bool is_ledge = query.is_walkable(contact.normal, contact.primitive);
            add_plane(query,
                      is_ledge ? horizontal(contact.normal)
                               : rules.floor->wall_normal(contact.normal),
                      gap, i);
            continue;
        }
        if (is_zero(query.plane_normal))
            query.workspace.planes.add(contact.normal, gap, i);
        else
            add_plane(query, contact.normal, gap, i);
        if (rules.walls != Walls::none && acts_as_wall(query, contact, rules))
            add_plane(query, horizontal(contact.normal), gap, i);
    }
}

}  // namespace

Slide collide_and_slide(const CapsuleQuery& query, Float3 from, Float3 motion,
                        const SlideRules& rules) {
    const Metrics& metrics = query.metrics;
    const auto on_floor = [&](Float3 level) {
        return rules.walls == Walls::only ? level + upward(rules.floor->rise(level)) : level;
    };
    const Float3 target = from + on_floor(motion);
    Slide slide(from);
    for (int pass = 0; pass < query.params.max_iterations; ++pass) {
        const Float3 wanted = target - slide.end;
        const std::span<ContactPlane> contacts =
            rules.walls == Walls::only
                ? query.contacts(slide.end, length_of(wanted) + metrics.epsilon, rules.among)
                : query.contacts_toward(slide.end, wanted);
        bool blocked = false;
        for (const ContactPlane& contact : contacts) {
            blocked = blocked || dot(contact.normal, wanted) + std::max(contact.gap, 0.0F) < 0;
            if (pass == 0 && contact.gap < -metrics.overlap_slack) slide.overlapped = true;
        }
        slide.collisions.truncate(0);
        if (!blocked) {
            slide.end = target;
            return slide;
        }

        make_planes(query, contacts, rules, 0);
        ContactPlanes& planes = query.workspace.planes;
        const auto solution =
            planes.nearest_to(rules.walls == Walls::only ? horizontal(wanted) : wanted);
        const Float3 moved =
            solution.motion * (solution.meets_all ? 1 : planes.safe_share(solution.motion));
        slide.end += on_floor(moved);
        bool all_flat = true;
        for (const geometry::HalfSpace& plane : solution.active) {
            const ContactPlane& contact = contacts[plane.label];
            slide.collisions.push_back(query.collision(contact));
            Collision& met = slide.collisions.end()[-1];
            if (met.kind == ContactKind::floor && plane.normal.y() == 0)
                met.kind = ContactKind::wall;

            // A body is pushed where the slide ends, however many passes that took.
            if (met.type == BodyType::dynamic && contact.feature == ContactFeature::face)
                met.point += in_plane(moved, met.normal);
            all_flat = all_flat && query.primitives().stays_on_face(contact, on_floor(moved));
        }

        // A face's plane is the same from anywhere over it, so another pass would find nothing new.
        const float distance = length_of(moved);
        if ((all_flat && solution.meets_all) || distance < metrics.epsilon) return slide;

        // A lone edge's plane turns by at most the distance over the radius.
        const float left = length_of(target - slide.end) + distance / 2;
        if (solution.meets_all && solution.active.size() == 1 &&
            distance * left < metrics.epsilon * metrics.radius)
            return slide;
        slide.limited = pass + 1 == query.params.max_iterations && distance > metrics.radius / 20;
    }
    return slide;
}

std::optional<Float3> way_down(const CapsuleQuery& query, Float3 centre) {
    const Metrics& metrics = query.metrics;
    make_planes(query, query.contacts(centre, metrics.tolerance), {}, metrics.tolerance);
    const ContactPlanes::Solution down = query.workspace.planes.nearest_to(upward(-metrics.radius));
    const float slope_sine = std::sqrt(1 - metrics.walkable_y * metrics.walkable_y);
    constexpr float min_sine = 0.03F;
    const float held_sine = std::clamp(slope_sine, min_sine, steepest_crease);
    const Float3 way = down.motion / metrics.radius;
    if (!down.meets_all || (down.active.size() > 1 && length_of(way) < held_sine))
        return std::nullopt;
    return way;
}

}  // namespace surefoot::character
