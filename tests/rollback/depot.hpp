// A small game with each kind of shape, body and gameplay piece, which is saved as one list of
// encodings.
#pragma once

#include "same_bits/fairground.hpp"
#include "same_bits/journal.hpp"
#include "support/forgery.hpp"

namespace surefoot::test {

class Depot {
public:
    Depot();
    Depot(const Depot&) = delete;
    Depot& operator=(const Depot&) = delete;

    /// It depends on the number of the tick, and on nothing that `save` leaves out. Gives a hash of
    /// all that happened.
    std::uint64_t tick(int number);

    /// The world, then the six pieces, and then each character.
    [[nodiscard]] std::vector<Encoded> save() const;
    void load(const std::vector<Encoded>& parts);

    World world;
    BodyId terrain{};
    BodyId sleeper{};
    BodyId door{};
    BodyId lift{};
    std::array<Character, 2> people;
    ColliderId shield{};
    Projectiles bullets;
    Vehicle car;
    Latch latch;
    std::vector<Vec3> panel;
    Dents dents;
    ViewSmoother view;
    CameraBoom boom;

private:
    void add_level();
    void add_car();

    Shape shield_shape_;
};

}  // namespace surefoot::test
