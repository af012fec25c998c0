// The arc is known in closed form, so no error builds up. A tick's part of it is cut into chords
// that stray no further than the tolerance, and each starts on the very point where the last ended.
// A body that moved is met in its own frame: the path is carried along with it, from where it was
// at each moment to where it is now, and cast at it there. The earliest meeting is the hit.
#include "gameplay/projectiles/flight.hpp"

#include "gameplay/bodies.hpp"

#include <algorithm>

namespace surefoot::gameplay {
namespace {

constexpr int most_chords = 1024;

// In radians: the most that a body may turn in one cast, so that no blade skips past a slow shot.
constexpr double most_turn = 0.5;

bool is_in_world(Vec3 point, float radius) {
    const Vec3 size = glm::abs(point);
    return std::max({size.x, size.y, size.z}) + radius <= max_coordinate;
}

}  // namespace

// A chord of duration t strays from a parabola by at most a t^2 / 8.
int chord_count(double acceleration, double time, float tolerance) {
    const double squared = acceleration * time * time / (8.0 * tolerance);
    if (squared <= 1) return 1;
    return static_cast<int>(std::min<double>(std::ceil(std::sqrt(squared)), most_chords));
}

Flight::Flight(const World& world, const Movers& movers, const ProjectileParams& params, float dt)
    : world_(world), movers_(movers), params_(params), dt_(dt), plain_(params.filter),
      still_(params.filter), single_(params.filter) {
    const auto allowed = [this](const Target& target) {
        return !params_.filter.rule || params_.filter.rule(target);
    };
    still_.rule = [this, allowed](const Target& target) {
        return movers_.find(target.body) == nullptr && !is_shooter(target.body) && allowed(target);
    };
    single_.rule = [this, allowed](const Target& target) {
        return target.body == only_ && allowed(target);
    };
}

Flight::Outcome Flight::fly(Projectile& projectile, std::vector<Vec3>* points) {
    projectile_ = &projectile;
    first_age_ = projectile.age;
    meeting_.reset();
    shooter_.clear();
    if (params_.filter.ignore == BodyId::none) plain_.ignore = projectile.shot.shooter;

    const double time = std::clamp<double>(params_.lifetime - first_age_, 0, dt_);
    const int count = chord_count(glm::length(projectile.gravity), time, params_.tolerance);
    bool expired = time <= 0 || projectile.distance >= params_.max_distance;
    for (int index = 1; index <= count && !expired && !meeting_; ++index) {
        Stretch chord{projectile.age, first_age_ + time * index / count, projectile.position};
        chord.to = position_at(projectile, chord.end);
        const double left = params_.max_distance - projectile.distance;
        if (const double length = glm::distance(chord.from, chord.to); length >= left) {
            chord.end = chord.start + (chord.end - chord.start) * (left / length);
            chord.to = position_at(projectile, chord.end);
            expired = true;
        }

        meet_still_bodies(chord);
        if (!movers_.empty())
            movers_.each_near({chord.from, chord.to, params_.radius + params_.tolerance},
                              [&](const Mover& mover) { meet(mover, chord); });

        projectile.age = meeting_ ? meeting_->age : chord.end;
        projectile.position = chord.to;
        if (meeting_) describe_hit();
        projectile.distance += glm::distance(chord.from, projectile.position);
        expired = expired || !is_in_world(chord.to, params_.radius);
        if (points != nullptr) points->push_back(projectile.position);
    }
    projectile.velocity =
        projectile.shot.velocity + projectile.gravity * static_cast<float>(projectile.age);
    if (meeting_) {
        hit_.projectile = projectile;
        return Outcome::hit;
    }
    return expired || first_age_ + dt_ >= params_.lifetime ? Outcome::expired : Outcome::flying;
}

// Most casts meet nothing, or the level, so the slower filter is kept for a second try.
void Flight::meet_still_bodies(const Stretch& chord) {
    const Found<Hit> first = cast(chord, plain_);
    if (!first) return;
    const BodyId body = first->target.body;
    if (movers_.find(body) == nullptr && !is_shooter(body)) return offer(chord, *first, nullptr);
    if (const Found<Hit> second = cast(chord, still_)) offer(chord, *second, nullptr);
}

void Flight::meet(const Mover& mover, const Stretch& chord) {
    // Seen from a body that turns, the path bends by the Coriolis and centrifugal accelerations.
    const double time = chord.end - chord.start;
    int count = 1;
    if (mover.turn > 0 && time > 0) {
        const double spin = static_cast<double>(mover.turn) / dt_;
        const double speed = glm::distance(chord.from, chord.to) / time +
                             glm::length(mover.travel) / static_cast<double>(dt_);
        const double bend = spin * (2 * speed + 2 * spin * (mover.reach + params_.radius));
        count = std::max(chord_count(bend, time, params_.tolerance),
                         static_cast<int>(std::min<double>(spin * time / most_turn, most_chords)));
    }

    const auto carried = [&](Vec3 point, double age) {
        return to_world(mover.pose, to_local(pose_at(mover, age), point));
    };
    Stretch piece{.end = chord.start, .to = chord.from};
    for (int index = 1; index <= count; ++index) {
        piece = {piece.end, chord.start + time * index / count, piece.to};
        piece.to = index == count ? chord.to : position_at(*projectile_, piece.end);
        if (meeting_ && meeting_->age < piece.start) return;
        if (!Chord(piece.from, piece.to, params_.radius).may_meet(mover.swept)) continue;
        const Stretch seen{piece.start, piece.end, carried(piece.from, piece.start),
                           carried(piece.to, piece.end)};
        if (!Chord(seen.from, seen.to, params_.radius).may_meet(mover.bounds)) continue;
        if (is_shooter(mover.body)) return;
        only_ = mover.body;
        if (const Found<Hit> hit = cast(seen, single_)) return offer(seen, *hit, &mover);
    }
}

void Flight::offer(const Stretch& chord, const Hit& hit, const Mover* mover) {
    const double length = glm::distance(glm::dvec3(chord.from), glm::dvec3(chord.to));
    const double share = length > 0 ? std::min(hit.distance / length, 1.0) : 0;
    const double age = chord.start + (chord.end - chord.start) * share;
    if (!meeting_ || std::pair(age, hit.target.collider) <
                         std::pair(meeting_->age, meeting_->hit.target.collider))
        meeting_ = Meeting{age, hit, mover};
}

void Flight::describe_hit() {
    const Hit& hit = meeting_->hit;
    hit_ = {.target = hit.target,
            .point = hit.point,
            .normal = hit.normal,
            .effect_point = hit.point + hit.normal * params_.effect_offset,
            .time = std::min(static_cast<float>(meeting_->age - first_age_), dt_)};
    if (const Mover* const mover = meeting_->mover) {
        const Pose then = pose_at(*mover, meeting_->age);
        hit_.point = to_world(then, to_local(mover->pose, hit.point));
        hit_.normal = then.rotation * (glm::conjugate(mover->pose.rotation) * hit.normal);
    }
    projectile_->position = hit.started_inside ? position_at(*projectile_, meeting_->age)
                                               : hit_.point + hit_.normal * params_.radius;
}

Found<Hit> Flight::cast(const Stretch& chord, const Filter& filter) const {
    // Only a chord that starts outside the world is refused, and there is nothing there to meet.
    const auto met = [](const Found<Hit>& hit) { return hit.refused() ? Found<Hit>() : hit; };
    // A line may not end outside the world, but a cast by direction and length may.
    Vec3 way = chord.to - chord.from;
    if (params_.radius == 0 && is_in_world(chord.to, 0))
        return met(world_.cast(Line{chord.from, chord.to}, filter));
    const float length = glm::length(way);
    way = length > 0 ? way / length : Vec3(0, -1, 0);
    return met(world_.cast(ShapeCast{Sphere{chord.from, params_.radius}, way, length}, filter));
}

bool Flight::is_shooter(BodyId body) {
    if (shooter_.empty()) {
        add_with_parts(world_, projectile_->shot.shooter, shooter_);
        for (const BodyId other : projectile_->shot.also_ignore)
            add_with_parts(world_, other, shooter_);
    }
    return std::find(shooter_.begin(), shooter_.end(), body) != shooter_.end();
}

Pose Flight::pose_at(const Mover& mover, double age) const {
    return *world_.interpolated_pose(mover.body, static_cast<float>((age - first_age_) / dt_));
}

}  // namespace surefoot::gameplay
