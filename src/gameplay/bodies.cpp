#include "gameplay/bodies.hpp"

#include <algorithm>

namespace surefoot::gameplay {

Mobility::Mobility(const BodyInfo& body) {
    if (body.type != BodyType::dynamic) return;
    const auto freedom = [](const Axes& locked) {
        return glm::dvec3(locked.x ? 0 : 1, locked.y ? 0 : 1, locked.z ? 0 : 1);
    };
    inverse_mass = Vec3(freedom(body.dynamics.locks.move)) / body.mass;

    // Only the block of the free axes is inverted. In doubles, as a determinant is inertia cubed.
    const glm::dvec3 free = freedom(body.dynamics.locks.turn);
    const glm::dmat3 axes(glm::mat3_cast(body.pose.rotation));
    glm::dmat3 inertia = axes * glm::dmat3(body.inertia) * glm::transpose(axes);
    const glm::dmat3 kept = glm::outerProduct(free, free);
    inertia = glm::matrixCompMult(inertia, kept);
    for (int axis = 0; axis < 3; ++axis)
        inertia[axis][axis] += 1 - free[axis];
    if (glm::determinant(inertia) > 0)
        inverse_inertia = glm::mat3(glm::matrixCompMult(glm::inverse(inertia), kept));
}

void add_with_parts(const World& world, BodyId body, std::vector<BodyId>& list) {
    if (body == BodyId::none) return;
    list.push_back(body);
    for (std::size_t next = list.size() - 1; next < list.size(); ++next) {
        for (const HingeId id : world.hinges(list[next])) {
            const HingeInfo hinge = *world.hinge(id);
            const BodyId other = hinge.a == list[next] ? hinge.b : hinge.a;
            if (std::find(list.begin(), list.end(), other) != list.end()) continue;
            const std::optional<BodyInfo> part = world.body(other);
            if (part && part->type == BodyType::dynamic) list.push_back(other);
        }
    }
}

}  // namespace surefoot::gameplay
