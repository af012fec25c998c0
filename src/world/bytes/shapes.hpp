// The shapes of an encoded world, each once.
#pragma once

#include "base/archive.hpp"
#include "shapes/shape_data.hpp"

#include <map>

namespace surefoot::world {

/// A shape has a number, which is its place in the table. A compound comes after its children.
class ShapeTable {
public:
    /// The shapes that are named by their places, and not written out. It outlives the table.
    explicit ShapeTable(std::span<const Shape> level);

    /// Adds it, if it is new.
    std::uint32_t number_of(const Shape& shape);

    /// `ShapeType::none` past the end.
    [[nodiscard]] Shape at(std::uint32_t number) const {
        return number < shapes_.size() ? shapes_[number] : Shape();
    }

    void transcribe(base::Archive& archive);

private:
    void transcribe(base::Archive& archive, Shape& shape);
    void transcribe_name(base::Archive& archive, Shape& shape);
    void transcribe_compound(base::Archive& archive, Shape& shape);

    std::span<const Shape> level_;
    std::vector<Shape> shapes_;

    std::map<const shapes::ShapeData*, std::size_t> places_in_level_;
    std::map<const shapes::ShapeData*, std::uint32_t> numbers_;

    /// Of spheres, capsules and boxes, by type and size: a game often makes one for each body.
    std::map<std::pair<ShapeType, std::array<float, 3>>, std::uint32_t> numbers_by_size_;
};

void transcribe(base::Archive& archive, Surface& surface);

}  // namespace surefoot::world
