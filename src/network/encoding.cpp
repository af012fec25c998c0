// A letter for the kind, a version, and then every field with its lowest byte first. The layout is
// in docs/formats.md.
#include <surefoot/network.hpp>

#include "base/checks.hpp"
#include "network/fields.hpp"

#include <bit>

namespace surefoot {
namespace {

using base::Checks;
using network::each_field;
using network::Holds;

constexpr std::uint8_t character_kind = 'C';
constexpr std::uint8_t locomotion_kind = 'L';

// The unsigned number with a field's bits.
template <class Field>
using BitsOf =
    std::conditional_t<sizeof(Field) == 1, std::uint8_t,
                       std::conditional_t<sizeof(Field) == 4, std::uint32_t, std::uint64_t>>;

class Checker {
public:
    void operator()(std::string_view name, Vec3 value, Holds holds) {
        checks.vector(name, value);
        if (holds == Holds::any) return;
        // As a move allows for up.
        constexpr float slack = 2e-3F;
        const float squared = glm::dot(value, value);
        if (holds == Holds::unit)
            checks.that(std::abs(squared - 1) <= slack, name, std::sqrt(squared),
                        "must have a length of 1");
        else
            checks.that(squared <= 1 + 10 * slack, name, std::sqrt(squared),
                        "must have a length of at most 1");
    }
    void operator()(std::string_view name, Quat value, Holds /*holds*/) {
        checks.rotation(name, value);
    }
    void operator()(std::string_view name, float value, Holds holds) {
        if (holds == Holds::any)
            checks.vector(name, Vec3(value));
        else
            checks.amount(name, value);
    }
    void operator()(std::string_view name, int value, Holds /*holds*/) {
        checks.that(value >= 0, name, value, "must be zero or more");
    }
    void operator()(std::string_view name, Footing value, Holds /*holds*/) {
        checks.one_of(name, value, Footing::stable);
    }

    // Ids, counts and flags can hold nothing wrong.
    template <class Field>
    void operator()(std::string_view /*name*/, Field /*value*/, Holds /*holds*/) {}

    Checks checks;
};

class Writer {
public:
    explicit Writer(std::vector<std::byte>& bytes) : bytes_(bytes) {}

    template <class Field>
    void operator()(std::string_view /*name*/, const Field& field, Holds /*holds*/) {
        write(field);
    }

    template <class Field>
    void write(Field field) {
        const std::uint64_t bits = std::bit_cast<BitsOf<Field>>(field);
        for (std::size_t i = 0; i < sizeof(Field); ++i)
            bytes_.push_back(static_cast<std::byte>(bits >> (8 * i)));
    }
    void write(Vec3 vector) {
        for (const float part : {vector.x, vector.y, vector.z})
            write(part);
    }
    void write(Quat rotation) {
        for (const float part : {rotation.x, rotation.y, rotation.z, rotation.w})
            write(part);
    }

private:
    std::vector<std::byte>& bytes_;
};

// Past the end it reads zeros, and goes on counting.
class Reader {
public:
    explicit Reader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    template <class Field>
    void operator()(std::string_view /*name*/, Field& field, Holds /*holds*/) {
        read(field);
    }
    void operator()(std::string_view name, bool& flag, Holds /*holds*/) {
        std::uint8_t byte = 0;
        read(byte);
        checks.that(byte <= 1, name, byte, "must be 0 or 1");
        flag = byte != 0;
    }

    template <class Field>
    void read(Field& field) {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < sizeof(Field); ++i, ++taken)
            if (taken < bytes_.size()) bits |= static_cast<std::uint64_t>(bytes_[taken]) << (8 * i);
        field = std::bit_cast<Field>(static_cast<BitsOf<Field>>(bits));
    }
    void read(Vec3& vector) {
        for (float* part : {&vector.x, &vector.y, &vector.z})
            read(*part);
    }
    void read(Quat& rotation) {
        for (float* part : {&rotation.x, &rotation.y, &rotation.z, &rotation.w})
            read(*part);
    }

    std::size_t taken = 0;
    Checks checks;

private:
    std::span<const std::byte> bytes_;
};

template <class State>
Result<> check(const State& state) {
    Checker checker;
    each_field(state, checker);
    return checker.checks.failed() ? Result<>(checker.checks.error()) : Result<>();
}

template <class State>
Result<> encode_as(std::uint8_t kind, const State& state, std::vector<std::byte>& bytes,
                   std::uint8_t version = network::version_of<State>) {
    if (Result<> checked = check(state); !checked) return checked;
    Writer writer(bytes);
    writer.write(kind);
    writer.write(version);
    each_field(state, writer, version);
    return {};
}

template <class State>
Result<std::size_t> decode_as(std::uint8_t kind, std::span<const std::byte> bytes, State& state) {
    const Error cut_short =
        base::coded(ErrorCode::bad_bytes, {"bytes.size()", static_cast<double>(bytes.size()),
                                           "must reach to the end of the state"});
    Reader reader(bytes);
    std::uint8_t found_kind = 0;
    std::uint8_t found_version = 0;
    reader.read(found_kind);
    reader.read(found_version);
    if (reader.taken > bytes.size()) return cut_short;
    if (found_kind != kind)
        return base::coded(ErrorCode::bad_bytes,
                           {"the encoding's kind", static_cast<double>(found_kind),
                            kind == character_kind ? "must be 67, a C, for a CharacterState"
                                                   : "must be 76, an L, for a LocomotionState"});
    constexpr std::uint8_t version = network::version_of<State>;
    if (found_version < 1 || found_version > version)
        return base::coded(found_version > version ? ErrorCode::newer_version
                                                   : ErrorCode::bad_bytes,
                           {"the encoding's version", static_cast<double>(found_version),
                            "must be 1 or 2: a later one needs a newer Surefoot"});

    State found;
    each_field(found, reader, found_version);
    if constexpr (std::is_same_v<State, CharacterState>) {
        // In version 1, all of the carried velocity was a body's, unless a belt had a part in it.
        if (found_version == 1 && found.memory.conveyor == Vec3(0.0F))
            found.memory.coast_velocity = found.carried_velocity;
    }
    if (reader.taken > bytes.size()) return cut_short;
    if (reader.checks.failed()) return base::coded(ErrorCode::bad_bytes, reader.checks.error());
    if (const Result<> checked = check(found); !checked)
        return base::coded(ErrorCode::bad_bytes, checked.error());
    state = found;
    return reader.taken;
}

}  // namespace

Result<> encode(const CharacterState& state, std::vector<std::byte>& bytes) {
    return encode_as(character_kind, state, bytes);
}

// Version 1 holds the whole of a state that has used no modes, in a tenth of the bytes.
Result<> encode(const LocomotionState& state, std::vector<std::byte>& bytes) {
    if (state.modes == ModeState()) return encode_as(locomotion_kind, state, bytes, 1);
    return encode_as(locomotion_kind, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, CharacterState& state) {
    return decode_as(character_kind, bytes, state);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, LocomotionState& state) {
    return decode_as(locomotion_kind, bytes, state);
}

}  // namespace surefoot
