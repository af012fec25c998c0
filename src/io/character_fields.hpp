// The character's parameters by name: the one list for every file and control that sets them.
#pragma once

#include "io/json_value.hpp"

#include <surefoot/character_params.hpp>

#include <span>
#include <string_view>
#include <variant>

namespace surefoot::io {

/// A float that files give in degrees.
struct AngleMember {
    float CharacterParams::*member = nullptr;

    /// In radians.
    float most = 0;
};

template <class Enum>
struct ChoiceMember {
    Enum CharacterParams::*member = nullptr;

    /// In the order of the enum's values.
    std::span<const std::string_view> words{};
};

struct CharacterField {
    /// As both the API and the files spell it.
    std::string_view name{};

    std::variant<float CharacterParams::*, std::optional<float> CharacterParams::*,
                 int CharacterParams::*, bool CharacterParams::*, LayerBits Layers::*, AngleMember,
                 ChoiceMember<SlopeSpeed>, ChoiceMember<Inherit>>
        member{};
};

std::span<const CharacterField> character_fields();

/// Reads an object of those fields. The ranges are the controller's own: it is asked.
CharacterParams read_character(JsonValue value);

}  // namespace surefoot::io
