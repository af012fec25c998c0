// A packet holds each field as a column through its ticks: the first value, the least step, and
// what each step adds to that. A view that turns steadily thus costs a few bits a tick.
#include "network/packets/input.hpp"

namespace surefoot::network {
namespace {

// Bits to a whole turn: a stick is played to 0.05 degrees, and an aim to a centimetre in 100 m.
constexpr int stick_width = 12;
constexpr int aim_width = 15;

constexpr int stick_length_width = 7;
constexpr int root_length_width = 11;

// A field of this width has its first value written as a number.
constexpr int any_width = 32;

constexpr std::array<int, Input::field_count> widths{
    7,           any_width,          aim_width, aim_width, stick_width,
    stick_width, stick_length_width, aim_width, aim_width, stick_width,
    stick_width, root_length_width,  any_width, any_width};

constexpr std::array button_fields{&Controls::jump, &Controls::sprint, &Controls::crouch,
                                   &Controls::dash, &Controls::fly};
constexpr std::int32_t aim_bit = 32;
constexpr std::int32_t up_bit = 64;

std::uint32_t lowest(std::int32_t value, int width) {
    return static_cast<std::uint32_t>(value) & (~0U >> (32 - width));
}

// The furthest that an animation may move it in a tick.
float root_reach(const LocomotionParams& legs, const Rules& rules) {
    return legs.dash && legs.dash->uses_root_motion ? legs.dash->speed * rules.step_time : 0;
}

// Each of these takes the field of the yaw, which those of the pitch and the length follow.
void set_direction(Input& input, std::size_t yaw, Vec3 direction) {
    const Angles angles = angles_of(direction, widths[yaw]);
    input.fields[yaw] = angles.yaw;
    input.fields[yaw + 1] = angles.pitch;
}

Vec3 direction_at(const Input& input, std::size_t yaw) {
    return direction_of({input.fields[yaw], input.fields[yaw + 1]}, widths[yaw]);
}

void set_vector(Input& input, std::size_t yaw, Vec3 vector, float longest) {
    if (!(longest > 0)) return;
    const auto full = static_cast<float>(lowest(-1, widths[yaw + 2]));
    const float share = std::min(glm::length(vector) / longest, 1.0F);
    input.fields[yaw + 2] = static_cast<std::int32_t>(std::lround(share * full));
    if (input.fields[yaw + 2] != 0) set_direction(input, yaw, vector);
}

Vec3 vector_at(const Input& input, std::size_t yaw, float longest) {
    const std::uint32_t length = lowest(input.fields[yaw + 2], widths[yaw + 2]);
    if (length == 0 || !(longest > 0)) return Vec3(0.0F);
    const auto full = static_cast<float>(lowest(-1, widths[yaw + 2]));
    return direction_at(input, yaw) * (longest * (static_cast<float>(length) / full));
}

// A stick mostly turns with the view, and its yaw is then cheaper to tell from the aim's.
std::int32_t origin_of(const Input& input, bool from_aim) {
    return from_aim ? input[Input::aim_yaw] >> (aim_width - stick_width) : 0;
}

void write_column(BitWriter& out, std::span<const Input> inputs, std::size_t field, bool from_aim) {
    const int width = widths[field];
    const auto value = [&](std::size_t i) {
        return minus(inputs[i].fields[field], origin_of(inputs[i], from_aim));
    };
    const auto step = [&](std::size_t i) { return wrapped(minus(value(i), value(i - 1)), width); };
    std::int32_t least = inputs.size() > 1 ? step(1) : 0;
    std::int32_t most = least;
    for (std::size_t i = 2; i < inputs.size(); ++i) {
        least = std::min(least, step(i));
        most = std::max(most, step(i));
    }
    const std::int32_t first = value(0);
    const bool varies = least != 0 || most != 0;
    if (!out.flag(first != 0 || varies)) return;
    if (width == any_width)
        out.number(first);
    else
        out.bits(lowest(first, width), width);
    if (!out.flag(varies)) return;

    const int spread = length_of(minus(most, least));
    out.number(least);
    out.bits(static_cast<std::uint32_t>(spread), length_of(width));
    for (std::size_t i = 1; i < inputs.size(); ++i)
        out.bits(static_cast<std::uint32_t>(minus(step(i), least)), spread);
}

void write_stick_yaw(BitWriter& out, std::span<const Input> inputs) {
    const std::size_t start = out.size();
    const auto write = [&](bool from_aim) {
        out.truncate(start);
        write_column(out, inputs, Input::stick_yaw, out.flag(from_aim));
        return out.size();
    };
    const std::size_t from_aim = write(true);
    if (from_aim < write(false)) write(true);
}

void write_inputs(BitWriter& out, std::span<const Input> inputs) {
    for (std::size_t field = 0; field < Input::field_count; ++field) {
        if (field == Input::stick_yaw)
            write_stick_yaw(out, inputs);
        else
            write_column(out, inputs, field, false);
    }
}

void read_column(BitReader& in, std::span<Input> inputs, std::size_t field) {
    const int width = widths[field];
    const bool from_aim = field == Input::stick_yaw && in.flag();
    std::int32_t value = 0;
    std::int32_t least = 0;
    int spread = 0;
    if (in.flag()) {
        value = width == any_width ? in.number() : static_cast<std::int32_t>(in.bits(width));
        if (in.flag()) {
            least = in.number();
            spread = static_cast<int>(in.bits(length_of(width)));
            in.expect(spread <= width, "the width of a step", spread, "must fit its field");
        }
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (i > 0) value = plus(value, plus(least, static_cast<std::int32_t>(in.bits(spread))));
        inputs[i].fields[field] =
            static_cast<std::int32_t>(lowest(plus(value, origin_of(inputs[i], from_aim)), width));
    }
}

}  // namespace

base::Checks check(const Controls& controls) {
    base::Checks checks;
    checks.vector("Controls::direction", controls.direction)
        .vector("Controls::knock_back", controls.knock_back)
        .vector("Controls::aim", controls.aim)
        .vector("Controls::root_motion", controls.root_motion);
    if (controls.up) checks.direction("Controls::up", *controls.up);
    return checks;
}

Input input_of(const Controls& controls, const LocomotionParams& legs, const Rules& rules) {
    Input input;
    for (std::size_t i = 0; i < button_fields.size(); ++i)
        if (controls.*button_fields[i]) input[Input::buttons] |= 1 << i;
    input[Input::custom_buttons] = static_cast<std::int32_t>(controls.custom_buttons);
    set_vector(input, Input::stick_yaw, controls.direction, 1);
    set_vector(input, Input::root_yaw, controls.root_motion, root_reach(legs, rules));
    if (controls.aim != Vec3(0.0F)) {
        input[Input::buttons] |= aim_bit;
        set_direction(input, Input::aim_yaw, controls.aim);
    }
    if (controls.up) {
        input[Input::buttons] |= up_bit;
        set_direction(input, Input::up_yaw, *controls.up);
    }
    return input;
}

Controls controls_of(const Input& input, const LocomotionParams& legs, const Rules& rules) {
    Controls controls{.dt = rules.step_time,
                      .direction = vector_at(input, Input::stick_yaw, 1),
                      .root_motion = vector_at(input, Input::root_yaw, root_reach(legs, rules)),
                      .custom_buttons = static_cast<std::uint32_t>(input[Input::custom_buttons])};
    const std::int32_t buttons = input[Input::buttons];
    for (std::size_t i = 0; i < button_fields.size(); ++i)
        controls.*button_fields[i] = (buttons >> i & 1) != 0;
    if ((buttons & aim_bit) != 0) controls.aim = direction_at(input, Input::aim_yaw);
    if ((buttons & up_bit) != 0 && rules.players_turn_up)
        controls.up = direction_at(input, Input::up_yaw);
    return controls;
}

void encode(const InputPacket& packet, std::vector<std::byte>& bytes) {
    BitWriter out(bytes, PacketKind::input);
    if (out.flag(packet.acknowledged != no_tick)) {
        out.bits(static_cast<std::uint32_t>(packet.acknowledged), 16);
        if (out.flag(packet.missing != 0)) out.bits(packet.missing, InputPacket::earlier_width);
        out.count(packet.count);
        if (packet.count > 0) {
            out.number(static_cast<std::int32_t>(packet.last - packet.acknowledged));
            out.bits(packet.digest, 16);
            write_inputs(out, std::span(packet.inputs).first(packet.count));
        }
    }
    seal(bytes);
}

Result<> decode(std::span<const std::byte> bytes, Tick now, const Rules& rules,
                InputPacket& packet) {
    BitReader in(bytes, PacketKind::input);
    packet.acknowledged = no_tick;
    packet.count = 0;
    if (!in.flag()) return in.finish();

    const Tick acknowledged = packet.acknowledged = tick_near(now, in.bits(16));
    in.expect(acknowledged > 0 && acknowledged <= now && acknowledged % rules.send_interval == 0,
              "the acknowledged tick", static_cast<double>(acknowledged),
              "must be that of an update which this server made");
    packet.missing = in.flag() ? in.bits(InputPacket::earlier_width) : 0;
    packet.count = in.count();
    if (packet.count == 0 ||
        !in.expect(packet.count <= InputPacket::max_inputs, "the count of inputs",
                   static_cast<double>(packet.count), "must be 32 at most"))
        return in.finish();

    packet.last = acknowledged + in.number();
    in.expect(packet.last >= static_cast<Tick>(packet.count) && packet.last < now + rules.history,
              "the last input's tick", static_cast<double>(packet.last),
              "must be under two seconds ahead of the server's");
    packet.digest = static_cast<std::uint16_t>(in.bits(16));
    for (std::size_t field = 0; field < Input::field_count; ++field)
        read_column(in, std::span(packet.inputs).first(packet.count), field);
    return in.finish();
}

}  // namespace surefoot::network
