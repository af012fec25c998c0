// A world and its gameplay pieces as bytes, for a saved game or a player who joins late. The bytes
// are the same on every processor, carry a version and a checksum, and open in every later release.
// Characters' states are in <surefoot/network.hpp>. See docs/saving.md.
#pragma once

#include <surefoot/result.hpp>
#include <surefoot/shape.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace surefoot {

class Latch;
class World;
struct CameraBoomState;
struct DentsState;
struct ProjectilesState;
struct VehicleState;
struct ViewSmootherState;

/// Adds to the end of `bytes` all that a `Snapshot` would hold, in at most 4 GiB. A shape that is
/// in `level` is named by its place there, and not sent. During a rewind it writes the present.
Result<> encode(const World& world, std::vector<std::byte>& bytes,
                std::span<const Shape> level = {});

/// Makes `world` what the encoded one was, ids and events included, so the same calls then give the
/// same bits. It reads from the start of `bytes`, and gives how many it took. `level` must have
/// shapes that were made alike, in the same places. Bytes that are cut short, altered, of another
/// kind or of a newer version are refused, and `world` stays as it was. Its earlier `Moment`s can
/// no longer be rewound to.
Result<std::size_t> decode(std::span<const std::byte> bytes, World& world,
                           std::span<const Shape> level = {});

/// The shapes of the static bodies, each once, in a fixed order. Called just after the level is
/// built, it gives a `level` for the two above.
[[nodiscard]] std::vector<Shape> static_shapes(const World& world);

/// Each adds a piece's state to the end of `bytes`, to the bit, and without its parameters. A
/// `Latch` is written with the door that it was attached to. What `decode` would refuse is refused.
Result<> encode(const ProjectilesState& state, std::vector<std::byte>& bytes);
Result<> encode(const VehicleState& state, std::vector<std::byte>& bytes);
Result<> encode(const Latch& latch, std::vector<std::byte>& bytes);
Result<> encode(const DentsState& state, std::vector<std::byte>& bytes);
Result<> encode(const ViewSmootherState& state, std::vector<std::byte>& bytes);
Result<> encode(const CameraBoomState& state, std::vector<std::byte>& bytes);

/// Each reads one from the start of `bytes`, and gives how many it took. It refuses as for a world,
/// and then changes nothing. The ids are those of the world that was encoded with it.
Result<std::size_t> decode(std::span<const std::byte> bytes, ProjectilesState& state);
Result<std::size_t> decode(std::span<const std::byte> bytes, VehicleState& state);
Result<std::size_t> decode(std::span<const std::byte> bytes, Latch& latch);
Result<std::size_t> decode(std::span<const std::byte> bytes, DentsState& state);
Result<std::size_t> decode(std::span<const std::byte> bytes, ViewSmootherState& state);
Result<std::size_t> decode(std::span<const std::byte> bytes, CameraBoomState& state);

}  // namespace surefoot
