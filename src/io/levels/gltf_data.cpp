#include "io/levels/gltf_data.hpp"

#include "io/files/base64.hpp"
#include "io/files/text_file.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace surefoot::io {
namespace {

namespace fs = std::filesystem;

// Zero for a type that glTF does not have.
std::size_t component_size(GltfComponent type) {
    if (type == GltfComponent::i8 || type == GltfComponent::u8) return 1;
    if (type == GltfComponent::i16 || type == GltfComponent::u16) return 2;
    return type == GltfComponent::u32 || type == GltfComponent::f32 ? 4 : 0;
}

bool is_unsigned(GltfComponent type) {
    return type == GltfComponent::u8 || type == GltfComponent::u16 || type == GltfComponent::u32;
}

double component(std::string_view bytes, GltfComponent type, bool normalised) {
    const std::uint32_t bits = little_endian(bytes);
    if (type == GltfComponent::f32) return std::bit_cast<float>(bits);
    const auto span = static_cast<double>(std::uint64_t{1} << (8 * bytes.size()));
    if (is_unsigned(type)) return normalised ? bits / (span - 1) : bits;
    const double value = bits < span / 2 ? bits : bits - span;
    return normalised ? std::max(value / (span / 2 - 1), -1.0) : value;
}

std::string without_escapes(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const char* digits = uri.data() + i + 1;
        unsigned byte = 0;
        const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        text += escaped ? static_cast<char>(byte) : uri[i];
        if (escaped) i += 2;
    }
    return text;
}

// A scheme, a drive or a root could name another machine, so only a relative path will do.
fs::path local_file(JsonValue uri, const fs::path& folder) {
    const auto path_of = [&](const std::string& name) {
        if (name.empty() || name.front() == '/' || name.front() == '\\' ||
            name.find_first_of(std::string_view(":\0", 2)) != std::string::npos)
            uri.refuse(in_quotes(uri.text()) +
                       " is not read: a buffer must be embedded, or be a file named by a path from "
                       "the level's folder");
        return folder / portable_path(name);
    };
    // Some exporters write a name as it is, percent signs and all.
    const fs::path proper = path_of(without_escapes(uri.text()));
    const fs::path literal = path_of(uri.text());
    std::error_code error;
    return !fs::exists(proper, error) && fs::exists(literal, error) ? literal : proper;
}

std::string embedded_bytes(JsonValue uri) {
    const std::string& text = uri.text();
    constexpr std::string_view mark = ";base64,";
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) uri.refuse("embedded data must be in base64");
    return from_base64(std::string_view(text).substr(at + mark.size()));
}

void check_length(JsonValue where, const std::string& what, std::uintmax_t size,
                  std::size_t length) {
    if (size < length)
        where.refuse(what + " is cut short: it has " + std::to_string(size) + " of " +
                     std::to_string(length) + " bytes");
}

}  // namespace

void refuse_entry(std::string_view list, std::size_t index, std::string cause, ErrorCode code) {
    throw Refusal{{.place = std::string(list) + "[" + std::to_string(index) + "]",
                   .cause = std::move(cause),
                   .code = code}};
}

GltfBuffers::GltfBuffers(std::vector<JsonValue> entries, std::optional<std::string_view> chunk,
                         fs::path folder)
    : entries_(std::move(entries)), chunk_(chunk), folder_(std::move(folder)) {}

std::string_view GltfBuffers::bytes(std::size_t buffer) {
    if (const auto known = found_.find(buffer); known != found_.end()) return known->second;
    const JsonValue entry = entries_[buffer];
    const auto declared = entry.member("byteLength");
    if (!declared) entry.refuse(R"(needs the key "byteLength")");
    const auto length = static_cast<std::size_t>(declared->whole(0, max_level_bytes));

    const auto uri = entry.member("uri");
    if (uri) return found_[buffer] = loaded_[buffer] = read(*uri, length);
    if (buffer != 0 || !chunk_) entry.refuse(R"(has no "uri", and is not a GLB file's own data)");
    check_length(entry, "the file's binary chunk", chunk_->size(), length);
    return found_[buffer] = chunk_->substr(0, length);
}

std::string GltfBuffers::read(JsonValue uri, std::size_t length) {
    std::string bytes;
    if (lower_case(uri.text().substr(0, 5)) == "data:") {
        bytes = embedded_bytes(uri);
    } else {
        const fs::path file = local_file(uri, folder_);
        const std::string name = in_quotes(uri.text());
        std::error_code error;
        if (!fs::exists(file, error))
            uri.refuse(name + " is missing: it holds the level's geometry",
                       ErrorCode::missing_file);
        // A pipe or a device might never end.
        if (!fs::is_regular_file(file, error))
            uri.refuse(name + " is not an ordinary file", ErrorCode::file_access);
        const std::uintmax_t size = fs::file_size(file, error);
        check_length(uri, name, size, std::max<std::size_t>(length, 1));
        if (size > max_level_bytes - total_)
            uri.refuse(name + " takes the buffers past the limit of " +
                           std::to_string(max_level_bytes / mebibyte) + " MiB",
                       ErrorCode::past_limit);
        total_ += static_cast<std::size_t>(size);
        auto loaded = catch_refusal(file, [&] { return read_bytes(file, max_level_bytes); });
        if (!loaded) uri.refuse(name + " " + loaded.error().cause, loaded.error().code);
        bytes = std::move(loaded).value();
    }
    check_length(uri, "the data", bytes.size(), length);
    bytes.resize(length);
    return bytes;
}

glm::dvec4 GltfElements::at(std::size_t index, std::size_t column) const {
    glm::dvec4 element(0.0);
    const std::size_t size = component_size(component_type);
    for (std::size_t i = 0; i < std::min<std::size_t>(width, 4) && !bytes.empty(); ++i)
        element[static_cast<int>(i)] =
            component(bytes.substr(index * stride + (4 * column + i) * size, size), component_type,
                      normalised);
    return element;
}

glm::dvec4 GltfArray::at(std::size_t index, std::size_t column) const {
    const auto found = std::lower_bound(replaced.begin(), replaced.end(), index);
    if (found == replaced.end() || *found != index) return dense.at(index, column);
    return replacements.at(static_cast<std::size_t>(found - replaced.begin()), column);
}

GltfArrays::GltfArrays(GltfModel& model, GltfBuffers buffers)
    : model_(model), buffers_(std::move(buffers)) {
    // One that has data is the plain copy that a file may keep for readers without Draco.
    const auto has_data = [&](int accessor) {
        return model.accessors[static_cast<std::size_t>(accessor)].source.view >= 0;
    };
    const auto take_over = [&](int& accessor, const DracoSource& source) {
        if (has_data(accessor)) return;
        const GltfAccessor entry = model.accessors[static_cast<std::size_t>(accessor)];
        draco_sources_[model.accessors.size()] = source;
        accessor = static_cast<int>(model.accessors.size());
        model.accessors.push_back(entry);
    };
    for (GltfMesh& mesh : model.meshes) {
        for (GltfPrimitive& primitive : mesh.primitives) {
            if (primitive.draco_view < 0) continue;
            const auto view = static_cast<std::size_t>(primitive.draco_view);
            const auto position = primitive.attributes.find("POSITION");
            if (position == primitive.attributes.end() || has_data(position->second)) continue;
            if (primitive.indices < 0)
                refuse_entry("bufferViews", view,
                             "holds a Draco mesh whose primitive has no \"indices\"");
            take_over(primitive.indices, {view});
            const GltfAttributes& ids = primitive.draco_ids;
            for (auto& [name, accessor] : primitive.attributes)
                if (ids.contains(name)) take_over(accessor, {view, ids.at(name)});
        }
    }
}

const GltfArray& GltfArrays::vectors(int accessor, std::size_t width) {
    const auto index = static_cast<std::size_t>(accessor);
    const std::string wanted = width == 1    ? "SCALAR"
                               : width == 16 ? "MAT4"
                                             : "VEC" + std::to_string(width);
    if (model_.accessors[index].type != wanted)
        refuse_entry("accessors", index, "must have the type " + wanted + " for its use");
    const auto known = arrays_.find(accessor);
    return known != arrays_.end() ? known->second : arrays_[accessor] = read(index, width);
}

const GltfArray& GltfArrays::indices(int accessor) {
    const GltfArray& array = vectors(accessor, 1);
    if (!is_unsigned(array.dense.component_type) || array.dense.normalised)
        refuse_entry("accessors", static_cast<std::size_t>(accessor),
                     "holds indices, so it must be of unsigned whole numbers");
    return array;
}

GltfArray GltfArrays::read(std::size_t accessor, std::size_t width) {
    const GltfAccessor& entry = model_.accessors[accessor];
    if (entry.count > max_vertices)
        refuse_entry("accessors", accessor,
                     "has more than the limit of " + std::to_string(max_vertices) + " elements",
                     ErrorCode::past_limit);
    const auto draco = draco_sources_.find(accessor);
    const bool is_draco = draco != draco_sources_.end();
    if (entry.source.view < 0 && !entry.sparse && !is_draco)
        refuse_entry("accessors", accessor, "has no data: if it is compressed, export it plain");

    GltfArray array;
    array.dense = {.count = entry.count,
                   .width = width,
                   .component_type = entry.component,
                   .normalised = entry.normalised};
    if (entry.sparse) read_sparse(accessor, array);
    if (is_draco) array.dense = read_draco(accessor, draco->second, array.dense.width);
    if (entry.source.view >= 0) locate(array.dense, accessor, entry.source);
    return array;
}

// An encoder may split or merge vertices, so only the count of indices must be as declared.
GltfElements GltfArrays::read_draco(std::size_t accessor, const DracoSource& source,
                                    std::size_t width) {
    const GltfAccessor& entry = model_.accessors[accessor];
    if (!last_draco_ || last_draco_->view() != source.view) {
        const std::string_view packed = view_bytes(source.view);
        count_decoded(source.view, packed.size());
        last_draco_.emplace(source.view, packed);
    }
    const std::string& bytes = draco_arrays_.emplace_back(
        source.attribute ? last_draco_->attribute(*source.attribute, width, entry.normalised)
                         : last_draco_->indices());
    count_decoded(source.view, bytes.size());
    const std::size_t count = bytes.size() / (4 * width);
    if (!source.attribute && count != entry.count)
        refuse_entry("bufferViews", source.view,
                     "its Draco mesh has " + std::to_string(count) +
                         " indices, but its accessor says " + std::to_string(entry.count));
    return {bytes, count, 4 * width, width,
            source.attribute ? GltfComponent::f32 : GltfComponent::u32};
}

void GltfArrays::count_decoded(std::size_t view, std::uint64_t size) {
    decoded_bytes_ += size;
    if (decoded_bytes_ > max_level_bytes)
        refuse_entry("bufferViews", view,
                     "takes the decompressed data past the limit of " +
                         std::to_string(max_level_bytes / mebibyte) + " MiB",
                     ErrorCode::past_limit);
}

std::string_view GltfArrays::view_bytes(std::size_t view) {
    if (const auto known = meshopt_views_.find(view); known != meshopt_views_.end())
        return known->second;
    const GltfView& entry = model_.views[view];
    const auto [buffer, offset, length] = entry.range;
    const std::string_view bytes = buffers_.bytes(static_cast<std::size_t>(buffer));
    if (offset + length > bytes.size())
        refuse_entry("bufferViews", view,
                     "ends at byte " + std::to_string(offset + length) + " of a buffer that has " +
                         std::to_string(bytes.size()));
    if (!entry.meshopt) return bytes.substr(offset, length);

    MeshoptView packed = *entry.meshopt;
    packed.index = view;
    packed.bytes = bytes.substr(offset, length);
    count_decoded(view, std::uint64_t{packed.count} * packed.stride);
    return meshopt_views_[view] = decode_meshopt(packed);
}

void GltfArrays::locate(GltfElements& elements, std::size_t accessor, const GltfSource& source) {
    const auto [view, offset] = source;
    const std::size_t size = elements.width * component_size(elements.component_type);
    if (size == 0)
        refuse_entry("accessors", accessor,
                     "has the unknown componentType " +
                         std::to_string(static_cast<int>(elements.component_type)));

    const auto index = static_cast<std::size_t>(view);
    const GltfView& entry = model_.views[index];
    const std::string_view bytes = view_bytes(index);
    elements.stride = entry.stride == 0 ? size : entry.stride;
    if (elements.stride < size)
        refuse_entry("bufferViews", index, "has a byteStride shorter than one element");
    if (elements.count == 0) return;

    const std::uint64_t end = offset + std::uint64_t{elements.count - 1} * elements.stride + size;
    if (end > bytes.size())
        refuse_entry("accessors", accessor,
                     "ends at byte " + std::to_string(end) + " of a view that has " +
                         std::to_string(bytes.size()));
    elements.bytes = bytes.substr(offset);
}

void GltfArrays::read_sparse(std::size_t accessor, GltfArray& array) {
    const GltfSparse& sparse = *model_.accessors[accessor].sparse;
    const std::size_t count = sparse.count;
    replaced_ += count;
    if (replaced_ > max_vertices)
        refuse_entry("accessors", accessor,
                     "is past the limit of " + std::to_string(max_vertices) + " sparse elements",
                     ErrorCode::past_limit);

    GltfElements places{.count = count, .component_type = sparse.index_component};
    if (!is_unsigned(places.component_type))
        refuse_entry("accessors", accessor, "its sparse indices must be unsigned whole numbers");
    locate(places, accessor, sparse.indices);
    array.replacements = array.dense;
    array.replacements.count = count;
    locate(array.replacements, accessor, sparse.values);

    for (std::size_t i = 0; i < count; ++i) {
        const auto place = static_cast<std::uint32_t>(places.at(i).x);
        if (place >= array.size() || (i > 0 && place <= array.replaced.back()))
            refuse_entry("accessors", accessor,
                         "its sparse indices must rise, and stay below its count");
        array.replaced.push_back(place);
    }
}

}  // namespace surefoot::io
