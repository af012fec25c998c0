#include "io/levels/gltf_compression.hpp"

#include "io/levels/gltf_data.hpp"
#include "io/limits.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace surefoot::io {
namespace {

// The library only asserts these.
bool is_allowed(const MeshoptView& view) {
    const std::size_t stride = view.stride;
    if (view.mode != MeshoptMode::attributes)
        return (stride == 2 || stride == 4) && view.filter == MeshoptFilter::none &&
               (view.mode == MeshoptMode::indices || view.count % 3 == 0);
    if (view.filter == MeshoptFilter::octahedral) return stride == 4 || stride == 8;
    if (view.filter == MeshoptFilter::quaternion) return stride == 8;
    return stride > 0 && stride <= 256 && stride % 4 == 0;
}

void append(std::string& bytes, std::uint32_t bits) {
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(bits >> shift);
}

}  // namespace

std::string decode_meshopt(const MeshoptView& view) {
    if (!is_allowed(view))
        refuse_entry("bufferViews", view.index,
                     "its meshopt mode, filter, count and byteStride do not go together");
    std::string bytes(view.count * view.stride, '\0');
    const auto* const packed = reinterpret_cast<const unsigned char*>(view.bytes.data());
    const auto decode =
        [&](int (*with)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t)) {
            return with(bytes.data(), view.count, view.stride, packed, view.bytes.size());
        };
    const int status = view.mode == MeshoptMode::attributes  ? decode(meshopt_decodeVertexBuffer)
                       : view.mode == MeshoptMode::triangles ? decode(meshopt_decodeIndexBuffer)
                                                             : decode(meshopt_decodeIndexSequence);
    if (status != 0)
        refuse_entry("bufferViews", view.index,
                     "its meshopt data is damaged, or of a later version");
    if (view.filter == MeshoptFilter::octahedral)
        meshopt_decodeFilterOct(bytes.data(), view.count, view.stride);
    if (view.filter == MeshoptFilter::quaternion)
        meshopt_decodeFilterQuat(bytes.data(), view.count, view.stride);
    if (view.filter == MeshoptFilter::exponential)
        meshopt_decodeFilterExp(bytes.data(), view.count, view.stride);
    return bytes;
}

DracoMesh::DracoMesh(std::size_t view, std::string_view bytes) : view_(view) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    try {
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            refuse_entry("bufferViews", view,
                         "its Draco data is damaged: " + decoded.status().error_msg_string());
        mesh_ = std::move(decoded).value();
    } catch (const std::logic_error&) {
        refuse_entry("bufferViews", view, "its Draco data is damaged: a count is out of range");
    }
    if (mesh_->num_faces() > max_triangles || mesh_->num_points() > max_vertices)
        refuse_entry("bufferViews", view,
                     "its Draco mesh is past the limit of triangles or vertices",
                     ErrorCode::past_limit);
}

DracoMesh::~DracoMesh() = default;

std::string DracoMesh::indices() const {
    std::string bytes;
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh_->face(face))
            append(bytes, corner.value());
    return bytes;
}

std::string DracoMesh::attribute(int id, std::size_t width, bool normalised) {
    const int place = mesh_->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id));
    if (place < 0 || mesh_->attribute(place)->num_components() != width)
        refuse_entry("bufferViews", view_,
                     "its Draco data has no attribute " + std::to_string(id) + " of " +
                         std::to_string(width) + " components");
    draco::PointAttribute& values = *mesh_->attribute(place);
    values.set_normalized(normalised);
    std::string bytes;
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
        std::array<float, 4> parts{};
        const bool is_mapped =
            values.is_mapping_identity() || point.value() < values.indices_map_size();
        if (!is_mapped || values.mapped_index(point).value() >= values.size() ||
            !values.ConvertValue(values.mapped_index(point), 4, parts.data()))
            refuse_entry("bufferViews", view_, "its Draco data is damaged: a vertex has no value");
        for (std::size_t i = 0; i < width; ++i)
            append(bytes, std::bit_cast<std::uint32_t>(parts[i]));
    }
    return bytes;
}

}  // namespace surefoot::io
