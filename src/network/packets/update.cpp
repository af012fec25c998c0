#include "network/packets/update.hpp"

#include "network/timeline.hpp"

#include <algorithm>
#include <bit>

namespace surefoot::network {
namespace {

const Update nothing;

template <class Records>
auto place_of(Records& records, Key key) {
    return std::lower_bound(records.begin(), records.end(), key,
                            [](const Record& record, Key sought) { return record.key < sought; });
}

// A state repeats itself: the ground lies under the feet, and has one normal three times. So a word
// of it is told from the best of these.
std::array<std::int32_t, 4> references(std::span<const std::int32_t> words, std::size_t at,
                                       std::int32_t before) {
    return {before, 0, at < 3 ? 0 : words[at % 3], at < 3 ? 0 : words[at - 3]};
}

// How many words differ, and for each the gap since the last and the difference.
void write_words(BitWriter& out, std::span<const std::int32_t> words,
                 std::span<const std::int32_t> before, bool is_state) {
    std::size_t changes = 0;
    for (std::size_t i = 0; i < words.size(); ++i)
        if (words[i] != before[i]) ++changes;
    out.count(changes);
    for (std::size_t i = 0, next = 0; i < words.size(); ++i) {
        if (words[i] == before[i]) continue;
        out.count(i - std::exchange(next, i + 1));
        std::int32_t from = before[i];
        if (is_state) {
            const auto choices = references(words, i, from);
            const auto cost = [&](std::int32_t a) { return std::abs(Tick{minus(words[i], a)}); };
            const auto best = std::min_element(choices.begin(), choices.end(),
                                               [&](auto a, auto b) { return cost(a) < cost(b); });
            out.bits(static_cast<std::uint32_t>(best - choices.begin()), 2);
            from = *best;
        }
        out.number(minus(words[i], from));
    }
}

// The words start as the baseline's.
void read_words(BitReader& in, std::span<std::int32_t> words, bool is_state) {
    for (std::size_t changes = in.count(), at = 0; changes > 0; --changes, ++at) {
        at += in.count();
        if (!in.expect(at < words.size(), "the index of a word", static_cast<double>(at),
                       "must lie within its record"))
            return;
        const std::int32_t from =
            is_state ? references(words, at, words[at])[in.bits(2)] : words[at];
        words[at] = plus(from, in.number());
    }
}

void write_header(BitWriter& out, const Update& update, const Update* baseline,
                  const Rules& rules) {
    const auto tick = static_cast<std::uint32_t>(update.tick);
    if (out.flag(baseline != nullptr)) {
        out.bits(tick, 16);
        out.count(
            static_cast<std::size_t>((update.tick - baseline->tick) / rules.send_interval - 1));
    } else {
        out.bits(tick, 32);
        out.number(static_cast<std::int32_t>(update.player));
        out.bits(std::bit_cast<std::uint32_t>(rules.step_time), 32);
        out.count(static_cast<std::size_t>(rules.send_interval));
        out.flag(rules.players_turn_up);
    }
    if (!out.flag(update.slack.has_value())) return;
    out.number(static_cast<std::int32_t>(update.slack->tick - update.tick));
    out.number(static_cast<std::int32_t>(update.slack->ticks));
}

void read_greeting(BitReader& in, const Rules& rules, const Update* newest, Update& update) {
    update.tick = in.bits(32);
    update.player = static_cast<PlayerId>(in.number());
    in.expect(is_player(key_of(update.player)) && (!newest || newest->player == update.player),
              "the packet's player", static_cast<double>(update.player), "must be this client's");
    const auto step_time = std::bit_cast<float>(in.bits(32));
    const auto interval = static_cast<int>(in.count());
    const bool turn_up = in.flag();
    constexpr std::string_view same = "must be the same as this client's";
    in.expect(step_time == rules.step_time, "the server's NetParams::step_time", step_time, same);
    in.expect(interval == rules.send_interval, "the server's NetParams::send_interval", interval,
              same);
    in.expect(turn_up == rules.players_turn_up, "the server's NetParams::players_turn_up",
              turn_up ? 1 : 0, same);
}

// Leaves in `kept` those of the baseline's records that are still wanted.
void write_removals(BitWriter& out, const Update& baseline, std::span<const Record> wanted,
                    std::vector<Record>& kept) {
    const auto is_gone = [&](const Record& record) {
        const auto found = place_of(wanted, record.key);
        return found == wanted.end() || found->key != record.key;
    };
    kept.clear();
    std::size_t gap = 0;
    for (const Record& record : baseline.records) {
        if (is_gone(record)) {
            out.flag(true);
            out.count(std::exchange(gap, 0));
        } else {
            kept.push_back(record);
            ++gap;
        }
    }
    out.flag(false);
}

void read_removals(BitReader& in, const Update& baseline, std::vector<Record>& kept) {
    kept.clear();
    std::span<const Record> rest = baseline.records;
    while (in.flag()) {
        const std::size_t gap = in.count();
        if (!in.expect(gap < rest.size(), "the gap to a removed record", static_cast<double>(gap),
                       "must lie within the baseline"))
            return;
        kept.insert(kept.end(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(gap));
        rest = rest.subspan(gap + 1);
    }
    kept.insert(kept.end(), rest.begin(), rest.end());
}

// Each record is a new key, or the gap from the last one in the list, which may wrap round.
void read_records(BitReader& in, Update& update) {
    std::vector<Record>& records = update.records;
    for (std::size_t at = 0; in.flag(); ++at) {
        if (in.flag()) {
            const auto key = static_cast<Key>(in.number());
            const auto place = place_of(records, key);
            if (!in.expect((place == records.end() || place->key != key) &&
                               key != key_of(update.player) &&
                               records.size() < max_players + max_named_bodies,
                           "the key of a new record", static_cast<double>(key),
                           "must be new, and within the limits on players and bodies"))
                return;
            at = static_cast<std::size_t>(place - records.begin());
            records.insert(place, {.key = key});
        } else {
            const std::size_t gap = in.count();
            if (!in.expect(gap < records.size(), "the gap to a record", static_cast<double>(gap),
                           "must lie within the list"))
                return;
            at = (at + gap) % records.size();
        }
        records[at].tick = update.tick;
        read_words(in, records[at].words, false);
        if (const Result<> checked = check(records[at]); !checked)
            in.expect(false, checked.error().field, checked.error().value, checked.error().rule);
    }
}

// If all that changed was told, the rest is known to be as it was.
void bring_up_to_date(Update& update) {
    if (!update.complete) return;
    for (Record& record : update.records)
        record.tick = update.tick;
}

}  // namespace

const Record* Update::find(Key key) const {
    const auto found = place_of(records, key);
    return found != records.end() && found->key == key ? &*found : nullptr;
}

UpdateSizes encode(Update& update, std::span<const Record> wanted, const Update* baseline,
                   const Rules& rules, std::size_t& turn, std::vector<std::byte>& bytes) {
    constexpr std::size_t room = 8 * (max_packet_size - checksum_size) - 2;
    const Update& before = baseline != nullptr ? *baseline : nothing;
    BitWriter out(bytes, PacketKind::update);
    write_header(out, update, baseline, rules);
    if (out.flag(update.has_own))
        write_words(out, update.own, before.own, true);
    else
        update.own = before.own;
    std::vector<Record>& records = update.records;
    write_removals(out, before, wanted, records);

    UpdateSizes sizes;
    update.complete = true;
    const std::size_t start = std::exchange(turn, 0);
    for (std::size_t i = 0, next = 0; i < wanted.size(); ++i) {
        const Record& record = wanted[(start + i) % wanted.size()];
        const auto place = place_of(records, record.key);
        const bool is_new = place == records.end() || place->key != record.key;
        if (record.key == key_of(update.player) || (!is_new && place->words == record.words))
            continue;

        const std::size_t mark = out.size();
        const auto at = static_cast<std::size_t>(place - records.begin());
        out.flag(true);
        if (out.flag(is_new))
            out.number(static_cast<std::int32_t>(record.key));
        else
            out.count((at + records.size() - next) % records.size());
        write_words(out, record.words, is_new ? Record::Words() : place->words, false);
        if (out.size() > room) {
            out.truncate(mark);
            turn = (start + i) % wanted.size();
            update.complete = false;
            break;
        }
        (is_player(record.key) ? sizes.others : sizes.bodies) += out.size() - mark;
        *(is_new ? records.emplace(place) : place) = record;
        next = at + 1;
    }
    out.flag(false);
    out.flag(update.complete);
    seal(bytes);
    bring_up_to_date(update);
    return sizes;
}

Result<> decode(std::span<const std::byte> bytes, const Timeline& known, const Rules& rules,
                Update& update) {
    BitReader in(bytes, PacketKind::update);
    const Update* baseline = &nothing;
    update.is_delta = in.flag();
    if (update.is_delta) {
        update.tick = tick_near(known.newest(), in.bits(16));
        baseline = known.at(update.tick - static_cast<Tick>(in.count() + 1) * rules.send_interval);
        if (baseline == nullptr && update.tick <= known.newest() && !in.failed()) {
            update.tick = no_tick;
            return {};
        }
        if (!in.expect(baseline != nullptr, "the update's tick", static_cast<double>(update.tick),
                       "must follow an update that this client has"))
            return in.finish();
        update.player = baseline->player;
    } else {
        read_greeting(in, rules, known.at(known.newest()), update);
    }
    in.expect(update.tick > 0 && update.tick % rules.send_interval == 0, "the update's tick",
              static_cast<double>(update.tick), "must be a multiple of the send interval");
    update.slack.reset();
    if (in.flag()) update.slack = Slack{update.tick + in.number(), in.number()};

    update.own = baseline->own;
    update.has_own = in.flag();
    if (update.has_own) read_words(in, update.own, true);
    read_removals(in, *baseline, update.records);
    read_records(in, update);
    update.complete = in.flag();
    update.received = true;
    bring_up_to_date(update);
    return in.finish();
}

}  // namespace surefoot::network
