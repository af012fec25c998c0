#include <surefoot/simulated_link.hpp>

#include "base/checks.hpp"
#include "base/hash.hpp"

#include <algorithm>

namespace surefoot {

// From 0 up to 1. The standard's distributions differ between libraries.
double SimulatedLink::draw() {
    return static_cast<double>(base::Hash().add(seed_).add(++draws_).value() >> 11U) * 0x1p-53;
}

Result<> SimulatedLink::send(std::span<const std::byte> packet) {
    constexpr std::size_t most_flying = 4096;
    constexpr std::size_t datagram_size = 1500;  // So that a buffer is allocated once.
    base::Checks checks;
    checks.within("LinkParams::delay", params.delay, 0, 60, "must be from 0 to 60 seconds")
        .within("LinkParams::jitter", params.jitter, 0, 60, "must be from 0 to 60 seconds")
        .share("LinkParams::loss", params.loss)
        .share("LinkParams::duplication", params.duplication);
    if (checks.failed() || packet.empty() || draw() < params.loss) return checks.result();

    const int copies = draw() < params.duplication ? 2 : 1;
    for (int i = 0; i < copies && flying_ < most_flying; ++i) {
        const double arrival =
            now_ + std::max(params.delay + params.jitter * (2 * draw() - 1), 0.0);
        if (flying_ == flights_.size()) flights_.emplace_back();
        const auto added = flights_.begin() + static_cast<std::ptrdiff_t>(flying_++);
        added->arrival = arrival;
        added->bytes.reserve(datagram_size);
        added->bytes.assign(packet.begin(), packet.end());
        const auto later = std::find_if(
            flights_.begin(), added, [&](const Flight& other) { return other.arrival > arrival; });
        std::rotate(later, added, added + 1);
    }
    return {};
}

Result<> SimulatedLink::advance(double time) {
    if (!(time >= 0 && time <= 1e6)) return Error{"time", time, "must be from 0 to 1e6 seconds"};
    now_ += time;
    return {};
}

std::span<const std::byte> SimulatedLink::receive() {
    if (flying_ == 0 || flights_.front().arrival > now_) return {};
    arrived_.swap(flights_.front().bytes);
    std::rotate(flights_.begin(), flights_.begin() + 1,
                flights_.begin() + static_cast<std::ptrdiff_t>(flying_--));
    return arrived_;
}

}  // namespace surefoot
