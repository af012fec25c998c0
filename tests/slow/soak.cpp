// surefoot-soak [SEED [TICKS]]: random walks, each tick of which is judged, and courses that are
// held to the laws. Then one game that is never started again, for a tenth as many ticks, whose
// memory must stop growing.
#include "scenes/laws.hpp"
#include "scenes/wander.hpp"
#include "support/allocations.hpp"

#include <surefoot/surefoot.hpp>

#include <charconv>
#include <cstring>
#include <iostream>

namespace surefoot::test {
namespace {

bool walk(std::uint64_t seed, std::uint64_t ticks) {
    const std::array<std::pair<const char*, MadeLevel (*)(Random&)>, 4> levels{
        {{"terrain", rough_terrain},
         {"rubble", rubble},
         {"building", building},
         {"machinery", machinery}}};
    std::uint64_t done = 0;
    std::size_t faulty = 0;
    std::vector<std::size_t> held;
    held.reserve(2);
    for (std::uint64_t round = 0; done < ticks; ++round) {
        for (const auto& [name, make] : levels) {
            for (const Style style : {Style::walk, Style::abuse}) {
                const Walks walks = walk_level(name, make, style, seed * 1000 + round);
                done += static_cast<std::uint64_t>(walks.ticks);
                if (!walks.faults.empty()) ++faulty;
                std::cout << walks.faults << std::flush;
            }
        }
        for (const Law law : all_laws) {
            const std::string faults = faults_of_law(law, seed * 1000 + round);
            if (!faults.empty()) ++faulty;
            std::cout << faults << std::flush;
        }
        held.resize(std::min<std::size_t>(held.size(), 1));
        held.push_back(bytes_held());
    }
    std::cout << done << " judged ticks; " << faulty << " batches had a fault; " << held.front()
              << " bytes were held after the first round and " << held.back() << " after the last"
              << std::endl;
    return faulty == 0 && held.back() <= held.front();
}

// A walled floor with triggers, on which crates come and go.
class Game {
public:
    explicit Game(std::uint64_t seed) : random_(seed), hero_({}, {0, 0.1F, 0}) {
        const Shape slab = Shape::box({9, 9, 9}).value();
        for (const Vec3 at : {Vec3(0, -9, 0), {-17, 0, 0}, {17, 0, 0}, {0, 0, -17}, {0, 0, 17}})
            world_.add({.shape = slab, .pose = {at}}).value();
        for (int i = 0; i < 40; ++i) {
            const Pose pose{random_.point(8) * Vec3(1, 0, 1), random_.rotation()};
            world_.add({.shape = crate_, .pose = pose, .trigger = i % 2 == 0}).value();
        }
        world_.add(hero_).value();
    }

    bool tick() {
        if (random_.chance(0.02F))
            controls_ = {dt, random_.direction(), random_.chance(0.3F), random_.chance(0.3F),
                         random_.chance(0.2F)};
        if (random_.chance(0.005F)) {
            BodyId& crate = crates_[random_.below(crates_.size())];
            if (crate != BodyId::none) world_.remove(crate).value();
            const Pose pose{random_.point(7) * Vec3(1, 0, 1) + Vec3(0, 4, 0)};
            crate = world_
                        .add({.shape = crate_,
                              .pose = pose,
                              .type = BodyType::dynamic,
                              .dynamics = {.mass = 10}})
                        .value();
        }
        world_.step(dt);
        return world_.move(hero_, legs_.steer(hero_, controls_)).status != MoveStatus::refused &&
               hero_.state.feet.y > -0.01F;
    }

private:
    static constexpr float dt = 1.0F / 60;

    Random random_;
    World world_;
    Character hero_;
    Locomotion legs_;
    Controls controls_{dt};
    Shape crate_ = Shape::box(Vec3(0.4F)).value();
    std::array<BodyId, 6> crates_{};
};

// Lists keep the largest size that they ever needed, so a little growth is left for late records.
// One byte lost on each tick of the default run would be several times that.
bool play(std::uint64_t seed, std::uint64_t ticks) {
    constexpr std::size_t allowed = std::size_t{64} << 10U;
    Game game(seed);
    std::size_t early = 0;
    for (std::uint64_t tick = 0; tick < ticks; ++tick) {
        if (tick == ticks / 4) early = bytes_held();
        if (game.tick()) continue;
        std::cout << "the game's character was refused or fell out on tick " << tick << '\n';
        return false;
    }
    const std::size_t late = bytes_held();
    std::cout << ticks << " ticks of one game; " << early
              << " bytes were held a quarter of the way and " << late << " at the end\n";
    return late <= early + allowed;
}

bool read(const char* text, std::uint64_t& number) {
    const char* const end = text + std::strlen(text);
    const auto [stop, error] = std::from_chars(text, end, number);
    return error == std::errc() && stop == end;
}

}  // namespace
}  // namespace surefoot::test

// NOLINTNEXTLINE(bugprone-exception-escape): what is thrown ends the check as a failure.
int main(int count, char** words) {
    using namespace surefoot::test;
    std::uint64_t seed = 1;
    std::uint64_t ticks = 10'000'000;
    if (count > 3 || (count > 1 && !read(words[1], seed)) ||
        (count > 2 && !read(words[2], ticks)) || ticks < 1000) {
        std::cerr
            << "usage: surefoot-soak [SEED [TICKS]], both whole numbers, with 1000 ticks or more\n";
        return 2;
    }
    const bool walked = walk(seed, ticks);
    return play(seed, ticks / 10) && walked ? 0 : 1;
}
