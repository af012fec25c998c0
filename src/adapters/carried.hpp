// The colliders that characters carry. Each is a kinematic body of its own in the engine, which is
// put in its place whenever its character's capsule is.
#pragma once

#include "adapters/engine.hpp"
#include "shapes/shape_data.hpp"

#include <surefoot/body.hpp>

#include <map>

namespace surefoot::adapters {

struct Proxy;

struct Carried {
    /// The engine's.
    BodyId body = BodyId::none;
    ColliderParams params{};

    [[nodiscard]] Pose pose_on(const Proxy& owner) const;
};

/// The convex pieces of a collider at this pose. They point into its shape.
std::vector<shapes::Piece> pieces_of(const ColliderParams& params, const Pose& pose);

class CarriedColliders {
public:
    Result<BodyId> add(Engine& engine, BodyId owner, const Proxy& proxy,
                       const ColliderParams& params);

    /// These two take one that it has.
    Result<> set(Engine& engine, BodyId body, const Proxy& proxy, const ColliderParams& params);
    void remove(Engine& engine, BodyId body);

    /// Brings all of a character's to its proxy, with its velocity.
    void place(Engine& engine, BodyId owner, const Proxy& proxy) const;

    /// Oldest first.
    [[nodiscard]] std::span<const Carried> of(BodyId owner) const;

    /// `none` and null unless the engine's body is one of them.
    [[nodiscard]] BodyId owner_of(BodyId body) const;
    [[nodiscard]] const Carried* find(BodyId body) const;

    [[nodiscard]] bool has_same_bodies(const CarriedColliders& other) const {
        return owners_ == other.owners_;
    }

private:
    std::map<BodyId, std::vector<Carried>> by_owner_;
    std::map<BodyId, BodyId> owners_;
};

}  // namespace surefoot::adapters
