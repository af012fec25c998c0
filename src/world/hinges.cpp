// The world's calls on hinges.
#include <surefoot/world.hpp>

#include "dynamics/bodies/edits.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

namespace surefoot {

Result<HingeId> World::add_hinge(const Hinge& hinge) {
    Result<> checked = world::check_editable(*state_, hinge.a, "Hinge::a");
    if (checked && hinge.b != BodyId::none)
        checked = world::check_editable(*state_, hinge.b, "Hinge::b");
    if (checked) checked = world::check(hinge.params);
    if (!checked) return checked.error();
    const std::size_t count = state_->joints.size();
    base::Checks checks;
    checks.that(hinge.a != hinge.b, "Hinge::b", static_cast<double>(hinge.b), "must differ from a")
        .vector("Hinge::pivot", hinge.pivot)
        .direction("Hinge::axis", hinge.axis)
        .that(count < collision::Pool<dynamics::Joint>::max_count, "World",
              static_cast<double>(count), "holds at most 16,777,216 hinges", ErrorCode::past_limit);
    if (checks.failed()) return checks.error();
    return dynamics::add_joint(*state_, hinge);
}

Result<> World::remove(HingeId hinge) {
    if (state_->rewound) return world::rewound();
    if (state_->joints.find(hinge) == nullptr) return world::stale(hinge);
    dynamics::remove_joint(*state_, hinge);
    return {};
}

Result<> World::set_hinge(HingeId hinge, const HingeParams& params) {
    if (state_->rewound) return world::rewound();
    dynamics::Joint* const joint = state_->joints.find(hinge);
    if (joint == nullptr) return world::stale(hinge);
    const Result<> checked = world::check(params);
    if (checked) dynamics::set_joint(*state_, *joint, params);
    return checked;
}

std::optional<HingeInfo> World::hinge(HingeId hinge) const {
    const dynamics::Joint* const joint = state_->joints.find(hinge);
    if (joint == nullptr) return std::nullopt;
    const dynamics::Body& a = state_->bodies[joint->a.body];
    const dynamics::Body* const b = state_->bodies.find(joint->b.body);
    const Vec3 axis = a.pose.rotation * joint->a.axis;
    return HingeInfo{.a = joint->a.body,
                     .b = joint->b.body,
                     .pivot = a.pose.position + a.pose.rotation * joint->a.pivot,
                     .axis = axis,
                     .params = joint->params,
                     .angle = dynamics::angle_of(*state_, *joint),
                     .speed = glm::dot(b == nullptr ? a.spin : a.spin - b->spin, axis),
                     .force = joint->force};
}

std::vector<HingeId> World::hinges(BodyId body) const {
    const dynamics::Body* const found = state_->bodies.find(body);
    if (found == nullptr) return {};
    return {found->joints.begin(), found->joints.end()};
}

}  // namespace surefoot
