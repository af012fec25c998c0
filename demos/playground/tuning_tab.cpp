// A control for each of `io::tuning_fields`. No parameter is named here.
#include "panels.hpp"

#include <imgui.h>

namespace surefoot::playground {
namespace {

using io::TuningField;

// Each gives whether the value was changed.

bool edit(const TuningField& field, float& value) {
    if (field.unit == "rad")
        return ImGui::SliderAngle("", &value, glm::degrees(field.slider_min),
                                  glm::degrees(field.slider_max), "%.1f°");
    const std::string format = (field.slider_max > 100    ? "%.0f "
                                : field.slider_max > 0.5F ? "%.2f "
                                                          : "%.3f ") +
                               std::string(field.unit);
    return ImGui::SliderFloat("", &value, field.slider_min, field.slider_max, format.c_str());
}

bool edit(const TuningField& field, std::optional<float>& value) {
    bool set = value.has_value();
    const bool switched = ImGui::Checkbox("##set", &set);
    if (switched)
        value = set ? std::optional((field.slider_min + field.slider_max) / 2) : std::nullopt;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (value) return edit(field, *value) || switched;
    ImGui::TextDisabled("none");
    return switched;
}

bool edit(const TuningField& field, int& value) {
    if (field.choices.empty())
        return ImGui::SliderInt("", &value, static_cast<int>(field.slider_min),
                                static_cast<int>(field.slider_max));
    std::vector<const char*> names;
    for (const std::string_view choice : field.choices)
        names.push_back(choice.data());
    return ImGui::Combo("", &value, names.data(), static_cast<int>(names.size()));
}

bool edit(const TuningField& /*field*/, bool& value) {
    return ImGui::Checkbox("", &value);
}

bool edit(const TuningField& /*field*/, LayerBits& value) {
    auto bits = static_cast<ImU64>(value.bits());
    const bool changed = ImGui::InputScalar("", ImGuiDataType_U64, &bits, nullptr, nullptr, "%llX",
                                            ImGuiInputTextFlags_CharsHexadecimal);
    value = bits;
    return changed;
}

bool edit(const TuningField& field, io::Tuning& tuning) {
    ImGui::PushID(&field);
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(field.name.data());
    ImGui::SameLine(9 * ImGui::GetFontSize());
    ImGui::SetNextItemWidth(-1);
    io::TuningValue value = field.get(tuning);
    const bool changed = std::visit([&](auto& held) { return edit(field, held); }, value);
    draw_note(field.meaning);
    ImGui::Spacing();
    ImGui::PopID();
    return changed && field.set(tuning, value);
}

void draw_file(Game& game, Panels& panels) {
    ImGui::SetNextItemWidth(9 * ImGui::GetFontSize());
    ImGui::InputText("##file", panels.tuning_file.data(), panels.tuning_file.size());
    const std::filesystem::path file = path_from(panels.tuning_file.data());
    std::error_code ignored;
    ImGui::SameLine();
    if (ImGui::Button("Load")) game.load_tuning(file);
    ImGui::SameLine();
    if (ImGui::Button(exists(file, ignored) ? "Replace" : "Save")) game.save_tuning(file);

    if (ImGui::Button("Copy as C++")) {
        ImGui::SetClipboardText(io::tuning_initialiser(game.session->tuning()).value().c_str());
        game.tell("Copied the tuning as C++");
    }
    ImGui::SameLine();
    if (ImGui::Button("Reset")) game.reset_tuning();
}

void draw_presets(Game& game) {
    const std::array<std::pair<const char*, LocomotionParams>, 4> presets{
        {{"shooter", LocomotionParams::shooter()},
         {"third person", LocomotionParams::third_person()},
         {"platformer", LocomotionParams::platformer()},
         {"quake", LocomotionParams::quake()}}};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##presets", "Presets")) return;
    for (const auto& [name, params] : presets) {
        if (!ImGui::Selectable(name)) continue;
        io::Tuning tuning = game.session->tuning();
        tuning.locomotion = params;
        game.tune(tuning);
    }
    ImGui::EndCombo();
}

}  // namespace

void draw_tuning_tab(Game& game, Panels& panels) {
    draw_file(game, panels);
    draw_presets(game);
    draw_note("Ctrl-click a slider to type any value.");

    ImGui::BeginChild("fields");
    io::Tuning tuning = game.session->tuning();
    std::string_view section;
    bool open = false;
    for (const TuningField& field : io::tuning_fields()) {
        // A move's section starts with its switch, and starts shut.
        if (field.section != section)
            open = ImGui::CollapsingHeader(
                field.section.data(), field.name == "enabled" ? 0 : ImGuiTreeNodeFlags_DefaultOpen);
        section = field.section;
        if (open && edit(field, tuning)) game.tune(tuning);
    }
    ImGui::EndChild();
}

}  // namespace surefoot::playground
