// Who meets whom: groups, masks and filters, the same for queries, characters, bodies and triggers.
#pragma once

#include <surefoot/ids.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <type_traits>

namespace surefoot {

/// A set of up to 64 layers, one bit each. Any integer or enum converts to it. A negative number
/// fills the upper bits, so `-1 ^ 8 ^ 16` is all layers but two. For the same reason write layers
/// from 31 up as `layer(31)` or `1ULL << 31`, not as `1 << 31`.
class LayerBits {
public:
    constexpr LayerBits() = default;

    template <class Bits>
    requires std::integral<Bits> || std::is_enum_v<Bits>
    constexpr LayerBits(Bits bits) : bits_(static_cast<std::uint64_t>(bits)) {}

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }

    friend constexpr LayerBits operator|(LayerBits a, LayerBits b) { return a.bits_ | b.bits_; }
    friend constexpr LayerBits operator&(LayerBits a, LayerBits b) { return a.bits_ & b.bits_; }
    friend constexpr LayerBits operator^(LayerBits a, LayerBits b) { return a.bits_ ^ b.bits_; }
    friend constexpr LayerBits operator~(LayerBits a) { return ~a.bits_; }
    friend constexpr bool operator==(LayerBits a, LayerBits b) = default;

private:
    std::uint64_t bits_ = 0;
};

inline constexpr LayerBits all_layers = -1;

/// The layer with this number, from 0 to 63. Any other number gives no layer.
constexpr LayerBits layer(int number) {
    return number >= 0 && number < 64 ? std::uint64_t{1} << number : 0;
}

/// These layers and no others: `only(walls, crates)`.
template <class... Bits>
constexpr LayerBits only(Bits... layers) {
    return (LayerBits{} | ... | LayerBits(layers));
}

/// Every layer but these: `all_but(water, glass)`.
template <class... Bits>
constexpr LayerBits all_but(Bits... layers) {
    return ~only(layers...);
}

struct Layers {
    /// The layers that it is on.
    LayerBits group = 1;

    /// The layers that it meets.
    LayerBits mask = all_layers;

    friend constexpr bool operator==(const Layers& a, const Layers& b) = default;
};

/// Two things meet when each one's mask has a bit of the other's group.
constexpr bool meet(const Layers& a, const Layers& b) {
    return (a.mask & b.group).any() && (b.mask & a.group).any();
}

enum class Triggers : std::uint8_t { skip, include, only };

namespace detail {
/// As a struct's first member, it keeps the struct from being written by position.
class NameEachField {
public:
    explicit NameEachField() = default;
};
}  // namespace detail

/// Narrows what a query or a move can meet. Name the fields that you set, as in `{.mask = walls}`.
struct Filter {
    /// `Layers` has its group first, so a filter written by position would have the two swapped.
    detail::NameEachField name_each_field = detail::NameEachField();

    LayerBits mask = all_layers;

    /// On every layer unless set, so that only a collider with an empty mask hides from a query.
    LayerBits group = all_layers;

    /// A body to pass through, such as the one that asks.
    BodyId ignore = BodyId::none;

    /// More of them. The list is not copied: keep it alive while the filter is in use.
    std::span<const BodyId> also_ignore{};

    /// For queries. A trigger never blocks a move.
    Triggers triggers = Triggers::skip;

    /// The game's own rule: false passes through. It may be asked any number of times, in any
    /// order and from any thread, so it must only decide, and give the same answer each time.
    std::function<bool(const Target&)> rule{};
};

}  // namespace surefoot
