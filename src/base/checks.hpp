// The checks on input that every room shares. Each comparison is written so that NaN fails it.
#pragma once

#include "base/inlining.hpp"

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>
#include <surefoot/result.hpp>

#include <cmath>
#include <limits>
#include <optional>
#include <string_view>

namespace surefoot::base {

/// Runs a chain of checks and keeps the first that fails.
class Checks {
public:
    Checks& that(bool holds, std::string_view field, double value, std::string_view rule,
                 ErrorCode code = ErrorCode::bad_value) {
        if (!holds) [[unlikely]]
            refuse(field.data(), field.size(), value, rule.data(), rule.size(), code);
        return *this;
    }

    /// Takes over an error that was found elsewhere.
    SUREFOOT_COLD void fail(const Error& error);

    Checks& within(std::string_view field, float value, float low, float high,
                   std::string_view rule) {
        return that(value >= low && value <= high, field, value, rule);
    }

    Checks& positive(std::string_view field, float value) {
        return that(value > 0 && value <= largest, field, value, "must be finite and above zero");
    }

    Checks& not_negative(std::string_view field, float value) {
        return within(field, value, 0, largest, "must be finite, and zero or more");
    }

    /// A length, a speed or a time that a game tunes.
    Checks& amount(std::string_view field, float value) {
        return within(field, value, 0, most_amount, "must be from 0 to 1e6");
    }

    Checks& positive_amount(std::string_view field, float value) {
        return that(value > 0 && value <= most_amount, field, value,
                    "must be above zero, and at most 1e6");
    }

    /// The length of a tick. It is `needed` when motion is asked for, and cannot then be left
    /// unset.
    Checks& tick(std::string_view field, float dt, bool needed) {
        return within(field, dt, 0, 3600, "must be from 0 to 3,600 seconds")
            .that(!needed || !std::signbit(dt), field, 0,
                  "must be set when motion is asked for (set it to 0 for a pause)");
    }

    /// An enum whose values run from zero up to `last`.
    template <class Enum>
    Checks& one_of(std::string_view field, Enum value, Enum last) {
        return that(value <= last, field, static_cast<double>(value),
                    "is none of the enum's values");
    }

    Checks& share(std::string_view field, float value) {
        return within(field, value, 0, 1, "must be from 0 to 1");
    }

    /// Forces and impulses go with mass, so they may be far larger than any coordinate.
    Checks& load(std::string_view field, Vec3 value) {
        for (const float part : {value.x, value.y, value.z})
            that(std::abs(part) <= 1e15F, field, part, "must be finite and within 1e15");
        return *this;
    }

    /// A position, a velocity or any other vector whose parts are limited to `max_coordinate`.
    Checks& vector(std::string_view field, Vec3 value) {
        if (std::abs(value.x) + std::abs(value.y) + std::abs(value.z) <= max_coordinate) [[likely]]
            return *this;
        for (const float part : {value.x, value.y, value.z})
            that(std::abs(part) <= max_coordinate, field, part, "must be finite and within 1e8");
        return *this;
    }

    /// A vector that will be normalised.
    Checks& direction(std::string_view field, Vec3 value) {
        const float squared = glm::dot(value, value);
        return vector(field, value).that(squared > 1e-24F, field, squared, "must have a length");
    }

    Checks& rotation(std::string_view field, Quat value) {
        const float length = glm::length(value);
        return that(std::abs(length - 1) <= 1e-2F, field, length, "must have a length of 1");
    }

    [[nodiscard]] bool failed() const { return error_.has_value(); }

    /// Only after a failure.
    [[nodiscard]] const Error& error() const { return *error_; }

    [[nodiscard]] Result<> result() const { return error_ ? Result<>(*error_) : Result<>(); }

private:
    static constexpr float most_amount = 1e6F;
    static constexpr float largest = std::numeric_limits<float>::max();

    // The texts come in parts, which every target passes in registers.
    SUREFOOT_COLD void refuse(const char* field, std::size_t field_size, double value,
                              const char* rule, std::size_t rule_size, ErrorCode code);

    std::optional<Error> error_;
};

/// The same error, about one element of a list.
inline Error at_index(Error error, std::size_t index) {
    error.index = index;
    return error;
}

/// The same error, with another code than `bad_value`.
inline Error coded(ErrorCode code, Error error) {
    error.code = code;
    return error;
}

/// The code for a list of the wrong size.
inline ErrorCode size_code(std::size_t size, std::size_t limit) {
    return size > limit ? ErrorCode::past_limit : ErrorCode::bad_value;
}

inline Error stale(BodyId body, std::string_view field = "body") {
    return coded(ErrorCode::stale_id,
                 {field, static_cast<double>(body), "must be a body of this world"});
}

}  // namespace surefoot::base
