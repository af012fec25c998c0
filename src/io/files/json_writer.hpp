// JSON is written by RapidJSON, on one line or indented.
#pragma once

#include "io/files/rapid_json.hpp"

#include <rapidjson/prettywriter.h>

#include <string_view>

namespace surefoot::io {

using LineWriter = rapidjson::Writer<TextSink, rapidjson::UTF8<>, rapidjson::UTF8<>, JsonAllocator>;
using PageWriter =
    rapidjson::PrettyWriter<TextSink, rapidjson::UTF8<>, rapidjson::UTF8<>, JsonAllocator>;

/// A value or a key.
void write_text(auto& json, std::string_view text) {
    json.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

/// A value that is JSON already: a number in chosen digits, or a line within a page.
void write_json(auto& json, std::string_view value) {
    json.RawValue(value.data(), value.size(), rapidjson::kNumberType);
}

/// What a function writes to the `LineWriter` that it is given.
std::string json_line(const auto& write) {
    TextSink sink;
    LineWriter json(sink);
    write(json);
    return std::move(sink.text);
}

/// The same with a `PageWriter`, as a whole file.
std::string json_page(const auto& write) {
    TextSink sink;
    PageWriter json(sink);
    json.SetIndent(' ', 2);
    write(json);
    return std::move(sink.text) + '\n';
}

}  // namespace surefoot::io
