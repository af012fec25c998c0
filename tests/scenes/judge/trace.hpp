// What a run gave, and what can be wrong with it.
#pragma once

#include "scenes/judge/obstacles.hpp"

#include <surefoot/io/scene_player.hpp>

#include <functional>
#include <map>
#include <string>

namespace surefoot::judge {

/// What the character said of a move, and of itself after it.
struct Told {
    MoveReport report{};
    Ground ground{};
    Vector velocity{0.0};

    /// Whether it touched a dynamic body, or was pushed by any.
    bool disturbed = false;

    /// Whether it has a speed along up that neither a jump nor gravity gave it.
    bool launched = false;
};

Told told_by(const Character& hero, const MoveReport& report, const Surroundings& world,
             const std::function<bool(BodyId)>& is_dynamic);

struct CharacterRow {
    Vector feet{0.0};
    double height = 0;
    bool grounded = false;

    /// Whether the move reported a crush.
    bool crushed = false;

    std::optional<Told> told{};
};

struct BodyRow {
    Pose pose{};
    bool asleep = false;
};

/// Each list has a row for tick 0 and one after every tick.
struct Trace {
    std::vector<CharacterRow> character{};

    /// By index into the scene's bodies, until each is removed. Static ones have no rows.
    std::vector<std::vector<BodyRow>> bodies{};

    std::vector<std::vector<io::SceneEvent>> events{};
};

/// The first fault of each kind, by kind.
using Faults = std::map<std::string, std::string>;

/// One to a line. Empty when there is none.
std::string describe(const Faults& faults);

/// "0.25 on tick 7 at (1, 2, 3)".
std::string figure_at(double figure, std::size_t tick, Vector place);

/// The index of the body with this name, or `io::scene_character`. Throws if there is none.
std::size_t find_body(const io::Scene& scene, const std::string& name);

}  // namespace surefoot::judge
