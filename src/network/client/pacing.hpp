// How a client keeps just ahead of the server. Each report of how early a packet came tells how far
// ahead of the client's own clock the ticks had to be. It aims at the most that was needed lately.
#pragma once

#include "network/ticks.hpp"

#include <algorithm>

namespace surefoot::network {

/// The greatest of the values of the last three to six seconds.
class Peak {
public:
    explicit Peak(const Rules& rules)
        : span_(static_cast<double>(rules.ticks(3))), far_(static_cast<double>(rules.ticks(0.25))) {
    }

    void reset(double value, double now) {
        older_ = value;
        newer_ = lowest;
        since_ = now;
        low_ = 0;
    }

    void add(double value, double now) {
        // After a stall, the peak is not worth waiting out.
        constexpr int convincing = 10;
        low_ = value < this->value() - far_ ? low_ + 1 : 0;
        if (low_ == convincing) reset(value, now);
        if (now - since_ > span_ && newer_ != lowest) reset(newer_, now);
        newer_ = std::max(newer_, value);
    }

    [[nodiscard]] double value() const { return std::max(older_, newer_); }

private:
    static constexpr double lowest = -1e30;

    double span_;
    double far_;
    double older_ = 0;
    double newer_ = lowest;
    double since_ = 0;
    int low_ = 0;
};

/// How far to move a time toward where it should be, while `elapsed` ticks pass. Time that runs a
/// few percent off goes unseen. Only what is far off is hurried.
inline double drift(double error, double elapsed, const Rules& rules) {
    const bool is_far = std::abs(error) > static_cast<double>(rules.patience);
    return is_far ? std::clamp(error, -elapsed / 2, elapsed / 2)
                  : std::clamp(error, -0.02 * elapsed, 0.08 * elapsed);
}

}  // namespace surefoot::network
