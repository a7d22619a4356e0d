// Writes what was found as the JSON that page/lookup.js describes.
#include "analysis/guide/guide.h"

#include "compiler/documents/json_writer.h"

/// With no `<` in it, no text can end the element that holds it.
static void add_piece(void *page, const char *text, size_t size) {
    for (const char *mark = memchr(text, '<', size); mark; mark = memchr(text, '<', size)) {
        tg_buffer_add(page, text, (size_t)(mark - text));
        tg_buffer_text(page, "\\u003c");
        size -= (size_t)(mark + 1 - text);
        text = mark + 1;
    }
    tg_buffer_add(page, text, size);
}

static void add_string(tg_guide_maker *maker, const char *before, const char *text) {
    tg_buffer_text(&maker->page, before);
    tg_print_json_string(text, add_piece, &maker->page);
}

/// Every name from the world goes through here.
static void add_name(tg_guide_maker *maker, const char *before, const char *name) {
    add_string(maker, before, tg_without_secrets(maker, name));
}

static const char *comma(uint32_t index) {
    return index > 0 ? "," : "";
}

static const char *method_title(tg_guide_maker *maker, const char *method) {
    static const char *const titles[][2] = {{"land", "On foot"},
                                            {"cave", "Underground"},
                                            {"water", "On the water"},
                                            {"headbutt_low", "Headbutt, sparse trees"},
                                            {"headbutt_high", "Headbutt, lively trees"},
                                            {"hidden_land", "Hidden on land"},
                                            {"hidden_water", "Hidden in water"}};
    for (size_t i = 0; i < TG_COUNT_OF(titles); i++)
        if (strcmp(method, titles[i][0]) == 0) return titles[i][1];
    return tg_without_secrets(maker, tg_readable(maker->memory, method));
}

static void add_switches(tg_guide_maker *maker) {
    uint32_t count = 0;
    tg_buffer_text(&maker->page, ",\n\"switches\":[");
    for (tg_id variable = 1; variable < TG_ROW_COUNT(maker->pack, variables); variable++) {
        if (!maker->switch_of[variable]) continue;
        tg_guide_switch *it = &maker->switches.items[maker->switch_of[variable] - 1];
        if (it->shown.count < 2) continue;
        tg_buffer_text(&maker->page, comma(count));
        it->number = ++count;
        add_name(maker, "{\"name\":", tg_switch_title(maker, variable));
        tg_buffer_text(&maker->page, ",\"choices\":[");
        uint32_t start = 0;
        for (uint32_t i = 0; i < it->shown.count; i++) {
            add_name(maker, comma(i), tg_choice_title(maker, it, it->shown.items[i]));
            if (it->shown.items[i] == it->stands_for[it->start]) start = i;
        }
        tg_buffer_print(&maker->page, "],\"start\":%u}", start);
    }
    tg_buffer_text(&maker->page, "],\n\"fixed\":[");
    const char *const *held = maker->answers->question.held;
    for (uint32_t i = 0; held && held[i]; i++) {
        const tg_id variable = tg_find(maker->pack, TG_KIND_VARIABLE, held[i]);
        add_name(maker, comma(i),
                 tg_print(maker->memory, "%s: %s", tg_switch_title(maker, variable),
                          tg_value_title(maker, variable, tg_get(maker->world, variable))));
    }
    tg_buffer_text(&maker->page, "]");
}

/// Only the switches that matter here, and only their shown values.
static void add_outcomes(tg_guide_maker *maker, const tg_guide_area *area) {
    uint32_t positions[TG_GUIDE_SWITCHES], count = 0, settings = 1, rest = 0;
    tg_buffer_text(&maker->page, ",\"switches\":[");
    for (uint32_t i = 0; i < area->switch_count; i++) {
        const tg_guide_switch *it = &maker->switches.items[area->switches[i]];
        if (!tg_switch_matters(maker, area, i)) {
            rest += it->start * area->strides[i];
            continue;
        }
        tg_buffer_print(&maker->page, "%s%u", comma(count), it->number - 1);
        positions[count++] = i;
        settings *= it->shown.count;
    }
    tg_buffer_text(&maker->page, "],\"outcomes\":[");
    for (uint32_t setting = 0; setting < settings; setting++) {
        uint32_t index = rest;
        for (uint32_t i = 0, digits = setting; i < count; i++) {
            const tg_numbers shown = maker->switches.items[area->switches[positions[i]]].shown;
            index += shown.items[digits % shown.count] * area->strides[positions[i]];
            digits /= shown.count;
        }
        tg_buffer_print(&maker->page, "%s[%s]", comma(setting), area->outcomes[index]);
    }
    tg_buffer_text(&maker->page, "]");
}

static bool is_empty(const tg_guide_area *area) {
    for (uint32_t i = 0; i < area->strides[area->switch_count]; i++)
        if (*area->outcomes[i]) return false;
    return true;
}

static uint32_t add_areas(tg_guide_maker *maker) {
    tg_texts places = {0}, pictures = {0};
    uint32_t *picture_of = TG_NEW(maker->memory, uint32_t, TG_ROW_COUNT(maker->pack, maps));
    tg_buffer_text(&maker->page, ",\n\"areas\":[");
    for (uint32_t i = 0, written = 0; i < maker->areas.count; i++) {
        const tg_guide_area *area = &maker->areas.items[i];
        if (is_empty(area)) continue;
        uint32_t *place = tg_guide_slot(maker, 'p', tg_folded(maker->memory, area->place));
        if (*place == 0) {
            TG_PUSH(maker->memory, places, area->place);
            *place = places.count;
        }
        tg_buffer_print(&maker->page, "%s\n{\"place\":%u,\"pictures\":[", comma(written++),
                        *place - 1);
        for (uint32_t j = 0, count = 0; j < area->maps.count; j++) {
            uint32_t *number = &picture_of[area->maps.items[j]];
            const char *picture = *number ? NULL : tg_map_picture(maker, area->maps.items[j]);
            if (picture) TG_PUSH(maker->memory, pictures, picture);
            if (picture) *number = pictures.count;
            if (*number) tg_buffer_print(&maker->page, "%s%u", comma(count++), *number - 1);
        }
        add_name(maker, "],\"name\":", area->label);
        add_outcomes(maker, area);
        tg_buffer_text(&maker->page, "}");
    }
    tg_buffer_text(&maker->page, "],\n\"places\":[");
    for (uint32_t i = 0; i < places.count; i++) add_name(maker, comma(i), places.items[i]);
    tg_buffer_text(&maker->page, "],\n\"pictures\":[");
    for (uint32_t i = 0; i < pictures.count; i++) add_string(maker, comma(i), pictures.items[i]);
    tg_buffer_text(&maker->page, "]");
    return places.count;
}

void tg_write_guide_data(tg_guide_maker *maker, tg_guide *guide) {
    add_string(maker, "{\"title\":", maker->opts.title ? maker->opts.title : "Field guide");
    add_switches(maker);
    guide->place_count = add_areas(maker);
    guide->species_count = maker->species.count;
    tg_buffer_text(&maker->page, ",\n\"species\":[");
    for (uint32_t i = 0; i < maker->species.count; i++) {
        const char *picture = tg_species_picture(maker, maker->species.items[i]);
        add_name(maker, i ? ",{\"name\":" : "{\"name\":",
                 tg_species_title(maker, maker->species.items[i]));
        if (picture) add_string(maker, ",\"picture\":", picture);
        tg_buffer_text(&maker->page, "}");
    }
    tg_buffer_text(&maker->page, "],\n\"methods\":[");
    for (uint32_t i = 0; i < maker->methods.count; i++)
        add_string(maker, comma(i), method_title(maker, maker->methods.items[i]));
    tg_buffer_text(&maker->page, "],\n\"tables\":[");
    for (uint32_t i = 0; i < maker->tables.count; i++)
        tg_buffer_print(&maker->page, "%s\n%s", comma(i), maker->tables.items[i]);
    tg_buffer_text(&maker->page, "]}");
}
