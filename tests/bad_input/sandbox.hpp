// A small game with one of everything, and every public call that can be made on it.
#pragma once

#include "bad_input/inputs.hpp"

#include <surefoot/surefoot.hpp>

namespace surefoot::test {

/// Whether an id that names nothing is refused, or just means nothing.
enum class Stale : std::uint8_t { refused, ignored };

class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// One tick of the game, in which all the parts meet.
    void tick();

    /// Every number that can be read from it.
    [[nodiscard]] std::vector<float> numbers() const;

    // The usual one, another that there is, `none`, a stale one or a made-up one.
    BodyId body(Inputs& in, std::string_view field, BodyId usual,
                Stale stale = Stale::refused) const;
    ColliderId collider(Inputs& in, Stale stale = Stale::refused) const;
    HingeId hinge(Inputs& in, Stale stale = Stale::refused) const;

    /// Of each type, with `none` last.
    static Shape shape(Inputs& in, std::string_view field = "shape",
                       ShapeType usual = ShapeType::box);

    Filter filter(Inputs& in) const;

    /// Notes what a call gave back, which must be finite.
    void see(float number) { seen.push_back(number); }
    void see(Vec3 vector) { seen.insert(seen.end(), {vector.x, vector.y, vector.z}); }
    void see(const Pose& pose);
    void see(const MoveReport& report);

    World world;
    BodyId lift{};
    BodyId crate{};
    BodyId door{};
    Character hero;
    Locomotion legs;
    ViewSmoother view;
    Clock clock;
    Projectiles bullets;
    Vehicle car;
    Latch latch;
    std::vector<Vec3> panel;
    Dents dents;
    Snapshot snapshot;
    Moment moment;
    std::vector<float> seen;

private:
    BodyId stale_body_{};
    ColliderId stale_collider_{};
    HingeId stale_hinge_{};
};

struct Call {
    std::string_view name;

    /// Gives why it was refused, or an empty error. It changes the sandbox only by the call.
    Error (*make)(Sandbox& box, Inputs& in);

    /// Of a refusal for a bad choice other than an id.
    ErrorCode choice_code = ErrorCode::bad_value;
};

struct Calls {
    void add(std::string_view name, decltype(Call::make) make,
             ErrorCode choice_code = ErrorCode::bad_value) {
        list.push_back({name, make, choice_code});
    }

    std::vector<Call> list;
};

Surface any_surface(Inputs& in);

void add_world_calls(Calls& calls);
void add_query_calls(Calls& calls);
void add_character_calls(Calls& calls);
void add_gameplay_calls(Calls& calls);
void add_network_calls(Calls& calls);

const std::vector<Call>& all_calls();

}  // namespace surefoot::test
