// Other players on a client. Each is a character that is committed without being moved, so it is
// as solid, and as present to rays and triggers, as any other.
#pragma once

#include "network/timeline.hpp"

namespace surefoot::network {

class RemotePlayers {
public:
    RemotePlayers(World& world, Names& names, const Timeline& timeline, const Rules& rules)
        : world_(world), names_(names), timeline_(timeline), rules_(rules) {}

    /// After the step. Puts each where it was at `time`, on what it rides as that is now.
    void show(double time);

    /// Each is put in its place by the next `show`, and does not move there.
    void restart();

    /// Removes their bodies.
    void leave();

    [[nodiscard]] std::span<const RemotePlayer> list() const { return list_; }

private:
    struct Puppet {
        Character character;
        std::optional<PlayerTrack> last;

        /// From where its updates put it to where it is shown. It is in the world's axes, since a
        /// body that tumbles would swing a long offset round faster than anyone runs.
        Vec3 offset{0.0F};
    };

    bool show(Key key, Puppet& puppet, double time);
    [[nodiscard]] Vec3 carried_on(const Character& character, Vec3 feet, Vec3 motion);
    void remove(const Puppet& puppet);

    World& world_;
    Names& names_;
    const Timeline& timeline_;
    Rules rules_;
    std::map<Key, Puppet> puppets_;
    std::vector<RemotePlayer> list_;

    /// Tries the way ahead of a player whose updates have stopped.
    Character scout_;
};

}  // namespace surefoot::network
