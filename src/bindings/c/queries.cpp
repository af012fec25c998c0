// Casts, overlaps and closest points. They write nothing of a world's, so many may run at once.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

Volume volume_of(const mirror::Volume& volume, Vec3 shift = Vec3(0.0F)) {
    const Pose pose{volume.pose.position + shift, volume.pose.rotation};
    switch (volume.kind) {
    case mirror::VolumeKind::sphere:
        return Sphere{pose.position, volume.radius};
    case mirror::VolumeKind::capsule:
        return Capsule{pose.position, volume.end + shift, volume.radius};
    case mirror::VolumeKind::box:
        return Box{volume.half_extents, pose};
    default:
        return PlacedShape{volume.shape, pose, volume.scale};
    }
}

// Asks with a buffer on the stack, and with a larger one only if that and the game's room call for
// it. The count is one more than were found if some were left out.
template <class Item, class C, class Ask>
Error find_all(const Room<C>& out, const Ask& ask) {
    constexpr std::size_t most_on_stack = 256;
    ShortList<Item, most_on_stack> near;
    while (near.size() < out.capacity && near.push_back({})) {
    }
    std::vector<Item> far;
    FoundList<Item> found = ask(std::span(near.begin(), near.size()));
    while (found.truncated() && found.size() < out.capacity) {
        far.resize(std::min<std::size_t>(8 * found.size(), out.capacity));
        found = ask(std::span(far));
    }
    if (found.refused()) return found.error();
    out.fill(found);
    if (found.truncated()) ++*out.count;
    return {};
}

}  // namespace

Result<Cast> c::cast_of(const mirror::Cast& cast) {
    if (!cast.to) {
        if (!cast.volume) return Cast(Ray{cast.origin, cast.direction, cast.max_distance});
        return Cast(
            ShapeCast{volume_of(*cast.volume, cast.origin), cast.direction, cast.max_distance});
    }
    base::Checks checks;
    constexpr std::string_view rule = "must be left alone when the cast has an end";
    checks.vector("SfCast::to", *cast.to)
        .that(cast.direction == Vec3(0.0F), "SfCast::direction", glm::length(cast.direction), rule)
        .that(cast.max_distance == unlimited, "SfCast::max_distance", cast.max_distance, rule);
    if (checks.failed()) return checks.error();
    if (!cast.volume) return Cast(Line{cast.origin, *cast.to});
    const Vec3 way = *cast.to - cast.origin;
    const Vec3 direction = way == Vec3(0.0F) ? Vec3(0, -1, 0) : way;
    return Cast(ShapeCast{volume_of(*cast.volume, cast.origin), direction, glm::length(way)});
}

SfErrorCode sf_world_cast(SfWorld world, const SfCast* cast, const SfFilter* filter, bool* found,
                          SfHit* hit) {
    return SF_CALL(world, cast, nullable(filter), found, nullable(hit))(
        [](const World& self, const mirror::Cast& given, const Filter& only, auto any, auto out) {
            const Result<Cast> query = cast_of(given);
            if (!query) return query.error();
            if (out.is_wanted()) return put_found(self.cast(query.value(), only), any, out);
            const Found<> answer = self.cast_any(query.value(), only);
            return answer.refused() ? answer.error() : any.put(static_cast<bool>(answer));
        });
}

SfErrorCode sf_world_cast_all(SfWorld world, const SfCast* cast, const SfFilter* filter,
                              SfHit* hits, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, cast, nullable(filter), room(hits, capacity, count))(
        [](const World& self, const mirror::Cast& given, const Filter& only, auto out) {
            const Result<Cast> query = cast_of(given);
            if (!query) return query.error();
            return find_all<Hit>(out, [&](std::span<Hit> buffer) {
                return self.cast_all(query.value(), buffer, only);
            });
        });
}

SfErrorCode sf_world_overlap(SfWorld world, const SfVolume* volume, const SfFilter* filter,
                             SfTarget* targets, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, volume, nullable(filter), room(targets, capacity, count))(
        [](const World& self, const mirror::Volume& given, const Filter& only, auto out) {
            return find_all<Target>(out, [&](std::span<Target> buffer) {
                return self.overlap(volume_of(given), buffer, only);
            });
        });
}

SfErrorCode sf_world_closest_point(SfWorld world, SfVec3 point, float max_distance,
                                   const SfFilter* filter, bool* found, SfHit* hit) {
    return SF_CALL(world, point, max_distance, nullable(filter), found, hit)(
        [](const World& self, Vec3 from, float reach, const Filter& only, auto any, auto out) {
            return put_found(self.closest_point({from, reach}, only), any, out);
        });
}

SfErrorCode sf_world_penetration(SfWorld world, const SfVolume* volume, SfColliderId collider,
                                 bool* found, SfPenetration* penetration) {
    return SF_CALL(world, volume, collider, found, penetration)(
        [](const World& self, const mirror::Volume& given, ColliderId id, auto any, auto out) {
            return put_found(self.penetration(volume_of(given), id), any, out);
        });
}
