// RapidJSON parses, with comments and trailing commas, and each of its events adds a node.
#include "io/files/json_document.hpp"

#include "io/files/digits.hpp"
#include "io/files/rapid_json.hpp"
#include "io/files/text_file.hpp"
#include "io/refusal.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace surefoot::io {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the library names what it calls.

// The library's stream, which also knows where the token in hand starts.
struct Cursor : rapidjson::InsituStringStream {
    using GenericInsituStringStream::GenericInsituStringStream;
    const char* token = src_;
};

// The parser calls this before each token. It adds what files of version 1 may hold and the library
// does not take: comments after #, no-break spaces, and True.
void SkipWhitespace(Cursor& cursor) {
    char*& at = cursor.src_;
    for (;; ++at) {
        if (*at == '#') at += std::strcspn(at, "\n");
        if (at[0] == '\xC2' && at[1] == '\xA0')
            ++at;
        else if (*at != ' ' && *at != '\t' && *at != '\n')
            break;
    }
    cursor.token = at;
    for (char* letter = at; lower_case(*letter) >= 'a' && lower_case(*letter) <= 'z'; ++letter)
        *letter = lower_case(*letter);
}

class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    JsonDocument document;

    Builder(const Cursor& cursor, std::size_t most_values)
        : cursor_(cursor), counted_(cursor.token), most_values_(most_values) {}

    bool Null() { return add(JsonKind::null, 0); }
    bool Bool(bool flag) { return add(JsonKind::flag, flag ? 1 : 0); }
    bool StartObject() { return open(JsonKind::object); }
    bool EndObject(std::size_t /*count*/) { return close(); }
    bool StartArray() { return open(JsonKind::list); }
    bool EndArray(std::size_t /*count*/) { return close(); }

    bool String(const char* text, std::size_t size, bool /*copy*/) {
        return add(JsonKind::text, keep({text, size}));
    }

    // Most keys are one of a few, which are kept once.
    bool Key(const char* text, std::size_t size, bool /*copy*/) {
        const std::string_view key(text, size);
        std::uint32_t& recent =
            recent_keys_[std::hash<std::string_view>()(key) % recent_keys_.size()];
        if (recent >= document.texts.size() || document.texts[recent] != key) recent = keep(key);
        key_ = recent;
        return true;
    }

    // The library's own reading of a real number is not always the nearest double.
    bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
        const std::string_view digits(text, size);
        if (const auto whole = whole_number<std::uint64_t>(digits))
            return add(JsonKind::large_integer, *whole);
        if (const auto whole = whole_number<std::int64_t>(digits))
            return add(JsonKind::integer, static_cast<std::uint64_t>(*whole));
        const std::optional<double> real = finite_number(digits);
        return real && add(JsonKind::real, std::bit_cast<std::uint64_t>(*real));
    }

    // NOLINTEND(readability-identifier-naming)

    /// Of the token in hand.
    std::uint32_t line() {
        line_ += static_cast<std::uint32_t>(std::count(counted_, cursor_.token, '\n'));
        counted_ = cursor_.token;
        return line_;
    }

private:
    [[nodiscard]] std::uint32_t node_count() const {
        return static_cast<std::uint32_t>(document.nodes.size());
    }

    std::uint32_t keep(std::string_view text) {
        document.texts.emplace_back(text);
        return static_cast<std::uint32_t>(document.texts.size() - 1);
    }

    bool add(JsonKind kind, std::uint64_t payload) {
        if (node_count() == most_values_)
            refuse(line(),
                   "has more than the limit of " + std::to_string(most_values_) +
                       " values: a large mesh belongs in an OBJ or GLB file",
                   ErrorCode::past_limit);
        const std::uint32_t parent = open_.empty() ? 0 : open_.back();
        if (!open_.empty()) ++document.nodes[parent].payload;
        document.nodes.push_back({kind, line(), parent, node_count() + 1, key_, payload});
        return true;
    }

    bool open(JsonKind kind) {
        if (open_.size() == max_nesting)
            refuse(line(),
                   "brackets are nested deeper than the limit of " + std::to_string(max_nesting),
                   ErrorCode::past_limit);
        add(kind, 0);
        open_.push_back(node_count() - 1);
        return true;
    }

    bool close() {
        document.nodes[open_.back()].end = node_count();
        open_.pop_back();
        return true;
    }

    const Cursor& cursor_;
    const char* counted_;
    std::size_t most_values_;
    std::vector<std::uint32_t> open_;
    std::array<std::uint32_t, 1024> recent_keys_{};
    std::uint32_t key_ = 0;
    std::uint32_t line_ = 1;
};

// The usual slips in plain words, and any other in the library's. The text is cut at the token.
std::string syntax_cause(rapidjson::ParseErrorCode code, std::string_view before,
                         std::string_view rest) {
    using namespace rapidjson;
    if (code == kParseErrorDocumentEmpty) return "is empty";
    if (rest.empty()) return "the file ends before its last bracket is closed";
    if (rest.starts_with("/*")) return "this comment has no closing */";
    if (rest.starts_with('`')) return "a Markdown fence (```) is not part of JSON: remove its line";
    if (rest.starts_with('.')) return "a number needs a digit before its point: write 0.5, not .5";
    if (rest.starts_with('\'') || rest.starts_with("\xE2\x80"))
        return "text goes in straight double quotes (\"), and a minus is a plain hyphen (-)";
    if (code == kParseErrorObjectMissName && before.ends_with(',') && rest[0] >= '0' &&
        rest[0] <= '9')
        return "a number has a decimal comma: write 0.5, not 0,5";
    if (code == kParseErrorNumberTooBig || code == kParseErrorTermination ||
        rest.starts_with("nan") || rest.starts_with("inf"))
        return "a number must be finite";
    if (code == kParseErrorStringUnicodeEscapeInvalidHex ||
        (code == kParseErrorStringEscapeInvalid && rest.find('\\') < rest.find('\n')))
        return "a backslash in text must be doubled; in a path, write / instead";
    if (code == kParseErrorStringEscapeInvalid || code == kParseErrorStringInvalidEncoding)
        return "text in quotes must end on its line, and hold no tab";
    return "not valid JSON near " + in_quotes(rest.substr(0, rest.find('\n'))) + ": " +
           GetParseError_En(code);
}

}  // namespace

JsonDocument parse_json(std::string text, std::size_t most_values) {
    using namespace rapidjson;
    text.erase(text.find_last_not_of(" \t\n") + 1);
    Cursor cursor(text.data());
    Builder builder(cursor, most_values);
    constexpr unsigned flags =
        kParseCommentsFlag | kParseTrailingCommasFlag | kParseNumbersAsStringsFlag;
    const ParseErrorCode code =
        GenericReader<UTF8<>, UTF8<>, JsonAllocator>().Parse<flags>(cursor, builder).Code();
    if (code != kParseErrorNone)
        refuse(code == kParseErrorDocumentEmpty ? 0 : builder.line(),
               syntax_cause(code, {text.c_str(), cursor.token}, cursor.token));
    return std::move(builder.document);
}

}  // namespace surefoot::io
