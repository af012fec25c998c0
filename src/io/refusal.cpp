#include "io/refusal.hpp"

#include <locale>
#include <sstream>

namespace surefoot::io {
namespace {

// A terminal would act on control characters, so they are spelt out.
std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x20 && byte != 0x7F) {
            shown += letter;
        } else {
            shown += {'\\', 'x', digits[byte >> 4U], digits[byte & 15U]};
        }
    }
    return shown;
}

}  // namespace

std::string LoadError::message() const {
    std::string text = path_text(file);
    if (line > 0) text += (text.empty() ? "line " : ":") + std::to_string(line);
    if (!text.empty()) text += ": ";
    if (!place.empty()) text += place + ": ";
    return printable(text + cause);
}

void refuse(std::size_t line, std::string cause, ErrorCode code) {
    throw Refusal{{.line = line, .cause = std::move(cause), .code = code}};
}

void refuse(const Error& error) {
    refuse(0, error.message(), error.code);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    if (text.size() <= longest) return '"' + printable(text) + '"';
    std::size_t cut = longest;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U)
        --cut;
    return '"' + printable(text.substr(0, cut)) + "...\"";
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string number_text(double number) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(10);
    text << number;
    return text.str();
}

}  // namespace surefoot::io
