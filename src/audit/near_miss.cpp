// Nothing is measured here. The controller makes the same attempt with one limit after another
// eased by a tenth, and so a near miss is near to what the character can really do.
//
// The side of every ramp and staircase passes through a height that is just too much. So a near
// miss must be the same a little to one side, and must not be passable there. In the same way a
// sloping ceiling passes through a height that is just too little, and is no opening.
#include "audit/near_miss.hpp"

#include <algorithm>
#include <array>

namespace surefoot::audit {
namespace {

constexpr float tenth = 0.1F;

// Halvings of the tenth, which leave under a three-hundredth of the limit.
constexpr int halvings = 5;

// Two misses that differ by less than this share of the limit are the same.
constexpr float same_miss = 0.012F;

// In radii: how far an attempt goes, and how far to the side it is made again.
constexpr float attempt_length = 3.5F;
constexpr float next_door = 1.3F;
constexpr std::array sidesteps{0.5F, next_door, 2.6F};

// In radii. A capsule that does not fit an opening gets one radius into it at most.
constexpr float deepest_entry = 1.5F;

// By this share of its height.
constexpr float far_taller = 0.6F;

// The most that `CharacterParams` takes for a slope, and for a height.
constexpr float steepest_limit = 1.55F;
constexpr float most_radii = 100;

class Examiner {
public:
    Examiner(const Setting& setting, Pilot& pilot) : setting_(setting), pilot_(pilot) {}

    std::optional<NearMiss> examine(Vec3 feet, Flat way, bool under_ledge) {
        if (!walk_up_to_obstacle(feet, way)) return std::nullopt;
        const bool is_pinched = pilot_.last_touches().size() > 1;
        const bool is_overhead = pilot_.last_touches()[0].point.y >
                                 feet_.y + pilot_.who.state.height - setting_.radius * 0.9F;

        // Most walls stop even a character that is better in every way.
        for (const Limit limit : {Limit::step, Limit::slope, Limit::width, Limit::height})
            ease_further(limit, tenth);
        const bool yields = attempt(Limit::none, 0) && advance() > setting_.radius / 2;

        const CharacterParams& body = setting_.check.character;
        const std::array<std::pair<Limit, bool>, 6> suspects{{
            {Limit::step, yields && body.step_height > 0},
            {Limit::slope, yields},
            {Limit::width, yields && is_pinched},
            {Limit::height, yields && is_overhead},
            {Limit::crouch, setting_.low_height < body.height},
            {Limit::jump, under_ledge},
        }};
        for (const auto& [limit, is_suspect] : suspects) {
            if (!is_suspect || !passes(limit, tenth)) continue;
            const Vec3 beyond = pilot_.feet();
            if (passes(limit, 0)) continue;
            const float miss = measure(limit);
            if (tapers(limit, miss)) continue;
            if (limit == Limit::width || is_same_beside(limit, miss))
                return NearMiss{limit, miss, feet_, beyond, way_};
        }
        return std::nullopt;
    }

    /// Gives the pilot the game's limits, with that one better by this share.
    void ease(Limit limit, float share) {
        pilot_.who.params = setting_.check.character;
        pilot_.legs.params = setting_.check.locomotion;
        if (share != 0) ease_further(limit, share);
    }

private:
    // Between two jambs, the sum of their normals lies along the doorway.
    bool walk_up_to_obstacle(Vec3 feet, Flat way) {
        if (!pilot_.put(feet, 0) && !pilot_.put(feet, 0, setting_.low_height)) return false;
        if (pilot_.walk_to(flat(feet) + way * (attempt_length * setting_.radius))) return false;
        if (!pilot_.is_at_wall() || !pilot_.who.grounded()) return false;
        Flat normals(0.0F);
        for (const Touch& touch : pilot_.last_touches())
            normals += touch.normal;
        feet_ = pilot_.feet();
        way_ = -unit_or_zero(normals);
        return way_ != Flat(0.0F);
    }

    // An opening is measured against the capsule without its skin.
    void ease_further(Limit limit, float share) {
        CharacterParams& body = pilot_.who.params;
        LocomotionParams& legs = pilot_.legs.params;
        const float shrunk = std::max(share, 0.0F) / tenth * body.skin;
        if (limit == Limit::step) body.step_height *= 1 + share;
        if (limit == Limit::slope)
            body.max_slope = std::min(body.max_slope * (1 + share), steepest_limit);
        if (limit == Limit::width)
            body.radius = std::max(body.radius * (1 - share) - shrunk, body.radius / 2);
        if (limit == Limit::width) body.skin = std::min(body.skin, body.radius);
        if (limit == Limit::height)
            body.height = std::clamp(body.height * (1 - share) - 2 * shrunk, 2 * body.radius,
                                     most_radii * body.radius);
        if (limit == Limit::crouch)
            legs.crouch_share =
                std::clamp(legs.crouch_share * (1 - share) - 2 * shrunk / body.height, 0.0F, 1.0F);
        if (limit != Limit::jump) return;
        legs.jump_height *= 1 + share;
        if (legs.mantle) legs.mantle->max_height *= 1 + share;
        if (legs.hang) legs.hang->height *= 1 + share;
    }

    // False if there is no room to begin it.
    bool attempt(Limit limit, float aside) {
        const float radius = setting_.radius;
        const Flat back = aside == 0 ? Flat(0.0F) : way_ * (radius / 2);
        const Vec3 from = feet_ + raised(beside(way_) * (aside * radius) - back);
        const bool crouches = limit == Limit::crouch;
        const float height =
            pilot_.who.params.height * (crouches ? pilot_.legs.params.crouch_share : 1);
        if (!pilot_.put(from, radius, height)) return false;
        if (limit == Limit::jump)
            pilot_.play({.kind = Manoeuvre::Kind::leap, .place = flat(from), .way = way_});
        else
            pilot_.walk_to(flat(from) + way_ * (attempt_length * radius), crouches);
        return true;
    }

    [[nodiscard]] float advance() const { return glm::dot(flat(pilot_.feet() - feet_), way_); }

    // Of the highest ground stood on.
    [[nodiscard]] float climb() const {
        float highest = 0;
        for (const Tick& made : pilot_.trail())
            if (made.grounded) highest = std::max(highest, made.feet.y - pilot_.trail()[0].feet.y);
        return highest;
    }

    bool passes(Limit limit, float share, float aside = 0) {
        ease(limit, share);
        if (!attempt(limit, aside)) return false;
        const float radius = setting_.radius;
        const CharacterParams& body = setting_.check.character;
        if (limit == Limit::step) return advance() > radius && climb() > body.step_height / 4;
        const bool is_through = advance() > (attempt_length - 1) * radius;
        if (limit == Limit::slope)
            return advance() > radius && climb() > body.step_height + (is_through ? 0 : radius);
        if (limit == Limit::jump)
            return advance() > radius / 2 && climb() > setting_.check.locomotion.jump_height / 2;
        return is_through;
    }

    float measure(Limit limit) {
        float fails = 0;
        float enough = tenth;
        for (int i = 0; i < halvings; ++i) {
            const float middle = (fails + enough) / 2;
            (passes(limit, middle) ? enough : fails) = middle;
        }
        return enough;
    }

    // Whether the best character that fails gets most of the way.
    bool tapers(Limit limit, float miss) {
        if (limit != Limit::width && limit != Limit::height && limit != Limit::crouch) return false;
        return !passes(limit, std::max(miss - tenth / (1 << halvings), 0.0F)) &&
               advance() > deepest_entry * setting_.radius;
    }

    // A side that stops even the better character is a jamb, and tells nothing. Nor does the open
    // ground beside a beam, where a far taller character passes too.
    bool is_same_beside(Limit limit, float miss) {
        const bool is_opening = limit == Limit::height || limit == Limit::crouch;
        for (const float sidestep : sidesteps)
            for (const float aside : {sidestep, -sidestep})
                if (passes(limit, 0, aside) && !(is_opening && passes(limit, -far_taller, aside)))
                    return false;
        bool differs = false;
        for (const float aside : {next_door, -next_door}) {
            if (!passes(limit, tenth, aside)) continue;
            if (passes(limit, miss + same_miss, aside) && !passes(limit, miss - same_miss, aside))
                return true;
            differs = true;
        }
        return !differs;
    }

    const Setting& setting_;
    Pilot& pilot_;
    Vec3 feet_{0.0F};
    Flat way_{0.0F};
};

}  // namespace

std::optional<NearMiss> find_near_miss(const Setting& setting, Pilot& pilot, Vec3 feet, Flat way,
                                       bool under_ledge) {
    Examiner examiner(setting, pilot);
    const std::optional<NearMiss> found = examiner.examine(feet, way, under_ledge);
    examiner.ease(Limit::none, 0);
    return found;
}

}  // namespace surefoot::audit
