-- Draws the maps around the player, the actors, and the text box.
local graphics = love.graphics

local ZOOM, TILE = 3, 16
local INK, PAPER = {0.16, 0.15, 0.22}, {1, 0.98, 0.91}

---@class Screen
---@field private world tallgrass.World
---@field private images table<string, any> By path.
---@field private sceneries table<string, tallgrass.Scenery|false> By map.
---@field private quad any
---@field private left integer The camera's corner, in pixels from that of the player's map.
---@field private top integer
local Screen = {}
Screen.__index = Screen

---@param world tallgrass.World
---@return Screen
function Screen.new(world)
    graphics.setDefaultFilter("nearest")
    graphics.setNewFont(26)
    local sceneries = {}
    for _, map in ipairs(world.pack:names("map")) do
        sceneries[map] = world.pack:scenery(map) or false
    end
    local quad = graphics.newQuad(0, 0, 1, 1, 1, 1)
    return setmetatable(
        {world = world, images = {}, sceneries = sceneries, quad = quad, left = 0, top = 0}, Screen)
end

---@private
---@param path string
---@return any
function Screen:image(path)
    self.images[path] = self.images[path] or graphics.newImage(path)
    return self.images[path]
end

--- Calls `draw` with each cell of a map that is in view.
---@private
---@param map {name: string, x: integer, y: integer}
---@param draw fun(x: integer, y: integer, left: integer, top: integer)
function Screen:each_cell(map, draw)
    local first_x, first_y = math.floor(self.left / TILE), math.floor(self.top / TILE)
    for y = first_y, first_y + graphics.getHeight() / ZOOM / TILE + 1 do
        for x = first_x, first_x + graphics.getWidth() / ZOOM / TILE + 1 do
            draw(x - map.x, y - map.y, x * TILE, y * TILE)
        end
    end
end

---@private
---@param map {name: string, x: integer, y: integer}
---@param layer tallgrass.Layer
function Screen:draw_layer(map, layer)
    local pictures = {} -- Each tile is looked up once.
    graphics.setColor(1, 1, 1, layer.opacity)
    self:each_cell(map, function(x, y, left, top)
        local tile = layer:tile(x, y)
        if not tile then return end
        local picture = pictures[tile.id]
            or self.world.pack:tile_picture(map.name, tile.id, self.world:tick())
        if not picture then return end
        pictures[tile.id] = picture
        local image, width, height = self:image(picture.image.path), picture.width, picture.height
        local turn, across, down = 0, tile.flip_x and -1 or 1, tile.flip_y and -1 or 1
        if tile.flip_diagonal then turn, across, down = math.pi / 2, down, -across end
        self.quad:setViewport(picture.x, picture.y, width, height, image:getDimensions())
        graphics.draw(image, self.quad, left + width / 2, top + TILE - height / 2, turn, across,
            down, width / 2, height / 2)
    end)
end

--- A text map has no pictures, so its ground gets plain colours.
---@private
---@param map {name: string, x: integer, y: integer}
function Screen:draw_ground(map)
    self:each_cell(map, function(x, y, left, top)
        local ground = self.world:ground({map = map.name, x = x, y = y})
        if not ground then return end
        local traits = ground.traits
        graphics.setColor(traits.solid and {0.35, 0.33, 0.4} or traits.water and {0.3, 0.5, 0.85}
            or traits.rustle and {0.2, 0.55, 0.3} or {0.8, 0.75, 0.6})
        graphics.rectangle("fill", left, top, TILE, TILE)
    end)
    graphics.setColor(0.55, 0.4, 0.3)
    for _, feature in ipairs(self.world:features(map.name)) do
        if (feature.look or feature.terrain) and feature.presence > 0 then
            graphics.rectangle("line", (map.x + feature.x) * TILE, (map.y + feature.y) * TILE,
                feature.columns * TILE, feature.rows * TILE, 3)
        end
    end
end

---@private
---@param actor tallgrass.Actor
function Screen:draw_actor(actor)
    local middle = math.floor(actor.x * TILE) + TILE / 2
    local feet = math.floor((actor.y - actor.hop) * TILE) + TILE
    local sheet = actor.sprite and not actor.buried and self.world.pack:sprite_sheet(actor.sprite)
    if sheet then
        local image = self:image(sheet.path)
        local width, height = image:getWidth() / 4, image:getHeight() / 4
        self.quad:setViewport(actor.frame * width, actor.row * height, width, height,
            image:getDimensions())
        graphics.setColor(1, 1, 1)
        graphics.draw(image, self.quad, middle - width / 2, feet - height)
    else
        graphics.setColor(0.55, 0.4, 0.3)
        graphics.circle("fill", middle, feet - TILE / 2, TILE / 3)
    end
    if actor.emote then
        graphics.setColor(PAPER)
        graphics.print("!", middle - 2, feet - 2 * TILE - 4, 0, 0.5)
    end
end

---@private
function Screen:draw_world()
    local things = {}
    local function add(height, rank, draw)
        things[#things + 1] = {height = height, rank = rank, index = #things, draw = draw}
    end
    for _, map in ipairs(self.world:maps()) do
        local scenery = self.sceneries[map.name]
        if not scenery then self:draw_ground(map) end
        for _, layer in ipairs(scenery and scenery.layers or {}) do
            if layer.visible then
                add(layer.cover, -math.huge, function() self:draw_layer(map, layer) end)
            end
        end
    end
    for actor in self.world:actors() do
        if actor.riding ~= "riding_inside" then
            add(actor.height, actor.y, function() self:draw_actor(actor) end)
        end
    end
    table.sort(things, function(a, b)
        if a.height ~= b.height then return a.height < b.height end
        if a.rank ~= b.rank then return a.rank < b.rank end
        return a.index < b.index
    end)
    for _, thing in ipairs(things) do thing.draw() end
end

---@param text string
---@param top number? Default: at the bottom of the window.
local function draw_box(text, top)
    local width, font = graphics.getWidth() - 48, graphics.getFont()
    local _, lines = font:getWrap(text, width - 40)
    local height = #lines * font:getHeight() + 32
    top = top or graphics.getHeight() - height - 24
    graphics.setColor(PAPER)
    graphics.rectangle("fill", 24, top, width, height, 10)
    graphics.setColor(INK)
    graphics.printf(text, 44, top + 16, width - 40)
end

---@param menu Menu?
---@param notice string?
function Screen:draw(menu, notice)
    local player = assert(self.world:player())
    self.left = math.floor((player.x + 0.5) * TILE - graphics.getWidth() / ZOOM / 2)
    self.top = math.floor((player.y + 0.5) * TILE - graphics.getHeight() / ZOOM / 2)
    graphics.push()
    graphics.scale(ZOOM)
    graphics.translate(-self.left, -self.top)
    self:draw_world()
    graphics.pop()

    if notice then draw_box(notice, 24) end
    if not menu then return end
    local lines = {menu.text}
    for i, choice in ipairs(menu.choices) do
        lines[i + 1] = (i == menu.cursor and "  >  " or "       ") .. choice
    end
    draw_box(table.concat(lines, "\n"))
end

return Screen
