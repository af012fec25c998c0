// The phases of a move, in their order. Each is in the file of its name.
#pragma once

#include "character/phases/mover.hpp"

namespace surefoot::character {

/// In the air, a body that came fewer radii than this is met by depenetration, even if one-way.
inline constexpr float fast_radii = 0.25F;

/// Takes the state into the move's frame, and turns it to a new up. After a teleport, it first
/// makes the state forget its ground.
Mover begin(CharacterState& state, const Move& request, Nearby& nearby, Report& report);

/// Moves with the body that it rides, or coasts on the velocity that one gave it.
void ride(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Adds what bodies and characters dealt it to the carried velocity, which friction wears away.
void take_knock(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Is swept along by bodies that came at it.
void meet_bodies(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Goes back to the plane of a 2.5D game, and confines the rest of the move to it.
void keep_to_plane(Mover& mover, const std::optional<Plane>& plane, Nearby& nearby, Report& report);

/// Steps away from the characters that overlap it.
void separate(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Leaves the overlaps that a substep would miss. A substep that finds another calls
/// `depenetrate_now`, which says whether the capsule moved.
void depenetrate(Mover& mover, const Move& request, Nearby& nearby, Report& report);
bool depenetrate_now(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Crouches, or grows if there is room.
void resize(Mover& mover, std::optional<float> height, Anchor anchor, Nearby& nearby,
            Report& report);

/// Takes the velocity that the game asks for.
void steer(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Makes its own motion, under gravity, in substeps.
void travel(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// One substep of `travel` each: on the ground, in the air, and with `MoveMode::fly`.
void walk(Mover& mover, Float3 motion, const Move& request, Nearby& nearby, Report& report);
void fall(Mover& mover, Float3 motion, float time, const Move& request, Nearby& nearby,
          Report& report);
void fly(Mover& mover, Float3 motion, const Move& request, Nearby& nearby, Report& report);

/// Changes the velocity of a character in the air for what it touched. It is in fall.cpp.
void deflect(Mover& mover, std::span<const Collision> collisions, const Move& request,
             const CharacterParams& params);

/// Takes in that a moving body pushed the capsule this far. It is in meet_bodies.cpp.
void be_pushed(Mover& mover, const Collision& pusher, Float3 push, const Move& request,
               Nearby& nearby, Report& report);

/// The collision, with the velocity that its surface has once the two have shared their momentum.
Collision giving_way(const Mover& mover, const Collision& collision, const Nearby& nearby);

/// The same, and it reports the collision and pushes what gives way. Both are in push_bodies.cpp.
Collision run_into(Mover& mover, const Collision& collision, const Move& request,
                   const Nearby& nearby, Report& report);

/// Keeps pushing what keeps pace with it, and kicks what is small.
void push_bodies(Mover& mover, const Move& request, Nearby& nearby, Report& report);

/// Writes the state, and ends the report.
void finish(const Mover& mover, const Move& request, const Nearby& nearby, Report& report,
            CharacterState& state);

/// Writes what a capsule with this centre rests on into the state, and the body that it rides.
void store_ground(const Support& support, Footing footing, Float3 centre, const Nearby& nearby,
                  CharacterState& state);
void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory);

}  // namespace surefoot::character
