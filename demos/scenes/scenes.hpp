// The built-in scenes. Each builds its world on an empty stage, and gives the script that plays it.
#pragma once

#include "stage.hpp"

namespace surefoot::scenes {

Script stairs(Stage& stage);
Script platforms(Stage& stage);
Script crates(Stage& stage);
Script triggers(Stage& stage);
Script planet(Stage& stage);
Script side_on(Stage& stage);
Script range(Stage& stage);
Script moves(Stage& stage);
Script car(Stage& stage);
Script crowd(Stage& stage);
Script clutter(Stage& stage);
Script road(Stage& stage);
Script door(Stage& stage);

struct BuiltIn {
    /// For command lines and recordings.
    const char* name;

    const char* title;
    const char* about;

    /// What the "use" button does there, if anything.
    const char* use;

    Script (*build)(Stage& stage);
};

inline constexpr auto built_in = std::to_array<BuiltIn>({
    {"stairs", "Stairs and slopes",
     "Ledges up to step_height are walked onto, and slopes up to max_slope are walked up. Crouch "
     "for the tunnel.",
     nullptr, stairs},
    {"platforms", "Platforms and a crusher",
     "Ride the lift, the ferry, the turntable and the belt. The crusher never pushes you through "
     "the floor: it is reported.",
     nullptr, platforms},
    {"crates", "Crates and a seesaw",
     "You push with push_force and weigh what mass says. Light crates slide, and heavy ones stop "
     "you.",
     nullptr, crates},
    {"triggers", "Triggers and layers",
     "Triggers open the door and throw you into the air. Layers decide who passes each screen.",
     nullptr, triggers},
    {"planet", "A planet", "Up is only data. Walk all the way round, and over the stairs.", nullptr,
     planet},
    {"side-on", "A 2.5D course",
     "The feet keep to one plane. Jump up through the yellow decks, and crouch to drop through.",
     nullptr, side_on},
    {"range", "A shooting range",
     "Three kinds of bullet meet a 2 cm plate at 150 m/s. Your own are cast.", "fire", range},
    {"car", "A car to crash",
     "Walls dent it, and its doors fly open and come off. Jump is the handbrake.", "repair", car},
    {"crowd", "A crowd", "Two hundred characters that jostle each other, and you.", nullptr, crowd},
    {"clutter", "A cluttered room",
     "Run through it. Cans and bottles are kicked, and chairs are pushed aside.", nullptr, clutter},
    {"road", "A road", "Step into a lane. You stop a trolley, and a lorry does not notice you.",
     nullptr, road},
    {"door", "A crowded door",
     "Eighty characters head for one door, and all get through. Raise your mass and push_force to "
     "barge in.",
     nullptr, door},
    {"moves", "Every move",
     "Hold jump at a fence or a ledge, push into a ladder or a wall, and sprint and crouch to "
     "slide. Q dashes, and F is a jet pack.",
     nullptr, moves},
});

}  // namespace surefoot::scenes
