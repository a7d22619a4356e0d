// The script machine beside LuaJIT's coroutines, idle trainers, and compiling a long script.
// pkg-config: luajit
#include "support/bench.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>

enum { TRAINERS = 500, LINES = 100000, SCRIPT_LINES = 20 };

// Ten steps that each hand the host a command and an argument, with one branch on a flag and one
// update of a counter. Both sides loop, which is the peer's best case: it makes no new coroutine.
static const char cutscene[] = "flag met\nvar visits = 0\nrequest walk { takes tiles number "
                               "}\nrequest pause { takes ticks number }\n"
                               "script scene { while true {\n"
                               "say \"One\"\nrequest walk 2\nsay \"Two\"\nrequest pause 30\n"
                               "if met { say \"Again\" } else { say \"Three\" }\n"
                               "request walk 3\nset visits += 1\nsay \"Four\"\nrequest pause "
                               "10\nsay \"Five\"\nrequest walk 1\n"
                               "} }\nmap m { grid \"\"\"\n@\n\"\"\" }\n";

static const char peer_cutscene[] =
    "local yield, resume, state = coroutine.yield, coroutine.resume, {met = false, visits = 0}\n"
    "local scene = coroutine.create(function() while true do\n"
    "  yield(1, 'One') yield(2, 2) yield(1, 'Two') yield(3, 30)\n"
    "  if state.met then yield(1, 'Again') else yield(1, 'Three') end\n"
    "  yield(2, 3) state.visits = state.visits + 1\n"
    "  yield(1, 'Four') yield(3, 10) yield(1, 'Five') yield(2, 1)\n"
    "end end)\n"
    "return function(count)\n"
    "  local sum = 0\n"
    "  for _ = 1, count do local _, command = resume(scene) sum = sum + command end\n"
    "  return sum\n"
    "end\n";

static uint64_t resume_ours(void *world, uint64_t count) {
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++) {
        tg_reply(world, 0);
        tg_step(world, 0);
        const tg_request *request = tg_pending(world);
        sum += request->name + request->message;
    }
    return sum;
}

static uint64_t resume_peer(void *lua, uint64_t count) {
    lua_pushvalue(lua, -1);
    lua_pushnumber(lua, (lua_Number)count);
    if (lua_pcall(lua, 1, 1, 0) != 0) bench_fail("%s", lua_tostring(lua, -1));
    const uint64_t sum = (uint64_t)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return sum;
}

/// In turns, so that a busy spell of the machine does not fall on one side alone.
static void time_in_turns(bench_work *first, void *first_user, bench_work *second,
                          void *second_user, double times[2]) {
    times[0] = times[1] = INFINITY;
    for (uint32_t round = 0; round < 3; round++) {
        times[0] = fmin(times[0], bench_time(first, first_user));
        times[1] = fmin(times[1], bench_time(second, second_user));
    }
}

static void time_resumes(void) {
    tg_build *build = bench_compile_text(cutscene);
    const tg_pack *pack = tg_build_pack(build);
    tg_world *world = bench_world(build, (tg_world_opts){0});
    tg_start_script(world, tg_find(pack, TG_KIND_SCRIPT, "scene"));
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    if (luaL_dostring(lua, peer_cutscene)) bench_fail("%s", lua_tostring(lua, -1));
    resume_ours(world, 1000);
    if (tg_get(world, tg_find(pack, TG_KIND_VARIABLE, "visits")) != 100 ||
        resume_peer(lua, 10) != 17)
        bench_fail("a cutscene does not have its ten steps");
    double times[2];
    time_in_turns(resume_ours, world, resume_peer, lua, times);
    bench_report((bench_row){"resume a script", .ours = times[0], .peer_name = "LuaJIT",
                             .peer = times[1], .times = 2});
    lua_close(lua);
    tg_world_free(world);
    tg_build_free(build);
}

static tg_build *compile_field(uint32_t trainers) {
    tg_buffer text = {0};
    tg_buffer_text(&text, "map m {\ngrid \"\"\"\n@.........\n");
    for (uint32_t i = 0; i < TRAINERS; i++)
        tg_buffer_print(&text, ".........%c\n", i < trainers ? 'T' : '.');
    tg_buffer_print(&text, "\"\"\"\n%s}\n",
                    trainers ? "T: trainer {\nfacing left\nsight 8\n}\n" : "");
    tg_build *build = bench_compile_text(text.text);
    free(text.text);
    return build;
}

static void time_idle_ticks(void) {
    tg_build *builds[] = {compile_field(TRAINERS), compile_field(0)};
    tg_world *full = bench_world(builds[0], (tg_world_opts){0}),
             *empty = bench_world(builds[1], (tg_world_opts){0});
    if (tg_view_actors(full, NULL, 0) != TRAINERS + 1) bench_fail("trainers are missing");
    double times[2];
    time_in_turns(bench_idle_ticks, full, bench_idle_ticks, empty, times);
    // The limit allows for the noise of two timings.
    bench_report((bench_row){"idle tick, 500 trainers", .ours = times[0],
                             .peer_name = "no trainers", .peer = times[1],
                             .limit = times[1] * 1.1});
    tg_world_free(full);
    tg_world_free(empty);
    tg_build_free(builds[0]);
    tg_build_free(builds[1]);
}

static uint64_t compile(void *text, uint64_t count) {
    for (uint64_t i = 0; i < count; i++) tg_build_free(bench_compile_text(text));
    return count;
}

static void time_compiling(void) {
    tg_buffer text = {0};
    tg_buffer_text(&text, "var n = 0\nmap m {\ngrid \"\"\"\n@.A\n\"\"\"\nA: character ann\n}\n");
    for (uint32_t i = 0; i < LINES / SCRIPT_LINES; i++)
        tg_buffer_print(&text,
                        "flag seen%u\nscript scene%u {\n  lock\n  if seen%u and n > 3 {\n"
                        "    say \"We met in scene %u, {n} days ago.\"\n    return\n  }\n"
                        "  emote ann alert\n  move ann left right\n"
                        "  ask \"Will you help with errand %u?\" {\n    \"Yes\" { set n += 1 }\n"
                        "    \"No\" { end }\n  }\n  request music theme\n  wait 30\n"
                        "  say \"Then errand %u is settled.\"\n  set seen%u\n  face ann player\n"
                        "  release\n}\n",
                        i, i, i, i, i, i, i);
    bench_report((bench_row){.name = "compile 100,000 lines",
                             .ours = bench_time(compile, text.text),
                             .limit = 200 * BENCH_MS});
    free(text.text);
}

int main(void) {
    time_resumes();
    time_idle_ticks();
    time_compiling();
    return 0;
}
