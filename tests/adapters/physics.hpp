// A game's own physics engine, behind one face, so that each test runs over every adapter.
#pragma once

#include <surefoot/adapter.hpp>
#include <surefoot/io/scene.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace surefoot::test {

/// A point on a shape's surface and the outward normal there, in its body's coordinates.
struct Probe {
    Vec3 point{0.0F};
    Vec3 normal{0.0F, 1.0F, 0.0F};

    /// False for a hole.
    bool is_solid = true;

    /// What the game's rule says there, where it matters.
    std::optional<std::uint32_t> material{};
};

/// One of an engine's shapes, and what its dimensions say of it.
struct Sample {
    std::string name{};
    std::vector<Probe> probes{};

    /// In metres.
    float tolerance = 0.001F;

    BodyId body = BodyId::none;
};

struct PhysicsParams {
    LevelEdits level_edits = LevelEdits::any_time;
    Vec3 gravity{0.0F, -10.0F, 0.0F};

    /// Whether the adapter is given rules, which say what each `SceneBody` did.
    bool has_rules = true;
};

/// In Jolt: the most bodies that there is room for, and an object layer that the game's own filter
/// lets meet nothing. A static body is on the object layer of the lowest bit of its group.
inline constexpr std::uint32_t most_bodies = 2048;
inline constexpr int unmet_layer = 20;

/// What the game's rule calls Jolt's second material, and part 1 of a Bullet object.
inline constexpr std::uint32_t ice = 7;

/// Each body's tag is the number of those added before it.
class Physics {
public:
    virtual ~Physics() = default;

    virtual Adapter& adapter() = 0;

    /// Of any shape but `parts`. Gives `none` for a hull that the engine cannot build.
    virtual BodyId add(const io::SceneBody& body) = 0;

    /// Adds the body with one kind of the engine's shapes in place of its own, if there are so
    /// many.
    virtual std::optional<Sample> add_sample(std::size_t kind, const io::SceneBody& body) = 0;

    /// Any body, a character's included. One that the test added is freed.
    virtual void remove(BodyId body) = 0;

    virtual void teleport(BodyId body, const Pose& pose) = 0;

    /// Brings a kinematic body there in the next step.
    virtual void move_to(BodyId body, const Pose& pose, float dt) = 0;

    /// The engine's alone: it does not tell the adapter.
    virtual void step(float dt) = 0;

    /// By the engine's own ray: the first body, and how far it is.
    virtual std::optional<std::pair<BodyId, float>> ray(Vec3 from, Vec3 to) = 0;

    /// Whether the engine had the two in contact in its last step.
    virtual bool touches(BodyId sensor, BodyId visitor) = 0;

    virtual bool is_asleep(BodyId body) = 0;

    /// Tells the engine, through the first, that the two pass through each other.
    virtual void ignore(BodyId first, BodyId second) = 0;

    /// Hinges a dynamic body to the world, about y.
    virtual void hang(BodyId body, Vec3 pivot) = 0;

    /// Gives what brings back the engine's state, as a game's rollback would.
    virtual std::function<void()> save() = 0;
};

enum class EngineName : std::uint8_t { jolt, bullet };

std::unique_ptr<Physics> jolt_physics(const PhysicsParams& params);
std::unique_ptr<Physics> bullet_physics(const PhysicsParams& params);

/// What `JoltAdapter::create` says of this layer, in a system that was set up or not.
Error jolt_refusal(std::optional<std::uint32_t> object_layer, bool is_set_up);

/// Those that were built.
std::vector<EngineName> engines();
std::unique_ptr<Physics> make_physics(EngineName engine, const PhysicsParams& params = {});

}  // namespace surefoot::test
