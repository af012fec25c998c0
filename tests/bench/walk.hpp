// The same walks for each character controller. A figure is named walk/COURSE/CONTROLLER.
#pragma once

#include "bench/courses.hpp"

#include <surefoot/adapter.hpp>
#include <surefoot/character.hpp>

#include <memory>

namespace surefoot::bench {

/// One engine's world for a course, with `Course::together` characters in it.
class Walkers {
public:
    virtual ~Walkers() = default;

    /// Puts a character there, at rest.
    virtual void start(std::size_t who, Vec3 feet) = 0;

    /// Moves a character, and gives its feet. This is what is timed.
    virtual Vec3 tick(std::size_t who, const Stick& stick) = 0;

    /// On a course that is stepped: steps the world for this tick of a walk.
    virtual void step(std::size_t tick) = 0;
};

Move move_for(const Character& hero, const Stick& stick);

/// Surefoot's characters, in a `World` or over another engine's.
template <class Place>
class Heroes : public Walkers {
public:
    void start(std::size_t who, Vec3 feet) final {
        Character& hero = heroes_[who];
        hero.state = {.feet = feet};
        if (hero.body != BodyId::none) place_->sync(hero).value();
    }

    Vec3 tick(std::size_t who, const Stick& stick) final {
        Character& hero = heroes_[who];
        const Move move = move_for(hero, stick);
        if (hero.body == BodyId::none)
            hero.move(*place_, move);
        else
            place_->move(hero, move);
        return hero.state.feet;
    }

protected:
    void enter(Place& place, const Course& course) {
        place_ = &place;
        heroes_.resize(course.together);
        if (!course.is_stepped()) return;
        for (Character& hero : heroes_)
            place.add(hero).value();
    }

private:
    Place* place_ = nullptr;
    std::vector<Character> heroes_;
};

/// The course must outlive each of these.
std::unique_ptr<Walkers> jolt_walkers(const Course& course);
std::unique_ptr<Walkers> bullet_walkers(const Course& course);

/// Surefoot's characters in those engines' worlds.
std::unique_ptr<Walkers> walkers_over_jolt(const Course& course, LevelEdits edits);
std::unique_ptr<Walkers> walkers_over_bullet(const Course& course, LevelEdits edits);

/// For level files, and the options that say how to read them. On bad input it says why, and gives
/// nothing.
std::optional<std::vector<NamedCourse>> courses_named(const std::vector<std::string>& arguments);

void register_walks(const std::vector<NamedCourse>& courses);

}  // namespace surefoot::bench
