// Finds the word that was meant by edit distance, in which swapping two neighbours is one slip.
#include "io/files/spelling.hpp"

#include "io/files/text_file.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <vector>

namespace surefoot::io {
namespace {

constexpr std::size_t longest_compared = 64;

bool is_break(char letter) {
    return letter == '_' || letter == '-' || letter == ' ';
}

std::string letters_of(std::string_view word) {
    std::string letters = lower_case(word);
    std::erase_if(letters, is_break);
    return letters;
}

std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> slips(a.size() + 1,
                                                std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                    slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[a.size()][b.size()];
}

// Either a few slips for its length, or a word cut short or added to: "slope", "jump_speed".
bool resembles(std::string_view written, std::string_view known, std::size_t slips) {
    const auto [shorter, longer] =
        std::minmax(written, known, [](auto a, auto b) { return a.size() < b.size(); });
    return slips <= (longer.size() + 1) / 3 ||
           (shorter.size() >= 3 && longer.find(shorter) != std::string_view::npos);
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
    for (std::size_t i = 0, j = 0;; ++i, ++j) {
        while (i < a.size() && is_break(a[i]))
            ++i;
        while (j < b.size() && is_break(b[j]))
            ++j;
        if (i == a.size() || j == b.size()) return i == a.size() && j == b.size();
        if (lower_case(a[i]) != lower_case(b[j])) return false;
    }
}

bool is_slip_for(std::string_view word, std::string_view known) {
    constexpr std::size_t long_word = 8;
    return slips_between(letters_of(word.substr(0, longest_compared)), letters_of(known)) <=
           (known.size() < long_word ? 1U : 2U);
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t most_listed = 30;

    const std::string written = letters_of(word.substr(0, longest_compared));
    const std::string_view* best = nullptr;
    std::size_t fewest = 0;
    for (const std::string_view& candidate : known) {
        const std::string letters = letters_of(candidate.substr(0, longest_compared));
        const std::size_t slips = slips_between(written, letters);
        if (resembles(written, letters, slips) && (best == nullptr || slips < fewest)) {
            best = &candidate;
            fewest = slips;
        }
    }
    if (best != nullptr) return "did you mean " + in_quotes(*best) + "?";
    if (known.empty()) return "there are none to choose from";

    std::string list = "choose from ";
    for (std::size_t i = 0; i < std::min(known.size(), most_listed); ++i)
        list += (i == 0 ? "" : ", ") + in_quotes(known[i]);
    return known.size() > most_listed ? list + " and others" : list;
}

}  // namespace surefoot::io
