// Time as both sides count it: in the server's ticks.
#pragma once

#include "base/checks.hpp"

#include <surefoot/online.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace surefoot::network {

using Tick = std::int64_t;
inline constexpr Tick no_tick = -1;

/// Times between ticks are sent in this many parts of one.
inline constexpr int tick_parts = 16;

inline base::Checks check(const NetParams& params) {
    const int interval = params.send_interval;
    base::Checks checks;
    checks
        .within("NetParams::step_time", params.step_time, 0.002F, 0.1F,
                "must be from 0.002 to 0.1 seconds")
        .that(interval >= 1 && interval <= 8 &&
                  static_cast<float>(interval) * params.step_time <= 0.25F,
              "NetParams::send_interval", interval,
              "must be from 1 to 8 ticks, and a quarter of a second at most")
        .within("NetParams::max_lag", params.max_lag, 0, 1, "must be from 0 to 1 second")
        .within("NetParams::ease_time", params.ease_time, 0, 10, "must be from 0 to 10 seconds");
    return checks;
}

/// `NetParams`, with what follows from them. Bad ones give way to the defaults.
struct Rules : NetParams {
    explicit Rules(const NetParams& params)
        : NetParams(check(params).failed() ? NetParams() : params) {}

    [[nodiscard]] Tick ticks(double seconds) const { return std::llround(seconds / step_time); }

    /// What a tick leaves of a thing's offset from its true place. It closes no faster than
    /// `speed`, and ends once no camera would show it on a detail of this radius.
    [[nodiscard]] Vec3 eased(Vec3 offset, float radius, float speed) const {
        constexpr float unseen_radii = 1e-3F;
        const float distance = glm::length(offset);
        if (!(distance > unseen_radii * radius)) return Vec3(0.0F);
        return offset * std::max(ease, 1 - speed * step_time / distance);
    }

    /// The same where the true place is a guess, which may leap. The thing then goes no further in
    /// the tick than `pace` and what `speed` adds. With the offset `staying`, it would not move.
    [[nodiscard]] Vec3 eased(Vec3 offset, float radius, float speed, Vec3 staying,
                             float pace) const {
        offset = eased(offset, radius, speed);
        const float furthest = pace + speed * step_time;
        const float stride = glm::distance(offset, staying);
        return stride > furthest ? staying + (offset - staying) * (furthest / stride) : offset;
    }

    /// How far back each side remembers, and how far ahead a client may run.
    Tick history = ticks(2);

    /// How long a player or a body carries on past its last update, and an input past its tick.
    Tick patience = std::max<Tick>(ticks(0.2), send_interval);

    /// What a tick leaves of an error that is being eased away. e^2.3 is ten.
    float ease = ease_time / (ease_time + 2.3F * step_time);
};

/// A value for each of the latest ticks.
template <class Value>
class Ring {
public:
    explicit Ring(Tick size, const Value& first = {})
        : values_(static_cast<std::size_t>(size), first) {}

    Value& operator[](Tick tick) { return values_[index_of(tick)]; }
    const Value& operator[](Tick tick) const { return values_[index_of(tick)]; }
    [[nodiscard]] Tick size() const { return static_cast<Tick>(values_.size()); }

private:
    [[nodiscard]] std::size_t index_of(Tick tick) const {
        return static_cast<std::size_t>((tick % size() + size()) % size());
    }

    std::vector<Value> values_;
};

}  // namespace surefoot::network
