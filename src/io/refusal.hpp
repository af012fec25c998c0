// Inside the readers a bad file unwinds as an exception, which stops at each public function.
#pragma once

#include <surefoot/io/load_error.hpp>

#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace surefoot::io {

struct Refusal {
    LoadError error;
};

[[noreturn]] void refuse(std::size_t line, std::string cause,
                         ErrorCode code = ErrorCode::bad_bytes);

/// For an argument of the call, and not something in the file.
[[noreturn]] void refuse(const Error& error);

/// Runs a reader. A refusal that names no file yet is laid to this one.
template <class Reader>
auto catch_refusal(const std::filesystem::path& file, const Reader& reader)
    -> Loaded<decltype(reader())> {
    try {
        if constexpr (std::is_void_v<decltype(reader())>) {
            reader();
            return {};
        } else {
            return reader();
        }
    } catch (Refusal& refusal) {
        if (refusal.error.file.empty()) refusal.error.file = file;
        return std::move(refusal.error);
    } catch (const std::bad_alloc&) {
        return LoadError{.file = file,
                         .cause = "there is not enough memory to read it",
                         .code = ErrorCode::out_of_memory};
    }
}

/// A user's text for a message: in quotes, cut short, and with no control characters.
std::string in_quotes(std::string_view text);

/// In UTF-8.
std::string path_text(const std::filesystem::path& path);

/// A number for a message, in as few digits as say it.
std::string number_text(double number);

}  // namespace surefoot::io
