// Edits an Essentials file until it holds the shaped sections. New lines copy the file's style.
// A line is added and removed together with the line end before it, since the last may have none.
#include "compiler/formats/essentials_writer.h"

typedef struct entry_style {
    tg_slice indent, comma;
} entry_style;

typedef struct writer {
    tg_build *build;
    const tg_essentials *reader;
    tg_slice file;
    bool modern;
    tg_edits edits;
    const char *space; ///< Binds a section to its last opening.
    bool *kept;        ///< For each opening.
    const char *top;   ///< The first line left, which has no line end before it to go with it.
    // From the file's first lines of each kind.
    entry_style entry;
    tg_slice divider, type_indent, type_comma;
    int digits;
    bool repeats_level; ///< One level is written as 5,5.
} writer;

static const char *line_start(const writer *w, const char *at) {
    while (at > w->file.start && !tg_is_line_end(at[-1])) at--;
    return at;
}

static const char *line_end(const writer *w, const char *at) {
    while (at < w->file.end && !tg_is_line_end(*at)) at++;
    return at;
}

/// Where the line above ends, or the file's start.
static const char *end_above(const writer *w, const char *at) {
    at = line_start(w, at);
    if (at == w->file.start) return at;
    return at - (at[-1] == '\n' && at - 1 > w->file.start && at[-2] == '\r' ? 2 : 1);
}

static tg_line line_at(const writer *w, tg_at at) {
    tg_slice rest = {w->file.start + at.offset, w->file.end};
    tg_line line = {0};
    tg_next_line(&rest, &line);
    return line;
}

static tg_slice indent_of(const writer *w, tg_line line) {
    const char *start = line_start(w, line.text.start);
    return (tg_slice){start, start + strspn(start, " \t")};
}

/// With the spaces around it.
static tg_slice comma_of(tg_line line, tg_slice otherwise) {
    tg_slice fields[2];
    if (tg_split_fields(line.text, fields, 2) < 2) return otherwise;
    return (tg_slice){fields[0].end, fields[1].start};
}

static entry_style style_of(const writer *w, const tg_model_row *row) {
    const tg_line line = line_at(w, row->at);
    return (entry_style){indent_of(w, line), comma_of(line, w->entry.comma)};
}

/// The line such as `#-------` above a section, or an empty slice.
static tg_slice divider_above(const writer *w, tg_at at) {
    const char *end = end_above(w, w->file.start + at.offset);
    const tg_slice line = {line_start(w, end), end};
    return *line.start == '#' && tg_is_made_of(line, "#-=*_ \t") ? line : (tg_slice){end, end};
}

static tg_output *add_line(writer *w, const char *after) {
    tg_output *out = tg_insert(&w->edits, after);
    tg_put(out, w->edits.line_end);
    return out;
}

static void remove_line(writer *w, const char *inside) {
    tg_slice line = {end_above(w, inside), line_end(w, inside)};
    if (line_start(w, inside) == w->top && line.end < w->file.end) {
        line.start = w->top;
        w->top = line.end += strncmp(line.end, "\r\n", 2) == 0 ? 2 : 1;
    }
    tg_replace(&w->edits, line);
}

/// From an opening's line up to the next opening.
static tg_slice lines_of(const writer *w, uint32_t index) {
    const tg_opening *openings = w->reader->openings.items;
    const bool last = index + 1 == w->reader->openings.count;
    return (tg_slice){w->file.start + openings[index].at.offset,
                      last ? w->file.end : w->file.start + openings[index + 1].at.offset};
}

static const char *end_of(const writer *w, uint32_t index) {
    tg_slice rest = lines_of(w, index);
    const char *last = rest.start;
    for (tg_line line; tg_next_line(&rest, &line);) last = line.text.start;
    return line_end(w, last);
}

static void set_number(writer *w, tg_slice field, uint32_t number) {
    tg_put_number(tg_replace(&w->edits, field), number);
}

static void add_field(writer *w, const char *after, tg_slice comma, uint32_t number) {
    tg_output *out = tg_insert(&w->edits, after);
    tg_put_slice(out, comma);
    tg_put_number(out, number);
}

static void put_entry(const writer *w, tg_output *out, const tg_model_row *row, entry_style style) {
    tg_put(out, w->edits.line_end);
    tg_put_slice(out, style.indent);
    if (w->modern) {
        tg_put_number(out, row->weight);
        tg_put_slice(out, *style.comma.start == ',' ? style.comma : tg_slice_of(","));
    }
    tg_put(out, row->species);
    tg_put_slice(out, style.comma);
    tg_put_number(out, row->min_level);
    if (row->max_level == row->min_level && !w->repeats_level) return;
    tg_put_slice(out, style.comma);
    tg_put_number(out, row->max_level);
}

static void edit_entry(writer *w, const tg_model_row *row, const tg_model_row *old) {
    const bool reweighted = w->modern && row->weight != old->weight;
    if (tg_same_entry(row, old) && !reweighted) return;
    const tg_line line = line_at(w, old->at);
    tg_slice all[5];
    const uint32_t count = tg_split_fields(line.text, all, 5) - w->modern;
    const tg_slice *fields = all + w->modern;
    if (reweighted) set_number(w, all[0], row->weight);
    if (row->species != old->species) tg_put(tg_replace(&w->edits, fields[0]), row->species);
    if (row->min_level != old->min_level) set_number(w, fields[1], row->min_level);
    const uint16_t written = tg_slice_size(fields[2]) > 0 ? old->max_level : row->min_level;
    if (row->max_level == written) return;
    if (count > 2)
        set_number(w, fields[2], row->max_level);
    else
        add_field(w, fields[1].end, comma_of(line, w->entry.comma), row->max_level);
}

static void edit_entries(writer *w, const tg_model_table *table, const tg_model_table *old) {
    const uint32_t *partners = w->modern ? tg_align_rows(w->build, table, old) : NULL;
    const tg_model_row *olds = old->rows.items;
    uint32_t next = 0;
    for (uint32_t i = 0; i < table->rows.count; i++) {
        const uint32_t partner = partners ? partners[i] : i;
        if (partner == TG_NO_PARTNER) {
            const tg_at above = next > 0 ? olds[next - 1].at : old->at;
            put_entry(w, tg_insert(&w->edits, line_end(w, w->file.start + above.offset)),
                      &table->rows.items[i],
                      old->rows.count > 0 ? style_of(w, &olds[next - (next > 0)]) : w->entry);
            continue;
        }
        for (; next < partner; next++) remove_line(w, w->file.start + olds[next].at.offset);
        edit_entry(w, &table->rows.items[i], &olds[next++]);
    }
    for (; next < old->rows.count; next++) remove_line(w, w->file.start + olds[next].at.offset);
}

static void edit_chance(writer *w, const tg_model_table *table, const tg_model_table *old) {
    if (!table->has_rate || table->rate == old->rate) return;
    tg_slice fields[3];
    if (tg_split_fields(line_at(w, old->at).text, fields, 3) > 1)
        set_number(w, fields[1], table->rate / TG_MILLION);
    else
        add_field(w, fields[0].end, w->type_comma, table->rate / TG_MILLION);
}

static void add_table(writer *w, const char *after, const tg_model_table *table) {
    tg_output *out = add_line(w, after);
    tg_put_slice(out, w->type_indent);
    tg_put(out, table->name);
    if (w->modern && table->has_rate) {
        tg_put_slice(out, w->type_comma);
        tg_put_number(out, table->rate / TG_MILLION);
    }
    for (uint32_t i = 0; i < table->rows.count; i++)
        put_entry(w, out, &table->rows.items[i], w->entry);
}

/// A section that is not new gets no line of default densities.
static void add_densities(writer *w, const char *after, const tg_section_shape *section) {
    uint32_t values[] = TG_DEFAULT_DENSITIES;
    bool needed = !section->original;
    for (uint32_t i = 0; i < TG_NO_DENSITY; i++) {
        if (!section->densities[i].giver) continue;
        needed = needed || values[i] != section->densities[i].value;
        values[i] = section->densities[i].value;
    }
    if (needed) tg_put_format(add_line(w, after), "%u,%u,%u", values[0], values[1], values[2]);
}

static void edit_densities(writer *w, const tg_section_shape *section, uint32_t opening) {
    tg_slice rest = lines_of(w, opening), fields[TG_NO_DENSITY + 1];
    tg_line header, line;
    tg_next_line(&rest, &header);
    if (!tg_next_line(&rest, &line)) {
        add_densities(w, line_end(w, header.text.start), section);
        return;
    }
    tg_split_fields(line.text, fields, TG_COUNT_OF(fields));
    for (uint32_t i = 0; i < TG_NO_DENSITY; i++) {
        const tg_shared_rate *density = &section->densities[i];
        const uint32_t written = tg_leading_number(fields[i]);
        if (density->giver && density->value != (written < TG_MAX_RATE ? written : TG_MAX_RATE))
            set_number(w, fields[i], density->value);
    }
}

static void put_title(tg_output *out, const char *title) {
    for (; *title != '\0'; title++)
        tg_put_slice(out, tg_is_line_end(*title) ? tg_slice_of(" ") : (tg_slice){title, title + 1});
}

/// A name that is left out is not an edit, and a comment that is no UTF-8 was never a name.
static void edit_title(writer *w, const tg_section_shape *section) {
    if (!section->title || section->title == section->original->title) return;
    const tg_line line = line_at(w, section->original->at);
    const bool has_comment = tg_slice_size(line.comment) > 0;
    tg_output *out = has_comment
                         ? tg_replace(&w->edits, line.comment)
                         : tg_replace(&w->edits, (tg_slice){line.text.end, line.comment.end});
    if (!has_comment) tg_put(out, " # ");
    put_title(out, section->title);
}

static tg_word key_of(const writer *w, const tg_model_encounters *section) {
    return tg_pair_key(w->build, section->name, section->version);
}

/// Returns where the section ends.
static const char *edit_section(writer *w, const tg_section_shape *section) {
    const tg_opening *openings = w->reader->openings.items;
    const uint32_t first = tg_bound(key_of(w, section->original), w->space)->value;
    uint32_t last = first;
    w->kept[first] = true;
    for (; last + 1 < w->reader->openings.count && openings[last + 1].table; last++)
        for (uint32_t i = 0; i < section->tables.count; i++)
            w->kept[last + 1] |= section->tables.items[i].name == openings[last + 1].table;
    edit_title(w, section);
    if (!w->modern) edit_densities(w, section, first);
    for (uint32_t i = 0; i < section->tables.count; i++) {
        const tg_model_table *table = &section->tables.items[i];
        const tg_model_table *old = tg_table_called(section->original, table->name);
        if (old && w->modern) edit_chance(w, table, old);
        if (old) edit_entries(w, table, old);
    }
    const char *end = end_of(w, last);
    for (uint32_t i = 0; i < section->tables.count; i++)
        if (!tg_table_called(section->original, section->tables.items[i].name))
            add_table(w, end, &section->tables.items[i]);
    return end;
}

static void add_section(writer *w, const char *after, const tg_section_shape *section) {
    if (tg_slice_size(w->divider) > 0) tg_put_slice(add_line(w, after), w->divider);
    tg_output *out = add_line(w, after);
    tg_put_format(out, "%s%0*u", w->modern ? "[" : "", w->digits, section->map);
    if (section->version > 0) tg_put_format(out, ",%u", section->version);
    if (w->modern) tg_put(out, "]");
    if (section->title) {
        tg_put(out, " # ");
        put_title(out, section->title);
    }
    if (!w->modern) add_densities(w, after, section);
    for (uint32_t i = 0; i < section->tables.count; i++)
        add_table(w, after, &section->tables.items[i]);
}

/// What a repeat has replaced stays as long as the repeat does, or it would come back into force.
static void remove_the_rest(writer *w, tg_conversion *job) {
    bool is_replaced = false, section_stays = false;
    for (uint32_t i = 0; i < w->reader->openings.count; i++) {
        const tg_opening *opening = &w->reader->openings.items[i];
        if (!opening->table) {
            const uint32_t last = tg_bound(key_of(w, opening->section), w->space)->value;
            is_replaced = last != i;
            section_stays = w->kept[last];
        }
        if (is_replaced ? section_stays : w->kept[i]) continue;
        // A kept section counts once, whatever it holds.
        const bool counts = !is_replaced && (section_stays || !opening->table);
        if (!(counts ? tg_prunes(job, opening->at) : job->opts.prune)) continue;
        const tg_slice divider = divider_above(w, opening->at);
        if (!opening->table && tg_slice_size(divider) > 0) remove_line(w, divider.start);
        tg_slice rest = lines_of(w, i);
        for (tg_line line; tg_next_line(&rest, &line);) remove_line(w, line.text.start);
    }
}

/// A legacy map cannot have every type beside every other, and only the given ones were checked.
static void check_kept_tables(tg_conversion *job, const tg_section_shape *section) {
    uint32_t shared = 0;
    for (uint32_t i = 0; i < section->tables.count; i++)
        shared += tg_table_called(section->original, section->tables.items[i].name) != NULL;
    if (shared < section->tables.count && shared < section->original->tables.count)
        tg_refuse_part(job, section->original->at, "adds a table that may be meant to replace it");
}

static void learn_entry_style(writer *w, const tg_versions *sections) {
    bool known = false;
    for (uint32_t i = 0; i < sections->count; i++) {
        for (uint32_t j = 0; j < sections->items[i]->tables.count; j++) {
            const tg_model_table *table = &sections->items[i]->tables.items[j];
            for (uint32_t k = 0; k < table->rows.count; k++) {
                const tg_model_row *row = &table->rows.items[k];
                tg_slice fields[4];
                if (!known) {
                    w->entry = style_of(w, row);
                    w->type_indent = indent_of(w, line_at(w, table->at));
                    w->type_comma = comma_of(line_at(w, table->at), w->type_comma);
                    known = true;
                }
                if (row->min_level != row->max_level) continue;
                w->repeats_level =
                    tg_split_fields(line_at(w, row->at).text, fields, 4) > 2U + w->modern;
                return;
            }
        }
    }
}

static void learn_style(writer *w, const tg_versions *sections) {
    w->entry = (entry_style){tg_slice_of(w->modern ? "    " : ""), tg_slice_of(",")};
    w->type_comma = w->entry.comma;
    w->divider = tg_slice_of("#-------------------------------");
    w->digits = 3;
    if (sections->count > 0) w->divider = divider_above(w, TG_LAST(*sections)->at);
    for (uint32_t i = 0; i < sections->count; i++) {
        const char *header = w->file.start + sections->items[i]->at.offset;
        const size_t digits = strspn(header + strspn(header, "[ \t"), "0123456789");
        if (i == 0 || digits < (size_t)w->digits) w->digits = (int)digits;
    }
    learn_entry_style(w, sections);
}

void tg_write_essentials(tg_conversion *job) {
    static const char empty[] = "# Wild encounters\n";
    tg_build *build = job->build;
    const bool modern = job->opts.to == TG_TO_ESSENTIALS;
    if (!job->original) {
        job->original = tg_add_source(build, "the new file", empty, strlen(empty));
        job->original->document = TG_NEW(build, tg_essentials, 1);
    }
    tg_report_other_rule(job, tg_table_format_name(job->opts.to));
    const tg_section_shapes sections = tg_shape_sections(job, modern);
    writer w = {.build = build,
                .reader = job->original->document,
                .file = tg_source_text(job->original),
                .modern = modern,
                .edits = tg_begin_edits(build, job->original),
                .space = tg_new_space(build)};
    const uint32_t openings = w.reader->openings.count;
    w.kept = TG_NEW(build, bool, openings);
    for (uint32_t i = 0; i < openings; i++) {
        const tg_opening *opening = &w.reader->openings.items[i];
        if (opening->at.offset == opening->section->at.offset)
            tg_bind(build, w.space, key_of(&w, opening->section), i, opening->at);
    }
    learn_style(&w, &job->originals);

    // A new section follows the one before it, or else the whole file.
    const char *end = openings > 0 ? end_of(&w, openings - 1) : w.file.end;
    if (openings == 0 && tg_is_line_end(end[-1])) end = end_above(&w, end);
    const char **ends = TG_NEW(build, const char *, sections.count);
    for (uint32_t i = 0; i < sections.count; i++) {
        if (!sections.items[i].original) continue;
        if (!modern && !job->opts.prune) check_kept_tables(job, &sections.items[i]);
        ends[i] = edit_section(&w, &sections.items[i]);
    }
    for (uint32_t i = 0; i < sections.count; i++) {
        if (ends[i])
            end = ends[i];
        else
            add_section(&w, end, &sections.items[i]);
    }
    for (uint32_t i = 0; i < sections.count; i++)
        if (ends[i]) w.top = w.file.start;
    remove_the_rest(&w, job);
    tg_apply_edits(&w.edits, &job->out);
    job->edits = w.edits.list.count;
}
