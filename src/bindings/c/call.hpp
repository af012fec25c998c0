// The border between C and C++. A function of the C API is written as
//
//     return SF_CALL(world, body, pose)([](World& in, BodyId id, const Pose& to) { ... });
//
// Each argument is checked and turned into its C++ form, by its type, before the lambda runs. So a
// null, a stale handle or a bad size never reaches it, and nothing has changed when one is refused.
#pragma once

#include "bindings/c/structs.hpp"

#include <new>
#include <utility>

#define SF_CALL(...) surefoot::c::call({__func__, #__VA_ARGS__}, __VA_ARGS__)

namespace surefoot::c {

/// A function's name, and the text of its arguments.
struct Site {
    const char* function = "";
    const char* arguments = "";
};

/// In an error, stands for the name of the argument that is being checked.
inline constexpr std::string_view this_argument = "?";

/// Keeps the message for `sf_error_message`.
SfErrorCode refuse(const Site& site, const Error& refusal, std::size_t argument = 0) noexcept;

template <class Id>
Error stale_id_error(std::string_view field, Id id) {
    return base::coded(ErrorCode::stale_id,
                       {field, static_cast<double>(id), "must name something that is there"});
}

// ---- What a lambda is handed ----

/// A number that may be an id: C has one type for both.
template <class Number>
struct Whole {
    operator Number() const { return value; }

    template <class Id>
    requires std::is_enum_v<Id>
    operator Id() const { return Id{value}; }

    Number value = 0;
};

/// A place for a result, which an optional one may lack.
template <class C>
class Out {
public:
    Out() = default;
    Out(C* place, std::size_t size) : place_(place), size_(size) {}

    [[nodiscard]] bool is_wanted() const { return place_ != nullptr; }

    template <class T>
    Error put(const T& value) const {
        if (place_ != nullptr) write<C>(place_, value, size_);
        return {};
    }

    template <class T>
    Error put(const Result<T>& result) const {
        return result ? put(result.value()) : result.error();
    }

    /// What was looked up by an id, which is stale if there is nothing.
    template <class T, class Id>
    Error put(const std::optional<T>& found, std::string_view field, Id id) const {
        return found ? put(*found) : stale_id_error(field, id);
    }

    /// Gives the object a handle.
    template <class T>
    Error open(T object) const {
        const Result<std::uint32_t> handle =
            open_handle(BoxFor<C>::kind, std::make_unique<BoxFor<C>>(std::move(object)));
        if (handle) *place_ = {handle.value()};
        return handle.error();
    }

    template <class T>
    Error open(Result<T> made) const {
        return made ? open(std::move(made).value()) : made.error();
    }

private:
    C* place_ = nullptr;
    std::size_t size_ = sizeof(C);
};

/// A miss leaves the result as it was.
template <class T, class C>
Error put_found(const Found<T>& found, const Out<bool>& any, const Out<C>& out) {
    if (found.refused()) return found.error();
    if (found) out.put(*found);
    return any.put(found.has_value());
}

/// The report of a move, with what a game reads of the character after it.
void put_report(Out<SfMoveReport> out, const Character& character, const Locomotion& legs,
                const MoveReport& report);

/// The game's room for a list.
template <class C>
struct Room {
    Out<C> operator[](std::size_t index) const {
        return {reinterpret_cast<C*>(reinterpret_cast<std::byte*>(items) + index * step), step};
    }

    /// Writes those that fit, and says how many there are.
    template <class List>
    Error fill(const List& list) const {
        for (std::size_t i = 0; i < std::min<std::size_t>(list.size(), capacity); ++i)
            (*this)[i].put(list[i]);
        *count = static_cast<std::uint32_t>(list.size());
        return {};
    }

    C* items = nullptr;
    std::uint32_t capacity = 0;
    std::uint32_t* count = nullptr;
    std::size_t step = sizeof(C);
};

// ---- Arguments that say more than their types ----

/// A pointer that may be null: for the defaults, or for a result that is not wanted.
template <class C>
struct Nullable {
    C* pointer = nullptr;
};

template <class C>
Nullable<C> nullable(C* pointer) {
    return {pointer};
}

template <class C>
struct List {
    const C* items = nullptr;
    std::uint32_t count = 0;
};

template <class C>
List<C> list(const C* items, std::uint32_t count) {
    return {items, count};
}

template <class C>
Room<C> room(C* items, std::uint32_t capacity, std::uint32_t* count) {
    return {items, capacity, count};
}

// ---- From each argument to what the lambda is handed ----

/// An object that was found by its handle, and is handed on as a reference.
template <class T>
struct Reference {
    T* object = nullptr;
};

template <Handle H>
Reference<Named<H>> take(Reader& reader, H handle) {
    Named<H>* const found = find_usable(handle);
    if (found == nullptr) reader.fail(stale_error(this_argument, handle.id));
    return {found};
}

template <class Number>
requires std::is_arithmetic_v<Number>
auto take(Reader& /*reader*/, Number number) {
    if constexpr (std::is_same_v<Number, std::uint64_t> || std::is_same_v<Number, std::uint32_t>)
        return Whole<Number>{number};
    else
        return number;
}

inline Vec3 take(Reader& /*reader*/, SfVec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline std::string_view take(Reader& reader, const char* text) {
    if (text == nullptr) reader.fail(null_error(this_argument));
    return text == nullptr ? "" : text;
}

template <Struct C>
CppOf<C> take(Reader& reader, Nullable<const C> from) {
    CppOf<C> value{};
    if (from.pointer != nullptr) reader.read(from.pointer, value);
    return value;
}

template <class C>
requires(!std::is_const_v<C>) Out<C> take(Reader& reader, Nullable<C> to) {
    if constexpr (Sized<C>)
        if (to.pointer != nullptr && reader.check_size<C>(size_at(to.pointer)))
            return {to.pointer, size_at(to.pointer)};
    return {to.pointer, sizeof(C)};
}

template <class C>
auto take(Reader& reader, C* pointer) {
    if (pointer == nullptr) reader.fail(null_error(this_argument));
    return take(reader, nullable(pointer));
}

template <class C>
Room<C> take(Reader& reader, Room<C> room) {
    if (room.count == nullptr) reader.fail(null_error("count"));
    if (!reader.check_list(room.items, room.capacity, this_argument)) return room;
    if constexpr (Sized<C>)
        if (room.capacity > 0 && reader.check_size<C>(size_at(room.items)))
            room.step = size_at(room.items);
    return room;
}

template <class C>
List<C> take(Reader& reader, List<C> list) {
    const bool is_plain = !Sized<C> && !Handle<C>;
    reader.check_list(list.items, list.count, this_argument, is_plain ? UINT32_MAX : most_items);
    return list;
}

/// A list of plain values, as the C++ values that they are laid out like.
template <class T, class C>
std::span<const T> span_of(List<C> list) {
    static_assert(sizeof(T) == sizeof(C));
    return {reinterpret_cast<const T*>(list.items), list.count};
}

template <class T>
T& handed(T& taken) {
    return taken;
}

template <class T>
T& handed(Reference<T>& taken) {
    return *taken.object;
}

inline const Error& error_of(const Error& error) {
    return error;
}

inline const Error& error_of(const Result<>& result) {
    return result.error();
}

template <std::size_t place, class T>
struct Held {
    T value;
};

/// A tuple whose values are made where they stay. `std::tuple` would move each into place.
template <class... Places>
struct Taken : Places... {};

template <std::size_t place, class T>
T& held(Held<place, T>& taken) {
    return taken.value;
}

template <std::size_t... places, class Work, class... Arguments>
SfErrorCode run(std::index_sequence<places...> /*places*/, const Site& site, const Work& work,
                const Arguments&... arguments) {
    Reader reader;
    std::size_t accepted = 0;
    [[maybe_unused]] const auto take_next = [&](const auto& argument) {
        if (!reader.failed()) ++accepted;
        return take(reader, argument);
    };
    [[maybe_unused]] Taken<Held<places, decltype(take_next(arguments))>...> taken{
        {take_next(arguments)}...};
    if (reader.failed()) [[unlikely]]
        return refuse(site, reader.error(), accepted - 1);

    if constexpr (std::is_void_v<decltype(work(handed(held<places>(taken))...))>) {
        work(handed(held<places>(taken))...);
        return SF_OK;
    } else {
        const auto outcome = work(handed(held<places>(taken))...);
        return error_of(outcome) ? refuse(site, error_of(outcome)) : SF_OK;
    }
}

/// The lambda gives nothing, an `Error` or a `Result<>`.
template <class... Arguments>
auto call(Site site, Arguments... arguments) {
    using Places = std::index_sequence_for<Arguments...>;
    return [=](const auto& work) noexcept {
#ifdef __cpp_exceptions
        // Only the standard library throws, and only when a list cannot grow.
        try {
            return run(Places(), site, work, arguments...);
        } catch (const std::exception&) {
            return refuse(site, {"free memory", 0, "ran out", {}, ErrorCode::out_of_memory});
        }
#else
        return run(Places(), site, work, arguments...);
#endif
    };
}

/// Ends a handle, once `clean_up` has accepted. It also ends one whose world is gone.
template <Handle H, class CleanUp>
SfErrorCode destroy(const Site& site, H handle, const CleanUp& clean_up) {
    return call(site)([&]() -> Error {
        if (find(handle) == nullptr) return stale_error(this_argument, handle.id);
        if (Named<H>* const usable = find_usable(handle))
            if (const Result<> cleaned = clean_up(*usable); !cleaned) return cleaned.error();
        close_handle(BoxFor<H>::kind, handle.id);
        return {};
    });
}

template <Handle H>
SfErrorCode destroy(const Site& site, H handle) {
    return destroy(site, handle, [](const Named<H>&) { return Result<>(); });
}

}  // namespace surefoot::c
