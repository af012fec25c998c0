// tinygltf passes over a value of the wrong type, wraps large numbers, names no lines, and opens
// every buffer and image. So it is shown only a copy of the geometry's keys, checked against the
// rules here. A fault elsewhere, say in a texture, then does not stop a level from loading.
#include "io/levels/gltf_plain.hpp"

#include "io/files/digits.hpp"
#include "io/files/spelling.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace surefoot::io {
namespace {

enum class Kind : std::uint8_t { whole, index, number, numbers, flag, type, word, object };

struct Rule {
    std::string_view key;
    Kind kind = Kind::whole;

    /// The list at the top that an index points into.
    std::string_view target{};

    /// The most that a whole number may be, or how many numbers there are.
    std::int64_t size = max_level_bytes;

    std::span<const Rule> members{};
    bool is_list = false;
    bool is_required = false;

    /// Whether a key that is spelt nearly like it is taken for a slip.
    bool has_slips = true;

    /// Those that a word may be. It is copied as its place among them.
    std::span<const std::string_view> words{};

    /// The key in the copy, if it is another.
    std::string_view copied_as{};
};

constexpr Rule index(std::string_view key, std::string_view target) {
    return {.key = key, .kind = Kind::index, .target = target};
}
constexpr Rule numbers(std::string_view key, std::int64_t count) {
    return {.key = key, .kind = Kind::numbers, .size = count};
}
constexpr Rule object(std::string_view key, std::span<const Rule> members) {
    return {.key = key, .kind = Kind::object, .members = members};
}
constexpr Rule list(Rule rule) {
    rule.is_list = true;
    return rule;
}
constexpr Rule required(Rule rule) {
    rule.is_required = true;
    return rule;
}

// Keys such as "JOINTS_4" and "_WEIGHTS" differ by a letter, and are no slips.
constexpr Rule attribute(std::string_view key) {
    return {.key = key, .kind = Kind::index, .target = "accessors", .has_slips = false};
}

constexpr Rule extension(std::string_view key, std::span<const Rule> members) {
    return {.key = key, .kind = Kind::object, .members = members, .has_slips = false};
}

constexpr Rule weights = list({.key = "weights", .kind = Kind::number, .has_slips = false});
constexpr Rule view = index("bufferView", "bufferViews");
constexpr Rule offset{"byteOffset"};
constexpr Rule component = required({"componentType"});
constexpr Rule count = required({"count"});

constexpr auto meshopt_modes =
    std::to_array<std::string_view>({"ATTRIBUTES", "TRIANGLES", "INDICES"});
constexpr auto meshopt_filters =
    std::to_array<std::string_view>({"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"});
constexpr std::array meshopt_rules = {
    required(index("buffer", "buffers")),
    required({"byteLength"}),
    offset,
    required({.key = "byteStride", .size = 256}),
    count,
    required({.key = "mode", .kind = Kind::word, .words = meshopt_modes}),
    Rule{.key = "filter", .kind = Kind::word, .words = meshopt_filters}};
constexpr std::array view_extension_rules = {extension("EXT_meshopt_compression", meshopt_rules)};
constexpr std::array view_rules = {required(index("buffer", "buffers")), required({"byteLength"}),
                                   offset, Rule{.key = "byteStride", .size = 252},
                                   object("extensions", view_extension_rules)};
constexpr std::array sparse_index_rules = {required(view), offset, component};
constexpr std::array sparse_value_rules = {required(view), offset};
constexpr std::array sparse_rules = {count, required(object("indices", sparse_index_rules)),
                                     required(object("values", sparse_value_rules))};
constexpr std::array accessor_rules = {view,
                                       offset,
                                       component,
                                       count,
                                       required({"type", Kind::type}),
                                       Rule{"normalized", Kind::flag},
                                       object("sparse", sparse_rules)};
constexpr std::array target_rules = {index("POSITION", "accessors")};
constexpr std::array attribute_rules = {
    index("POSITION", "accessors"), attribute("JOINTS_0"),  attribute("WEIGHTS_0"),
    attribute("JOINTS_1"),          attribute("WEIGHTS_1"), attribute("JOINTS_2"),
    attribute("WEIGHTS_2"),         attribute("JOINTS_3"),  attribute("WEIGHTS_3")};

// The same attributes, each with its number in the Draco data.
constexpr auto draco_attribute_rules = [] {
    auto rules = attribute_rules;
    for (Rule& rule : rules)
        rule.kind = Kind::whole;
    return rules;
}();
constexpr std::array draco_rules = {required(view),
                                    required(object("attributes", draco_attribute_rules))};
constexpr std::array primitive_extension_rules = {
    extension("KHR_draco_mesh_compression", draco_rules)};

// tinygltf refuses indices that have no view, as Draco's do not, so they pass it as extras.
constexpr Rule indices = {
    .key = "indices", .kind = Kind::index, .target = "accessors", .copied_as = "extras"};
constexpr std::array primitive_rules = {required(object("attributes", attribute_rules)),
                                        indices,
                                        object("extensions", primitive_extension_rules),
                                        index("material", "materials"),
                                        Rule{.key = "mode", .size = 6},
                                        list(object("targets", target_rules))};
constexpr std::array mesh_rules = {list(object("primitives", primitive_rules)), weights};
constexpr std::array skin_rules = {required(list(index("joints", "nodes"))),
                                   index("inverseBindMatrices", "accessors")};
constexpr std::array copy_rules = {index("TRANSLATION", "accessors"),
                                   index("ROTATION", "accessors"), index("SCALE", "accessors")};
constexpr std::array instancing_rules = {required(object("attributes", copy_rules))};
constexpr std::array extension_rules = {object("EXT_mesh_gpu_instancing", instancing_rules)};
constexpr std::array node_rules = {index("mesh", "meshes"),
                                   list(index("children", "nodes")),
                                   numbers("matrix", 16),
                                   numbers("translation", 3),
                                   numbers("rotation", 4),
                                   numbers("scale", 3),
                                   index("skin", "skins"),
                                   weights,
                                   object("extensions", extension_rules)};
constexpr std::array scene_rules = {list(index("nodes", "nodes"))};
constexpr std::array root_rules = {index("scene", "scenes"),
                                   list(object("scenes", scene_rules)),
                                   list(object("nodes", node_rules)),
                                   list(object("meshes", mesh_rules)),
                                   list(object("skins", skin_rules)),
                                   list(object("accessors", accessor_rules)),
                                   list(object("bufferViews", view_rules))};

// The format's other keys in those objects, which are no slips for the ones above.
constexpr auto other_keys = std::to_array<std::string_view>(
    {"name", "extras", "extensions", "min", "max", "target", "weights", "camera", "asset",
     "buffers", "materials", "images", "textures", "samplers", "cameras", "animations",
     "extensionsUsed", "extensionsRequired"});

constexpr auto accessor_types =
    std::to_array<std::string_view>({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"});

// By how their names start: extensions that are understood, or that change only the looks.
constexpr auto harmless_extensions = std::to_array<std::string_view>(
    {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization",
     "EXT_mesh_gpu_instancing", "KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_",
     "KHR_lights_", "EXT_lights_", "KHR_technique", "KHR_blend", "KHR_animation_", "KHR_xmp"});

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

class Copier {
public:
    explicit Copier(JsonValue root) : root_(root) {}

    std::string copy() && {
        text_ = R"({"asset":{"version":"2.0"},)";
        add_members(root_, root_rules);
        return std::move(text_);
    }

private:
    // Every value is followed by a comma, which the closing bracket takes the place of.
    void close(char bracket) {
        if (text_.back() == ',') text_.pop_back();
        text_ += bracket;
    }

    void add_index(JsonValue value, std::string_view target) {
        const auto [entry, is_new] = list_sizes_.try_emplace(target);
        if (is_new) entry->second = list_at(root_, target).size();
        const std::int64_t place = value.whole(0, max_level_bytes);
        if (static_cast<std::size_t>(place) >= entry->second)
            value.refuse("is " + std::to_string(place) + ", but " + in_quotes(target) + " has " +
                         std::to_string(entry->second) + " entries, counted from 0");
        text_ += digits_of(place);
    }

    void add_value(JsonValue value, const Rule& rule) {
        switch (rule.kind) {
        case Kind::whole:
            text_ += digits_of(value.whole(0, rule.size));
            break;
        case Kind::index:
            add_index(value, rule.target);
            break;
        case Kind::number:
            text_ += digits_of(value.number());
            break;
        case Kind::numbers:
            text_ += '[';
            for (const JsonValue& part :
                 value.numbers(static_cast<std::size_t>(rule.size), "a list")) {
                text_ += digits_of(part.number());
                text_ += ',';
            }
            close(']');
            break;
        case Kind::flag:
            text_ += value.flag() ? "true" : "false";
            break;
        case Kind::type:
            text_.append("\"").append(accessor_types[value.choice(accessor_types)]).append("\"");
            break;
        case Kind::word:
            text_ += digits_of(value.choice(rule.words));
            break;
        case Kind::object:
            if (++objects_ > max_gltf_objects)
                value.refuse("is past the limit of " + std::to_string(max_gltf_objects) +
                                 " objects",
                             ErrorCode::past_limit);
            text_ += '{';
            add_members(value, rule.members);
        }
        text_ += ',';
    }

    // The format lets unknown keys pass, but one that is a slip away from a missing key would move
    // or lose geometry without a word.
    void check_spelling(JsonValue member, std::span<const Rule> rules, std::uint32_t seen) {
        constexpr std::size_t most_guesses = 10'000;  // Guessing is slow.
        const std::string& key = member.key();
        if (std::find(other_keys.begin(), other_keys.end(), key) != other_keys.end()) return;
        if (++guesses_ > most_guesses) return;
        for (std::size_t i = 0; i < rules.size(); ++i)
            if ((seen >> i & 1U) == 0 && rules[i].has_slips && is_slip_for(key, rules[i].key))
                member.refuse("is not a key of glTF: did you mean " + in_quotes(rules[i].key) +
                              "?");
    }

    void add_members(JsonValue object, std::span<const Rule> rules) {
        std::uint32_t seen = 0;
        std::vector<JsonValue> unknown;
        for (const JsonValue& member : object.members()) {
            const auto rule = std::find_if(rules.begin(), rules.end(), [&](const Rule& known) {
                return same_word(member.key(), known.key);
            });
            if (rule == rules.end()) {
                unknown.push_back(member);
                continue;
            }
            const std::uint32_t bit = 1U << static_cast<unsigned>(rule - rules.begin());
            if ((seen & bit) != 0) member.refuse("is given twice");
            seen |= bit;
            add_member(member, *rule);
        }
        for (const JsonValue& member : unknown)
            check_spelling(member, rules, seen);
        for (std::size_t i = 0; i < rules.size(); ++i)
            if (rules[i].is_required && (seen >> i & 1U) == 0)
                object.refuse("needs the key " + in_quotes(rules[i].key));
        close('}');
    }

    void add_member(JsonValue member, const Rule& rule) {
        text_.append("\"").append(rule.copied_as.empty() ? rule.key : rule.copied_as).append("\":");
        if (!rule.is_list) return add_value(member, rule);
        text_ += '[';
        for (const JsonValue& entry : member.list())
            add_value(entry, rule);
        close(']');
        text_ += ',';
    }

    JsonValue root_;
    std::string text_;
    std::map<std::string_view, std::size_t> list_sizes_;
    std::size_t objects_ = 0;
    std::size_t guesses_ = 0;
};

}  // namespace

PlainGltf plain_gltf(JsonValue root) {
    check_format(root);
    PlainGltf plain{Copier(root).copy(), list_at(root, "buffers"), {}};
    for (const JsonValue& material : list_at(root, "materials")) {
        const auto name = material.member("name");
        const std::string place = "materials[" + std::to_string(plain.material_names.size()) + "]";
        plain.material_names.push_back(name && !name->text().empty() ? name->text() : place);
    }
    return plain;
}

}  // namespace surefoot::io
