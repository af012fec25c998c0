// A hash of values rather than of memory, so that padding and byte order play no part.
#pragma once

#include <surefoot/surface.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace surefoot::base {

/// The bits of two floats, to be hashed at the cost of one. In them the two zeros differ.
inline std::uint64_t bits_of(float high, float low) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(high)} << 32U |
           std::bit_cast<std::uint32_t>(low);
}

class Hash {
public:
    /// Each step can be undone, so a change to any one value always changes the hash.
    template <class Whole>
    Hash& add(Whole number) {
        static_assert(std::is_integral_v<Whole> || std::is_enum_v<Whole>);
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        value_ ^= static_cast<std::uint64_t>(number);
        for (int round = 0; round < 2; ++round) {
            value_ = (value_ + 1) * golden_ratio;
            value_ ^= value_ >> 32U;
        }
        return *this;
    }

    /// The two zeros are one value. They are told by their bits, because a thread that flushes
    /// subnormal numbers would take those for zero too.
    Hash& add(float number) {
        const auto bits = std::bit_cast<std::uint32_t>(number);
        return add(bits << 1U == 0 ? 0 : bits);
    }

    Hash& add(float first, float second) { return add(bits_of(first, second)); }
    Hash& add(Vec3 v) { return add(v.x).add(v.y).add(v.z); }
    Hash& add(Quat q) { return add(q.x).add(q.y).add(q.z).add(q.w); }
    Hash& add(const Pose& pose) { return add(pose.position).add(pose.rotation); }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

std::uint64_t hash_of(const Surface& surface);

}  // namespace surefoot::base
