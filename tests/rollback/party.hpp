// The fairground with some visitors in it.
#pragma once

#include "same_bits/fairground.hpp"
#include "same_bits/journal.hpp"

namespace surefoot::test {

/// A world whose next ids and count of steps are not a new one's. Its ids still rise.
inline World used_world() {
    World world;
    std::vector<BodyId> ids(200);
    for (BodyId& id : ids)
        id = world.add({.shape = Shape::sphere(1).value()}).value();
    for (; !ids.empty(); ids.pop_back()) {
        world.remove(ids.back()).value();
        world.step(fair_dt);
    }
    return world;
}

struct Party : Fairground {
    explicit Party(std::size_t size, World used = {}, Vec3 middle = Vec3(0.0F))
        : Fairground(std::move(used), middle), legs(size), moves(size), reports(size) {
        for (std::size_t i = 0; i < size; ++i)
            world.add(people.emplace_back(CharacterParams{}, entrance(i)), 100 + i).value();
    }

    Crowd crowd() { return {people, moves, reports}; }

    /// Steps the world, and fills in the moves.
    void prepare(int tick, std::uint64_t seed = 0) {
        step(tick);
        for (std::size_t i = 0; i < people.size(); ++i)
            moves[i] = legs[i].steer(people[i], whim(1000 * seed + i, tick));
    }

    /// Of the world, its events, the characters and their reports.
    [[nodiscard]] std::uint64_t digest() const {
        Journal journal;
        journal.note(world);
        for (std::size_t i = 0; i < people.size(); ++i)
            journal.note(people[i], reports[i]);
        return journal.hash.value();
    }

    std::uint64_t tick(int number, std::uint64_t seed = 0, const ParallelFor& parallel_for = {}) {
        prepare(number, seed);
        world.move(crowd(), parallel_for).value();
        return digest();
    }

    std::vector<Character> people;
    std::vector<Locomotion> legs;
    std::vector<Move> moves;
    std::vector<MoveReport> reports;
};

}  // namespace surefoot::test
