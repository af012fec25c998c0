// A walk down the nodes lists where each mesh stands and counts its triangles, so that a file past
// a limit is refused before any is made. Each mesh is then decoded once, with only the vertices
// that it uses, and copied to each of its places. One that a node deforms is decoded for that node.
#include "io/levels/gltf_scene.hpp"

#include "io/levels/gltf_pose.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>

namespace surefoot::io {
namespace {

constexpr std::uint32_t unused = ~std::uint32_t{0};

struct Placement {
    std::size_t node = 0;
    glm::dmat4 transform{1.0};
};

// Without a scene, the nodes that are nobody's children.
std::vector<int> roots_of(const GltfModel& model) {
    if (model.roots) return *model.roots;
    std::vector<bool> is_child(model.nodes.size());
    for (const GltfNode& node : model.nodes)
        for (const int child : node.children)
            is_child[static_cast<std::size_t>(child)] = true;
    std::vector<int> roots;
    for (std::size_t i = 0; i < is_child.size(); ++i)
        if (!is_child[i]) roots.push_back(static_cast<int>(i));
    return roots;
}

class Flattener {
public:
    Flattener(const GltfModel& model, GltfArrays& arrays, Origin& origin)
        : model_(model), arrays_(arrays), origin_(origin), poses_(model, arrays),
          meshes_(model.meshes.size()) {}

    /// Its materials are indices into the file's list, or `unused`.
    Level flatten(Progress& progress) && {
        walk();
        level_.triangles.reserve(triangles_);
        level_.materials.reserve(triangles_);
        progress.begin_stage(0.98F);
        for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
            std::optional<Part> rigid;
            for (const Placement& placement : meshes_[mesh].placements) {
                if (poses_.deforms(placement.node)) {
                    add(decode(mesh, &placement, progress), {placement.node});
                } else {
                    if (!rigid) rigid = decode(mesh, nullptr, progress);
                    add(*rigid, placement);
                }
                progress.reach(level_.triangles.size(), triangles_);
            }
        }
        return std::move(level_);
    }

private:
    struct Contents {
        std::size_t triangles = 0;
        Dropped dropped;
    };
    struct Part {
        std::vector<glm::dvec3> vertices;
        std::vector<std::array<std::uint32_t, 3>> triangles;
        std::vector<std::uint32_t> materials;
    };
    struct Mesh {
        std::optional<Contents> contents;
        std::vector<Placement> placements;
    };

    void count_visit(std::size_t node) {
        if (++visits_ > max_gltf_placements)
            refuse_entry("nodes", node,
                         "is past the limit of " + std::to_string(max_gltf_placements) +
                             " nodes and instances in a scene",
                         ErrorCode::past_limit);
    }

    // With a stack of its own, since a chain of nodes may be very long.
    void walk() {
        struct Step {
            Placement placement;
            std::span<const int> children;
        };
        const std::vector<int> roots = roots_of(model_);
        std::vector<Step> path = {{{model_.nodes.size()}, roots}};
        std::vector<bool> on_path(model_.nodes.size() + 1);
        while (!path.empty()) {
            Step& step = path.back();
            if (step.children.empty()) {
                on_path[step.placement.node] = false;
                path.pop_back();
                continue;
            }
            const auto index = static_cast<std::size_t>(step.children.front());
            step.children = step.children.subspan(1);
            if (on_path[index]) refuse_entry("nodes", index, "is among its own descendants");
            on_path[index] = true;
            count_visit(index);

            const GltfNode& node = model_.nodes[index];
            const Placement placement{index, step.placement.transform * node.transform};
            if (node.mesh >= 0 && !place_instances(placement)) place(placement);
            path.push_back({placement, node.children});
        }
    }

    // False for a node that has no list of instances.
    bool place_instances(const Placement& origin) {
        const GltfAttributes& attributes = model_.nodes[origin.node].instances;
        std::optional<std::size_t> count;
        const auto attribute = [&](const char* name, std::size_t width) -> const GltfArray* {
            if (!attributes.contains(name)) return nullptr;
            const GltfArray& array = arrays_.vectors(attributes.at(name), width);
            if (count && count != array.size())
                refuse_entry("nodes", origin.node, "its lists of instances differ in length");
            count = array.size();
            return &array;
        };
        const GltfArray* translations = attribute("TRANSLATION", 3);
        const GltfArray* rotations = attribute("ROTATION", 4);
        const GltfArray* scales = attribute("SCALE", 3);
        for (std::size_t i = 0; i < count.value_or(0); ++i) {
            const auto at = [&](const GltfArray* array, glm::dvec4 usual) {
                return array != nullptr ? array->at(i) : usual;
            };
            count_visit(origin.node);
            place({origin.node, origin.transform * compose(at(translations, {0, 0, 0, 0}),
                                                           at(rotations, {0, 0, 0, 1}),
                                                           at(scales, {1, 1, 1, 0}))});
        }
        return count.has_value();
    }

    void place(const Placement& placement) {
        const auto index = static_cast<std::size_t>(model_.nodes[placement.node].mesh);
        Mesh& mesh = meshes_[index];
        if (!mesh.contents) {
            mesh.contents = Contents{};
            for (const GltfPrimitive& primitive : model_.meshes[index].primitives)
                count(primitive, *mesh.contents);
        }
        level_.dropped.points += mesh.contents->dropped.points;
        level_.dropped.lines += mesh.contents->dropped.lines;
        level_.dropped.faces += mesh.contents->dropped.faces;
        triangles_ += mesh.contents->triangles;
        if (triangles_ > max_triangles)
            refuse(0, "has more than the limit of " + std::to_string(max_triangles) + " triangles",
                   ErrorCode::past_limit);
        if (mesh.contents->triangles > 0) mesh.placements.push_back(placement);
    }

    void count(const GltfPrimitive& primitive, Contents& contents) const {
        const auto position = primitive.attributes.find("POSITION");
        if (position == primitive.attributes.end()) {
            ++contents.dropped.faces;
            return;
        }
        const int listed = primitive.indices >= 0 ? primitive.indices : position->second;
        const std::size_t corners = model_.accessors[static_cast<std::size_t>(listed)].count;
        if (primitive.mode == GltfMode::points) {
            contents.dropped.points += corners;
        } else if (primitive.mode < GltfMode::triangles) {
            ++contents.dropped.lines;
        } else if (primitive.mode == GltfMode::triangles) {
            contents.triangles += corners / 3;
            if (corners % 3 != 0) ++contents.dropped.faces;
        } else if (corners >= 3) {
            contents.triangles += corners - 2;
        } else {
            ++contents.dropped.faces;
        }
    }

    // Where a triangle's corners are in the primitive's list.
    static std::array<std::size_t, 3> corners_of(std::size_t triangle, GltfMode mode) {
        const std::size_t odd = triangle % 2;
        if (mode == GltfMode::strip) return {triangle, triangle + 1 + odd, triangle + 2 - odd};
        if (mode == GltfMode::fan) return {0, triangle + 1, triangle + 2};
        return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
    }

    // In the mesh's own coordinates, or with a placement that deforms it, in the scene's.
    Part decode(std::size_t mesh, const Placement* deforming, Progress& progress) {
        Part part;
        for (const GltfPrimitive& primitive : model_.meshes[mesh].primitives) {
            Contents contents;
            count(primitive, contents);
            if (contents.triangles == 0) continue;
            const GltfArray& positions = arrays_.vectors(primitive.attributes.at("POSITION"), 3);
            const GltfArray* indices =
                primitive.indices >= 0 ? &arrays_.indices(primitive.indices) : nullptr;
            renumbered_.resize(std::max(renumbered_.size(), positions.size()), unused);
            const std::size_t first_triangle = part.triangles.size();

            for (std::size_t i = 0; i < contents.triangles; ++i) {
                progress.reach(level_.triangles.size() + part.triangles.size(), triangles_);
                const auto corners = corners_of(i, primitive.mode);
                auto& triangle = part.triangles.emplace_back();
                for (std::size_t k = 0; k < 3; ++k) {
                    const std::size_t index =
                        indices != nullptr ? static_cast<std::size_t>(indices->at(corners[k]).x)
                                           : corners[k];
                    if (index >= positions.size())
                        refuse_entry("meshes", mesh,
                                     "a triangle names vertex " + std::to_string(index) +
                                         ", but there are only " +
                                         std::to_string(positions.size()));
                    triangle[k] = keep(index, positions, part);
                }
            }
            if (deforming != nullptr)
                deform(part, first_triangle,
                       poses_.deformation(deforming->node, deforming->transform, primitive));
            part.materials.resize(part.triangles.size(),
                                  static_cast<std::uint32_t>(primitive.material));
            for (; !kept_.empty(); kept_.pop_back())
                renumbered_[kept_.back()] = unused;
        }
        return part;
    }

    // For the primitive in hand, whose vertices are the last of the part's.
    void deform(Part& part, std::size_t first_triangle, const Deformation& deformation) const {
        const std::size_t first = part.vertices.size() - kept_.size();
        std::vector<bool> mirrored(kept_.size());
        for (std::size_t i = 0; i < kept_.size(); ++i) {
            const glm::dmat4 transform = deformation.transform_of(kept_[i]);
            glm::dvec3& vertex = part.vertices[first + i];
            vertex = transform * glm::dvec4(vertex + deformation.offset(kept_[i]), 1);
            mirrored[i] = glm::determinant(glm::dmat3(transform)) < 0;
        }
        for (auto& corners : std::span(part.triangles).subspan(first_triangle))
            if (mirrored[corners[0] - first]) std::swap(corners[1], corners[2]);
    }

    std::uint32_t keep(std::size_t index, const GltfArray& positions, Part& part) {
        if (renumbered_[index] == unused) {
            renumbered_[index] = static_cast<std::uint32_t>(part.vertices.size());
            part.vertices.emplace_back(Vec3(positions.at(index)));
            kept_.push_back(static_cast<std::uint32_t>(index));
        }
        return renumbered_[index];
    }

    void add(const Part& part, const Placement& placement) {
        const auto first = static_cast<std::uint32_t>(level_.vertices.size());
        for (const glm::dvec3& vertex : part.vertices) {
            const glm::dvec3 point = placement.transform * glm::dvec4(vertex, 1);
            const glm::dvec3 largest(std::numeric_limits<float>::max());
            if (!glm::all(glm::lessThanEqual(glm::abs(point - origin_.point), largest)))
                refuse_entry("nodes", placement.node, "its mesh has a vertex that is not finite");
            level_.vertices.push_back(origin_.place(point));
        }
        // A mirror would turn each triangle's back to the front.
        const bool mirrored = glm::determinant(glm::dmat3(placement.transform)) < 0;
        for (const auto& [a, b, c] : part.triangles)
            level_.triangles.push_back(
                {first + a, first + (mirrored ? c : b), first + (mirrored ? b : c)});
        level_.materials.insert(level_.materials.end(), part.materials.begin(),
                                part.materials.end());
    }

    const GltfModel& model_;
    GltfArrays& arrays_;
    Origin& origin_;
    Poses poses_;
    std::vector<Mesh> meshes_;
    std::size_t visits_ = 0;
    std::size_t triangles_ = 0;
    Level level_;

    // For the primitive in hand: each vertex's place in the decoded mesh, and those that have one.
    std::vector<std::uint32_t> renumbered_;
    std::vector<std::uint32_t> kept_;
};

// Materials of one name become one.
void name_materials(Level& level, const std::vector<std::string>& names) {
    std::map<std::string_view, std::uint32_t> by_name;
    std::vector<std::uint32_t> by_index(names.size() + 1, unused);
    for (std::uint32_t& material : level.materials) {
        std::uint32_t& place = by_index[std::min<std::size_t>(material, names.size())];
        if (place == unused) {
            const std::string_view name =
                material == unused ? "" : std::string_view(names[material]);
            const auto [entry, is_new] =
                by_name.try_emplace(name, static_cast<std::uint32_t>(by_name.size()));
            if (is_new) level.material_names.emplace_back(name);
            place = entry->second;
        }
        material = place;
    }
    if (level.material_names != std::vector<std::string>{""}) return;
    level.materials = {};
    level.material_names = {};
}

}  // namespace

Level flatten_scene(const GltfModel& model, GltfArrays& arrays, Origin& origin,
                    Progress& progress) {
    Level level = Flattener(model, arrays, origin).flatten(progress);
    if (level.triangles.empty() && level.dropped.total() == 0 && !model.meshes.empty())
        refuse(0, "has meshes, but its scene shows no triangle of them");
    name_materials(level, model.material_names);
    return level;
}

}  // namespace surefoot::io
