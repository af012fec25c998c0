// Bytes that are written and read by one piece of code, which hands an archive each field in turn.
// So the two directions cannot part, and both make the same checks. The layout is in
// docs/saving.md.
#pragma once

#include "base/checks.hpp"

#include <surefoot/short_list.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace surefoot::base {

/// What a float may hold.
struct Range {
    float low = 0;
    float high = 0;
    std::string_view rule{};
};

namespace ranges {
inline constexpr float largest = std::numeric_limits<float>::max();
inline constexpr Range finite{-largest, largest, "must be finite"};
inline constexpr Range amount{0, largest, "must be finite, and zero or more"};
inline constexpr Range positive{std::numeric_limits<float>::min(), largest,
                                "must be finite and above zero"};
inline constexpr Range share{0, 1, "must be from 0 to 1"};

/// A position may be the sum of several that are each within `max_coordinate`.
inline constexpr Range place{-1e9F, 1e9F, "must be finite and within 1e9"};
inline constexpr Range size{0, 1e9F, "must be from 0 to 1e9"};

/// The product of two such, such as a spin and an arm. Its square is still finite.
inline constexpr Range speed{-1e18F, 1e18F, "must be finite and within 1e18"};
}  // namespace ranges

/// One kind of encoding.
struct Format {
    char letter = 0;

    /// The newest.
    std::uint8_t version = 1;

    /// For bytes that start with another letter.
    std::string_view rule{};
};

/// It keeps the first fault. From then on, what it reads is zero and its lists are empty.
class Archive {
public:
    using Name = std::string_view;
    using Fields = std::function<void(Archive&)>;

    /// Adds the fields to `bytes`, between a header and a checksum. A refusal adds nothing.
    static Result<> write(const Format& format, std::vector<std::byte>& bytes,
                          const Fields& fields);

    /// Gives how many bytes it took. It asks for no field until the checksum is found right.
    static Result<std::size_t> read(const Format& format, std::span<const std::byte> bytes,
                                    const Fields& fields);

    /// The checksum of the fields alone.
    static std::uint64_t checksum_of(const Fields& fields);

    [[nodiscard]] bool is_reading() const { return out_ == nullptr; }
    [[nodiscard]] bool failed() const { return checks_.failed(); }

    void require(bool holds, Name name, double value, std::string_view rule) {
        checks_.that(holds, name, value, rule);
    }
    void require(const Result<>& checked) {
        if (!checked) checks_.fail(checked.error());
    }

    /// An unsigned number or an enum, in as few bytes as it needs.
    template <class Whole>
    void whole(Name name, Whole& value, Whole most) {
        value = static_cast<Whole>(
            short_form(name, static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(most)));
    }
    template <class Whole>
    void whole(Name name, Whole& value) {
        whole(name, value, std::numeric_limits<Whole>::max());
    }
    void flag(Name name, bool& value) { whole(name, value); }

    /// In eight bytes.
    template <class Id>
    void id(Id& value) {
        value = static_cast<Id>(fixed(static_cast<std::uint64_t>(value), sizeof(std::uint64_t)));
    }

    void real(Name name, float& value, const Range& range = ranges::finite);
    void real(Name name, double& value);
    void vector(Name name, Vec3& value, const Range& range = ranges::finite);
    void pose(Name name, Pose& value);
    void target(Target& value);

    /// Of unit length; and that, or shorter.
    void direction(Name name, Vec3& value);
    void normal(Name name, Vec3& value);

    /// `each(item)` must take a byte at least, so a count is held to the bytes that are left.
    template <class Item, class Each>
    void list(Name name, std::vector<Item>& items, const Each& each,
              std::size_t most = std::numeric_limits<std::size_t>::max()) {
        std::size_t count = items.size();
        whole(name, count, is_reading() ? std::min(most, in_.size()) : most);
        for (std::size_t i = 0; i < count && !failed(); ++i)
            each(is_reading() ? items.emplace_back() : items[i]);
    }

    template <class Item, std::size_t Capacity, class Each>
    void list(Name name, ShortList<Item, Capacity>& items, const Each& each) {
        std::size_t count = items.size();
        whole(name, count, Capacity);
        for (std::size_t i = 0; i < count; ++i) {
            if (is_reading()) items.push_back({});
            each(items[i]);
        }
    }

    template <class Id>
    void ids(Name name, std::vector<Id>& items) {
        list(name, items, [this](Id& item) { id(item); });
    }

    template <class Item, class Each>
    void optional(Name name, std::optional<Item>& item, const Each& each) {
        bool has = item.has_value();
        flag(name, has);
        if (has && !item) item = Item{};
        if (has) each(*item);
    }

    /// A flag, and then `each(item)` unless that would give the same bytes as `each(usual)`. In
    /// reading, those fields of `item` must start out as in `usual`.
    template <class Item, class Each>
    void unless_usual(Name name, Item& item, Item usual, const Each& each) {
        bool is_given = true;
        flag(name, is_given);
        if (is_reading()) return is_given ? each(item) : void();
        const std::size_t start = out_->size();
        const Checks before = checks_;
        each(item);
        const std::size_t end = out_->size();
        const Checks after = checks_;
        each(usual);
        checks_ = drop_repeat(start, end) ? before : after;
    }

private:
    Archive() = default;

    std::uint64_t fixed(std::uint64_t value, std::size_t size);
    std::uint64_t short_form(Name name, std::uint64_t value, std::uint64_t most);

    /// Takes back all from `end` on. If that repeats the bytes from `start`, those go too, and the
    /// flag before them is cleared.
    bool drop_repeat(std::size_t start, std::size_t end);

    std::vector<std::byte>* out_ = nullptr;
    std::span<const std::byte> in_;
    Checks checks_;
};

}  // namespace surefoot::base
