// Refusals at the border, and the message that a C program reads after one.
#include "bindings/c/call.hpp"

#include <cstdio>

namespace surefoot::c {
namespace {

// A plain array, so that no thread has anything to destroy.
thread_local std::array<char, 512> last_message{};

// From "world, list(points, points_count), shape", the second is "points".
std::string_view name_of_argument(std::string_view arguments, std::size_t index) {
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const char letter = arguments[i];
        depth += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
        if (index == 0 && (letter == ',' || letter == ')'))
            return arguments.substr(start, i - start);
        if (letter == ',' && depth == 0) --index;
        if (letter == '(' || letter == ' ') start = i + 1;
    }
    return arguments.substr(start);
}

}  // namespace

SfErrorCode refuse(const Site& site, const Error& refusal, std::size_t argument) noexcept {
    Error error = refusal;
    if (error.field == this_argument) error.field = name_of_argument(site.arguments, argument);
    const auto keep = [&](const char* text) {
        std::snprintf(last_message.data(), last_message.size(), "%s: %s", site.function, text);
    };
    keep("memory ran out");
#ifdef __cpp_exceptions
    try {
        if (error.code != ErrorCode::out_of_memory) keep(error.message().c_str());
    } catch (const std::bad_alloc&) {
        return SF_ERROR_CODE_OUT_OF_MEMORY;
    }
#else
    keep(error.message().c_str());
#endif
    return static_cast<SfErrorCode>(error.code);
}

Error null_error(std::string_view field) {
    return {field, 0, "must not be null"};
}

Error stale_error(std::string_view field, std::uint32_t handle) {
    return base::coded(ErrorCode::stale_id,
                       {field, static_cast<double>(handle),
                        "must be a handle of this kind that is not destroyed, nor is its world"});
}

Error size_error(const Sizing& sizing, std::uint32_t size, std::size_t most) {
    if (size < most)
        return {sizing.field, static_cast<double>(size),
                "must be the struct's size, as its default function sets it"};
    return base::coded(ErrorCode::newer_version,
                       {sizing.field, static_cast<double>(size),
                        "must be the struct's size: it was not set, or is of a later release"});
}

void Reader::operator()(const SfMat3& from, std::optional<glm::mat3>& to, std::string_view field) {
    std::array<std::optional<Vec3>, 3> columns;
    (*this)(from.x, columns[0], field);
    (*this)(from.y, columns[1], field);
    (*this)(from.z, columns[2], field);
    const Vec3 zero(0.0F);
    to.reset();
    if (columns[0] || columns[1] || columns[2])
        to.emplace(columns[0].value_or(zero), columns[1].value_or(zero), columns[2].value_or(zero));
}

void Reader::operator()(const SfShape& from, Shape& to, std::string_view field) {
    if (const Shape* const found = find(from))
        to = *found;
    else if (from.id != 0)
        fail(stale_error(field, from.id));
}

void Reader::list(const SfSurface* items, std::uint32_t count, std::span<const Surface>& to,
                  std::string_view field) {
    read(items, count, surfaces_, field);
    to = surfaces_;
}

bool Reader::check_items(const void* items, std::size_t alignment, std::uint32_t count,
                         std::string_view field, std::uint32_t most) {
    const std::size_t excess = reinterpret_cast<std::uintptr_t>(items) % alignment;
    that(items != nullptr, field, 0, "must not be null, unless the list has no items");
    that(excess == 0, field, static_cast<double>(excess), "must be aligned for its items");
    that(count <= most, field, count, "must have at most 1,048,576 items", ErrorCode::past_limit);
    return !failed();
}

}  // namespace surefoot::c

const char* sf_error_message() {
    return surefoot::c::last_message.data();
}

// Both views are of literals, which end in a zero.
const char* sf_version() {
    return surefoot::version().data();
}

const char* sf_vector_path() {
    return surefoot::vector_path().data();
}
