#include "panels.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

namespace surefoot::playground {
namespace {

using scenes::fixed;
using scenes::Sample;
using scenes::Session;

constexpr std::size_t graph_ticks = 240;

void draw_scene_choice(Game& game) {
    const io::Venue& venue = game.session->venue();
    const scenes::BuiltIn* scene = scenes::find_built_in(venue.scene);
    const std::string title = scene != nullptr ? scene->title : text_from(venue.file.filename());
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##scene", title.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < scenes::built_in.size(); ++i) {
            const std::string label = std::to_string(i + 1) + "  " + scenes::built_in[i].title;
            if (ImGui::Selectable(label.c_str(), scene == &scenes::built_in[i])) game.open_scene(i);
        }
        ImGui::EndCombo();
    }
    if (scene != nullptr) draw_note(scene->about);
    if (io::is_level_file(venue.file))
        draw_note("The Files tab has its scale, up axis and origin.");
}

void draw_time(Game& game) {
    const float em = ImGui::GetFontSize();
    if (ImGui::Button(game.paused ? "Play" : "Pause", {4 * em, 0})) game.paused = !game.paused;
    ImGui::PushButtonRepeat(true);
    ImGui::SameLine();
    if (ImGui::ArrowButton("back", ImGuiDir_Left)) game.step(-1);
    ImGui::SameLine();
    if (ImGui::ArrowButton("on", ImGuiDir_Right)) game.step(1);
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##pace", &game.pace, 0.05F, 1, "pace %.2f", ImGuiSliderFlags_AlwaysClamp);

    if (game.online() != nullptr) return;
    int tick = static_cast<int>(game.session->tick());
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##tick", &tick, 0, static_cast<int>(game.session->length()),
                         game.watching() ? "replaying tick %d" : "tick %d",
                         ImGuiSliderFlags_AlwaysClamp))
        game.seek(static_cast<std::size_t>(tick));
}

std::string slope_text(Vec3 normal, Vec3 up) {
    return fixed(glm::degrees(std::acos(std::clamp(glm::dot(normal, up), -1.0F, 1.0F))), 0) + "°";
}

void draw_state(const Session& session) {
    const scenes::Stage& stage = session.stage();
    const CharacterState& state = stage.hero.state;
    const Ground& ground = state.ground;
    const MoveReport& report = stage.report;
    const auto under = stage.world.collider(ground.collider);
    draw_row("ground", ground.footing == Footing::air
                           ? "none: in the air"
                           : (stage.hero.grounded() ? "stable on " : "too steep: ") +
                                 (under ? session.name_of({.tag = under->params.tag}) : "nothing") +
                                 ", " + slope_text(ground.face_normal, state.up) +
                                 (ground.at_edge ? ", edge" : ""));
    draw_row("feet", fixed(state.feet.x, 2) + "  " + fixed(state.feet.y, 2) + "  " +
                         fixed(state.feet.z, 2));
    const auto centimetres = [](Vec3 motion) {
        return fixed(100 * glm::length(motion), 1) + " cm";
    };
    draw_row("walked", centimetres(report.walked));
    draw_row("stepped", centimetres(report.stepped));
    draw_row("carried", centimetres(report.carried));
    draw_row("pushed out", centimetres(report.pushed_out));
    constexpr std::array statuses{"done", "refused", "out of iterations", "stuck"};
    draw_row("move", statuses.at(static_cast<std::size_t>(report.status)) +
                         std::string(report.no_room ? ", no room to stand" : ""));
}

// At least `span` is shown from bottom to top, so that a flat line is not blown up into noise.
void draw_graph(const Session& session, float Sample::*member, const char* name, const char* unit,
                float span, ImU32 colour) {
    const std::vector<Sample>& samples = session.samples();
    std::array<float, graph_ticks> values{};
    for (std::size_t i = 0; i < graph_ticks; ++i)
        values[i] = samples[std::max(samples.size() + i, graph_ticks) - graph_ticks].*member;
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    const float range = std::max(*high - *low, span);
    const std::string label = std::string(name) + " " + fixed(values.back(), 2) + " " + unit;
    ImGui::PushStyleColor(ImGuiCol_PlotLines, colour);
    ImGui::PushID(name);
    ImGui::PlotLines("", values.data(), graph_ticks, 0, label.c_str(), *low - range / 20,
                     *low + range * 1.7F,
                     {ImGui::GetContentRegionAvail().x, 3.2F * ImGui::GetFontSize()});
    ImGui::PopID();
    ImGui::PopStyleColor();
}

void draw_cost(const Session& session) {
    const std::vector<Sample>& samples = session.samples();
    const auto median = [&](float Sample::*member) {
        std::vector<float> costs;
        for (std::size_t i = samples.size(); i > 0 && costs.size() < 60; --i)
            costs.push_back(samples[i - 1].*member);
        std::sort(costs.begin(), costs.end());
        return fixed(costs[costs.size() / 2], 1) + " µs";
    };
    draw_row("cost", "move " + median(&Sample::move_cost) + ", tick " + median(&Sample::tick_cost));
}

void draw_contacts(const Session& session) {
    constexpr std::array kinds{"floor", "wall", "ceiling"};
    const scenes::Stage& stage = session.stage();
    ImGui::Separator();
    ImGui::BeginChild("contacts", {0, 3 * ImGui::GetTextLineHeightWithSpacing()});
    for (const Contact& contact : stage.report.contacts)
        draw_row(kinds.at(static_cast<std::size_t>(contact.kind)),
                 session.name_of(contact.target) + ", " +
                     slope_text(contact.face_normal, stage.hero.state.up) + ", at " +
                     fixed(contact.impact_speed, 1) + " m/s");
    if (stage.report.contacts.empty()) draw_note("no contacts");
    ImGui::EndChild();
}

void draw_why_tab(const Session& session, Marks& marks) {
    const bool on_foot = session.stage().framing.vehicle == BodyId::none;
    if (on_foot) draw_state(session);
    draw_cost(session);
    draw_graph(session, &Sample::speed, "speed", "m/s", 2, IM_COL32(255, 160, 70, 255));
    draw_graph(session, &Sample::height, "height", "m", 1, IM_COL32(110, 200, 255, 255));
    ImGui::Checkbox("contacts", &marks.contacts);
    ImGui::SameLine();
    ImGui::Checkbox("capsule", &marks.capsule);
    ImGui::SameLine();
    ImGui::Checkbox("path", &marks.path);
    ImGui::Checkbox("edges nearby", &marks.edges);
    ImGui::SameLine();
    ImGui::Checkbox("signs", &marks.signs);
    if (on_foot) draw_contacts(session);
    ImGui::Separator();

    const std::vector<scenes::News>& news = session.news();
    if (news.empty()) draw_note("no events yet");
    for (std::size_t age = 0; age < std::min<std::size_t>(news.size(), 60); ++age) {
        const scenes::News& item = news[news.size() - 1 - age];
        draw_row(("tick " + std::to_string(item.tick)).c_str(), item.text);
    }
}

void draw_files_tab(Game& game, Panels& panels) {
    if (ImGui::Button("Save a recording")) game.save_recording();
    draw_note("All that was played up to this tick. \"surefoot run\" replays it bit for bit.");
    ImGui::Separator();
    draw_note("Drop a level (OBJ, glTF or GLB), a scene, a recording or a tuning on the window, "
              "or name it here.");
    ImGui::SetNextItemWidth(-4 * ImGui::GetFontSize());
    const bool entered =
        ImGui::InputText("##file", panels.file_to_open.data(), panels.file_to_open.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if ((ImGui::Button("Open") || entered) && panels.file_to_open[0] != 0)
        game.open_file(path_from(panels.file_to_open.data()));

    ImGui::PushItemWidth(6 * ImGui::GetFontSize());
    ImGui::InputDouble("metres for a level's unit", &game.level_options.scale, 0, 0, "%g");
    int up = static_cast<int>(game.level_options.up);
    if (ImGui::Combo("its axis that points up", &up, "x\0y\0z\0"))
        game.level_options.up = static_cast<io::UpAxis>(up);
    glm::dvec3 origin = game.level_options.origin.value_or(glm::dvec3(0.0));
    ImGui::SetNextItemWidth(15 * ImGui::GetFontSize());
    if (ImGui::InputScalarN("origin", ImGuiDataType_Double, &origin.x, 3, nullptr, nullptr,
                            "%.10g"))
        game.level_options.origin =
            origin == glm::dvec3(0.0) ? std::nullopt : std::optional(origin);
    ImGui::PopItemWidth();
    const std::filesystem::path& file = game.session->venue().file;
    if (!file.empty() && ImGui::Button("Load this file again")) game.open_file(file);
}

}  // namespace

void set_panel_style(float scale) {
    ImGui::StyleColorsDark();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 8;
    style.FrameRounding = style.GrabRounding = 4;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 10};
    style.CellPadding = {8, 2};
    style.ScaleAllSizes(scale);
    style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.09F, 0.13F, 0.96F};
    style.Colors[ImGuiCol_FrameBg] = {0.2F, 0.25F, 0.34F, 0.6F};
    style.Colors[ImGuiCol_TextDisabled] = {0.62F, 0.68F, 0.77F, 1};

    ImGuiIO& gui = ImGui::GetIO();
    gui.IniFilename = nullptr;
    std::error_code ignored;
    for (const char* font :
         {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
          "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
          "/usr/share/fonts/TTF/DejaVuSans.ttf", "/System/Library/Fonts/Supplemental/Arial.ttf"})
        if (std::filesystem::is_regular_file(font, ignored) &&
            gui.Fonts->AddFontFromFileTTF(font, 15 * scale) != nullptr)
            return;
    gui.FontGlobalScale = scale;
}

void draw_row(const char* name, const std::string& value) {
    ImGui::TextDisabled("%s", name);
    ImGui::SameLine(5.5F * ImGui::GetFontSize());
    ImGui::TextWrapped("%s", value.c_str());
}

void draw_note(std::string_view text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%.*s", static_cast<int>(text.size()), text.data());
    ImGui::PopTextWrapPos();
}

void draw_side_panel(Game& game, Panels& panels) {
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({em / 2, em / 2});
    ImGui::SetNextWindowSize({20 * em, ImGui::GetIO().DisplaySize.y - em});
    ImGui::Begin("Surefoot", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    draw_scene_choice(game);
    draw_time(game);
    ImGui::Spacing();
    const auto draw_tab = [&](const char* name, const std::function<void()>& draw,
                              bool to_front = false) {
        if (!ImGui::BeginTabItem(name, nullptr, to_front ? ImGuiTabItemFlags_SetSelected : 0))
            return;
        ImGui::BeginChild(name);
        draw();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    if (ImGui::BeginTabBar("tabs")) {
        if (game.online() == nullptr)
            draw_tab("Why", [&] { draw_why_tab(*game.session, panels.marks); });
        draw_tab("Online", [&] { draw_online_tab(game); });
        draw_tab("Tuning", [&] { draw_tuning_tab(game, panels); });
        draw_tab("Files", [&] { draw_files_tab(game, panels); });
        draw_tab(
            "Check", [&] { draw_check_tab(game, panels.checker); },
            std::exchange(panels.shows_check, false));
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace surefoot::playground
