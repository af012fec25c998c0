// What a game draws by: the camera boom, the view smoother, the clock and debug lines. Their
// parameters are tried as they are set, so that a bad one is refused there.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

Error set_if_sound(CameraBoom& boom, CameraBoomParams params) {
    const CameraBoomState state = boom.state;
    std::swap(boom.params, params);
    const Error error = boom.follow(Nowhere(), Character(), {.dt = 0, .look = {1, 0, 0}}).error();
    boom.state = state;
    if (error) boom.params = params;
    return error;
}

}  // namespace

SfErrorCode sf_camera_boom_create(const SfCameraBoomParams* params, SfCameraBoom* boom) {
    return SF_CALL(nullable(params), boom)([](const CameraBoomParams& given, auto out) {
        CameraBoom made;
        const Error error = set_if_sound(made, given);
        return error ? error : out.open(std::move(made));
    });
}

SfErrorCode sf_camera_boom_destroy(SfCameraBoom boom) {
    return destroy({__func__, "boom"}, boom);
}

SfErrorCode sf_camera_boom_get_params(SfCameraBoom boom, SfCameraBoomParams* params) {
    return SF_CALL(boom, params)([](const CameraBoom& self, auto out) { out.put(self.params); });
}

SfErrorCode sf_camera_boom_set_params(SfCameraBoom boom, const SfCameraBoomParams* params) {
    return SF_CALL(boom, params)(set_if_sound);
}

SfErrorCode sf_camera_boom_follow(SfCameraBoom boom, SfWorld world, SfCharacter character,
                                  const SfCameraAim* aim, SfCameraPlace* place) {
    return SF_CALL(boom, world, character, aim, place)(
        [](CameraBoom& self, const World& in, Walker& walker, const CameraAim& wanted, auto out) {
            return out.put(self.follow(in, walker.character(), wanted));
        });
}

SfErrorCode sf_camera_boom_reset(SfCameraBoom boom) {
    return SF_CALL(boom)([](CameraBoom& self) { self.state = {}; });
}

SfErrorCode sf_view_smoother_create(const SfViewSmootherParams* params, SfViewSmoother* smoother) {
    return SF_CALL(nullable(params), smoother)([](const ViewSmootherParams& given, auto out) {
        const Error error = ViewSmoother(given).follow({}, 0).error();
        return error ? error : out.open(ViewSmoother(given));
    });
}

SfErrorCode sf_view_smoother_destroy(SfViewSmoother smoother) {
    return destroy({__func__, "smoother"}, smoother);
}

SfErrorCode sf_view_smoother_follow(SfViewSmoother smoother, SfCharacter character, float dt,
                                    SfVec3* offset) {
    return SF_CALL(smoother, character, dt,
                   offset)([](ViewSmoother& self, Walker& walker, float time, auto out) {
        return out.put(self.follow(walker.last_report(), time));
    });
}

SfErrorCode sf_view_smoother_reset(SfViewSmoother smoother) {
    return SF_CALL(smoother)([](ViewSmoother& self) { self.state = {}; });
}

SfErrorCode sf_clock_create(const SfClockParams* params, SfClock* clock) {
    return SF_CALL(nullable(params), clock)([](const ClockParams& given, auto out) {
        const Error error = Clock(given).advance(0).error();
        return error ? error : out.open(Clock(given));
    });
}

SfErrorCode sf_clock_destroy(SfClock clock) {
    return destroy({__func__, "clock"}, clock);
}

SfErrorCode sf_clock_advance(SfClock clock, double frame_time, SfClockReport* report) {
    return SF_CALL(clock, frame_time, report)(
        [](Clock& self, double time, auto out) { return out.put(self.advance(time)); });
}

SfErrorCode sf_character_debug_lines(SfCharacter character, SfDebugLine* lines, uint32_t capacity,
                                     uint32_t* count) {
    return SF_CALL(character, room(lines, capacity, count))([](Walker& self, auto out) {
        self.lines.clear();
        draw_move(self.character(), self.last_report(), self.lines);
        out.fill(self.lines);
    });
}

SfErrorCode sf_world_debug_lines(SfWorld world, const SfAabb* box, const SfLayers* layers,
                                 SfDebugLine* lines, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, box, nullable(layers), room(lines, capacity, count))(
        [](Stage& stage, const Aabb& region, const Layers& on, auto out) {
            std::vector<DebugLine>& drawn = stage.list<DebugLine>();
            drawn.clear();
            const Result<> result = draw_surroundings(stage.world, {region, on}, drawn);
            return result ? out.fill(drawn) : result.error();
        });
}
