// A shape is written as what it was made from, and its trees are built again when it is read. Only
// a hull is written as it came out, as vertices and faces, since the same corners in another order
// would give other bits.
#include "world/bytes/shapes.hpp"

#include "shapes/checks.hpp"
#include "shapes/factories.hpp"

namespace surefoot::world {
namespace {

using base::Archive;
using shapes::Child;
using shapes::data_of;
using shapes::Indices;
using shapes::ShapeData;

// As `Shape`'s factories allow.
constexpr std::size_t max_children = 65536;
constexpr base::Range coordinate{-max_coordinate, max_coordinate, "must be finite and within 1e8"};
constexpr base::Range length{0, max_coordinate, "must be from 0 to 1e8"};

// In reading, `shape` starts as `none`, and this stands in for what it holds.
const ShapeData& held_by(const Shape& shape) {
    static const ShapeData nothing;
    return shape.type() == ShapeType::none ? nothing : data_of(shape);
}

// In reading, and if all is well so far: sets `shape` to what `make()` gives.
template <class Make>
void build(Archive& archive, Shape& shape, const Make& make) {
    if (!archive.is_reading() || archive.failed()) return;
    const Result<Shape> made = make();
    if (made)
        shape = made.value();
    else
        archive.require(made.error());
}

void points(Archive& archive, std::string_view name, std::vector<Vec3>& list,
            std::size_t most = std::numeric_limits<std::size_t>::max()) {
    archive.list(
        name, list, [&](Vec3& point) { archive.vector(name, point, coordinate); }, most);
}

void numbers(Archive& archive, std::string_view name, std::vector<std::uint32_t>& list) {
    archive.list(name, list, [&](std::uint32_t& number) { archive.whole(name, number); });
}

void transcribe_round(Archive& archive, ShapeType type, Shape& shape) {
    float radius = held_by(shape).radius;
    float half_length = held_by(shape).half_length;
    archive.real("a round shape's radius", radius);
    if (type == ShapeType::capsule) archive.real("a capsule's half length", half_length, length);
    build(archive, shape, [&]() -> Result<Shape> {
        const Result<Shape> ball = Shape::sphere(radius);
        return ball ? shapes::round_shape(type, radius, half_length) : ball;
    });
}

void transcribe_box(Archive& archive, Shape& shape) {
    Vec3 half_extents = shape.bounds().max;
    archive.vector("Shape::box's half_extents", half_extents);
    build(archive, shape, [&] { return Shape::box(half_extents); });
}

void transcribe_hull(Archive& archive, Shape& shape) {
    shapes::Hull hull = held_by(shape).hull;
    points(archive, "a hull's vertices", hull.vertices, shapes::max_hull_vertices);
    const auto each_face = [&](shapes::Hull::Face& face) {
        archive.direction("the normal of a hull's face", face.normal);
        archive.whole("the corners of a hull's face", face.count,
                      static_cast<std::uint32_t>(hull.vertices.size()));
        archive.require(face.count >= 3, "the corners of a hull's face", face.count,
                        "must be three or more");
        if (archive.failed()) return;
        if (archive.is_reading()) {
            face.first = static_cast<std::uint32_t>(hull.loops.size());
            hull.loops.resize(hull.loops.size() + face.count);
        }
        for (std::uint32_t& corner : std::span(hull.loops).subspan(face.first, face.count))
            archive.whole("a corner of a hull's face", corner,
                          static_cast<std::uint32_t>(hull.vertices.size() - 1));
    };
    archive.list("a hull's faces", hull.faces, each_face, shapes::max_hull_faces);
    build(archive, shape, [&]() -> Result<Shape> {
        Result<shapes::Hull> whole = shapes::hull_from_faces(std::move(hull));
        if (!whole) return whole.error();
        return shapes::hull_shape(ShapeType::hull, std::move(whole).value());
    });
}

struct Materials {
    Materials(Archive& archive, const ShapeData& shape) {
        if (const auto& layout = shape.triangles.layout) {
            surfaces = layout->surfaces;
            indices.assign(layout->surface_indices.begin(), layout->surface_indices.end());
        }
        constexpr std::size_t max_surfaces = 65536;
        archive.list(
            "a shape's surfaces", surfaces, [&](Surface& surface) { transcribe(archive, surface); },
            max_surfaces);
        numbers(archive, "a shape's surface_indices", indices);
    }

    std::vector<Surface> surfaces;
    std::vector<std::uint32_t> indices;
};

void transcribe_mesh(Archive& archive, Shape& shape) {
    const ShapeData& held = held_by(shape);
    std::vector<Vec3> vertices;
    std::vector<Vec3> refitted;
    std::vector<Indices> triangles;
    if (!archive.is_reading()) {
        vertices = shapes::vertices_of(held.triangles);
        triangles = shapes::triangles_of(held.triangles);
        if (held.first_vertices) refitted = std::exchange(vertices, *held.first_vertices);
    }
    points(archive, "MeshParams::vertices", vertices);
    archive.list("MeshParams::triangles", triangles, [&](Indices& corners) {
        for (std::uint32_t& corner : corners)
            archive.whole("MeshParams::triangles", corner);
    });
    const Materials materials(archive, held);
    points(archive, "Shape::refit's vertices", refitted);
    build(archive, shape, [&] {
        const Result<Shape> mesh =
            Shape::mesh({vertices, triangles, materials.surfaces, materials.indices});
        return mesh && !refitted.empty() ? mesh.value().refit(refitted) : mesh;
    });
}

void transcribe_heightfield(Archive& archive, Shape& shape) {
    const ShapeData& held = held_by(shape);
    HeightfieldParams field;
    std::vector<float> heights(held.triangles.heights.size());
    std::vector<std::uint32_t> holes;
    for (std::size_t index = 0; index < heights.size(); ++index)
        heights[index] = held.triangles.heights[index];
    if (const auto& layout = held.triangles.layout) {
        field = {.columns = layout->columns, .rows = layout->rows, .spacing = layout->spacing};
        for (std::uint32_t cell = 0; cell < layout->holes.size(); ++cell)
            if (layout->holes[cell]) holes.push_back(cell);
    }
    archive.whole("HeightfieldParams::columns", field.columns);
    archive.whole("HeightfieldParams::rows", field.rows);
    archive.real("HeightfieldParams::spacing", field.spacing.x);
    archive.real("HeightfieldParams::spacing", field.spacing.y);
    archive.list("HeightfieldParams::heights", heights,
                 [&](float& height) { archive.real("HeightfieldParams::heights", height); });
    numbers(archive, "HeightfieldParams::holes", holes);
    const Materials materials(archive, held);
    build(archive, shape, [&] {
        return Shape::heightfield({field.columns, field.rows, heights, field.spacing, holes,
                                   materials.surfaces, materials.indices});
    });
}

// Any but a compound.
void transcribe_simple(Archive& archive, ShapeType type, Shape& shape) {
    if (type == ShapeType::box) return transcribe_box(archive, shape);
    if (type == ShapeType::hull) return transcribe_hull(archive, shape);
    if (type == ShapeType::mesh) return transcribe_mesh(archive, shape);
    if (type == ShapeType::heightfield) return transcribe_heightfield(archive, shape);
    transcribe_round(archive, type, shape);
}

// All but its shape.
void transcribe_child(Archive& archive, Child& child) {
    archive.whole("a compound's part", child.part, std::uint32_t{max_children});
    archive.pose("CompoundPart::pose", child.pose);
    archive.vector("CompoundPart::scale", child.scale);
    archive.optional("CompoundPart::surface", child.surface,
                     [&](Surface& surface) { transcribe(archive, surface); });
}

std::vector<Child> children_as_given(const ShapeData& compound) {
    std::vector<Child> children(compound.children.size());
    for (const Child& child : compound.children)
        children[child.place] = child;
    return children;
}

// It tells whether a shape that is named is the one that was meant. A hull's corners and a
// compound's children are summed, since a later release may give them in another order.
std::uint64_t fingerprint_of(Shape shape) {
    const ShapeData& held = data_of(shape);
    if (held.fingerprint.get() != 0) return held.fingerprint.get();
    auto sum = static_cast<std::uint64_t>(held.type);
    if (held.type == ShapeType::hull) {
        for (Vec3 vertex : held.hull.vertices)
            sum +=
                Archive::checksum_of([&](Archive& archive) { archive.vector("a vertex", vertex); });
    } else if (held.type == ShapeType::compound) {
        for (Child child : held.children) {
            std::uint64_t inner = fingerprint_of(child.shape);
            sum += Archive::checksum_of([&](Archive& archive) {
                archive.id(inner);
                transcribe_child(archive, child);
            });
        }
    } else {
        sum += Archive::checksum_of(
            [&](Archive& archive) { transcribe_simple(archive, held.type, shape); });
    }
    held.fingerprint.set(sum);
    return sum;
}

}  // namespace

void transcribe(Archive& archive, Surface& surface) {
    archive.unless_usual("Surface", surface, {}, [&](Surface& it) {
        archive.real("Surface::friction", it.friction);
        archive.real("Surface::bounce", it.bounce);
        archive.whole("Surface::material", it.material);
        archive.vector("Surface::conveyor", it.conveyor);
        archive.vector("Surface::one_way", it.one_way);
        archive.optional("Surface::max_slope", it.max_slope,
                         [&](float& slope) { archive.real("Surface::max_slope", slope); });
        archive.flag("Surface::steppable", it.steppable);
        archive.real("Surface::rolling_resistance", it.rolling_resistance);
        archive.require(shapes::check_surface(it));
    });
}

ShapeTable::ShapeTable(std::span<const Shape> level) : level_(level) {
    for (std::size_t place = 0; place < level.size(); ++place)
        places_in_level_.emplace(shapes::ShapeAccess::data(level[place]), place);
}

std::uint32_t ShapeTable::number_of(const Shape& shape) {
    const ShapeData& held = data_of(shape);
    if (const auto known = numbers_.find(&held); known != numbers_.end()) return known->second;
    const bool is_named = places_in_level_.contains(&held);
    if (!is_named)
        for (const Child& child : children_as_given(held))
            number_of(child.shape);
    auto number = static_cast<std::uint32_t>(shapes_.size());
    if (!is_named && (held.is_round() || held.type == ShapeType::box)) {
        const Vec3 size =
            held.is_round() ? Vec3(held.radius, held.half_length, 0) : held.bounds.max;
        number = numbers_by_size_.try_emplace({held.type, {size.x, size.y, size.z}}, number)
                     .first->second;
    }
    if (number == shapes_.size()) shapes_.push_back(shape);
    return numbers_[&held] = number;
}

void ShapeTable::transcribe(Archive& archive) {
    archive.list("the number of shapes", shapes_,
                 [&](Shape& shape) { transcribe(archive, shape); });
}

// A type of `none` stands for one that is named.
void ShapeTable::transcribe(Archive& archive, Shape& shape) {
    ShapeType type = places_in_level_.contains(shapes::ShapeAccess::data(shape)) ? ShapeType::none
                                                                                 : shape.type();
    archive.whole("a shape's type", type, ShapeType::compound);
    if (type == ShapeType::none) return transcribe_name(archive, shape);
    if (type == ShapeType::compound) return transcribe_compound(archive, shape);
    transcribe_simple(archive, type, shape);
}

void ShapeTable::transcribe_name(Archive& archive, Shape& shape) {
    std::size_t place = archive.is_reading() ? 0 : places_in_level_.at(&data_of(shape));
    std::uint64_t fingerprint = archive.is_reading() ? 0 : fingerprint_of(shape);
    archive.whole("a shape's place in the level", place);
    archive.id(fingerprint);
    build(archive, shape, [&]() -> Result<Shape> {
        if (place >= level_.size())
            return base::coded(ErrorCode::wrong_state,
                               {"level.size()", static_cast<double>(level_.size()),
                                "must take in each shape that encode was given", place});
        const Shape& own = level_[place];
        if (own.type() == ShapeType::none || fingerprint_of(own) != fingerprint)
            return base::coded(
                ErrorCode::wrong_state,
                {"level", static_cast<double>(own.type()),
                 "must be a shape that was made as the one that encode had in this place", place});
        return own;
    });
}

void ShapeTable::transcribe_compound(Archive& archive, Shape& shape) {
    std::vector<Child> children = children_as_given(held_by(shape));
    const auto each_child = [&](Child& child) {
        std::uint32_t number = archive.is_reading() ? 0 : numbers_.at(&data_of(child.shape));
        archive.whole("CompoundPart::shape", number);
        child.shape = at(number);
        transcribe_child(archive, child);
        archive.require(child.shape.type() != ShapeType::compound, "CompoundPart::shape", number,
                        "must be no compound");
        archive.require(
            shapes::check_placement(child.shape, child.pose, child.scale,
                                    {"CompoundPart::shape", "CompoundPart::pose.position",
                                     "CompoundPart::pose.rotation", "CompoundPart::scale"}));
    };
    archive.list("a compound's parts", children, each_child, max_children);
    archive.require(!children.empty(), "a compound's parts", 0, "must be one or more");
    build(archive, shape, [&] { return shapes::compound_shape(children); });
}

}  // namespace surefoot::world
