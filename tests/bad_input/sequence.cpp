#include "bad_input/sequence.hpp"

#include "bad_input/sandbox.hpp"
#include "support/bytes.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::test {
namespace {

constexpr int most_calls = 24;

// A call's bytes say which few of its arguments are odd, so that most calls are taken.
class Speller final : public Inputs {
public:
    explicit Speller(Bytes& bytes)
        : bytes_(bytes), usual_left_(static_cast<int>(bytes.byte() % 32)) {}

    float real(std::string_view field, float usual, Takes /*takes*/) override {
        if (is_usual()) return usual;
        const std::uint32_t form = bytes_.byte() % 8;
        const float part = bytes_.signed_byte();
        float value = part / 16;
        if (form == 0) value = bytes_.any_float();
        if (form == 1) value = usual * part / 16;
        if (form == 2) value = usual + part / 256;
        if (form == 3 || form == 4)
            value = std::copysign(static_cast<float>(std::pow(10.0, static_cast<int>(part) % 16)),
                                  form == 3 ? 1.0F : -1.0F);
        if (form == 5) value = std::ldexp(1.0F, static_cast<int>(part));
        story += " " + Error{"[" + std::string(field) + "]", value}.message();
        return value;
    }

    std::size_t pick(std::string_view field, std::size_t usual, std::size_t /*good*/,
                     std::size_t count) override {
        if (is_usual()) return usual;
        const std::size_t choice = bytes_.byte() % count;
        story += " [" + std::string(field) + "] is choice " + std::to_string(choice);
        return choice;
    }

    std::string story;

private:
    bool is_usual() {
        if (usual_left_-- > 0 || bytes_.empty()) return true;
        const std::uint32_t gap = bytes_.byte();
        usual_left_ = static_cast<int>(gap < 128 ? gap % 16 : 1000);
        return false;
    }

    Bytes& bytes_;
    int usual_left_;
};

}  // namespace

std::string fault_of_sequence(std::string_view text) {
    Bytes bytes(text);
    Sandbox box;
    std::string story;
    std::vector<float> before;
    const auto finite = [](float number) { return std::isfinite(number); };
    for (int count = 0; count < most_calls && !bytes.empty(); ++count) {
        const std::uint32_t code = bytes.byte();
        const Call& call = all_calls()[code % 128 % all_calls().size()];
        Speller in(bytes);
        box.seen.clear();
        if (count == 0) before = box.numbers();
        const Error error = call.make(box, in);
        story += std::string(call.name) + in.story + " " + error.message() + "\n";
        if (!std::all_of(box.seen.begin(), box.seen.end(), finite))
            return story + "An answer is not finite.";
        box.seen.clear();
        if (!error.field.empty() && box.numbers() != before)
            return story + "The refused call changed something.";
        if (code >= 128) {
            story += "a tick\n";
            box.tick();
        }
        const bool was_seen_finite = std::all_of(box.seen.begin(), box.seen.end(), finite);
        box.seen.clear();
        before = box.numbers();
        if (!was_seen_finite || !std::all_of(before.begin(), before.end(), finite))
            return story + "A number is not finite.";
    }
    return {};
}

}  // namespace surefoot::test
