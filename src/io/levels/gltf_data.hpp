// The numbers in a glTF file's buffers, with every offset checked.
#pragma once

#include "io/levels/gltf_model.hpp"

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace surefoot::io {

/// Refuses an entry of one of a glTF file's lists.
[[noreturn]] void refuse_entry(std::string_view list, std::size_t index, std::string cause,
                               ErrorCode code = ErrorCode::bad_bytes);

/// Reads each buffer when it is first needed, so one that holds only textures need not exist.
class GltfBuffers {
public:
    /// `chunk` is a GLB file's own buffer. It and the entries' document must outlive this.
    GltfBuffers(std::vector<JsonValue> entries, std::optional<std::string_view> chunk,
                std::filesystem::path folder);

    std::string_view bytes(std::size_t buffer);

private:
    std::string read(JsonValue uri, std::size_t length);

    std::vector<JsonValue> entries_;
    std::optional<std::string_view> chunk_;
    std::filesystem::path folder_;
    std::map<std::size_t, std::string> loaded_;
    std::map<std::size_t, std::string_view> found_;
    std::size_t total_ = 0;
};

/// Evenly spaced elements, all of which lie within `bytes`. Without bytes they are zeros.
struct GltfElements {
    std::string_view bytes{};
    std::size_t count = 0;
    std::size_t stride = 0;
    std::size_t width = 1;
    GltfComponent component_type{};
    bool normalised = false;

    [[nodiscard]] glm::dvec4 at(std::size_t index, std::size_t column = 0) const;
};

/// An accessor: its elements, and those that replace some of them if it is sparse.
struct GltfArray {
    GltfElements dense;
    std::vector<std::uint32_t> replaced;
    GltfElements replacements;

    [[nodiscard]] std::size_t size() const { return dense.count; }

    /// The components past its width are zero. Only a matrix has more than one column.
    [[nodiscard]] glm::dvec4 at(std::size_t index, std::size_t column = 0) const;
};

class GltfArrays {
public:
    /// Gives each primitive that Draco holds accessors of its own, as a file may share them.
    GltfArrays(GltfModel& model, GltfBuffers buffers);

    /// Refuses one whose elements have another number of components: 16 for a matrix. Lasts as long
    /// as this does.
    const GltfArray& vectors(int accessor, std::size_t width);

    /// Also refuses any but unsigned whole numbers.
    const GltfArray& indices(int accessor);

private:
    struct DracoSource {
        std::size_t view = 0;

        /// Without one, the indices.
        std::optional<int> attribute{};
    };

    GltfArray read(std::size_t accessor, std::size_t width);
    GltfElements read_draco(std::size_t accessor, const DracoSource& source, std::size_t width);
    std::string_view view_bytes(std::size_t view);
    void count_decoded(std::size_t view, std::uint64_t size);
    void locate(GltfElements& elements, std::size_t accessor, const GltfSource& source);
    void read_sparse(std::size_t accessor, GltfArray& array);

    const GltfModel& model_;
    GltfBuffers buffers_;
    std::map<int, GltfArray> arrays_;
    std::size_t replaced_ = 0;

    std::map<std::size_t, DracoSource> draco_sources_;
    std::optional<DracoMesh> last_draco_;
    std::deque<std::string> draco_arrays_;
    std::map<std::size_t, std::string> meshopt_views_;
    std::uint64_t decoded_bytes_ = 0;
};

}  // namespace surefoot::io
