// How Surefoot says no. Nothing throws, and a call that is refused changes nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace surefoot {

/// Bad input, or none while `field` is empty. Its texts are static, so an error is cheap to make
/// and safe to keep.
struct Error {
    /// What was wrong, as the API spells it: "CharacterParams::radius".
    std::string_view field{};

    /// What it held. For a vector or a list, the number that broke the rule.
    double value = 0;

    /// What it should have been: "must be above zero".
    std::string_view rule{};

    /// Which element, when the field is a list.
    std::optional<std::size_t> index{};

    /// Whether there is an error: `if (report.error)`.
    explicit operator bool() const { return !field.empty(); }

    /// "CharacterParams::radius is -1: must be above zero".
    [[nodiscard]] std::string message() const;
};

namespace detail {
[[noreturn]] void abort_with(const std::string& message);
}

/// A value, or the reason that there is none.
template <class T = void, class E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(E error) : error_(std::move(error)) {}

    /// Whether the call was accepted, whatever the value: a `Result<bool>` of false tests true.
    explicit operator bool() const { return value_.has_value(); }

    /// On an error, these print it and abort.
    T& value() & { return insist(), *value_; }
    const T& value() const& { return insist(), *value_; }
    T value() && { return insist(), std::move(*value_); }

    /// Empty when there is a value.
    [[nodiscard]] const E& error() const { return error_; }

private:
    void insist() const {
        if (!value_) detail::abort_with(error_.message());
    }

    std::optional<T> value_;
    E error_{};
};

/// Success, or the reason for a refusal.
template <class E>
class [[nodiscard]] Result<void, E> {
public:
    Result() = default;
    Result(E error) : error_(std::move(error)), failed_(true) {}

    explicit operator bool() const { return !failed_; }

    /// On an error, prints it and aborts.
    void value() const {
        if (failed_) detail::abort_with(error_.message());
    }

    /// Empty on success.
    [[nodiscard]] const E& error() const { return error_; }

private:
    E error_{};
    bool failed_ = false;
};

/// What every answer has: a query with bad input finds nothing, and says why.
class Refusable {
public:
    Refusable() = default;
    Refusable(const Error& error) : error_(error) {}

    [[nodiscard]] bool refused() const { return static_cast<bool>(error_); }

    /// Empty unless it was refused.
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_{};
};

/// What was found, or nothing. Unlike a `Result`, it tests true only if something was found.
template <class T = void>
class [[nodiscard]] Found : public std::optional<T>, public Refusable {
public:
    using Refusable::Refusable;
    Found() = default;
    Found(const std::optional<T>& found) : std::optional<T>(found) {}
};

/// Whether anything was found.
template <>
class [[nodiscard]] Found<void> : public Refusable {
public:
    using Refusable::Refusable;
    explicit Found(bool found) : found_(found) {}

    explicit operator bool() const { return found_; }

private:
    bool found_ = false;
};

}  // namespace surefoot
