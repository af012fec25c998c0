// Checked reading of a JSON document. Whatever is wrong is refused with its line and its keys.
#pragma once

#include "io/files/json_document.hpp"

#include <surefoot/layers.hpp>
#include <surefoot/math.hpp>
#include <surefoot/result.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace surefoot::io {

/// A limit on entries that each cost far more memory than their text does.
struct Budget {
    /// For the refusal: "bodies and parts".
    std::string_view what;
    std::size_t limit = 0;
    std::size_t spent = 0;
};

/// A view: the document must outlive it.
class JsonValue {
public:
    explicit JsonValue(const JsonDocument& document, std::uint32_t index = 0)
        : document_(&document), index_(index) {}

    [[nodiscard]] std::size_t line() const { return node().line; }

    /// "bodies[2].box".
    [[nodiscard]] std::string place() const;

    [[noreturn]] void refuse(std::string cause, ErrorCode code = ErrorCode::bad_bytes) const;

    [[nodiscard]] bool is_null() const { return node().kind == JsonKind::null; }
    [[nodiscard]] bool is_flag() const { return node().kind == JsonKind::flag; }
    [[nodiscard]] bool is_text() const { return node().kind == JsonKind::text; }
    [[nodiscard]] bool flag() const;
    [[nodiscard]] const std::string& text() const;

    /// The index of the word that it is, in any letter case.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const;

    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;

    /// These are limited to `max_coordinate`.
    [[nodiscard]] float positive() const;
    [[nodiscard]] double not_negative() const;
    [[nodiscard]] glm::dvec3 vector() const;

    /// From x, y, z, w, of any length but zero.
    [[nodiscard]] Quat rotation() const;

    [[nodiscard]] LayerBits layer_bits() const;

    [[nodiscard]] std::vector<JsonValue> list() const;

    /// Takes its length from a budget that several lists share, and refuses it if that runs out.
    [[nodiscard]] std::vector<JsonValue> list(Budget& budget) const;

    /// A list of just so many values. `form` shows them in the refusal: "[x, y, z]".
    [[nodiscard]] std::vector<JsonValue> numbers(std::size_t count, std::string_view form) const;

    /// An object's values, and the key of one of them.
    [[nodiscard]] std::vector<JsonValue> members() const;
    [[nodiscard]] const std::string& key() const { return document_->texts[node().key]; }

    /// For a format that allows unknown keys. Otherwise use a `JsonObject`.
    [[nodiscard]] std::optional<JsonValue> member(std::string_view key) const;

private:
    [[nodiscard]] const JsonNode& node() const { return document_->nodes[index_]; }
    [[nodiscard]] std::vector<JsonValue> children() const;
    [[noreturn]] void refuse_kind(std::string_view wanted) const;

    const JsonDocument* document_;
    std::uint32_t index_;
};

/// An object whose keys are all known, and each given once.
class JsonObject {
public:
    /// Refuses any other key, and suggests the one that was meant. For a format that allows unknown
    /// keys, it adds them to `others` instead.
    JsonObject(JsonValue value, std::vector<std::string_view> keys,
               std::vector<JsonValue>* others = nullptr);

    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
    [[nodiscard]] JsonValue need(std::string_view key) const;
    [[nodiscard]] const JsonValue& value() const { return value_; }

private:
    JsonValue value_;
    std::vector<std::string_view> keys_;
    std::vector<std::optional<JsonValue>> found_;
};

/// Refuses a file from a later version of its format. Call it before reading any other key, since
/// such a file may well have keys that are unknown here.
void check_version(JsonValue root, std::string_view format, std::int64_t newest);

}  // namespace surefoot::io
