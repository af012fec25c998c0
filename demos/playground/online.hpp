// A scene played through a simulated link. Its script runs on a server, and the window shows a
// client's world.
#pragma once

#include "scenes/session.hpp"

#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>

namespace surefoot::playground {

class Online {
public:
    /// Why this stage cannot be played online, or nothing.
    static std::string obstacle(const scenes::Stage& stage);

    /// Goes on from the present tick of the session, which it leaves alone.
    explicit Online(const scenes::Session& session);
    Online(const Online&) = delete;
    Online& operator=(const Online&) = delete;

    /// Plays a frame on both sides, and calls `on_tick` after each of the client's ticks.
    ClockReport frame(const scenes::Input& input, const LinkParams& link, const io::Tuning& tuning,
                      float seconds, const std::function<void()>& on_tick);

    /// The client's, with the server's ghost among its props.
    [[nodiscard]] const scenes::Stage& stage() const { return shown_; }

    [[nodiscard]] const NetClient& client() const { return client_; }
    [[nodiscard]] PlayerStats stats() const { return server_.stats(player_).value(); }

private:
    void serve(const scenes::Input& input);
    void predict(scenes::Input input);
    void decorate(float blend);

    scenes::Stage served_;
    scenes::Stage shown_;
    scenes::Script script_;
    Aabb limits_;
    NetServer server_;
    NetClient client_;
    PlayerId player_;
    SimulatedLink up_{{}, 1};
    SimulatedLink down_{{}, 2};
    Clock clock_;
    std::vector<BodyId> level_;
    Shape ghost_;
};

}  // namespace surefoot::playground
