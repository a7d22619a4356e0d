// Takes the steps, and fills the page's template.
#include "analysis/guide/guide.h"

#include <stdlib.h>

extern const tg_memory_file tg_guide_page[];

uint32_t *tg_guide_slot(tg_guide_maker *maker, char kind, const char *text) {
    const tg_word word = tg_word_of(maker->memory, text);
    const char *space = tg_word_of(maker->memory, (const char[]){kind, '\0'});
    tg_binding *binding = tg_bound(word, space);
    if (!binding) binding = tg_bind(maker->memory, space, word, 0, (tg_at){0});
    // What an earlier guide of the same answers left does not count.
    if (binding->at.offset != maker->serial)
        *binding = (tg_binding){space, word, 0, {0, maker->serial}, binding->next};
    return &binding->value;
}

void tg_guide_note(tg_guide_maker *maker, const char *note) {
    if (!(*tg_guide_slot(maker, '!', note))++) TG_PUSH(maker->memory, maker->notes, note);
}

static const char *asset(const char *name, size_t size) {
    const tg_memory_file *file = tg_guide_page;
    while (file->path && (strncmp(file->path, name, size) != 0 || file->path[size] != '\0')) file++;
    return file->bytes;
}

/// `{{NAME}}` stands for the asset of that name, or else for the data.
static void fill_template(tg_guide_maker *maker, tg_guide *guide) {
    const char *rest = asset("index.html", strlen("index.html"));
    for (const char *mark = strstr(rest, "{{"); mark; mark = strstr(rest, "{{")) {
        const size_t size = strcspn(mark + 2, "}");
        const char *text = asset(mark + 2, size);
        tg_buffer_add(&maker->page, rest, (size_t)(mark - rest));
        if (text)
            tg_buffer_text(&maker->page, text);
        else
            tg_write_guide_data(maker, guide);
        rest = mark + size + 4;
    }
    tg_buffer_text(&maker->page, rest);
}

static const tg_guide *make(tg_guide_maker *maker) {
    if (setjmp(maker->memory->arena.out_of_memory) != 0) return NULL;
    tg_guide *guide = TG_NEW(maker->memory, tg_guide, 1);
    tg_find_areas(maker);
    tg_find_switches(maker);
    tg_survey_areas(maker);
    tg_merge_switch_values(maker);
    fill_template(maker, guide);
    if (maker->page.failed) return NULL;
    guide->size = maker->page.size;
    guide->page =
        memcpy(TG_NEW(maker->memory, char, guide->size + 1), maker->page.text, guide->size);
    guide->notes = maker->notes.items;
    guide->note_count = maker->notes.count;
    return guide;
}

const tg_guide *tg_make_guide(tg_answers *answers, const tg_guide_opts *opts) {
    tg_guide_maker maker = {.answers = answers,
                            .memory = &answers->memory,
                            .world = tg_sandbox_new(answers->world),
                            .pack = answers->world->pack,
                            .opts = opts ? *opts : (tg_guide_opts){0},
                            .serial = ++answers->guides};
    const tg_guide *guide = maker.world ? make(&maker) : NULL;
    answers->refused = 0;
    for (uint32_t i = 0; i <= TG_GUIDE_KEPT_ODDS; i++) {
        if (!answers->refused) answers->refused = tg_odds_refused(maker.odds[i]);
        tg_odds_free(maker.odds[i]);
    }
    tg_world_free(maker.world);
    free(maker.page.text);
    free(maker.table.text);
    free(maker.outcome.text);
    free(maker.pixels);
    free(maker.png);
    return guide;
}

bool tg_is_guide(const char *page) {
    return strstr(page, "<meta name=\"generator\" content=\"tallgrass guide\">") != NULL;
}
