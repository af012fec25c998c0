// Where a glTF node puts its mesh's vertices: by its transform, its morph weights and its skin.
#pragma once

#include "io/levels/gltf_data.hpp"

#include <span>

namespace surefoot::io {

/// What one node does to one primitive's vertices. Without morphs or joints it does nothing.
struct Deformation {
    struct Morph {
        double weight = 0;
        const GltfArray* offsets = nullptr;
    };
    struct Influences {
        const GltfArray* joints = nullptr;
        const GltfArray* weights = nullptr;
    };

    std::size_t node = 0;
    std::vector<Morph> morphs{};
    std::vector<Influences> influences{};

    /// From the mesh's coordinates to the scene's.
    std::span<const glm::dmat4> joints{};

    /// The node's own transform, which a skin takes the place of.
    glm::dmat4 transform{1.0};

    [[nodiscard]] glm::dvec3 offset(std::size_t vertex) const;
    [[nodiscard]] glm::dmat4 transform_of(std::size_t vertex) const;
};

class Poses {
public:
    Poses(const GltfModel& model, GltfArrays& arrays) : model_(model), arrays_(arrays) {}

    /// Whether the node has a skin, or morph weights.
    [[nodiscard]] bool deforms(std::size_t node) const;

    /// Lasts as long as this does. It refuses arrays that are shorter than the positions, and more
    /// work than the limit.
    Deformation deformation(std::size_t node, const glm::dmat4& transform,
                            const GltfPrimitive& primitive);

private:
    [[nodiscard]] const std::vector<double>& weights_of(std::size_t node) const;
    void spend(std::size_t node, std::size_t steps);
    std::span<const glm::dmat4> joints_of(std::size_t skin);
    const glm::dmat4& scene_transform(std::size_t node);

    const GltfModel& model_;
    GltfArrays& arrays_;
    std::vector<std::optional<std::size_t>> parents_;
    std::map<std::size_t, glm::dmat4> transforms_;
    std::map<std::size_t, std::vector<glm::dmat4>> skins_;
    std::uint64_t work_ = 0;
};

}  // namespace surefoot::io
