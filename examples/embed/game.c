// A whole host: it opens a pack, walks right, answers requests, draws the map and saves.
#include <stdio.h>
#include <stdlib.h>

#include <tallgrass/tallgrass.h>

// tallgrass never allocates. `tallgrass build` prints the sizes that a world needs.
static uint64_t pack_bytes[1 << 16], state[1 << 10], scratch[1 << 13];

static void check(tg_result result) {
    if (result == TG_OK) return;
    (void)fprintf(stderr, "game: %s\n", tg_result_text(result));
    exit(1);
}

// The world stands still until it has a reply, so a real battle can take any number of frames.
static void answer(tg_world *world, const tg_request *request) {
    const tg_pack *pack = tg_world_pack(world);
    const tg_creature wild = request->creatures[0];
    if (request->kind == TG_EVENT_SAY) printf("\"%s\"\n", tg_text(pack, request->text));
    if (request->kind == TG_EVENT_BATTLE && wild.species)
        printf("A wild %s, level %d\n", tg_name(pack, TG_KIND_SPECIES, wild.species), wild.level);
    check(tg_reply(world, request->kind == TG_EVENT_BATTLE ? TG_WON : 0));
}

static char glyph(const tg_world *world, tg_place at) {
    const tg_actor actor = tg_actor_at(world, at);
    const uint8_t traits = tg_ground_at(world, at).traits;
    if (actor.serial) return actor.serial == TG_PLAYER_SERIAL ? '@' : '&';
    if (traits & TG_TRAIT_SOLID) return '#';
    return traits & TG_TRAIT_RUSTLE ? ',' : '.';
}

static void draw(const tg_world *world) {
    tg_place at = tg_view_player(world).at;
    const tg_map_info map = tg_map_get_info(tg_world_pack(world), at.map);
    for (at.y = 0; at.y < (int)map.height; at.y++) {
        for (at.x = 0; at.x < (int)map.width; at.x++) putchar(glyph(world, at));
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        (void)fputs("usage: game PACK\n", stderr);
        return 2;
    }
    const size_t size = fread(pack_bytes, 1, sizeof pack_bytes, file);
    (void)fclose(file);
    check(size < sizeof pack_bytes ? TG_OK : TG_ERR_MEMORY);

    const tg_pack *pack = NULL;
    tg_world *world = NULL;
    const tg_memory memory = {state, sizeof state, scratch, sizeof scratch};
    check(tg_pack_open(pack_bytes, size, &pack, NULL));
    check(tg_world_init(pack, &(tg_world_opts){.seed = 7}, memory, &world));
    check(tg_set_text(world, "time", "night"));

    for (int frame = 0; frame <= 120 || !tg_has_control(world); frame++) {
        tg_step(world, frame < 120 ? TG_INPUT_RIGHT : TG_INPUT_ACTION);
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++)
            if (events[i].kind == TG_EVENT_BUMP) puts("Bump!");
        if (tg_pending(world)) answer(world, tg_pending(world));
    }
    draw(world);

    uint8_t save[4096]; // Write it to a file or to cartridge RAM; `tg_load` reads it back.
    size_t save_size = 0;
    check(tg_save(world, save, sizeof save, &save_size));
    printf("Saved in %zu bytes\n", save_size);
    return 0;
}
