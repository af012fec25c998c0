#include "character/solve/velocity.hpp"

namespace surefoot::character {
namespace {

using Limits = ShortList<geometry::HalfSpace, 6>;

// The nearest velocity that meets every limit. Zero meets them all, so it is never the faster.
Float3 limited(Float3 velocity, const Limits& limits) {
    constexpr float rounding = 1e-5F;
    const float tolerance = rounding * length_of(velocity);
    geometry::Projection projection(velocity, tolerance);
    for (std::size_t round = 0; round < 2 * limits.size() + 1; ++round) {
        const auto* const broken =
            std::ranges::find_if(limits, [&](const geometry::HalfSpace& limit) {
                return limit.clearance(projection.point()) < -tolerance;
            });
        if (broken == limits.end()) return projection.point();
        if (!projection.add(*broken)) break;
    }
    return Float3(0.0F);
}

// It may follow a surface that moves away, but gains nothing from one that comes nearer.
void add_limit(Limits& limits, Float3 normal, Float3 surface_velocity, Float3 plane_normal) {
    constexpr float min_length = 1e-3F;
    const Float3 confined = normal - plane_normal * dot(normal, plane_normal);
    const float length = length_of(confined);
    if (length < min_length) return;
    limits.push_back(
        {confined / length, std::max(-dot(normal, surface_velocity), 0.0F) / length, 0});
}

void apply(const Limits& limits, Velocity& velocity) {
    if (limits.empty()) return;
    velocity.own = limited(velocity.own, limits);
    if (velocity.carried != Float3(0.0F)) velocity.carried = limited(velocity.carried, limits);
}

}  // namespace

void Velocity::slide_along(std::span<const Collision> collisions) {
    Limits limits;
    for (const Collision& collision : collisions)
        add_limit(limits, collision.normal, collision.velocity, plane_normal);
    apply(limits, *this);
}

void Velocity::stop_at_walls(std::span<const Collision> collisions) {
    Limits limits;
    for (const Collision& collision : collisions)
        add_limit(limits, horizontal(collision.normal), collision.velocity - ground, plane_normal);
    apply(limits, *this);
}

void Velocity::meet_ceiling(const Collision& ceiling) {
    own.set_y(own.y() + carried.y());
    carried.set_y(0);
    slide_along({&ceiling, 1});
}

void Velocity::end_rise() {
    own.set_y(std::min(own.y() + carried.y(), 0.0F));
    carried.set_y(0);
}

void Velocity::take_off(Inherit inherit) {
    carried = inherit == Inherit::none ? Float3(0.0F) : ground;
    if (inherit == Inherit::horizontal) carried.set_y(0);
    if (inherit == Inherit::no_descent) carried.set_y(std::max(carried.y(), 0.0F));
    ground = Float3(0.0F);
}

void Velocity::land(Float3 ground_velocity) {
    own.set_y(0);
    carried = Float3(0.0F);
    ground = ground_velocity;
}

}  // namespace surefoot::character
