// A header's label tells its edition and its time of day; further headers of a map are alternates.
#include "compiler/formats/emerald.h"

enum { TIME_RANK = 1, ALTERNATE_RANK = 2 };

const char *tg_emerald_time(const char *name) {
    static const char *const times[][2] = {{"morning", "emerald_morning"},
                                           {"day", "emerald_day"},
                                           {"evening", "emerald_evening"},
                                           {"night", "emerald_night"}};
    for (uint32_t i = 0; i < TG_COUNT_OF(times); i++)
        if (tg_text_alike(name, times[i][0])) return times[i][1];
    return NULL;
}

static const char *edition_named(const char *name) {
    static const char *const editions[] = {"emerald", "firered", "leafgreen", "ruby", "sapphire"};
    for (uint32_t i = 0; i < TG_COUNT_OF(editions); i++)
        if (tg_text_alike(name, editions[i])) return editions[i];
    return NULL;
}

/// The headers of one map whose labels differ only in their time.
typedef struct header_set {
    uint32_t alternate, count;
    const char *fallback; ///< The time whose header stands in for the others; "" for a bare label.
} header_set;

typedef struct label {
    const char *edition; ///< NULL for a label without one.
    const char *time;    ///< A condition; "" for a label without one.
    header_set *set;
} label;

typedef struct labels {
    tg_build *build;
    const char *space;
    const char *fallback_time, *first_edition;
    label *items;
} labels;

/// The counter that a key stands for within this file.
static uint32_t *counter(const labels *all, const char *kind, const char *map, const char *detail) {
    const tg_word key = tg_word_of(all->build, tg_print(all->build, "%s %s %s", kind, map, detail));
    tg_binding *binding = tg_bound(key, all->space);
    return &(binding ? binding : tg_bind(all->build, all->space, key, 0, (tg_at){0}))->value;
}

/// Only whole suffixes count, in either order: "DayCare" is no time. Returns the rest of the label.
static const char *split_label(tg_build *build, const tg_emerald_header *header, label *out) {
    char *stem = tg_print(build, "%s", header->label);
    *out = (label){.time = header->time ? header->time : ""};
    for (char *mark = strrchr(stem, '_'); mark; mark = strrchr(stem, '_')) {
        if (!out->edition && edition_named(mark + 1))
            out->edition = edition_named(mark + 1);
        else if (!*out->time && tg_emerald_time(mark + 1))
            out->time = tg_emerald_time(mark + 1);
        else
            break;
        *mark = '\0';
    }
    return stem;
}

static void join_set(labels *all, const tg_emerald_header *header, uint32_t index) {
    tg_build *build = all->build;
    label *own = &all->items[index];
    const char *map = header->encounters->name, *stem = split_label(build, header, own);
    const char *edition = own->edition ? own->edition : "";
    uint32_t *first = counter(all, edition, map, stem);
    if (*first == 0) {
        *first = index + 1;
        own->set = TG_NEW(build, header_set, 1);
        own->set->alternate = (*counter(all, "sets", map, edition))++;
        if (own->edition) ++*counter(all, "editions", map, "");
    }
    header_set *set = own->set = all->items[*first - 1].set;
    set->count++;
    if (!*own->time || (!set->fallback && strcmp(own->time, all->fallback_time) == 0))
        set->fallback = own->time;
    if (!all->first_edition) all->first_edition = own->edition;
}

/// Until an edition is chosen, a map has its bare headers, or else those of the file's first one.
static const char *edition_condition(const labels *all, const char *map, const char *edition) {
    if (!edition) return *counter(all, "editions", map, "") ? "edition in (main, emerald)" : NULL;
    const bool is_main = edition == all->first_edition && !*counter(all, "sets", map, "");
    return tg_print(all->build, is_main ? "edition in (main, %s)" : "edition == %s", edition);
}

static const char *both(tg_build *build, const char *first, const char *second) {
    return first ? tg_print(build, "%s and %s", first, second) : second;
}

static void condition(const labels *all, tg_model_encounters *encounters, const label *own) {
    tg_build *build = all->build;
    const header_set *set = own->set;
    const char *when = edition_condition(all, encounters->name, own->edition);
    if (!set->fallback || strcmp(own->time, set->fallback) != 0) {
        when = both(build, when, own->time);
        encounters->partial = true;
        encounters->rank += TIME_RANK;
    } else if (set->count > 1) {
        // A fallback header that has a time of its own holds then, whatever the options.
        const bool is_morning = !*own->time || own->time == tg_emerald_time("morning");
        when = both(build, when,
                    is_morning ? "emerald_fallback"
                               : tg_print(build, "(%s or emerald_fallback)", own->time));
    }
    if (set->alternate > 0) {
        when = both(build, when, tg_print(build, "alternate == %u", set->alternate));
        encounters->rank += ALTERNATE_RANK;
    }
    if (when) encounters->when = tg_lex_text(build, when, encounters->at);
}

void tg_condition_emerald_headers(const tg_emerald *reader) {
    tg_build *build = reader->build;
    const uint32_t count = reader->headers.count;
    labels all = {.build = build,
                  .space = tg_print(build, "%s's labels", reader->field_space),
                  .fallback_time = reader->fallback_time,
                  .items = TG_NEW(build, label, count)};
    for (uint32_t i = 0; i < count; i++) join_set(&all, &reader->headers.items[i], i);
    for (uint32_t i = 0; i < count; i++)
        condition(&all, reader->headers.items[i].encounters, &all.items[i]);
}
