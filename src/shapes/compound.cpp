// Building a compound. One that holds another takes over its children, so none is nested.
#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/factories.hpp"

namespace surefoot {
namespace {

using shapes::Child;

constexpr std::size_t max_children = 65536;

Result<> check_part(const CompoundPart& part) {
    const Result<> placed =
        shapes::check_placement(part.shape, part.pose, part.scale,
                                {"CompoundPart::shape", "CompoundPart::pose.position",
                                 "CompoundPart::pose.rotation", "CompoundPart::scale"});
    return placed && part.surface ? shapes::check_surface(*part.surface) : placed;
}

shapes::Piece piece_of(const CompoundPart& part) {
    return {&shapes::data_of(part.shape), part.pose, part.scale};
}

void add_children(std::vector<Child>& children, CompoundPart part, std::uint32_t number) {
    part.pose = shapes::normalised(part.pose);
    if (part.shape.type() != ShapeType::compound) return children.push_back({part, number});
    for (const Child& inner : shapes::data_of(part.shape).children) {
        const shapes::Piece piece = shapes::child_piece(piece_of(part), inner);
        children.push_back({{inner.shape, shapes::normalised(piece.pose), piece.scale,
                             inner.surface ? inner.surface : part.surface},
                            number});
    }
}

}  // namespace

Shape shapes::compound_shape(std::span<const Child> children) {
    shapes::ShapeData data;
    data.type = ShapeType::compound;
    std::vector<geometry::TreeItem> items;
    for (const Child& child : children) {
        const shapes::ShapeData& shape = shapes::data_of(child.shape);
        const Quat& rotation = child.pose.rotation;
        const bool is_turned = rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
        data.solid = data.solid && shape.solid;
        data.needs_uniform_scale = data.needs_uniform_scale || shape.is_round() || is_turned;
        const Aabb box = shapes::bounds_of(piece_of(child));
        items.push_back({box.min, static_cast<std::uint32_t>(items.size()), box.max});
    }
    geometry::build_tree(items, 1, data.child_tree);
    data.bounds = data.child_tree[0].bounds();
    data.children.reserve(items.size());
    for (const geometry::TreeItem& item : items)
        data.children.emplace_back(children[item.number]).place = item.number;
    return ShapeAccess::make(std::move(data));
}

Result<Shape> Shape::compound(std::span<const CompoundPart> parts) {
    std::size_t count = 0;
    for (const CompoundPart& part : parts)
        count += part.shape.type() == ShapeType::compound ? part.shape.data_->children.size() : 1;
    if (count == 0 || count > max_children)
        return base::coded(base::size_code(count, max_children),
                           {"Shape::compound's parts.size()", static_cast<double>(count),
                            "must be from 1 to 65536, counting the parts of compounds among them"});
    std::vector<Child> children;
    children.reserve(count);
    for (std::uint32_t index = 0; index < parts.size(); ++index) {
        Result<> checked = check_part(parts[index]);
        const std::size_t first = children.size();
        if (checked) add_children(children, parts[index], index);
        // Scales multiply on the way down, and may leave their range.
        for (std::size_t child = first; checked && child < children.size(); ++child)
            checked = check_part(children[child]);
        if (!checked) return base::at_index(checked.error(), index);
    }
    return shapes::compound_shape(children);
}

}  // namespace surefoot
