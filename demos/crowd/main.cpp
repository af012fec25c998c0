// Two crowds walk through each other: once on one thread, and once on all, to the same bits.
#include "thread_pool.hpp"

#include <surefoot/surefoot.hpp>

#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cstdio>

namespace {

using namespace surefoot;

constexpr float dt = 1.0F / 60;
constexpr int ticks = 240;
constexpr int rows = 20;
constexpr int columns = 20;

// Gives the world's hash at the end.
std::uint64_t run(unsigned threads) {
    World world;
    world.add({.shape = Shape::box({100, 1, 100}).value(), .pose = {{0, -1, 0}}}).value();

    std::vector<Character> people;
    std::vector<Move> moves;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec3 feet = Vec3(2 * column, 0, 2 * row) + Vec3(0, 0, column % 3) * 0.2F;
            world.add(people.emplace_back(CharacterParams{}, feet)).value();
            moves.push_back({.dt = dt, .walk = Vec3(column < columns / 2 ? 3 : -3, 0, 0)});
        }
    }
    std::vector<MoveReport> reports(people.size());

    demo::ThreadPool pool(threads);
    long bumps = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick) {
        world.step(dt);
        world.move({people, moves, reports}, std::ref(pool)).value();
        for (const MoveReport& report : reports)
            for (const Contact& contact : report.contacts)
                bumps += contact.kind == ContactKind::wall ? 1 : 0;
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    std::printf("%zu people on %u thread%s: %.2f ms a tick, %ld bumps, hash %016" PRIx64 "\n",
                people.size(), threads, threads == 1 ? "" : "s", took.count() / ticks, bumps,
                world.hash());
    return world.hash();
}

}  // namespace

int main() {
    const std::uint64_t alone = run(1);
    const std::uint64_t together = run(std::max(std::thread::hardware_concurrency(), 2U));
    std::puts(alone == together ? "The results are the same." : "The results differ.");
    return alone == together ? 0 : 1;
}
