#include "character/gauge.hpp"

#include "base/trigonometry.hpp"

#include <algorithm>

namespace surefoot::character {

float walkable_normal_y(float max_slope) {
    // A ramp built at exactly the limit is walkable, and so is a floor that is level but for
    // rounding.
    constexpr float allowance = 0.001F;
    constexpr float level = 0.9999F;
    return std::min(base::sine_cosine(max_slope + allowance).cosine, level);
}

Gauge::Gauge(const CharacterParams& params)
    : radius(params.radius + params.skin), epsilon(radius / 1500), rounding(epsilon / 16),
      column_shrink(2 * epsilon), overlap_slack(2.5F * epsilon), tie(5 * epsilon),
      level_stride(0.4F * radius), stride(0.75F * radius), grid(0x1p-6F),
      walkable_y(walkable_normal_y(params.max_slope)) {
    while (grid < 32 * radius)
        grid *= 2;
    const base::SineCosine slope = base::sine_cosine(params.max_slope);
    max_gradient = slope.sine / slope.cosine;
}

}  // namespace surefoot::character
