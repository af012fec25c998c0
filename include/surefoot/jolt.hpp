// Characters in a game's own Jolt world. Link `surefoot::jolt`, and see docs/engines.md.
#pragma once

#include <surefoot/adapter.hpp>

#include <functional>
#include <optional>

namespace JPH {
class Body;
class BodyID;
class PhysicsMaterial;
class PhysicsSystem;
}  // namespace JPH

namespace surefoot {

/// The rules may be asked any number of times and from any thread. They must only decide, and must
/// not lock or change a body.
struct JoltParams {
    /// The `JPH::ObjectLayer` of the characters. They meet what the game's own filters let it meet.
    /// It must be given, and be under `JPH::cObjectLayerInvalid`.
    std::optional<std::uint32_t> object_layer{};

    LevelEdits level_edits = LevelEdits::any_time;

    /// The broad-phase layers that only ever hold static bodies: `layer(0)` in Jolt's samples. The
    /// search for moving bodies, which is made on every move, skips them.
    LayerBits static_broad_phase_layers{};

    /// Narrows what each character meets, by its `CharacterParams::layers`. Without a rule, a body
    /// on object layer n is on `layer(n)`, or on `layer(63)` if n is higher, and meets every layer.
    std::function<Layers(const JPH::Body&)> layers{};

    /// Without a rule, a surface has the body's friction and is otherwise plain. Its directions are
    /// in the body's axes.
    std::function<Surface(const JPH::Body&, const JPH::PhysicsMaterial&)> surface{};

    /// The `JPH::ObjectLayer` of a collider that a character carries, by its
    /// `ColliderParams::layers`. Without a rule it is on `object_layer`, and a solid one with
    /// another mask than its character's is refused, as Jolt's bodies would meet it all the same.
    std::function<std::uint32_t(const Layers&)> carried_layer{};
};

/// In a `Target`, the tag is the body's user data. The part is the `JPH::SubShapeID` of a
/// compound's child; Jolt does not number the triangles that it hands over.
class JoltAdapter final : public Adapter {
public:
    static Result<JoltAdapter> create(JPH::PhysicsSystem& system, const JoltParams& params);

    /// One body's two names. An invalid one gives an invalid one.
    [[nodiscard]] static BodyId id(const JPH::BodyID& body);
    [[nodiscard]] static JPH::BodyID jolt_id(BodyId body);

private:
    using Adapter::Adapter;
};

}  // namespace surefoot
