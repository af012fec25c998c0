#include "panels.hpp"

#include <imgui.h>

namespace surefoot::playground {
namespace {

void draw_slider(const char* name, float& value, float scale, float most, const char* format) {
    float shown = value * scale;
    if (ImGui::SliderFloat(name, &shown, 0, most, format, ImGuiSliderFlags_AlwaysClamp))
        value = shown / scale;
}

void draw_figures(const Online& online) {
    using scenes::fixed;
    const ClientStats client = online.client().stats();
    const PlayerStats server = online.stats();
    if (!online.client().joined()) return draw_note("Joining...");
    const double updates = std::max(server.updates, 1U);
    draw_row("ahead by", fixed(1000 * client.lead, 0) + " ms");
    draw_row("confirmed", std::to_string(client.confirmations));
    draw_row("corrected", std::to_string(client.corrections) + ", last by " +
                              fixed(100 * client.last_correction, 1) + " cm");
    draw_row("guessed", std::to_string(server.guessed_ticks) + " inputs");
    draw_row("update", fixed(server.own_bytes / updates, 0) + " bytes, " +
                           fixed(server.body_bytes / updates, 0) + " for bodies");
}

}  // namespace

void draw_online_tab(Game& game) {
    bool is_on = game.online() != nullptr;
    if (ImGui::Checkbox("play through a simulated link", &is_on)) game.set_online(is_on);
    ImGui::PushItemWidth(-6 * ImGui::GetFontSize());
    draw_slider("round trip", game.link.delay, 2000, 800, "%.0f ms");
    draw_slider("jitter", game.link.jitter, 1000, 100, "%.0f ms");
    draw_slider("loss", game.link.loss, 100, 50, "%.0f %%");
    ImGui::PopItemWidth();
    draw_note("The scene runs on a server, and you see a client's world. The blue ghost is where "
              "the server's last update put you.");
    ImGui::Separator();
    if (game.online() != nullptr) draw_figures(*game.online());
}

}  // namespace surefoot::playground
