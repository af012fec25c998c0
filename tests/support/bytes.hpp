// Numbers from a fuzzer's bytes. Once those run out, every byte is zero.
#pragma once

#include <surefoot/math.hpp>

#include <bit>
#include <cstdint>
#include <string_view>

namespace surefoot::test {

class Bytes {
public:
    explicit Bytes(std::string_view bytes) : left_(bytes) {}

    [[nodiscard]] bool empty() const { return left_.empty(); }

    std::uint32_t byte() {
        if (left_.empty()) return 0;
        const auto first = static_cast<unsigned char>(left_.front());
        left_.remove_prefix(1);
        return first;
    }

    /// From -128 to 127.
    float signed_byte() { return static_cast<std::int8_t>(byte()); }

    std::uint32_t word() {
        std::uint32_t bits = 0;
        for (int i = 0; i < 4; ++i)
            bits = bits << 8U | byte();
        return bits;
    }

    float any_float() { return std::bit_cast<float>(word()); }

private:
    std::string_view left_;
};

}  // namespace surefoot::test
