// The blocks of docs/c.md.
#include <surefoot/surefoot.h>

#include <stdio.h>
#include <stdlib.h>

static void expect(bool holds, const char* otherwise) {
    if (holds) return;
    fprintf(stderr, "%s\n", otherwise);
    exit(1);
}

static void must(SfErrorCode code) {
    expect(code == SF_OK, sf_error_message());
}

int main(void) {
    SfWorld world;
    SfCharacter hero;
    SfBodyId body;
    must(sf_world_create(NULL, &world));
    must(sf_character_create((SfVec3){2, 0, 0}, NULL, NULL, &hero));
    must(sf_world_add_character(world, hero, 0, &body));

#include "c_moves.inc"
    SfLocomotionParams kept = {.size = sizeof kept};
    must(sf_character_get_locomotion(hero, &kept));
    expect(kept.mantle.max_height == 2 && kept.dash.size == 0, "Only the mantle should be on.");

#include "c_overlap.inc"
    expect(count == 1 && caught[0].body == body, "The blast should catch the hero.");
}
