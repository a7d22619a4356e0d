// Compiling and playing worlds from text.
#include "analysis/play/fields.h"
#include "analysis/scenario/scenario.h"
#include "runtime/world/world.h"
#include "support/support.h"

static void release_build(void *build) {
    tg_build_free(build);
}

static void release_world(void *world) {
    tg_world_free(world);
}

static void release_driver(void *driver) {
    tg_driver_free(driver);
}

tg_build *build_with(tg_compile_opts opts) {
    return keep(tg_compile(&opts), release_build);
}

tg_build *build_files(const tg_memory_file *files) {
    return build_with((tg_compile_opts){.path = ".", .loader = tg_memory_loader(files)});
}

tg_build *build_text(const char *text) {
    return build_files((const tg_memory_file[]){{"world.tg", text, 0}, {0}});
}

const char *diagnostics_of(const tg_build *build) {
    tg_buffer all = {0};
    uint32_t count = 0;
    const tg_diagnostic *diagnostics = tg_build_diagnostics(build, &count);
    tg_buffer_text(&all, "");
    for (uint32_t i = 0; i < count; i++) tg_buffer_text(&all, diagnostics[i].text);
    return keep(all.text, free);
}

const tg_pack *pack_of(const tg_build *build) {
    if (!tg_build_pack(build)) fail_msg("the world has errors:\n%s", diagnostics_of(build));
    return tg_build_pack(build);
}

const char *errors_of(const char *text) {
    const tg_build *build = build_text(text);
    if (tg_build_pack(build)) fail_msg("this compiled:\n%s", text);
    return diagnostics_of(build);
}

tg_world *world_from(const tg_pack *pack, tg_world_opts opts) {
    return keep(tg_world_new(pack, &opts), release_world);
}

tg_world *world_of(const char *text) {
    return world_from(pack_of(build_text(text)), (tg_world_opts){.seed = 1});
}

const char *press(tg_world *world, const char *keys) {
    tg_driver *driver = keep(tg_driver_from_keys(keys, 1), release_driver);
    tg_buffer lines = {0};
    tg_buffer_text(&lines, "");
    while (tg_driver_step(driver, world)) {
        uint32_t count = 0;
        const tg_event *events = tg_events(world, &count);
        for (uint32_t i = 0; i < count; i++) {
            tg_fields fields;
            tg_describe_event(world, &events[i], &fields);
            tg_add_event_line(&lines, &fields, TG_FORMAT_JSON);
            tg_buffer_text(&lines, "\n");
        }
    }
    for (size_t i = 0; i < lines.size; i++)
        if (lines.text[i] == '"') lines.text[i] = '\'';
    keep(lines.text, free);
    if (tg_driver_error(driver)) fail_msg("%s", tg_driver_error(driver));
    return lines.text;
}

const char *where(const tg_world *world) {
    const tg_place at = tg_view_player(world).at;
    return format_text("%s %d,%d%s", tg_name(tg_world_pack(world), TG_KIND_MAP, at.map), at.x, at.y,
                       at.surface ? format_text(" on %u", at.surface) : "");
}

void set(tg_world *world, const char *variable, const char *value) {
    assert_int_equal(tg_set_text(world, variable, value), TG_OK);
}

int32_t get(const tg_world *world, const char *variable) {
    const tg_id id = tg_find(tg_world_pack(world), TG_KIND_VARIABLE, variable);
    assert_int_not_equal(id, 0);
    return tg_get(world, id);
}

void assert_world_tests_pass(const char *text) {
    tg_build *build = build_text(text);
    const tg_pack *pack = pack_of(build);
    assert_int_not_equal(build->tests.count, 0);
    for (uint32_t i = 0; i < build->tests.count; i++) {
        const tg_model_test *test = &build->tests.items[i];
        tg_world *world =
            world_from(pack, (tg_world_opts){.seed = test->has_seed ? test->seed : 1});
        tg_buffer report = {0};
        if (!tg_run_test(build, test, world, &report))
            fail_msg("%s\n%s", test->name, (const char *)keep(report.text, free));
    }
}

bytes save_of(const tg_world *world) {
    bytes save = {keep(malloc(tg_save_limit(world)), free), 0};
    assert_int_equal(tg_save(world, save.data, tg_save_limit(world), &save.size), TG_OK);
    return save;
}

bytes snapshot_of(const tg_world *world) {
    const bytes copy = {keep(malloc(world->state_size), free), world->state_size};
    memcpy(copy.data, world->state, copy.size);
    return copy;
}
