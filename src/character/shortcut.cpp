// Most moves are of three kinds: one stride over an open face, one stride through open air, or the
// same standstill as before. A `Tick` spends most of such a move on asking after all that is not
// going on. These ask once, do the same arithmetic, and give up at anything else
// before they have changed the character. A test holds them to the bits of a `Tick`.
#include "character/shortcut.hpp"

#include "character/ground_state.hpp"
#include "character/onlooker.hpp"
#include "character/tick.hpp"

namespace surefoot::character {
namespace {

// Notes whether a gather meets any body but the character's own.
class Lookout final : public Onlooker {
public:
    explicit Lookout(BodyId own) : own_(own) {}

    bool has_company = false;

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        has_company = has_company || own_ == BodyId::none || collider.body != own_;
        return std::nullopt;
    }

private:
    BodyId own_;
};

bool asks_only_to_walk(const Move& request, const Character& who) {
    const CharacterParams& params = who.params;
    const float height = std::max(request.height.value_or(params.height), 2 * params.radius);
    return request.mode == MoveMode::walk && !request.leave_ground && !request.drop_through &&
           !request.plane && request.ride == BodyId::none && !singles_out(request.filter) &&
           height == who.state.height && !params.recovery_speed &&
           (!request.up || glm::normalize(*request.up) == who.state.up);
}

bool is_left_to_itself(const CharacterState& state) {
    const CharacterMemory& memory = state.memory;
    const Float3 drift = absolute(Float3(state.carried_velocity)) +
                         absolute(Float3(memory.conveyor)) +
                         absolute(Float3(state.ground.velocity));
    return memory.placed && memory.ride_body == BodyId::none && memory.dropping == 0 &&
           Float3(memory.feet) == Float3(state.feet) && drift == Float3(0.0F);
}

Standstill::Spot spot_of(const CharacterState& state) {
    const CharacterMemory& memory = state.memory;
    return {Float3(state.feet),
            Float3(memory.remainder),
            Float3(memory.floor_offset),
            Float3(memory.floor_normal),
            Float3(memory.last_stride),
            state.height,
            memory.wedged};
}

class Shortcut {
public:
    Shortcut(const Surroundings& world, const SurroundingsStatus& status, Character& who,
             const Move& request, detail::Workspace& workspace, MoveReport& report)
        : world_(world), status_(status), who_(who), state_(who.state), request_(request),
          workspace_(workspace), gauge_(workspace.gauge), frame_(workspace.frame), report_(report),
          start_(Double3(state_.feet) + Double3(state_.memory.remainder)),
          centre_(frame_.point_to_local(start_) + upward(who.params.radius)),
          length_(std::max(state_.height - 2 * who.params.radius, 0.0F)),
          velocity_(frame_.to_local(request.velocity ? *request.velocity : state_.velocity)),
          displacement_(frame_.to_local(request.displacement)) {
        if (request.walk) velocity_ = level(frame_.to_local(*request.walk)) + upward(velocity_.y());
    }

    // Whether the move is in the frame, and among the static bodies, of the last one.
    [[nodiscard]] bool follows_on() const {
        return status_.stamp != Stamp::none && status_.stamp == workspace_.stamp &&
               layers_of(who_, request_.filter) == workspace_.layers &&
               frame_.is(Frame::origin_near(start_, gauge_.grid), state_.up);
    }

    [[nodiscard]] Standstill::Question question() const {
        return {spot_of(state_), level(velocity_), displacement_, request_.dt, workspace_.epoch};
    }

    bool stand_still() {
        const Standstill& known = workspace_.standstill;
        if (Float3(state_.feet) != known.question.spot.feet || known.question != question() ||
            !is_alone(known.looked_at))
            return false;
        state_.velocity = known.velocity;
        state_.ground = known.ground;
        report_.status = known.status;
        for (const Contact& contact : known.contacts)
            report_.contacts.push_back(contact);
        end_at(centre_, 0);
        return true;
    }

    bool walk() {
        const CharacterParams& params = who_.params;
        const Float3 velocity = level(velocity_);
        Float3 motion = level((velocity + 0.0F) * request_.dt + displacement_);
        const Stance stance{centre_, recall_floor(frame_, state_.memory, centre_, params.radius),
                            highest_step(params, gauge_, centre_, motion), false};
        if (!gauge_.is_one_stride(motion) || stance.floor.normal.y() < steepest_floor) return false;
        if (params.slope_speed == SlopeSpeed::along_surface)
            motion = along_surface(motion, stance.floor);

        const Approach approach = approach_for(params, gauge_, stance, motion);
        Float3 end = centre_ + motion;
        const geometry::FootingQuery query = footing_at(gauge_, length_, end, approach);
        const std::span<const geometry::Lanes> near = select(reach_of(query.column, gauge_));
        if (near.data() == nullptr) return false;
        geometry::ColumnHit* const hits =
            room_for(workspace_.hits, near.size() * geometry::block_width + 1);
        const std::size_t count =
            workspace_.kernels->footing(primitives().blocks(), near, query, hits);
        workspace_.upcoming.step();
        Rest rest;
        if (count == 0 || !rests_plainly(gauge_, primitives(), hits[0], end, approach, rest) ||
            primitives().source(rest.primitive).is_one_way)
            return false;
        const float head = std::max(rest.height, centre_.y()) + length_;
        for (const geometry::ColumnHit& hit : std::span(hits + 1, count - 1))
            if (hit.bottom < head || hit.top <= approach.highest) return false;

        end.set_y(rest.height);
        if (motion == Float3(0.0F) && gauge_.is_rounding(end - centre_)) end = centre_;
        state_.velocity = frame_.to_world(velocity);
        stand_on(rest, end, stance.floor);
        return true;
    }

    bool fall() {
        if (who_.params.flat_base) return false;
        const float half_pull = request_.gravity * request_.dt / 2;
        Float3 velocity = velocity_;
        velocity.set_y(velocity.y() - half_pull);
        const Float3 motion = (velocity + 0.0F) * request_.dt + displacement_;
        if (!gauge_.is_one_stride(motion)) return false;

        const Float3 end = centre_ + motion;
        const geometry::TouchQuery query{centre_, length_, gauge_.radius,
                                         length_of(end - centre_) + gauge_.epsilon};
        const std::span<const geometry::Lanes> near = select(query);
        if (near.data() == nullptr) return false;
        if (!near.empty()) {
            geometry::Touch* const found =
                room_for(workspace_.touches, near.size() * geometry::block_width);
            for (const geometry::Touch& touch : std::span(
                     found, workspace_.kernels->touches(primitives().blocks(), near, query, found)))
                if (blocks(touch, end - centre_) || touch.gap < -gauge_.overlap_slack) return false;
        }
        velocity.set_y(velocity.y() - half_pull);
        state_.velocity = frame_.to_world(velocity);
        state_.ground = {};
        end_at(end, 0);
        return true;
    }

    // Whether no moving body is in the box, has just crossed it, or has knocked the character.
    [[nodiscard]] bool is_alone(const Box3& box) const {
        return !status_.has_moving_bodies || meets_no_body(box);
    }

private:
    [[nodiscard]] const Primitives& primitives() const {
        return workspace_.near.neighbourhood.primitives();
    }

    [[nodiscard]] Float3 travel() const {
        return frame_.to_local(heading_of(request_, state_)) * request_.dt;
    }

    [[nodiscard]] bool meets_no_body(const Box3& box) const {
        const float margin =
            gauge_.tie + (request_.in_crowd ? crowd_reach(travel(), request_, gauge_) : 0);
        const Box3 both = box.with(bounds_of({centre_, length_, gauge_.radius, 0}));
        Lookout lookout(who_.body);
        world_.gather({frame_.box_to_world({both.min - margin, both.max + margin}),
                       workspace_.layers, Gather::Bodies::moving_bodies,
                       time_unseen(status_, state_.memory, request_.dt)},
                      lookout);
        return !lookout.has_company &&
               knock_on(who_.body, world_, status_, state_.memory) == Vec3(0.0F);
    }

    // The primitives in reach. It has no data if more than the level's surfaces matter.
    std::span<const geometry::Lanes> select(const geometry::TouchQuery& query) {
        const Box3 box = bounds_of(query).with({centre_, centre_});
        if (!is_alone(box)) return {};
        Neighbourhood& near = workspace_.near.neighbourhood;
        if (!near.has_only_level(workspace_.epoch, box)) {
            near.cover_level({world_,
                              status_,
                              gauge_,
                              *workspace_.kernels,
                              workspace_.layers,
                              who_.body,
                              frame_,
                              workspace_.epoch,
                              {},
                              travel()},
                             box);
        }
        workspace_.upcoming.step();
        for (const Solid& solid : primitives().solids)
            if (primitives().buries(solid, centre_, length_)) return {};
        geometry::Lanes* const out =
            room_for(workspace_.near.selected, primitives().block_count() + 1);
        return {out, workspace_.kernels->select(primitives().blocks(), query, out)};
    }

    void stand_on(const Rest& rest, Float3 end, const Floor& before) {
        Support support;
        describe(support, primitives(), rest, {rest.point, rest.normal});
        const Float3 moved = end - centre_;
        workspace_.was_still = moved == Float3(0.0F);
        if (level(moved) != Float3(0.0F)) state_.memory.last_stride = frame_.to_world(level(moved));
        store_ground(frame_, support, end - upward(who_.params.radius), Footing::stable, state_);
        report_.contacts.push_back({});
        describe(report_.contacts[0], frame_, support, 0);
        end_at(end, stepped_height(moved, before, support.floor, gauge_.rounding));
    }

    void end_at(Float3 centre, float stepped) {
        const Double3 feet = frame_.moved(start_, centre - centre_);
        report_.path.push_back(state_.feet);
        store_feet(feet, state_);
        report_.path.push_back(Vec3(feet.rounded()));
        state_.memory.steps = status_.steps.value_or(0);
        const Vec3 step = frame_.to_world(upward(stepped));
        report_.stepped = step;
        report_.walked = Vec3((feet - start_).rounded() - Float3(step));
    }

    const Surroundings& world_;
    const SurroundingsStatus& status_;
    const Character& who_;
    CharacterState& state_;
    const Move& request_;
    detail::Workspace& workspace_;
    const Gauge& gauge_;
    const Frame& frame_;
    MoveReport& report_;

    Double3 start_;
    Float3 centre_;
    float length_;
    Float3 velocity_;
    Float3 displacement_;
};

// Whether the next move, if it is like this one, will find a shortcut.
bool was_plain(const CharacterState& state, const MoveReport& report, const Neighbourhood& near,
               const Box3& looked_at) {
    const bool stands = state.ground.footing == Footing::stable;
    return !state.ground.at_edge && report.contacts.size() == (stands ? 1U : 0U) &&
           !near.has_moving_in(looked_at);
}

void remember(Standstill& known, const Standstill::Question& question, const Box3& looked_at,
              const CharacterState& state, const MoveReport& report) {
    known.question = question;
    known.looked_at = looked_at;
    known.velocity = state.velocity;
    known.ground = state.ground;
    known.status = report.status;
    known.contacts = report.contacts;
}

}  // namespace

void move_by_shortest_way(const Surroundings& world, Character& who, const Move& request,
                          detail::Workspace& workspace, MoveReport& report) {
    const SurroundingsStatus status = world.status();
    Standstill::Question asked;
    bool may_stand_still = false;
    const bool is_hopeful = workspace.was_plain || workspace.was_still;
    if (is_hopeful && asks_only_to_walk(request, who) && is_left_to_itself(who.state)) {
        Shortcut shortcut(world, status, who, request, workspace, report);
        if (shortcut.follows_on()) {
            may_stand_still = workspace.was_still && who.grounded();
            if (may_stand_still && shortcut.stand_still()) return;
            if (workspace.was_plain && (who.grounded() ? shortcut.walk() : shortcut.fall())) return;
            if (may_stand_still) asked = shortcut.question();
        }
    }

    Tick tick(world, status, who, request, workspace, report);
    tick.run();
    workspace.was_plain =
        was_plain(who.state, report, workspace.near.neighbourhood, tick.looked_at());
    workspace.was_still = tick.only_stood();
    if (may_stand_still && workspace.was_still && spot_of(who.state) == asked.spot &&
        is_left_to_itself(who.state) && asked.epoch == workspace.epoch)
        remember(workspace.standstill, asked, tick.looked_at(), who.state, report);
}

}  // namespace surefoot::character
