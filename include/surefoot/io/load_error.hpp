// How a file is refused. The readers throw nothing.
#pragma once

#include <surefoot/result.hpp>

#include <cstddef>
#include <filesystem>
#include <string>

namespace surefoot::io {

struct LoadError {
    /// Empty for text or data that came from no file.
    std::filesystem::path file{};

    /// Counted from 1. Zero when the cause is in no one line.
    std::size_t line = 0;

    /// The keys that lead to the value, where the format has keys: "bodies[2].box".
    std::string place{};

    std::string cause{};

    ErrorCode code = cause.empty() ? ErrorCode::none : ErrorCode::bad_bytes;

    /// "yard.json:7: bodies[2].box: needs 3 numbers, but has 2".
    [[nodiscard]] std::string message() const;
};

template <class T = void>
using Loaded = Result<T, LoadError>;

}  // namespace surefoot::io
