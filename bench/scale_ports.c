// The generated games of 1,000 and 10,000 maps through the LuaJIT module and the npm package.
// pkg-config: luajit
#include "support/lua_host.h"
#include "support/worlds.h"

#include <unistd.h>

#define NPM_PACKAGE TG_SOURCE_DIR "/build/npm/tallgrass"

static const char lua_host[] = "package.path = '" TG_BINARY_DIR "/lua/?.lua'\n"
                               "local tallgrass, bytes = require('tallgrass'), ...\n"
                               "local pack = tallgrass.open_pack(bytes)\n"
                               "local world = tallgrass.new_world(pack, {seed = 1})\n"
                               "function open(count)\n"
                               "  for _ = 1, count do\n"
                               "    tallgrass.open_pack(bytes)\n"
                               "    collectgarbage()\n"
                               "  end\n"
                               "end\n"
                               "function tick(count)\n"
                               "  for _ = 1, count do\n"
                               "    world:step()\n"
                               "    for _ in world:events() do end\n"
                               "    if world:pending() then world:reply('won') end\n"
                               "  end\n"
                               "end\n";

typedef struct lua_job {
    lua_State *lua;
    const char *function;
} lua_job;

static uint64_t run_lua(void *user, uint64_t count) {
    const lua_job *job = user;
    lua_getglobal(job->lua, job->function);
    lua_pushnumber(job->lua, (lua_Number)count);
    bench_call_lua(job->lua);
    lua_pop(job->lua, 1);
    return 0;
}

static void time_lua(const char *folder, double *open, double *tick) {
    tg_build *build = bench_compile((tg_compile_opts){.path = folder});
    lua_State *lua = bench_start_lua(lua_host, build);
    tg_build_free(build);
    *open = bench_time(run_lua, &(lua_job){lua, "open"});
    *tick = bench_time(run_lua, &(lua_job){lua, "tick"});
    lua_close(lua);
}

int main(void) {
    enum { LUA_OPEN, LUA_TICK, JS_COMPILE, JS_OPEN, JS_TICK, ROWS };
    bench_series rows[] = {{.name = "Lua, opening the pack", .growth = BENCH_TENFOLD},
                           {.name = "Lua, a tick", .growth = BENCH_SAME},
                           {.name = "JavaScript, compiling", .growth = BENCH_TENFOLD},
                           {.name = "JavaScript, opening the pack", .growth = BENCH_TENFOLD},
                           {.name = "JavaScript, a tick", .growth = BENCH_SAME}};
    const char *const folders[] = {BENCH_GAME, BENCH_TENFOLD_GAME};
    const char *const package = NPM_PACKAGE, *const script = TG_SOURCE_DIR "/bench/peers/scale.cjs";
    const bool has_package = access(package, F_OK) == 0;
    for (uint32_t size = 0; size < 2; size++) {
        bench_write_game(folders[size], BENCH_GAME_MAPS * (size ? 10 : 1));
        time_lua(folders[size], &rows[LUA_OPEN].values[size], &rows[LUA_TICK].values[size]);
        if (!has_package) continue;
        char *text = bench_output((const char *[]){"node", script, package, folders[size], NULL});
        char *next = text;
        for (uint32_t row = JS_COMPILE; row < ROWS; row++)
            rows[row].values[size] = strtod(next, &next);
        free(text);
    }
    bench_note("1,000 maps, and 10,000");
    for (uint32_t row = 0; row < (has_package ? ROWS : JS_COMPILE); row++)
        bench_report_series(rows[row]);
    if (!has_package) bench_note("JavaScript is left out until `make npm` has built the package");
    return 0;
}
