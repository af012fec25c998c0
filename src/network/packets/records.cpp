#include "network/packets/records.hpp"

#include "base/hash.hpp"
#include "network/fields.hpp"
#include "network/packets/bits.hpp"

#include <surefoot/network.hpp>

#include <bit>

namespace surefoot::network {
namespace {

// In each layout, what changes most often comes first, where it is cheapest to point to.
namespace player {
enum Word : std::uint8_t {
    x,
    z,
    aim_yaw,
    aim_pitch,
    facing_yaw,
    y,
    flags,
    facing_pitch,
    buttons,
    frame,
    height,
    up_yaw,
    up_pitch,
    teleports,
    radius,
    mass,
    group,
    mask = group + 2,
    tag = mask + 2,
};
enum Flag : std::uint16_t {
    grounded = 1,
    has_aim = 2,
    has_facing = 4,
    soft = 8,
    can_be_stood_on = 16,
    first_mode = 32,
};

// Feet are rounded to this share of a radius, which is 2 mm for a person.
constexpr double grain = 1.0 / 150;

// Bits to a whole turn.
constexpr int look_width = 9;
constexpr int up_width = 14;
}  // namespace player

namespace body {
enum Word : std::uint8_t {
    position,
    velocity = 3,
    rotation = 6,
    spin = 10,
    at_rest = 13,
    teleports,
};

// In metres, in parts of a quaternion, and in radians a second. A velocity has the position's.
constexpr double grain = 1.0 / 1024;
constexpr double rotation_grain = 1.0 / 8192;
constexpr double spin_grain = 1.0 / 1024;
}  // namespace body

std::int32_t rounded(float value, double grain) {
    constexpr double largest = 2e9;
    const double steps = value / grain;
    if (!(steps < 0 || steps > 0)) return 0;  // Or it is not a number.
    return static_cast<std::int32_t>(std::llround(std::clamp(steps, -largest, largest)));
}

float restored(std::int32_t word, double grain) {
    return static_cast<float>(std::clamp<double>(word * grain, -max_coordinate, max_coordinate));
}

void set_long(Record::Words& words, std::size_t at, std::uint64_t value) {
    words[at] = static_cast<std::int32_t>(value);
    words[at + 1] = static_cast<std::int32_t>(value >> 32U);
}

std::uint64_t long_at(const Record::Words& words, std::size_t at) {
    return static_cast<std::uint32_t>(words[at]) | static_cast<std::uint64_t>(words[at + 1]) << 32U;
}

// Calls `visit(field)` for each number that is sent of a state that may be const.
template <class State, class Visit>
void each_word(State& state, const Visit& visit) {
    for (const bool vectors : {true, false}) {
        const auto each = [&]<class Field>(std::string_view, Field& field, Holds holds) {
            using Plain = std::remove_const_t<Field>;
            if (vectors != std::is_same_v<Plain, Vec3> || holds == Holds::world_count) return;
            if constexpr (std::is_same_v<Plain, Vec3> || std::is_same_v<Plain, Quat>) {
                for (int i = 0; i < Plain::length(); ++i)
                    visit(field[i]);
            } else if constexpr (!std::is_same_v<Plain, ColliderId>) {
                visit(field);
            }
        };
        each_field(state.character, each);
        each_field(state.legs, each);
    }
    visit(state.teleports);
}

}  // namespace

Record::Words words_of(const PlayerSample& sample) {
    using namespace player;
    const RemotePlayer& shown = sample.shown;
    Record::Words words{};
    const auto set_direction = [&](Word yaw, Word pitch, Vec3 direction, int width) {
        const Angles angles = angles_of(direction, width);
        words[yaw] = angles.yaw;
        words[pitch] = angles.pitch;
    };
    words[x] = rounded(shown.feet.x, grain * shown.radius);
    words[y] = rounded(shown.feet.y, grain * shown.radius);
    words[z] = rounded(shown.feet.z, grain * shown.radius);
    set_direction(aim_yaw, aim_pitch, shown.aim, look_width);
    set_direction(facing_yaw, facing_pitch, shown.facing, look_width);
    set_direction(up_yaw, up_pitch, shown.up, up_width);
    words[flags] = (shown.grounded ? grounded : 0) | (shown.aim != Vec3(0.0F) ? has_aim : 0) |
                   (shown.facing != Vec3(0.0F) ? has_facing : 0) | (sample.soft ? soft : 0) |
                   (sample.can_be_stood_on ? can_be_stood_on : 0) |
                   static_cast<int>(shown.mode) * first_mode;
    words[buttons] = static_cast<std::int32_t>(shown.custom_buttons);
    words[frame] = static_cast<std::int32_t>(sample.frame);
    words[teleports] = static_cast<std::int32_t>(sample.teleports);
    words[height] = std::bit_cast<std::int32_t>(shown.height);
    words[radius] = std::bit_cast<std::int32_t>(shown.radius);
    words[mass] = std::bit_cast<std::int32_t>(sample.mass);
    set_long(words, group, sample.layers.group.bits());
    set_long(words, mask, sample.layers.mask.bits());
    set_long(words, tag, sample.tag);
    return words;
}

PlayerSample player_in(const Record::Words& words) {
    using namespace player;
    const auto has = [&](Flag flag) { return (words[flags] & flag) != 0; };
    const auto look = [&](Flag flag, Word yaw, Word pitch) {
        return has(flag) ? direction_of({words[yaw], words[pitch]}, look_width) : Vec3(0.0F);
    };
    const auto size = std::bit_cast<float>(words[radius]);
    return {.frame = static_cast<Key>(words[frame]),
            .shown = {.feet = {restored(words[x], grain * size), restored(words[y], grain * size),
                               restored(words[z], grain * size)},
                      .up = direction_of({words[up_yaw], words[up_pitch]}, up_width),
                      .aim = look(has_aim, aim_yaw, aim_pitch),
                      .facing = look(has_facing, facing_yaw, facing_pitch),
                      .radius = size,
                      .height = std::bit_cast<float>(words[height]),
                      .mode = static_cast<ModeId>(words[flags] / first_mode),
                      .grounded = has(grounded),
                      .custom_buttons = static_cast<std::uint32_t>(words[buttons])},
            .teleports = static_cast<std::uint32_t>(words[teleports]),
            .layers = {long_at(words, group), long_at(words, mask)},
            .soft = has(soft),
            .can_be_stood_on = has(can_be_stood_on),
            .mass = std::bit_cast<float>(words[mass]),
            .tag = long_at(words, tag)};
}

Record::Words words_of(const BodyMotion& motion, float units_per_metre) {
    using namespace body;
    Record::Words words{};
    const bool rests = motion.velocity == Vec3(0.0F) && motion.spin == Vec3(0.0F);
    const auto set = [&]<class Vector>(std::size_t at, const Vector& vector, double step) {
        for (int i = 0; i < Vector::length(); ++i, ++at)
            words[at] = rests ? std::bit_cast<std::int32_t>(vector[i]) : rounded(vector[i], step);
    };
    set(position, motion.pose.position, grain * units_per_metre);
    set(rotation, motion.pose.rotation, rotation_grain);
    if (!rests) {
        set(velocity, motion.velocity, grain * units_per_metre);
        set(spin, motion.spin, spin_grain);
    }
    words[at_rest] = rests ? 1 : 0;
    words[teleports] = static_cast<std::int32_t>(motion.teleports);
    return words;
}

BodyMotion body_in(const Record::Words& words, float units_per_metre) {
    using namespace body;
    BodyMotion motion{.teleports = static_cast<std::uint32_t>(words[teleports])};
    const bool rests = words[at_rest] != 0;
    const auto get = [&]<class Vector>(std::size_t at, Vector& vector, double step) {
        for (int i = 0; i < Vector::length(); ++i, ++at)
            vector[i] = rests ? std::bit_cast<float>(words[at]) : restored(words[at], step);
    };
    get(position, motion.pose.position, grain * units_per_metre);
    get(rotation, motion.pose.rotation, rotation_grain);
    if (rests) return motion;
    get(velocity, motion.velocity, grain * units_per_metre);
    get(spin, motion.spin, spin_grain);
    motion.pose.rotation = glm::normalize(motion.pose.rotation);
    return motion;
}

Result<> check(const Record& record) {
    base::Checks checks;
    if (!is_player(record.key)) {
        const Pose pose = body_in(record.words, 1).pose;
        checks.that(is_named(record.key), "a body's key", static_cast<double>(record.key),
                    "must be that of a name");
        return checks.vector("Pose::position", pose.position)
            .rotation("Pose::rotation", pose.rotation)
            .result();
    }
    const auto number = [&](player::Word word) { return std::bit_cast<float>(record.words[word]); };
    const auto frame = static_cast<Key>(record.words[player::frame]);
    return checks
        .within("CharacterParams::radius", number(player::radius), 1e-3F, 1e4F,
                "must be from 0.001 to 10,000")
        .positive_amount("CharacterState::height", number(player::height))
        .positive("CharacterParams::mass", number(player::mass))
        .that(frame == Key::none || is_named(frame), "the key of what a player rides",
              static_cast<double>(frame), "must be that of a name")
        .result();
}

OwnWords words_of(const OwnState& state) {
    OwnWords words{};
    std::size_t count = 0;
    each_word(state, [&]<class Field>(Field field) {
        if constexpr (std::is_same_v<Field, float>)
            words.at(count++) = std::bit_cast<std::int32_t>(field);
        else
            words.at(count++) = static_cast<std::int32_t>(field);
    });
    return words;
}

OwnState own_state_in(const OwnWords& words) {
    OwnState state;
    std::size_t count = 0;
    each_word(state, [&]<class Field>(Field& field) {
        const auto word = static_cast<std::uint32_t>(words.at(count++));
        if constexpr (std::is_same_v<Field, float>)
            field = std::bit_cast<float>(word);
        else
            field = static_cast<Field>(word);
    });
    return state;
}

std::uint64_t hash_of(const OwnState& state) {
    base::Hash hash;
    hash.add(surefoot::hash_of(state.character)).add(surefoot::hash_of(state.legs));
    return hash.add(state.teleports).value();
}

std::uint16_t digest_of(std::uint64_t hash, Tick tick) {
    return static_cast<std::uint16_t>(base::Hash().add(hash).add(tick).value());
}

}  // namespace surefoot::network
