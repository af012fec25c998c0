// Where a call gets its arguments: from the sweep, which spoils one at a time, or from a fuzzer.
#pragma once

#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace surefoot::test {

/// The numbers beyond the finite ones that a field is documented to take.
enum class Takes : std::uint8_t { finite, infinity, anything };

/// A `field` is a word that the error's field must hold when that argument is refused.
class Inputs {
public:
    virtual ~Inputs() = default;

    virtual float real(std::string_view field, float usual, Takes takes) = 0;

    /// One of `count` choices, of which those from `good` on must be refused.
    virtual std::size_t pick(std::string_view field, std::size_t usual, std::size_t good,
                             std::size_t count) = 0;

    /// The same, where the choices that must be refused are ids that name nothing.
    virtual std::size_t pick_id(std::string_view field, std::size_t good, std::size_t count) {
        return pick(field, 0, good, count);
    }

    float number(std::string_view field, float usual) { return real(field, usual, Takes::finite); }
    Vec3 vector(std::string_view field, Vec3 usual = Vec3(0.0F), Takes takes = Takes::finite);
    Pose pose(Vec3 usual);
    bool flag(bool usual = false) { return pick("", usual ? 1 : 0, 2, 2) == 1; }

    /// Sets it from what it holds.
    void vary(std::string_view field, float& value) { value = number(field, value); }
    void vary(std::string_view field, Vec3& value) { value = vector(field, value); }

    /// The usual one, a small one, or one from either end of its range.
    int count(int usual);

    /// One of the enum's values, or one past `last`.
    template <class Enum>
    Enum choice(std::string_view field, Enum usual, Enum last) {
        const std::size_t good = static_cast<std::size_t>(last) + 1;
        const std::size_t value = pick(field, static_cast<std::size_t>(usual), good, good + 2);
        return static_cast<Enum>(value > good ? 255 : value);
    }

    template <class Value>
    std::optional<Value> maybe(const Value& value) {
        return flag(true) ? std::optional(value) : std::nullopt;
    }
};

inline Vec3 Inputs::vector(std::string_view field, Vec3 usual, Takes takes) {
    return {real(field, usual.x, takes), real(field, usual.y, takes), real(field, usual.z, takes)};
}

inline Pose Inputs::pose(Vec3 usual) {
    Pose pose{vector("position", usual)};
    pose.rotation.w = number("rotation", 1);
    pose.rotation.x = number("rotation", 0);
    if (flag()) pose.rotation = pose.rotation * Quat(0.8F, Vec3(0.4F, 0.2F, 0.4F));
    return pose;
}

inline int Inputs::count(int usual) {
    constexpr int most = std::numeric_limits<int>::max();
    const std::array counts{usual, 0, 1, 3, 64, 65, 4096, most, -1, -most - 1};
    return counts[pick("", 0, counts.size(), counts.size())];
}

}  // namespace surefoot::test
