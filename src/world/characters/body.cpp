// A character's body. It only ever follows: a commit brings it along the path of a move, and a sync
// puts it where the character is.
#include <surefoot/character.hpp>
#include <surefoot/world.hpp>

#include "base/subnormals.hpp"
#include "dynamics/bodies/edits.hpp"
#include "dynamics/vectors.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "world/characters/commit.hpp"
#include "world/checks.hpp"
#include "world/events/crossing.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace surefoot {
namespace {

using dynamics::Body;
using world::check_capsule;
using world::not_a_character;
using world::upright;

float height_of(const Character& character) {
    return std::max(character.state.height, 2 * character.params.radius);
}

// Characters of one size share a shape, which keeps it in the processor's cache.
Shape shape_of(world::State& state, float radius, float height) {
    std::array<world::State::Capsule, 4>& known = state.capsules;
    auto found = std::find_if(known.begin(), known.end(), [&](const auto& capsule) {
        return capsule.radius == radius && capsule.height == height;
    });
    if (found == known.end()) *--found = {radius, height, Shape::capsule({radius, height}).value()};
    std::rotate(known.begin(), found, found + 1);
    return known[0].shape;
}

ColliderParams capsule_of(world::State& state, const Character& character, std::uint64_t tag) {
    const float height = height_of(character);
    return {.shape = shape_of(state, character.params.radius, height),
            .pose = {{0, height / 2, 0}},
            .layers = character.params.layers,
            .tag = tag};
}

void measure(dynamics::CharacterLink& link, const Character& character) {
    link.mass = character.params.mass;
    link.skin = character.params.skin;
    link.up = character.state.up;
    link.height = character.state.height;
    link.radius = character.params.radius;
    link.middle = upright(link.up) * Vec3(0, height_of(character) / 2, 0);
    link.half = glm::abs(link.middle) * (1 - 2 * link.radius / height_of(character)) + link.radius;
    link.room = geometry::empty_box();
}

// Whether all but its place is as the body has it, and so needs neither checking nor rebuilding.
bool is_unchanged(const world::State& state, const Body& body, const Character& character) {
    const dynamics::CharacterLink& link = body.character;
    const CharacterParams& params = character.params;
    return link.height == character.state.height && link.up == character.state.up &&
           link.radius == params.radius && link.mass == params.mass && link.skin == params.skin &&
           state.collider(body.character.collider).layers == params.layers;
}

void reshape(world::State& state, Body& body, const Character& character) {
    const ColliderId id = body.character.collider;
    const bool resized = body.character.height != character.state.height ||
                         body.character.radius != character.params.radius;
    measure(body.character, character);
    body.pose.rotation = upright(character.state.up);
    if (resized)
        dynamics::resize_collider(state, id, capsule_of(state, character, state.collider(id).tag));
    if (state.collider(id).layers != character.params.layers)
        dynamics::set_collider(state, id, capsule_of(state, character, state.collider(id).tag));
}

void wake_those_borne(world::State& state, const Body& body) {
    const world::State& seen =
        state;  // To read through this copies no page that a snapshot shares.
    for (const dynamics::Index index : body.contacts) {
        const dynamics::Pair& pair = seen.pairs[index];
        if (!seen.bodies[pair.a.body].asleep) continue;
        for (const dynamics::Manifold& manifold : pair.manifolds)
            for (const dynamics::ManifoldPoint& point : manifold.points())
                if (point.force > 0) dynamics::wake(state, state.bodies[pair.a.body]);
    }
}

// The broad phase is given room for several moves ahead, and most commits stay within it.
void carry_capsule(world::State& state, Body& body, Vec3 motion) {
    constexpr float moves_ahead = 8;
    constexpr float most_radii_ahead = 3;
    constexpr float rounding = 5e-7F;
    dynamics::CharacterLink& link = body.character;
    const ColliderId id = body.character.collider;
    const Vec3 feet = body.pose.position;
    const Vec3 centre = feet + link.middle;
    if (!geometry::contains(link.room, {feet, feet})) [[unlikely]] {
        const float margin = state.tolerances.margin;
        const Vec3 ahead = dynamics::capped(motion * moves_ahead, most_radii_ahead * link.radius);
        dynamics::place_collider(state, id, {centre, body.pose.rotation}, {ahead, 2 * margin});
        const Aabb fat = state.colliders.fat_box(state.collider(id));
        const Vec3 inset = link.half + margin + 4 * rounding * (glm::abs(centre) + link.half);
        link.room = {fat.min - link.middle + inset, fat.max - link.middle - inset};
        link.clear_at = 0;
        dynamics::activate(state, body);
        return;
    }
    const Vec3 half = link.half + rounding * (glm::abs(centre) + link.half);
    state.colliders.slide(id, centre, {centre - half, centre + half});
}

// `start` is where the feet set out from. If the body is not there, they were teleported there.
Result<> bring_body(world::State& state, Body& body, const Character& character, Vec3 start,
                    Vec3 wanted) {
    const Vec3 feet = character.state.feet;
    const bool unchanged = is_unchanged(state, body, character);
    if (!unchanged || !world::is_plain(character))
        if (Result<> checked = check_capsule(character); !checked) return checked;

    // Field by field: g++ would build a whole one on the stack, and stall on reading it back.
    if (dynamics::Arrival& arrival = body.arrival; arrival.step != state.steps) {
        arrival.step = state.steps;
        arrival.from = body.pose;
        arrival.velocity = arrival.spin = Vec3(0.0F);
    }
    if (!unchanged) reshape(state, body, character);
    if (start != body.pose.position) {
        body.arrival.from = {start, body.pose.rotation};
        if (world::is_teleport(start - body.pose.position, character)) ++body.teleports;
    }
    if (!unchanged || feet != body.pose.position) {
        if (!body.contacts.empty()) wake_those_borne(state, body);
        body.centre = body.pose.position = feet;
        carry_capsule(state, body, feet - start);
        if (body.character.carries) dynamics::carry_colliders(state, body, feet - start);
    }
    body.character.ground = character.grounded() ? character.state.ground.body : BodyId::none;
    body.character.bearing.follow(character, wanted, state.step_count(), body.character.knock);
    dynamics::set_knock(state, body, Vec3(0.0F));
    if (body.character.committed == 0) state.committed.push_back(body.id);
    body.character.committed = state.steps + 1;
    if (!body.contacts.empty()) dynamics::activate(state, body);
    return {};
}

bool is_within(const Aabb& box, const MoveReport& report) {
    return std::all_of(report.path.begin(), report.path.end(), [&](Vec3 feet) {
        return geometry::contains(box, {feet, feet});
    });
}

// `with_step` is for a commit that the last step left the triggers to, and so shares its time.
void sweep_triggers(world::State& state, Body& body, const MoveReport& report, bool with_step) {
    dynamics::CharacterLink& link = body.character;
    const bool is_clear = link.clear_at == state.trigger_changes && is_within(link.room, report);
    if (is_clear && !link.carries) return;

    decltype(report.path) offsets;
    for (std::size_t i = 0; i + 1 < report.path.size(); ++i)
        offsets.push_back(report.path[i] - body.pose.position);
    for (const ColliderId id : body.colliders)
        state.triggers.update(
            state, id,
            {.offsets = offsets, .with_step = with_step, .from_anywhere = id == link.collider},
            world::Publish::now);

    const Aabb near = state.colliders.fat_box(state.collider(body.character.collider));
    if (geometry::walk_overlaps(state.trigger_phase.tree(), near,
                                [](std::uint32_t) { return false; }))
        link.clear_at = state.trigger_changes;
}

// The `world::Host` of a world.
struct Bodies {
    world::State& state;

    [[nodiscard]] Result<> ready() const { return state.rewound ? world::rewound() : Result<>(); }

    [[nodiscard]] Body* find(BodyId id) const {
        Body* const body = state.bodies.find(id);
        return body != nullptr && body->type == BodyType::character ? body : nullptr;
    }

    Result<> follow(Body& body, const Character& character, const MoveReport& report) const {
        const bool with_step = dynamics::was_committed(state, body);
        const Vec3 start = report.path.empty() ? character.state.feet : report.path[0];
        if (Result<> brought = bring_body(state, body, character, start, report.wanted); !brought)
            return brought;
        if (!state.triggers.idle(state)) sweep_triggers(state, body, report, with_step);
        state.contacts.commit(world::SceneRoster(state), collision::index_of(body.id), character,
                              report);
        return {};
    }

    // Only a step uses them up, and a game of characters alone may never make one.
    void push(const Push& push) const {
        constexpr std::size_t max_pushes_a_body = 64;
        if (state.pushes.size() < max_pushes_a_body * state.bodies.size())
            state.pushes.push_back(push);
    }

    // A commit does little but wait for memory. A character leads to its body and that to its
    // collider, so each is fetched a few commits before the next.
    void prefetch(const Crowd& crowd, std::size_t now) const {
        using base::start_of;
        constexpr std::size_t lead = 3;
        if (now + 3 * lead >= crowd.characters.size()) return;
        const MoveReport& report = crowd.reports[now + 3 * lead];
        base::prefetch(start_of(crowd.characters[now + 3 * lead]));
        base::prefetch(start_of(report, offsetof(MoveReport, path) + 2 * sizeof(Vec3)));
        base::prefetch(start_of(report.contacts, sizeof(Contact) + sizeof(std::size_t)));
        base::prefetch(&report.pushes);
        base::prefetch(&report.wanted);
        std::as_const(state.contacts)
            .prefetch(collision::index_of(crowd.characters[now + 2 * lead].body),
                      collision::index_of(crowd.characters[now + lead].body));
        if (const Body* const body = state.bodies.place_of(crowd.characters[now + 2 * lead].body))
            base::prefetch(start_of(*body, offsetof(Body, velocity)));
        if (const Body* const body = find(crowd.characters[now + lead].body))
            base::prefetch(start_of(state.collider(body->character.collider),
                                    offsetof(collision::Collider, scale)));
    }
};

}  // namespace

Result<BodyId> World::add(Character& character, std::uint64_t tag) {
    Result<> checked = check_capsule(character);
    if (checked) checked = world::check_room(*state_);
    if (!checked) return checked.error();
    const ColliderParams capsule = capsule_of(*state_, character, tag);
    Body& body = dynamics::add_body(*state_, BodyType::character,
                                    {character.state.feet, upright(character.state.up)}, {},
                                    dynamics::mark_of(capsule));
    measure(body.character, character);
    body.character.bearing = {character, Vec3(0.0F), state_->step_count()};
    body.character.collider = dynamics::add_collider(*state_, body, capsule);
    state_->contacts.add(collision::index_of(body.id),
                         {body.id, body.character.collider, no_part, 0, tag},
                         character.params.mass);
    character.body = body.id;
    return body.id;
}

MoveReport World::move(Character& character, const Move& request) {
    const base::KeepSubnormals subnormals;
    return world::move_and_commit(Bodies{*state_}, *this, character, request);
}

Result<> World::commit(const Character& character, const MoveReport& report) {
    const base::KeepSubnormals subnormals;
    return world::commit(Bodies{*state_}, character, report);
}

Result<> World::move(const Crowd& crowd, const ParallelFor& parallel_for) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    return world::move_and_commit(Bodies{*state_}, *this, crowd, parallel_for);
}

Result<> World::commit(const Crowd& crowd) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    return world::commit(Bodies{*state_}, crowd);
}

Result<> World::sync(const Character& character) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    Body* const body = Bodies{*state_}.find(character.body);
    if (body == nullptr) return not_a_character(character.body);
    const Result<> followed =
        bring_body(*state_, *body, character, character.state.feet, Vec3(0.0F));
    if (followed)
        for (const ColliderId id : body->colliders)
            state_->triggers.update(*state_, id, {}, world::Publish::next_step);
    return followed;
}

Result<std::vector<Target>> World::triggers_on_path(const Character& character,
                                                    const MoveReport& report) const {
    Result<> checked = check_capsule(character);
    if (checked) checked = world::check_path(report);
    if (!checked) return checked.error();

    const double radius = character.params.radius;
    const geometry::DVec3 up(character.state.up);
    const auto capsule_at = [&](geometry::DVec3 feet) {
        return geometry::Convex::capsule(feet + up * radius,
                                         feet + up * (height_of(character) - radius), radius);
    };
    const auto& path = report.path;
    Aabb box = geometry::empty_box();
    for (const Vec3 feet : path)
        box = geometry::merged(box, capsule_at(feet).bounds());

    std::vector<Target> found;
    geometry::walk_overlaps(state_->trigger_phase.tree(), box, [&](std::uint32_t leaf) {
        const collision::Collider& trigger = state_->colliders.at(leaf);
        if (trigger.body == character.body || !meet(trigger.layers, character.params.layers))
            return true;
        bool met = false;
        for (std::size_t i = 0; i < path.size() && !met; ++i)
            met = world::overlap(capsule_at(path[i]), trigger) ||
                  (i > 0 && world::passes_into(capsule_at(path[i - 1]), path[i] - path[i - 1],
                                               trigger, true));
        if (met) found.push_back(dynamics::target_of(trigger));
        return true;
    });
    std::sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.collider < b.collider; });
    return found;
}

}  // namespace surefoot
