// A game for the terminal: w, a, s and d walk, and e talks. It saves at the end of its input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tallgrass/tallgrass.h>

// `tallgrass build` prints the sizes that a world needs. These leave room to grow.
static uint64_t pack_bytes[1 << 15], state[1 << 10], scratch[1 << 13];
static uint8_t save[1 << 13];

static void require(bool fine, const char *what) {
    if (fine) return;
    (void)fprintf(stderr, "game: cannot %s\n", what);
    exit(1);
}

static size_t read_file(const char *path, void *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    const size_t size = fread(bytes, 1, capacity, file);
    (void)fclose(file);
    return size;
}

// By way of another file, so that a failed write leaves the last save as it was.
static void save_game(const tg_world *world) {
    size_t size = 0;
    require(tg_save(world, save, sizeof save, &size) == TG_OK, "save now");
    FILE *file = fopen("game.new", "wb");
    require(file && fwrite(save, 1, size, file) == size && fclose(file) == 0, "write game.new");
    require(rename("game.new", "game.save") == 0, "replace game.save");
}

// Your battle system goes here. This one is always won.
static tg_outcome fight(const tg_pack *pack, const tg_request *battle) {
    const tg_creature wild = battle->creatures[0];
    if (battle->trainers[0]) {
        const tg_object_info trainer =
            tg_object_get_info(pack, tg_trainer_get_info(pack, battle->trainers[0]).object);
        const char *team = tg_property_find(pack, trainer.properties, "team");
        printf("You beat %s: %s\n", trainer.name, team ? team : "no team");
    } else {
        printf("You beat a %s, level %d\n", tg_name(pack, TG_KIND_SPECIES, wild.species),
               wild.level);
    }
    return TG_WON;
}

static void answer(tg_world *world, const tg_request *request) {
    char text[256];
    int32_t reply = request->lowest;
    if (request->kind == TG_EVENT_BATTLE) reply = (int32_t)fight(tg_world_pack(world), request);
    if (request->kind == TG_EVENT_SAY) {
        tg_fill_in(world, request->message, NULL, text, sizeof text);
        puts(text);
    }
    require(tg_reply(world, reply) == TG_OK, "reply");
}

// A game with a window steps once a frame. This one runs on until it is the player's turn.
static void press(tg_world *world, uint32_t input) {
    do {
        tg_step(world, input);
        input = 0;
        if (tg_pending(world)) answer(world, tg_pending(world));
    } while (!tg_has_control(world));
}

int main(void) {
    const tg_pack *pack = NULL;
    tg_world *world = NULL;
    const tg_memory memory = {state, sizeof state, scratch, sizeof scratch};
    size_t size = read_file("game.pack", pack_bytes, sizeof pack_bytes);
    require(tg_pack_open(pack_bytes, size, &pack, NULL) == TG_OK, "open game.pack");
    require(tg_world_init(pack, &(tg_world_opts){.seed = 1}, memory, &world) == TG_OK, "start");
    size = read_file("game.save", save, sizeof save);
    require(size == 0 || tg_load(world, save, size, NULL) == TG_OK, "load game.save");

    static const char keys[] = "wasde";
    static const uint32_t inputs[] = {TG_INPUT_UP, TG_INPUT_LEFT, TG_INPUT_DOWN, TG_INPUT_RIGHT,
                                      TG_INPUT_ACTION};
    for (int key; (key = getchar()) != EOF;) {
        const char *known = key ? strchr(keys, key) : NULL;
        if (known) press(world, inputs[known - keys]);
        const tg_place at = tg_view_player(world).at;
        if (key == '\n') printf("[%s %d,%d]\n", tg_name(pack, TG_KIND_MAP, at.map), at.x, at.y);
    }
    save_game(world);
    return 0;
}
