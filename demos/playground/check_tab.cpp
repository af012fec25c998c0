// The level check's tab, and its findings over the view.
#include "glass.hpp"
#include "panels.hpp"
#include "scenes/findings.hpp"

#include <algorithm>

namespace surefoot::playground {
namespace {

// In the character's heights: how far from it what was reached is marked, across up and along it.
constexpr float marked_across = 12;
constexpr float marked_along = 1.5F;

// More would hide the level, and slow the frame.
constexpr std::size_t most_buttons = 30;

ImU32 ink_of(scenes::Colour colour, unsigned opacity = 255) {
    const auto bits = static_cast<unsigned>(colour);
    return IM_COL32(bits >> 16U, bits >> 8U & 0xFFU, bits & 0xFFU, opacity);
}

bool draw_button(const CheckReport& report, std::size_t index) {
    const FindingKind kind = report.findings[index].kind;
    const std::string label = std::to_string(index + 1) + " " + std::string(name_of(kind));
    ImGui::PushStyleColor(ImGuiCol_Button, ink_of(scenes::colour_of(kind)));
    ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32_BLACK);
    const bool clicked = ImGui::Button(label.c_str());
    ImGui::PopStyleColor(2);
    return clicked;
}

void draw_dots(const CheckReport& report, const Character& hero, const Glass& glass) {
    const Vec3 reach = hero.params.height * Vec3(marked_across, marked_along, marked_across);
    const auto is_near = [&](Vec3 at) {
        return glm::all(glm::lessThan(glm::abs(at - hero.state.feet), reach));
    };
    for (const ReachedSpot& spot : report.reached)
        if (is_near(spot.feet))
            glass.dot(spot.feet,
                      ink_of(spot.trapped ? scenes::Colour::violet : scenes::Colour::green, 220),
                      2);
    for (const Finding& finding : report.findings)
        for (const Vec3& place : finding.places)
            if (finding.kind != FindingKind::trap && is_near(place))
                glass.dot(place, ink_of(scenes::colour_of(finding.kind)), 4);
}

}  // namespace

void draw_check_tab(Game& game, Checker& checker) {
    if (const std::optional<double> area = checker.running()) {
        if (ImGui::Button("Cancel")) checker.cancel();
        return draw_note("Checking: " + scenes::fixed(*area, 0) + " square metres so far.");
    }
    if (ImGui::Button(checker.report ? "Check again" : "Check this level")) checker.start(game);
    if (!checker.report)
        return draw_note(
            "Explores it from the start with this tuning, for falls, traps and near misses.");
    const CheckReport& report = *checker.report;
    draw_note(
        scenes::fixed(report.explored.area, 0) + " square metres can be reached. " +
        (report.findings.empty() ? "There are no findings." : "Click a finding to replay it."));
    for (std::size_t i = 0; i < report.findings.size(); ++i) {
        ImGui::Separator();
        if (draw_button(report, i)) checker.replay(i, game);
        ImGui::SameLine();
        ImGui::TextUnformatted(scenes::point_text(report.findings[i].at).c_str());
        draw_note(scenes::describe(report.findings[i]));
    }
}

// Each button has a window of its own, so that a click on it is not taken for one on the view.
void draw_findings(Game& game, const Checker& checker) {
    if (!checker.report) return;
    const CheckReport& report = *checker.report;
    const Character& hero = game.stage().hero;
    const Glass glass(game.camera);
    draw_dots(report, hero, glass);

    std::vector<std::pair<float, std::size_t>> nearest(report.findings.size());
    for (std::size_t i = 0; i < nearest.size(); ++i)
        nearest[i] = {glm::distance(report.findings[i].at, hero.state.feet), i};
    std::sort(nearest.begin(), nearest.end());
    nearest.resize(std::min(nearest.size(), most_buttons));
    for (const auto& [distance, i] : nearest) {
        const Finding& finding = report.findings[i];
        const Vec3 top = finding.at + hero.state.up * (hero.params.height / 2);
        const std::optional<ImVec2> place = glass.in_view(top);
        if (!place) continue;
        glass.line(finding.at, top, ink_of(scenes::colour_of(finding.kind)), 3);
        ImGui::SetNextWindowPos(*place, ImGuiCond_Always, {0.5F, 1});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {0, 0});
        ImGui::Begin(("finding " + std::to_string(i)).c_str(), nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar(2);
        if (draw_button(report, i)) checker.replay(i, game);
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", scenes::describe(finding).c_str());
        ImGui::End();
    }
}

}  // namespace surefoot::playground
