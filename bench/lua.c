// A tick through the LuaJIT module beside the same from C: step, read the events, and read every
// actor's position.
// pkg-config: luajit
#include "support/lua_host.h"

#include <math.h>

enum { CHECKED_TICKS = 100, ROUNDS = 3 };

static const char lua_host[] =
    "package.path = '" TG_BINARY_DIR "/lua/?.lua'\n"
    "local tallgrass = require('tallgrass')\n"
    "local world = tallgrass.new_world(tallgrass.open_pack(...), {seed = 1})\n"
    "return function(ticks)\n"
    "  local steps, tiles = 0, 0\n"
    "  for _ = 1, ticks do\n"
    "    world:step()\n"
    "    for event in world:events() do\n"
    "      if event.kind == 'step' then steps = steps + 1 end\n"
    "    end\n"
    "    for actor in world:actors() do tiles = tiles + actor.x + actor.y end\n"
    "  end\n"
    "  return steps + tiles * 256\n"
    "end\n";

typedef struct c_host {
    tg_world *world;
    tg_actor_view *actors;
    uint32_t capacity;
} c_host;

static uint64_t play_in_c(void *user, uint64_t ticks) {
    const c_host *host = user;
    uint64_t sum = 0;
    for (uint64_t tick = 0; tick < ticks; tick++) {
        tg_step(host->world, 0);
        uint32_t count = 0;
        const tg_event *events = tg_events(host->world, &count);
        for (uint32_t i = 0; i < count; i++) sum += events[i].kind == TG_EVENT_STEP;
        count = tg_view_actors(host->world, host->actors, host->capacity);
        for (uint32_t i = 0; i < count; i++)
            sum += (uint64_t)host->actors[i].x + (uint64_t)host->actors[i].y;
    }
    return sum;
}

static uint64_t play_in_lua(void *lua, uint64_t ticks) {
    lua_pushvalue(lua, -1);
    lua_pushnumber(lua, (lua_Number)ticks);
    bench_call_lua(lua);
    const uint64_t sum = (uint64_t)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return sum;
}

static void compare(const char *name, uint32_t wanderers, uint32_t side) {
    char *grid = bench_grid(side, wanderers);
    tg_build *build = bench_compile_wanderers(grid);
    c_host host = {.world = bench_world(build, (tg_world_opts){.seed = 1}),
                   .actors = calloc(wanderers + 1, sizeof(tg_actor_view)),
                   .capacity = wanderers + 1};
    if (!host.actors) bench_fail("out of memory");
    lua_State *lua = bench_start_lua(lua_host, build);
    if (play_in_c(&host, CHECKED_TICKS) != play_in_lua(lua, CHECKED_TICKS))
        bench_fail("C and Lua saw different games");

    double in_c = INFINITY, in_lua = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        in_c = fmin(in_c, bench_time(play_in_c, &host));
        in_lua = fmin(in_lua, bench_time(play_in_lua, lua));
    }
    bench_report(
        (bench_row){.name = name, .ours = in_lua, .peer_name = "C", .peer = in_c, .times = 0.5});
    lua_close(lua);
    free(host.actors);
    tg_world_free(host.world);
    tg_build_free(build);
    free(grid);
}

int main(void) {
    compare("Lua tick and view, 16 wanderers", 16, 64);
    compare("Lua tick and view, 256 wanderers", 256, 64);
    compare("Lua tick and view, 4096 wanderers", 4096, 256);
    return 0;
}
