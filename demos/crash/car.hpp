// A car that dents: a chassis on wheels, two doors and a bonnet, each with a mesh to draw.
#pragma once

#include <surefoot/dents.hpp>
#include <surefoot/latch.hpp>
#include <surefoot/vehicle.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace crash {

/// In its body's coordinates.
struct Mesh {
    std::vector<surefoot::Vec3> positions;
    std::vector<surefoot::Vec3> normals;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// A box whose faces are grids of cells no larger than `cell`, with hard edges.
Mesh box_mesh(surefoot::Vec3 half_extents, float cell);

/// Its y is up and its z forward. At rest its origin is `ride_height` above the ground.
class Car {
public:
    static constexpr float ride_height = 0.56F;

    struct Part {
        std::string_view name;
        surefoot::BodyId body = surefoot::BodyId::none;
        Mesh mesh;
    };

    struct State {
        surefoot::VehicleState wheels;
        surefoot::DentsState dents;
        std::array<surefoot::LatchState, 3> latches;
    };

    /// The chassis, and then one for each latch. Each has the same number in `dents`.
    std::array<Part, 4> parts;
    std::array<surefoot::Latch, 3> latches;
    surefoot::Vehicle wheels;
    surefoot::Dents dents;

    Car(surefoot::World& world, const surefoot::Pose& pose);

    /// `dents` points into the meshes, so a copy would bend the original's.
    Car(const Car&) = delete;
    Car& operator=(const Car&) = delete;

    /// After each step; `wheels.drive` comes before it. Tells which meshes to upload again.
    surefoot::DentReport take_damage(surefoot::World& world);

    surefoot::DentReport repair(surefoot::World& world);

    /// To roll back, restore the world and then the car.
    [[nodiscard]] State save() const;
    surefoot::DentReport restore(const State& state);

    /// At rest, with all that still hangs on it.
    void place(surefoot::World& world, const surefoot::Pose& pose) const;
};

}  // namespace crash
