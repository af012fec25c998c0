#include "io/files/text_file.hpp"

#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

namespace surefoot::io {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct WideEncoding {
    std::size_t width = 2;
    bool big_endian = false;
};

void append_utf8(std::string& text, char32_t point) {
    const unsigned extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    constexpr std::array<unsigned, 4> lead = {0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[extra] | (point >> (6 * extra)));
    for (unsigned left = extra; left > 0; --left)
        text += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU));
}

// By its byte-order mark, or else by the zero bytes round a first letter that is ASCII.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
    if (bytes.starts_with("\xFF\xFE")) return WideEncoding{2, false};
    if (bytes.starts_with("\xFE\xFF")) return WideEncoding{2, true};
    if (bytes.size() < 4) return std::nullopt;
    if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
        return WideEncoding{2, false};
    if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
        return WideEncoding{2, true};
    return std::nullopt;
}

std::string from_wide(std::string_view bytes, WideEncoding encoding) {
    if (bytes.size() % encoding.width != 0)
        refuse(0, "starts as UTF-" + std::to_string(8 * encoding.width) +
                      " text, but ends in the middle of a character");
    const auto unit_at = [&](std::size_t at) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.width && at < bytes.size(); ++i) {
            const std::size_t next = encoding.big_endian ? i : encoding.width - 1 - i;
            unit = (unit << 8U) | static_cast<unsigned char>(bytes[at + next]);
        }
        return unit;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += encoding.width) {
        char32_t point = unit_at(at);
        if (point >> 10U == 0xD800 >> 10U && unit_at(at + encoding.width) >> 10U == 0xDC00 >> 10U) {
            at += encoding.width;
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
        }
        const bool valid = point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
        append_utf8(text, valid ? point : U'\uFFFD');
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int owed = 0;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        if (((byte & 0xC0U) == 0x80U) != (owed > 0) || byte > 0xF4) return false;
        owed = owed > 0 ? owed - 1 : byte < 0x80 ? 0 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    }
    return owed == 0;
}

std::string from_windows_1252(std::string_view bytes) {
    // It differs from Latin-1, whose bytes are their own code points, in these 32 only.
    constexpr std::u16string_view from_0x80 =
        u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD"
        u"\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A"
        u"\u0153\uFFFD\u017E\u0178";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : char32_t{byte});
    }
    return text;
}

// One tool may write the comments and another the names, so each line is judged by itself.
std::string each_line_as_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
        text += is_utf8(line) ? std::string(line) : from_windows_1252(line);
        bytes.remove_prefix(line.size());
    }
    return text;
}

// Any carriage returns before a line feed go. The others are line ends of their own.
void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] != '\r') {
            text[kept++] = text[at++];
            continue;
        }
        const std::size_t after = std::min(text.find_first_not_of('\r', at), text.size());
        if (text[after] != '\n')
            for (; at < after; ++at)
                text[kept++] = '\n';
        at = after;
    }
    text.resize(kept);
}

}  // namespace

void check_size(std::uintmax_t size, std::size_t limit) {
    if (size > limit)
        refuse(0, "is larger than the limit of " + std::to_string(limit / mebibyte) + " MiB",
               ErrorCode::past_limit);
}

std::string read_bytes(const std::filesystem::path& file, std::size_t limit) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found)
        refuse(0, "there is no such file", ErrorCode::missing_file);
    if (error) refuse(0, "cannot be opened: " + error.message(), ErrorCode::file_access);
    if (std::filesystem::is_directory(status))
        refuse(0, "is a folder, not a file", ErrorCode::file_access);
    if (std::filesystem::is_character_file(status) || std::filesystem::is_block_file(status))
        refuse(0, "is a device, not a file", ErrorCode::file_access);

    std::string bytes;
    if (const auto size = std::filesystem::file_size(file, error); !error) {
        check_size(size, limit);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) refuse(0, "cannot be opened: check its permissions", ErrorCode::file_access);
    // In pieces, because a pipe has no size to ask for.
    std::array<char, 16384> piece{};
    while (stream.read(piece.data(), piece.size()) || stream.gcount() > 0) {
        const auto count = static_cast<std::size_t>(stream.gcount());
        check_size(bytes.size() + count, limit);
        bytes.append(piece.data(), count);
    }
    if (stream.bad()) refuse(0, "could not be read to its end", ErrorCode::file_access);
    return bytes;
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
        refuse(0, "is a compressed archive: unpack it first");
    if (bytes.starts_with("version https://git-lfs"))
        refuse(0, "is a Git LFS pointer, not the file itself: run git lfs pull");
    if (const auto encoding = wide_encoding(bytes)) bytes = from_wide(bytes, *encoding);

    std::size_t start = 0;
    while (std::string_view(bytes).substr(start).starts_with(utf8_mark))
        start += utf8_mark.size();
    bytes.erase(0, start);
    // Some tools end a file with zeros or the DOS end-of-file character, and perhaps a line end.
    const std::size_t tail = bytes.find_last_not_of("\0\x1A\r\n \t"sv) + 1;
    bytes.resize(std::min(bytes.find_first_of("\0\x1A"sv, tail), bytes.size()));

    if (bytes.find('\0') != std::string::npos) refuse(0, "holds binary data, not text");
    unify_line_ends(bytes);
    return is_utf8(bytes) ? std::move(bytes) : each_line_as_utf8(bytes);
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        letter = lower_case(letter);
    return lowered;
}

std::filesystem::path portable_path(std::string_view text) {
    std::u8string name(text.begin(), text.end());
    std::replace(name.begin(), name.end(), u8'\\', u8'/');
    return name;
}

}  // namespace surefoot::io
