// Hands triangles to a gatherer some at a time, so that a virtual call is shared by many.
#pragma once

#include <surefoot/surroundings.hpp>

#include <new>

namespace surefoot::base {

class TriangleBatch {
public:
    explicit TriangleBatch(Gatherer& out) : out_(out) {}

    // It is made in its place, as a copy would have to wait for each field to be written.
    void add(const Vec3& a, const Vec3& b, const Vec3& c, std::uint32_t part) {
        ::new (&triangles_[count_]) GatheredTriangle{{a, b, c}, part};
        if (++count_ == capacity) flush();
    }

    /// At the end, and before a change of surface.
    void flush() {
        if (count_ > 0) out_.triangles({triangles_.data(), count_});
        count_ = 0;
    }

private:
    static constexpr std::size_t capacity = 96;

    Gatherer& out_;
    std::size_t count_ = 0;

    // In a union, so that they are not cleared.
    union {
        std::array<GatheredTriangle, capacity> triangles_;
    };
};

}  // namespace surefoot::base
