// surefoot-growth [WORD]: each job whose name has the word, at a usual size and at ten times it.
// Ten times the work is about 10 times the cost, or up to 20 once it leaves the caches. A job that
// goes by the square of its size shows as 100. Some jobs are the same work in a world of that size,
// and must cost about the same in both.
#include "slow/growth.hpp"

#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

#include <surefoot/io/recording.hpp>
#include <surefoot/io/scene_player.hpp>
#include <surefoot/surefoot.hpp>

#include <cstdio>
#include <ctime>

namespace surefoot::test {
namespace {

constexpr float dt = 1.0F / 60;
constexpr double most_time_ratio = 35;
constexpr double least_seconds = 0.03;    // Under this, fresh pages from the system hide the ratio.
constexpr double most_memory_ratio = 21;  // A list that doubles may be just past its last size.

// For the same work beside ten times as much: a deeper tree and colder caches, but nowhere near 10.
constexpr double most_level_ratio = 3;

const ScratchFolder& folder() {
    static const ScratchFolder scratch;
    return scratch;
}

// The text of `entry(i)`, for each i under the count.
template <class Entry>
std::string listed(std::size_t count, Entry entry) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i)
        text += entry(i);
    return text;
}

Vec3 spot(std::size_t i) {
    return Vec3(i % 300, 0, i / 300) * 2.0F + Vec3(0, 0.5F, 0);
}

std::string spot_text(std::size_t i) {
    return "[" + std::to_string(i % 300 * 2) + ", 0.5, " + std::to_string(i / 300 * 2) + "]";
}

Work load_level(const char* name, const std::string& text) {
    return [file = folder().write(name, text)] { io::load_level(file).value(); };
}

Work read_obj(std::size_t size) {
    return load_level("level.obj", listed(size, [](std::size_t i) {
                          const std::string x = "v " + std::to_string(i);
                          return x + " 0 0\n" + x + " 1 0\n" + x + " 0 1\nf -1 -2 -3\n";
                      }));
}

Work read_concave_faces(std::size_t size) {
    const std::string corners = listed(size, [](std::size_t i) {
        return "v " + std::to_string(i) + (i % 2 == 0 ? " 0 1\n" : " 0 9\n");
    });
    const std::string face =
        "f" + listed(size, [](std::size_t i) { return " " + std::to_string(i + 1); }) + " -1\n";
    return load_level("comb.obj", corners + "v 0 0 -9\n" +
                                      listed(10, [&](std::size_t) { return std::string(face); }));
}

Work read_gltf(std::size_t size) {
    folder().write("data.bin", std::string(360, '\0'));
    const auto node = [](std::size_t i) {
        return R"({"mesh": 0, "translation": )" + spot_text(i) + "},";
    };
    return load_level("level.gltf",
                      R"({"asset": {"version": "2.0"}, "nodes": [)" + listed(size, node) + R"(],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 30, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 360}],
        "buffers": [{"uri": "data.bin", "byteLength": 360}]})");
}

Work save_and_load_recording(std::size_t size) {
    io::Recording recording{.venue = {.scene = "stairs"}};
    for (std::size_t i = 0; i < size; ++i)
        recording.inputs.push_back({.jump = i % 2 == 0});
    return [recording, file = folder().path() / "recording.json"] {
        io::save_recording(file, recording).value();
        io::load_recording(file).value();
    };
}

Work play(const std::string& bodies, const std::string& run) {
    const std::string floor = R"({"box": [900, 1, 900], "at": [0, -1, 0]})";
    return [text = R"({"bodies": [)" + bodies + floor + R"(], "runs": [)" + run + "]}"] {
        auto player = io::ScenePlayer::create(io::parse_scene(text).value()).value();
        for (player.start(0).value(); !player.finished();)
            player.advance().value();
    };
}

Work play_bodies(std::size_t size) {
    const auto body = [](std::size_t i) {
        return R"({"sphere": 0.5, "remove_at": 0.03, "at": )" + spot_text(i) +
               (i % 2 == 0 ? R"(, "mass": 1},)" : R"(, "moves": []},)");
    };
    return play(listed(size, body), R"({"seconds": 0.05})");
}

Work play_ticks(std::size_t size) {
    const auto input = [](std::size_t i) {
        return R"({"from": )" + std::to_string(i) +
               (i % 2 == 0 ? R"(, "walk": [3, 0, 0]},)" : R"(, "walk": [-3, 0, 0]},)");
    };
    return play(R"({"sphere": 1, "trigger": true},)",
                R"({"start": [0, 0, 0], "seconds": )" + std::to_string(size / 60) +
                    R"(, "inputs": [)" + listed(size / 60, input) + "]}");
}

Work build_mesh(std::size_t size) {
    Random random(1);
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t i = 0; i < size; ++i) {
        const Vec3 at = random.point(100);
        vertices.insert(vertices.end(), {at, at + random.point(1), at + random.point(1)});
        triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    return [=] { Shape::mesh({vertices, triangles}).value(); };
}

Work build_heightfield(std::size_t size) {
    return [heights = std::vector<float>(size)] {
        Shape::heightfield({500, static_cast<std::uint32_t>(heights.size() / 500), heights})
            .value();
    };
}

// Every point of a ball's surface, or of a cone's rim, is a corner.
template <bool IsCone>
Work build_hull(std::size_t size) {
    Random random(1);
    std::vector<Vec3> points{{0, 1, 0}};
    while (points.size() < size)
        points.push_back(glm::normalize(random.direction() * Vec3(1, IsCone ? 0 : 1, 1)));
    return [points] { Shape::hull(points).value(); };
}

// Balls on a floor, all inside one trigger.
struct Field {
    explicit Field(std::size_t size) {
        const Shape slab = Shape::box({900, 1, 900}).value();
        floor = world.add({.shape = slab, .pose = {{0, -1, 0}}}).value();
        world.add({.shape = slab, .trigger = true}).value();
        for (std::size_t i = 0; i < size; ++i)
            balls.push_back(
                world.add({.shape = ball, .pose = {spot(i)}, .type = BodyType::dynamic}).value());
        world.step(dt);
    }

    Shape ball = Shape::sphere(0.5F).value();
    World world;
    BodyId floor{};
    std::vector<BodyId> balls;
};

template <void (*Use)(Field&)>
Work on_field(std::size_t size) {
    return [field = std::make_shared<Field>(size)] { Use(*field); };
}

Work add_bodies(std::size_t size) {
    return [size] { const Field field(size); };
}

void remove_bodies(Field& field) {
    for (const BodyId ball : field.balls)
        field.world.remove(ball).value();
    field.world.step(dt);
}

void leave_trigger(Field& field) {
    for (std::size_t i = 0; i < field.balls.size(); ++i)
        field.world.teleport(field.balls[i], {spot(i) + Vec3(0, 9, 0)}).value();
    field.world.step(dt);
}

void read_events(Field& field) {
    const EventFilter all{.stays = true};
    if (field.world.trigger_events(all).empty() || field.world.collision_events(all).empty())
        std::abort();
}

void save_and_restore(Field& field) {
    field.world.restore(field.world.save()).value();
}

void hinge_to_floor(Field& field) {
    for (std::size_t i = 0; i < field.balls.size(); ++i)
        field.world.add_hinge({field.balls[i], field.floor, spot(i)}).value();
    field.world.step(dt);
    field.world.remove(field.floor).value();
}

void add_colliders(Field& field) {
    for (std::size_t i = 0; i < field.balls.size(); ++i)
        field.world.add(field.floor, {.shape = field.ball, .pose = {-spot(i)}}).value();
    field.world.remove(field.floor).value();
}

// Characters that are put back in a trigger by a rollback, and walk out of it again.
Work replay_characters(std::size_t size) {
    return [size, field = std::make_shared<Field>(0)] {
        World& world = field->world;
        std::vector<Character> crowd(size);
        for (std::size_t i = 0; i < size; ++i) {
            crowd[i].state.feet = spot(i);
            world.add(crowd[i]).value();
            world.sync(crowd[i]).value();
        }
        for (Character& who : crowd) {
            who.state.feet.y += 9;
            world.commit(who, {}).value();
        }
    };
}

constexpr std::array<Job, 18> jobs{{
    {"read an OBJ file's triangles", 20'000, read_obj},
    {"read concave faces' corners", 999, read_concave_faces},
    {"read a glTF file's nodes", 5000, read_gltf},
    {"save and load a recording's ticks", 10'000, save_and_load_recording},
    {"read and play a scene's bodies", 5000, play_bodies},
    {"read and play a scene's ticks", 30'000, play_ticks},
    {"build a mesh of triangles", 100'000, build_mesh},
    {"build a heightfield of samples", 250'000, build_heightfield},
    {"build a hull of points on a ball", 10'000, build_hull<false>},
    {"build a hull of points on a cone", 10'000, build_hull<true>},
    {"add bodies to a trigger, and step", 5000, add_bodies},
    {"remove bodies from a trigger", 5000, on_field<remove_bodies>},
    {"teleport bodies out of a trigger", 5000, on_field<leave_trigger>},
    {"read events", 5000, on_field<read_events>},
    {"save and restore bodies", 5000, on_field<save_and_restore>},
    {"hinge bodies to one, and remove it", 5000, on_field<hinge_to_floor>},
    {"add colliders to one body, and remove it", 5000, on_field<add_colliders>},
    {"sync and commit characters in a trigger", 2000, replay_characters},
}};

struct Cost {
    double seconds = 0;
    double bytes = 0;
};

// Each tick counts with its least processor time of three tries.
Cost cost_of(const Job& job, std::size_t size) {
    Cost cost;
    std::vector<double> seconds(job.ticks, 1e9);
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Work work = job.prepare(size);
        const std::size_t before = bytes_held();
        take_peak_bytes();
        for (double& least : seconds) {
            const std::clock_t start = std::clock();
            work();
            least = std::min(least, static_cast<double>(std::clock() - start + 1) / CLOCKS_PER_SEC);
        }
        cost.bytes = static_cast<double>(take_peak_bytes() - before + 1);
    }
    cost.seconds = *std::max_element(seconds.begin(), seconds.end());
    return cost;
}

bool grows_fairly(const Job& job) {
    const Cost usual = cost_of(job, job.size);
    const Cost large = cost_of(job, 10 * job.size);
    const double time = large.seconds / usual.seconds;
    const double memory = large.bytes / usual.bytes;
    const bool fair = job.is_level ? time <= most_level_ratio && memory <= most_level_ratio
                                   : (time <= most_time_ratio || large.seconds < least_seconds) &&
                                         memory <= most_memory_ratio;
    std::printf("%-42s %7u %8.1f %7.1f %8.1f %7.1f%s\n", job.name, static_cast<unsigned>(job.size),
                usual.seconds * 1e3, time, usual.bytes / 1e6, memory, fair ? "" : "  too steep");
    std::fflush(stdout);
    return fair;
}

}  // namespace
}  // namespace surefoot::test

int main(int count, char** words) {
    using namespace surefoot::test;
    std::printf("%-42s %7s %8s %7s %8s %7s\n", "job", "size", "ms", "at 10x", "MB", "at 10x");
    bool fair = true;
    bool any = false;
    std::vector<Job> all(std::begin(jobs), std::end(jobs));
    all.insert(all.end(), body_jobs().begin(), body_jobs().end());
    all.insert(all.end(), world_jobs().begin(), world_jobs().end());
    for (const Job& job : all) {
        if (count > 1 && std::string_view(job.name).find(words[1]) == std::string_view::npos)
            continue;
        any = true;
        fair = grows_fairly(job) && fair;
    }
    return any && fair ? 0 : 1;
}
