// Every query on every pair of kinds, against the reference.
#include "collision/samples.hpp"
#include "support/catch.hpp"

#include <surefoot/world.hpp>

namespace surefoot::test {
namespace {

constexpr std::uint64_t trials = 20;
constexpr float cast_length = 8;

constexpr std::array collider_kinds{Kind::sphere, Kind::capsule,  Kind::box,  Kind::cylinder,
                                    Kind::hull,   Kind::compound, Kind::mesh, Kind::heightfield};
constexpr std::array volume_kinds{Kind::point,    Kind::sphere, Kind::capsule, Kind::box,
                                  Kind::cylinder, Kind::hull,   Kind::compound};

struct Trial {
    Sampler sampler;
    Sample collider;
    Sample asker;
    World world{};
    double tolerance = sampler.tolerance();
};

// The check gives whether it found something, and both outcomes must be common.
template <class Check>
void for_every_pair(std::span<const Kind> askers, float reach, Check check) {
    std::size_t found = 0;
    std::size_t tried = 0;
    for (const Layout layout : {Layout::scattered, Layout::lattice, Layout::distant}) {
        for (const Kind collider : collider_kinds) {
            for (const Kind asker : askers) {
                const std::uint64_t count = asker == Kind::point ? 8 * trials : trials;
                for (std::uint64_t round = 0; round < count; ++round, ++tried) {
                    CAPTURE(layout, collider, asker, tried);
                    Sampler sampler(tried, layout);
                    const Sample placed = sampler.sample(collider, 0.5F);
                    const Sample asking = sampler.sample(asker, reach);
                    Trial trial{sampler, placed, asking};
                    trial.world.add({placed.placed.shape, placed.placed.pose, placed.placed.scale})
                        .value();
                    found += check(trial) ? 1U : 0U;
                }
            }
        }
    }
    CHECK(found > tried / 10);
    CHECK(found < tried - tried / 10);
}

Blobs moved(Blobs blobs, Vec3 direction, double distance) {
    for (Blob& blob : blobs)
        blob = blob.moved(glm::dvec3(direction) * distance);
    return blobs;
}

Blobs swept(Blobs blobs, Vec3 direction, double distance) {
    for (Blob& blob : blobs)
        blob = blob.swept(glm::dvec3(direction) * distance);
    return blobs;
}

Blobs point_blob(Vec3 point) {
    return {{{point}}};
}

// Whether the normal is that of a plane between some two of the blobs.
bool parts_them(const Hit& hit, const Blobs& asker, const Trial& trial) {
    const glm::dvec3 normal(hit.normal);
    for (const Blob& first : asker)
        for (const Blob& second : trial.collider.blobs)
            if (second.part == hit.target.part &&
                std::abs(first.reach(-normal) + second.reach(normal)) < 2 * trial.tolerance)
                return true;
    return false;
}

void check_hit(const Trial& trial, const Hit& hit, Vec3 direction) {
    const Blobs there = moved(trial.asker.blobs, direction, hit.distance);
    const double gap_there = gap(there, trial.collider.blobs, hit.target.part);
    CHECK_THAT(glm::length(hit.normal), WithinAbs(1, 1e-5));
    if (hit.started_inside) {
        CHECK(hit.distance == 0);
        CHECK(gap_there < 0);
        return;
    }
    CHECK(gap_there < trial.tolerance);
    CHECK(glm::dot(hit.normal, direction) <= 0);
    CHECK_THAT(gap(point_blob(hit.point), trial.collider.blobs, hit.target.part),
               WithinAbs(0, trial.tolerance));
    CHECK(gap(point_blob(hit.point), there) < 4 * trial.tolerance);
    CHECK(parts_them(hit, there, trial));
}

Volume moved(Volume volume, Vec3 offset) {
    if (auto* const sphere = std::get_if<Sphere>(&volume)) sphere->centre += offset;
    if (auto* const box = std::get_if<Box>(&volume)) box->pose.position += offset;
    if (auto* const placed = std::get_if<PlacedShape>(&volume)) placed->pose.position += offset;
    if (auto* const capsule = std::get_if<Capsule>(&volume))
        *capsule = {capsule->a + offset, capsule->b + offset, capsule->radius};
    return volume;
}

}  // namespace

TEST_CASE("A cast stops at the first touch, for every pair of shapes") {
    for_every_pair(volume_kinds, 3.5F, [](Trial& trial) {
        const Vec3 direction = trial.sampler.aim(trial.asker.placed.pose.position);
        const ShapeCast cast{trial.asker.volume, direction, cast_length};
        const Found<Hit> hit = trial.world.cast(cast);
        REQUIRE_FALSE(hit.refused());
        CHECK(static_cast<bool>(trial.world.cast_any(cast)) == hit.has_value());
        if (hit) check_hit(trial, *hit, direction);
        if (hit && hit->distance == 0) return true;
        const Blobs path = swept(trial.asker.blobs, direction, hit ? hit->distance : cast_length);
        CHECK(gap(path, trial.collider.blobs) > -trial.tolerance);
        return hit.has_value();
    });
}

TEST_CASE("All hits of a cast come in order, and name every part that it runs into") {
    for_every_pair(std::array{Kind::point, Kind::capsule, Kind::box}, 3.5F, [](Trial& trial) {
        const Vec3 direction = trial.sampler.aim(trial.asker.placed.pose.position);
        const ShapeCast cast{trial.asker.volume, direction, cast_length};
        std::array<Hit, 8> buffer;
        const FoundList<Hit> hits = trial.world.cast_all(cast, buffer);
        const Found<Hit> closest = trial.world.cast(cast);
        REQUIRE(hits.empty() == !closest);
        CHECK_FALSE(hits.truncated());
        if (closest) CHECK(hits[0].distance == closest->distance);
        for (std::size_t index = 0; index < hits.size(); ++index) {
            check_hit(trial, hits[index], direction);
            if (index > 0) CHECK(hits[index - 1].distance <= hits[index].distance);
        }
        for (const Blob& part : trial.collider.blobs) {
            if (gap(swept(trial.asker.blobs, direction, cast_length), {part}) > -trial.tolerance)
                continue;
            // Parts that a ray meets in one place are one hit.
            CHECK(std::any_of(hits.begin(), hits.end(), [&](const Hit& hit) {
                return hit.target.part == part.part ||
                       (trial.asker.placed.shape == Shape() &&
                        gap(point_blob(hit.point), {part}) < trial.tolerance);
            }));
        }
        return !hits.empty();
    });
}

TEST_CASE("From where a cast stopped, only a cast that goes inward hits") {
    for_every_pair(std::span(volume_kinds).first(6), 3.5F, [](Trial& trial) {
        const Vec3 direction = trial.sampler.aim(trial.asker.placed.pose.position);
        const auto hit = trial.world.cast(ShapeCast{trial.asker.volume, direction, cast_length});
        if (!hit || hit->started_inside) return false;
        const bool is_ray = trial.asker.placed.shape == Shape();
        const Volume there =
            is_ray ? Sphere{hit->point} : moved(trial.asker.volume, direction * hit->distance);
        CHECK_FALSE(trial.world.overlap_any(there));
        if (trial.collider.blobs.size() > 1) return true;
        const Vec3 along = glm::cross(hit->normal, Vec3(0.3F, 0.5F, 0.7F));
        CHECK_FALSE(trial.world.cast(ShapeCast{there, hit->normal}));
        CHECK_FALSE(trial.world.cast(ShapeCast{there, along}));
        if (is_ray) return true;
        const Found<Hit> again = trial.world.cast(ShapeCast{there, direction});
        REQUIRE(again);
        CHECK_FALSE(again->started_inside);
        CHECK(again->distance * -glm::dot(hit->normal, direction) < trial.tolerance);
        return true;
    });
}

TEST_CASE("Overlap and penetration agree with brute force and libccd, for every pair of shapes") {
    for_every_pair(volume_kinds, 1.3F, [](Trial& trial) {
        const double expected = gap(trial.asker.blobs, trial.collider.blobs);
        CAPTURE(expected);
        std::array<Target, 2> buffer;
        const FoundList<Target> found = trial.world.overlap(trial.asker.volume, buffer);
        const Found<Penetration> out = penetration(trial.asker.volume, trial.collider.volume);
        CHECK(static_cast<bool>(trial.world.overlap_any(trial.asker.volume)) == !found.empty());
        if (std::abs(expected) > trial.tolerance) {
            CHECK(found.size() == (expected < 0 ? 1U : 0U));
            CHECK(out.has_value() == (expected < 0));
        }
        if (std::abs(expected) > 1e-2)
            CHECK(overlap_by_libccd(trial.asker.blobs, trial.collider.blobs) == !found.empty());
        if (std::abs(expected) < 1e-7) CHECK(found.empty());
        if (!found.empty()) CHECK(gap(trial.asker.blobs, trial.collider.blobs, found[0].part) < 0);
        if (!out) return false;
        CHECK_THAT(out->depth, WithinAbs(-expected, trial.tolerance));
        if (trial.asker.blobs.size() == 1) {
            const Blobs freed = moved(trial.asker.blobs, out->direction, out->depth);
            CHECK_THAT(gap(freed, trial.collider.blobs, out->part), WithinAbs(0, trial.tolerance));
        }
        return true;
    });
}

TEST_CASE("The closest point agrees with brute force, for every shape") {
    for_every_pair(std::array{Kind::point}, 2, [](Trial& trial) {
        const Vec3 point = trial.asker.placed.pose.position;
        const double expected = gap(trial.asker.blobs, trial.collider.blobs);
        const Found<Hit> hit = trial.world.closest_point({point});
        REQUIRE(hit);
        CHECK_THAT(hit->distance, WithinAbs(std::max(expected, 0.0), trial.tolerance));
        CHECK(gap(point_blob(hit->point), trial.collider.blobs, hit->target.part) <
              trial.tolerance);
        CHECK(glm::distance(hit->point + hit->normal * hit->distance, point) < trial.tolerance);
        CHECK_THAT(glm::length(hit->normal), WithinAbs(1, 1e-5));
        if (expected > -1e-7) CHECK_FALSE(hit->started_inside);
        if (expected < -trial.tolerance && trial.collider.blobs.size() == 1)
            CHECK(hit->started_inside);
        const bool within_a_metre = trial.world.closest_point({point, 1}).has_value();
        if (std::abs(expected - 1) > trial.tolerance) CHECK(within_a_metre == (expected < 1));
        return within_a_metre;
    });
}

}  // namespace surefoot::test
