local support = require("support")
local tallgrass = require("tallgrass")
local unit = require("luaunit")
local equals, refuses = unit.assertEquals, support.refuses

local tests = {}

function tests.what_is_no_pack_is_refused_with_the_cause()
    support.pack_of(support.map("@"))
    refuses("cut short", tallgrass.open_pack, support.read("built.pack"):sub(1, -9))
    refuses("cannot open the pack", tallgrass.open_pack, "")
    refuses("cannot open world.tg", tallgrass.read_pack, "world.tg")
    refuses("cannot read absent.pack", tallgrass.read_pack, "absent.pack")
    refuses("cannot read .", tallgrass.read_pack, ".")
    refuses("must be a string, not nil", tallgrass.open_pack, nil)
end

function tests.maps_objects_and_tiles_are_those_of_the_tiled_file()
    support.write("field.tmx", [[
<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <properties><property name="music" value="reeds"/></properties>
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="t.png" width="32" height="32"/>
 </tileset>
 <layer name="ground" width="3" height="1"><data encoding="csv">2147483652,0,1</data></layer>
 <objectgroup>
  <object id="1" name="box" class="chest" x="32" y="0" width="16" height="16">
   <properties><property name="holds" value="lamp"/></properties>
  </object>
 </objectgroup>
</map>]])
    support.tool("build field.tmx -o built.pack")
    local pack = tallgrass.read_pack("built.pack")
    equals(pack:names("map"), {"field"})
    equals(pack:map("field"), {width = 3, height = 1, surfaces = 1, objects = {"field.box"},
        properties = {music = "reeds"}})
    local box = pack:object("field.box")
    equals({box.class, box.at.x, box.properties}, {"chest", 2, {holds = "lamp"}})

    local layer = pack:scenery("field").layers[1]
    equals(layer:tile(0, 0), {id = 4, flip_x = true, flip_y = false, flip_diagonal = false})
    equals({layer:tile(1, 0), layer:tile(-1, 0), layer:tile(3, 0), (layer:tile(0, 1))}, {})
    local picture = pack:tile_picture("field", 4)
    equals({picture.image.path, picture.x, picture.y, picture.width}, {"t.png", 16, 16, 16})
end

function tests.what_has_no_picture_gives_nil()
    local pack = support.example("fernvale")
    equals(pack:sprite_sheet("wren").path, "art/wren.png")
    equals({pack:sprite_sheet("nobody"), pack:scenery("hall"), (pack:tile_picture("town", 0))}, {})
end

function tests.every_function_of_the_headers_is_declared_and_exported()
    local header, count = support.read(support.source .. "/build/two-files/tallgrass.h"), 0
    for name in header:gmatch("\nTG_API [^(]-(tg_[%w_]+)%(") do
        equals(type(tallgrass.C[name]), "cdata")
        count = count + 1
    end
    unit.assertTrue(count > 80)
    unit.assertStrContains(support.tool("--version"), tallgrass.VERSION)
end

return tests
