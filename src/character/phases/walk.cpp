// One substep on the ground: solve/ground_substep.cpp finds where it leads, and this file takes it.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// The longest substep that counts as a shake, in radii.
constexpr float shake_radii = 0.1F;

SUREFOOT_INLINE void solve(Mover& mover, Float3 motion, const Move& request, Nearby& nearby,
                           Report& report, Substep& substep) {
    Standstill& standstill = *nearby.workspace.standstill;
    const GeometryCache& cache = nearby.workspace.near;
    const auto question = [&] {
        return Standstill::Question{mover.stride(motion), mover.velocity.plane_normal, mover.height,
                                    cache.key(), cache.moving_box()};
    };
    const Float3 start = mover.centre();
    const std::uint32_t gathers = cache.gathers();
    const bool may_remember = !cache.has_moving() && nearby.status.stamp != Stamp::none &&
                              !nearby.is_filtered && !nearby.viewer.in_crowd &&
                              mover.dropping == 0 && mover.overlap == Overlap::untested;
    if (standstill.question && standstill.question->stride.centre == start && may_remember &&
        standstill.question == question()) {
        substep = standstill.answer;
        mover.overlap = standstill.overlap;
        return;
    }

    bool is_probed = false;
    do {
        if (mover.overlap == Overlap::remains)
            substep = {};
        else
            is_probed = substep_by_probe(mover.query(nearby), mover.stride(motion), substep);
    } while (!is_probed && depenetrate_now(mover, request, nearby, report));
    if (!is_probed) substep_by_slide(mover.query(nearby), mover.stride(motion), substep);
    if ((!is_probed || !substep.collisions.empty()) &&
        horizontal_length(motion) > nearby.metrics.rounding)
        cross_steep_ground(mover.query(nearby), mover.stride(motion), substep);

    // Rounding alone must not stir a capsule that stands still.
    const bool held = is_zero(motion) || !substep.collisions.empty();
    if (held && substep.ground &&
        distance_between(mover.centre(), substep.centre) <= nearby.metrics.rounding)
        substep.centre = mover.centre();
    if (substep.centre == start && mover.centre() == start && may_remember && substep.ground &&
        mover.overlap != Overlap::remains && cache.gathers() == gathers && !nearby.uses_far_cache)
        standstill = {question(), substep, mover.overlap};
}

// The horizontal direction of a drop deeper than `CharacterParams::max_drop` that the substep heads
// over. It is zero if the substep went too far to tell.
std::optional<Float3> drop_ahead(const CapsuleQuery& query, const Stride& stride,
                                 const Substep& substep) {
    // The sine of the lean over an edge at which it is a drop, and a motion's cosine toward it.
    constexpr float drop_lean = 0.2F;
    constexpr float min_heading = 0.01F;
    const Float3 moved = horizontal(substep.centre - stride.centre);
    if (is_zero(moved)) return std::nullopt;

    Float3 outward = normalize(moved);
    Float3 edge = horizontal(substep.centre) + upward(stride.floor.point.y());
    if (substep.ground) {
        const Float3 lean =
            horizontal(substep.centre - substep.ground->point) / query.metrics.radius;
        const float min_lean = drop_lean * std::min(1.0F, query.metrics.max_gradient);
        if (!substep.ground->at_edge || horizontal_length(lean) < min_lean) return std::nullopt;
        if (dot(outward, lean) < min_heading * horizontal_length(lean)) return std::nullopt;
        outward = normalize(lean);
        edge = substep.ground->point;
    }

    // The cast spans most of the capsule's width past the edge, so a crack is no drop.
    const float radius = query.metrics.radius / 2;
    const float past = 1.25F * radius;
    const float deepest = edge.y() - *query.params.max_drop - query.metrics.tolerance;
    const std::optional<CastHit> below = query.cast_down(
        horizontal(edge + outward * past) + upward(substep.centre.y()), radius,
        deepest - (past + radius) * std::min(query.metrics.max_gradient, steepest_followed));
    if (below && (below->walkable || below->at_edge)) {
        const float by_slope = below->at_edge ? 0 : past * gradient(below->normal);
        if (below->point.y() >= deepest - by_slope) return std::nullopt;
    }
    return substep.ground ? outward : Float3(0.0F);
}

void keep_off_drop(Mover& mover, Float3 motion, const Move& request, Nearby& nearby, Report& report,
                   Substep& substep) {
    constexpr int max_tries = 3;
    for (int tries = 1; !is_zero(motion); ++tries) {
        const auto drop = drop_ahead(mover.query(nearby), mover.stride(motion), substep);
        if (!drop) return;
        Collision edge{};
        edge.normal = -*drop;
        edge.velocity = mover.velocity.ground;
        mover.velocity.stop_at_walls({&edge, 1});
        if (tries == max_tries || request.plane)
            motion = Float3(0.0F);
        else if (is_zero(*drop))
            motion /= 2.0F;
        else
            motion -= *drop * std::max(dot(motion, *drop), 0.0F);
        solve(mover, motion, request, nearby, report, substep);
    }
}

// Pressed into a rough corner, it could creep on by zigzags, each a small gain. It stops instead.
bool would_shake(Float3 last, Float3 motion, Float3 moved, const Metrics& metrics) {
    if (dot(last, moved) >= 0 || dot(last, motion) <= 0) return false;
    const float length = horizontal_length(moved);
    return length < shake_radii * metrics.radius && length < horizontal_length(motion) / 4 &&
           dot(last, moved) < -0.5F * length * horizontal_length(last);
}

// The part of a change of height that the slopes before and after it do not explain.
float stepped_height(Float3 moved, const Floor& before, const Floor& after, float rounding) {
    if (std::abs(moved.y()) <= rounding && before.normal.y() == 1) return 0;
    const float first = before.rise(moved);
    const float second = after.rise(moved);
    const float stepped =
        moved.y() - std::clamp(moved.y(), std::min(first, second), std::max(first, second));
    return std::abs(stepped) > rounding ? stepped : 0;
}

// The walls of a cabin, which move with its floor, count as the level too.
bool is_held_by_level(const Substep& substep) {
    const auto is_level = [&](const Collision& wall) {
        return !wall.is_loose() && wall.velocity == substep.ground->velocity;
    };
    return substep.ground && !substep.ground->slips &&
           std::ranges::all_of(substep.collisions, is_level);
}

void meet_walls(Mover& mover, const Substep& substep, const Move& request, const Nearby& nearby,
                Report& report) {
    if (substep.limited) report.set_limited();
    ShortList<Collision, 6> walls;
    bool shares_momentum = false;
    for (const Collision& collision : substep.collisions) {
        if (collision.kind == ContactKind::floor) continue;
        walls.push_back(run_into(mover, collision, request, nearby, report));
        shares_momentum = shares_momentum || collision.yield != Yield::never;

        // Standing, it is pushed aside by a kinematic wall that comes at it, but not thrown.
        Collision& wall = walls[walls.size() - 1];
        const Float3 own_pace = mover.velocity.ground + mover.velocity.carried;
        if (wall.type == BodyType::kinematic &&
            dot(wall.velocity - own_pace, horizontal(wall.normal)) > 0)
            wall.velocity = own_pace;
        if (wall.normal.y() < nearby.metrics.walkable_y)
            wall.normal = mover.floor.wall_normal(wall.normal);
    }
    const Float3 carried = mover.velocity.carried;
    mover.velocity.stop_at_walls(walls);
    if (shares_momentum && !mover.slipping) mover.velocity.cancel_opposed();
    if (is_zero(carried) && !shares_momentum) mover.velocity.carried = carried;
}

}  // namespace

void walk(Mover& mover, Float3 motion, const Move& request, Nearby& nearby, Report& report) {
    const Frame& frame = nearby.frame;
    if (nearby.params.slope_speed == SlopeSpeed::along_surface && !is_zero(motion))
        motion *= horizontal_length(motion) / length_of(motion + upward(mover.floor.rise(motion)));

    Substep substep;
    solve(mover, motion, request, nearby, report, substep);
    if (nearby.params.max_drop) keep_off_drop(mover, motion, request, nearby, report, substep);
    if (!substep.collisions.empty()) {
        meet_walls(mover, substep, request, nearby, report);
        if (substep.ground &&
            would_shake(frame.to_local(mover.last_substep), motion,
                        horizontal(substep.centre - mover.centre()), nearby.metrics))
            solve(mover, Float3(0.0F), request, nearby, report, substep);
    }
    const Float3 moved = substep.centre - mover.centre();
    if (is_zero(moved) && is_held_by_level(substep) && length_of(motion) > nearby.metrics.tolerance)
        mover.velocity.own = mover.velocity.carried = Float3(0.0F);
    move_to(mover, substep.centre, frame, report);
    if (!substep.ground) return leave_ground(mover, request, nearby.params, report);

    const Support& ground = *substep.ground;
    report.motion(Cause::stepped) +=
        upward(stepped_height(moved, mover.floor, ground.floor, nearby.metrics.rounding));
    if (!is_zero(horizontal(moved))) mover.last_substep = frame.to_world(horizontal(moved));
    mover.step_ceiling += horizontal_length(motion) * nearby.metrics.max_gradient;
    mover.support = ground;
    mover.floor = ground.floor;
    mover.wedged = ground.wedged;

    // Ground that moves otherwise takes the feet along at once.
    if (std::exchange(mover.slipping, ground.slips) || ground.slips)
        mover.velocity.slip(ground.velocity);
    mover.velocity.spent += ground.velocity - (mover.velocity.ground - mover.velocity.belt);
    mover.velocity.stand_on(ground.velocity, ground.conveyor);
}

}  // namespace surefoot::character
