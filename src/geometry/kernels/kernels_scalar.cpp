// The kernels one lane at a time, for any processor.
#include "geometry/kernels/kernels_generic.hpp"

#include <cmath>

namespace surefoot::geometry {
namespace {

struct Scalar {
    using Float = float;
    static constexpr std::uint32_t width = 1;

    static float load(const float* from) { return *from; }
    static void store(float* to, float value) { *to = value; }
    static float select(bool mask, float a, float b) { return mask ? a : b; }
    static float sqrt(float value) { return std::sqrt(value); }
    static float min(float a, float b) { return a < b ? a : b; }
    static float max(float a, float b) { return a > b ? a : b; }
    static float max_of_all(float lane) { return lane; }
    static std::array<float, 3> transpose(const auto& row) {
        return {row(0)[0], row(0)[1], row(0)[2]};
    }
    static std::uint32_t bits(bool mask) { return mask ? 1 : 0; }
};

}  // namespace

constinit const Kernels scalar_kernels = GenericKernels<Scalar>::table("scalar");

}  // namespace surefoot::geometry
