#include "io/levels/gltf_pose.hpp"

#include "io/limits.hpp"

#include <algorithm>

namespace surefoot::io {

glm::dvec3 Deformation::offset(std::size_t vertex) const {
    glm::dvec3 sum(0.0);
    for (const Morph& morph : morphs)
        sum += glm::dvec3(morph.offsets->at(vertex)) * morph.weight;
    return sum;
}

// Weights that were rounded to bytes do not quite add up to 1.
glm::dmat4 Deformation::transform_of(std::size_t vertex) const {
    glm::dmat4 sum(0.0);
    double total = 0;
    for (const Influences& four : influences) {
        const glm::dvec4 numbers = four.joints->at(vertex);
        const glm::dvec4 weights = four.weights->at(vertex);
        for (int i = 0; i < 4; ++i) {
            if (weights[i] == 0) continue;
            if (!(numbers[i] >= 0 && numbers[i] < static_cast<double>(joints.size())))
                refuse_entry("nodes", node,
                             "vertex " + std::to_string(vertex) + " names a joint beyond the " +
                                 std::to_string(joints.size()) + " of its skin");
            sum += joints[static_cast<std::size_t>(numbers[i])] * weights[i];
            total += weights[i];
        }
    }
    return total == 0 ? transform : sum / total;
}

const std::vector<double>& Poses::weights_of(std::size_t node) const {
    const GltfNode& entry = model_.nodes[node];
    return entry.weights.empty() ? model_.meshes[static_cast<std::size_t>(entry.mesh)].weights
                                 : entry.weights;
}

bool Poses::deforms(std::size_t node) const {
    return model_.nodes[node].skin >= 0 || !weights_of(node).empty();
}

Deformation Poses::deformation(std::size_t node, const glm::dmat4& transform,
                               const GltfPrimitive& primitive) {
    const auto entry_of = [&](int accessor) -> const GltfAccessor& {
        return model_.accessors[static_cast<std::size_t>(accessor)];
    };
    const std::size_t count = arrays_.vectors(primitive.attributes.at("POSITION"), 3).size();
    const auto for_each_vertex = [&](int accessor, std::size_t width) {
        const GltfArray& array = arrays_.vectors(accessor, width);
        if (array.size() < count)
            refuse_entry("accessors", static_cast<std::size_t>(accessor),
                         "has fewer elements than the " + std::to_string(count) + " positions");
        spend(node, count);
        return &array;
    };

    Deformation found{.node = node, .transform = transform};
    const std::vector<double>& weights = weights_of(node);
    spend(node, primitive.targets.size());
    for (std::size_t i = 0; i < std::min(weights.size(), primitive.targets.size()); ++i) {
        const int offsets = primitive.targets[i];
        if (weights[i] == 0 || offsets < 0) continue;
        // An accessor with no data is all zeros.
        if (const auto& entry = entry_of(offsets); entry.source.view >= 0 || entry.sparse)
            found.morphs.push_back({weights[i], for_each_vertex(offsets, 3)});
    }

    const int skin = model_.nodes[node].skin;
    for (int set = 0; skin >= 0; ++set) {
        const auto joints = primitive.attributes.find("JOINTS_" + std::to_string(set));
        const auto shares = primitive.attributes.find("WEIGHTS_" + std::to_string(set));
        if (joints == primitive.attributes.end() || shares == primitive.attributes.end()) break;
        found.influences.push_back(
            {for_each_vertex(joints->second, 4), for_each_vertex(shares->second, 4)});
        found.joints = joints_of(static_cast<std::size_t>(skin));
    }
    return found;
}

void Poses::spend(std::size_t node, std::size_t steps) {
    work_ += steps;
    if (work_ > max_gltf_deforming_work)
        refuse_entry(
            "nodes", node,
            "its skin and morph targets are past the limit on work: apply them before exporting",
            ErrorCode::past_limit);
}

std::span<const glm::dmat4> Poses::joints_of(std::size_t skin) {
    const auto [known, is_new] = skins_.try_emplace(skin);
    if (!is_new) return known->second;
    const GltfSkin& entry = model_.skins[skin];
    const GltfArray* const binds =
        entry.inverse_binds < 0 ? nullptr : &arrays_.vectors(entry.inverse_binds, 16);
    if (binds != nullptr && binds->size() < entry.joints.size())
        refuse_entry("skins", skin, "has fewer inverseBindMatrices than joints");
    for (std::size_t i = 0; i < entry.joints.size(); ++i) {
        glm::dmat4 bind(1.0);
        for (int column = 0; column < 4 && binds != nullptr; ++column)
            bind[column] = binds->at(i, static_cast<std::size_t>(column));
        known->second.push_back(scene_transform(static_cast<std::size_t>(entry.joints[i])) * bind);
    }
    return known->second;
}

// A joint need not be in the scene that is shown, so this goes up through its parents.
const glm::dmat4& Poses::scene_transform(std::size_t node) {
    if (parents_.empty()) {
        parents_.resize(model_.nodes.size());
        for (std::size_t parent = 0; parent < parents_.size(); ++parent)
            for (const int child : model_.nodes[parent].children)
                parents_[static_cast<std::size_t>(child)] = parent;
    }
    std::vector<std::size_t> chain;
    std::optional<std::size_t> above = node;
    for (; above && !transforms_.contains(*above); above = parents_[*above]) {
        if (chain.size() == parents_.size())
            refuse_entry("nodes", *above, "is among its own descendants");
        chain.push_back(*above);
    }
    glm::dmat4 transform = above ? transforms_.at(*above) : glm::dmat4(1.0);
    for (; !chain.empty(); chain.pop_back())
        transforms_[chain.back()] = transform *= model_.nodes[chain.back()].transform;
    return transforms_.at(node);
}

}  // namespace surefoot::io
