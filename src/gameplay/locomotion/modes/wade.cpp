// Wading is walking that the water slows and the current carries, each by how deep it is.
#include "gameplay/locomotion/modes/modes.hpp"

namespace surefoot::locomotion {
namespace {

class Wade final : public MovementMode {
public:
    constexpr Wade() : MovementMode(ModeId::wade, true) {}

    bool begin(SteeringTick& tick) const override { return tick.water.depth > 0; }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const float depth = tick.water.depth;
        if (depth <= 0) return std::nullopt;
        const WaterParams& params = *tick.params.water;
        const float share = depth / std::max(params.swim_depth * tick.who.params.height, depth);
        tick.speed_share *= glm::mix(1.0F, params.wade_share, share);
        Move move = tick.walk();
        move.displacement += across(tick.water.current, tick.up) * (share * tick.dt);
        return move;
    }
};

}  // namespace

const MovementMode& wade_mode() {
    static const Wade mode;
    return mode;
}

}  // namespace surefoot::locomotion
