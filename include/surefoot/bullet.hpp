// Characters in a game's own Bullet world. Link `surefoot::bullet`, and see docs/engines.md.
#pragma once

#include <surefoot/adapter.hpp>

#include <functional>

class btCollisionObject;
class btCollisionWorld;

namespace surefoot {

/// The rules may be asked any number of times and from any thread, so they must only decide.
struct BulletParams {
    LevelEdits level_edits = LevelEdits::any_time;

    /// Without a rule, an object's layers are its filter group and mask.
    std::function<Layers(const btCollisionObject&)> layers{};

    /// `part` is what a `Target` would hold. Without a rule, a surface has the object's friction
    /// and is otherwise plain. Its directions are in the object's axes.
    std::function<Surface(const btCollisionObject&, std::uint32_t part)> surface{};
};

/// In a `Target`, the tag is the object's user index, so a character's must fit an `int`. The part
/// is a compound's child, or else a mesh's triangle, with the number of its sub-mesh in the bits
/// that Bullet's own trees use: from bit `31 - MAX_NUM_PARTS_IN_BITS` up. Bullet's own filters see
/// only a character's layers from 0 to 31.
class BulletAdapter final : public Adapter {
public:
    /// A dynamics world, or a plain collision world.
    static Result<BulletAdapter> create(btCollisionWorld& world, const BulletParams& params = {});

    /// `none` for an object that is in no world. No later object has the id of an earlier one: the
    /// adapter tells them apart by a number that it keeps in their `m_extensionPointer`.
    [[nodiscard]] static BodyId id(const btCollisionObject& object);

    /// Null for a stale id.
    [[nodiscard]] btCollisionObject* object(BodyId body) const;

private:
    using Adapter::Adapter;
};

}  // namespace surefoot
