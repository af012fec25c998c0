#pragma once

#include <array>
#include <charconv>
#include <string>
#include <string_view>
#include <type_traits>

namespace surefoot::cli {

/// Text that a spreadsheet will show as it is: in quotes where it needs them, and behind an
/// apostrophe where it would be taken for a formula.
std::string csv_text(std::string_view text);

/// Writes rows to standard output.
class Csv {
public:
    /// A number gets the fewest digits that give it back.
    template <class... Cells>
    void row(const Cells&... cells) {
        (add(cells), ...);
        pending_.back() = '\n';
        if (pending_.size() > flush_size) flush();
    }

    /// Whether all rows so far have been written.
    bool flush();

private:
    static constexpr std::size_t flush_size = 1U << 16U;

    template <class Cell>
    void add(const Cell& cell) {
        if constexpr (std::is_same_v<Cell, bool>) {
            pending_ += cell ? '1' : '0';
        } else if constexpr (std::is_arithmetic_v<Cell>) {
            std::array<char, 32> text{};
            pending_.append(text.data(),
                            std::to_chars(text.data(), text.data() + text.size(), cell).ptr);
        } else {
            pending_ += csv_text(cell);
        }
        pending_ += ',';
    }

    std::string pending_;
};

}  // namespace surefoot::cli
