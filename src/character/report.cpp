#include "character/report.hpp"

namespace surefoot::character {
namespace {

// Normals are of the same surface within about 8 degrees on one part, which may be round, and
// within one degree on two.
constexpr float same_part = 0.99F;
constexpr float same_plane = 0.9999F;

// How far the path would move if it left out `middle`, squared.
float detour2(Vec3 before, Vec3 middle, Vec3 after) {
    const Vec3 chord = after - before;
    const float length2 = glm::dot(chord, chord);
    const float along = length2 > 0 ? glm::dot(middle - before, chord) / length2 : 0;
    const Vec3 off = middle - before - chord * std::clamp(along, 0.0F, 1.0F);
    return glm::dot(off, off);
}

}  // namespace

void Report::add_turn(const Double3& at) {
    const Vec3 feet(at.rounded());
    const float tolerance = nearby_.metrics.tolerance;
    auto& path = out.path;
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

void Report::add_contact(const Contact& contact) {
    for (Contact& known : out.contacts) {
        const float same_surface =
            known.target.part == contact.target.part ? same_part : same_plane;
        if (known.target.body != contact.target.body ||
            known.target.collider != contact.target.collider || known.kind != contact.kind ||
            glm::dot(known.normal, contact.normal) < same_surface)
            continue;
        known.impact_speed = std::max(known.impact_speed, contact.impact_speed);
        return;
    }
    if (out.contacts.push_back(contact)) return;
    out.contacts_truncated = true;
    out.contacts[out.contacts.size() - 1] = contact;
}

bool Report::add_push(const Push& push) {
    constexpr float same_way = 0.7F;
    for (const Push& known : out.pushes)
        if (known.body == push.body && glm::dot(known.direction, push.direction) > same_way)
            return false;
    return out.pushes.push_back(push);
}

void Report::end_at(const Double3& feet, Float3 whole) {
    add_turn(feet);
    const auto take = [&](Cause cause) {
        const Float3 part = nearby_.frame.unturned(motion(cause));
        whole -= part;
        return Vec3(part);
    };
    out.stepped = take(Cause::stepped);
    out.carried = take(Cause::carried);
    out.pushed_out = take(Cause::pushed_out);
    out.walked = Vec3(whole);
}

}  // namespace surefoot::character
