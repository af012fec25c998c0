// Each struct and enum of the C header stands for the C++ one of its name, field by field. These
// are the few that the C++ API lacks, or has in a form that C cannot take.
#pragma once

#include "bindings/c/objects.hpp"

namespace surefoot::c::mirror {

using namespace surefoot;

using Vec2 = glm::vec2;
using DoubleVec3 = glm::dvec3;
using Mat3 = glm::mat3;
using Triangle = std::array<std::uint32_t, 3>;

enum class VolumeKind : std::uint8_t { sphere, capsule, box, shape };

struct Volume {
    VolumeKind kind = VolumeKind::sphere;
    Pose pose{};
    float radius = 0;
    Vec3 end{0.0F};
    Vec3 half_extents = Box().half_extents;
    Shape shape{};
    Vec3 scale{1.0F};
};

struct Cast {
    Vec3 origin{0.0F};
    Vec3 direction{0.0F};
    float max_distance = unlimited;
    std::optional<Vec3> to{};
    std::optional<Volume> volume{};
};

/// A report without its lists, and with all that a game reads of the character on each tick.
struct MoveReport {
    MoveStatus status = MoveStatus::done;
    Vec3 feet{0.0F};
    Vec3 world_velocity{0.0F};
    float height = 0;
    ModeId mode = ModeId::walk;
    ModeId previous_mode = ModeId::walk;
    bool grounded = false;
    bool landed = false;
    bool left_ground = false;
    bool no_room = false;
    float landing_speed = 0;
    float ground_turn = 0;
    Vec3 walked{0.0F};
    Vec3 stepped{0.0F};
    Vec3 carried{0.0F};
    Vec3 pushed_out{0.0F};
    Vec3 knock{0.0F};
    Vec3 wanted{0.0F};
    std::uint32_t contacts = 0;
    bool contacts_truncated = false;
    std::optional<Crush> crush{};
};

}  // namespace surefoot::c::mirror

namespace surefoot::c {

Result<Cast> cast_of(const mirror::Cast& cast);

}  // namespace surefoot::c
