#include "character/recorder.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

// Normals within about 8 degrees are of the same surface.
constexpr float same_surface = 0.99F;

// How far the path would move if it left out `middle`, squared.
float detour2(Vec3 before, Vec3 middle, Vec3 after) {
    const Vec3 chord = after - before;
    const float length2 = glm::dot(chord, chord);
    const float along = length2 > 0 ? glm::dot(middle - before, chord) / length2 : 0;
    const Vec3 off = middle - before - chord * std::clamp(along, 0.0F, 1.0F);
    return glm::dot(off, off);
}

}  // namespace

void record_point(MoveReport& report, Vec3 feet, float tolerance) {
    auto& path = report.path;
    const std::size_t size = path.size();
    if (size >= 2 && detour2(path[size - 2], path[size - 1], feet) <= tolerance * tolerance) {
        path[size - 1] = feet;
        return;
    }
    if (path.push_back(feet)) return;

    const auto detour_at = [&](std::size_t i) {
        return detour2(path[i - 1], path[i], i + 1 < size ? path[i + 1] : feet);
    };
    std::size_t slightest = 1;
    for (std::size_t i = 2; i < size; ++i)
        if (detour_at(i) < detour_at(slightest)) slightest = i;
    std::copy(path.begin() + slightest + 1, path.end(), path.begin() + slightest);
    path[size - 1] = feet;
}

void record_contact(MoveReport& report, const Contact& contact) {
    for (Contact& known : report.contacts) {
        if (known.target.body != contact.target.body ||
            known.target.collider != contact.target.collider || known.kind != contact.kind ||
            glm::dot(known.normal, contact.normal) < same_surface)
            continue;
        known.impact_speed = std::max(known.impact_speed, contact.impact_speed);
        return;
    }
    if (report.contacts.push_back(contact)) return;
    report.contacts_truncated = true;
    report.contacts[report.contacts.size() - 1] = contact;
}

void record_push(MoveReport& report, const Push& push) {
    constexpr float same_way = 0.7F;
    for (const Push& known : report.pushes)
        if (known.body == push.body && glm::dot(known.direction, push.direction) > same_way) return;
    report.pushes.push_back(push);
}

}  // namespace surefoot::character
