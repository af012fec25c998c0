// Three ways to make a bullet. Each covers 2.5 m in a tick, and is fired at a plate 2 cm thick.
#include "scenes.hpp"

#include <surefoot/projectiles.hpp>

#include <algorithm>

namespace surefoot::scenes {
namespace {

constexpr float muzzle_speed = 150;
constexpr float plate_z = -10;
constexpr std::size_t ticks_a_volley = 45;

struct Lane {
    const char* name;
    float x;
    Colour colour;

    // How its bullet is stepped as a body. Without this it is no body, but a cast.
    std::optional<Continuous> continuous;

    BodyId bullet = BodyId::none;
    float reach = 0;
    int fired = 0;
    int stopped = 0;

    [[nodiscard]] Vec3 muzzle() const { return {x, 1.2F, -1}; }
};

void build(Stage& stage, const Lane& lane) {
    stage.box({"bench", Colour::slate}, {lane.x - 0.3F, 0, -0.6F}, {lane.x + 0.3F, 1.1F, 0});
    stage.box({"gun", lane.colour}, {lane.x - 0.1F, 1.1F, -0.9F}, {lane.x + 0.1F, 1.3F, 0});
    stage.box({"plate", lane.colour, true}, {lane.x - 0.8F, 0, plate_z - 0.01F},
              {lane.x + 0.8F, 2, plate_z + 0.01F});
}

void fire(Stage& stage, Lane& lane, Projectiles& casts) {
    const Vec3 velocity = -z_axis * muzzle_speed;
    lane.reach = lane.muzzle().z;
    if (!lane.continuous) {
        casts.fire(stage.world, {.origin = lane.muzzle(), .velocity = velocity, .tag = 1}).value();
        return;
    }
    if (lane.bullet != BodyId::none) stage.world.remove(lane.bullet).value();
    lane.bullet = stage.add({"bullet", Colour::yellow},
                            {.shape = Shape::sphere(0.05F).value(),
                             .pose = {lane.muzzle()},
                             .type = BodyType::dynamic,
                             .velocity = velocity,
                             .dynamics = {.mass = 0.01F, .continuous = *lane.continuous}});
}

// Draws how far the bullet has come, and scores it once it has had time to get there.
void watch(Stage& stage, Lane& lane) {
    if (const auto bullet = stage.world.body(lane.bullet))
        lane.reach = std::min(lane.reach, bullet->pose.position.z);
    if (stage.tick % ticks_a_volley == 15) {
        ++lane.fired;
        if (lane.reach > plate_z) ++lane.stopped;
    }
    stage.show.streaks.push_back({lane.muzzle(), {lane.x, 1.2F, lane.reach}, lane.colour});
    stage.show.signs.push_back({{lane.x, 2.8F, plate_z},
                                std::string(lane.name) + "\n" + std::to_string(lane.stopped) +
                                    " of " + std::to_string(lane.fired) + " stopped"});
}

}  // namespace

Script range(Stage& stage) {
    stage.yard(24);
    stage.box({"backstop", Colour::slate}, {-12, 0, -23}, {14, 5, -19});
    std::array<Lane, 3> lanes{{{"discrete", -3, Colour::red, Continuous::off},
                               {"continuous", 0, Colour::blue, Continuous::static_bodies},
                               {"cast", 3, Colour::green, std::nullopt}}};
    for (const Lane& lane : lanes)
        build(stage, lane);
    stage.box({"table"}, {6.5F, 0, -6.5F}, {10, 1, -5.5F});
    for (int row = 0; row < 4; ++row)
        for (int column = row; column < 4; ++column)
            stage.crate({"tin", Colour::yellow},
                        {7.4 + 0.55 * column - 0.275 * row, 1 + 0.5 * row, -6}, 0.5F, 0.5F);

    stage.start = {-1.5F, 0.01F, 4};
    stage.framing = {.pitch = -3, .first_person = true};

    return [lanes, casts = Projectiles({.mass = 0.02F, .lifetime = 1}), marks = std::vector<Prop>(),
            mark = Shape::sphere(0.05F).value()](Stage& now, const Input& input) mutable {
        if (now.tick % ticks_a_volley == 0)
            for (Lane& lane : lanes)
                fire(now, lane, casts);
        if (input.use && (!now.last_input.use || now.tick % 8 == 0)) {
            const Shot shot{now.eye(), input.look * muzzle_speed, now.hero.body};
            casts.fire(now.world, shot).value();
        }
        now.step();
        now.walk(input);

        const ProjectileReport report = casts.step(now.world, now.dt).value();
        for (const Projectile& flying : casts.state.in_flight) {
            if (flying.shot.tag == 1) lanes[2].reach = flying.position.z;
            now.show.streaks.push_back(
                {flying.position, flying.position - flying.velocity * now.dt});
        }
        for (const ProjectileHit& hit : report.hits) {
            if (hit.projectile.shot.tag == 1) lanes[2].reach = hit.point.z;
            if (hit.impulse == Vec3(0.0F)) marks.push_back({mark, {hit.point}, Colour::tyre});
        }
        if (marks.size() > 40) marks.erase(marks.begin(), marks.end() - 40);
        now.show.props = marks;
        for (Lane& lane : lanes)
            watch(now, lane);
    };
}

}  // namespace surefoot::scenes
