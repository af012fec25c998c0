// A scene is read, and the start of its first run is played. All that moves stays finite.
#include "fuzz/fuzz.hpp"
#include "support/files.hpp"

#include <surefoot/io/scene_player.hpp>

namespace surefoot::test {
namespace {

constexpr int most_ticks = 6;

void check_finite(const io::ScenePlayer& player) {
    const auto finite = [](Vec3 vector) { return std::isfinite(vector.x + vector.y + vector.z); };
    if (const Character* hero = player.character())
        require(finite(hero->state.feet) && finite(hero->state.velocity), "a character is finite");
    for (const BodyId id : player.world().bodies()) {
        const BodyInfo body = *player.world().body(id);
        require(finite(body.pose.position) && finite(body.velocity) && finite(body.spin) &&
                    std::isfinite(glm::length(body.pose.rotation)),
                "a body is finite");
    }
}

}  // namespace

void fuzz(std::string_view bytes) {
    // Or it could name a level outside the scratch folder.
    for (const std::string_view way_out : {"..", "\"/", "\"\\"})
        if (bytes.find(way_out) != std::string_view::npos) return;

    static const ScratchFolder folder;
    static const auto level = folder.write("yard.obj", "v -900 -900 0\nv 900 -900 0\nv 0 900 0\n"
                                                       "f 1 2 3\n");
    auto scene = io::parse_scene(bytes, level.parent_path() / "scene.json");
    if (!accepted(scene)) return;
    auto made = io::ScenePlayer::create(std::move(scene).value());
    if (!accepted(made)) return;
    io::ScenePlayer& player = made.value();
    if (!accepted(player.start(0))) return;
    while (player.tick() < most_ticks && accepted(player.advance()))
        check_finite(player);
}

}  // namespace surefoot::test
