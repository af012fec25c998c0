// Online play: a server that has the last word, and clients that predict their own players. They
// make and take packets of bytes, which the game carries. A packet may be lost, repeated or late.
#pragma once

#include <surefoot/character.hpp>
#include <surefoot/clock.hpp>
#include <surefoot/locomotion.hpp>
#include <surefoot/world.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace surefoot {

namespace detail {
class NetClientState;
class NetServerState;
}  // namespace detail

/// The same on the server and on every client. A server never hands one out twice.
enum class PlayerId : std::uint32_t { none = 0 };

/// No packet is longer than this, in bytes, so each fits in one datagram.
inline constexpr std::size_t max_packet_size = 1200;

inline constexpr std::size_t max_players = 256;
inline constexpr std::size_t max_named_bodies = 1024;

/// Give both sides the same. A client refuses a server that differs in any of the first three.
struct NetParams {
    /// The length of a tick, in seconds, from 0.002 to 0.1.
    float step_time = 1.0F / 60;

    /// How many ticks lie between two packets, from 1 to 8, and a quarter of a second at most.
    int send_interval = 3;

    /// Whether players may set `Controls::up`. One who cheats can then walk on any wall.
    bool players_turn_up = false;

    /// The furthest that a shot looks back, in seconds, from 0 to 1.
    float max_lag = 1;

    /// How long the view takes to make up nine tenths of a correction, in seconds, from 0 to 10. It
    /// takes longer if that would be faster than `LocomotionParams::speed`.
    float ease_time = 0.25F;
};

/// A body that both sides have. Name each lift, door and crate, in any order and at any time. The
/// static level needs no names.
struct NamedBody {
    BodyId body = BodyId::none;

    /// Any text that no other body has. It is not kept, and is free again once the body is removed.
    std::string_view name{};

    /// Whether both sides move it by themselves, from the number of the tick. Nothing is then sent
    /// of it, and a ride on it is predicted to the bit.
    bool scripted = false;
};

/// What the server did for one player in the last step.
struct PlayerTick {
    /// As they were played: rounded for sending, and with the server's `dt`.
    Controls controls{};

    /// Those of `Controls::custom_buttons` that went down. A press that came late is here too.
    std::uint32_t pressed = 0;

    /// Whether the player's input had not come, so that the last one stood in for it.
    bool guessed = false;

    /// The feet as the player saw them drawn while giving this input, in the world: aim from here.
    Vec3 view_feet{0.0F};

    MoveReport report{};
};

/// Totals since a player was added.
struct PlayerStats {
    /// Ticks that were played without their input, after the first that came.
    std::uint32_t guessed_ticks = 0;

    /// Since the last good packet, in seconds. Remove a player who has been silent for long.
    float silence = 0;

    /// The packets made for this player, and the other players that they told of.
    std::uint32_t updates = 0;
    std::uint32_t other_updates = 0;

    /// Their bytes: for the player's own character and the headers, for others, and for bodies.
    double own_bytes = 0;
    double other_bytes = 0;
    double body_bytes = 0;
};

/// Steps a world and moves the players in it. The world must stay where it is while this is in use.
/// Destroying a server leaves the world alone. One that was moved from may only be assigned to.
class NetServer {
public:
    /// Bad values are refused by each call that can refuse.
    explicit NetServer(World& world, const NetParams& params = {});

    NetServer(NetServer&& other) noexcept;
    NetServer& operator=(NetServer&& other) noexcept;
    ~NetServer();

    Result<> name(const NamedBody& body);

    /// Copies a character that has no body, and gives the copy one with this tag.
    Result<PlayerId> add(const Character& character, const Locomotion& legs, std::uint64_t tag = 0);

    /// With its body.
    Result<> remove(PlayerId player);

    /// Takes a packet from this player's client. One that is damaged is refused, and changes
    /// nothing. One that is merely late or repeated is accepted.
    Result<> receive(PlayerId player, std::span<const std::byte> packet);

    /// Makes one tick: steps the world, and moves each player by one input.
    StepReport step();

    /// What to send to this player, once, or nothing if no packet is due. Ask after each step. The
    /// bytes last until the next one.
    [[nodiscard]] std::span<const std::byte> packet(PlayerId player);

    /// The number of the tick that the next step makes. The first is 1.
    [[nodiscard]] std::uint32_t next_tick() const;

    /// Oldest first. The list lasts until a player is added or removed.
    [[nodiscard]] std::span<const PlayerId> players() const;

    /// Whose body this is, or `none`.
    [[nodiscard]] PlayerId player_of(BodyId body) const;

    /// Null for a stale id, and otherwise good until the player is removed. A change of `state`,
    /// as by `Character::place`, reaches the client. A change of `params` must be made there too.
    [[nodiscard]] Character* character(PlayerId player);
    [[nodiscard]] Locomotion* legs(PlayerId player);

    [[nodiscard]] std::optional<PlayerTick> last_tick(PlayerId player) const;
    [[nodiscard]] std::optional<PlayerStats> stats(PlayerId player) const;

    /// Adds to the `Controls::knock_back` of the player's next tick, in metres a second.
    Result<> knock_back(PlayerId player, Vec3 velocity);

    /// For a player with no client: a bot, or the host. The controls hold until they are set again,
    /// but for their `knock_back`. From then on, no packets are made or taken for this player.
    Result<> set_controls(PlayerId player, const Controls& controls);

    /// `World::cast`, in the world as this player saw it while giving the last input: other
    /// players, the colliders that they carry, and named bodies. It passes through the shooter, and
    /// leaves the world as it is. Unlike a tick, it allocates.
    Found<Hit> cast(PlayerId shooter, const Cast& cast, const Filter& filter = {});

private:
    std::unique_ptr<detail::NetServerState> state_;
};

/// Another player, as a client shows them on its last tick.
struct RemotePlayer {
    PlayerId player = PlayerId::none;

    /// In the client's world, with the server's tag. Draw at its `World::interpolated_pose`.
    BodyId body = BodyId::none;

    /// In the world.
    Vec3 feet{0.0F};

    /// Over what it rides, in metres a second.
    Vec3 velocity{0.0F};

    /// Of unit length. The aim and the facing are to within a degree, and zero if there is none.
    Vec3 up{0.0F, 1.0F, 0.0F};
    Vec3 aim{0.0F};
    Vec3 facing{0.0F};

    /// Of the capsule, in metres.
    float radius = 0;
    float height = 0;

    ModeId mode = ModeId::walk;
    bool grounded = false;

    /// Those that were down, as of the last update.
    std::uint32_t custom_buttons = 0;
};

struct ClientStats {
    /// How many updates showed the prediction to be right, and how many led to a replay.
    std::uint32_t confirmations = 0;
    std::uint32_t corrections = 0;

    /// How far the last correction moved the player, and all of them together, in metres. A
    /// teleport counts as zero.
    float last_correction = 0;
    double total_correction = 0;

    /// How many ticks all those replays have made.
    std::uint32_t replayed_ticks = 0;

    /// How far the prediction is ahead of the last update, and of the other players, in seconds.
    float lead = 0;
    float lag = 0;

    /// Since the last new update, in seconds. After about two, the client waits for the next.
    float silence = 0;

    /// How many bodies in the last update have a name that this client has not given.
    std::uint32_t unknown_bodies = 0;
};

/// Steps a world, predicts one player in it, and shows the rest as the server tells. The world must
/// hold the server's level, and stay where it is while this is in use. Destroying a client leaves
/// the world alone: see `leave`. One that was moved from may only be assigned to.
class NetClient {
public:
    /// Copies a character that has no body, and gives the copy one with this tag. Its parameters
    /// and the legs' must be the server's. Bad values are refused by each call that can refuse.
    NetClient(World& world, const Character& character, const Locomotion& legs,
              const NetParams& params = {}, std::uint64_t tag = 0);

    NetClient(NetClient&& other) noexcept;
    NetClient& operator=(NetClient&& other) noexcept;
    ~NetClient();

    /// Unless it is scripted, the client moves it from then on, and changes its type to do so.
    Result<> name(const NamedBody& body);

    /// Takes a packet from the server. One that is damaged is refused, and changes nothing. One
    /// that is merely late or repeated is accepted.
    Result<> receive(std::span<const std::byte> packet);

    /// Call it once a frame, with the seconds since the last, from 0 to 1e6. It makes any
    /// correction, and says how many times to step, so as to keep just ahead of the server.
    Result<ClockReport> advance(double frame_time);

    /// Makes one tick: steps the world, and moves the player. Until `joined`, it does neither. The
    /// `dt` is not read, `root_motion` is cut to `DashParams::speed`, and a `knock_back` is
    /// refused. Play effects from this report: a replay gives none.
    MoveReport step(const Controls& controls);

    /// What to send, once, or nothing if no packet is due. Ask after each step. The bytes last
    /// until the next call.
    [[nodiscard]] std::span<const std::byte> packet();

    /// Where to draw the player's feet at `ClockReport::blend`, with corrections eased in.
    [[nodiscard]] Vec3 view_feet(float blend) const;

    /// Whether the player is in the server's game, which takes a round trip and a half.
    [[nodiscard]] bool joined() const;

    /// `none` until the first update.
    [[nodiscard]] PlayerId player() const;

    /// The server's number for the tick that the next step makes, once the client has joined. It
    /// leaps on joining, and after a stall.
    [[nodiscard]] std::uint32_t next_tick() const;

    /// As predicted. Change their `params` when the server does.
    [[nodiscard]] Character& character();
    [[nodiscard]] Locomotion& legs();
    [[nodiscard]] const Character& character() const;
    [[nodiscard]] const Locomotion& legs() const;

    /// The player's state on the server as of the last update, which is the ghost to draw.
    [[nodiscard]] const CharacterState& confirmed() const;

    /// Oldest first. The list lasts until the next step.
    [[nodiscard]] std::span<const RemotePlayer> others() const;

    [[nodiscard]] ClientStats stats() const;

    /// Removes every player's body from the world, and gives the named bodies back their types.
    /// Each later call that can refuse does so.
    Result<> leave();

private:
    std::unique_ptr<detail::NetClientState> state_;
};

}  // namespace surefoot
