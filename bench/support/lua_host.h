// For the benchmarks that link LuaJIT.
#ifndef TG_BENCH_LUA_HOST_H
#define TG_BENCH_LUA_HOST_H

#include "support/bench.h"

#include <lauxlib.h>
#include <lualib.h>

/// Replaces a function and its argument on the stack with its result.
static inline void bench_call_lua(lua_State *lua) {
    if (lua_pcall(lua, 1, 1, 0) != 0) bench_fail("%s", lua_tostring(lua, -1));
}

/// Runs `source` with the pack's bytes as its argument, and leaves its result on the stack.
static inline lua_State *bench_start_lua(const char *source, const tg_build *build) {
    size_t size = 0;
    const char *bytes = tg_build_bytes(build, &size);
    lua_State *lua = luaL_newstate();
    if (!lua) bench_fail("LuaJIT did not start");
    luaL_openlibs(lua);
    if (luaL_loadstring(lua, source) != 0) bench_fail("%s", lua_tostring(lua, -1));
    lua_pushlstring(lua, bytes, size);
    bench_call_lua(lua);
    return lua;
}

#endif
