#include "network/packets/bits.hpp"

#include "base/hash.hpp"
#include "base/trigonometry.hpp"

namespace surefoot::network {
namespace {

// It covers the fields of the states too: see fields.hpp.
constexpr std::uint32_t version = 1;
constexpr int version_width = 6;
constexpr int kind_width = 2;

// A number of this length or more is written whole.
constexpr int whole_length = 31;

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    base::Hash hash;
    for (const std::byte byte : bytes)
        hash.add(byte);
    return hash.value();
}

bool is_sealed(std::span<const std::byte> packet) {
    const std::size_t size = packet.size() - checksum_size;
    const std::uint64_t checksum = checksum_of(packet.first(size));
    for (std::size_t i = 0; i < checksum_size; ++i)
        if (packet[size + i] != static_cast<std::byte>(checksum >> (8 * i))) return false;
    return true;
}

// Each quarter turn is made by a swap, and so has no rounding.
base::SineCosine sine_cosine(std::int32_t angle, int width) {
    const std::int32_t quarter = 1 << (width - 2);
    const float share = static_cast<float>(angle & (quarter - 1)) / static_cast<float>(quarter);
    base::SineCosine turn = base::sine_cosine(share * (base::pi / 2));
    for (int i = 0; i < ((angle >> (width - 2)) & 3); ++i)
        turn = {turn.cosine, -turn.sine};
    return turn;
}

}  // namespace

void seal(std::vector<std::byte>& bytes) {
    const std::uint64_t checksum = checksum_of(bytes);
    for (std::size_t i = 0; i < checksum_size; ++i)
        bytes.push_back(static_cast<std::byte>(checksum >> (8 * i)));
}

BitWriter::BitWriter(std::vector<std::byte>& bytes, PacketKind kind) : bytes_(bytes) {
    bytes_.clear();
    bytes_.reserve(max_packet_size);
    bits(version, version_width);
    bits(static_cast<std::uint32_t>(kind), kind_width);
}

void BitWriter::bits(std::uint32_t value, int width) {
    for (int i = 0; i < width; ++i, ++size_) {
        if (size_ % 8 == 0) bytes_.emplace_back();
        bytes_.back() |= static_cast<std::byte>(((value >> i) & 1U) << (size_ % 8));
    }
}

void BitWriter::count(std::size_t value) {
    const auto code = static_cast<std::uint32_t>(value + 1);
    const int rest = length_of(code) - 1;
    bits(1U << rest, rest + 1);
    bits(code, rest);
}

void BitWriter::number(std::int32_t value) {
    const auto zigzag = static_cast<std::uint32_t>(value) << 1U ^ (value < 0 ? ~0U : 0U);
    const int length = std::min(length_of(zigzag), whole_length);
    bits(static_cast<std::uint32_t>(length), 5);
    bits(zigzag, length == whole_length ? 32 : length - 1);
}

void BitWriter::truncate(std::size_t size) {
    size_ = size;
    bytes_.resize((size + 7) / 8);
    if (size % 8 != 0) bytes_.back() &= static_cast<std::byte>((1U << (size % 8)) - 1);
}

BitReader::BitReader(std::span<const std::byte> packet, PacketKind kind) {
    const auto size = static_cast<double>(packet.size());
    if (!expect(packet.size() > checksum_size + 1 && packet.size() <= max_packet_size,
                "packet.size()", size, "must be from 5 to 1,200") ||
        !expect(is_sealed(packet), "packet.size()", size,
                "must be that of a whole packet, unaltered: the checksum differs"))
        return;
    bytes_ = packet.first(packet.size() - checksum_size);
    const std::uint32_t found_version = bits(version_width);
    const std::uint32_t found_kind = bits(kind_width);
    checks_.that(found_version == version, "the packet's version", found_version,
                 "must be 1: both sides need the same release of Surefoot",
                 found_version > version ? ErrorCode::newer_version : ErrorCode::bad_bytes);
    expect(found_kind == static_cast<std::uint32_t>(kind), "the packet's kind", found_kind,
           kind == PacketKind::input ? "must be 2, for a client's" : "must be 3, for a server's");
}

std::uint32_t BitReader::bits(int width) {
    std::uint32_t value = 0;
    for (int i = 0; i < width && !failed(); ++i, ++taken_)
        if (expect(taken_ / 8 < bytes_.size(), "packet.size()",
                   static_cast<double>(bytes_.size() + checksum_size),
                   "must reach to the end of the last field"))
            value |= (static_cast<std::uint32_t>(bytes_[taken_ / 8]) >> (taken_ % 8) & 1U) << i;
    return failed() ? 0 : value;
}

std::size_t BitReader::count() {
    int rest = 0;
    while (!flag())
        if (!expect(++rest <= 16, "the length of a count", 17, "must be 16 bits at most")) return 0;
    const std::uint32_t code = 1U << rest | bits(rest);
    return failed() ? 0 : code - 1;
}

std::int32_t BitReader::number() {
    const auto length = static_cast<int>(bits(5));
    if (length == 0) return 0;
    const std::uint32_t zigzag =
        length == whole_length ? bits(32) : 1U << (length - 1) | bits(length - 1);
    return static_cast<std::int32_t>(zigzag >> 1U ^ (0U - (zigzag & 1U)));
}

bool BitReader::expect(bool holds, std::string_view field, double value, std::string_view rule) {
    return !checks_.that(holds, field, value, rule, ErrorCode::bad_bytes).failed();
}

Result<> BitReader::finish() {
    const bool is_padded = bits(static_cast<int>((8 - taken_ % 8) % 8)) == 0;
    expect(is_padded && taken_ / 8 == bytes_.size(), "packet.size()",
           static_cast<double>(bytes_.size() + checksum_size), "must end with the last field");
    return checks_.result();
}

Angles angles_of(Vec3 direction, int width) {
    const float scale = static_cast<float>(1 << width) / (2 * base::pi);
    const auto code = [&](float x, float y) {
        return wrapped(static_cast<std::int32_t>(std::lround(base::angle_of(x, y) * scale)), width);
    };
    const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    return {code(direction.x, direction.z), code(level, direction.y)};
}

Vec3 direction_of(Angles angles, int width) {
    const base::SineCosine yaw = sine_cosine(angles.yaw, width);
    const base::SineCosine pitch = sine_cosine(angles.pitch, width);
    return Vec3(pitch.cosine * yaw.cosine, pitch.sine, pitch.cosine * yaw.sine) + 0.0F;
}

}  // namespace surefoot::network
