// A report may have been edited or sent by the game, so whatever commits one checks its pushes.
#pragma once

#include "base/checks.hpp"

#include <surefoot/move.hpp>

namespace surefoot::geometry {

inline Result<> check_pushes(const MoveReport& report) {
    base::Checks checks;
    for (const Push& push : report.pushes) {
        const float length = glm::length(push.direction);
        checks.vector("Push::point", push.point)
            .that(std::abs(length - 1) <= 1e-2F, "Push::direction", length,
                  "must have a length of 1")
            .that(std::abs(push.speed) <= max_coordinate, "Push::speed", push.speed,
                  "must be finite and within 1e8")
            .not_negative("Push::max_impulse", push.max_impulse);
    }
    return checks.result();
}

}  // namespace surefoot::geometry
