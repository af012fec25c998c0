// The C structs against the C++ ones, and against other releases of themselves.
#include "bindings/c/call.hpp"
#include "support/catch.hpp"

using namespace surefoot;

namespace {

struct Anything {
    template <class T>
    operator T() const {
        return {};
    }
};

// The most values that the aggregate can be initialised from.
template <class T, class... Values>
constexpr int members_of() {
    if constexpr (requires { T{Values()..., Anything()}; })
        return members_of<T, Values..., Anything>();
    else
        return sizeof...(Values);
}

// The members that C does without, on purpose.
template <class T>
constexpr int left_out = 0;
template <>
constexpr int left_out<StepReport> = 1;  // error
template <>
constexpr int left_out<Move> = 1;  // error
template <>
constexpr int left_out<Filter> = 2;  // name_each_field, rule
template <>
constexpr int left_out<CharacterState> = 1;  // memory
template <>
constexpr int left_out<PlayerTick> = 2;  // controls and report, which have functions of their own

template <class C>
constexpr int members_for_c = members_of<c::CppOf<C>>() - left_out<c::CppOf<C>>;

// `SfHingeMotor` as it might be in a later release, had it no spare words.
struct LaterMotor {
    std::uint32_t size = sizeof(LaterMotor);
    float speed = 0;
    float max_torque = 0;
};

struct EarlierMotor {
    std::uint32_t size = sizeof(EarlierMotor);
    float speed = 0;
};

struct Motor {
    float speed = 1;
    float max_torque = 7;
};

}  // namespace

template <>
struct c::Fields<LaterMotor> : Mirror<Motor, 2> {
    static constexpr Sizing sizing{"LaterMotor::size", sizeof(EarlierMotor)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "speed");
        visit(c.max_torque, cpp.max_torque, "max_torque");
    }
};

TEST_CASE("The C header has every field of each C++ struct that it stands for") {
    const auto check = [](const char* name, int in_c, int in_cpp) {
        INFO("Add the new field to " << name << " in surefoot.h, and run ./dev bindings");
        CHECK(in_c == in_cpp);
    };
#define SF_CHECK_COUNT(C) check(#C, c::Fields<C>::count, members_for_c<C>);
    SF_EACH_SIZED_STRUCT(SF_CHECK_COUNT)
    SF_CHECK_COUNT(SfTarget)
    SF_CHECK_COUNT(SfLayers)
    SF_CHECK_COUNT(SfLocks)

    // It adds six about the character, has a count for the contacts, and lacks the error, the path
    // and the pushes.
    check("SfMoveReport", c::Fields<SfMoveReport>::count - 6, members_of<MoveReport>() - 3);
    // These are the arguments of functions.
    check("sf_shape_create_capsule", 2, members_of<CapsuleParams>());
    check("sf_shape_create_cylinder", 3, members_of<CylinderParams>());
    check("sf_shape_create_hull", 1, members_of<HullParams>());
    check("sf_net_server_name", 3, members_of<NamedBody>());
}

TEST_CASE("A list of an earlier release's structs is read by its own step, with later defaults") {
    const std::array<EarlierMotor, 3> earlier{{{.speed = 2}, {.speed = 3}, {.speed = 4}}};
    std::vector<Motor> motors;
    c::Reader reader;

    reader.read(reinterpret_cast<const LaterMotor*>(earlier.data()), 3, motors, "motors");

    REQUIRE_FALSE(reader.failed());
    REQUIRE(motors.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(motors[i].speed == earlier[i].speed);
        CHECK(motors[i].max_torque == 7);
    }
}

TEST_CASE("A list of an earlier release's structs is filled by its own step, and no further") {
    std::array<EarlierMotor, 3> earlier{{{}, {.size = 0}, {.size = 77, .speed = 88}}};
    std::uint32_t count = 0;
    c::Reader reader;

    c::take(reader, c::room(reinterpret_cast<LaterMotor*>(earlier.data()), 2, &count))
        .fill(std::array<Motor, 3>{{{2}, {3}, {4}}});

    CHECK(count == 3);
    CHECK(earlier[0].speed == 2);
    CHECK(earlier[1].size == sizeof(EarlierMotor));
    CHECK(earlier[1].speed == 3);
    CHECK(earlier[2].size == 77);
    CHECK(earlier[2].speed == 88);
}

TEST_CASE("A struct is written and read the same at any address") {
    const auto offset = GENERATE(std::size_t{0}, std::size_t{1}, std::size_t{4});
    alignas(SfMove) std::array<std::byte, sizeof(SfMove) + 4> bytes{};
    Move move;
    c::Reader reader;

    c::write<SfMove>(&bytes[offset], Move{.walk = Vec3(1, 2, 3), .ride = BodyId{9}});
    reader.read(reinterpret_cast<const SfMove*>(&bytes[offset]), move);

    REQUIRE_FALSE(reader.failed());
    CHECK(move.walk == Vec3(1, 2, 3));
    CHECK(move.ride == BodyId{9});
    CHECK_FALSE(move.velocity);
}
