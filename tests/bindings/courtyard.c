// courtyard HASHES_FILE: plays the run of that name in tests/same_bits/main.cpp through the C API,
// and fails unless the file has the line that it ends on.
#include <surefoot/surefoot.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { crowd_size = 12 };

static void must(SfErrorCode code) {
    if (code == SF_OK) return;
    fprintf(stderr, "%s\n", sf_error_message());
    exit(1);
}

// As `base::Hash` adds a whole number.
static uint64_t mix(uint64_t hash, uint64_t number) {
    hash ^= number;
    for (int round = 0; round < 2; ++round) {
        hash = (hash + 1) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash;
}

static SfBodyId add_box(SfWorld world, SfVec3 half, SfVec3 position, SfBodyType type,
                        bool trigger) {
    SfBodyParams params;
    SfBodyId body;
    must(sf_body_params_default(&params, sizeof params));
    must(sf_shape_create_box(half, &params.shape));
    params.pose.position = position;
    params.type = type;
    params.trigger = trigger;
    if (type == SF_BODY_TYPE_DYNAMIC) params.dynamics.mass = 10;
    must(sf_world_add_body(world, &params, &body));
    must(sf_shape_destroy(params.shape));
    return body;
}

// Gives the lift.
static SfBodyId build(SfWorld world) {
    const SfVec3 corners[] = {{-32, 2, -32}, {32, 2, -32}, {32, 2, 32}, {-32, 2, 32}, {0, -1, 0}};
    const SfTriangle faces[] = {{0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {3, 0, 4}};
    SfMeshParams mesh;
    must(sf_mesh_params_default(&mesh, sizeof mesh));
    mesh.vertices = corners;
    mesh.vertices_count = 5;
    mesh.triangles = faces;
    mesh.triangles_count = 4;
    SfBodyParams ground;
    must(sf_body_params_default(&ground, sizeof ground));
    must(sf_shape_create_mesh(&mesh, &ground.shape));
    must(sf_world_add_body(world, &ground, NULL));
    must(sf_shape_destroy(ground.shape));

    add_box(world, (SfVec3){1, 1, 2}, (SfVec3){7, 0, 0}, SF_BODY_TYPE_STATIC_BODY, false);
    add_box(world, (SfVec3){1, 2, 8}, (SfVec3){2, 0, 0}, SF_BODY_TYPE_STATIC_BODY, true);
    const SfBodyId lift =
        add_box(world, (SfVec3){2, 0.25F, 2}, (SfVec3){-4, -1, 4}, SF_BODY_TYPE_KINEMATIC, false);
    for (int i = 0; i < 6; ++i)
        add_box(world, (SfVec3){0.25F, 0.25F, 0.25F}, (SfVec3){3, 1, (float)(i - 2)},
                SF_BODY_TYPE_DYNAMIC, false);
    return lift;
}

static void play(char* line, size_t room) {
    const float dt = 1.0F / 64;
    const SfVec3 ways[] = {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}};
    SfWorld world;
    must(sf_world_create(NULL, &world));
    const SfBodyId lift = build(world);

    SfLocomotionParams feel;
    SfCharacter hero, people[crowd_size];
    SfControls pad, pads[crowd_size];
    must(sf_locomotion_params_every_move(&feel, sizeof feel));
    must(sf_character_create((SfVec3){0, 0, 0}, NULL, &feel, &hero));
    must(sf_world_add_character(world, hero, 0, NULL));
    must(sf_controls_default(&pad, sizeof pad));
    pad.dt = dt;
    for (int i = 0; i < crowd_size; ++i) {
        must(sf_character_create((SfVec3){(float)(i - 8), 0, 4}, NULL, NULL, &people[i]));
        must(sf_world_add_character(world, people[i], 0, NULL));
        pads[i] = pad;
    }

    uint64_t hash = 0, parts[3];
    unsigned collisions = 0, landings = 0, mantles = 0, triggers = 0;
    for (int tick = 0; tick < 384; ++tick) {
        const SfPose next = {{-4, (float)tick / 256 - 1, 4}, {0, 0, 0, 1}};
        must(sf_world_move_to(world, lift, &next));
        must(sf_world_step(world, dt, NULL));

        SfMoveReport report = {.size = sizeof report};
        pad.direction = ways[tick / 128];
        pad.jump = tick % 64 >= 40;
        pad.dash = tick == 300;
        must(sf_character_tick(hero, world, &pad, NULL, &report));
        landings += report.landed;
        mantles += report.mode == SF_MODE_ID_MANTLE;
        for (int i = 0; i < crowd_size; ++i)
            pads[i].direction = ways[(tick / 32 + i) % 4];
        must(sf_world_tick_crowd(world, people, crowd_size, pads, crowd_size, NULL, 0));

        uint32_t count;
        must(sf_world_collision_events(world, NULL, NULL, 0, &count));
        collisions += count;
        must(sf_world_trigger_events(world, NULL, NULL, 0, &count));
        triggers += count;
        must(sf_world_hash(world, &parts[0]));
        must(sf_character_hash(hero, &parts[1]));
        must(sf_character_hash_locomotion(hero, &parts[2]));
        hash = mix(mix(mix(hash, parts[0]), parts[1]), parts[2]);
    }
    snprintf(line, room,
             "courtyard %016" PRIx64 " collisions=%u landings=%u mantles=%u triggers=%u", hash,
             collisions, landings, mantles, triggers);

    must(sf_character_destroy(hero));
    must(sf_world_destroy(world));
    for (int i = 0; i < crowd_size; ++i)
        must(sf_character_destroy(people[i]));
}

int main(int argc, char** argv) {
    char found[256], recorded[256];
    FILE* const file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (file == NULL) {
        fprintf(stderr, "usage: courtyard HASHES_FILE\n");
        return 2;
    }
    play(found, sizeof found);
    bool is_recorded = false;
    while (!is_recorded && fgets(recorded, sizeof recorded, file) != NULL) {
        recorded[strcspn(recorded, "\r\n")] = '\0';
        is_recorded = strcmp(recorded, found) == 0;
    }
    fclose(file);
    printf("%s: %s\n", found, is_recorded ? "as recorded" : "not in the file");
    return is_recorded ? 0 : 1;
}
