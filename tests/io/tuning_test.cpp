#include <surefoot/io/save_file.hpp>
#include <surefoot/io/tuning.hpp>

#include "io/mentions.hpp"
#include "io/saved_forms.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <bit>

namespace surefoot::io {

// Never converted, only asked whether it could be.
struct Anything {
    template <class T>
    operator T() const;
};

namespace {

namespace fs = std::filesystem;

// The sample's values as C++, with every field of version 1 off its default.
#include "io/initialiser.inc"

const char* const sample = SUREFOOT_IO_TESTS_FOLDER "/samples/tuning-1.json";

Tuning compiled() {
    return {character_params, locomotion_params, view_params, camera_params};
}

// As many as its braces take.
template <class Struct, class... Given>
constexpr std::size_t member_count() {
    if constexpr (requires { Struct{Given{}..., Anything{}}; }) {
        return member_count<Struct, Given..., Anything>();
    } else {
        return sizeof...(Given);
    }
}

std::size_t listed(std::string_view section) {
    const auto fields = tuning_fields();
    return static_cast<std::size_t>(std::count_if(
        fields.begin(), fields.end(), [&](const auto& field) { return field.section == section; }));
}

std::optional<float> number_in(const TuningValue& value) {
    if (const auto* number = std::get_if<float>(&value)) return *number;
    if (const auto* number = std::get_if<std::optional<float>>(&value)) return *number;
    return std::nullopt;
}

void check_same_bits(const Tuning& a, const Tuning& b) {
    for (const TuningField& field : tuning_fields()) {
        INFO(field.name);
        CHECK((field.get(a) == field.get(b)));
        CHECK(std::bit_cast<std::uint32_t>(number_in(field.get(a)).value_or(0)) ==
              std::bit_cast<std::uint32_t>(number_in(field.get(b)).value_or(0)));
    }
}

// A number in the type that the field holds.
TuningValue typed(const TuningField& field, float number) {
    const TuningValue usual = field.get({});
    if (std::holds_alternative<int>(usual)) return static_cast<int>(number);
    if (std::holds_alternative<float>(usual)) return number;
    return std::optional(number);
}

TuningValue other_than(const TuningValue& value) {
    if (const auto* number = std::get_if<float>(&value)) return *number / 2 + 0.015625F;
    if (const auto* whole = std::get_if<int>(&value)) return *whole + 1;
    if (const auto* flag = std::get_if<bool>(&value)) return !*flag;
    if (const auto* layers = std::get_if<LayerBits>(&value)) return ~*layers;
    return std::optional(1.0F);
}

TEST_CASE("The list of fields has every member of every parameter struct") {
    CHECK(listed("character") == member_count<CharacterParams>() - 1 + member_count<Layers>());
    const auto moves = std::to_array<std::pair<std::string_view, std::size_t>>({
        {"air_strafe", member_count<AirStrafeParams>()},
        {"facing", member_count<FacingParams>()},
        {"launch", member_count<LaunchParams>()},
        {"slide", member_count<SlideParams>()},
        {"dash", member_count<DashParams>()},
        {"fly", member_count<FlyParams>()},
        {"mantle", member_count<MantleParams>()},
        {"vault", member_count<VaultParams>()},
        {"hang", member_count<HangParams>()},
        {"wall_slide", member_count<WallSlideParams>()},
        {"wall_jump", member_count<WallJumpParams>()},
        {"wall_run", member_count<WallRunParams>()},
        {"ladder", member_count<LadderParams>()},
        {"water", member_count<WaterParams>()},
    });
    for (const auto& move : moves)
        CHECK(listed(move.first) == move.second + 1);
    CHECK(listed("locomotion") + moves.size() == member_count<LocomotionParams>());
    CHECK(listed("view") == member_count<ViewSmootherParams>());
    CHECK(listed("camera") == member_count<CameraBoomParams>());
    CHECK(member_count<Tuning>() == 4);
}

TEST_CASE("Each field sets a member of its own, and its slider's ends are allowed") {
    for (const TuningField& field : tuning_fields()) {
        INFO(field.name);
        CHECK(field.meaning.ends_with('.'));
        Tuning tuning;
        REQUIRE(field.set(tuning, field.get(compiled())));
        if (field.get(tuning) == field.get({})) field.set(tuning, other_than(field.get({})));
        CHECK((field.get(tuning) != field.get({})));
        for (const TuningField& other : tuning_fields()) {
            const bool is_its_switch = other.section == field.section && other.name == "enabled";
            if (&other != &field) CHECK((other.get(tuning) == other.get({})) != is_its_switch);
        }

        const TuningValue usual = field.get({});
        CHECK_FALSE(field.set(tuning, usual.index() == 0 ? TuningValue(1) : TuningValue(1.0F)));
        if (field.slider_min == field.slider_max) continue;
        for (const float end : {field.slider_min, field.slider_max}) {
            REQUIRE(field.set(tuning, typed(field, end)));
            CHECK(check_tuning(tuning).error().field.empty());
        }
        if (field.name == "material") continue;  // Any number is one.
        field.set(tuning, typed(field, -1));
        CHECK(check_tuning(tuning).error().field.ends_with(field.name));
    }
}

TEST_CASE("A tuning file of version 1 loads, however it was saved") {
    check_same_bits(load_tuning(sample).value(), compiled());
    for (const auto& [form, bytes] : test::saved_forms(test::read_file(sample))) {
        INFO(form);
        check_same_bits(parse_tuning(bytes).value(), compiled());
    }
    check_same_bits(parse_tuning(R"({"View": {"maxOffset": 2,}} // wide)").value(),
                    {.view = {.max_offset = 2}});
}

TEST_CASE("A tuning is written in few digits, and as C++ that compiles to the same bits") {
    CHECK(tuning_text(compiled()).value().find("\"max_slope\": 30,\n") != std::string::npos);
    CHECK(tuning_text({}).value().find("\"radius\": 0.3,\n") != std::string::npos);
    CHECK(tuning_initialiser(load_tuning(sample).value()).value() ==
          test::replaced(test::read_file(SUREFOOT_IO_TESTS_FOLDER "/initialiser.inc"), "\r", ""));
    CHECK(tuning_initialiser({}).value().starts_with(
        "const surefoot::CharacterParams character_params{};\n"));
}

TEST_CASE("A tuning file has the camera's boom, whose defaults suit any character") {
    const Tuning tuning = parse_tuning(R"({"version": 2, "camera": {"length": 6.5}})").value();
    CHECK(tuning.camera.length == 6.5F);
    check_same_bits(parse_tuning(tuning_text(tuning).value()).value(), tuning);
    CHECK(parse_tuning(R"({"version": 1, "character": {"radius": 0.001, "height": 0.004,
        "skin": 0, "step_height": 0, "snap_distance": 0}})"));
    test::check_mentions(parse_tuning(R"({"camera": {"radius": 0}})").error().message(),
                         "camera.radius: must be");
}

TEST_CASE("A move is on if its key is there, and is written within the locomotion") {
    const Tuning tuning = parse_tuning(R"({"version": 2, "locomotion": {"dash": null, "hang": {},
        "facing": {"turn_rate": 180}, "ladder": {"material": 7}, "water": {"layers": 2}}})")
                              .value();
    CHECK_FALSE(tuning.locomotion.dash);
    CHECK(tuning.locomotion.hang);
    CHECK(tuning.locomotion.facing.value().turn_rate == glm::pi<float>());
    check_same_bits(parse_tuning(tuning_text(tuning).value()).value(), tuning);
    test::check_mentions(tuning_initialiser(tuning).value(), R"(
    .hang = surefoot::HangParams{},
    .ladder = surefoot::LadderParams{
        .material = 7U,
    },
    .water = surefoot::WaterParams{
        .layers = 0x2ULL,
    },
};)");

    // Copying field by field turns nothing on.
    Tuning copy;
    for (const TuningField& field : tuning_fields())
        field.set(copy, field.get(tuning));
    check_same_bits(copy, tuning);
}

TEST_CASE("Every float of a tuning comes back from its text with the same bits") {
    test::Random random(1);
    const float largest = std::numeric_limits<float>::max();
    // The last is rounded wrongly if its shortest spelling is read through a double.
    const std::vector<float> awkward = {-0.0F, 1e-45F, 1.55F, largest, 1e6F, 7.038531e-26F};
    for (std::size_t round = 0; round < 100; ++round) {
        Tuning tuning{.character = {.layers = {layer(63), layer(63) | layer(0)}}};
        for (const TuningField& field : tuning_fields()) {
            const float any =
                std::bit_cast<float>(static_cast<std::uint32_t>(random.below(1U << 31U)));
            const float number = round < awkward.size() ? awkward[round]
                                 : round % 2 == 0
                                     ? any
                                     : random.between(field.slider_min, field.slider_max);
            Tuning changed = tuning;
            if (!std::holds_alternative<int>(field.get({})))
                field.set(changed, typed(field, number));
            if (check_tuning(changed)) tuning = changed;
        }
        check_same_bits(parse_tuning(tuning_text(tuning).value()).value(), tuning);
    }
}

TEST_CASE("A bad tuning file is refused with its keys and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"version": 3, "new": 1})", "version: this tuning file is version 3, but"},
        {R"({"locomotion": {"dash": {"speed": -1}}})", "locomotion.dash.speed: must be from 0"},
        {R"({"locomotion": {"hang": {"reach": 16}}})", "reach: must be from 0 to 50 radii"},
        {R"({"locomotion": {"dahs": {}}})", R"(did you mean "dash"?)"},
        {R"({"locomotion": {"sped": 1}})", R"(unknown key "sped": did you mean "speed"?)"},
        {R"({"locomotion": {"speed": 1,5}})", "a number has a decimal comma"},
        {R"({"locomotion": {"speed": null}})", "locomotion.speed: must be a number, but is null"},
        {R"({"locomotion": {"air_control": 2}})", "air_control: must be from 0 to 1, but is 2"},
        {R"({"view": {"max_offset": -1}})", "view.max_offset: must be"},
        {R"({"character": {"max_slope": 90}})", "max_slope: must be from 0 to 88.8, but is 90"},
        {R"({"character": {"radius": 1}})", R"(character: needs the key "height")"},
    }));
    test::check_mentions(parse_tuning(text).error().message(), message);
}

TEST_CASE("A save replaces the file whole, or leaves it as it was") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write(u8"r\u00E9glage 1.json", "old");
    test::check_mentions(
        save_tuning(file, {.view = {.max_offset = std::nanf("")}}).error().message(),
        "was not saved: ViewSmootherParams::max_offset");
    CHECK(save_tuning(folder.path() / "none/a.json", {}).error().cause ==
          "was not saved: its folder does not exist");
    CHECK(save_tuning(folder.path(), {}).error().cause == "is a folder, not a file");
    CHECK(test::read_file(file) == "old");

    // A second name for the old bytes shows that they were never written over.
    fs::create_hard_link(file, folder.path() / "before");
    REQUIRE(save_tuning(file, compiled()));
    check_same_bits(load_tuning(file).value(), compiled());
    CHECK(test::read_file(folder.path() / "before") == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

#if !defined(_WIN32)
TEST_CASE("A save goes through a link, keeps permissions and respects a read-only file") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("real", "old");
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, mine);
    fs::create_symlink("real", folder.path() / "link");
    REQUIRE(save_file(folder.path() / "link", "new"));
    CHECK(fs::is_symlink(folder.path() / "link"));
    CHECK(fs::status(file).permissions() == mine);

    fs::permissions(file, fs::perms::owner_read);
    CHECK(save_file(file, "newer").error().cause == "was not saved: it is read-only");
    CHECK(test::read_file(file) == "new");
}
#endif

}  // namespace
}  // namespace surefoot::io
