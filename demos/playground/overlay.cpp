// What is drawn over the view. Marks are not hidden by what is in front of them, since a contact is
// most often behind the capsule that made it.
#include "glass.hpp"
#include "panels.hpp"

#include <surefoot/debug_lines.hpp>

#include <imgui.h>

#include <algorithm>

namespace surefoot::playground {
namespace {

constexpr std::size_t path_ticks = 150;

// More would hide the level, and slow the frame.
constexpr std::size_t most_edges = 20000;

constexpr ImGuiWindowFlags floating = ImGuiWindowFlags_NoDecoration |
                                      ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoFocusOnAppearing;

ImU32 ink(Vec3 colour, float opacity = 1) {
    return ImGui::GetColorU32({colour.r, colour.g, colour.b, opacity});
}

bool is_wanted(DebugKind kind, const Marks& marks) {
    if (kind == DebugKind::path) return marks.path;
    const bool of_capsule = kind == DebugKind::capsule_stable || kind == DebugKind::capsule_steep ||
                            kind == DebugKind::capsule_in_air || kind == DebugKind::velocity;
    return of_capsule ? marks.capsule : marks.contacts;
}

void draw_edges(const scenes::Stage& stage, const Glass& glass) {
    const Character& hero = stage.hero;
    const Vec3 centre = hero.state.feet + hero.state.up * (hero.state.height / 2);
    std::vector<DebugLine> lines;
    const Aabb box{centre - hero.params.height, centre + hero.params.height};
    if (!draw_surroundings(stage.world, {box, hero.params.layers}, lines)) return;
    lines.resize(std::min(lines.size(), most_edges));
    for (const DebugLine& line : lines)
        glass.line(line.from, line.to, ink(debug_colour(line.kind), 0.7F), 1);
}

void draw_path(const std::vector<scenes::Sample>& samples, const Glass& glass) {
    for (std::size_t age = 1; age < path_ticks && age + 1 < samples.size(); ++age) {
        const Vec3 to = samples[samples.size() - 1 - age].feet;
        const Vec3 from = samples[samples.size() - 2 - age].feet;
        const float fresh = 1 - static_cast<float>(age) / path_ticks;
        if (from != to && !samples[samples.size() - 1 - age].teleported)
            glass.line(from, to, ink(debug_colour(DebugKind::path), fresh), 2.5F);
    }
}

void draw_signs(const scenes::Stage& stage, const Camera& camera, const Glass& glass) {
    for (const auto* signs : {&stage.signs, &stage.show.signs})
        for (const scenes::Sign& sign : *signs)
            if (!stage.world.cast_any(Line{camera.position(), sign.at},
                                      {.ignore = stage.hero.body}))
                glass.label(sign.at, sign.text);
}

void draw_key(const char* key, const char* what) {
    ImGui::TableNextColumn();
    ImGui::TextColored({1, 0.75F, 0.4F, 1}, "%s", key);
    ImGui::SameLine();
    ImGui::TextUnformatted(what);
}

}  // namespace

void draw_marks(const Game& game, const Marks& marks) {
    const scenes::Stage& stage = game.stage();
    const Glass glass(game.camera);
    if (marks.edges) draw_edges(stage, glass);
    if (marks.path && game.online() == nullptr) draw_path(game.session->samples(), glass);

    // The capsule is drawn between two ticks, and its marks go with it.
    std::vector<DebugLine> lines;
    if (stage.framing.vehicle == BodyId::none) draw_move(stage.hero, stage.report, lines);
    const Vec3 lag = stage.feet_at(game.blend()) - stage.hero.state.feet;
    for (const DebugLine& line : lines)
        if (is_wanted(line.kind, marks))
            glass.line(line.from + lag, line.to + lag, ink(debug_colour(line.kind)), 2);

    if (marks.signs) draw_signs(stage, game.camera, glass);
    if (game.camera.first_person) glass.crosshair();
}

void draw_keys(const Game& game, bool mouse_captured, bool gamepad) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float margin = ImGui::GetFontSize() / 2;
    const scenes::BuiltIn* scene = scenes::find_built_in(game.session->venue().scene);
    const char* const use = scene != nullptr ? scene->use : nullptr;
    ImGui::SetNextWindowPos({size.x - margin, size.y - margin}, ImGuiCond_Always, {1, 1});
    ImGui::Begin("keys", nullptr, floating | ImGuiWindowFlags_NoInputs);
    const int columns = size.x > 60 * ImGui::GetFontSize() && !gamepad ? 5 : 3;
    if (ImGui::BeginTable("keys", columns, ImGuiTableFlags_SizingFixedFit)) {
        const auto key = [&](const char* keyboard, const char* pad, const char* what) {
            draw_key(gamepad ? (std::string(keyboard) + ", " + pad).c_str() : keyboard, what);
        };
        key("WASD", "left stick", "move");
        key("Space", "A", "jump");
        key("Shift", "RB", "sprint");
        key("C", "B", "crouch");
        if (game.session->stage().legs.params.dash) key("Q", "RS", "dash");
        if (game.session->stage().legs.params.fly) key("F", "LT", "fly");
        key("Backspace", "Back", "restart");
        draw_key(mouse_captured ? "Esc" : "Click", mouse_captured ? "free the mouse" : "to look");
        key("Arrows", "right stick", "look");
        key("V", "Y", "view");
        key("1-9", "up, down", "scene");
        draw_key("H", "hide panels");
        key("P", "Start", "pause");
        key(", .", "left, right", "step");
        key("R", "LB", "rewind");
        draw_key("F5", "save replay");
        if (use != nullptr) key("E, click", "X", use);
        ImGui::EndTable();
    }
    ImGui::End();
}

void draw_notices(Game& game) {
    const std::optional<float> share = game.loading();
    if (!share && game.notice.seconds_left <= 0) return;
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em / 2, em / 2}, ImGuiCond_Always,
                            {1, 0});
    ImGui::Begin("notices", nullptr, floating);
    if (share) {
        ImGui::TextUnformatted("Loading");
        ImGui::ProgressBar(*share, {20 * em, 0});
        if (game.session && ImGui::Button("Cancel")) game.cancel_loading();
    } else {
        ImGui::PushTextWrapPos(34 * em);
        ImGui::TextColored(game.notice.bad ? ImVec4(1, 0.55F, 0.5F, 1) : ImVec4(1, 1, 1, 1), "%s",
                           game.notice.text.c_str());
        ImGui::PopTextWrapPos();
    }
    ImGui::End();
}

}  // namespace surefoot::playground
