// The client moves its player at once. When the server's word on an old tick differs from what it
// predicted, it takes that word and replays its input from there.
#pragma once

#include "game.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace demo {

class Client {
public:
    Game game{lobby()};

    /// The server's id for each body, as it would send them when a player joins.
    std::map<BodyId, BodyId> own_ids;

    int confirmed = 0;
    int corrected = 0;

    Input predict(int tick, const Controls& controls) {
        now_ = tick;
        game.step(tick);
        game.world.save(past(tick).moment);
        past(tick).controls = controls;
        game.world.move(game.hero, game.legs.steer(game.hero, controls));
        past(tick).hash = hash(game.hero.state, game.legs.state);

        Input input{std::max(tick - 3, 0), {}};
        for (int sent = input.first_tick; sent <= tick; ++sent)
            input.controls.push_back(past(sent).controls);
        return input;
    }

    /// Gives how far the player was moved, if the prediction was wrong.
    std::optional<float> reconcile(const Update& update) {
        if (update.tick <= heard_ || update.tick > now_ || update.tick <= now_ - remembered)
            return std::nullopt;
        CharacterState hero;
        LocomotionState legs;
        const Result<std::size_t> taken = decode(update.bytes, hero);
        if (!taken || !decode(std::span(update.bytes).subspan(taken.value()), legs))
            return std::nullopt;

        heard_ = update.tick;
        if (hash(hero, legs) == past(update.tick).hash) {
            ++confirmed;
            return std::nullopt;
        }
        ++corrected;
        const Vec3 predicted = game.hero.state.feet;
        replay(update.tick, hero, legs);
        return glm::distance(predicted, game.hero.state.feet);
    }

private:
    static constexpr int remembered = 32;

    struct Past {
        Moment moment;
        Controls controls;
        std::uint64_t hash = 0;
    };

    // A world whose ids and count of steps are not the server's.
    static World lobby() {
        World world;
        for (int i = 0; i < 10; ++i) {
            world.add({.shape = Shape::sphere(1).value()}).value();
            world.step(dt);
        }
        for (const BodyId body : world.bodies())
            world.remove(body).value();
        return world;
    }

    static std::uint64_t hash(const CharacterState& hero, const LocomotionState& legs) {
        return hash_of(hero) ^ hash_of(legs);
    }

    Past& past(int tick) { return history_.at(static_cast<std::size_t>(tick % remembered)); }

    void replay(int from, CharacterState hero, const LocomotionState& legs) {
        World& world = game.world;
        world.rewind(past(from).moment).value();
        adopt(hero, world, {.body = [this](BodyId id) { return own_ids[id]; }}).value();
        game.hero.state = hero;
        game.legs.state = legs;
        for (int tick = from + 1; tick <= now_; ++tick) {
            world.rewind(past(tick).moment).value();
            game.hero.move(world, game.legs.steer(game.hero, past(tick).controls));
            past(tick).hash = hash(game.hero.state, game.legs.state);
        }
        world.resume();
        world.sync(game.hero).value();
    }

    std::array<Past, remembered> history_;
    int now_ = -1;
    int heard_ = -1;
};

}  // namespace demo
