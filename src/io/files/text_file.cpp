#include "io/files/text_file.hpp"

#include "io/files/rapid_json.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace surefoot::io {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// The library tells UTF-16 and UTF-32 by a byte-order mark, or by the zeros round an ASCII letter.
void narrow(std::string& bytes) {
    using namespace rapidjson;
    MemoryStream raw(bytes.data(), bytes.size());
    AutoUTFInputStream<unsigned, MemoryStream> wide(raw);
    if (wide.GetType() == kUTF8) return;
    const std::size_t width = wide.GetType() >= kUTF32LE ? 4 : 2;
    if (bytes.size() % width != 0)
        refuse(0, "starts as UTF-" + std::to_string(8 * width) +
                      " text, but ends in the middle of a character");

    // Half of a pair still opens, as U+FFFD. The library's transcoder would eat the next letter.
    const auto is_half = [](unsigned unit, unsigned first) { return unit - first < 0x400; };
    TextSink sink;
    while (wide.Peek() != 0 || raw.Tell() < bytes.size()) {
        unsigned point = wide.Take();
        if (is_half(point, 0xD800) && is_half(wide.Peek(), 0xDC00))
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (wide.Take() & 0x3FFU);
        const bool is_bad = point > 0x10FFFF || is_half(point, 0xD800) || is_half(point, 0xDC00);
        UTF8<>::Encode(sink, is_bad ? 0xFFFD : point);
    }
    bytes = std::move(sink.text);
}

// Files of version 1 may be in Windows-1252. One tool may write the comments and another the names,
// so each line that is not UTF-8 is taken for that.
std::string each_line_as_utf8(std::string_view bytes) {
    // It differs from Latin-1, whose bytes are their own code points, in these 32 only.
    constexpr std::u16string_view from_0x80 =
        u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD"
        u"\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A"
        u"\u0153\uFFFD\u017E\u0178";
    TextSink sink;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
        bytes.remove_prefix(line.size());
        if (is_utf8(line)) {
            sink.text += line;
            continue;
        }
        for (const char letter : line) {
            const unsigned byte = static_cast<unsigned char>(letter);
            rapidjson::UTF8<>::Encode(
                sink, byte >= 0x80 && byte < 0xA0 ? unsigned{from_0x80[byte - 0x80]} : byte);
        }
    }
    return std::move(sink.text);
}

// Carriage returns before a line feed become blanks. The others are line ends of their own.
void unify_line_ends(std::string& text) {
    char next = 0;
    for (std::size_t at = text.size(); at-- > 0;) {
        if (text[at] == '\r')
            text[at] = next == '\n' ? ' ' : '\n';
        else
            next = text[at];
    }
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

bool is_utf8(std::string_view bytes) {
    rapidjson::MemoryStream stream(bytes.data(), bytes.size());
    for (unsigned point = 0; stream.Tell() < bytes.size();)
        if (!rapidjson::UTF8<>::Decode(stream, &point)) return false;
    return true;
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
        refuse(0, "is a compressed archive: unpack it first");
    if (bytes.starts_with("version https://git-lfs"))
        refuse(0, "is a Git LFS pointer, not the file itself: run git lfs pull");
    narrow(bytes);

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
