#pragma once

#include "camera.hpp"

#include <imgui.h>

#include <cmath>

namespace surefoot::playground {

/// Draws on the screen at places in the world.
class Glass {
public:
    explicit Glass(const Camera& camera)
        : size_(ImGui::GetIO().DisplaySize), origin_(camera.position()),
          project_(camera.projection(size_.x / size_.y)) {}

    /// The part of it beyond the near plane.
    void line(Vec3 from, Vec3 to, ImU32 colour, float width) const {
        glm::vec4 a = clip(from);
        glm::vec4 b = clip(to);
        const float a_beyond = a.z + a.w;
        const float b_beyond = b.z + b.w;
        if (a_beyond <= 0 && b_beyond <= 0) return;
        if (a_beyond < 0 || b_beyond < 0)
            (a_beyond < 0 ? a : b) = glm::mix(a, b, a_beyond / (a_beyond - b_beyond));
        list_->AddLine(screen(a), screen(b), colour, width);
    }

    void label(Vec3 at, const std::string& text) const {
        const glm::vec4 place = clip(at);
        if (place.z + place.w <= 0) return;
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        const ImVec2 low(std::round(screen(place).x - size.x / 2),
                         std::round(screen(place).y - size.y / 2));
        list_->AddRectFilled({low.x - 6, low.y - 3}, {low.x + size.x + 6, low.y + size.y + 3},
                             IM_COL32(18, 23, 33, 170), 5);
        list_->AddText(low, IM_COL32_WHITE, text.c_str());
    }

    /// Nothing for a place that is off the screen.
    [[nodiscard]] std::optional<ImVec2> in_view(Vec3 at) const {
        const glm::vec4 place = clip(at);
        const bool is_in =
            place.z + place.w > 0 && std::abs(place.x) < place.w && std::abs(place.y) < place.w;
        return is_in ? std::optional(screen(place)) : std::nullopt;
    }

    void dot(Vec3 at, ImU32 colour, float radius) const {
        if (const auto place = in_view(at))
            list_->AddRectFilled({place->x - radius, place->y - radius},
                                 {place->x + radius, place->y + radius}, colour);
    }

    void crosshair() const {
        list_->AddCircleFilled({size_.x / 2, size_.y / 2}, 3.5F, IM_COL32_BLACK);
        list_->AddCircleFilled({size_.x / 2, size_.y / 2}, 2, IM_COL32_WHITE);
    }

private:
    [[nodiscard]] glm::vec4 clip(Vec3 at) const { return project_ * glm::vec4(at - origin_, 1); }
    [[nodiscard]] ImVec2 screen(glm::vec4 at) const {
        return {(1 + at.x / at.w) * size_.x / 2, (1 - at.y / at.w) * size_.y / 2};
    }

    ImDrawList* list_ = ImGui::GetBackgroundDrawList();
    ImVec2 size_;
    Vec3 origin_;
    glm::mat4 project_;
};

}  // namespace surefoot::playground
