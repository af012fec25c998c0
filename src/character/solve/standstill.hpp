// The last substep on the ground that went nowhere. In a level where nothing moves, the same
// question has the same answer, so a character that idles or leans on a wall need not ask again.
#pragma once

#include "character/solve/substep.hpp"

namespace surefoot::character {

struct Standstill {
    /// All that the answer depends on but the parameters, whose check forgets it when they change.
    struct Question {
        Float3 motion;
        Stance stance;
        Float3 plane_normal;
        float height;
        CacheKey level;

        friend bool operator==(const Question& a, const Question& b) = default;
    };

    std::optional<Question> question;
    Substep answer;
};

}  // namespace surefoot::character
