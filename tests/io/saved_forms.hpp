// One text, as different editors and systems save it.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace surefoot::test {

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// By name. The text is ASCII, but for any small e with an acute accent.
inline std::vector<std::pair<std::string, std::string>> saved_forms(const std::string& text) {
    const std::string latin = replaced(text, "\xC3\xA9", "\xE9");
    const auto wide = [&](std::size_t zeros_before, std::size_t zeros_after) {
        std::string bytes;
        for (const char letter : latin)
            bytes.append(zeros_before, '\0').append(1, letter).append(zeros_after, '\0');
        return bytes;
    };
    return {
        {"UTF-8", text},
        {"UTF-8 with a mark", "\xEF\xBB\xBF" + text},
        {"Windows-1252", latin},
        {"UTF-16 LE", "\xFF\xFE" + wide(0, 1)},
        {"UTF-16 BE", "\xFE\xFF" + wide(1, 0)},
        {"UTF-16 LE without a mark", wide(0, 1)},
        {"UTF-16 BE without a mark", wide(1, 0)},
        {"UTF-32 LE", std::string("\xFF\xFE\0\0", 4) + wide(0, 3)},
        {"CRLF", replaced(text, "\n", "\r\n")},
        {"CRLF twice over", replaced(text, "\n", "\r\r\n")},
        {"CR", replaced(text, "\n", "\r")},
        {"blanks round lines", replaced(text, "\n", " \t\n\t ")},
        {"a DOS end of file", text + "\x1A"},
    };
}

}  // namespace surefoot::test
