// Finds the header that holds each version, and checks that its label gives its condition.
#include "compiler/formats/emerald_writer.h"

typedef struct placer {
    tg_conversion *job;
    tg_build *build;
    const tg_emerald *reader;
    const char *labels, *maps; ///< Bind a map with a label, and a map alone, to a header.
    tg_header_shapes headers;
} placer;

static tg_header_shape *add_header(placer *p, tg_header_shape header) {
    tg_build *build = p->build;
    header.versions = TG_NEW(build, const tg_model_encounters *, tg_count_versions(&header));
    header.originals = TG_NEW(build, const tg_model_encounters *, tg_count_versions(&header));
    const tg_word key = tg_pair_key(build, header.map, header.label);
    if (!tg_bound(key, p->labels)) tg_bind(build, p->labels, key, p->headers.count, (tg_at){0});
    if (!tg_bound(header.map, p->maps))
        tg_bind(build, p->maps, header.map, p->headers.count, (tg_at){0});
    TG_PUSH(build, p->headers, TG_NEW(build, tg_header_shape, 1));
    *TG_LAST(p->headers) = header;
    return TG_LAST(p->headers);
}

static void add_original_headers(placer *p) {
    for (uint32_t i = 0, time = 0; i < p->reader->headers.count; i++) {
        const tg_emerald_header *old = &p->reader->headers.items[i];
        time = i > 0 && old[-1].node == old->node ? time + 1 : 0;
        if (time == 0)
            add_header(p, (tg_header_shape){.map = old->encounters->name,
                                            .label = old->label,
                                            .node = old->node,
                                            .group = old->group,
                                            .times = old->time ? p->reader->times->count : 0});
        TG_LAST(p->headers)->originals[time] = old->encounters;
    }
}

/// The group of that label, or else that of the map's other headers, or else the one for maps.
static const tg_node *group_for(const placer *p, tg_word map) {
    const tg_binding *sibling = tg_bound(map, p->maps);
    if (sibling) return p->headers.items[sibling->value]->group;
    const tg_node *groups = tg_node_find(p->reader->root, "wild_encounter_groups"), *found = NULL;
    TG_EACH_NODE (group, groups) {
        const bool for_maps = strcmp(tg_node_text(group, "for_maps"), "true") == 0;
        if (!for_maps && tg_node_text(group, "label") == map) return group;
        if (for_maps && !found) found = group;
    }
    return found ? found : groups->first;
}

/// An emerald version is named by its label. Any other gets one made of its map's name.
static tg_word label_of(const placer *p, const tg_model_encounters *version) {
    tg_build *build = p->build;
    const bool numbered = tg_is_digits(tg_slice_of(version->version));
    const char *period = tg_period_of(tg_condition_text(build, version->when));
    if ((!numbered && (version->imported || tg_has_rule(version, "emerald"))) ||
        tg_bound(tg_pair_key(build, version->name, version->version), p->labels))
        return version->version;
    const tg_binding *first = tg_bound(version->name, p->maps);
    const tg_header_shape *sibling = first ? p->headers.items[first->value] : NULL;
    if (sibling && sibling->node && strcmp(version->version, "0") == 0) return sibling->label;
    const char *stem = tg_print(build, "g%s", version->name);
    if (period)
        stem = tg_print(build, "%s_%c%s", stem, tg_capital_of(*period), period + 1);
    else if (strcmp(version->version, "0") != 0)
        stem = tg_print(build, "%s_%s", stem, version->version);
    return tg_word_of(build, stem);
}

/// Takes one of the file's `times` off the end of a label, and gives its place among them from 1.
static uint32_t take_time(const placer *p, tg_word map, tg_word *label) {
    const tg_binding *whole = tg_bound(tg_pair_key(p->build, map, *label), p->labels);
    const size_t size = strlen(*label);
    uint32_t place = 0;
    TG_EACH_NODE (time, whole ? NULL : p->reader->times) {
        const size_t tail = strlen(time->text) + 1;
        place++;
        if (size <= tail || (*label)[size - tail] != '_' ||
            strcmp(*label + size - tail + 1, time->text) != 0)
            continue;
        *label = tg_intern(p->build, *label, size - tail);
        return place;
    }
    return 0;
}

static void place_version(placer *p, const tg_model_encounters *version) {
    tg_build *build = p->build;
    tg_word label = label_of(p, version);
    const uint32_t time = take_time(p, version->name, &label), index = time - (time > 0);
    const tg_binding *known = tg_bound(tg_pair_key(build, version->name, label), p->labels);
    const tg_node *group = known ? NULL : group_for(p, version->name);
    if (!known && !group) {
        tg_error(build, version->at, "the file has no group to put this map in");
        return;
    }
    tg_header_shape *header =
        known ? p->headers.items[known->value]
              : add_header(p, (tg_header_shape){.map = version->name,
                                                .label = label,
                                                .group = group,
                                                .times = time > 0 ? p->reader->times->count : 0});
    if ((header->times > 0) == (time > 0) && !header->versions[index]) {
        header->versions[index] = version;
        return;
    }
    tg_report_loss(p->job, version->at, "%s cannot have a header, since %s is taken",
                   tg_describe_version(build, version), label);
    tg_hint(build, "nearest: the map without this version");
}

static bool is_same_condition(tg_word wanted, tg_word given) {
    if (wanted == given || (!wanted && strcmp(given, "emerald_fallback") == 0)) return true;
    if (tg_period_of(wanted)) return tg_period_of(wanted) == tg_period_of(given);
    return tg_version_number_of(wanted) > 0 &&
           tg_version_number_of(wanted) == tg_version_number_of(given);
}

/// What the reader will make of the labels.
static tg_emerald_header *read_labels(const placer *p) {
    tg_build *build = p->build;
    tg_emerald labelled = {.build = build,
                           .field_space = tg_new_space(build),
                           .fallback_time = p->reader->fallback_time};
    labelled.headers.capacity = p->job->versions.count;
    labelled.headers.items = TG_NEW(build, tg_emerald_header, labelled.headers.capacity);
    for (uint32_t i = 0; i < p->headers.count; i++) {
        const tg_header_shape *header = p->headers.items[i];
        const tg_node *time = header->times > 0 ? p->reader->times->first : NULL;
        for (uint32_t j = 0; j < tg_count_versions(header); j++, time = time ? time->next : NULL) {
            if (!header->versions[j]) continue;
            tg_model_encounters *blank = TG_NEW(build, tg_model_encounters, 1);
            *blank = (tg_model_encounters){.name = header->map, .at = header->versions[j]->at};
            const char *when = time ? tg_emerald_time_named(build, time->text) : NULL;
            TG_PUSH(build, labelled.headers,
                    (tg_emerald_header){.encounters = blank, .label = header->label, .time = when});
        }
    }
    tg_condition_emerald_headers(&labelled);
    return labelled.headers.items;
}

static void check_conditions(const placer *p) {
    tg_build *build = p->build;
    const tg_emerald_header *read = read_labels(p);
    for (uint32_t i = 0; i < p->headers.count; i++) {
        const tg_header_shape *header = p->headers.items[i];
        for (uint32_t j = 0; j < tg_count_versions(header); j++) {
            const tg_model_encounters *version = header->versions[j], *old = header->originals[j];
            if (!version) continue;
            const tg_word wanted = tg_condition_text(build, version->when);
            const tg_word given = tg_condition_text(build, read++->encounters->when);
            if (is_same_condition(wanted, given) ||
                (version->has_implied_terms &&
                 (old || !tg_is_digits(tg_slice_of(version->version)))) ||
                (old && wanted == tg_condition_text(build, old->when)))
                continue;
            tg_report_loss(p->job, version->at, "%s holds %s%s, which no label can say",
                           tg_describe_version(build, version), wanted ? "when " : "always",
                           wanted ? wanted : "");
            tg_hint(build, "nearest: the header %s, which holds %s%s", header->label,
                    given ? "when " : "always", given ? given : "");
        }
    }
}

tg_header_shapes tg_shape_headers(tg_conversion *job) {
    placer p = {.job = job, .build = job->build, .reader = job->original->document};
    p.labels = tg_new_space(job->build);
    p.maps = tg_new_space(job->build);
    p.headers.capacity = job->originals.count + job->versions.count;
    p.headers.items = TG_NEW(job->build, tg_header_shape *, p.headers.capacity);
    add_original_headers(&p);
    for (uint32_t i = 0; i < job->versions.count; i++) place_version(&p, job->versions.items[i]);
    check_conditions(&p);
    return p.headers;
}
