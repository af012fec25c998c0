// native-server SPEED: serves one player who walks at that speed, in the level of online.test.ts.
// Each line that it reads is a tick, with the packets that came for it in hexadecimal. It answers
// with a line: the packet that it sends, if any.
#include <surefoot/surefoot.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(SfErrorCode code) {
    if (code == SF_OK) return;
    fprintf(stderr, "%s\n", sf_error_message());
    exit(1);
}

static SfBodyId add_box(SfWorld world, SfVec3 half, SfPose pose, SfBodyType type) {
    SfBodyParams params;
    SfBodyId body;
    must(sf_body_params_default(&params, sizeof params));
    must(sf_shape_create_box(half, &params.shape));
    params.pose = pose;
    params.type = type;
    must(sf_world_add_body(world, &params, &body));
    return body;
}

static SfPose at(float x, float y, float z) {
    return (SfPose){{x, y, z}, {0, 0, 0, 1}};
}

// Gives the lift.
static SfBodyId build(SfWorld world) {
    const SfBodyType fixed = SF_BODY_TYPE_STATIC_BODY;
    add_box(world, (SfVec3){40, 0.5F, 40}, at(0, -0.5F, 0), fixed);
    for (int step = 1; step <= 5; ++step)
        add_box(world, (SfVec3){1, 0.25F * (float)step, 9}, at(4 + (float)step, 0, 0), fixed);
    add_box(world, (SfVec3){1, 1.5F, 9}, at(-8, 0, 0), fixed);
    add_box(world, (SfVec3){9, 0.5F, 3}, (SfPose){{0, 0, 7}, {-0.28F, 0, 0, 0.96F}}, fixed);
    return add_box(world, (SfVec3){3, 0.5F, 3}, at(0, -0.5F, 0), SF_BODY_TYPE_KINEMATIC);
}

static void receive(SfNetServer server, SfPlayerId player, const char* digits) {
    uint8_t packet[SF_MAX_PACKET_SIZE];
    uint32_t size = 0;
    while (size < sizeof packet && digits[2 * size] != '\0') {
        const char pair[] = {digits[2 * size], digits[2 * size + 1], '\0'};
        packet[size++] = (uint8_t)strtoul(pair, NULL, 16);
    }
    must(sf_net_server_receive(server, player, packet, size));
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: native-server SPEED\n");
        return 2;
    }
    SfWorld world;
    SfNetServer server;
    SfLocomotionParams feel;
    SfCharacter hero;
    SfPlayerId player;
    must(sf_world_create(NULL, &world));
    const SfBodyId lift = build(world);
    must(sf_net_server_create(world, NULL, &server));
    must(sf_net_server_name(server, lift, "lift", true));
    must(sf_locomotion_params_every_move(&feel, sizeof feel));
    feel.speed = strtof(argv[1], NULL);
    must(sf_character_create((SfVec3){0, 0, -5}, NULL, &feel, &hero));
    must(sf_net_server_add(server, hero, 0, &player));

    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin) != NULL) {
        for (char* word = strtok(line, " \r\n"); word != NULL; word = strtok(NULL, " \r\n"))
            receive(server, player, word);
        uint32_t tick;
        must(sf_net_server_get_next_tick(server, &tick));
        const SfPose next = at(0, (float)abs((int)(tick % 256) - 128) / 256 - 0.5F, 0);
        must(sf_world_move_to(world, lift, &next));
        must(sf_net_server_step(server, NULL));

        uint8_t packet[SF_MAX_PACKET_SIZE];
        uint32_t size;
        must(sf_net_server_packet(server, player, packet, sizeof packet, &size));
        for (uint32_t i = 0; i < size; ++i)
            printf("%02x", packet[i]);
        printf("\n");
        fflush(stdout);
    }
    return 0;
}
