// A level in the format that SUREFOOT_LEVEL_NAME ends in. One that loads is whole and in range.
#include "fuzz/fuzz.hpp"
#include "support/files.hpp"

#include <surefoot/io/level.hpp>

namespace surefoot::test {

void fuzz(std::string_view bytes) {
    // Or a glTF file could name a buffer outside the scratch folder.
    for (const std::string_view way_out : {"..", "%2", "u002"})
        if (bytes.find(way_out) != std::string_view::npos) return;

    static const ScratchFolder folder;
    const auto loaded = io::load_level(folder.write(SUREFOOT_LEVEL_NAME, bytes));
    if (!accepted(loaded)) return;

    const io::Level& level = loaded.value();
    for (const Vec3 vertex : level.vertices)
        for (const float part : {vertex.x, vertex.y, vertex.z})
            require(std::abs(part) <= max_coordinate, "a vertex is in range");
    for (const auto& triangle : level.triangles)
        for (const std::uint32_t corner : triangle)
            require(corner < level.vertices.size(), "a triangle names its vertices");
    require(level.materials.empty() || level.materials.size() == level.triangles.size(),
            "each triangle has a material, or none has");
    for (const std::uint32_t material : level.materials)
        require(material < level.material_names.size(), "a material has a name");

    // The search is a thousand rays, so most inputs go without.
    if (bytes.size() % 64 != 0) return;
    if (const auto start = io::find_start(level); accepted(start) && start.value())
        require(std::isfinite(glm::length(*start.value())), "a start is finite");
}

}  // namespace surefoot::test
