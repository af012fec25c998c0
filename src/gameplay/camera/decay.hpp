// What the cameras ease with.
#pragma once

namespace surefoot::camera {

/// e^-x without libm, whose bits differ between platforms.
inline float decay(float x) {
    const float small = x / 16;
    float result = 1 / (1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small / 24))));
    for (int i = 0; i < 4; ++i)
        result *= result;
    return result;
}

}  // namespace surefoot::camera
