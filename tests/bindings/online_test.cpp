// A client and a server through the C API, and what they and a tick ask of the allocator.
#include "bindings/yard.hpp"
#include "support/allocations.hpp"

using namespace surefoot::test;

namespace {

// Over a link of 50 ms each way.
struct Match {
    Match() {
        SfLinkParams slow = defaults(sf_link_params_default);
        slow.delay = 0.05F;
        must(sf_simulated_link_create(&slow, 1, &up));
        must(sf_simulated_link_create(&slow, 2, &down));
        must(sf_net_server_create(there.world, nullptr, &server));
        must(sf_net_server_add(server, there.hero, 0, &player));
        must(sf_net_client_create(here.world, here.hero, nullptr, &client));
    }
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    ~Match() {
        sf_net_server_destroy(server);
        sf_net_client_destroy(client);
        sf_simulated_link_destroy(up);
        sf_simulated_link_destroy(down);
    }

    void frame(const SfControls& controls) {
        auto clock = blank<SfClockReport>();
        must(sf_net_client_advance(client, tick_time, &clock));
        for (int step = 0; step < clock.steps; ++step) {
            must(sf_net_client_step(client, &controls, nullptr));
            must(sf_net_client_packet(client, packet.data(), SF_MAX_PACKET_SIZE, &size));
            must(sf_simulated_link_send(up, packet.data(), size));
        }
        must(sf_simulated_link_advance(up, tick_time));
        must(sf_simulated_link_advance(down, tick_time));
        while (arrives(up))
            must(sf_net_server_receive(server, player, packet.data(), size));
        must(sf_net_server_step(server, nullptr));
        must(sf_net_server_packet(server, player, packet.data(), SF_MAX_PACKET_SIZE, &size));
        must(sf_simulated_link_send(down, packet.data(), size));
        while (arrives(down))
            must(sf_net_client_receive(client, packet.data(), size));
    }

    bool arrives(SfSimulatedLink link) {
        must(sf_simulated_link_receive(link, packet.data(), SF_MAX_PACKET_SIZE, &size));
        return size > 0;
    }

    CYard there{false};
    CYard here{false};
    SfNetServer server{};
    SfNetClient client{};
    SfPlayerId player = 0;
    SfSimulatedLink up{};
    SfSimulatedLink down{};
    std::array<std::uint8_t, SF_MAX_PACKET_SIZE> packet{};
    std::uint32_t size = 0;
};

float x_of(SfCharacter character) {
    auto report = blank<SfMoveReport>();
    must(sf_character_get_report(character, &report));
    return report.feet.x;
}

}  // namespace

TEST_CASE("From C, a client predicts its server, and each handle reads its side's character") {
    Match match;
    for (int frame = 0; frame < 120; ++frame)
        match.frame(stick({0, 0, 0}));
    auto before = blank<SfClientStats>();
    must(sf_net_client_get_stats(match.client, &before));
    for (int frame = 0; frame < 180; ++frame)
        match.frame(stick({frame < 120 ? 1.0F : 0.0F, 0, 0}));

    auto after = blank<SfClientStats>();
    must(sf_net_client_get_stats(match.client, &after));
    CHECK(after.corrections == before.corrections);
    CHECK_THAT(x_of(match.there.hero), WithinAbs(10, 0.4));
    CHECK(x_of(match.here.hero) == x_of(match.there.hero));
    const SfControls controls = stick({1, 0, 0});
    CHECK(sf_character_tick(match.here.hero, match.here.world, &controls, nullptr, nullptr) ==
          SF_ERROR_CODE_WRONG_STATE);
}

TEST_CASE("From C, a server and a client whose worlds are gone can only be destroyed") {
    Match match;
    match.frame(stick({0, 0, 0}));
    must(sf_world_destroy(match.there.world));
    must(sf_world_destroy(match.here.world));

    const SfControls controls = stick({1, 0, 0});
    CHECK(sf_net_server_step(match.server, nullptr) == SF_ERROR_CODE_STALE_ID);
    CHECK(sf_net_client_step(match.client, &controls, nullptr) == SF_ERROR_CODE_STALE_ID);
    CHECK(x_of(match.here.hero) == 0);
    CHECK(sf_net_server_destroy(match.server) == SF_OK);
    CHECK(sf_net_client_destroy(match.client) == SF_OK);
}

TEST_CASE("From C, bad parameters for online play are refused at once") {
    const CYard yard(false);
    SfNetParams params = defaults(sf_net_params_default);
    params.send_interval = 0;
    SfNetServer server{};
    SfNetClient client{};
    CHECK(sf_net_server_create(yard.world, &params, &server) == SF_ERROR_CODE_BAD_VALUE);
    CHECK(message_has("send_interval is 0"));
    CHECK(sf_net_client_create(yard.world, yard.hero, &params, &client) == SF_ERROR_CODE_BAD_VALUE);
    CHECK(message_has("send_interval is 0"));
}

TEST_CASE("From C, a tick allocates nothing once it has been made before") {
    Match match;
    const CYard yard;
    const CYard crowd(false);
    SfBodyParams gate = defaults(sf_body_params_default);
    gate.trigger = true;
    yard.add_box({0.5F, 1, 5}, {2, 1, 0}, gate);
    gate = defaults(sf_body_params_default);
    gate.type = SF_BODY_TYPE_DYNAMIC;
    gate.dynamics.can_sleep = false;
    yard.add_box({0.5F, 0.5F, 0.5F}, {0, 0.5F, 5}, gate);
    const SfLocomotionParams feel = defaults(sf_locomotion_params_every_move);
    SfEventFilter all = defaults(sf_event_filter_default);
    all.stays = all.contacts = true;
    SfCast down = defaults(sf_cast_default);
    down.origin = {0, 9, 5};
    down.direction = {0, -1, 0};
    SfControls controls = stick({0, 0, 0});
    std::array<SfHit, 4> hits{blank<SfHit>()};
    std::uint32_t seen = 0;
    const auto lap = [&] {
        for (int tick = 0; tick < 120; ++tick) {
            controls.direction.x = tick < 60 ? 1 : -1;
            controls.jump = tick % 60 == 5;
            std::uint32_t count = 0;
            must(sf_world_step(yard.world, tick_time, nullptr));
            must(sf_character_set_locomotion(yard.hero, &feel));
            must(sf_character_tick(yard.hero, yard.world, &controls, nullptr, nullptr));
            must(sf_world_tick_crowd(crowd.world, &crowd.hero, 1, &controls, 1, nullptr, 0));
            must(sf_world_cast_all(yard.world, &down, nullptr, hits.data(), 4, &count));
            must(sf_world_moved_bodies(yard.world, nullptr, 0, &count));
            must(sf_world_collision_events(yard.world, &all, nullptr, 0, &count));
            must(sf_world_trigger_events(yard.world, &all, nullptr, 0, &count));
            seen += count;
            match.frame(controls);
        }
    };
    for (int warm = 0; warm < 4; ++warm)
        lap();
    seen = 0;

    const std::size_t before = allocations();
    lap();
    const std::size_t made = allocations() - before;

    CHECK(made == 0);
    CHECK(seen > 0);
}

TEST_CASE("From C, a lack of memory is an error and no exception") {
    SfWorld world{};
    cap_bytes(bytes_held());
    const SfErrorCode code = sf_world_create(nullptr, &world);
    cap_bytes(SIZE_MAX);

    CHECK(code == SF_ERROR_CODE_OUT_OF_MEMORY);
    CHECK(message_has("sf_world_create: memory ran out"));
}
