#include "network/names.hpp"

#include "base/checks.hpp"
#include "base/hash.hpp"

#include <utility>

namespace surefoot::network {
namespace {

Key key_from(const base::Hash& hash, std::uint32_t first) {
    return Key{first + static_cast<std::uint32_t>(hash.value() % first)};
}

// `World::hash` would take in its hinges, whose angles a client does not share.
Key static_key(const World& world, BodyId id) {
    const std::optional<BodyInfo> body = world.body(id);
    if (!body || body->type != BodyType::static_body) return Key::none;
    base::Hash hash;
    hash.add(body->pose);
    if (const std::vector<ColliderId> colliders = world.colliders(id); !colliders.empty()) {
        const ColliderInfo first = *world.collider(colliders.front());
        hash.add(first.bounds.min).add(first.bounds.max).add(first.params.trigger);
    }
    return key_from(hash, first_static_key);
}

template <class From, class To>
To look_up(const std::map<From, To>& map, From from) {
    const auto found = map.find(from);
    return found == map.end() ? To::none : found->second;
}

}  // namespace

Result<Key> Names::add(const NamedBody& named) {
    const std::optional<BodyInfo> body = world_.body(named.body);
    if (!body) return base::stale(named.body, "NamedBody::body");
    base::Hash hash;
    for (const char letter : named.name)
        hash.add(static_cast<unsigned char>(letter));
    const Key key = key_from(hash, first_named_key);

    std::erase_if(keys_, [&](const auto& entry) { return !world_.motion(entry.first); });
    std::erase_if(bodies_, [&](const auto& entry) { return !keys_.contains(entry.second); });
    const auto count = static_cast<std::size_t>(
        std::distance(bodies_.lower_bound(Key{first_named_key}), bodies_.end()));
    const auto id = static_cast<double>(named.body);
    base::Checks checks;
    checks
        .that(body->type != BodyType::character, "NamedBody::body", id, "must not be a character's")
        .that(!keys_.contains(named.body), "NamedBody::body", id, "must not have a name already")
        .that(!named.name.empty(), "NamedBody::name.size()", 0, "must be above zero")
        .that(!bodies_.contains(key), "the NamedBody::name of body", id,
              "must differ from that of every other body, and not share its 30-bit hash")
        .that(count < max_named_bodies, "the count of named bodies", static_cast<double>(count + 1),
              "must be 1,024 at most", ErrorCode::past_limit);
    if (checks.failed()) return checks.error();
    bind(key, named.body);
    return key;
}

void Names::bind(Key key, BodyId body) {
    bodies_[key] = body;
    keys_[body] = key;
}

void Names::remove(BodyId body) {
    bodies_.erase(given_key(body));
    keys_.erase(body);
}

Key Names::given_key(BodyId body) const {
    return look_up(keys_, body);
}

BodyId Names::given_body(Key key) const {
    const BodyId body = look_up(bodies_, key);
    return world_.motion(body) ? body : BodyId::none;
}

Key Names::key_of(BodyId body) {
    if (const Key key = given_key(body); key != Key::none || body == BodyId::none) return key;
    if (const Stamp stamp = world_.status().stamp; std::exchange(keys_stamp_, stamp) != stamp)
        static_keys_.clear();
    if (const Key known = look_up(static_keys_, body); known != Key::none) return known;
    const Key key = static_key(world_, body);
    if (key != Key::none) static_keys_[body] = key;
    return key;
}

BodyId Names::body_of(Key key) {
    if (key < Key{first_static_key}) return given_body(key);
    const Stamp stamp = world_.status().stamp;
    const BodyId known = look_up(static_bodies_, key);
    if (stamp == bodies_stamp_ || static_key(world_, known) == key) return known;
    bodies_stamp_ = stamp;
    static_bodies_.clear();
    for (const BodyId body : world_.bodies())
        if (const Key found = static_key(world_, body); found != Key::none)
            static_bodies_.emplace(found, body);
    return look_up(static_bodies_, key);
}

}  // namespace surefoot::network
