#include "scenes/judge/report_rules.hpp"

namespace surefoot::judge {
namespace {

// Empty if the report tells what happened between two rows.
std::string untrue_part(const CharacterRow& before, const CharacterRow& now, double rounding) {
    const MoveReport& report = now.told->report;
    if (report.path.size() < 2 || Vector(report.path[0]) != before.feet ||
        Vector(report.path[report.path.size() - 1]) != now.feet)
        return "path";
    const Vector parts = Vector(report.walked) + Vector(report.stepped) + Vector(report.carried) +
                         Vector(report.pushed_out);
    if (glm::distance(parts, now.feet - before.feet) > rounding) return "parts of the motion";

    // A character that was put down at rest finds its ground with no landing.
    const bool was_put = before.told && before.told->report.path.empty();
    const int change = (now.grounded ? 1 : 0) - (before.grounded ? 1 : 0);
    const int told = (report.landed ? 1 : 0) - (report.left_ground ? 1 : 0);
    if (!was_put && told != change && !(report.landed && report.left_ground)) return "flags";
    if (report.landing_speed < 0 || (!report.landed && report.landing_speed != 0))
        return "landing speed";
    const auto is_ground = [&](const Contact& contact) {
        return contact.kind == ContactKind::floor &&
               contact.target.collider == now.told->ground.collider;
    };
    return now.grounded && std::ranges::none_of(report.contacts, is_ground) ? "ground's contact"
                                                                            : "";
}

// Whether both rows touch nothing, or else the same flat face and nothing more.
bool has_no_new_contact(const Told& before, const Told& now) {
    const Ground& ground = now.ground;
    const std::size_t contacts = ground.footing == Footing::air ? 0 : 1;
    const auto is_plain = [&](const Told& told) {
        const MoveReport& report = told.report;
        return told.ground.footing == ground.footing && report.contacts.size() == contacts &&
               (contacts == 0 || glm::distance(report.contacts[0].normal, ground.normal) < 1e-3F) &&
               !told.ground.at_edge && !report.landed && !report.left_ground &&
               report.stepped == Vec3(0.0F) && report.pushed_out == Vec3(0.0F) &&
               report.status == MoveStatus::done;
    };
    return is_plain(before) && is_plain(now) && before.ground.collider == ground.collider &&
           before.ground.part == ground.part && before.ground.normal == ground.normal &&
           now.report.path.size() == 2 &&
           glm::distance(before.ground.velocity, ground.velocity) < 1e-3F;
}

// How much faster it comes down than it could from the top of its flight. Nothing if a body moved
// it.
double excess_fall_speed(const io::Scene& scene, std::span<const CharacterRow> rows,
                         std::size_t tick) {
    const Vector up = up_of(scene);
    double top = glm::dot(rows[tick].feet, up);
    for (std::size_t i = tick - 1;; --i) {
        const std::optional<Told>& told = rows[i].told;
        if (i == 0 || !told || told->disturbed || told->launched ||
            told->ground.velocity != Vec3(0.0F) || told->report.path.empty() ||
            told->report.path[0] != Vec3(rows[i - 1].feet))
            return 0;
        top = std::max(top, glm::dot(rows[i].feet, up));
        if (rows[i].grounded) break;
    }
    const double gravity = glm::length(scene.gravity);
    // After it has landed, it may climb in the rest of the tick.
    double bottom =
        glm::dot(rows[tick - 1].feet, up) - rows[tick].told->report.landing_speed / scene.hz;
    if (rows[tick].told->report.stepped == Vec3(0.0F) && rows[tick].told->ground.normal == Vec3(up))
        bottom = glm::dot(rows[tick].feet, up);
    const double free_fall = std::sqrt(2 * gravity * (top - bottom));
    return rows[tick].told->report.landing_speed - free_fall - gravity / scene.hz;
}

}  // namespace

Faults check_report(const io::Scene& scene, std::span<const CharacterRow> rows, std::size_t tick,
                    bool steady) {
    const CharacterRow& before = rows[tick - 1];
    const CharacterRow& now = rows[tick];
    const double size = scene.character.radius / 0.3;
    const double rounding = 1e-5 * size + 4 * std::numeric_limits<float>::epsilon() *
                                              (glm::length(now.feet) + glm::length(before.feet));
    Faults faults;
    if (const std::string part = untrue_part(before, now, rounding); !part.empty())
        faults["report"] = part + ", " + figure_at(0, tick, now.feet);

    // `walk` brings back what a contact took from it, so that contact must be two ticks old.
    if (steady && tick > 1 && rows[tick - 2].told &&
        has_no_new_contact(*rows[tick - 2].told, *before.told) &&
        has_no_new_contact(*before.told, *now.told)) {
        const Vector expected = (before.told->velocity + now.told->velocity) / (2 * scene.hz);
        const double error = glm::distance(now.feet - before.feet, expected);
        // Within a tick, a slide may catch up with a face that input alone had kept it on.
        const double share = now.told->ground.footing == Footing::steep ? 0.14 : 0.02;
        if (error > 0.001 * size + share * glm::length(expected) + rounding)
            faults["velocity"] = figure_at(error, tick, now.feet);
    }
    if (now.told->report.landed && !now.told->disturbed && !now.told->launched &&
        now.told->ground.velocity == Vec3(0.0F))
        if (const double excess = excess_fall_speed(scene, rows, tick); excess > 0.3 * size)
            faults["energy"] = figure_at(excess, tick, now.feet);
    return faults;
}

}  // namespace surefoot::judge
