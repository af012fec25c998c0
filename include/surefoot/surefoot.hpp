// The core library, but for online.hpp, simulated_link.hpp and level_check.hpp, which a game
// includes if it wants them. What is in `surefoot::detail` is no part of the API.
//
// Structs grow at the end, and enums gain values. Name the fields that you set, as in
// `{.radius = 0.4F}`, and rely on neither layout nor structured bindings. A default changes only
// with an upgrade step in the changelog. Variants gain alternatives, so give a `switch` or a
// visitor a case for the rest. Functions gain overloads, so call them rather than take their
// address. An `Error`'s wording may change.
#pragma once

#include <surefoot/body.hpp>
#include <surefoot/camera_boom.hpp>
#include <surefoot/character.hpp>
#include <surefoot/clock.hpp>
#include <surefoot/crowd.hpp>
#include <surefoot/debug_lines.hpp>
#include <surefoot/dents.hpp>
#include <surefoot/events.hpp>
#include <surefoot/hinge.hpp>
#include <surefoot/latch.hpp>
#include <surefoot/layers.hpp>
#include <surefoot/locomotion.hpp>
#include <surefoot/mode.hpp>
#include <surefoot/network.hpp>
#include <surefoot/projectiles.hpp>
#include <surefoot/query.hpp>
#include <surefoot/shape.hpp>
#include <surefoot/snapshot.hpp>
#include <surefoot/vehicle.hpp>
#include <surefoot/version.hpp>
#include <surefoot/view_smoother.hpp>
#include <surefoot/world.hpp>
#include <surefoot/world_bytes.hpp>
#include <surefoot/world_params.hpp>
