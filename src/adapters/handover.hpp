// Between an engine's shapes and a character's gatherer: all of a gather that is no engine's own.
#pragma once

#include "adapters/hulls.hpp"

#include <surefoot/surroundings.hpp>

#include <mutex>

namespace surefoot::detail {
struct AdapterState;
}

namespace surefoot::adapters {

struct Carried;

struct FoundBody {
    BodyId id = BodyId::none;
    std::uint64_t tag = 0;

    /// Never `character`: the engine has a kinematic body for that.
    BodyType type = BodyType::static_body;

    Layers layers{};
    BodyMotion motion{};

    /// Not read for a static one.
    Aabb bounds{};
};

/// A cylinder or a cone along one of the axes, cut off at two heights.
struct Frustum {
    int axis = 1;
    float bottom = 0;
    float top = 0;
    float bottom_radius = 0;
    float top_radius = 0;
};

/// An engine calls `begin_body`, then `begin_shape` for each of its pieces, then gives geometry.
class Handover {
public:
    Handover(const detail::AdapterState& state, const Gather& request, Gatherer& out)
        : state_(state), request_(request), out_(out) {}

    [[nodiscard]] bool wants_static() const {
        return request_.bodies == Gather::Bodies::static_bodies;
    }

    [[nodiscard]] bool wants_triggers() const { return request_.triggers; }

    [[nodiscard]] bool wants_fingerprints() const { return request_.fingerprints; }

    [[nodiscard]] BodyId asker() const { return request_.asker; }

    /// Gives the box, in the world, in which its pieces are wanted, or nothing to skip it.
    std::optional<Aabb> begin_body(const FoundBody& body);

    /// For the piece that begins next, or for the triangles that follow in this one. `from_game`
    /// has it checked.
    void set_surface(const Surface& surface, bool from_game);

    /// As `Gatherer::begin`. Within this adapter, `fingerprint` is as in `GatheredCollider`.
    std::optional<Aabb> begin_shape(const Pose& pose, Vec3 scale, bool is_terrain = false,
                                    std::uint64_t fingerprint = 0);

    /// After `set_surface`, within a piece.
    void change_surface();

    [[nodiscard]] Gatherer& out() { return out_; }

    /// For a shape that only one thread at a time may read.
    [[nodiscard]] std::unique_lock<std::mutex> lock_engine() const;

    void frustum(const Frustum& frustum, std::uint32_t part);

    /// The solid behind a flat quadrilateral, whose corners go round it.
    void slab(const std::array<Vec3, 4>& face, Vec3 depth, std::uint32_t part);

    /// See `Hulls::faces_of`.
    void convex(const Support& shape, float margin, std::uintptr_t identity, std::uint32_t part);

private:
    void announce(const Carried& carried, Quat rotation);
    void turn_surface();

    const detail::AdapterState& state_;
    const Gather& request_;
    Gatherer& out_;
    GatheredCollider announced_;

    // With its directions in the body's axes.
    Surface surface_;

    // Of a collider that a character carries, which the game's rule has no say in.
    std::optional<Surface> carried_surface_;
};

}  // namespace surefoot::adapters
