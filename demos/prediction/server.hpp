// The server has the last word. It never rewinds.
#pragma once

#include "game.hpp"

#include <map>

namespace demo {

class Server {
public:
    Game game;

    void receive(const Input& input) {
        int tick = input.first_tick;
        for (const Controls& controls : input.controls)
            inputs_[tick++] = controls;
    }

    /// The client cannot foresee the `shove`.
    Update run(int tick, Vec3 shove) {
        // With no word of this tick, the player is taken to hold the same keys.
        if (const auto found = inputs_.find(tick); found != inputs_.end()) held_ = found->second;
        inputs_.erase(inputs_.begin(), inputs_.upper_bound(tick));
        Controls controls = held_;
        controls.knock_back = shove;

        game.step(tick);
        game.world.move(game.hero, game.legs.steer(game.hero, controls));

        Update update{tick, {}};
        encode(game.hero.state, update.bytes).value();
        encode(game.legs.state, update.bytes).value();
        return update;
    }

private:
    std::map<int, Controls> inputs_;
    Controls held_{.dt = dt};
};

}  // namespace demo
