// One direction of a bad connection: packets come late, out of order, or not at all.
#pragma once

#include <map>
#include <optional>
#include <random>

namespace demo {

template <class Packet>
class Link {
public:
    /// In ticks.
    static constexpr int least_delay = 4;
    static constexpr int most_delay = 7;

    static constexpr unsigned percent_lost = 10;

    explicit Link(unsigned seed) : dice_(seed) {}

    void send(int now, Packet packet) {
        const auto jitter = static_cast<int>(dice_() % (most_delay - least_delay + 1));
        if (dice_() % 100 < percent_lost) return;
        on_the_way_.emplace(now + least_delay + jitter, std::move(packet));
    }

    std::optional<Packet> receive(int now) {
        if (on_the_way_.empty() || on_the_way_.begin()->first > now) return std::nullopt;
        return std::move(on_the_way_.extract(on_the_way_.begin()).mapped());
    }

private:
    std::minstd_rand dice_;
    std::multimap<int, Packet> on_the_way_;
};

}  // namespace demo
