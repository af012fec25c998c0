#include "audit/scout.hpp"

#include "base/trigonometry.hpp"

#include <algorithm>
#include <array>

namespace surefoot::audit {
namespace {

using Kind = Manoeuvre::Kind;

// Two walls or two brinks face alike if their cosine is over this.
constexpr float alike = 0.8F;

// A brink belongs to the spots within this many radii more than makes two spots one.
constexpr float brink_leeway = 0.4F;

// How many launches are leapt from for one brink, at first and in a thorough search.
constexpr int few_launches = 5;
constexpr int many_launches = 16;

// How far in front of a hatch a leap into it begins, in radii.
constexpr float hatch_take_off = 1.5F;

constexpr int comb_headings = 16;
constexpr std::size_t spots_for_a_goal = 24;

// Which of the eight octants it points into.
int octant_of(Flat way) {
    return (way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0) + (std::abs(way.x) > std::abs(way.y) ? 4 : 0);
}

// Adds a direction to a list, unless it is there.
bool is_new(std::vector<Flat>& known, Flat way) {
    const auto is_alike = [&](Flat other) { return glm::dot(way, other) > alike; };
    if (std::any_of(known.begin(), known.end(), is_alike)) return false;
    known.push_back(way);
    return true;
}

Flat gradient_under(const Setting& setting, const Character& who) {
    const Vec3 normal = setting.to_local(who.state.ground.face_normal);
    const float walkable = base::sine_cosine(who.params.max_slope).cosine;
    return who.grounded() && normal.y >= walkable ? -flat(normal) / normal.y : Flat(0.0F);
}

}  // namespace

bool touches(const Setting& setting, Vec3 feet, Vec3 goal) {
    const float above = goal.y - feet.y;
    return apart(feet, goal) < setting.radius && above > -setting.radius &&
           above < setting.check.character.height - setting.radius;
}

Scout::Scout(const Setting& setting, const Chart& chart)
    : setting_(setting), chart_(chart), graph_(chart.graph), pilot_(setting), examiner_(setting),
      feeler_(setting.feeler()) {}

Notes Scout::notes() && {
    notes_.ticks = pilot_.ticks_made() + examiner_.ticks_made();
    return std::move(notes_);
}

// A rest on open ground walks on to the lattice, or such rests would fill in all of its squares.
Vec3 Scout::attempt(Id spot, Manoeuvre manoeuvre) {
    pilot_.resume(graph_.stance(spot));
    pilot_.play(manoeuvre);
    const Vec3 end = pilot_.feet();
    const auto way_in = [&] {
        Effort effort = graph_[spot].way_in.effort;
        effort.jumps += manoeuvre.kind == Kind::leap ? 1 : 0;
        effort.ticks += static_cast<std::int64_t>(pilot_.trail().size());
        return WayIn{spot, manoeuvre, effort};
    };
    if (pilot_.has_fallen()) {
        notes_.falls.push_back({find_rim(), way_in()});
        return end;
    }
    Id known = graph_.spot_at(end);
    if (known == no_id && (manoeuvre.kind == Kind::leap || manoeuvre.kind == Kind::step_off)) {
        manoeuvre.settles = true;
        pilot_.settle();
        known = graph_.spot_at(pilot_.feet());
    }
    if (known == no_id) {
        const Flat wall = pilot_.is_at_wall() ? pilot_.last_touches()[0].normal : Flat(0.0F);
        notes_.arrivals.push_back(
            {{pilot_.feet(), wall, gradient_under(setting_, pilot_.who), way_in()},
             pilot_.stance()});
    } else if (known != spot) {
        notes_.links.emplace_back(spot, known);
    }
    return end;
}

// Going back along the trail, the first place with any of the level under it.
Vec3 Scout::find_rim() const {
    const std::vector<Tick>& trail = pilot_.trail();
    Vec3 tried = trail.back().feet;
    for (std::size_t i = trail.size(); i-- > 0;) {
        const Tick& made = trail[i];
        if (made.grounded) return made.feet;
        const float depth = made.feet.y - setting_.bounds.min.y;
        if (depth < 0 || apart(made.feet, tried) < 2 * setting_.radius) continue;
        tried = made.feet;
        const auto hit = feeler_.sweep(
            setting_.world, {.motion = setting_.to_world(upward(-depth - setting_.radius)),
                             .from = setting_.to_world(tried + upward(setting_.radius / 2))});
        if (hit && !hit.refused()) return setting_.to_local(hit->feet);
    }
    return trail.front().feet;
}

void Scout::explore(Id spot) {
    const Spot& here = graph_[spot];
    std::vector<Touch> walls;
    if (here.wall != Flat(0.0F))
        walls.push_back({here.feet, here.feet - raised(here.wall * setting_.radius), here.wall});
    for (const Flat way : {Flat(1, 0), Flat(0, 1), Flat(-1, 0), Flat(0, -1)}) {
        attempt(spot, {.place = setting_.on_lattice(flat(here.feet) + way * setting_.pace)});
        const std::optional<Touch>& touch = pilot_.first_touch();
        if (touch &&
            glm::distance(touch->feet, here.feet) < setting_.same_across + setting_.radius / 4)
            walls.push_back(*touch);
    }
    std::vector<Flat> normals;
    for (const Touch& wall : walls)
        if (is_new(normals, wall.normal)) explore_wall(spot, wall);
    explore_brinks(spot);
}

// It rubs crouched, so that it also finds the openings that are low.
void Scout::explore_wall(Id spot, const Touch& wall) {
    const LocomotionParams& legs = setting_.check.locomotion;
    const bool crouches = setting_.low_height < setting_.check.character.height;
    for (const bool backward : {false, true}) {
        attempt(spot, {.kind = Kind::rub,
                       .place = flat(wall.point),
                       .way = wall.normal,
                       .crouches = crouches,
                       .backward = backward});
        examine_rub(spot);
    }
    examine(spot, wall.feet, -wall.normal);
    if (legs.ladder) attempt(spot, {.place = flat(wall.feet) - wall.normal * setting_.pace});

    Manoeuvre leap{.kind = Kind::leap, .place = flat(wall.feet), .way = -wall.normal};
    attempt(spot, leap);
    if (legs.wall_jump) {
        Manoeuvre rebound = leap;
        rebound.rebounds = true;
        attempt(spot, rebound);
    }

    // A bank has no brink to aim at if it ends in a groove, or in a point.
    if (wall.point.y < wall.feet.y + 0.9F * setting_.radius) {
        leap.place += wall.normal * setting_.radius;
        leap.runs_up = true;
        attempt(spot, leap);
    }
}

// A rub shows two things that a wall's own normal does not point at: a pair of jambs that it stuck
// between, and a lintel that it passed under.
void Scout::examine_rub(Id spot) {
    if (pilot_.has_fallen()) return;
    const std::vector<Touch>& touches = pilot_.last_touches();
    if (pilot_.is_at_wall() && touches.size() > 1 &&
        glm::dot(touches[0].normal, touches[1].normal) < -0.5F)
        examine(spot, touches[0].feet, -unit_or_zero(touches[0].normal + touches[1].normal));

    Vec3 upright = pilot_.trail()[0].feet;
    if (!examiner_.put(upright, 0)) return;
    for (const Tick& made : pilot_.trail()) {
        if (apart(made.feet, upright) < setting_.radius) continue;
        if (!examiner_.put(made.feet, 0))
            return examine(spot, upright, unit_or_zero(flat(made.feet - upright)));
        upright = made.feet;
    }
}

void Scout::examine(Id spot, Vec3 feet, Flat way) {
    bool under_ledge = false;
    chart_.brink_grid.around(flat(feet), setting_.pace, [&](Id id) {
        const float height = chart_.brinks[id].feet.y - feet.y;
        under_ledge = under_ledge || (height > setting_.check.locomotion.jump_height &&
                                      height < 1.1F * setting_.highest(0));
    });
    const std::optional<NearMiss> miss =
        find_near_miss(setting_, examiner_, feet, way, under_ledge);
    if (!miss) return;

    // It counts only from a spot that can show it.
    const Manoeuvre approach{.kind = miss->limit == Limit::jump ? Kind::leap : Kind::walk,
                             .place = flat(miss->feet) + miss->way * setting_.radius,
                             .way = miss->way,
                             .crouches = miss->limit == Limit::crouch};
    examiner_.resume(graph_.stance(spot));
    examiner_.play(approach);
    if (glm::distance(examiner_.feet(), miss->feet) < setting_.same_across)
        notes_.near_misses.emplace_back(WayIn{spot, approach, graph_[spot].way_in.effort}, *miss);
}

// It goes over each brink that it is at, and walks to the next one in each direction, which takes
// it along a beam or the top of a wall.
void Scout::explore_brinks(Id spot) {
    const Vec3 feet = graph_[spot].feet;
    const float own = setting_.same_across + brink_leeway * setting_.radius;
    const float furthest = own + 2.2F * setting_.radius;
    std::array<const Brink*, 8> next{};
    std::vector<Flat> outs;
    chart_.brink_grid.around(flat(feet), furthest, [&](Id id) {
        const Brink& brink = chart_.brinks[id];
        const float distance = apart(brink.feet, feet);
        const float height = std::abs(brink.feet.y - feet.y);
        if (distance > furthest || height > distance + setting_.radius) return;
        if (distance > setting_.same_across || height > setting_.same_along) {
            const Brink*& nearest =
                next[static_cast<std::size_t>(octant_of(flat(brink.feet - feet)))];
            if (nearest == nullptr || distance < apart(nearest->feet, feet)) nearest = &brink;
        }
        if (brink.out == Flat(0.0F) ||
            graph_.spot_at(brink.feet, brink_leeway * setting_.radius) != spot)
            return;
        Manoeuvre over{Kind::step_off, flat(brink.feet), brink.out, {}, brink.low};
        attempt(spot, over);
        if (!is_new(outs, brink.out)) return;
        over.kind = Kind::leap;
        over.runs_up = true;
        attempt(spot, over);
    });
    for (const Brink* brink : next)
        if (brink != nullptr) attempt(spot, {.place = flat(brink->feet), .crouches = brink->low});
}

// A floor is landed on across its rim, so only spots outside the rim count.
std::vector<Scout::Launch> Scout::launches_for(const Brink& brink, const Aim& aim) const {
    const Id own = graph_.spot_at(brink.feet, brink_leeway * setting_.radius);
    std::vector<Launch> launches;
    if (own != no_id && !aim.escapes) return launches;
    graph_.around(flat(brink.feet), setting_.range, [&](Id id) {
        if (id < aim.first) return;
        const Id region = aim.escapes ? chart_.regions[id] : home;
        if (aim.escapes && (region == home || (own != no_id && region == chart_.regions[own])))
            return;
        const Spot& spot = graph_[id];
        const Flat offset = flat(brink.feet - spot.feet);
        const float distance = glm::length(offset);
        if (distance > setting_.range || glm::dot(offset, brink.out) > distance / 5) return;

        const float height = brink.feet.y - spot.feet.y;
        const float climb = setting_.top_speed * glm::dot(spot.gradient, unit_or_zero(offset));
        const float up = height / setting_.highest(climb);
        if (up > 1) return;
        const float across = distance / (setting_.furthest(climb, height) + setting_.radius);
        if (across > 1) return;
        const int band =
            static_cast<int>(std::clamp(height / (2 * setting_.radius), -4.0F, 11.0F) + 4);
        const int sort = octant_of(offset) + (distance < setting_.pace ? 8 : 0) + 16 * band;
        launches.push_back({region, std::max(up, across) + across / 8, id, sort});
    });
    std::sort(launches.begin(), launches.end());
    return launches;
}

void Scout::aim_at(const Brink& brink, const Aim& aim) {
    const std::vector<Launch> launches = launches_for(brink, aim);
    const int looks_a_sort = aim.thorough ? 4 : 2;
    for (auto launch = launches.begin(); launch != launches.end();) {
        std::array<int, 256> looks{};
        int leaps_left = aim.thorough ? many_launches : few_launches;
        for (const Id region = launch->region; launch != launches.end() && launch->region == region;
             ++launch) {
            int& looked = looks[static_cast<std::size_t>(launch->sort)];
            if (leaps_left == 0 || looked++ >= looks_a_sort || !is_in_sight(brink, launch->spot))
                continue;
            ++looked;
            leaps_left = leap_at(brink, launch->spot, aim.thorough) ? 0 : leaps_left - 1;
        }
    }
}

// From the head to a little over the brink and out from it.
bool Scout::is_in_sight(const Brink& brink, Id spot) const {
    const float radius = setting_.radius;
    const Vec3 head = graph_[spot].feet + upward(graph_.stance(spot).body.height - radius);
    const Vec3 over = brink.feet + raised(brink.out * (radius / 2), radius);
    return !feeler_.sweep(setting_.world,
                          {setting_.to_world(over - head), setting_.to_world(head)});
}

bool Scout::leap_at(const Brink& brink, Id spot, bool thorough) {
    const LocomotionParams& legs = setting_.check.locomotion;
    const Vec3 from = graph_[spot].feet;
    const float share = apart(from, brink.feet) / setting_.furthest(0, brink.feet.y - from.y);
    Manoeuvre leap{.kind = Kind::leap,
                   .place = flat(from),
                   .target = brink.feet - raised(brink.out * (setting_.radius / 3)),
                   .crouches = brink.low};
    // It has not landed if it is back on the floor that it left, however near that is.
    const float leeway = std::clamp(std::abs(brink.feet.y - from.y) / 2, setting_.same_along,
                                    2 * setting_.same_along);
    const auto is_at_brink = [&](Vec3 end) {
        return apart(end, brink.feet) < setting_.pace && std::abs(end.y - brink.feet.y) < leeway;
    };
    const auto lands = [&](bool runs_up, bool stretches) {
        leap.runs_up = runs_up;
        leap.stretches = stretches;
        return is_at_brink(attempt(spot, leap));
    };
    const auto lands_somehow = [&] {
        return ((share < 0.5F || thorough) && lands(false, false)) || lands(true, false) ||
               ((share > 0.5F || thorough) && lands(true, true));
    };
    if (lands_somehow()) return true;
    leap.crouches = true;
    if (legs.crouch_jump && !brink.low && lands_somehow()) return true;
    leap.crouches = brink.low;
    if (brink.low && brink.feet.y > from.y) {
        // A hatch that it barely fits must be met square on, and at the top of the jump.
        Manoeuvre hop = leap;
        hop.place = flat(brink.feet) + brink.out * (hatch_take_off * setting_.radius);
        hop.runs_up = hop.hops = true;
        hop.stretches = false;
        if (is_at_brink(attempt(spot, hop))) return true;
    }
    leap.rebounds = true;
    return legs.wall_jump && thorough && lands_somehow();
}

// Neighbouring spots turn their headings a little against each other.
void Scout::comb(Id spot) {
    const LocomotionParams& legs = setting_.check.locomotion;
    const Flat here = flat(graph_[spot].feet);
    const bool crouches = setting_.low_height < setting_.check.character.height;
    for (int i = 0; i < comb_headings; ++i) {
        const float turn = static_cast<float>(i) + static_cast<float>(spot % 4) / 4;
        const auto [sine, cosine] = base::sine_cosine(turn * 2 * base::pi / comb_headings);
        const Flat way(cosine, sine);
        attempt(spot, {.place = setting_.on_lattice(here + way * (2 * setting_.pace)),
                       .crouches = crouches});

        const Manoeuvre standing{.kind = Kind::leap, .place = here, .way = way};
        const auto vary = [&](const auto& change) {
            Manoeuvre leap = standing;
            change(leap);
            attempt(spot, leap);
        };
        attempt(spot, standing);
        for (const float early : {0.0F, 1.5F * setting_.pace})
            vary([&](Manoeuvre& leap) {
                leap.runs_up = true;
                leap.place -= way * early;
            });
        if (crouches) vary([](Manoeuvre& leap) { leap.crouches = true; });
        if (legs.wall_jump) vary([](Manoeuvre& leap) { leap.rebounds = true; });
    }
}

void Scout::seek(std::size_t goal, Id first) {
    const Vec3 point = setting_.to_local(setting_.check.goals[goal]);
    const float height = setting_.check.character.height;
    std::vector<std::pair<float, Id>> nearest;
    graph_.around(flat(point), setting_.range, [&](Id id) {
        if (id >= first && point.y - graph_[id].feet.y < setting_.highest(0) + height)
            nearest.emplace_back(glm::distance(graph_[id].feet, point), id);
    });
    std::sort(nearest.begin(), nearest.end());
    nearest.resize(std::min(nearest.size(), spots_for_a_goal));

    const auto reaches = [&](Id spot, const Manoeuvre& manoeuvre) {
        attempt(spot, manoeuvre);
        return std::any_of(pilot_.trail().begin(), pilot_.trail().end(),
                           [&](const Tick& made) { return touches(setting_, made.feet, point); });
    };
    const bool crouches = setting_.low_height < height;
    for (const auto& [distance, spot] : nearest) {
        const Manoeuvre leap{.kind = Kind::leap, .place = flat(graph_[spot].feet), .target = point};
        Manoeuvre running = leap;
        running.runs_up = true;
        if (reaches(spot, {.place = flat(point)}) ||
            reaches(spot, {.place = flat(point), .crouches = crouches}) || reaches(spot, leap) ||
            reaches(spot, running))
            return notes_.goals_reached.push_back(goal);
    }
}

}  // namespace surefoot::audit
