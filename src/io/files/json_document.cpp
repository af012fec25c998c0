// nlohmann-json does the parsing. What people add to JSON is first overwritten with spaces, so that
// every position stays where it was, and the parser reads through a buffer that tells how far it
// is.
#include "io/files/json_document.hpp"

#include "io/files/text_file.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <istream>

namespace surefoot::io {
namespace {

constexpr std::size_t nowhere = std::string::npos;

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t line_at(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    return 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
}

std::size_t end_of_string(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n')
        at += text[at] == '\\' ? 2U : 1U;
    return at + 1;
}

// Where the comment or no-break space that starts here ends. `at` itself when there is none.
std::size_t end_of_filler(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("\xC2\xA0")) return at + 2;
    if (rest.starts_with("//") || rest.starts_with('#'))
        return std::min(text.find('\n', at), text.size());
    if (!rest.starts_with("/*")) return at;
    const std::size_t close = text.find("*/", at + 2);
    if (close == nowhere) refuse(line_at(text, at), "this comment has no closing */");
    return close + 2;
}

bool may_start_filler(char letter) {
    return letter == '/' || letter == '#' || letter == '\xC2';
}

// Also counts the values, so that too many are refused before any is stored.
std::size_t make_strict(std::string& text, std::size_t most_values) {
    std::size_t comma = nowhere;  // One that follows a value, with nothing after it so far.
    std::size_t values = 0;
    char previous = '[';
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (const std::size_t end = may_start_filler(letter) ? end_of_filler(text, at) : at;
            end > at) {
            for (; at < end; ++at)
                if (text[at] != '\n') text[at] = ' ';
            continue;
        }
        if (letter != ' ' && letter != '\t' && letter != '\n') {
            const bool closes = letter == ']' || letter == '}';
            const bool first = previous == '[' || previous == '{';
            if (closes && comma != nowhere) text[comma] = ' ';
            if (!closes && (first || previous == ',') && ++values > most_values)
                refuse(line_at(text, at),
                       "has more than the limit of " + std::to_string(most_values) +
                           " values: a large mesh belongs in an OBJ or GLB file",
                       ErrorCode::past_limit);
            comma = letter == ',' && !first ? at : nowhere;
            previous = letter;
        }
        text[at] = lower_case(letter);
        at = letter == '"' ? end_of_string(text, at) : at + 1;
        if (at > text.size()) refuse(line_at(text, at), "the file ends inside a text in quotes");
    }
    return values;
}

// The usual slips, in plainer words than the parser's. `at` is the last character that it read.
std::string syntax_cause(std::string_view text, std::size_t at, std::string_view parser_says) {
    if (at >= text.size()) return "the file ends before its last bracket is closed";
    const auto says = [&](std::string_view words) { return parser_says.find(words) != nowhere; };
    const std::string_view rest = text.substr(at);
    const std::size_t before = text.find_last_not_of("0123456789", at);
    if (is_digit(text[at]) && before != nowhere && before > 0 && text[before] == ',' &&
        is_digit(text[before - 1]))
        return "a number has a decimal comma: write 0.5, not 0,5";
    if (rest.starts_with('\'') || rest.starts_with("\xE2\x80"))
        return "text goes in straight double quotes (\"), and a minus is a plain hyphen (-)";
    if (rest.starts_with("inf") || rest.starts_with("an") || says("number overflow"))
        return "a number must be finite";
    if (says("after backslash") || says("'\\u' must be"))
        return "a backslash in text must be doubled; in a path, write / instead";
    if (rest.starts_with('.')) return "a number needs a digit before its point: write 0.5, not .5";
    if (rest.starts_with('`')) return "a Markdown fence (```) is not part of JSON: remove its line";
    if (says("expected end of input")) return "there is more text after the closing bracket";

    const std::size_t dash = parser_says.find(" - ");
    std::string_view detail = parser_says.substr(dash == nowhere ? 0 : dash + 3);
    detail = detail.substr(0, detail.find("; last read"));
    const bool runs_on = says("literal; expected '}'") || says("literal; expected ']'") ||
                         says("'{'; expected ']'") || says("'['; expected ']'");
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    const std::size_t from = std::max(start, at - std::min<std::size_t>(at, 30));
    std::string_view near = text.substr(from, text.find('\n', from) - from);
    near.remove_prefix(std::min(near.find_first_not_of(" \t"), near.size()));
    return "not valid JSON near " + in_quotes(near) + ": " + std::string(detail) +
           (runs_on ? " (is a comma missing?)" : "");
}

class Builder : private std::streambuf {
public:
    Builder(std::string& text, std::size_t values) : text_(text) {
        document_.nodes.reserve(values);
        setg(text.data(), text.data(), text.data() + text.size());
    }

    JsonDocument build() && {
        std::istream stream(this);
        nlohmann::json::sax_parse(stream, this);
        return std::move(document_);
    }

    // The parser's events.
    bool null() { return add(JsonKind::null, 0); }
    bool boolean(bool flag) { return add(JsonKind::flag, flag ? 1 : 0); }
    bool number_integer(std::int64_t number) {
        return add(JsonKind::integer, static_cast<std::uint64_t>(number));
    }
    bool number_unsigned(std::uint64_t number) { return add(JsonKind::large_integer, number); }
    bool number_float(double number, const std::string& /*digits*/) {
        return add(JsonKind::real, std::bit_cast<std::uint64_t>(number));
    }
    bool string(std::string& text) { return add(JsonKind::text, keep(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(std::string& text) {
        // Most keys are one of a few, which are kept once.
        std::uint32_t& recent = recent_keys_[std::hash<std::string>()(text) % recent_keys_.size()];
        if (recent >= document_.texts.size() || document_.texts[recent] != text)
            recent = keep(text);
        key_ = recent;
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
    bool end_object() { return close(); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::list); }
    bool end_array() { return close(); }
    bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& error) {
        const std::size_t at = std::max<std::size_t>(read, 1) - 1;
        refuse(line_at(text_, std::min(at, text_.find_last_not_of(" \t\n"))),
               syntax_cause(text_, at, error.what()));
    }

private:
    // The last character read is left out: after a number it may be the line's end.
    std::uint32_t line() {
        for (; counted_ + 1 < static_cast<std::size_t>(gptr() - eback()); ++counted_)
            if (text_[counted_] == '\n') ++line_;
        return line_;
    }

    [[nodiscard]] std::uint32_t node_count() const {
        return static_cast<std::uint32_t>(document_.nodes.size());
    }

    std::uint32_t keep(std::string& text) {
        document_.texts.push_back(std::move(text));
        return static_cast<std::uint32_t>(document_.texts.size() - 1);
    }

    bool add(JsonKind kind, std::uint64_t payload) {
        const std::uint32_t parent = open_.empty() ? 0 : open_.back();
        if (!open_.empty()) ++document_.nodes[parent].payload;
        document_.nodes.push_back({kind, line(), parent, node_count() + 1, key_, payload});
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
        document_.nodes[open_.back()].end = node_count();
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    JsonDocument document_;
    std::vector<std::uint32_t> open_;
    std::array<std::uint32_t, 1024> recent_keys_{};
    std::uint32_t key_ = 0;
    std::uint32_t line_ = 1;
    std::size_t counted_ = 0;
};

}  // namespace

JsonDocument parse_json(std::string text, std::size_t most_values) {
    const std::size_t values = make_strict(text, most_values);
    if (text.find_first_not_of(" \t\n") == nowhere) refuse(0, "is empty");
    return Builder(text, values).build();
}

}  // namespace surefoot::io
