#include "same_bits/fairground.hpp"

#include "base/hash.hpp"

namespace surefoot::test {
namespace {

Shape box(Vec3 half_extents) {
    return Shape::box(half_extents).value();
}

Shape hills() {
    constexpr std::uint32_t cells = 18;
    Random random(1);
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            vertices.push_back(Vec3(column, random.between(-0.3F, 0), row) - Vec3(9, 0, 9));
            if (row == cells || column == cells) continue;
            const std::uint32_t corner = row * (cells + 1) + column;
            triangles.push_back({corner, corner + cells + 1, corner + cells + 2});
            triangles.push_back({corner, corner + cells + 2, corner + 1});
        }
    }
    return Shape::mesh({vertices, triangles}).value();
}

// From 0 up to 1 and back, in `period` ticks.
float to_and_fro(int tick, int period) {
    return 1 - std::abs(2 * static_cast<float>(tick % period) / static_cast<float>(period) - 1);
}

}  // namespace

Fairground::Fairground(World used, Vec3 middle) : world(std::move(used)), middle_(middle) {
    add_level();
    add_machines();
    add_loose_things();
}

BodyId Fairground::add(BodyParams params) {
    params.pose.position += Vec3(middle_);
    params.tag = ++tags_;
    return world.add(params).value();
}

void Fairground::add_level() {
    add({.shape = hills()});
    for (const float side : {-1.0F, 1.0F}) {
        add({.shape = box({0.5F, 8, reach}), .pose = {{side * (reach + 0.5F), 7, 0}}});
        add({.shape = box({reach + 1, 8, 0.5F}), .pose = {{0, 7, side * (reach + 0.5F)}}});
    }
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F})
        add({.shape = box({0.2F, 0.2F + 0.2F * stair, 2}), .pose = {{-5 - 0.4F * stair, 0, 5}}});
    add({.shape = box({2, 0.2F, 1.5F}), .pose = {{-5, 0.4F, -5}, leaning({0, 0.1F, 0.2F})}});
    add({.shape = box({1, 0.1F, 1}), .pose = {{0, 0.5F, -7}, leaning({0.55F, 0, 0})}});
    add({.shape = box({3, 0.1F, 1}), .pose = {{0, 0, 6}}, .surface = {.conveyor = {2, 0, 0}}});
    add({.shape = box({1, 0.05F, 1}), .pose = {{-6, 0.9F, 0}}, .surface = {.one_way = {0, 1, 0}}});
    add({.shape = Shape::sphere(1).value(), .pose = {{7, -0.3F, 0}}});
    for (const float x : {-4.0F, 0.0F, 4.0F})
        add({.shape = box({0.3F, 2, reach}), .pose = {{x, 1, 0}}, .trigger = true});
}

void Fairground::add_machines() {
    constexpr BodyType type = BodyType::kinematic;
    lift = add({.shape = box({2, 0.2F, 2}), .pose = {{4, -0.3F, 4}}, .type = type});
    world.add(lift, {.shape = box({1, 1, 1}), .pose = {{0, 1, 0}}, .trigger = true, .tag = ++tags_})
        .value();
    turntable =
        add({.shape = Shape::cylinder({2.5F, 0.3F}).value(), .type = type, .spin = {0, 1.5F, 0}});
    ram = add({.shape = box({0.1F, 0.6F, 1}), .pose = {{2, 0.7F, -5}}, .type = type});
}

void Fairground::add_loose_things() {
    constexpr BodyType type = BodyType::dynamic;
    Random random(2);
    std::vector<Vec3> points(16);
    for (Vec3& point : points)
        point = random.direction() * 0.4F;
    const std::array shapes{box(Vec3(0.3F)), Shape::sphere(0.3F).value(),
                            Shape::capsule({0.2F, 0.9F}).value(), Shape::hull(points).value()};
    for (std::size_t i = 0; i < 8; ++i)
        add({.shape = shapes.at(i % shapes.size()),
             .pose = {Vec3(-3, 0.6F, -3) + Vec3(0, i / 4, 1.5F * static_cast<float>(i % 4)),
                      random.rotation()},
             .type = type,
             .dynamics = {.mass = 15}});

    for (const float z : {-2.0F, 2.0F}) {
        const BodyId door = add({.shape = box({0.6F, 0.8F, 0.05F}),
                                 .pose = {{-6.6F, 2, z}},
                                 .type = type,
                                 .dynamics = {.mass = 20}});
        // The second cannot bear its own weight.
        const HingeParams params{
            .limits = HingeLimits{-1.5F, 1.5F}, .motor = {1, 5}, .break_force = z < 0 ? 1e5F : 150};
        world.add_hinge({.a = door, .pivot = Vec3(middle_) + Vec3(-6, 2, z), .params = params})
            .value();
    }
}

void Fairground::step(int tick) {
    const Vec3 middle(middle_ - world.origin());
    const Vec3 rise = Vec3(0.5F, 2.5F, 0) * std::max(1.5F * to_and_fro(tick, 240) - 0.5F, 0.0F);
    world.move_to(lift, {middle + Vec3(4, -0.3F, 4) + rise}).value();
    world.move_to(ram, {middle + Vec3(2 + 4 * to_and_fro(tick, 50), 0.7F, -5)}).value();
    world.step(fair_dt);
}

Vec3 Fairground::entrance(std::size_t number) const {
    constexpr std::size_t side = 12;
    const std::size_t place = number * 41 % (side * side);
    const std::size_t row = place / side;
    return Vec3(middle_ - world.origin()) + Vec3(place % side, 0, row) * 1.25F + Vec3(-7, 3, -7);
}

Controls whim(std::uint64_t visitor, int tick) {
    const std::uint64_t bits = base::Hash().add(visitor).add(tick / 45).value();
    const auto share = [&](unsigned byte) {
        return static_cast<float>((bits >> (8 * byte)) & 255U) / 255;
    };
    return {.dt = fair_dt,
            .direction =
                share(2) < 0.2F ? Vec3(0.0F) : Vec3(share(0), 0.5F, share(1)) * 2.0F - 1.0F,
            .jump = share(3) < 0.3F && tick % 45 < 20,
            .sprint = share(4) < 0.3F,
            .crouch = share(5) < 0.15F};
}

}  // namespace surefoot::test
