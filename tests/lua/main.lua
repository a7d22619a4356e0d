-- Runs the tests of each file that is named, such as `world_test`.
local cases = {}
for _, file in ipairs(arg) do
    for name, test in pairs(require(file)) do cases[#cases + 1] = {file .. ": " .. name, test} end
end
table.sort(cases, function(a, b) return a[1] < b[1] end)
arg = {} -- luacheck: ignore 121 (LuaUnit would take them for its own)
os.exit(require("luaunit").LuaUnit.new():runSuiteByInstances(cases) == 0)
