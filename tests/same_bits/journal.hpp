// Hashes all that a run reports, and counts what happened in it.
#pragma once

#include "base/hash.hpp"

#include <surefoot/surefoot.hpp>

#include <map>
#include <string>

namespace surefoot::test {

/// Things are named by their tags, so two worlds whose ids differ give one hash.
class Journal {
public:
    void count(const std::string& what, bool happened = true) { counts[what] += happened ? 1 : 0; }

    void note(const Character& character, const MoveReport& report) {
        hash.add(hash_of(character.state)).add(report.status).add(report.ground_turn);
        hash.add(report.walked).add(report.stepped).add(report.carried).add(report.pushed_out);
        hash.add(report.landed).add(report.landing_speed).add(report.left_ground).add(report.knock);
        for (const Vec3 point : report.path)
            hash.add(point);
        for (const Contact& contact : report.contacts) {
            hash.add(contact.kind).add(contact.target.tag).add(contact.target.part);
            hash.add(contact.point).add(contact.normal).add(contact.impact_speed);
        }
        for (const Push& push : report.pushes)
            hash.add(push.point).add(push.direction).add(push.speed).add(push.max_impulse);
        if (report.crush) hash.add(report.crush->depth);
    }

    /// The world, and its events since the last step.
    void note(const World& world) {
        hash.add(world.hash());
        for (const TriggerEvent& event : world.trigger_events()) {
            hash.add(event.phase).add(event.trigger.tag).add(event.visitor.tag);
            count("triggers");
        }
        for (const CollisionEvent& event : world.collision_events()) {
            hash.add(event.phase).add(event.a.tag).add(event.b.tag);
            hash.add(event.normal).add(event.impulse);
            for (const Vec3 point : event.points)
                hash.add(point);
            count("collisions");
        }
        for (const HingeBreak& event : world.hinge_breaks()) {
            hash.add(event.pivot).add(event.force);
            count("breaks");
        }
    }

    base::Hash hash;
    std::map<std::string, int> counts;
};

}  // namespace surefoot::test
