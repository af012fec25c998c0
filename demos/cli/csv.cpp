#include "csv.hpp"

#include <cstdio>

namespace surefoot::cli {

std::string csv_text(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    const bool like_formula =
        first != std::string_view::npos &&
        std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
    std::string cell = (like_formula ? "'" : "") + std::string(text);
    // Some spreadsheets also split at semicolons and tabs.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;

    std::string quoted = "\"";
    for (const char letter : cell)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

bool Csv::flush() {
    std::fwrite(pending_.data(), 1, pending_.size(), stdout);
    pending_.clear();
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

}  // namespace surefoot::cli
