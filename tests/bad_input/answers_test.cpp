// What a refusal looks like to a game: how it reads in an `if`, how it is asked, and its code.
#include "support/yard.hpp"

#include <array>

#if !defined(_WIN32)
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace surefoot::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

template <class... Fields>
constexpr bool filter_takes = requires(Fields... fields) {
    Filter{fields...};
};
static_assert(filter_takes<> && filter_takes<Filter>);
static_assert(!filter_takes<int> && !filter_takes<LayerBits> && !filter_takes<Layers>);
static_assert(!filter_takes<int, int> && !filter_takes<LayerBits, LayerBits, BodyId>);

// The one way of asking.
template <class Answer>
ErrorCode code_of(const Answer& answer) {
    CHECK(answer.refused() == (answer.error().code != ErrorCode::none));
    CHECK(answer.refused() == !answer.error().message().empty());
    return answer.error().code;
}

void check_blocked(const Found<Hit>& hit) {
    REQUIRE(hit);
    CHECK(hit.refused());
    CHECK(hit->distance == 0);
    CHECK(hit->target.body == BodyId::none);
}

TEST_CASE("A refused query never reads as free, even in an empty world") {
    const World world;
    const bool is_filter_bad = GENERATE(false, true);
    const Vec3 at(is_filter_bad ? 0 : not_a_number);
    const Filter filter{.triggers = is_filter_bad ? Triggers{9} : Triggers::skip};
    const Ray ray{at, {1, 0, 0}};

    check_blocked(world.cast(ray, filter));
    check_blocked(world.closest_point({at}, filter));
    check_blocked(world.closest_point({}, BodyId{7}));
    check_blocked(world.closest_point({}, ColliderId{7}));
    CHECK(world.cast_any(ray, filter));
    CHECK(world.overlap_any(Sphere{at, 1}, filter));
    CHECK(world.penetration(Box{}, ColliderId{7}));
    CHECK(penetration(Box{}, Sphere{Vec3(9.0F), -1}));

    const auto room = GENERATE(std::size_t{0}, std::size_t{2});
    std::array<Hit, 2> hits{Hit{.target = {BodyId{5}}, .distance = 3}};
    std::array<Target, 2> targets{Target{BodyId{5}}};
    const auto pierced = world.cast_all(ray, std::span(hits).first(room), filter);
    const auto caught = world.overlap(Sphere{at, 1}, std::span(targets).first(room), filter);
    REQUIRE(pierced.size() == 1);
    REQUIRE(caught.size() == 1);
    CHECK(
        (pierced.refused() && pierced[0].distance == 0 && pierced[0].target.body == BodyId::none));
    CHECK((caught.refused() && caught[0].body == BodyId::none));
    CHECK((hits[0].target.body == BodyId::none) == (room > 0));
    CHECK((targets[0].body == BodyId::none) == (room > 0));
}

TEST_CASE("A refused sweep is blocked at once, and a refused spot has no room") {
    const World world;
    const Character hero({}, {1, 2, 3});

    const auto hit = hero.sweep(world, {.motion = Vec3(not_a_number)});
    REQUIRE(hit);
    CHECK(code_of(hit) == ErrorCode::bad_value);
    CHECK(hit->distance == 0);
    CHECK(hit->contact.target.body == BodyId::none);

    const auto fits = hero.fits(world, {.feet = Vec3(not_a_number)});
    CHECK_FALSE(fits);
    CHECK(code_of(fits) == ErrorCode::bad_value);
}

TEST_CASE("Every kind of answer says in the same way whether it was refused") {
    World world;
    Character hero;
    std::array<Hit, 1> buffer;
    const float number = GENERATE(1.0F, not_a_number);
    const ErrorCode code = number == 1 ? ErrorCode::none : ErrorCode::bad_value;

    CHECK(code_of(Shape::sphere(number)) == code);
    CHECK(code_of(world.set_params({.gravity = Vec3(number)})) == code);
    CHECK(code_of(world.step(number)) == code);
    CHECK(code_of(hero.move(world, {.dt = number})) == code);
    CHECK(code_of(hero.place(world, {.feet = Vec3(number)})) == code);
    CHECK(code_of(world.cast(Line{Vec3(number)})) == code);
    CHECK(code_of(world.cast_any(Line{Vec3(number)})) == code);
    CHECK(code_of(world.cast_all(Line{Vec3(number)}, buffer)) == code);
}

TEST_CASE("A call that does not suit its body or its world is in the wrong state") {
    World world;
    const Shape ball = Shape::sphere(1).value();
    const BodyId rock = world.add({.shape = ball}).value();
    Character hero({}, {5, 0, 0});
    world.add(hero).value();

    CHECK(code_of(world.set_velocity(rock, {1, 0, 0})) == ErrorCode::wrong_state);
    CHECK(code_of(world.move_to(rock, {})) == ErrorCode::wrong_state);
    CHECK(code_of(world.set_shape(hero.body, ball)) == ErrorCode::wrong_state);
    CHECK(code_of(ball.refit(std::vector<float>(4))) == ErrorCode::wrong_state);

    Moment moment;
    world.save(moment);
    world.rewind(moment).value();
    CHECK(code_of(world.step(0.01F)) == ErrorCode::wrong_state);
}

TEST_CASE("Too many of something is past a limit, and too few is a bad value") {
    const std::vector<CompoundPart> parts(65'537, {.shape = Shape::sphere(1).value()});
    CHECK(code_of(Shape::compound(parts)) == ErrorCode::past_limit);
    CHECK(code_of(Shape::compound(std::span(parts).first(0))) == ErrorCode::bad_value);
    CHECK(code_of(Shape::heightfield({.columns = 16'386, .rows = 2})) == ErrorCode::past_limit);
    CHECK(code_of(Shape::heightfield({.columns = 1, .rows = 2})) == ErrorCode::bad_value);
}

TEST_CASE("An encoded state is told apart as damaged or as from a later release") {
    CharacterState state = Character().state;
    std::vector<std::byte> bytes;
    encode(state, bytes).value();

    CHECK(code_of(decode(std::span(bytes).first(9), state)) == ErrorCode::bad_bytes);
    std::fill(bytes.begin() + 2, bytes.end(), std::byte{0xFF});
    CHECK(code_of(decode(bytes, state)) == ErrorCode::bad_bytes);
    bytes[1] = std::byte{200};
    CHECK(code_of(decode(bytes, state)) == ErrorCode::newer_version);
    bytes[0] = std::byte{0};
    CHECK(code_of(decode(bytes, state)) == ErrorCode::bad_bytes);
}

#if !defined(_WIN32)
TEST_CASE("The value of a miss or of a refused query prints the reason and aborts") {
    const bool is_refused = GENERATE(false, true);
    const Found<Hit> hit = World().cast(Ray{{}, {is_refused ? 0 : 1, 0, 0}});
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);

    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGABRT, [](int) { _exit(42); });
        std::set_terminate([] { _exit(1); });
        dup2(ends[1], STDERR_FILENO);
        [&]() noexcept { static_cast<void>(hit.value()); }();
        _exit(0);
    }
    close(ends[1]);
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    std::string printed(200, ' ');
    CHECK(read(ends[0], printed.data(), printed.size()) > 0);
    close(ends[0]);

    CHECK(WEXITSTATUS(status) == 42);
    CHECK(printed.find(is_refused ? "Ray::direction" : "found nothing") != std::string::npos);
}
#endif

}  // namespace
}  // namespace surefoot::test
