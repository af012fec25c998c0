// Each argument of each call is spoilt in turn. NaN, infinity, an enum's bad value and a stale id
// must be refused by name, and with the right code. Whatever is refused changes nothing, and
// whatever is taken leaves every number finite.
#include "bad_input/sandbox.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::test {
namespace {

using Limits = std::numeric_limits<float>;

constexpr std::array odd_numbers{Limits::quiet_NaN(),
                                 Limits::infinity(),
                                 -Limits::infinity(),
                                 0.0F,
                                 -1.0F,
                                 Limits::denorm_min(),
                                 1e-6F,
                                 1e4F,
                                 1e6F,
                                 -1e8F,
                                 1e12F,
                                 Limits::max()};

// Gives the usual values, but for one way of spoiling one argument.
class Spoiler final : public Inputs {
public:
    Spoiler(std::size_t argument, std::size_t way, ErrorCode choice_code)
        : argument_(argument), way_(way), choice_code_(choice_code) {}

    float real(std::string_view name, float usual, Takes takes) override {
        if (!is_due(name, odd_numbers.size())) return usual;
        value = odd_numbers[way_];
        const bool is_taken = takes == Takes::anything || (takes == Takes::infinity && value > 0);
        must_refuse = !std::isfinite(value) && !is_taken;
        return odd_numbers[way_];
    }

    std::size_t pick(std::string_view name, std::size_t usual, std::size_t good,
                     std::size_t count) override {
        if (!is_due(name, count)) return usual;
        value = static_cast<double>(way_);
        must_refuse = way_ >= good;
        code = choice_code_;
        return way_;
    }

    std::size_t pick_id(std::string_view name, std::size_t good, std::size_t count) override {
        if (asked_ == argument_) choice_code_ = ErrorCode::stale_id;
        return pick(name, 0, good, count);
    }

    /// Of the argument. There are no ways once it is past the last.
    std::string_view field;
    std::size_t ways = 0;
    double value = 0;
    bool must_refuse = false;
    ErrorCode code = ErrorCode::bad_value;

private:
    bool is_due(std::string_view name, std::size_t count) {
        if (asked_++ != argument_) return false;
        field = name;
        ways = count;
        return true;
    }

    std::size_t argument_;
    std::size_t way_;
    ErrorCode choice_code_;
    std::size_t asked_ = 0;
};

bool is_finite(const std::vector<float>& numbers) {
    return std::all_of(numbers.begin(), numbers.end(), [](float x) { return std::isfinite(x); });
}

// A tick on, which shows a change that was only queued.
std::vector<float> future_of(Sandbox& box) {
    box.seen.clear();
    box.tick();
    return box.numbers();
}

std::string fault_of(const Call& call, Spoiler& in) {
    static const std::vector<float> untouched = [] {
        Sandbox box;
        return future_of(box);
    }();
    Sandbox box;
    const Error error = call.make(box, in);
    if (!is_finite(box.numbers())) return "a number is not finite";
    if (error.field.empty()) {
        if (in.must_refuse) return "it was taken";
        box.tick();
        box.tick();
        return is_finite(box.numbers()) ? "" : "a number stopped being finite";
    }
    const bool is_named = error.field.find(in.field) != std::string_view::npos &&
                          std::isfinite(error.value) == std::isfinite(in.value);
    if (in.ways == 0 || error.rule.empty() || (in.must_refuse && !is_named))
        return "the error is " + error.message();
    if (error.code == ErrorCode::none || (in.must_refuse && error.code != in.code))
        return "the code is wrong for " + error.message();
    return future_of(box) == untouched ? "" : "it changed something, though " + error.message();
}

std::string faults_of(void (*add_calls)(Calls&)) {
    Calls calls;
    add_calls(calls);
    std::string faults;
    for (const Call& call : calls.list) {
        // The last round spoils nothing, and must be taken.
        for (std::size_t argument = 0, ways = 1; ways > 0; ++argument) {
            std::size_t way = 0;
            do {
                Spoiler in(argument, way, call.choice_code);
                if (const std::string fault = fault_of(call, in); !fault.empty())
                    faults +=
                        std::string(call.name) + ", argument " + std::to_string(argument) + ", " +
                        Error{"with " + std::string(in.field), in.value, fault}.message() + "\n";
                ways = in.ways;
            } while (++way < ways);
        }
    }
    return faults;
}

void check_calls(void (*add_calls)(Calls&)) {
    const std::string faults = faults_of(add_calls);
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No bad argument harms a shape or a world") {
    check_calls(add_world_calls);
}

TEST_CASE("No bad argument harms a query") {
    check_calls(add_query_calls);
}

TEST_CASE("No bad argument harms a character") {
    check_calls(add_character_calls);
}

TEST_CASE("No bad argument harms a projectile, a vehicle, a dent or a latch") {
    check_calls(add_gameplay_calls);
}

TEST_CASE("No bad argument harms a crowd, an encoding, a replay or a shift of origin") {
    check_calls(add_network_calls);
}

}  // namespace
}  // namespace surefoot::test
