// A recording is JSON in which each run of equal inputs is one entry, and a long one packs the
// ticks that differ. Saving reads its own text
// back, so one set of checks serves both ways and no file is written that would not load.
#include <surefoot/io/recording.hpp>
#include <surefoot/io/save_file.hpp>

#include "io/files/digits.hpp"
#include "io/files/json_writer.hpp"
#include "io/files/text_file.hpp"
#include "io/finite.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"
#include "io/scenes/packed_inputs.hpp"
#include "io/scenes/up_axis.hpp"
#include "io/tuning/tuning_json.hpp"

#include <algorithm>
#include <charconv>

namespace surefoot::io {
namespace {

namespace fs = std::filesystem;

// Version 2 may hold packed inputs, and version 3 the dash and fly buttons and a level's origin. A
// recording is saved in the lowest version that holds it.
constexpr std::int64_t recording_version = 3;

// A recording of up to this many runs is saved for people to read: ten minutes of analogue input.
constexpr std::size_t most_readable_runs = 36'000;

// In a longer one, runs of under this many ticks take less room packed, up to so many to a line.
constexpr std::ptrdiff_t shortest_plain_run = 8;
constexpr std::size_t ticks_per_line = 600;

constexpr std::array<std::string_view, 7> button_names{"jump",    "sprint", "crouch", "use",
                                                       "respawn", "dash",   "fly"};

template <glm::length_t Size>
glm::vec<Size, float> read_vector(JsonValue value, std::string_view form, double most) {
    glm::vec<Size, float> vector(0.0F);
    glm::length_t axis = 0;
    for (const JsonValue& part : value.numbers(Size, form))
        vector[axis++] = static_cast<float>(part.number(-most, most));
    return vector;
}

fs::path find_beside(const fs::path& recording, const std::string& text) {
    const fs::path named(std::u8string(text.begin(), text.end()));
    const fs::path where_it_was = recording.parent_path() / named;
    const fs::path beside = recording.parent_path() / named.filename();
    std::error_code ignored;
    return !fs::exists(where_it_was, ignored) && fs::exists(beside, ignored) ? beside
                                                                             : where_it_was;
}

Venue read_venue(JsonValue value, const fs::path& recording) {
    const JsonObject object(value, {"scene", "file", "scale", "up", "origin"});
    Venue venue;
    if (const auto scene = object.find("scene")) venue.scene = scene->text();
    if (const auto file = object.find("file"); file && !file->text().empty())
        venue.file = find_beside(recording, file->text());
    if (venue.scene.empty() == venue.file.empty())
        value.refuse(R"(needs just one of "scene" and "file")");
    // A pipe might never end.
    if (std::error_code ignored; fs::is_other(venue.file, ignored))
        object.need("file").refuse("is not an ordinary file", ErrorCode::file_access);
    if (const auto scale = object.find("scale")) {
        venue.scale = scale->number();
        if (venue.scale <= 0) scale->refuse("must be above zero");
    }
    if (const auto up = object.find("up")) venue.up = read_up_axis(*up);
    if (const auto origin = object.find("origin")) {
        const auto parts = origin->numbers(3, "[x, y, z]");
        venue.origin = glm::dvec3(parts[0].number(), parts[1].number(), parts[2].number());
    }
    return venue;
}

struct Run {
    PlayerInput input;
    std::size_t ticks = 0;
};

Run read_run(JsonValue value) {
    const JsonObject object(value, {"ticks", "stick", "look", "down"});
    PlayerInput input;
    if (const auto stick = object.find("stick"))
        input.stick = read_vector<2>(*stick, "[right, forward]", 1);
    if (const auto look = object.find("look")) {
        input.look = read_vector<3>(*look, "[x, y, z]", 1);
        if (input.look == Vec3(0.0F)) look->refuse("must not be all zeros");
    }
    if (const auto down = object.find("down"))
        for (const JsonValue& button : down->list())
            input.*buttons[button.choice(button_names)] = true;

    return {input, static_cast<std::size_t>(object.need("ticks").whole(1, max_recording_ticks))};
}

// All are counted before any is spelt out.
std::vector<PlayerInput> read_inputs(JsonValue list) {
    std::size_t ticks = 0;
    for (const JsonValue& entry : list.list()) {
        ticks += entry.is_text() ? entry.text().size() / packed_input_size : read_run(entry).ticks;
        if (ticks > static_cast<std::size_t>(max_recording_ticks))
            entry.refuse("takes the recording past its limit of " +
                             std::to_string(max_recording_ticks) + " ticks",
                         ErrorCode::past_limit);
    }
    std::vector<PlayerInput> inputs;
    inputs.reserve(ticks);
    for (const JsonValue& entry : list.list()) {
        if (entry.is_text()) {
            unpack_inputs(entry, inputs);
        } else {
            const Run run = read_run(entry);
            inputs.insert(inputs.end(), run.ticks, run.input);
        }
    }
    return inputs;
}

void read_change(JsonValue value, Recording& recording) {
    const JsonObject object(value, {"tick", "tuning"});
    const JsonValue when = object.need("tick");
    const auto tick = static_cast<std::size_t>(when.whole(0, max_recording_ticks));
    if (tick >= recording.inputs.size()) when.refuse("is past the last input");
    if (!recording.changes.empty() && tick <= recording.changes.back().tick)
        when.refuse("must be later than that of the change before it");
    recording.changes.push_back({tick, read_tuning(object.need("tuning"))});
}

Ending read_ending(JsonValue value) {
    const JsonObject object(value, {"feet", "hash", "library"});
    Ending ending{.feet = read_vector<3>(object.need("feet"), "[x, y, z]", max_coordinate),
                  .library = object.need("library").text()};
    const std::string& digits = object.need("hash").text();
    const char* const end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, ending.hash, 16);
    if (read.ec != std::errc() || read.ptr != end)
        object.need("hash").refuse("needs from 1 to 16 hexadecimal digits");
    return ending;
}

Recording read_recording(std::string text, const fs::path& file) {
    const JsonDocument document = parse_json(std::move(text), max_recording_values);
    check_version(JsonValue(document), "recording", recording_version);
    const JsonObject root(JsonValue(document),
                          {"version", "recording", "tuning", "changes", "inputs", "ending"});
    Recording recording{.venue = read_venue(root.need("recording"), file),
                        .tuning = read_tuning(root.need("tuning"))};
    recording.inputs = read_inputs(root.need("inputs"));
    if (const auto changes = root.find("changes"))
        for (const JsonValue& change : changes->list())
            read_change(change, recording);
    if (const auto ending = root.find("ending")) recording.ending = read_ending(*ending);
    return recording;
}

// Nine digits give a float back even by way of a double, which its shortest form may not.
template <glm::length_t Size, class Number>
void write_vector(LineWriter& json, std::string_view key, glm::vec<Size, Number> vector,
                  std::string_view field) {
    write_text(json, key);
    json.StartArray();
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        if (!is_finite(vector[axis])) refuse(Error{field, vector[axis], "must be finite"});
        const std::string digits = std::is_same_v<Number, float>
                                       ? digits_of(vector[axis], std::chars_format::general, 9)
                                       : digits_of(vector[axis]);
        write_json(json, digits == "-0" ? "-0.0" : digits);
    }
    json.EndArray();
}

void write_member(LineWriter& json, std::string_view key, std::string_view text) {
    if (!is_utf8(text))
        refuse(0, "its " + in_quotes(key) + " has a name that is not UTF-8", ErrorCode::bad_value);
    write_text(json, key);
    write_text(json, text);
}

// An object on a line of its own, so that a long recording stays readable.
void write_line(PageWriter& page, const auto& write_members) {
    write_json(page, json_line([&](LineWriter& json) {
                   json.StartObject();
                   write_members(json);
                   json.EndObject();
               }));
}

void write_venue(LineWriter& json, const Venue& venue, const fs::path& recording) {
    if (venue.file.empty()) return write_member(json, "scene", venue.scene);
    if (!venue.scene.empty())
        refuse(0, "Venue::scene and Venue::file are both set", ErrorCode::bad_value);
    const auto axis = static_cast<std::size_t>(venue.up);
    if (axis >= axis_names.size())
        refuse(Error{"Venue::up", static_cast<double>(axis), "must be x, y or z"});

    std::error_code failed;
    const fs::path folder = fs::absolute(recording, failed).parent_path();
    const fs::path seen = fs::proximate(fs::absolute(venue.file, failed), folder, failed);
    const std::u8string name = (failed ? venue.file : seen).generic_u8string();
    write_member(json, "file", std::string(name.begin(), name.end()));
    json.Key("scale");
    write_json(json, digits_of(venue.scale));
    write_member(json, "up", axis_names[axis]);
    if (venue.origin) write_vector(json, "origin", *venue.origin, "Venue::origin");
}

void write_tuning(auto& json, const Tuning& tuning) {
    const Result<std::string> line = tuning_line(tuning);
    if (!line) refuse(line.error());
    json.Key("tuning");
    write_json(json, line.value());
}

void write_run(LineWriter& json, const PlayerInput& input, std::int64_t ticks) {
    json.Key("ticks");
    json.Int64(ticks);
    write_vector(json, "stick", input.stick, "PlayerInput::stick");
    write_vector(json, "look", input.look, "PlayerInput::look");
    if (std::none_of(buttons.begin(), buttons.end(), [&](auto button) { return input.*button; }))
        return;
    json.Key("down");
    json.StartArray();
    for (std::size_t i = 0; i < buttons.size(); ++i)
        if (input.*buttons[i]) write_text(json, button_names[i]);
    json.EndArray();
}

bool needs_packing(const std::vector<PlayerInput>& inputs) {
    std::size_t runs = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i)
        runs += i == 0 || inputs[i] != inputs[i - 1] ? 1U : 0U;
    return runs > most_readable_runs;
}

void write_inputs(PageWriter& page, const std::vector<PlayerInput>& inputs, bool packs) {
    std::string packed;
    const auto end_line = [&] {
        if (!packed.empty()) write_text(page, packed);
        packed.clear();
    };
    page.Key("inputs");
    page.StartArray();
    for (auto run = inputs.begin(), next = run; run != inputs.end(); run = next) {
        next = std::find_if(run + 1, inputs.end(),
                            [&](const PlayerInput& input) { return input != *run; });
        if (packs && next - run < shortest_plain_run) {
            std::for_each(run, next, [&](const PlayerInput& input) { pack_input(input, packed); });
            if (packed.size() >= ticks_per_line * packed_input_size) end_line();
            continue;
        }
        end_line();
        write_line(page, [&](LineWriter& json) { write_run(json, *run, next - run); });
    }
    end_line();
    page.EndArray();
}

void write_recording(PageWriter& page, const Recording& recording, const fs::path& file) {
    const bool packs = needs_packing(recording.inputs);
    const bool has_moves = std::any_of(recording.inputs.begin(), recording.inputs.end(),
                                       [](const auto& input) { return input.dash || input.fly; });
    const std::int64_t version = has_moves || recording.venue.origin ? recording_version
                                 : packs                             ? 2
                                                                     : 1;
    page.StartObject();
    page.Key("version");
    page.Int64(version);
    page.Key("recording");
    write_line(page, [&](LineWriter& json) { write_venue(json, recording.venue, file); });
    if (const auto& ending = recording.ending) {
        page.Key("ending");
        write_line(page, [&](LineWriter& json) {
            write_vector(json, "feet", ending->feet, "Ending::feet");
            write_member(json, "hash", digits_of(ending->hash, 16));
            write_member(json, "library", ending->library);
        });
    }
    write_tuning(page, recording.tuning);
    page.Key("changes");
    page.StartArray();
    for (const TuningChange& change : recording.changes)
        write_line(page, [&](LineWriter& json) {
            json.Key("tick");
            json.Uint64(change.tick);
            write_tuning(json, change.tuning);
        });
    page.EndArray();
    write_inputs(page, recording.inputs, packs);
    page.EndObject();
}

}  // namespace

bool is_recording(const fs::path& file) {
    // To look into a pipe would empty it.
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return false;
    const auto found = catch_refusal(file, [&] {
        std::string text = decode_text(read_bytes(file, max_recording_bytes));
        if (lower_case(text).find("\"recording\"") == std::string::npos) return false;
        const JsonDocument document = parse_json(std::move(text), max_recording_values);
        const auto members = JsonValue(document).members();
        return std::any_of(members.begin(), members.end(), [](const JsonValue& member) {
            return lower_case(member.key()) == "recording";
        });
    });
    return found && found.value();
}

Loaded<Recording> load_recording(const fs::path& file) {
    return catch_refusal(file, [&] {
        return read_recording(decode_text(read_bytes(file, max_recording_bytes)), file);
    });
}

Loaded<> save_recording(const fs::path& file, const Recording& recording) {
    const auto text = catch_refusal(file, [&] {
        std::string written =
            json_page([&](PageWriter& page) { write_recording(page, recording, file); });
        check_size(written.size(), max_recording_bytes);
        read_recording(written, file);
        return written;
    });
    return text ? save_file(file, text.value()) : text.error();
}

}  // namespace surefoot::io
