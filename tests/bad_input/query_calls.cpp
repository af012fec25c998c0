// The calls that only ask.
#include "bad_input/sandbox.hpp"

namespace surefoot::test {
namespace {

// One of each kind, made in one place so that each of their numbers is spoilt in turn.
std::array<Volume, 4> any_volumes(Inputs& in, Vec3 at) {
    return {Sphere{in.vector("centre", at), in.number("radius", 0.5F)},
            Capsule{in.vector("::a", at), in.vector("::b", at + 0.3F), in.number("radius", 0.3F)},
            Box{in.vector("half_extents", Vec3(0.5F)), in.pose(at)},
            PlacedShape{Sandbox::shape(in), in.pose(at),
                        in.vector("scale", Vec3(in.number("scale", 1)))}};
}

float any_distance(Inputs& in) {
    return in.real("max_distance", 9, Takes::infinity);
}

void see(Sandbox& box, const Hit& hit) {
    box.see(hit.point);
    box.see(hit.normal);
    box.see(hit.distance);
}

void see(Sandbox& box, const Penetration& found) {
    box.see(found.direction * found.depth);
}

template <class T>
Error seen(Sandbox& box, const Found<T>& found) {
    if (found) see(box, *found);
    return found.error();
}

// Queries that take the same input must refuse it alike. One that differs names no argument.
Error alike(std::initializer_list<Error> errors) {
    for (const Error& error : errors)
        if (error.field != errors.begin()->field) return {"THEY DIFFER"};
    return *errors.begin();
}

Error cast_each_way(Sandbox& box, const Cast& cast, const Filter& filter) {
    std::array<Hit, 3> buffer;
    const auto hits = box.world.cast_all(cast, buffer, filter);
    for (const Hit& hit : hits)
        see(box, hit);
    return alike({seen(box, box.world.cast(cast, filter)), box.world.cast_any(cast, filter).error(),
                  hits.error(), box.world.cast_all(cast, {}, filter).error()});
}

// Gives the first refusal.
template <class Ask>
Error with_each_volume(const std::array<Volume, 4>& volumes, Ask ask) {
    for (const Volume& volume : volumes)
        if (const Error error = ask(volume); !error.field.empty()) return error;
    return {};
}

void add_casts(Calls& calls) {
    calls.add("casts of a Ray", [](Sandbox& box, Inputs& in) {
        return cast_each_way(box,
                             Ray{in.vector("origin", {4, 0.2F, 0}),
                                 in.vector("direction", {-1, 0, 0}), any_distance(in)},
                             box.filter(in));
    });
    calls.add("casts of a Line", [](Sandbox& box, Inputs& in) {
        return cast_each_way(box, Line{in.vector("from", {0, 3, -1}), in.vector("to")},
                             box.filter(in));
    });
    calls.add("casts of a volume", [](Sandbox& box, Inputs& in) {
        const Vec3 direction = in.vector("direction", {-1, 0, 0});
        const float distance = any_distance(in);
        const Filter filter = box.filter(in);
        return with_each_volume(any_volumes(in, {3, 0.7F, 0}), [&](const Volume& volume) {
            return cast_each_way(box, ShapeCast{volume, direction, distance}, filter);
        });
    });
}

void add_overlaps(Calls& calls) {
    calls.add("World::overlap and overlap_any", [](Sandbox& box, Inputs& in) {
        const Filter filter = box.filter(in);
        return with_each_volume(any_volumes(in, {0.5F, 0.3F, 0}), [&](const Volume& volume) {
            std::array<Target, 2> buffer;
            return alike({box.world.overlap(volume, buffer, filter).error(),
                          box.world.overlap(volume, {}, filter).error(),
                          box.world.overlap_any(volume, filter).error()});
        });
    });
    calls.add("World::penetration", [](Sandbox& box, Inputs& in) {
        const ColliderId collider = box.collider(in);
        return with_each_volume(any_volumes(in, {0.5F, 0.3F, 0}), [&](const Volume& volume) {
            return seen(box, box.world.penetration(volume, collider));
        });
    });
    calls.add("penetration", [](Sandbox& box, Inputs& in) {
        const PlacedShape first{Sandbox::shape(in)};
        return with_each_volume(any_volumes(in, {0.3F, 0.2F, 0}), [&](const Volume& volume) {
            return seen(box, penetration(first, volume));
        });
    });
    calls.add("World::closest_point", [](Sandbox& box, Inputs& in) {
        const Nearby nearby{in.vector("point", {1, 3, 2}), any_distance(in)};
        for (const Error& error :
             {seen(box, box.world.closest_point(nearby, box.filter(in))),
              seen(box, box.world.closest_point(nearby, box.body(in, "body", box.crate))),
              seen(box, box.world.closest_point(nearby, box.collider(in)))})
            if (!error.field.empty()) return error;
        return Error{};
    });
}

void add_readings(Calls& calls) {
    calls.add("reading by id", [](Sandbox& box, Inputs& in) {
        const World& world = box.world;
        const EventFilter filter{box.body(in, "", box.crate, Stale::ignored), in.flag(true)};
        const BodyId id = filter.body;
        box.see(world.body(id).value_or(BodyInfo{}).pose);
        box.see(world.motion(id).value_or(BodyMotion{}).pose);
        box.see(world.interpolated_pose(id, in.real("", 0.5F, Takes::anything)).value_or(Pose{}));
        box.see(world.collider(box.collider(in, Stale::ignored)).value_or(ColliderInfo{}).pose);
        box.see(world.hinge(box.hinge(in, Stale::ignored)).value_or(HingeInfo{}).pivot);
        box.see(static_cast<float>(
            world.colliders(id).size() + world.hinges(id).size() +
            world.trigger_events(filter).size() + world.collision_events(filter).size() +
            world.hinge_breaks(filter).size() + world.moved_bodies().size()));
        return Error{};
    });
    calls.add("draw_surroundings", [](Sandbox& box, Inputs& in) {
        std::vector<DebugLine> lines;
        const Aabb region{in.vector("min", Vec3(-2.0F)), in.vector("max", Vec3(2.0F))};
        const Result<> drawn = draw_surroundings(box.world, {region}, lines);
        for (const DebugLine& line : lines)
            box.see(line.to - line.from);
        box.see(debug_colour(static_cast<DebugKind>(in.count(0))));
        return drawn.error();
    });
}

}  // namespace

void add_query_calls(Calls& calls) {
    add_casts(calls);
    add_overlaps(calls);
    add_readings(calls);
}

}  // namespace surefoot::test
