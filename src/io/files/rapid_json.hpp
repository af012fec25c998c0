// RapidJSON, as the readers and the writers share it. The build gives its namespace another name.
#pragma once

#include <rapidjson/allocators.h>
#include <rapidjson/encodings.h>

// Release 1.1.0 adds to a null pointer to learn that an empty stack must grow. Nothing is read
// through it, but it would stop a game that is built with clang's UndefinedBehaviorSanitizer.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#include <rapidjson/internal/stack.h>
#pragma clang attribute pop
#endif

#include <new>
#include <string>

namespace surefoot::io {

// NOLINTBEGIN(readability-identifier-naming): the library names these.

/// The library's own would go on with a null pointer.
struct JsonAllocator : rapidjson::CrtAllocator {
    void* Realloc(void* block, std::size_t old_size, std::size_t size) {
        void* const grown = CrtAllocator::Realloc(block, old_size, size);
        if (grown == nullptr && size > 0) throw std::bad_alloc();
        return grown;
    }
};

struct TextSink {
    using Ch = char;
    std::string text;

    void Put(char letter) { text += letter; }
    void Flush() {}
};

// NOLINTEND(readability-identifier-naming)

}  // namespace surefoot::io
