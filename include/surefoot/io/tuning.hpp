// How a character feels, as one value: its fields by name for a game's own controls, and its file.
#pragma once

#include <surefoot/camera_boom.hpp>
#include <surefoot/character_params.hpp>
#include <surefoot/io/load_error.hpp>
#include <surefoot/locomotion.hpp>
#include <surefoot/view_smoother.hpp>

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace surefoot::io {

struct Tuning {
    CharacterParams character{};
    LocomotionParams locomotion{};
    ViewSmootherParams view{};
    CameraBoomParams camera{};
};

/// In the API's units, so an angle is in radians. An enum is an `int`.
using TuningValue = std::variant<float, std::optional<float>, int, bool, LayerBits>;

/// One parameter, with all that a control for it needs. Its texts are static, and end in a zero.
struct TuningField {
    /// The member of `Tuning` that holds it, and its name there and in files. A move's section is
    /// its member of `LocomotionParams`, and starts with a switch called "enabled". Setting another
    /// of its fields to anything but the default also turns the move on.
    std::string_view section{};
    std::string_view name{};

    /// Such as "m/s". Empty for a share, a count or a switch. "rad" marks an angle and "rad/s"
    /// a rate of turn, which files give in degrees.
    std::string_view unit{};

    std::string_view meaning{};

    /// A range for a slider, in `unit`, that suits a human. More than this is allowed, and the
    /// limits of some fields follow the radius: ask `check_tuning`.
    float slider_min = 0;
    float slider_max = 0;

    /// For an enum, the names of its values from 0 up.
    std::span<const std::string_view> choices{};

    TuningValue (*get)(const Tuning& tuning) = nullptr;

    /// False, with nothing changed, unless the value has the type that `get` gives. It checks no
    /// range: `check_tuning` does.
    bool (*set)(Tuning& tuning, const TuningValue& value) = nullptr;
};

/// Every field of `Tuning`, in the order of declaration.
[[nodiscard]] std::span<const TuningField> tuning_fields();

/// Names the first field that the controller, the locomotion, the smoother or the boom would
/// refuse.
Result<> check_tuning(const Tuning& tuning);

/// What a file leaves out keeps its default. docs/formats.md describes the file.
[[nodiscard]] Loaded<Tuning> load_tuning(const std::filesystem::path& file);

/// Reads one that is already in memory. `file` is for messages.
[[nodiscard]] Loaded<Tuning> parse_tuning(std::string_view text,
                                          const std::filesystem::path& file = {});

/// The file's text: one JSON object, which `parse_tuning` turns back into the very same bits.
[[nodiscard]] Result<std::string> tuning_text(const Tuning& tuning);

/// Replaces the file whole, or leaves it as it was.
Loaded<> save_tuning(const std::filesystem::path& file, const Tuning& tuning);

/// C++ that defines the constants `character_params`, `locomotion_params`, `view_params` and
/// `camera_params` with the very same bits. It names the fields that differ from their defaults,
/// and needs only the core library.
[[nodiscard]] Result<std::string> tuning_initialiser(const Tuning& tuning);

}  // namespace surefoot::io
