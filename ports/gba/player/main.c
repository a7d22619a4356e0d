// Plays the world that follows this program in the ROM. It stands in for a game, as the desktop
// player does: it shows text, asks how battles end, and sets what a host would.
#include "player/cards.h"
#include "player/scene.h"

/// Room for one copy of the save.
enum { SPARE_BYTES = 16 << 10, FIRST_SEED = 1 };

typedef enum activity { WALKING, ANSWERING, IN_MENU } activity;

running_game game;
GBA_MAILBOX player_status status;

void choose_language(tg_id language) {
    game.language = language <= tg_count(game.pack, TG_KIND_LANGUAGE) ? language : 0;
    tg_use_language(game.world, game.language);
}

void start_game(uint32_t seed) {
    tg_world_init(game.pack, &(tg_world_opts){.seed = seed}, game.memory, &game.world);
    choose_language(game.language);
    scene_cut();
}

static bool open_world(void) {
    if (tg_pack_open(AT(uint8_t, ATLAS->pack), ATLAS->pack_size, &game.pack, NULL) != TG_OK)
        return false;
    gba_heap fast = gba_fast_heap();
    game.spare = gba_slow_heap();
    if (game.spare.end - game.spare.next < WORLD_MEMORY + SPARE_BYTES) return false;
    game.memory = gba_take_world(game.pack, NULL, &fast, &game.spare);
    if (!game.memory.state || !game.memory.scratch || !scene_start(&game.spare)) return false;
    status.state_address = (uintptr_t)game.memory.state;
    status.state_size = game.memory.state_size;
    game.language = ATLAS->language;
    start_game(FIRST_SEED);
    return true;
}

static void read_events(void) {
    uint32_t count = 0;
    const tg_event *events = tg_events(game.world, &count);
    for (const tg_event *event = events; event < events + count; event++) {
        if (event->kind == TG_EVENT_WARP) scene_cut();
        if (event->kind == TG_EVENT_MISS) notice_post("Nothing here.");
        if (event->kind == TG_EVENT_ERROR) notice_post("A script that never ends was stopped.");
    }
}

static activity walk(uint32_t pressed) {
    static bool wants_menu;
    wants_menu = wants_menu || pressed & BUTTON_START;
    if (wants_menu && tg_has_control(game.world)) {
        wants_menu = false;
        notice_drop();
        menu_open();
        return IN_MENU;
    }
    tg_step(game.world, controls_input());
    read_events();
    notice_tick();
    if (!tg_pending(game.world)) return WALKING;
    if (!is_routine()) {
        wants_menu = false;
        notice_drop();
        prompt_open();
        return ANSWERING;
    }
    char text[OPTION_BYTES];
    writer out = writer_on(text, sizeof text);
    describe_request(&out);
    notice_post(text);
    tg_reply(game.world, answer_for(0));
    return WALKING;
}

static activity act(activity doing) {
    const uint32_t pressed = controls_read();
    if (doing == WALKING) return walk(pressed);
    controls_forget();
    if (doing == ANSWERING ? prompt_press(pressed) : menu_press(pressed)) return doing;
    // Going on at once keeps the card up between two texts.
    return doing == ANSWERING ? walk(0) : WALKING;
}

int main(void) {
    video_start();
    cards_start();
    if (!open_world()) {
        notice_post("This cartridge is damaged.");
        cards_show();
        DISPLAY_CONTROL = DISPLAY_LAYERS;
        for (;;) video_wait();
    }
    const char *notice = battery_load();
    if (notice) notice_post(notice);
    for (activity doing = WALKING;;) {
        doing = act(doing);
        sprites_begin();
        if (doing == ANSWERING) prompt_plan();
        scene_plan();
        scene_catch_up();
        video_wait();
        scene_show();
        cards_show();
    }
}
