// The level, and all that can be asked of it.
#pragma once

#include <surefoot/body.hpp>
#include <surefoot/query.hpp>
#include <surefoot/result.hpp>
#include <surefoot/surroundings.hpp>

#include <memory>
#include <optional>
#include <span>

namespace surefoot {

namespace world {
struct State;
}

/// Its const functions are safe from many threads at once, while nothing changes it.
class World final : public Surroundings {
public:
    World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World() override;

    Result<BodyId> add(const BodyParams& params);
    Result<> remove(BodyId body);

    /// Puts a body somewhere without moving it there.
    Result<> teleport(BodyId body, const Pose& pose);

    Result<> set_layers(BodyId body, const Layers& layers);
    Result<> set_shape(BodyId body, const Shape& shape);

    /// The closest hit. Ties go to the lower collider id, then to the lower part.
    Found<Hit> cast(const Cast& cast, const Filter& filter = {}) const;

    /// Whether there is a hit, which is quicker to tell: a line of sight.
    Found<> cast_any(const Cast& cast, const Filter& filter = {}) const;

    /// The closest hits that fit in `buffer`, in order: one for each solid or triangle that is met.
    FoundList<Hit> cast_all(const Cast& cast, std::span<Hit> buffer,
                            const Filter& filter = {}) const;

    /// Each collider that overlaps the volume, once, with its lowest part that does, in order of
    /// id.
    FoundList<Target> overlap(const Volume& volume, std::span<Target> buffer,
                              const Filter& filter = {}) const;
    Found<> overlap_any(const Volume& volume, const Filter& filter = {}) const;

    /// The closest point in the world, on one body, or on one collider. A point inside a solid is
    /// its own closest point, with `started_inside` and the normal of the nearest surface.
    Found<Hit> closest_point(const Nearby& nearby, const Filter& filter = {}) const;
    Found<Hit> closest_point(const Nearby& nearby, BodyId body) const;
    Found<Hit> closest_point(const Nearby& nearby, ColliderId collider) const;

    /// How to take the volume out of a collider. See the free function of this name.
    Found<Penetration> penetration(const Volume& volume, ColliderId collider) const;

    void gather(const Gather& request, Gatherer& out) const override;
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override;
    [[nodiscard]] SurroundingsStatus status() const override;

private:
    std::unique_ptr<world::State> state_;
};

}  // namespace surefoot
