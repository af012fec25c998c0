#include "io/files/json_value.hpp"

#include "io/files/spelling.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace surefoot::io {
namespace {

// Up to here a double holds every whole number.
constexpr std::int64_t largest_exact = std::int64_t{1} << 53U;

std::size_t index_of(std::string_view word, std::span<const std::string_view> words) {
    auto found = std::find(words.begin(), words.end(), word);
    if (found == words.end())
        found = std::find_if(words.begin(), words.end(),
                             [&](std::string_view known) { return same_word(word, known); });
    return static_cast<std::size_t>(found - words.begin());
}

}  // namespace

std::string JsonValue::place() const {
    if (index_ == 0) return {};
    const JsonValue parent(*document_, node().parent);
    const std::string above = parent.place();
    if (parent.node().kind == JsonKind::object) return above.empty() ? key() : above + "." + key();

    std::size_t position = 0;
    for (std::uint32_t at = parent.index_ + 1; at != index_; at = document_->nodes[at].end)
        ++position;
    return above + "[" + std::to_string(position) + "]";
}

void JsonValue::refuse(std::string cause, ErrorCode code) const {
    throw Refusal{{.line = line(), .place = place(), .cause = std::move(cause), .code = code}};
}

void JsonValue::refuse_kind(std::string_view wanted) const {
    const JsonKind kind = node().kind;
    const std::string found = kind == JsonKind::null     ? "null"
                              : kind == JsonKind::flag   ? (flag() ? "true" : "false")
                              : kind == JsonKind::text   ? "the text " + in_quotes(text())
                              : kind == JsonKind::list   ? "a list"
                              : kind == JsonKind::object ? "an object"
                                                         : number_text(number());
    refuse("must be " + std::string(wanted) + ", but is " + found);
}

bool JsonValue::flag() const {
    if (!is_flag()) refuse_kind("true or false");
    return node().payload != 0;
}

const std::string& JsonValue::text() const {
    if (node().kind != JsonKind::text) refuse_kind("text in quotes");
    return document_->texts[static_cast<std::size_t>(node().payload)];
}

std::size_t JsonValue::choice(std::span<const std::string_view> words) const {
    const std::size_t index = index_of(text(), words);
    if (index == words.size())
        refuse(in_quotes(text()) + " is not known: " + suggestion(text(), words));
    return index;
}

double JsonValue::number() const {
    switch (node().kind) {
    case JsonKind::integer:
        return static_cast<double>(static_cast<std::int64_t>(node().payload));
    case JsonKind::large_integer:
        return static_cast<double>(node().payload);
    case JsonKind::real:
        return std::bit_cast<double>(node().payload);
    case JsonKind::text:
        refuse_kind("a number, without quotes and with a point for decimals");
    default:
        refuse_kind("a number");
    }
}

double JsonValue::number(double least, double most) const {
    const double value = number();
    if (value < least || value > most)
        refuse_kind("from " + number_text(least) + " to " + number_text(most));
    return value;
}

std::int64_t JsonValue::whole(std::int64_t least, std::int64_t most) const {
    if (number() != std::floor(number())) refuse_kind("a whole number");
    return static_cast<std::int64_t>(number(static_cast<double>(least), static_cast<double>(most)));
}

float JsonValue::positive() const {
    if (number() > max_coordinate || number() <= 0 || static_cast<float>(number()) == 0)
        refuse_kind("above zero and at most " + number_text(max_coordinate));
    return static_cast<float>(number());
}

double JsonValue::not_negative() const {
    return number(0, max_coordinate);
}

glm::dvec3 JsonValue::vector() const {
    const auto parts = numbers(3, "[x, y, z]");
    const auto part = [&](std::size_t i) {
        return parts[i].number(-max_coordinate, max_coordinate);
    };
    return {part(0), part(1), part(2)};
}

Quat JsonValue::rotation() const {
    const auto parts = numbers(4, "a quaternion [x, y, z, w]");
    const auto part = [&](std::size_t i) {
        return parts[i].number(-max_coordinate, max_coordinate);
    };
    const glm::dvec3 axis{part(0), part(1), part(2)};
    const glm::dquat turn(part(3), axis);
    if (glm::length(turn) == 0) refuse("has no length: for no rotation, write [0, 0, 0, 1]");
    return Quat(glm::normalize(turn));
}

LayerBits JsonValue::layer_bits() const {
    if (node().kind == JsonKind::integer || node().kind == JsonKind::large_integer)
        return node().payload;
    if (std::abs(number()) > static_cast<double>(largest_exact))
        refuse_kind("a whole number of at most 64 bits, in plain digits");
    return whole(-largest_exact, largest_exact);
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> values;
    values.reserve(static_cast<std::size_t>(node().payload));
    for (std::uint32_t at = index_ + 1; at < node().end; at = document_->nodes[at].end)
        values.emplace_back(*document_, at);
    return values;
}

std::vector<JsonValue> JsonValue::list() const {
    if (node().kind != JsonKind::list) refuse_kind("a list in [ ]");
    return children();
}

std::vector<JsonValue> JsonValue::list(Budget& budget) const {
    if (node().kind == JsonKind::list) budget.spent += static_cast<std::size_t>(node().payload);
    if (budget.spent > budget.limit)
        refuse("takes the file past the limit of " + std::to_string(budget.limit) + " " +
                   std::string(budget.what),
               ErrorCode::past_limit);
    return list();
}

std::vector<JsonValue> JsonValue::numbers(std::size_t count, std::string_view form) const {
    if (node().kind != JsonKind::list) refuse_kind(form);
    if (node().payload != count)
        refuse("must be " + std::string(form) + ", which is " + std::to_string(count) +
               " numbers, but has " + std::to_string(node().payload) +
               (node().payload > count ? " (a decimal comma? Write 0.5, not 0,5)" : ""));
    return children();
}

std::vector<JsonValue> JsonValue::members() const {
    if (node().kind != JsonKind::object) refuse_kind("an object in { }");
    return children();
}

std::optional<JsonValue> JsonValue::member(std::string_view key) const {
    for (const JsonValue& value : members())
        if (same_word(value.key(), key)) return value;
    return std::nullopt;
}

JsonObject::JsonObject(JsonValue value, std::vector<std::string_view> keys,
                       std::vector<JsonValue>* others)
    : value_(value), keys_(std::move(keys)), found_(keys_.size()) {
    for (const JsonValue& member : value.members()) {
        const std::size_t index = index_of(member.key(), keys_);
        if (index == keys_.size() && others != nullptr) {
            others->push_back(member);
            continue;
        }
        if (index == keys_.size())
            throw Refusal{{.line = member.line(),
                           .place = value.place(),
                           .cause = "unknown key " + in_quotes(member.key()) + ": " +
                                    suggestion(member.key(), keys_)}};
        if (found_[index])
            member.refuse("is given twice, first on line " + std::to_string(found_[index]->line()));
        found_[index] = member;
    }
}

std::optional<JsonValue> JsonObject::find(std::string_view key) const {
    const std::size_t index = index_of(key, keys_);
    assert(index < keys_.size());
    return found_[index];
}

JsonValue JsonObject::need(std::string_view key) const {
    const auto found = find(key);
    if (!found) value_.refuse("needs the key " + in_quotes(key));
    return *found;
}

void check_version(JsonValue root, std::string_view format, std::int64_t newest) {
    for (const JsonValue& member : root.members()) {
        if (!same_word(member.key(), "version")) continue;
        if (member.number() > static_cast<double>(newest))
            member.refuse("this " + std::string(format) + " is version " +
                              number_text(member.number()) +
                              ", but this Surefoot reads up to version " + std::to_string(newest) +
                              ": use a newer Surefoot",
                          ErrorCode::newer_version);
        static_cast<void>(member.whole(1, newest));
    }
}

}  // namespace surefoot::io
