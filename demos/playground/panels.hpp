// All that Dear ImGui draws.
#pragma once

#include "checker.hpp"
#include "game.hpp"

namespace surefoot::playground {

/// Which lines are drawn over the world.
struct Marks {
    bool contacts = true;
    bool capsule = false;
    bool path = true;
    bool edges = false;
    bool signs = true;
};

/// What the panels remember from frame to frame.
struct Panels {
    Marks marks{};
    std::array<char, 1024> tuning_file{"tuning.json"};
    std::array<char, 1024> file_to_open{};
    Checker checker{};

    /// Brings the tab "Check" to the front on the next frame.
    bool shows_check = false;
};

/// A font, and colours, for a display of this many pixels a point.
void set_panel_style(float scale);

/// The side panel: the scene, time, and the tabs "Why", "Online", "Tuning", "Files" and "Check".
void draw_side_panel(Game& game, Panels& panels);
void draw_tuning_tab(Game& game, Panels& panels);
void draw_online_tab(Game& game);

/// The level check: its tab, and its findings over the view.
void draw_check_tab(Game& game, Checker& checker);
void draw_findings(Game& game, const Checker& checker);

/// Over the view: lines and signs in the world, the keys, and notices and a load's progress.
void draw_marks(const Game& game, const Marks& marks);
void draw_keys(const Game& game, bool mouse_captured, bool gamepad);
void draw_notices(Game& game);

/// A grey name, and its value in a column.
void draw_row(const char* name, const std::string& value);

/// Grey text that wraps.
void draw_note(std::string_view text);

}  // namespace surefoot::playground
