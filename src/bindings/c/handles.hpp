// Handles: a slot of one table and that slot's generation, in 31 bits. No handle is given out
// twice, so a stale one is always told. Finding one takes no lock.
#pragma once

#include <surefoot/result.hpp>

#include <cstdint>
#include <memory>

namespace surefoot::c {

enum class Kind : std::uint8_t {
    shape,
    world,
    character,
    snapshot,
    moment,
    clock,
    camera_boom,
    view_smoother,
    server,
    client,
    link,
};

/// Whatever a handle names.
struct Object {
    virtual ~Object() = default;
};

Result<std::uint32_t> open_handle(Kind kind, std::unique_ptr<Object> object);

/// Null for a handle that is stale or of another kind.
Object* find_handle(Kind kind, std::uint32_t handle);

/// Destroys the object, if there is one.
void close_handle(Kind kind, std::uint32_t handle);

}  // namespace surefoot::c
