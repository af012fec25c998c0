// A world with its characters left out, for what must not take a passer-by for a wall.
#pragma once

#include <surefoot/character.hpp>

namespace surefoot::gameplay {

struct SceneryRules {
    /// Whether dynamic bodies are part of it.
    bool has_props = false;

    /// Whether one-way surfaces block from every side.
    bool is_two_way = false;
};

class Scenery final : public Surroundings {
public:
    explicit Scenery(const Surroundings& world, const SceneryRules& rules = {})
        : world_(world), rules_(rules) {}

    void gather(const Gather& request, Gatherer& out) const override;
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override {
        return world_.motion(body);
    }
    [[nodiscard]] SurroundingsStatus status() const override { return world_.status(); }

private:
    const Surroundings& world_;
    SceneryRules rules_;
};

/// A sphere with no skin that meets what this character does, to sweep and to fit with.
Character probe_of(const Character& who, float radius);

}  // namespace surefoot::gameplay
