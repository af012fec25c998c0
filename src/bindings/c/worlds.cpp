// A world: its making, its step, its hinges and its events.
#include "bindings/c/call.hpp"

#include "world/lists.hpp"

using namespace surefoot;
using namespace surefoot::c;

ParallelFor Stage::job_system() const {
    if (parallel_for == nullptr) return {};
    return [this](std::size_t count, const Task& task) {
        const Task* job = &task;
        const SfTask run_one = [](void* of, std::uint32_t index) {
            (**static_cast<const Task**>(of))(index);
        };
        parallel_for(context, static_cast<std::uint32_t>(count), run_one, &job);
    };
}

namespace {

template <class Event>
constexpr auto read_events = [](Stage& stage, const EventFilter& filter, const auto& out) {
    world::list_events(stage.world, filter, stage.list<Event>());
    out.fill(stage.list<Event>());
};

}  // namespace

SfErrorCode sf_world_create(const SfWorldParams* params, SfWorld* world) {
    return SF_CALL(nullable(params), world)([](const WorldParams& given, auto out) {
        Stage stage;
        const Result<> set = stage.world.set_params(given);
        return set ? out.open(std::move(stage)) : set.error();
    });
}

SfErrorCode sf_world_destroy(SfWorld world) {
    return destroy({__func__, "world"}, world);
}

SfErrorCode sf_world_get_params(SfWorld world, SfWorldParams* params) {
    return SF_CALL(world, params)([](const World& self, auto out) { out.put(self.params()); });
}

SfErrorCode sf_world_set_params(SfWorld world, const SfWorldParams* params) {
    return SF_CALL(world, params)(
        [](World& self, const WorldParams& given) { return self.set_params(given); });
}

SfErrorCode sf_world_step(SfWorld world, float dt, SfStepReport* report) {
    return SF_CALL(world, dt, nullable(report))([](Stage& stage, float time, auto out) {
        const StepReport step = stage.world.step(time, stage.job_system());
        return step.refused() ? step.error : out.put(step);
    });
}

SfErrorCode sf_world_get_origin(SfWorld world, SfDoubleVec3* origin) {
    return SF_CALL(world, origin)([](const World& self, auto out) { out.put(self.origin()); });
}

SfErrorCode sf_world_add_hinge(SfWorld world, const SfHinge* hinge, SfHingeId* id) {
    return SF_CALL(world, hinge, nullable(id))(
        [](World& self, const Hinge& given, auto out) { return out.put(self.add_hinge(given)); });
}

SfErrorCode sf_world_remove_hinge(SfWorld world, SfHingeId hinge) {
    return SF_CALL(world, hinge)([](World& self, HingeId id) { return self.remove(id); });
}

SfErrorCode sf_world_get_hinge(SfWorld world, SfHingeId hinge, SfHingeInfo* info) {
    return SF_CALL(world, hinge, info)([](const World& self, HingeId id, auto out) {
        return out.put(self.hinge(id), "hinge", id);
    });
}

SfErrorCode sf_world_set_hinge(SfWorld world, SfHingeId hinge, const SfHingeParams* params) {
    return SF_CALL(world, hinge, params)([](World& self, HingeId id, const HingeParams& given) {
        return self.set_hinge(id, given);
    });
}

SfErrorCode sf_world_trigger_events(SfWorld world, const SfEventFilter* filter,
                                    SfTriggerEvent* events, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, nullable(filter),
                   room(events, capacity, count))(read_events<TriggerEvent>);
}

SfErrorCode sf_world_collision_events(SfWorld world, const SfEventFilter* filter,
                                      SfCollisionEvent* events, uint32_t capacity,
                                      uint32_t* count) {
    return SF_CALL(world, nullable(filter),
                   room(events, capacity, count))(read_events<CollisionEvent>);
}

SfErrorCode sf_world_hinge_breaks(SfWorld world, const SfEventFilter* filter, SfHingeBreak* events,
                                  uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, nullable(filter), room(events, capacity, count))(read_events<HingeBreak>);
}
