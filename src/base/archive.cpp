#include "base/archive.hpp"

#include <bit>

namespace surefoot::base {
namespace {

// In bytes. The header is a letter, a version and the length of the whole.
constexpr std::size_t length_size = 4;
constexpr std::size_t header_size = 2 + length_size;
constexpr std::size_t checksum_size = 8;

// Of a unit vector's squared length, as for the rotations that a game gives.
constexpr float unit_slack = 0.025F;

// FNV-1a. Each step can be undone, so a change to any one byte always shows. It is part of the
// format, which `Hash` is not.
std::uint64_t checksum(std::span<const std::byte> bytes) {
    std::uint64_t sum = 0xCBF29CE484222325;
    for (const std::byte byte : bytes)
        sum = (sum ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3;
    return sum;
}

std::uint64_t number_in(std::span<const std::byte> bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number |= static_cast<std::uint64_t>(bytes[i]) << (8 * i);
    return number;
}

Error bad(std::string_view field, std::uint64_t value, std::string_view rule) {
    return coded(ErrorCode::bad_bytes, {field, static_cast<double>(value), rule});
}

}  // namespace

Result<> Archive::write(const Format& format, std::vector<std::byte>& bytes, const Fields& fields) {
    const std::size_t start = bytes.size();
    Archive archive;
    archive.out_ = &bytes;
    archive.fixed(static_cast<std::uint64_t>(format.letter), 1);
    archive.fixed(format.version, 1);
    archive.fixed(0, length_size);
    fields(archive);
    const std::uint64_t length = std::uint64_t{bytes.size() - start} + checksum_size;
    archive.checks_.that(length >> (8 * length_size) == 0, "the encoding's length",
                         static_cast<double>(length),
                         "must be under 4 GiB: name the level's shapes", ErrorCode::past_limit);
    if (archive.failed()) {
        bytes.resize(start);
        return archive.checks_.error();
    }
    for (std::size_t i = 0; i < length_size; ++i)
        bytes[start + header_size - length_size + i] = static_cast<std::byte>(length >> (8 * i));
    archive.fixed(checksum(std::span(bytes).subspan(start)), checksum_size);
    return {};
}

Result<std::size_t> Archive::read(const Format& format, std::span<const std::byte> bytes,
                                  const Fields& fields) {
    const Error cut_short =
        bad("bytes.size()", bytes.size(), "must reach to the end of the encoding");
    if (bytes.size() < header_size) return cut_short;
    const std::uint64_t letter = number_in(bytes.first(1));
    const std::uint64_t version = number_in(bytes.subspan(1, 1));
    const auto length = static_cast<std::size_t>(number_in(bytes.subspan(2, length_size)));
    if (letter != static_cast<std::uint64_t>(format.letter))
        return bad("the encoding's kind", letter, format.rule);
    if (version == 0) return bad("the encoding's version", version, "must be 1 or more");
    if (version > format.version)
        return coded(ErrorCode::newer_version,
                     bad("the encoding's version", version, "needs a newer Surefoot"));
    if (length < header_size + checksum_size)
        return bad("the encoding's length", length, "must take in its header and its checksum");
    if (length > bytes.size()) return cut_short;
    const std::span<const std::byte> summed = bytes.first(length - checksum_size);
    if (const std::uint64_t sum = number_in(bytes.subspan(summed.size(), checksum_size));
        sum != checksum(summed))
        return bad("the encoding's checksum", sum,
                   "must be that of its bytes, which have been altered");

    Archive archive;
    archive.in_ = summed.subspan(header_size);
    fields(archive);
    archive.require(archive.in_.empty(), "the encoding's length", static_cast<double>(length),
                    "must end with its last field");
    if (!archive.failed()) return length;
    const Error& error = archive.checks_.error();
    return error.code == ErrorCode::wrong_state ? error : coded(ErrorCode::bad_bytes, error);
}

std::uint64_t Archive::checksum_of(const Fields& fields) {
    std::vector<std::byte> bytes;
    Archive archive;
    archive.out_ = &bytes;
    fields(archive);
    return checksum(bytes);
}

std::uint64_t Archive::fixed(std::uint64_t value, std::size_t size) {
    if (!is_reading()) {
        for (std::size_t i = 0; i < size; ++i)
            out_->push_back(static_cast<std::byte>(value >> (8 * i)));
        return value;
    }
    require(size <= in_.size(), "the bytes left of the encoding", static_cast<double>(in_.size()),
            "must hold all of its fields");
    if (failed()) return 0;
    value = number_in(in_.first(size));
    in_ = in_.subspan(size);
    return value;
}

// Seven bits to a byte, lowest first. The eighth says that more follow.
std::uint64_t Archive::short_form(Name name, std::uint64_t value, std::uint64_t most) {
    constexpr std::uint64_t more = 0x80;
    std::uint64_t found = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint64_t rest = value >> shift;
        const std::uint64_t byte = fixed(rest < more ? rest : rest % more + more, 1);
        found |= byte % more << shift;
        const bool overflows = shift == 63 && byte > 1;
        if (!overflows && byte >= more) continue;
        const bool fits = !overflows && found <= most;
        require(fits, name, static_cast<double>(found), "is more than it can be");
        return fits ? found : 0;
    }
}

bool Archive::drop_repeat(std::size_t start, std::size_t end) {
    const std::span<const std::byte> all(*out_);
    const bool repeats = std::ranges::equal(all.subspan(start, end - start), all.subspan(end));
    out_->resize(repeats ? start : end);
    if (repeats) out_->back() = std::byte{0};
    return repeats;
}

void Archive::real(Name name, float& value, const Range& range) {
    value = std::bit_cast<float>(
        static_cast<std::uint32_t>(fixed(std::bit_cast<std::uint32_t>(value), sizeof(value))));
    checks_.within(name, value, range.low, range.high, range.rule);
}

void Archive::real(Name name, double& value) {
    value = std::bit_cast<double>(fixed(std::bit_cast<std::uint64_t>(value), sizeof(value)));
    require(std::abs(value) <= ranges::largest, name, value, "must be finite, and fit a float");
}

void Archive::vector(Name name, Vec3& value, const Range& range) {
    for (float* const part : {&value.x, &value.y, &value.z})
        real(name, *part, range);
}

void Archive::pose(Name name, Pose& value) {
    vector(name, value.position, ranges::place);
    Quat& rotation = value.rotation;
    for (float* const part : {&rotation.x, &rotation.y, &rotation.z, &rotation.w})
        real(name, *part);
    checks_.rotation(name, rotation);
}

void Archive::target(Target& value) {
    id(value.body);
    id(value.collider);
    whole("Target::part", value.part);
    whole("Target::material", value.material);
    whole("Target::tag", value.tag);
}

void Archive::direction(Name name, Vec3& value) {
    vector(name, value);
    require(std::abs(glm::dot(value, value) - 1) <= unit_slack, name, glm::length(value),
            "must have a length of 1");
}

void Archive::normal(Name name, Vec3& value) {
    vector(name, value);
    require(glm::dot(value, value) <= 1 + unit_slack, name, glm::length(value),
            "must have a length of at most 1");
}

}  // namespace surefoot::base
