// Ids are local to a world, so packets call each body by a key that both sides can work out: a
// player by its number, a named body by a hash of its name, and a static one by a hash of its
// place.
#pragma once

#include <surefoot/online.hpp>

#include <map>
#include <vector>

namespace surefoot::network {

/// The highest two bits tell the kind.
enum class Key : std::uint32_t { none = 0 };

inline constexpr std::uint32_t first_named_key = 1U << 30U;
inline constexpr std::uint32_t first_static_key = 2U << 30U;

inline Key key_of(PlayerId player) {
    return static_cast<Key>(player);
}
inline bool is_player(Key key) {
    return key != Key::none && key < Key{first_named_key};
}
inline bool is_named(Key key) {
    return key >= Key{first_named_key} && key < Key{first_static_key};
}

class Names {
public:
    explicit Names(const World& world) : world_(world) {}

    Result<Key> add(const NamedBody& named);
    void add(PlayerId player, BodyId body) { bind(network::key_of(player), body); }
    void remove(BodyId body);

    /// Of a player or a named body. Otherwise `none`.
    [[nodiscard]] Key given_key(BodyId body) const;
    [[nodiscard]] BodyId given_body(Key key) const;

    /// The same, and of the static level too.
    Key key_of(BodyId body);
    BodyId body_of(Key key);

private:
    void bind(Key key, BodyId body);

    const World& world_;
    std::map<Key, BodyId> bodies_;
    std::map<BodyId, Key> keys_;

    /// Each is good while the level has its stamp.
    std::map<BodyId, Key> static_keys_;
    std::map<Key, BodyId> static_bodies_;
    Stamp keys_stamp_ = Stamp::none;
    Stamp bodies_stamp_ = Stamp::none;
};

}  // namespace surefoot::network
