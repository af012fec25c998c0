// One of each of Jolt's shapes.
#include "adapters/jolt_physics.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/MutableCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>

namespace surefoot::test {
namespace {

using JoltShape = JPH::RefConst<JPH::Shape>;

const Vec3 x(1, 0, 0);
const Vec3 y(0, 1, 0);
const Vec3 z(0, 0, 1);
const Vec3 slant(0.6F, 0.8F, 0);

JoltShape made(const JPH::ShapeSettings& settings) {
    return settings.Create().Get();
}

JoltShape box() {
    return new JPH::BoxShape({1, 2, 3}, 0.2F);
}

// Its centre of mass is not its origin.
JoltShape wedge() {
    return made(JPH::ConvexHullShapeSettings(
        JPH::Array<JPH::Vec3>{{0, 0, 0}, {4, 0, 0}, {0, 3, 0}, {0, 0, 2}, {4, 0, 2}, {0, 3, 2}}));
}

// Two squares side by side at a height of 1. That toward +x is ice.
JoltShape mesh() {
    return made(JPH::MeshShapeSettings(
        JPH::VertexList{{-2, 1, 0}, {0, 1, 0}, {2, 1, 0}, {-2, 1, 2}, {0, 1, 2}, {2, 1, 2}},
        JPH::IndexedTriangleList{{0, 3, 4, 0}, {0, 4, 1, 0}, {1, 4, 5, 1}, {1, 5, 2, 1}},
        {JPH::PhysicsMaterial::sDefault, jolt_ice()}));
}

// It rises by 3 in 4 toward -x, from a height of 1 at x = 0, and has a hole round (12, 12).
JoltShape heightfield() {
    std::vector<float> heights(64);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = -1.5F * static_cast<float>(i % 8);
    heights[6 * 8 + 6] = JPH::HeightFieldShapeConstants::cNoCollisionValue;
    return made(JPH::HeightFieldShapeSettings(heights.data(), {0, 1, 0}, {2, 1, 2}, 8));
}

JPH::Quat quarter_turn_about_z() {
    return JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), JPH::JPH_PI / 2);
}

template <class Settings>
JoltShape compound() {
    Settings settings;
    settings.AddShape({5, 0, 0}, quarter_turn_about_z(), box());
    settings.AddShape({-5, 1, 0}, JPH::Quat::sIdentity(), new JPH::SphereShape(1, jolt_ice()));
    settings.AddShape({0, 0, 10}, JPH::Quat::sIdentity(), mesh());
    return made(settings);
}

std::vector<JoltSample> convex_samples() {
    // The side of the tapered capsule leans by asin((2 - 0.5) / 2.5).
    const Vec3 lean(0.8F, 0.6F, 0);
    return {
        {box(), {"box", {{x, x}, {-2.0F * y, -y}, {{0.98F, 1.98F, 3}, z}}}},
        {new JPH::SphereShape(2), {"sphere", {{2.0F * slant, slant}, {-2.0F * z, -z}}}},
        {new JPH::CapsuleShape(1, 0.5F), {"capsule", {{y + 0.5F * slant, slant}, {0.5F * z, z}}}},
        {new JPH::CylinderShape(1, 0.5F),
         {"cylinder", {{{0.3F, 0.5F, 0.4F}, {0.6F, 0, 0.8F}}, {{0.4F, -1, 0}, -y}}, 0.005F}},
        {new JPH::CylinderShape(1, 15),
         {"wide cylinder", {{{9, 0, 12}, {0.6F, 0, 0.8F}}, {{-14.9F, 1, 0}, y}}, 0.005F}},
        {made(JPH::TaperedCylinderShapeSettings(1.5F, 1, 5)),
         {"tapered cylinder", {{3.0F * x, slant}, {1.5F * y, y}, {{4, -1.5F, 0}, -y}}, 0.005F}},
        {made(JPH::TaperedCylinderShapeSettings(1.5F, 0, 4, 0)),
         {"cone", {{2.0F * x, slant}, {{3, -1.5F, 0}, -y}}, 0.005F}},
        {made(JPH::TaperedCapsuleShapeSettings(1.25F, 0.5F, 2)),
         {"tapered capsule", {{1.75F * y, y}, {-3.25F * y, -y}, {1.25F * lean, lean}}, 0.02F}},
        {wedge(), {"hull", {{{2, 1.5F, 1}, slant}, {{0, 1, 1}, -x}, {{1, 1, 2}, z}}}},
        {new JPH::TriangleShape({0, 1, 0}, {0, 1, 4}, {4, 1, 0}),
         {"triangle", {{{1, 1, 1}, y}, {{1, 1, 1}, -y}, {{3, 1, 3}, y, false}}}},
        {new JPH::TriangleShape({0, 1, 0}, {0, 1, 4}, {4, 1, 0}, 0.25F),
         {"triangle with a convex radius", {{{1, 1, 1}, y}, {{0, 1, 2}, -x}}}},
    };
}

std::vector<JoltSample> other_samples() {
    const std::vector<Probe> parts{{{5, 1, 0}, y, true, 0},
                                   {{7, 0, 0}, x},
                                   {{-5, 2, 0}, y, true, ice},
                                   {{1, 1, 11}, y, true, ice},
                                   {{0, 0, 0}, y, false}};
    return {
        {mesh(), {"mesh", {{{-1, 1, 1}, y, true, 0}, {{1, 1, 1}, -y, true, ice}}}},
        {heightfield(),
         {"heightfield", {{{4, -2, 3}, slant}, {{12, -8, 12}, slant, false}}, 0.005F}},
        {new JPH::PlaneShape(JPH::Plane(adapters::to_jolt(slant), -2), jolt_ice(), 50),
         {"plane",
          {{2.0F * slant, slant, true, ice},
           {2.0F * slant + 45.0F * z, slant},
           {2.0F * slant - 45.0F * z, slant},
           {2.0F * slant + 80.0F * z, slant, false}}}},
        {compound<JPH::StaticCompoundShapeSettings>(), {"compound", parts}},
        {compound<JPH::MutableCompoundShapeSettings>(), {"mutable compound", parts}},
        {new JPH::ScaledShape(wedge(), {-2, 2, 3}),
         {"mirrored and stretched hull", {{{-4, 3, 3}, {-0.6F, 0.8F, 0}}, {{-1, 1, 6}, z}}}},
        {new JPH::ScaledShape(new JPH::CapsuleShape(1, 0.5F), {-2, 2, 2}),
         {"scaled capsule", {{3.0F * y, y}, {x, x}}}},
        {new JPH::ScaledShape(mesh(), {3, 2, 1}), {"scaled mesh", {{{5, 2, 1}, y, true, ice}}}},
        {new JPH::RotatedTranslatedShape({0, 5, 0}, quarter_turn_about_z(), wedge()),
         {"turned and shifted hull", {{{-1.5F, 7, 1}, {-0.8F, 0.6F, 0}}}}},
        {new JPH::OffsetCenterOfMassShape(box(), {0, -1, 2}),
         {"box with its mass off centre", {{2.0F * y, y}, {3.0F * z, z}}}},
        {new JPH::EmptyShape(), {"empty shape", {{Vec3(0.0F), y, false}}}},
    };
}

}  // namespace

std::vector<JoltSample> jolt_samples() {
    std::vector<JoltSample> samples = convex_samples();
    for (JoltSample& sample : other_samples())
        samples.push_back(std::move(sample));
    return samples;
}

}  // namespace surefoot::test
