#include "adapters/jolt_held_shapes.hpp"

#include "base/hash.hpp"

#include <mutex>

namespace surefoot::adapters {
namespace {

// Jolt adds a number above this to the count of a shape whose memory is the game's to free.
constexpr JPH::uint32 embedded_count = 1U << 27U;

constexpr float longest_hold = 4;  // In seconds.

bool is_immutable(JPH::EShapeSubType type) {
    using Type = JPH::EShapeSubType;
    return type == Type::Box || type == Type::ConvexHull || type == Type::Mesh ||
           type == Type::Sphere || type == Type::Capsule || type == Type::TaperedCapsule ||
           type == Type::Cylinder || type == Type::TaperedCylinder || type == Type::Triangle ||
           type == Type::Plane;
}

}  // namespace

std::uint64_t HeldShapes::identity_of(const JPH::Shape& shape) const {
    if (!is_immutable(shape.GetSubType()) || shape.GetRefCount() >= embedded_count) return 0;
    return base::Hash().add(releases_.load()).add(reinterpret_cast<std::uintptr_t>(&shape)).value();
}

void HeldShapes::hold(const JPH::Shape& shape) {
    {
        const std::shared_lock lock(mutex_);
        const auto found = shapes_.find(&shape);
        if (found != shapes_.end() && found->second != nullptr) return;
    }
    const std::unique_lock lock(mutex_);
    shapes_[&shape] = &shape;

    // A game that never tells of a step must not have its old levels kept for ever.
    if (shapes_.size() <= 2 * size_after_tidying_) return;
    const auto is_unused = [](const auto& entry) {
        return entry.second != nullptr && entry.second->GetRefCount() == 1;
    };
    if (std::erase_if(shapes_, is_unused) > 0) ++releases_;
    size_after_tidying_ = shapes_.size();
}

// It does not wait to be a shape's last owner, as a game's own cache may be waiting for the same.
void HeldShapes::pass_time(float dt) {
    time_held_ += dt;
    if (time_held_ < longest_hold) return;
    time_held_ = 0;
    std::erase_if(shapes_, [](const auto& entry) { return entry.second == nullptr; });
    for (auto& entry : shapes_)
        entry.second = nullptr;
    ++releases_;
}

}  // namespace surefoot::adapters
