-- What the tests share. They run in an empty folder, with `tallgrass` on the PATH.
local tallgrass = require("tallgrass")
local unit = require("luaunit")

local support = {source = assert(os.getenv("TG_SOURCE_DIR"))}

function support.read(path)
    local file = assert(io.open(path, "rb"))
    return file:read("*a"), file:close()
end

function support.write(path, bytes)
    local file = assert(io.open(path, "wb"))
    file:write(bytes)
    file:close()
end

--- Runs the tool, and gives what it printed.
function support.tool(arguments)
    local status = os.execute("tallgrass " .. arguments .. " >printed 2>&1")
    assert(status == 0 or status == true, support.read("printed"))
    return (support.read("printed"))
end

function support.example_path(name) return "'" .. support.source .. "/examples/" .. name .. "'" end

function support.example(name)
    support.tool("build " .. support.example_path(name) .. " -o built.pack")
    return tallgrass.read_pack("built.pack")
end

function support.pack_of(text)
    support.write("world.tg", text)
    support.tool("build world.tg -o built.pack")
    return tallgrass.read_pack("built.pack")
end

function support.world_of(text) return tallgrass.new_world(support.pack_of(text), {seed = 1}) end

--- The text of a map called "m".
function support.map(rows, rest)
    return ('map m {\ngrid """\n%s\n"""\n%s\n}\n'):format(rows, rest or "")
end

--- Sends one input, and steps until the player has control or a request waits. Gives the events.
function support.press(world, ...)
    local events = {}
    world:step(...)
    for _ = 1, 1000 do
        for event in world:events() do events[#events + 1] = event:copy() end
        if world:has_control() or world:pending() then return events end
        world:step()
    end
    error("the player never had control again")
end

function support.first(events, kind)
    for _, event in ipairs(events) do
        if event.kind == kind then return event end
    end
    error("there was no " .. kind, 2)
end

--- Asserts that a call raises an error which holds `words`, and names a line of the test.
function support.refuses(words, call, ...)
    local succeeded, message = pcall(function(...) return (call(...)) end, ...)
    unit.assertFalse(succeeded)
    unit.assertStrContains(message, words)
    unit.assertStrMatches(message, "[^:]*tests/lua/[%w_]+%.lua:%d+: tallgrass: .*")
end

--- Collects garbage, and then writes over whatever was freed.
function support.churn()
    collectgarbage()
    collectgarbage()
    local litter = {}
    for i = 1, 400 do litter[i] = ("\255"):rep(i * i) .. i end
    return #litter
end

return support
