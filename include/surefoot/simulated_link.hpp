// A bad connection, for trying online play on one machine.
#pragma once

#include <surefoot/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot {

struct LinkParams {
    /// How long a packet takes on average, in seconds, from 0 to 60: half of a round trip.
    float delay = 0;

    /// Each takes up to this much more or less, in seconds, from 0 to 60, and so may overtake.
    float jitter = 0;

    /// The shares of packets that never arrive, and that arrive twice, from 0 to 1.
    float loss = 0;
    float duplication = 0;
};

/// One direction of a connection. The same seed and calls give the same fates on every platform.
class SimulatedLink {
public:
    /// May change at any time. Packets that are on their way are not affected.
    LinkParams params;

    /// Bad values are refused by the first `send`.
    explicit SimulatedLink(const LinkParams& parameters = {}, std::uint32_t seed = 1)
        : params(parameters), seed_(seed) {}

    /// Copies the packet. An empty one is not sent, and past 4,096 on their way more are lost.
    Result<> send(std::span<const std::byte> packet);

    /// Lets seconds pass, from 0 to 1e6.
    Result<> advance(double time);

    /// The next packet that has arrived, or nothing. The bytes last until the next `receive`.
    [[nodiscard]] std::span<const std::byte> receive();

private:
    struct Flight {
        double arrival = 0;
        std::vector<std::byte> bytes;
    };

    double draw();

    // The first `flying_` are on their way, in order of arrival. The rest keep their memory.
    std::vector<Flight> flights_;
    std::size_t flying_ = 0;
    std::vector<std::byte> arrived_;
    double now_ = 0;
    std::uint32_t seed_;
    std::uint64_t draws_ = 0;
};

}  // namespace surefoot
