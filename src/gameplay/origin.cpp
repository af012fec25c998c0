// What each piece keeps in the world's coordinates, and so must shift with the world's origin.
#include <surefoot/dents.hpp>
#include <surefoot/latch.hpp>
#include <surefoot/locomotion.hpp>
#include <surefoot/projectiles.hpp>
#include <surefoot/vehicle.hpp>

#include "base/checks.hpp"
#include "gameplay/damage/panel.hpp"

namespace surefoot {
namespace {

// `each_point(visit)` calls `visit(name, point)`. Either all are shifted, or none.
template <class EachPoint>
Result<> shift(Vec3 origin, const EachPoint& each_point) {
    base::Checks checks;
    checks.vector("origin", origin);
    each_point([&](std::string_view name, Vec3 point) { checks.vector(name, point - origin); });
    if (checks.failed()) return checks.error();
    each_point([&](std::string_view, Vec3& point) { point -= origin; });
    return {};
}

}  // namespace

Result<> LocomotionState::shift_origin(Vec3 origin) {
    return shift(origin, [this](const auto& visit) {
        ModeAction& action = modes.action;
        if (action.hold.body != BodyId::none || action.hold.normal == Vec3(0.0F)) return;
        visit("BodyHold::point, once shifted", action.hold.point);
        for (Vec3& place : action.path)
            visit("ModeAction::path, once shifted", place);
    });
}

Result<> Projectiles::shift_origin(Vec3 origin) {
    return shift(origin, [this](const auto& visit) {
        for (Projectile& projectile : state.in_flight) {
            visit("Shot::origin, once shifted", projectile.shot.origin);
            visit("Projectile::position, once shifted", projectile.position);
        }
    });
}

Result<> Vehicle::shift_origin(Vec3 origin) {
    return shift(origin, [this](const auto& visit) {
        for (WheelState& wheel : state.wheels)
            if (wheel.contact) visit("WheelContact::point, once shifted", wheel.contact->point);
    });
}

Result<> Latch::shift_origin(Vec3 origin) {
    return shift(origin, [this](const auto& visit) {
        if (hinge_.a == BodyId::none || hinge_.b != BodyId::none) return;
        visit("Hinge::pivot, once shifted", hinge_.pivot);
        visit("the shut door's position, once shifted", shut_.position);
    });
}

Result<> Dents::shift_origin(Vec3 origin) {
    return shift(origin, [this](const auto& visit) {
        for (Part& part : parts_)
            if (part.panel->body == BodyId::none)
                visit("DentPart::pose.position, once shifted", part.pose.position);
    });
}

}  // namespace surefoot
