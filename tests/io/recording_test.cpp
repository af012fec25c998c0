// Long recordings, whose inputs are packed.
#include <surefoot/io/recording.hpp>

#include "io/limits.hpp"
#include "io/mentions.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace surefoot::test {
namespace {

// Each run has from one tick to `longest`.
io::Recording analogue(std::size_t runs, std::size_t longest) {
    Random random(1);
    io::Recording recording{.venue = {.scene = "stairs"}};
    for (std::size_t run = 0; run < runs; ++run) {
        const auto down = [&] { return random.chance(0.5F); };
        const io::PlayerInput input{
            random.point(1), random.direction(), down(), down(), down(), down(), down()};
        recording.inputs.insert(recording.inputs.end(), 1 + random.below(longest), input);
    }
    return recording;
}

io::Loaded<io::Recording> with_inputs(const std::string& inputs) {
    const ScratchFolder folder;
    return io::load_recording(folder.write(
        "a.json", R"({"version": 2, "recording": {"scene": "a"}, "tuning": {}, "inputs": [)" +
                      inputs + "]}"));
}

TEST_CASE("Analogue input comes back exactly, and is small enough for a day of it to fit") {
    const ScratchFolder folder;
    const auto file = folder.path() / "long.json";
    const io::Recording recording = analogue(40'000, GENERATE(1U, 9U));

    io::save_recording(file, recording).value();

    CHECK((io::load_recording(file).value().inputs == recording.inputs));
    const auto a_day = std::filesystem::file_size(file) * io::max_recording_ticks;
    CHECK(a_day / recording.inputs.size() < io::max_recording_bytes * 2 / 3);
    check_mentions(read_file(file).substr(0, 20), R"("version": 2)");
}

TEST_CASE("A short recording is saved as version 1, with every input in plain numbers") {
    const ScratchFolder folder;
    io::save_recording(folder.path() / "short.json", analogue(1, 1)).value();
    const std::string text = read_file(folder.path() / "short.json");
    check_mentions(text.substr(0, 20), R"("version": 1)");
    check_mentions(text, R"({"ticks":1,"stick":[)");
}

// The texts are from Python's base64.b64encode(struct.pack("<5fB", ...)).
TEST_CASE("Packed inputs are read as the manual lays them out, and bad ones are refused") {
    const auto inputs =
        with_inputs(R"({"ticks": 2}, "AAAAPwAAgL8AAAAAAACAPgAAgD8J")").value().inputs;
    REQUIRE(inputs.size() == 3);
    CHECK((inputs[2] ==
           io::PlayerInput{.stick = {0.5F, -1}, .look = {0, 0.25F, 1}, .jump = true, .use = true}));

    const auto cause = [](const std::string& text) {
        return with_inputs('"' + text + '"').error().message();
    };
    check_mentions(cause("AAAA"), "28 for each tick");
    check_mentions(cause(std::string(28, '!')), "not base64");
    check_mentions(cause(std::string(28, 'A')), "look must not be all zeros");
    check_mentions(cause("AAAAQAAAAAAAAAAAAAAAAAAAgD8A"), "stick is 2");
    check_mentions(cause("AAAAAAAAAAAAAMB/AAAAAAAAgD8A"), "look is nan");
    check_mentions(cause("AAAAAAAAAAAAAAAAAAAAAAAAgD+A"), "button");
}

}  // namespace
}  // namespace surefoot::test
