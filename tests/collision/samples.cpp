#include "collision/samples.hpp"

#include <cmath>
#include <numbers>

namespace surefoot::test {
namespace {

Sample sample_of(const Result<Shape>& shape, Blobs blobs) {
    return {{shape.value()}, std::move(blobs)};
}

Sample box_sample(Vec3 half) {
    Blob blob;
    for (const float x : {-half.x, half.x})
        for (const float y : {-half.y, half.y})
            for (const float z : {-half.z, half.z})
                blob.points.emplace_back(x, y, z);
    return sample_of(Shape::box(half), {blob});
}

Volume primitive_of(Kind kind, const Sample& sample) {
    const Blob& blob = sample.blobs[0];
    const auto radius = static_cast<float>(blob.radius);
    if (kind == Kind::sphere) return Sphere{Vec3(blob.points[0]), radius};
    if (kind == Kind::capsule) return Capsule{Vec3(blob.points[0]), Vec3(blob.points[1]), radius};
    if (kind != Kind::box) return sample.placed;
    return Box{sample.placed.shape.bounds().max * sample.placed.scale, sample.placed.pose};
}

}  // namespace

float Sampler::size() {
    if (layout_ != Layout::lattice) return random_.between(0.2F, 1.2F);
    return random_.chance(0.5F) ? 0.5F : 1;
}

Vec3 Sampler::offset(float reach) {
    const Vec3 point = random_.point(reach);
    return layout_ == Layout::lattice ? glm::round(point * 2.0F) / 2.0F : point;
}

Vec3 Sampler::position(float reach) {
    return offset(reach) + (layout_ == Layout::distant ? Vec3(300, -100, 200) : Vec3(0.0F));
}

Quat Sampler::rotation() {
    if (layout_ != Layout::lattice) return random_.rotation();
    Vec3 axis(0.0F);
    axis[static_cast<int>(random_.below(3))] = 1;
    const float quarters = random_.chance(0.5F) ? 0 : static_cast<float>(random_.below(4));
    return glm::angleAxis(quarters * std::numbers::pi_v<float> / 2, axis);
}

Vec3 Sampler::aim(Vec3 from) {
    for (;;) {
        const Vec3 way = position(1) - from;
        if (way == Vec3(0.0F)) continue;
        const Vec3 unit = glm::normalize(way);
        return layout_ == Layout::lattice ? glm::normalize(glm::round(unit)) : unit;
    }
}

Sample Sampler::cylinder() {
    const CylinderParams params{size(), 2 * size(),
                                3 + static_cast<std::uint32_t>(random_.below(3))};
    Blob blob;
    for (std::uint32_t side = 0; side < params.sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / params.sides;
        for (const float y : {-params.height / 2, params.height / 2})
            blob.points.emplace_back(params.radius * std::cos(angle), y,
                                     params.radius * std::sin(angle));
    }
    return sample_of(Shape::cylinder(params), {blob});
}

Sample Sampler::compound() {
    std::vector<CompoundPart> parts;
    Blobs blobs;
    for (const Kind kind : {Kind::capsule, Kind::box}) {
        const Sample child = unplaced(kind);
        const CompoundPart part{child.placed.shape, {offset(1), rotation()}, Vec3(size())};
        blobs.push_back(child.blobs[0].placed(part.pose, part.scale));
        blobs.back().part = static_cast<std::uint32_t>(parts.size());
        parts.push_back(part);
    }
    return sample_of(Shape::compound(parts), blobs);
}

Sample Sampler::mesh() {
    std::vector<Vec3> vertices{{-1, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    while (vertices.size() < 7)
        vertices.push_back(offset(1.5F));
    // Among them a duplicate that is flipped, and one with no area.
    const std::vector<std::array<std::uint32_t, 3>> triangles{{0, 1, 2}, {1, 0, 3}, {2, 1, 4},
                                                              {4, 5, 6}, {2, 1, 0}, {1, 1, 2}};
    Blobs blobs;
    for (const auto& [a, b, c] : triangles)
        blobs.push_back(
            {{vertices[a], vertices[b], vertices[c]}, 0, static_cast<std::uint32_t>(blobs.size())});
    return sample_of(Shape::mesh({vertices, triangles}), blobs);
}

Sample Sampler::heightfield() {
    constexpr std::uint32_t columns = 4;
    std::vector<float> heights(std::size_t{columns} * 2);
    for (float& height : heights)
        height = offset(0.5F).y;
    const glm::vec2 spacing{size(), size()};
    const auto hole = static_cast<std::uint32_t>(random_.below(columns - 1));
    const auto at = [&](std::uint32_t column, std::uint32_t row) {
        return glm::dvec3(double{spacing.x} * column, heights[row * columns + column],
                          double{spacing.y} * row);
    };
    Blobs blobs;
    for (std::uint32_t cell = 0; cell < columns - 1; ++cell) {
        if (cell == hole) continue;
        blobs.push_back({{at(cell, 0), at(cell + 1, 1), at(cell, 1)}, 0, 2 * cell});
        blobs.push_back({{at(cell, 0), at(cell + 1, 1), at(cell + 1, 0)}, 0, 2 * cell + 1});
    }
    return sample_of(Shape::heightfield({columns, 2, heights, spacing, {&hole, 1}}), blobs);
}

Sample Sampler::unplaced(Kind kind) {
    const Vec3 extents = sizes();
    switch (kind) {
    case Kind::sphere:
        return sample_of(Shape::sphere(extents.x), {{{glm::dvec3(0.0)}, extents.x}});
    case Kind::capsule:
        return sample_of(Shape::capsule({extents.x, 2 * (extents.x + extents.y)}),
                         {{{{0, -extents.y, 0}, {0, extents.y, 0}}, extents.x}});
    case Kind::box:
        return box_sample(extents);
    case Kind::cylinder:
        return cylinder();
    case Kind::compound:
        return compound();
    case Kind::mesh:
        return mesh();
    case Kind::heightfield:
        return heightfield();
    default:
        break;
    }
    std::vector<Vec3> points{{0, 0, 0}, {extents.x, 0, 0}, {0, extents.y, 0}, {0, 0, extents.z}};
    while (points.size() < 7)
        points.push_back(offset(1));
    return sample_of(Shape::hull(points), {{{points.begin(), points.end()}}});
}

Sample Sampler::sample(Kind kind, float reach) {
    const Pose pose{position(reach), rotation()};
    if (kind == Kind::point) return {{{}, pose}, {{{pose.position}}}, Sphere{pose.position, 0}};
    Sample made = unplaced(kind);
    const bool is_uniform = kind == Kind::sphere || kind == Kind::capsule || kind == Kind::compound;
    made.placed.pose = pose;
    if (random_.chance(0.5F)) made.placed.scale = is_uniform ? Vec3(2 * size()) : 2.0F * sizes();
    for (Blob& blob : made.blobs)
        blob = blob.placed(pose, made.placed.scale);
    made.volume = random_.chance(0.5F) ? primitive_of(kind, made) : made.placed;
    return made;
}

}  // namespace surefoot::test
