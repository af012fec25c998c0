// Bodies and their colliders.
#include "bindings/c/call.hpp"

#include "world/lists.hpp"

using namespace surefoot;
using namespace surefoot::c;

SfErrorCode sf_world_add_body(SfWorld world, const SfBodyParams* params, SfBodyId* body) {
    return SF_CALL(world, params, nullable(body))(
        [](World& self, const BodyParams& given, auto out) { return out.put(self.add(given)); });
}

SfErrorCode sf_world_remove_body(SfWorld world, SfBodyId body) {
    return SF_CALL(world, body)([](World& self, BodyId id) { return self.remove(id); });
}

SfErrorCode sf_world_has_body(SfWorld world, SfBodyId body, bool* exists) {
    return SF_CALL(world, body, exists)(
        [](const World& self, BodyId id, auto out) { out.put(self.motion(id).has_value()); });
}

SfErrorCode sf_world_get_body(SfWorld world, SfBodyId body, SfBodyInfo* info) {
    return SF_CALL(world, body, info)(
        [](const World& self, BodyId id, auto out) { return out.put(self.body(id), "body", id); });
}

SfErrorCode sf_world_get_pose(SfWorld world, SfBodyId body, float blend, SfPose* pose) {
    return SF_CALL(world, body, blend,
                   pose)([](const World& self, BodyId id, float share, auto out) {
        return out.put(self.interpolated_pose(id, share), "body", id);
    });
}

SfErrorCode sf_world_teleport(SfWorld world, SfBodyId body, const SfPose* pose) {
    return SF_CALL(world, body, pose)(
        [](World& self, BodyId id, const Pose& to) { return self.teleport(id, to); });
}

SfErrorCode sf_world_move_to(SfWorld world, SfBodyId body, const SfPose* pose) {
    return SF_CALL(world, body, pose)(
        [](World& self, BodyId id, const Pose& to) { return self.move_to(id, to); });
}

SfErrorCode sf_world_set_velocity(SfWorld world, SfBodyId body, SfVec3 velocity) {
    return SF_CALL(world, body, velocity)(
        [](World& self, BodyId id, Vec3 given) { return self.set_velocity(id, given); });
}

SfErrorCode sf_world_set_spin(SfWorld world, SfBodyId body, SfVec3 spin) {
    return SF_CALL(world, body, spin)(
        [](World& self, BodyId id, Vec3 given) { return self.set_spin(id, given); });
}

SfErrorCode sf_world_set_type(SfWorld world, SfBodyId body, SfBodyType type) {
    return SF_CALL(world, body, type)([](World& self, BodyId id, std::int32_t number) {
        Reader reader;
        BodyType chosen{};
        reader.choice(number, chosen, "type");
        return reader.failed() ? reader.result() : self.set_type(id, chosen);
    });
}

SfErrorCode sf_world_set_dynamics(SfWorld world, SfBodyId body, const SfDynamicParams* params) {
    return SF_CALL(world, body, params)([](World& self, BodyId id, const DynamicParams& given) {
        return self.set_dynamics(id, given);
    });
}

SfErrorCode sf_world_set_layers(SfWorld world, SfBodyId body, const SfLayers* layers) {
    return SF_CALL(world, body, layers)(
        [](World& self, BodyId id, const Layers& given) { return self.set_layers(id, given); });
}

SfErrorCode sf_world_set_shape(SfWorld world, SfBodyId body, SfShape shape) {
    return SF_CALL(world, body, shape)(
        [](World& self, BodyId id, const Shape& given) { return self.set_shape(id, given); });
}

SfErrorCode sf_world_apply_force(SfWorld world, SfBodyId body, const SfForce* force) {
    return SF_CALL(world, body, force)(
        [](World& self, BodyId id, const Force& given) { return self.apply_force(id, given); });
}

SfErrorCode sf_world_apply_impulse(SfWorld world, SfBodyId body, const SfImpulse* impulse) {
    return SF_CALL(world, body, impulse)(
        [](World& self, BodyId id, const Impulse& given) { return self.apply_impulse(id, given); });
}

SfErrorCode sf_world_wake(SfWorld world, SfBodyId body) {
    return SF_CALL(world, body)([](World& self, BodyId id) { return self.wake(id); });
}

SfErrorCode sf_world_bodies(SfWorld world, SfBodyId* bodies, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, room(bodies, capacity, count))(
        [](const World& self, auto out) { out.fill(self.bodies()); });
}

SfErrorCode sf_world_moved_bodies(SfWorld world, SfBodyId* bodies, uint32_t capacity,
                                  uint32_t* count) {
    return SF_CALL(world, room(bodies, capacity, count))([](Stage& stage, auto out) {
        world::list_moved_bodies(stage.world, stage.list<BodyId>());
        out.fill(stage.list<BodyId>());
    });
}

SfErrorCode sf_world_add_collider(SfWorld world, SfBodyId body, const SfColliderParams* params,
                                  SfColliderId* collider) {
    return SF_CALL(world, body, params,
                   nullable(collider))([](World& self, BodyId id, const ColliderParams& given,
                                          auto out) { return out.put(self.add(id, given)); });
}

SfErrorCode sf_world_remove_collider(SfWorld world, SfColliderId collider) {
    return SF_CALL(world, collider)([](World& self, ColliderId id) { return self.remove(id); });
}

SfErrorCode sf_world_get_collider(SfWorld world, SfColliderId collider, SfColliderInfo* info) {
    return SF_CALL(world, collider, info)([](const World& self, ColliderId id, auto out) {
        return out.put(self.collider(id), "collider", id);
    });
}

SfErrorCode sf_world_set_collider(SfWorld world, SfColliderId collider,
                                  const SfColliderParams* params) {
    return SF_CALL(world, collider, params)([](World& self, ColliderId id, ColliderParams& given) {
        if (const auto now = self.collider(id); now && given.shape == Shape())
            given.shape = now->params.shape;
        return self.set_collider(id, given);
    });
}

SfErrorCode sf_world_colliders(SfWorld world, SfBodyId body, SfColliderId* colliders,
                               uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, body,
                   room(colliders, capacity, count))([](const World& self, BodyId id, auto out) {
        return self.motion(id) ? out.fill(self.colliders(id)) : stale_id_error("body", id);
    });
}
