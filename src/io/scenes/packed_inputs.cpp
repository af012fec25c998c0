#include "io/scenes/packed_inputs.hpp"

#include "io/files/base64.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace surefoot::io {
namespace {

// Each float has its lowest byte first.
using Bytes = std::array<std::uint8_t, packed_input_size / 4 * 3>;

std::array<float*, 5> numbers_of(PlayerInput& input) {
    return {&input.stick.x, &input.stick.y, &input.look.x, &input.look.y, &input.look.z};
}

Bytes bytes_of(PlayerInput input) {
    Bytes bytes{};
    std::size_t at = 0;
    for (const float* const number : numbers_of(input))
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes[at++] = static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(*number) >> shift);
    for (std::size_t i = 0; i < buttons.size(); ++i)
        if (input.*buttons[i]) bytes.back() |= static_cast<std::uint8_t>(1U << i);
    return bytes;
}

PlayerInput input_of(const Bytes& bytes) {
    PlayerInput input;
    std::size_t at = 0;
    for (float* const number : numbers_of(input)) {
        std::uint32_t bits = 0;
        for (unsigned shift = 0; shift < 32; shift += 8)
            bits |= std::uint32_t{bytes[at++]} << shift;
        *number = std::bit_cast<float>(bits);
    }
    for (std::size_t i = 0; i < buttons.size(); ++i)
        input.*buttons[i] = (bytes.back() & 1U << i) != 0;
    return input;
}

// Empty if nothing is wrong.
std::string fault_of(PlayerInput input, std::uint8_t button_bits) {
    const std::array<float*, 5> numbers = numbers_of(input);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        if (!(std::abs(*numbers[i]) <= 1))
            return Error{i < 2 ? "stick" : "look", *numbers[i], "must be from -1 to 1"}.message();
    if (input.look == Vec3(0.0F)) return "look must not be all zeros";
    return button_bits >> buttons.size() == 0 ? "" : "a button is down that has no name";
}

}  // namespace

void pack_input(const PlayerInput& input, std::string& text) {
    const Bytes bytes = bytes_of(input);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const auto bits =
            static_cast<unsigned>(bytes[at] << 16 | bytes[at + 1] << 8 | bytes[at + 2]);
        for (const unsigned shift : {18U, 12U, 6U, 0U})
            text += base64_letters[bits >> shift & 63U];
    }
}

void unpack_inputs(const JsonValue& text, std::vector<PlayerInput>& inputs) {
    const std::string& packed = text.text();
    if (packed.size() % packed_input_size != 0)
        text.refuse("has " + std::to_string(packed.size()) + " letters, but packed inputs take " +
                    std::to_string(packed_input_size) + " for each tick");
    for (std::size_t at = 0; at < packed.size(); at += packed_input_size) {
        Bytes bytes{};
        const std::string read =
            from_base64(std::string_view(packed).substr(at, packed_input_size));
        if (read.size() < bytes.size())
            text.refuse("is not base64 at tick " + std::to_string(inputs.size()));
        std::copy_n(read.begin(), bytes.size(), bytes.begin());
        const PlayerInput input = input_of(bytes);
        if (const std::string fault = fault_of(input, bytes.back()); !fault.empty())
            text.refuse("at tick " + std::to_string(inputs.size()) + ", " + fault);
        inputs.push_back(input);
    }
}

}  // namespace surefoot::io
