#include "network/server/inbox.hpp"

namespace surefoot::network {

void Inbox::put(const InputPacket& packet, Tick now) {
    if (packet.count == 0) return;
    const Tick first = packet.last + 1 - static_cast<Tick>(packet.count);
    for (Tick tick = first; tick <= packet.last; ++tick) {
        const Input& input = packet.inputs[static_cast<std::size_t>(tick - first)];
        if (tick <= now)
            put_late(input, tick);
        else if (slots_[tick].tick != tick)
            slots_[tick] = {tick, input};
    }
    const Tick digested = packet.last - packet.last % rules_.send_interval;
    if (slots_[digested].tick == digested) slots_[digested].digest = packet.digest;

    // The client is asked to be early enough to make up for one lost packet, and not for more.
    if (packet.last <= heard_) return;
    const Tick first_new =
        std::max({first, heard_ + 1, packet.last + 1 - 2 * Tick{rules_.send_interval}});
    const Tick slack = std::max(first_new - (now + 1), -rules_.history);
    if (!slack_ || slack < slack_->ticks) slack_ = Slack{packet.last, slack};
    heard_ = packet.last;
    heard_at_ = now;
}

// Its tick has been played by a guess, so its motion is lost. A jump or a shot need not be.
void Inbox::put_late(const Input& input, Tick tick) {
    if (tick <= held_.tick) return;
    const auto pressed = [&](Input::Field field) { return input[field] & ~held_.input[field]; };
    const std::int32_t buttons = pressed(Input::buttons) & Input::pressable;
    const std::int32_t custom = pressed(Input::custom_buttons);
    if (buttons != 0 || custom != 0) {
        const Input before = owed_ ? owed_->input : Input();
        if (before[Input::custom_buttons] == 0) owed_ = Slot{tick, input};
        owed_->input[Input::buttons] = before[Input::buttons] | buttons;
        owed_->input[Input::custom_buttons] = before[Input::custom_buttons] | custom;
    }
    held_ = {tick, input};
}

Turn Inbox::take(Tick tick) {
    if (slots_[tick].tick == tick) held_ = slots_[tick];
    Turn turn{.input = held_.input, .made_for = held_.tick, .guessed = held_.tick != tick};
    Input& input = turn.input;
    if (tick - std::max(held_.tick, heard_at_) > rules_.patience) {
        input[Input::buttons] &= ~Input::pressable;
        input[Input::custom_buttons] = input[Input::stick_length] = input[Input::root_length] = 0;
    }
    std::int32_t pressed = input[Input::custom_buttons] & ~buttons_played_;
    if (const std::optional<Slot> owed = std::exchange(owed_, std::nullopt)) {
        input[Input::buttons] |= owed->input[Input::buttons];
        input[Input::custom_buttons] |= owed->input[Input::custom_buttons];
        pressed |= owed->input[Input::custom_buttons];
        if (owed->input[Input::custom_buttons] != 0) {
            turn.made_for = owed->tick;
            for (const Input::Field field :
                 {Input::aim_yaw, Input::aim_pitch, Input::seen, Input::drawn})
                input[field] = owed->input[field];
        }
    }
    if (input[Input::seen] != 0) view_ = {input[Input::seen], input[Input::drawn]};
    std::tie(input[Input::seen], input[Input::drawn]) = view_;

    // A button that is let go only for want of news is not pressed again when the news comes.
    buttons_played_ = held_.input[Input::custom_buttons];
    turn.pressed = static_cast<std::uint32_t>(pressed);
    return turn;
}

bool Inbox::predicted(Tick tick, std::uint64_t hash) const {
    return slots_[tick].tick == tick && slots_[tick].digest == digest_of(hash, tick);
}

}  // namespace surefoot::network
