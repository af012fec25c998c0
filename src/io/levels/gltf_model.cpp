// Only the keys that shape a level are read, so a fault elsewhere, say in a texture, does not stop
// it from loading. Each of those is checked, and a refusal names its line.
#include "io/levels/gltf_model.hpp"

#include "io/files/spelling.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>

namespace surefoot::io {
namespace {

using Keys = std::vector<std::string_view>;
using Given = std::optional<JsonValue>;

constexpr std::string_view draco = "KHR_draco_mesh_compression";
constexpr std::string_view meshopt = "EXT_meshopt_compression";
constexpr std::string_view instancing = "EXT_mesh_gpu_instancing";

constexpr auto meshopt_modes =
    std::to_array<std::string_view>({"ATTRIBUTES", "TRIANGLES", "INDICES"});
constexpr auto meshopt_filters =
    std::to_array<std::string_view>({"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"});

// The format's other keys in the objects that are read, which are no slips.
constexpr auto other_keys = std::to_array<std::string_view>(
    {"name", "extras", "extensions", "min", "max", "target", "weights", "camera", "asset",
     "buffers", "materials", "images", "textures", "samplers", "cameras", "animations",
     "extensionsUsed", "extensionsRequired"});

constexpr auto accessor_types =
    std::to_array<std::string_view>({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"});

// By how their names start: extensions that are understood, or that change only the looks.
constexpr auto harmless_extensions = std::to_array<std::string_view>(
    {draco, meshopt, "KHR_mesh_quantization", instancing, "KHR_materials_", "KHR_texture_",
     "EXT_texture_", "MSFT_texture_", "KHR_lights_", "EXT_lights_", "KHR_technique", "KHR_blend",
     "KHR_animation_", "KHR_xmp"});

std::vector<JsonValue> list_at(JsonValue object, std::string_view key) {
    const auto found = object.member(key);
    return found ? found->list() : std::vector<JsonValue>();
}

void check_format(JsonValue root) {
    const auto asset = root.member("asset");
    const auto version = asset ? asset->member("version") : std::nullopt;
    if (!version) refuse(0, R"(is not glTF 2: it has no "asset" with a "version")");
    const std::string written =
        version->is_text() ? version->text() : number_text(version->number());
    if (written != "2" && !written.starts_with("2."))
        version->refuse("this is glTF " + in_quotes(written) + ": export it as glTF 2.0");
    if (const auto least = asset->member("minVersion"); least && least->text() != "2.0")
        least->refuse("needs a reader of glTF " + in_quotes(least->text()) +
                          ", but this one reads 2.0",
                      ErrorCode::newer_version);

    for (const JsonValue& extension : list_at(root, "extensionsRequired")) {
        const std::string& name = extension.text();
        if (std::none_of(harmless_extensions.begin(), harmless_extensions.end(),
                         [&](std::string_view start) { return name.starts_with(start); }))
            extension.refuse("needs the extension " + in_quotes(name) + ": export without it");
    }
}

// Keys such as "JOINTS_4", "_WEIGHTS" and "KHR_meshopt_compression" are a letter or two from one
// that is read, and are no slips.
bool has_slips(std::string_view key) {
    return !key.starts_with("JOINTS_") && !key.starts_with("WEIGHTS_") && key != "weights" &&
           key != draco && key != meshopt;
}

// Zero if it is left out.
std::size_t size_of(const Given& value, std::size_t most = max_level_bytes) {
    return value ? static_cast<std::size_t>(value->whole(0, static_cast<std::int64_t>(most))) : 0;
}

GltfComponent component_of(const JsonObject& object) {
    return static_cast<GltfComponent>(size_of(object.need("componentType")));
}

// Empty if it is left out.
template <class Read>
auto each(const Given& list, const Read& read) {
    std::vector<decltype(read(*list))> all;
    if (!list) return all;
    const std::vector<JsonValue> entries = list->list();
    std::transform(entries.begin(), entries.end(), std::back_inserter(all), read);
    return all;
}

std::vector<double> weights_of(const JsonObject& object) {
    return each(object.find("weights"), [](JsonValue weight) { return weight.number(); });
}

// A vector or a matrix, with as many numbers as the usual one.
template <class Numbers>
Numbers numbers_or(Numbers usual, const Given& given) {
    if (!given) return usual;
    const std::vector<JsonValue> parts = given->numbers(sizeof usual / sizeof(double), "a list");
    std::transform(parts.begin(), parts.end(), glm::value_ptr(usual),
                   [](JsonValue part) { return part.number(); });
    return usual;
}

class ModelReader {
public:
    explicit ModelReader(JsonValue root) : root_(root) {}

    GltfModel read() {
        const JsonObject top = open(
            root_, {"scene", "scenes", "nodes", "meshes", "skins", "accessors", "bufferViews"});
        const auto all = [&](std::string_view key, auto reader) {
            return each(top.find(key), [&](JsonValue entry) { return (this->*reader)(entry); });
        };
        const auto shown =
            static_cast<std::size_t>(std::max(index(top.find("scene"), "scenes"), 0));
        const std::vector<std::vector<int>> scenes = all("scenes", &ModelReader::scene);
        return {.roots = scenes.empty() ? std::nullopt : std::optional(scenes[shown]),
                .nodes = all("nodes", &ModelReader::node),
                .meshes = all("meshes", &ModelReader::mesh),
                .skins = all("skins", &ModelReader::skin),
                .accessors = all("accessors", &ModelReader::accessor),
                .views = all("bufferViews", &ModelReader::view),
                .buffers = list_at(root_, "buffers")};
    }

private:
    // The format lets unknown keys pass, but one that is a slip away from a missing key would move
    // or lose geometry without a word.
    JsonObject open(JsonValue value, const Keys& keys) {
        constexpr std::size_t most_guesses = 10'000;  // Guessing is slow.
        if (++objects_ > max_gltf_objects)
            value.refuse("is past the limit of " + std::to_string(max_gltf_objects) + " objects",
                         ErrorCode::past_limit);
        std::vector<JsonValue> unknown;
        JsonObject object(value, keys, &unknown);
        for (const JsonValue& member : unknown) {
            if (std::find(other_keys.begin(), other_keys.end(), member.key()) != other_keys.end() ||
                ++guesses_ > most_guesses)
                continue;
            for (const std::string_view key : keys)
                if (!object.find(key) && has_slips(key) && is_slip_for(member.key(), key))
                    member.refuse("is not a key of glTF: did you mean " + in_quotes(key) + "?");
        }
        return object;
    }

    std::optional<JsonObject> extension(const JsonObject& owner, std::string_view name,
                                        const Keys& keys) {
        const Given all = owner.find("extensions");
        const Given found = all ? open(*all, {name}).find(name) : std::nullopt;
        return found ? std::optional(open(*found, keys)) : std::nullopt;
    }

    // Into one of the lists at the top.
    int index(const Given& value, std::string_view list) {
        if (!value) return -1;
        const auto [entry, is_new] = list_sizes_.try_emplace(list);
        if (is_new) entry->second = list_at(root_, list).size();
        const std::size_t place = size_of(value);
        if (place >= entry->second)
            value->refuse("is " + std::to_string(place) + ", but " + in_quotes(list) + " has " +
                          std::to_string(entry->second) + " entries, counted from 0");
        return static_cast<int>(place);
    }

    std::vector<int> nodes(const Given& list) {
        return each(list, [&](JsonValue entry) { return index(entry, "nodes"); });
    }

    // Draco's are numbers of its own, and the others are accessors.
    GltfAttributes attributes(const JsonObject& owner, const Keys& names, bool is_draco = false) {
        const JsonObject object = open(owner.need("attributes"), names);
        GltfAttributes found;
        for (const std::string_view name : names)
            if (const Given given = object.find(name))
                found[name] =
                    is_draco ? static_cast<int>(size_of(given)) : index(given, "accessors");
        return found;
    }

    std::vector<int> scene(JsonValue value) { return nodes(open(value, {"nodes"}).find("nodes")); }

    GltfNode node(JsonValue value) {
        const JsonObject object = open(value, {"mesh", "skin", "children", "matrix", "translation",
                                               "rotation", "scale", "weights", "extensions"});
        const glm::dmat4 composed =
            compose(numbers_or(glm::dvec3(0.0), object.find("translation")),
                    numbers_or(glm::dvec4(0, 0, 0, 1), object.find("rotation")),
                    numbers_or(glm::dvec3(1.0), object.find("scale")));
        const auto copies = extension(object, instancing, {"attributes"});
        return {index(object.find("mesh"), "meshes"),
                index(object.find("skin"), "skins"),
                nodes(object.find("children")),
                numbers_or(composed, object.find("matrix")),
                weights_of(object),
                copies ? attributes(*copies, {"TRANSLATION", "ROTATION", "SCALE"})
                       : GltfAttributes()};
    }

    GltfPrimitive primitive(JsonValue value) {
        const Keys names{"POSITION", "JOINTS_0",  "WEIGHTS_0", "JOINTS_1", "WEIGHTS_1",
                         "JOINTS_2", "WEIGHTS_2", "JOINTS_3",  "WEIGHTS_3"};
        const JsonObject object =
            open(value, {"attributes", "indices", "material", "mode", "targets", "extensions"});
        GltfPrimitive made{attributes(object, names), index(object.find("indices"), "accessors"),
                           index(object.find("material"), "materials")};
        if (const Given mode = object.find("mode"))
            made.mode =
                static_cast<GltfMode>(size_of(mode, static_cast<std::size_t>(GltfMode::fan)));
        made.targets = each(object.find("targets"), [&](JsonValue target) {
            return index(open(target, {"POSITION"}).find("POSITION"), "accessors");
        });
        if (const auto packed = extension(object, draco, {"bufferView", "attributes"})) {
            made.draco_view = index(packed->need("bufferView"), "bufferViews");
            made.draco_ids = attributes(*packed, names, true);
        }
        return made;
    }

    GltfMesh mesh(JsonValue value) {
        const JsonObject object = open(value, {"primitives", "weights"});
        return {each(object.find("primitives"), [&](JsonValue entry) { return primitive(entry); }),
                weights_of(object)};
    }

    GltfSkin skin(JsonValue value) {
        const JsonObject object = open(value, {"joints", "inverseBindMatrices"});
        return {nodes(object.need("joints")),
                index(object.find("inverseBindMatrices"), "accessors")};
    }

    GltfSource source(const JsonObject& object, const Given& view) {
        return {index(view, "bufferViews"), size_of(object.find("byteOffset"))};
    }

    GltfSparse sparse(JsonValue value) {
        const JsonObject object = open(value, {"count", "indices", "values"});
        const JsonObject places =
            open(object.need("indices"), {"bufferView", "byteOffset", "componentType"});
        const JsonObject values = open(object.need("values"), {"bufferView", "byteOffset"});
        return {size_of(object.need("count")), source(places, places.need("bufferView")),
                component_of(places), source(values, values.need("bufferView"))};
    }

    GltfAccessor accessor(JsonValue value) {
        const JsonObject object = open(value, {"bufferView", "byteOffset", "componentType", "count",
                                               "type", "normalized", "sparse"});
        GltfAccessor made{source(object, object.find("bufferView")), component_of(object),
                          size_of(object.need("count")),
                          accessor_types[object.need("type").choice(accessor_types)]};
        if (const Given given = object.find("normalized")) made.normalised = given->flag();
        if (const Given given = object.find("sparse")) made.sparse = sparse(*given);
        return made;
    }

    GltfRange range(const JsonObject& object) {
        return {index(object.need("buffer"), "buffers"), size_of(object.find("byteOffset")),
                size_of(object.need("byteLength"))};
    }

    GltfView view(JsonValue value) {
        const JsonObject object =
            open(value, {"buffer", "byteOffset", "byteLength", "byteStride", "extensions"});
        GltfView made{range(object), size_of(object.find("byteStride"), 252)};
        const auto packed = extension(
            object, meshopt,
            {"buffer", "byteOffset", "byteLength", "byteStride", "count", "mode", "filter"});
        if (!packed) return made;
        const Given filter = packed->find("filter");
        made.range = range(*packed);
        made.meshopt = MeshoptView{
            .count = size_of(packed->need("count")),
            .stride = size_of(packed->need("byteStride"), 256),
            .mode = static_cast<MeshoptMode>(packed->need("mode").choice(meshopt_modes)),
            .filter = static_cast<MeshoptFilter>(filter ? filter->choice(meshopt_filters) : 0)};
        return made;
    }

    JsonValue root_;
    std::map<std::string_view, std::size_t> list_sizes_;
    std::size_t objects_ = 0;
    std::size_t guesses_ = 0;
};

}  // namespace

GltfModel read_gltf_model(JsonValue root) {
    check_format(root);
    GltfModel model = ModelReader(root).read();
    for (const JsonValue& material : list_at(root, "materials")) {
        const auto name = material.member("name");
        const std::string place = "materials[" + std::to_string(model.material_names.size()) + "]";
        model.material_names.push_back(name && !name->text().empty() ? name->text() : place);
    }
    return model;
}

glm::dmat4 compose(glm::dvec3 translation, glm::dvec4 rotation, glm::dvec3 scale) {
    // A rotation of no length becomes none.
    const glm::dmat3 turn =
        glm::mat3_cast(glm::normalize(glm::dquat(rotation.w, glm::dvec3(rotation))));
    return {glm::dvec4(turn[0] * scale.x, 0), glm::dvec4(turn[1] * scale.y, 0),
            glm::dvec4(turn[2] * scale.z, 0), glm::dvec4(translation, 1)};
}

}  // namespace surefoot::io
