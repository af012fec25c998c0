#include "gameplay/scenery.hpp"

namespace surefoot::gameplay {
namespace {

// Passes on the colliders that are scenery.
class Sieve final : public Gatherer {
public:
    Sieve(const SceneryRules& rules, Gatherer& out) : rules_(rules), out_(out) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        if (collider.type == BodyType::character) return std::nullopt;
        if (collider.type == BodyType::dynamic && !rules_.has_props) return std::nullopt;
        GatheredCollider passed = collider;
        passed.surface = by_rules(collider.surface);
        return out_.begin(passed);
    }

    void surface(const Surface& surface) override { out_.surface(by_rules(surface)); }
    void triangles(std::span<const GatheredTriangle> all) override { out_.triangles(all); }
    void box(const GatheredBox& box) override { out_.box(box); }
    void capsule(const GatheredCapsule& capsule) override { out_.capsule(capsule); }
    void hull(const GatheredHull& hull) override { out_.hull(hull); }

private:
    [[nodiscard]] Surface by_rules(Surface surface) const {
        if (rules_.is_two_way) surface.one_way = Vec3(0.0F);
        return surface;
    }

    const SceneryRules& rules_;
    Gatherer& out_;
};

}  // namespace

void Scenery::gather(const Gather& request, Gatherer& out) const {
    Sieve sieve(rules_, out);
    world_.gather(request, sieve);
}

Character probe_of(const Character& who, float radius) {
    Character probe({.radius = radius,
                     .height = 2 * radius,
                     .skin = 0,
                     .step_height = 0,
                     .snap_distance = 0,
                     .layers = who.params.layers});
    probe.state.up = who.state.up;
    probe.body = who.body;
    return probe;
}

}  // namespace surefoot::gameplay
