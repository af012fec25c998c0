#include "demo.hpp"

#include "course.hpp"

#include <surefoot/character.hpp>
#include <surefoot/version.hpp>

#include <cmath>
#include <cstdio>
#include <set>

namespace surefoot::cli {
namespace {

constexpr float dt = 1.0F / 60;

// Less than this, in metres, would print as nothing.
constexpr float noticeable = 0.05F;

// What the reports of one leg add up to.
struct Tally {
    Vec3 start{0.0F};
    float start_height = 0;
    float walked = 0;
    float stepped = 0;
    float last_substep = 0;
    bool left_ground = false;
    bool no_room = false;
    std::optional<float> landing_speed{};
    std::set<std::uint64_t> last_walls{};

    void add(const MoveReport& report) {
        last_substep = std::hypot(report.walked.x, report.walked.z);
        walked += last_substep;
        stepped += report.stepped.y;
        left_ground = left_ground || report.left_ground;
        no_room = no_room || report.no_room;
        if (report.landed) landing_speed = report.landing_speed;
        last_walls.clear();
        for (const Contact& contact : report.contacts)
            if (contact.kind != ContactKind::floor) last_walls.insert(contact.target.tag);
    }
};

std::string names_of(const std::set<std::uint64_t>& tags, const Course& course) {
    std::string names;
    for (const std::uint64_t tag : tags)
        names.append(names.empty() ? "" : " and ").append(course.names[tag]);
    return names;
}

void tell(const Leg& leg, const Tally& tally, const Character& hero, const Course& course) {
    const CharacterState& now = hero.state;
    std::printf("%s\n   ", std::string(leg.title).c_str());
    if (now.height < tally.start_height) std::printf(" Crouched to %.1f m.", now.height);
    if (tally.no_room) std::printf(" Had no room to stand.");
    if (tally.walked > noticeable) std::printf(" Went %.1f m.", tally.walked);
    if (tally.stepped > noticeable) std::printf(" Stepped up.");
    if (tally.left_ground) std::printf(" Left the ground.");
    if (tally.landing_speed) std::printf(" Landed at %.1f m/s.", *tally.landing_speed);

    const float rise = now.feet.y - tally.start.y;
    if (std::abs(rise) > noticeable)
        std::printf(" Ended %.1f m %s%s.", std::abs(rise), rise > 0 ? "higher" : "lower",
                    tally.landing_speed || tally.left_ground ? "" : ", and never left the ground");
    if (!tally.last_walls.empty() && tally.last_substep < noticeable * dt)
        std::printf(" Was stopped by %s.", names_of(tally.last_walls, course).c_str());
    if (now.height > tally.start_height) std::printf(" Stood up.");
    std::printf("\n");
}

}  // namespace

bool walk_course() {
    const Course course = build_course();
    Character hero({}, course.start);
    std::printf("Surefoot %s, on the %s path. A capsule %.1f m tall takes the course.\n\n",
                std::string(version()).c_str(), std::string(vector_path()).c_str(),
                hero.params.height);

    long ticks = 0;
    for (const Leg& leg : course.legs) {
        Tally tally{.start = hero.state.feet, .start_height = hero.state.height};
        for (long tick = 0; tick < std::lround(leg.seconds / dt); ++tick, ++ticks) {
            Move move{.dt = dt, .walk = leg.walk, .height = leg.height};
            if (tick == 0 && leg.jump > 0 && hero.grounded()) {
                move.velocity = hero.state.up * leg.jump;
                move.leave_ground = true;
            }
            const MoveReport report = hero.move(course.world, move);
            if (report.status == MoveStatus::refused || report.status == MoveStatus::stuck) {
                std::fprintf(stderr, "surefoot: tick %ld failed: %s\n", ticks + 1,
                             report.status == MoveStatus::stuck ? "the capsule is stuck"
                                                                : report.error.message().c_str());
                return false;
            }
            tally.add(report);
        }
        tell(leg, tally, hero, course);
    }
    std::printf("\nAfter %ld ticks it is %s, %.1f m from the start.\n", ticks,
                hero.grounded() ? "standing" : "in the air", hero.state.feet.x - course.start.x);
    return true;
}

}  // namespace surefoot::cli
