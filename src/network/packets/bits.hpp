// What packets are made of: a byte for the kind and the version, fields of any number of bits, and
// a checksum. The layout is in docs/formats.md.
#pragma once

#include "network/ticks.hpp"

#include <bit>
#include <span>
#include <vector>

namespace surefoot::network {

enum class PacketKind : std::uint8_t { input = 2, update = 3 };

inline constexpr std::size_t checksum_size = 3;

/// Adds the checksum of the bytes to their end.
void seal(std::vector<std::byte>& bytes);

class BitWriter {
public:
    /// Starts a packet in place of what the bytes hold.
    BitWriter(std::vector<std::byte>& bytes, PacketKind kind);

    /// The lowest bits of a value, up to 32.
    void bits(std::uint32_t value, int width);
    bool flag(bool value) { return bits(value ? 1 : 0, 1), value; }

    /// Elias's gamma code, which gives zero one bit. The value is under 2^16.
    void count(std::size_t value);

    /// Five bits for its length, and then the value.
    void number(std::int32_t value);

    /// In bits.
    [[nodiscard]] std::size_t size() const { return size_; }
    void truncate(std::size_t size);

private:
    std::vector<std::byte>& bytes_;
    std::size_t size_ = 0;
};

/// Reads what a `BitWriter` wrote. Once anything is wrong it reads zeros.
class BitReader {
public:
    /// Checks the size, the kind, the version and the checksum.
    BitReader(std::span<const std::byte> packet, PacketKind kind);

    std::uint32_t bits(int width);
    bool flag() { return bits(1) != 0; }
    std::size_t count();
    std::int32_t number();

    /// Fails unless a value that was read keeps to its rule.
    bool expect(bool holds, std::string_view field, double value, std::string_view rule);

    [[nodiscard]] bool failed() const { return checks_.failed(); }

    /// The first thing that was wrong, which may be that bits are left over.
    Result<> finish();

private:
    std::span<const std::byte> bytes_;
    std::size_t taken_ = 0;
    base::Checks checks_;
};

/// In bits, without the zeros that lead.
int length_of(std::integral auto value) {
    return 32 - std::countl_zero(static_cast<std::uint32_t>(value));
}

/// Sums and differences that wrap round, so that none overflows.
inline std::int32_t plus(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}
inline std::int32_t minus(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}

/// The value nearest to zero that has the same lowest bits.
inline std::int32_t wrapped(std::int32_t value, int width) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(value) << (32 - width)) >>
           (32 - width);
}

/// The tick nearest to `close` that has these lowest 16 bits.
inline Tick tick_near(Tick close, std::uint32_t low) {
    return close +
           wrapped(minus(static_cast<std::int32_t>(low), static_cast<std::int32_t>(close)), 16);
}

/// A direction as a turn about y and a rise toward it, with 2^width to a whole turn. The axes are
/// exact, and any two numbers give a vector of unit length.
struct Angles {
    std::int32_t yaw = 0;
    std::int32_t pitch = 0;
};
Angles angles_of(Vec3 direction, int width);
Vec3 direction_of(Angles angles, int width);

}  // namespace surefoot::network
