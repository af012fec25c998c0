// Reading the C header's structs as C++ ones and writing them back, whatever release of the header
// the game was built with. The generated `Fields` pair their fields.
#pragma once

#include "base/checks.hpp"
#include "bindings/c/mirrors.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace surefoot::c {

template <class C>
struct Fields;

template <class T, int field_count>
struct Mirror {
    using Cpp = T;
    static constexpr int count = field_count;
};

struct Sizing {
    std::string_view field;

    /// The struct's size in the release that brought it.
    std::size_t least = 0;
};

/// How many values of an enum the C header has.
template <class Enum>
inline constexpr int choices = 0;

#include "bindings/c/generated/fields.inc"

template <class C>
concept Struct = requires {
    Fields<C>::count;
};

template <class C>
concept Sized = requires {
    Fields<C>::sizing;
};

template <Struct C>
using CppOf = typename Fields<C>::Cpp;

/// No list is read past this many items of a struct or a handle, whatever its count claims.
inline constexpr std::uint32_t most_items = 1U << 20U;

Error null_error(std::string_view field);
Error stale_error(std::string_view field, std::uint32_t handle);
Error size_error(const Sizing& sizing, std::uint32_t size, std::size_t most);

/// A struct that the game holds may be shorter than ours, so it is only reached as bytes.
inline std::uint32_t size_at(const void* start) {
    std::uint32_t size = 0;
    std::memcpy(&size, start, sizeof size);
    return size;
}

template <Sized C>
bool is_known_size(std::uint32_t size) {
    return size >= Fields<C>::sizing.least && size <= sizeof(C);
}

/// Whether the game's struct can be used where it lies. WebAssembly is slow to copy one.
template <class C>
bool is_whole(const void* start, std::size_t size) {
    return Sized<C> && size == sizeof(C) &&
           reinterpret_cast<std::uintptr_t>(start) % alignof(C) == 0;
}

/// By its bits, which is quicker than a comparison that must allow for NaN.
inline bool is_unset(float value) {
    return std::bit_cast<std::uint32_t>(value) == std::bit_cast<std::uint32_t>(SF_UNSET);
}

/// Copies C++ values into a C struct that starts as zeros.
struct Writer {
    template <class C, class T>
    void operator()(C& to, const T& from, std::string_view /*field*/ = {}) const {
        if constexpr (Struct<C>) {
            if constexpr (Sized<C>) to.size = sizeof(C);
            Fields<C>::each(to, from, *this);
        } else {
            to = static_cast<C>(from);
        }
    }

    template <class C, class T>
    void operator()(C& to, const std::optional<T>& from, std::string_view /*field*/) const {
        if (from)
            (*this)(to, *from);
        else if constexpr (!Sized<C>)
            unset(to);
    }

    void operator()(std::uint64_t& to, LayerBits from, std::string_view /*field*/) const {
        to = from.bits();
    }
    void operator()(SfShape& /*to*/, const Shape& /*from*/, std::string_view /*field*/) const {}
    void operator()(SfMat3& to, const glm::mat3& from, std::string_view /*field*/ = {}) const {
        std::memcpy(&to, &from, sizeof to);
    }

    template <class Enum>
    void choice(std::int32_t& to, Enum from, std::string_view /*field*/) const {
        to = static_cast<std::int32_t>(from);
    }

    /// Only the game's own lists are handed back, and those of structs never are.
    template <class C, class T>
    void list(const C*& items, std::uint32_t& count, std::span<const T> from,
              std::string_view /*field*/) const {
        items = reinterpret_cast<const C*>(from.data());
        count = static_cast<std::uint32_t>(from.size());
    }

    template <class Array, class T, std::size_t capacity>
    void list(Array& items, std::uint32_t& count, const ShortList<T, capacity>& from,
              std::string_view /*field*/) const {
        static_assert(capacity <= std::extent_v<Array>);
        for (const T& item : from)
            (*this)(items[count++], item);
    }

private:
    static void unset(float& to) { to = SF_UNSET; }
    static void unset(SfVec3& to) { to = {SF_UNSET, SF_UNSET, SF_UNSET}; }
    static void unset(SfMat3& to) {
        for (SfVec3* column : {&to.x, &to.y, &to.z})
            unset(*column);
    }
};

/// Writes the first `size` bytes of the value's C form.
template <class C, class T>
void write(void* to, const T& from, std::size_t size = sizeof(C)) {
    C spare;
    C* const whole = is_whole<C>(to, size) ? static_cast<C*>(to) : &spare;
    std::memset(static_cast<void*>(whole), 0, sizeof(C));
    Writer()(*whole, from);
    if constexpr (Sized<C>) whole->size = static_cast<std::uint32_t>(size);
    if (whole == &spare) std::memcpy(to, &spare, Sized<C> ? size : sizeof(C));
}

/// Copies C structs into C++ ones, and keeps the first error. What it reads may point into it.
class Reader : public base::Checks {
public:
    /// The fields that the game's release of the struct lacks stay as they are in `to`.
    template <Struct C>
    void read(const C* from, CppOf<C>& to) {
        C spare;
        std::uint32_t size = sizeof(C);
        if constexpr (Sized<C>) {
            size = size_at(from);
            if (!check_size<C>(size)) return;
        }
        if (!is_whole<C>(from, size)) {
            if constexpr (Sized<C>)
                if constexpr (Fields<C>::sizing.least < sizeof(C)) write<C>(&spare, to);
            std::memcpy(&spare, static_cast<const void*>(from), size);
            from = &spare;
        }
        Fields<C>::each(*from, to, *this);
    }

    /// The size of the first is the step from each to the next.
    template <Sized C>
    void read(const C* items, std::uint32_t count, std::vector<CppOf<C>>& to,
              std::string_view field) {
        to.clear();
        if (count == 0 || !check_list(items, count, field, most_items)) return;
        const std::uint32_t size = size_at(items);
        const auto* next = reinterpret_cast<const std::byte*>(items);
        for (std::uint32_t i = 0; i < count; ++i, next += size) {
            Reader item;
            item.read(reinterpret_cast<const C*>(next), to.emplace_back());
            item.that(size_at(next) == size, Fields<C>::sizing.field, size_at(next),
                      "must be the same all through a list");
            if (item.failed()) return fail(base::at_index(item.error(), i));
        }
    }

    template <Sized C>
    bool check_size(std::uint32_t size) {
        if (!is_known_size<C>(size)) fail(size_error(Fields<C>::sizing, size, sizeof(C)));
        return is_known_size<C>(size);
    }

    template <class C>
    bool check_list(const C* items, std::uint32_t count, std::string_view field,
                    std::uint32_t most = UINT32_MAX) {
        return count == 0 || check_items(items, alignof(C), count, field, most);
    }

    template <class C, class T>
    void operator()(const C& from, T& to, std::string_view /*field*/) {
        if constexpr (Sized<C>) {
            if (is_present(from)) read_inner(from, to);
        } else if constexpr (Struct<C>) {
            Fields<C>::each(from, to, *this);
        } else {
            to = static_cast<T>(from);
        }
    }

    template <Sized C, class T>
    void operator()(const C& from, std::optional<T>& to, std::string_view /*field*/) {
        to.reset();
        if (is_present(from)) read_inner(from, to.emplace());
    }

    // Another language may have put any byte there.
    void operator()(const bool& from, bool& to, std::string_view /*field*/) {
        to = *reinterpret_cast<const unsigned char*>(&from) != 0;
    }

    void operator()(const float& from, std::optional<float>& to, std::string_view /*field*/) {
        to = is_unset(from) ? std::nullopt : std::optional(from);
    }

    // A game that sets one part of an absent vector means the others to be zero.
    void operator()(const SfVec3& from, std::optional<Vec3>& to, std::string_view /*field*/) {
        const auto part = [](float value) { return is_unset(value) ? 0 : value; };
        to.reset();
        if (!is_unset(from.x) || !is_unset(from.y) || !is_unset(from.z))
            to = Vec3(part(from.x), part(from.y), part(from.z));
    }

    void operator()(const SfMat3& from, std::optional<glm::mat3>& to, std::string_view field);
    void operator()(const SfShape& from, Shape& to, std::string_view field);

    template <class Enum>
    void choice(std::int32_t from, Enum& to, std::string_view field) {
        that(from >= 0 && from < choices<Enum>, field, from, "must be one of its enum's values");
        to = static_cast<Enum>(from);
    }

    template <class C, class T>
    void list(const C* items, std::uint32_t count, std::span<const T>& to, std::string_view field) {
        static_assert(sizeof(C) == sizeof(T) && alignof(C) >= alignof(T));
        if (check_list(items, count, field)) to = {reinterpret_cast<const T*>(items), count};
    }

    /// No call takes more than one of these.
    void list(const SfSurface* items, std::uint32_t count, std::span<const Surface>& to,
              std::string_view field);

private:
    bool check_items(const void* items, std::size_t alignment, std::uint32_t count,
                     std::string_view field, std::uint32_t most);

    template <Sized C>
    bool is_present(const C& inner) {
        if (inner.size != 0) return check_size<C>(inner.size);
        static constexpr std::array<std::byte, sizeof(C)> zeros{};
        const std::span<const std::byte> bytes = std::as_bytes(std::span(&inner, 1));
        that(
            std::memcmp(bytes.data(), zeros.data(), zeros.size()) == 0, Fields<C>::sizing.field, 0,
            "must be set by the struct's default function, or else the whole struct must be zeros");
        return false;
    }

    template <Sized C, class T>
    void read_inner(const C& from, T& to) {
        Fields<C>::each(from, to, *this);
    }

    std::vector<Surface> surfaces_;
};

}  // namespace surefoot::c
