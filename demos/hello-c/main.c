#include <surefoot/surefoot.h>

#include <stdio.h>
#include <stdlib.h>

static void must(SfErrorCode code) {
    if (code == SF_OK) return;
    fprintf(stderr, "%s\n", sf_error_message());
    exit(1);
}

static void add(SfWorld world, SfShape shape, SfVec3 position, bool trigger) {
    SfBodyParams body;
    must(sf_body_params_default(&body, sizeof body));
    body.shape = shape;
    body.pose.position = position;
    body.trigger = trigger;
    must(sf_world_add_body(world, &body, NULL));
    must(sf_shape_destroy(shape));  // The body keeps it.
}

int main(void) {
    SfWorld world;
    SfShape ground, goal;
    must(sf_world_create(NULL, &world));
    must(sf_shape_create_box((SfVec3){20, 0.5F, 20}, &ground));
    must(sf_shape_create_sphere(1, &goal));
    add(world, ground, (SfVec3){0, -0.5F, 0}, false);
    add(world, goal, (SfVec3){9, 1, 0}, true);

    SfLocomotionParams legs;
    SfCharacter hero;
    must(sf_locomotion_params_default(&legs, sizeof legs));
    legs.speed = 6;
    must(sf_character_create((SfVec3){0, 0, 0}, NULL, &legs, &hero));
    must(sf_world_add_character(world, hero, 0, NULL));  // A body, for triggers and crates to meet.

    SfControls pad;
    must(sf_controls_default(&pad, sizeof pad));
    pad.dt = 1.0F / 60;
    pad.direction.x = 1;
    for (int tick = 0; tick < 120; ++tick) {
        pad.jump = tick >= 20;
        SfMoveReport report = {.size = sizeof report};
        must(sf_world_step(world, pad.dt, NULL));  // Bodies first, characters second.
        must(sf_character_tick(hero, world, &pad, NULL, &report));
        if (report.landed) printf("Landed at %.1f m/s.\n", report.landing_speed);

        SfTriggerEvent events[8] = {{.size = sizeof events[0]}};
        uint32_t count;
        must(sf_world_trigger_events(world, NULL, events, 8, &count));
        for (uint32_t i = 0; i < count && i < 8; ++i)
            if (events[i].phase == SF_PHASE_ENTER) printf("Goal at %.0f m.\n", report.feet.x);
    }
    must(sf_character_destroy(hero));
    must(sf_world_destroy(world));
}
