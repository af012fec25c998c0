// The two ways in which glTF geometry is compressed. meshopt packs a buffer view, and Draco a whole
// primitive. Each library's header is seen only by this one's source.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace draco {
class Mesh;
}

namespace surefoot::io {

/// In the order of the extension's own words for them.
enum class MeshoptMode { attributes, triangles, indices };
enum class MeshoptFilter { none, octahedral, quaternion, exponential };

struct MeshoptView {
    /// Of the buffer view, for messages.
    std::size_t index = 0;

    std::string_view bytes{};
    std::size_t count = 0;
    std::size_t stride = 0;
    MeshoptMode mode = MeshoptMode::attributes;
    MeshoptFilter filter = MeshoptFilter::none;
};

/// Gives `count` times `stride` bytes.
std::string decode_meshopt(const MeshoptView& view);

/// Its numbers have their lowest byte first, as a buffer's do.
class DracoMesh {
public:
    DracoMesh(std::size_t view, std::string_view bytes);
    DracoMesh(const DracoMesh&) = delete;
    DracoMesh& operator=(const DracoMesh&) = delete;
    ~DracoMesh();

    [[nodiscard]] std::size_t view() const { return view_; }

    /// Three of 32 bits for each triangle.
    [[nodiscard]] std::string indices() const;

    /// `width` floats for each vertex, from 1 to 4.
    [[nodiscard]] std::string attribute(int id, std::size_t width, bool normalised);

private:
    std::size_t view_;
    std::unique_ptr<draco::Mesh> mesh_;
};

}  // namespace surefoot::io
