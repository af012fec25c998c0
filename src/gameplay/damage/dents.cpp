// Where a vertex goes depends on nothing but where it is, in metres in the world. So vertices that
// share a place go on sharing it, within a mesh and between meshes of any pose and scale.
#include <surefoot/dents.hpp>

#include "base/checks.hpp"
#include "base/subnormals.hpp"
#include "base/trigonometry.hpp"
#include "gameplay/bodies.hpp"
#include "gameplay/damage/impacts.hpp"
#include "gameplay/damage/panel.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace surefoot {
namespace {

using base::Checks;
using detail::Panel;
using gameplay::unit_or_zero;
using gameplay::up_of;

// The cosine within which two steps' normals are those of one impact: about 25 degrees.
constexpr float same_impact = 0.9F;

// The sine under which the way to the centre lies in the surface, and so tells no side from
// another.
constexpr float in_surface = 1e-3F;

// Of the range. Right above the centre every way leads to it, so the blend fades out this near.
constexpr float near_centre = 0.25F;

// A share of the way round from one unit vector to another, or the first if the second is zero.
Vec3 blended(Vec3 from, Vec3 to, float share) {
    if (share == 0 || to == Vec3(0.0F)) return from;
    const Vec3 axis = glm::cross(from, to);
    const float sine = glm::length(axis);
    if (sine == 0) return share < 0.5F ? from : to;
    const base::SineCosine turn =
        base::sine_cosine(share * base::angle_of(glm::dot(from, to), sine));
    return from * turn.cosine + glm::cross(axis / sine, from) * turn.sine;
}

}  // namespace

// One call's work: blows bend the state, and `finish` hands the outcome to the game and the world.
class Dents::Hammer {
public:
    explicit Hammer(Dents& dents)
        : params_(dents.params), parts_(dents.parts_), positions_(dents.state.positions),
          moved_(parts_.size()) {}

    [[nodiscard]] Result<> check_state() const {
        for (std::size_t part = 0; part < positions_.size(); ++part) {
            const std::size_t size = positions_[part].size();
            if (size != 0 &&
                (part >= parts_.size() || size != parts_[part].panel->positions.size()))
                return Error{"DentsState::positions", static_cast<double>(size),
                             "must have as many as the part, or none", part};
        }
        return {};
    }

    [[nodiscard]] Result<> check_all(World& world) const {
        if (Result<> checked = gameplay::check_not_rewound(world); !checked) return checked;
        const Checks checks = gameplay::check(params_);
        return checks.failed() ? checks.error() : check_state();
    }

    // Square to the surface near the point, and toward the centre's side of it.
    [[nodiscard]] Vec3 inward(const World& world, Vec3 point, Vec3 centre) const {
        const Vec3 to_centre = unit_or_zero(centre - point);
        Vec3 sum(0.0F);
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const std::optional<Pose> pose = pose_of(world, part);
            if (!pose) continue;
            const Panel& panel = *parts_[part].panel;
            each_in_range(part, gameplay::to_local(*pose, point), [&](auto vertex, float share) {
                const Vec3 out =
                    pose->rotation * unit_or_zero(panel.whole_facing(vertex) / panel.scale);
                sum += out * (glm::dot(out, to_centre) > in_surface ? share : -share);
            });
        }
        return sum == Vec3(0.0F) ? to_centre : unit_or_zero(sum);
    }

    // The blow has a centre, and a direction of unit length or none at all.
    void strike(const World& world, const Dent& blow) {
        if (blow.strength * params_.max_move == 0) return;
        const Vec3 up = up_of(world, params_);
        bool any = false;
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const std::optional<Pose> pose = pose_of(world, part);
            if (!pose) continue;
            const Quat back = glm::conjugate(pose->rotation);
            const std::size_t before = moved_[part].size();
            bend(part,
                 {gameplay::to_local(*pose, blow.point), blow.strength, back * *blow.direction,
                  gameplay::to_local(*pose, *blow.centre)},
                 back * up);
            any = any || moved_[part].size() > before;
        }
        if (any) report_.dents.push_back(blow);
    }

    // Notes where the game's arrays differ from the state.
    void compare() {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const std::span<const Vec3> now = positions_of(part);
            const VertexArray& out = parts_[part].panel->out_positions;
            for (std::uint32_t vertex = 0; vertex < now.size(); ++vertex)
                if (bits_of(out[vertex]) != bits_of(now[vertex])) moved_[part].push_back(vertex);
        }
    }

    DentReport finish() {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (moved_[part].empty()) continue;
            report_.changes.push_back(parts_[part].panel->write(positions_of(part), moved_[part]));
            report_.changes.back().part = part;
        }
        return std::move(report_);
    }

    // A part that was beaten flat has no hull, and keeps the last that it had.
    DentReport finish(World& world) {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const Panel& panel = *parts_[part].panel;
            if (moved_[part].empty() || panel.collider == ColliderId::none) continue;
            const Result<Shape> hull = Shape::hull(positions_of(part), {params_.hull_vertices});
            if (hull)
                reshape(world, panel.collider, {hull.value(), parts_[part].pose, panel.scale});
        }
        return finish();
    }

    // The collider keeps all else, which the game may have changed. It may also be gone.
    static void reshape(World& world, ColliderId id, const ColliderParams& form) {
        std::optional<ColliderInfo> collider = world.collider(id);
        if (!collider || collider->params.shape == form.shape) return;
        // Crushing a body takes nothing from its mass.
        if (BodyInfo body = world.body(collider->body).value_or(BodyInfo{});
            body.type == BodyType::dynamic && !body.dynamics.mass) {
            body.dynamics.mass = body.mass;
            static_cast<void>(world.set_dynamics(collider->body, body.dynamics));
        }
        collider->params.shape = form.shape;
        collider->params.pose = form.pose;
        collider->params.scale = form.scale;
        static_cast<void>(world.set_collider(id, collider->params));
    }

private:
    static std::array<std::uint32_t, 3> bits_of(Vec3 vector) {
        return std::bit_cast<std::array<std::uint32_t, 3>>(vector);
    }

    [[nodiscard]] std::span<const Vec3> positions_of(std::size_t part) const {
        const bool dented = part < positions_.size() && !positions_[part].empty();
        return dented ? positions_[part] : parts_[part].panel->positions;
    }

    // Nothing if its body is gone.
    [[nodiscard]] std::optional<Pose> pose_of(const World& world, std::size_t part) const {
        const BodyId body = parts_[part].panel->body;
        if (body == BodyId::none) return parts_[part].pose;
        const std::optional<BodyMotion> motion = world.motion(body);
        if (!motion) return std::nullopt;
        return gameplay::to_world(motion->pose, parts_[part].pose);
    }

    // `point` is in the part's scaled coordinates. Each vertex comes with its share of the move.
    template <class Visit>
    void each_in_range(std::size_t part, Vec3 point, Visit&& visit) const {
        const std::span<const Vec3> positions = positions_of(part);
        const Vec3 scale = parts_[part].panel->scale;
        const float limit = params_.range * params_.range;
        for (std::uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
            const Vec3 offset = positions[vertex] * scale - point;
            const float squared = glm::dot(offset, offset);
            if (squared < limit) visit(vertex, 1 - squared / limit);
        }
    }

    // In the part's scaled coordinates.
    void bend(std::size_t part, const Dent& blow, Vec3 up) {
        const Panel& panel = *parts_[part].panel;
        const Vec3 source = blow.point - *blow.direction * params_.standoff;
        each_in_range(part, blow.point, [&](std::uint32_t vertex, float share) {
            const Vec3 old = positions_of(part)[vertex];
            const Vec3 from = old * panel.scale;
            const Vec3 to_centre = *blow.centre - from;
            const Vec3 level = to_centre - up * glm::dot(to_centre, up);
            const float fade = std::min(glm::length(level) / (near_centre * params_.range), 1.0F);
            const Vec3 way = blended(from == source ? *blow.direction : unit_or_zero(from - source),
                                     unit_or_zero(level), params_.toward_centre * fade);
            Vec3 total = (old - panel.positions[vertex]) * panel.scale +
                         way * (blow.strength * share * params_.max_move);
            if (const float length = glm::length(total); length > params_.max_total)
                total *= params_.max_total / length;
            const Vec3 next = panel.positions[vertex] + total / panel.scale;
            if (next == old) return;
            if (positions_.size() <= part) positions_.resize(part + 1);
            if (positions_[part].empty()) positions_[part] = panel.positions;
            positions_[part][vertex] = next;
            moved_[part].push_back(vertex);
        });
    }

    const DentParams& params_;
    const std::vector<Part>& parts_;
    std::vector<std::vector<Vec3>>& positions_;
    std::vector<std::vector<std::uint32_t>> moved_;
    DentReport report_;
};

Result<std::size_t> Dents::add(const World& world, const DentPart& part) {
    const std::optional<BodyInfo> body = world.body(part.body);
    if (part.body != BodyId::none && !body) return base::stale(part.body, "DentPart::body");
    Result<Panel> panel = Panel::of(part);
    if (!panel) return panel.error();
    if (part.collider != ColliderId::none) {
        const std::optional<ColliderInfo> collider = world.collider(part.collider);
        const auto refusal = [&](std::string_view rule) {
            return base::coded(collider ? ErrorCode::bad_value : ErrorCode::stale_id,
                               {"DentPart::collider", static_cast<double>(part.collider), rule});
        };
        if (!collider || collider->body != part.body || body->type == BodyType::character)
            return refusal("must be a collider of the part's body, which is no character");
        if (!Shape::hull(panel.value().positions, {.max_vertices = 4}))
            return refusal("must be none for positions that have no hull, such as flat ones");
        // A world of its own says whether this one would take it.
        if (const auto& whole = part.undamaged)
            if (const Result<BodyId> tried = World().add({.shape = whole->shape,
                                                          .pose = whole->pose,
                                                          .scale = whole->scale,
                                                          .type = body->type});
                !tried)
                return Error{"DentPart::undamaged", tried.error().value, tried.error().rule};
        panel.value().whole_collider = part.undamaged.value_or(collider->params);
    }
    parts_.push_back({std::make_shared<const Panel>(std::move(panel).value()),
                      {part.pose.position, glm::normalize(part.pose.rotation)}});
    return parts_.size() - 1;
}

Result<> Dents::set_pose(std::size_t part, const Pose& pose) {
    Checks checks;
    checks.that(part < parts_.size(), "part", static_cast<double>(part), "must have been added")
        .vector("Pose::position", pose.position)
        .rotation("Pose::rotation", pose.rotation);
    if (checks.failed()) return checks.error();
    parts_[part].pose = {pose.position, glm::normalize(pose.rotation)};
    return {};
}

Result<DentReport> Dents::update(World& world) {
    const base::KeepSubnormals subnormals;
    Hammer hammer(*this);
    if (const Result<> checked = hammer.check_all(world); !checked) return checked.error();
    std::vector<BodyId> bodies;
    for (const Part& part : parts_)
        if (world.motion(part.panel->body)) bodies.push_back(part.panel->body);
    std::sort(bodies.begin(), bodies.end());
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());

    const std::vector<detail::DentsMemory::Impact> earlier =
        std::exchange(state.memory.impacts, {});
    for (const BodyId body : bodies) {
        for (const CollisionEvent& event : world.collision_events({.body = body, .stays = true})) {
            if (event.points.empty() ||
                std::binary_search(bodies.begin(), bodies.end(), event.b.body))
                continue;
            // A level is often one collider, so a stay may be a new impact: from floor to wall.
            const bool stays = event.phase == Phase::stay;
            if (stays && gameplay::closing_speed(event) <= params.min_speed) continue;
            state.memory.impacts.push_back({event.a.collider, event.b.collider, event.normal});
            const auto is_same = [&](const detail::DentsMemory::Impact& impact) {
                return impact.own == event.a.collider && impact.other == event.b.collider &&
                       glm::dot(impact.normal, event.normal) > same_impact;
            };
            if (stays && std::any_of(earlier.begin(), earlier.end(), is_same)) continue;

            hammer.strike(world, gameplay::blow_of(world, event, params));
        }
    }
    return hammer.finish(world);
}

Result<DentReport> Dents::dent(World& world, const Dent& blow) {
    const base::KeepSubnormals subnormals;
    Hammer hammer(*this);
    if (const Result<> checked = hammer.check_all(world); !checked) return checked.error();
    Checks checks;
    checks.vector("Dent::point", blow.point).share("Dent::strength", blow.strength);
    if (blow.direction) checks.direction("Dent::direction", *blow.direction);
    if (blow.centre) checks.vector("Dent::centre", *blow.centre);
    if (checks.failed()) return checks.error();
    if (parts_.empty()) return DentReport{};

    const std::optional<BodyInfo> body = world.body(parts_[0].panel->body);
    const Vec3 centre = blow.centre.value_or(body ? body->centre_of_mass : parts_[0].pose.position);
    const Vec3 direction =
        blow.direction ? unit_or_zero(*blow.direction) : hammer.inward(world, blow.point, centre);
    hammer.strike(world, {blow.point, blow.strength, direction, centre});
    return hammer.finish(world);
}

Result<DentReport> Dents::repair(World& world) {
    if (const Result<> checked = gameplay::check_not_rewound(world); !checked)
        return checked.error();
    state.positions.clear();
    for (const Part& part : parts_)
        Hammer::reshape(world, part.panel->collider, part.panel->whole_collider);
    return sync();
}

Result<DentReport> Dents::sync() {
    const base::KeepSubnormals subnormals;
    Hammer hammer(*this);
    if (const Result<> checked = hammer.check_state(); !checked) return checked.error();
    for (const std::vector<Vec3>& positions : state.positions) {
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const float sum = positions[index].x + positions[index].y + positions[index].z;
            if (!(std::abs(sum) <= unlimited))
                return Error{"DentsState::positions", sum, "must be finite", index};
        }
    }
    hammer.compare();
    return hammer.finish();
}

}  // namespace surefoot
