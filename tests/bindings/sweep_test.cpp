// Every function of the C API, with each of its arguments spoilt in turn. The functions come from
// the generated list, and what each argument is from its type and from its text in the header.
#include "bindings/c/structs.hpp"
#include "bindings/yard.hpp"

#include <fstream>
#include <functional>
#include <set>
#include <sstream>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr std::array<SfVec3, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr SfTriangle face{0, 1, 3};
constexpr std::array<float, 4> heights{};

// One of everything. The server and the client share the world, and are never stepped together.
struct Scene : CYard {
    Scene() {
        crate = add_box({1, 1, 1}, {3, 1, 0}, SF_BODY_TYPE_DYNAMIC);
        std::uint32_t count = 0;
        must(sf_world_colliders(world, crate, &collider, 1, &count));
        SfHinge joint = defaults(sf_hinge_default);
        joint.a = crate;
        must(sf_world_add_hinge(world, &joint, &hinge));
        const SfLinkParams perfect = defaults(sf_link_params_default);
        std::get<SfWorld>(all) = world;
        std::get<SfCharacter>(all) = hero;
        must(sf_shape_create_sphere(1, &std::get<SfShape>(all)));
        must(sf_snapshot_create(&std::get<SfSnapshot>(all)));
        must(sf_moment_create(&std::get<SfMoment>(all)));
        must(sf_clock_create(nullptr, &std::get<SfClock>(all)));
        must(sf_camera_boom_create(nullptr, &std::get<SfCameraBoom>(all)));
        must(sf_view_smoother_create(nullptr, &std::get<SfViewSmoother>(all)));
        must(sf_simulated_link_create(&perfect, 1, &std::get<SfSimulatedLink>(all)));
        must(sf_character_create({9, 0, 0}, nullptr, nullptr, &guest));
        must(sf_character_create({-9, 0, 0}, nullptr, nullptr, &host));
        must(sf_net_client_create(world, guest, nullptr, &std::get<SfNetClient>(all)));
        must(sf_net_server_create(world, nullptr, &std::get<SfNetServer>(all)));
        must(sf_net_server_add(std::get<SfNetServer>(all), host, 0, &player));
        auto due = blank<SfClockReport>();
        must(sf_net_client_advance(std::get<SfNetClient>(all), 0.1, &due));
        must(sf_world_save(world, std::get<SfSnapshot>(all)));
        must(sf_world_save_moment(world, std::get<SfMoment>(all)));
    }
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() {
        std::apply([](auto... handles) { (close(handles), ...); }, all);
        close(guest);
        close(host);
    }

    template <class Handle>
    static void close(Handle handle) {
        c::close_handle(c::BoxFor<Handle>::kind, handle.id);
    }

    std::tuple<SfNetServer, SfNetClient, SfWorld, SfCharacter, SfShape, SfSnapshot, SfMoment,
               SfClock, SfCameraBoom, SfViewSmoother, SfSimulatedLink>
        all;
    SfCharacter guest{};
    SfCharacter host{};
    SfBodyId crate = 0;
    SfColliderId collider = 0;
    SfHingeId hinge = 0;
    SfPlayerId player = 0;
};

// Gives a struct what its defaults lack.
template <class C>
void complete(const Scene& scene, C& value) {
    if constexpr (requires { value.shape; }) value.shape = std::get<SfShape>(scene.all);
    if constexpr (requires { value.dt; }) value.dt = tick_time;
    if constexpr (requires { value.direction; }) value.direction = {1, 0, 0};
    if constexpr (requires { value.look; }) value.look = {1, 0, 0};
    if constexpr (std::is_same_v<C, SfHinge>) value.a = scene.crate;
    if constexpr (std::is_same_v<C, SfLocomotionParams>)
        value = defaults(sf_locomotion_params_every_move);
    if constexpr (std::is_same_v<C, SfMeshParams>)
        value = {sizeof value, corners.data(), 4, &face, 1, nullptr, 0, nullptr, 0};
    if constexpr (requires { value.heights; }) {
        value.columns = value.rows = 2;
        value.heights = heights.data();
        value.heights_count = 4;
    }
}

// Puts these bits in one field of a struct, counting the fields of those inside it too.
struct Spoiler {
    template <class C, class T>
    void operator()(C& field, T& cpp, const char* /*name*/) {
        if constexpr (c::Sized<C>) {
            if constexpr (std::is_same_v<T, c::CppOf<C>>)
                return c::Fields<C>::each(field, cpp, *this);
            else if (field.size != 0)
                return c::Fields<C>::each(field, cpp.emplace(), *this);
        }
        if (skip-- == 0) std::memcpy(&field, &bits, std::min(sizeof field, sizeof bits));
    }
    void choice(std::int32_t& field, auto& /*cpp*/, const char* name) {
        (*this)(field, field, name);
    }
    void list(auto& /*items*/, std::uint32_t& count, auto& /*cpp*/, const char* /*name*/) {
        if (skip-- == 0) count = count == 0 ? 1 : count - 1;
    }

    int skip = 0;
    std::uint32_t bits = 0;
};

enum class Role { number, handle, pointer, sized_pointer, handles };

// An argument as bytes, with room for what it points to.
struct Argument {
    template <class T>
    void set(T value) {
        std::memcpy(bytes.data(), &value, sizeof value);
    }
    template <class T>
    [[nodiscard]] T get() const {
        if constexpr (std::is_same_v<T, bool>) return bytes[0] != std::byte{};
        T value;
        std::memcpy(&value, bytes.data(), sizeof value);
        return value;
    }

    Role role = Role::number;
    std::array<std::byte, sizeof(SfVec3)> bytes{};
    std::vector<std::uint64_t> room = std::vector<std::uint64_t>(256);
    void (*spoil)(void*, Spoiler&) = nullptr;
    std::uint32_t size = 0;
    void (*close_result)(void*) = nullptr;
};

template <class Item>
void point(Argument& argument, const Scene& scene) {
    using C = std::remove_const_t<Item>;
    auto* const place = reinterpret_cast<C*>(argument.room.data());
    argument.role = c::Sized<C> ? Role::sized_pointer : Role::pointer;
    argument.size = sizeof(C);
    argument.set(place);
    if constexpr (c::Handle<C> && std::is_const_v<Item>) {
        argument.role = Role::handles;
        *place = std::get<C>(scene.all);
    } else if constexpr (c::Handle<C>) {
        argument.close_result = [](void* made) { Scene::close(*static_cast<C*>(made)); };
    } else if constexpr (c::Sized<C> && std::is_const_v<Item>) {
        c::write<C>(place, c::CppOf<C>{});
        complete(scene, *place);
        argument.spoil = [](void* value, Spoiler& spoiler) {
            c::CppOf<C> unused{};
            c::Fields<C>::each(*static_cast<C*>(value), unused, spoiler);
        };
    } else if constexpr (c::Sized<C>) {
        place->size = sizeof(C);
    } else if constexpr (std::is_same_v<C, SfPose>) {
        *place = at({0, 5, 0});
    } else if constexpr (std::is_same_v<C, char>) {
        *place = 'a';
    }
}

template <class T>
Argument sound(const Scene& scene, const std::string& text) {
    const auto says = [&](const char* word) { return text.find(word) != std::string::npos; };
    Argument argument;
    if constexpr (c::Handle<T>) {
        argument.role = Role::handle;
        argument.set(std::get<T>(scene.all));
    } else if constexpr (std::is_same_v<T, SfParallelFor> || std::is_same_v<T, void*>) {
        argument.role = Role::pointer;
    } else if constexpr (std::is_pointer_v<T>) {
        point<std::remove_pointer_t<T>>(argument, scene);
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        argument.set(says("Hinge") ? scene.hinge : says("Collider") ? scene.collider : scene.crate);
    } else if constexpr (std::is_same_v<T, std::uint32_t>) {
        argument.set(says("Player") ? scene.player : says("sides") ? 8U : 1U);
    } else if constexpr (std::is_same_v<T, SfVec3>) {
        argument.set(SfVec3{1, 1, 1});
    } else {
        argument.set(static_cast<T>(says("height") ? 2 : 1));
    }
    return argument;
}

using Arguments = std::vector<Argument>;

struct Function {
    std::string name;
    std::vector<std::string> texts;
    std::vector<Argument (*)(const Scene&, const std::string&)> makers;
    std::function<SfErrorCode(const Arguments&)> invoke;

    struct Outcome {
        SfErrorCode code = SF_OK;
        bool changed = false;
        std::string message;

        [[nodiscard]] bool says(const std::string& words) const {
            UNSCOPED_INFO(message);
            return code != SF_OK && message.find(words) != std::string::npos;
        }
    };

    // In a new scene, with sound arguments that `spoil` has had its way with.
    Outcome attempt(const std::function<void(const Scene&, Arguments&)>& spoil) const {
        const Scene scene;
        Arguments arguments;
        arguments.reserve(makers.size());
        for (std::size_t i = 0; i < makers.size(); ++i)
            arguments.push_back(makers[i](scene, texts[i]));
        if (is_preset()) arguments[1].set(arguments[0].size);
        spoil(scene, arguments);
        const auto before = scene.hashes();
        const SfErrorCode code = invoke(arguments);
        for (Argument& argument : arguments)
            if (argument.close_result != nullptr) argument.close_result(argument.room.data());
        return {code, code != SF_OK && scene.hashes() != before, sf_error_message()};
    }

    [[nodiscard]] bool is_preset() const { return texts.back().ends_with(" size"); }
};

std::vector<std::string> texts_of(const std::string& name) {
    static const std::string header =
        (std::ostringstream() << std::ifstream(SUREFOOT_C_HEADER).rdbuf()).str();
    const std::size_t start = header.find(name + "(") + name.size() + 1;
    std::istringstream list(header.substr(start, header.find(')', start) - start));
    std::vector<std::string> texts;
    for (std::string text; std::getline(list, text, ',');)
        texts.push_back(text);
    return texts;
}

template <class... Types, std::size_t... index>
SfErrorCode invoke(SfErrorCode (*function)(Types...), const Arguments& arguments,
                   std::index_sequence<index...> /*indices*/) {
    return function(arguments[index].template get<Types>()...);
}

template <class... Types>
void add(std::vector<Function>& all, const char* name, SfErrorCode (*function)(Types...)) {
    all.push_back({name, texts_of(name), {&sound<Types>...}, [function](const Arguments& given) {
                       return invoke(function, given, std::index_sequence_for<Types...>());
                   }});
}

void add(std::vector<Function>& /*all*/, const char* /*name*/, const char* (* /*function*/)()) {}

std::vector<Function> every_function() {
    std::vector<Function> all;
#define SF_ADD(function) add(all, #function, function);
    SF_EACH_FUNCTION(SF_ADD)
    return all;
}

// Runs the check on each argument of this role, in each function.
void each_argument(const std::set<Role>& roles,
                   const std::function<void(const Function&, std::size_t)>& check) {
    const Scene scene;
    for (const Function& function : every_function())
        for (std::size_t i = 0; i < function.makers.size(); ++i) {
            INFO(function.name << ":" << function.texts[i]);
            if (roles.contains(function.makers[i](scene, function.texts[i]).role))
                check(function, i);
        }
}

std::string name_in(const std::string& text) {
    return text.substr(text.rfind(' ') + 1);
}

}  // namespace

TEST_CASE("The sweep's sound arguments are accepted by all but the C functions that need more") {
    std::set<std::string> refused;
    for (const Function& function : every_function())
        if (function.attempt([](const Scene&, Arguments&) {}).code != SF_OK)
            refused.insert(function.name);

    // These want encoded bytes, four points, another kind of shape or body, or a bodiless
    // character.
    const std::set<std::string> expected{"sf_character_decode",    "sf_world_decode",
                                         "sf_net_server_receive",  "sf_net_client_receive",
                                         "sf_shape_create_hull",   "sf_shape_refit",
                                         "sf_shape_edit",          "sf_world_move_to",
                                         "sf_world_add_character", "sf_world_attach_character",
                                         "sf_net_server_add",      "sf_net_client_create"};
    CHECK(refused == expected);
}

TEST_CASE("Each C function refuses a handle that is zero, destroyed, made up or of another kind") {
    SfShape destroyed{};
    must(sf_shape_create_sphere(1, &destroyed));
    must(sf_shape_destroy(destroyed));
    each_argument({Role::handle, Role::handles}, [&](const Function& function, std::size_t i) {
        for (std::size_t kind = 0; kind < 4; ++kind) {
            const auto outcome = function.attempt([&](const Scene& scene, Arguments& all) {
                const bool is_clock = function.texts[i].starts_with("SfClock");
                const std::uint32_t other =
                    is_clock ? scene.world.id : std::get<SfClock>(scene.all).id;
                const std::array<std::uint32_t, 4> ids{0, destroyed.id, 0xFFFFFFFF, other};
                if (all[i].role == Role::handle) all[i].set(ids[kind]);
                std::memcpy(all[i].room.data(), &ids[kind], sizeof ids[kind]);
            });
            CHECK(outcome.code == SF_ERROR_CODE_STALE_ID);
            CHECK(outcome.says(function.name + ": " + name_in(function.texts[i])));
            CHECK_FALSE(outcome.changed);
        }
    });
}

TEST_CASE("Each C function refuses a null pointer by name, unless its header allows one") {
    each_argument({Role::pointer, Role::sized_pointer, Role::handles}, [](const Function& function,
                                                                          std::size_t i) {
        const auto outcome =
            function.attempt([&](const Scene&, Arguments& all) { all[i].bytes = {}; });
        const bool is_allowed = function.texts[i].find("SF_NULLABLE") != std::string::npos;
        const std::string refusal =
            function.name + ": " + name_in(function.texts[i]) + " is 0: must not be null";
        CHECK((outcome.says(refusal)) == !is_allowed);
        CHECK_FALSE(outcome.changed);
    });
}

TEST_CASE("Each C function refuses a struct of a size that no release has had") {
    each_argument({Role::sized_pointer}, [](const Function& function, std::size_t i) {
        for (const std::uint32_t size : {0U, 4U, 2000U, 0xFFFFFFFFU}) {
            const auto outcome = function.attempt([&](const Scene&, Arguments& all) {
                if (function.is_preset()) all[1].set(size);
                std::memcpy(all[i].room.data(), &size, sizeof size);
            });
            CHECK(outcome.code ==
                  (size < 2000 ? SF_ERROR_CODE_BAD_VALUE : SF_ERROR_CODE_NEWER_VERSION));
            CHECK(outcome.says("size"));
            CHECK_FALSE(outcome.changed);
        }
    });
}

TEST_CASE("No bits in a number or a field crash a C function, or change anything if it refuses") {
    // As floats: not a number, infinite, and the largest. As enums and ids, none is in range.
    const std::uint32_t bits = GENERATE(0xFFFFFFFFU, 0x7F800000U, 0x7F7FFFFFU, 0U);
    int refusals = 0;
    each_argument({Role::number, Role::sized_pointer},
                  [&](const Function& function, std::size_t i) {
                      const std::string name = name_in(function.texts[i]);
                      // Nothing can tell that a list is shorter than its count.
                      if (bits != 0 && (name.ends_with("_count") || name == "capacity")) return;
                      bool has_more = true;
                      for (int field = 0; has_more; ++field) {
                          const auto outcome = function.attempt([&](const Scene&, Arguments& all) {
                              Spoiler spoiler{field, bits};
                              if (all[i].spoil != nullptr)
                                  all[i].spoil(all[i].room.data(), spoiler);
                              if (all[i].role == Role::number)
                                  all[i].set(std::array{bits, bits, bits});
                              has_more = spoiler.skip < 0;
                          });
                          INFO("field " << field << ": " << outcome.message);
                          CHECK_FALSE(outcome.changed);
                          refusals += outcome.code != SF_OK ? 1 : 0;
                      }
                  });
    CHECK(refusals > 0);
}
