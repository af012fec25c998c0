// Whether two moves came out the same to the bit. The bindings stop the build when a report gains a
// field, as those of network/fields.hpp do for a state, so that nothing can be left out.
#pragma once

#include "network/fields.hpp"

#include <surefoot/move.hpp>

#include <cstring>
#include <vector>

namespace surefoot::test {

/// The bytes of some values, without the padding between them.
class Bits {
public:
    template <class... Fields>
    Bits& add_all(const Fields&... fields) {
        (add(fields), ...);
        return *this;
    }

    friend bool operator==(const Bits& a, const Bits& b) = default;

private:
    template <class Plain>
    requires std::is_scalar_v<Plain> || std::is_same_v<Plain, Vec3> || std::is_same_v<Plain, Quat>
    void add(const Plain& value) {
        bytes_.resize(bytes_.size() + sizeof(value));
        std::memcpy(&bytes_[bytes_.size() - sizeof(value)], &value, sizeof(value));
    }
    template <class Item, std::size_t Capacity>
    void add(const ShortList<Item, Capacity>& list) {
        add(list.size());
        for (const Item& item : list)
            add(item);
    }
    void add(const Target& target) {
        const auto& [body, collider, part, material, tag] = target;
        add_all(body, collider, part, material, tag);
    }
    void add(const Contact& contact) {
        const auto& [kind, target, point, normal, face_normal, impact_speed] = contact;
        add_all(kind, target, point, normal, face_normal, impact_speed);
    }
    void add(const Push& push) {
        const auto& [body, point, direction, speed, max_impulse, brace] = push;
        add_all(body, point, direction, speed, max_impulse, brace.body, brace.point,
                brace.max_impulse);
    }
    void add(const Crush& crush) {
        const auto& [by, against, depth] = crush;
        add_all(by, against, depth);
    }
    void add(const MoveReport& report) {
        const auto& [status, error, path, walked, stepped, carried, pushed_out, ground_turn, landed,
                     landing_speed, left_ground, no_room, contacts, contacts_truncated, crush,
                     pushes, knock, wanted] = report;
        add_all(status, error.field.data(), path, walked, stepped, carried, pushed_out, ground_turn,
                landed, landing_speed, left_ground, no_room, contacts, contacts_truncated,
                crush.has_value(), crush.value_or(Crush{}), pushes, knock, wanted);
    }
    void add(const CharacterState& state) {
        const auto visit = [this](std::string_view, const auto& field, network::Holds) {
            add(field);
        };
        network::each_field(state, visit);
    }

    std::vector<unsigned char> bytes_;
};

inline bool identical(const CharacterState& a, const CharacterState& b) {
    return Bits().add_all(a) == Bits().add_all(b);
}

inline bool identical(const MoveReport& a, const MoveReport& b) {
    return Bits().add_all(a) == Bits().add_all(b);
}

}  // namespace surefoot::test
