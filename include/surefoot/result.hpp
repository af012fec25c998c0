// How Surefoot says no. Nothing throws, and a call that is refused changes nothing.
//
// Every answer that can be refused is asked in the same way: `answer.refused()` says whether it
// was, and `answer.error()` says why, with a `code` for the program and a `message()` for people.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace surefoot {

/// What kind of error it is. A later release may add codes at the end.
enum class ErrorCode : std::uint8_t {
    none,
    bad_value,      ///< An argument is not finite, is out of range, or does not fit another.
    stale_id,       ///< An id names nothing: it is `none`, was removed, or is another world's.
    wrong_state,    ///< The call does not suit what it was made on, as that is at present.
    past_limit,     ///< There would be more of something than the stated limit.
    bad_bytes,      ///< A file or an encoded state is damaged, or breaks the rules of its format.
    newer_version,  ///< A file or an encoded state needs a later release.
    missing_file,   ///< A file, or the folder to save it in, does not exist.
    file_access,    ///< A file could not be read or written: no permission, a full disk, a folder.
    out_of_memory,  ///< There was not enough memory to read a file.
    cancelled,      ///< The game's own progress callback stopped a load.
};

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

    ErrorCode code = field.empty() ? ErrorCode::none : ErrorCode::bad_value;

    /// Whether there is an error: `if (report.error)`.
    explicit operator bool() const { return !field.empty(); }

    /// Itself, so that a report, where `error` is a field, answers to `error()` like all the rest.
    const Error& operator()() const { return *this; }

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
    [[nodiscard]] bool refused() const { return !value_; }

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
    [[nodiscard]] bool refused() const { return failed_; }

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

/// What the answer to every query has. A refused query never reads as free space: it reads as
/// blocked, at distance zero, by a target that names no body.
class Refusable {
public:
    Refusable() = default;
    explicit Refusable(const Error& error) : error_(error) {}

    [[nodiscard]] bool refused() const { return static_cast<bool>(error_); }

    /// Empty unless it was refused.
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_{};
};

/// What was found, or nothing. It tests true if something was found, and also if it was refused.
template <class T = void>
class [[nodiscard]] Found : public std::optional<T>, public Refusable {
public:
    Found() = default;
    Found(const std::optional<T>& found) : std::optional<T>(found) {}

    /// A refusal, and what it reads as.
    Found(const Error& error, const T& blocked = {})
        : std::optional<T>(blocked), Refusable(error) {}

    /// On a refusal or a miss, these print the reason and abort. `*` and `->` check nothing.
    T& value() & { return insist(), **this; }
    const T& value() const& { return insist(), **this; }
    T value() && { return insist(), std::move(**this); }

private:
    void insist() const {
        if (refused()) detail::abort_with(error().message());
        if (!*this) detail::abort_with("value() was called on a query that found nothing");
    }
};

/// Yes or no. A refusal gives the answer that means no room: true from `cast_any` and
/// `overlap_any`, and false from `Character::fits`.
template <>
class [[nodiscard]] Found<void> : public Refusable {
public:
    explicit Found(bool found, const Error& error = {}) : Refusable(error), found_(found) {}

    explicit operator bool() const { return found_; }

private:
    bool found_ = false;
};

}  // namespace surefoot
