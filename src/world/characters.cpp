// A character's body. It only ever follows: a commit brings it along the path of a move, and a sync
// puts it where the character is.
#include <surefoot/character.hpp>
#include <surefoot/world.hpp>

#include "base/subnormals.hpp"
#include "dynamics/bodies/edits.hpp"
#include "dynamics/vectors.hpp"
#include "geometry/check_pushes.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "world/checks.hpp"
#include "world/crossing.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace surefoot {
namespace {

using base::Checks;
using dynamics::Body;
using world::not_a_character;

bool is_in_range(Vec3 point) {
    return std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate &&
           std::abs(point.z) <= max_coordinate;
}

Result<> check_capsule(const Character& character) {
    const CharacterParams& params = character.params;
    const float up = glm::length(character.state.up);
    return Checks()
        .within("CharacterParams::radius", params.radius, 1e-3F, 1e4F,
                "must be from 0.001 to 10,000")
        .within("CharacterParams::skin", params.skin, 0, params.radius,
                "must be from 0 to one radius")
        .positive("CharacterParams::mass", params.mass)
        .vector("CharacterState::feet", character.state.feet)
        .that(std::abs(up - 1) <= 1e-2F, "CharacterState::up", up, "must have a length of 1")
        .positive_amount("CharacterState::height", character.state.height)
        .result();
}

Result<> check_path(const MoveReport& report) {
    for (std::size_t i = 0; i < report.path.size(); ++i) {
        if (is_in_range(report.path[i])) continue;
        return base::at_index(Checks().vector("MoveReport::path", report.path[i]).error(), i);
    }
    return {};
}

Body* find_body(world::State& state, const Character& character) {
    Body* const body = state.bodies.find(character.body);
    return body != nullptr && body->type == BodyType::character ? body : nullptr;
}

// The shortest turn from y. It depends on nothing else, so that a rollback gives the same bits.
Quat upright(Vec3 up) {
    up = glm::normalize(up);
    const Vec3 axis(up.z, 0, -up.x);
    if (up.y < 0 && dynamics::squared(axis) < 1e-12F) return {0, Vec3(1, 0, 0)};
    // Toward -y, 1 + up.y would be mostly rounding.
    const float real = up.y < 0 ? dynamics::squared(axis) / (1 - up.y) : 1 + up.y;
    return glm::normalize(Quat(real, axis));
}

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
        dynamics::set_layers(state, body, character.params.layers);
}

void wake_those_borne(world::State& state, const Body& body) {
    for (const dynamics::Index index : body.contacts) {
        const dynamics::Pair& pair = state.pairs[index];
        Body& other = state.bodies[pair.a.body];
        if (!other.asleep) continue;
        for (const dynamics::Manifold& manifold : pair.manifolds)
            for (const dynamics::ManifoldPoint& point : manifold.points())
                if (point.force > 0) dynamics::wake(state, other);
    }
}

// The broad phase is given room for several strides ahead, and most commits stay within it.
void carry_capsule(world::State& state, Body& body, Vec3 stride) {
    constexpr float strides_ahead = 8;
    constexpr float most_radii_ahead = 3;
    constexpr float rounding = 5e-7F;
    dynamics::CharacterLink& link = body.character;
    const ColliderId id = body.character.collider;
    const Vec3 feet = body.pose.position;
    const Vec3 centre = feet + link.middle;
    if (!geometry::contains(link.room, {feet, feet})) [[unlikely]] {
        const float margin = state.tolerances.margin;
        const Vec3 ahead = dynamics::capped(stride * strides_ahead, most_radii_ahead * link.radius);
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
Result<> follow(world::State& state, Body& body, const Character& character, Vec3 start) {
    const Vec3 feet = character.state.feet;
    const bool unchanged = is_unchanged(state, body, character);
    if (!unchanged || !is_in_range(feet))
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
        ++body.teleports;
    }
    if (!unchanged || feet != body.pose.position) {
        if (!body.contacts.empty()) wake_those_borne(state, body);
        body.centre = body.pose.position = feet;
        carry_capsule(state, body, feet - start);
    }
    body.character.ground = character.grounded() ? character.state.ground.body : BodyId::none;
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

// `first` is for the first commit since the step, which shares that step's time.
void sweep_triggers(world::State& state, Body& body, const MoveReport& report, bool first) {
    dynamics::CharacterLink& link = body.character;
    if (link.clear_at == state.trigger_changes && is_within(link.room, report)) return;

    decltype(report.path) offsets;
    for (std::size_t i = 0; i + 1 < report.path.size(); ++i)
        offsets.push_back(report.path[i] - body.pose.position);
    state.triggers.update(
        state, body.character.collider,
        {.offsets = {offsets.begin(), offsets.size()}, .with_step = first, .from_anywhere = true},
        world::Publish::now);

    const Aabb near = state.colliders.fat_box(state.collider(body.character.collider));
    if (geometry::walk_overlaps(state.trigger_phase.tree(), near,
                                [](std::uint32_t) { return false; }))
        link.clear_at = state.trigger_changes;
}

}  // namespace

Result<BodyId> World::add(Character& character, std::uint64_t tag) {
    Result<> checked = check_capsule(character);
    if (checked) checked = world::check_room(*state_);
    if (!checked) return checked.error();
    Body& body = dynamics::add_body(*state_, BodyType::character,
                                    {character.state.feet, upright(character.state.up)}, {});
    measure(body.character, character);
    body.character.collider =
        dynamics::add_collider(*state_, body, capsule_of(*state_, character, tag));
    character.body = body.id;
    return body.id;
}

MoveReport World::move(Character& character, const Move& request) {
    if (state_->rewound) return {.status = MoveStatus::refused, .error = world::rewound()};
    const bool is_stale =
        character.body != BodyId::none && find_body(*state_, character) == nullptr;
    MoveReport report = is_stale ? MoveReport{.status = MoveStatus::refused,
                                              .error = not_a_character(character.body)}
                                 : character.move(*this, request);
    if (const Result<> committed = commit(character, report); !committed) {
        report.status = MoveStatus::refused;
        report.error = committed.error();
    }
    return report;
}

Result<> World::commit(const Character& character, const MoveReport& report) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    world::State& state = *state_;
    Body* const body = find_body(state, character);
    if (body == nullptr && character.body != BodyId::none) return not_a_character(character.body);
    if (report.status == MoveStatus::refused) return {};
    if (!report.pushes.empty())
        if (Result<> checked = geometry::check_pushes(report); !checked) return checked;

    if (body != nullptr) {
        if (Result<> checked = check_path(report); !checked) return checked;
        const bool first = body->character.committed != state.steps + 1;
        const Vec3 start = report.path.empty() ? character.state.feet : report.path[0];
        if (Result<> followed = follow(state, *body, character, start); !followed) return followed;
        if (!state.triggers.idle(state)) sweep_triggers(state, *body, report, first);
    }
    state.pushes.insert(state.pushes.end(), report.pushes.begin(), report.pushes.end());
    return {};
}

Result<> World::sync(const Character& character) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    Body* const body = find_body(*state_, character);
    if (body == nullptr) return not_a_character(character.body);
    const Result<> followed = follow(*state_, *body, character, character.state.feet);
    if (followed)
        state_->triggers.update(*state_, body->character.collider, {}, world::Publish::next_step);
    return followed;
}

Result<std::vector<Target>> World::triggers_on_path(const Character& character,
                                                    const MoveReport& report) const {
    Result<> checked = check_capsule(character);
    if (checked) checked = check_path(report);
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
        if (!meet(trigger.layers, character.params.layers)) return true;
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
