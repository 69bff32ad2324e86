-- Sets up the game that the driver asks for, and tells it the result.
local link = wesnoth.require("~add-ons/wits/lua/link.lua")
local sides = wesnoth.require("~add-ons/wits/lua/sides.lua")
local view = wesnoth.require("~add-ons/wits/lua/view.lua")
local setup = {}

local army_size, hexes_near_start = 6, 19
local game

-- Takes an element of a list by the next of the numbers that the driver drew from the seed.
local function draw_index(list)
  return table.remove(game.draws) % #list + 1
end

local function faction_named(id)
  for faction in wml.child_range(wesnoth.scenario.era, "multiplayer_side") do
    if faction.id == id then return faction end
  end
  error("the default era has no faction " .. id, 0)
end

-- The hexes nearest to a start that a soldier could walk to from there.
local function ground_near(start)
  local map, walker = wesnoth.current.map, wesnoth.units.create({ type = "Spearman" })
  local found, seen = { start }, { [start[1] .. "," .. start[2]] = true }
  for _, from in ipairs(found) do
    for _, hex in ipairs({ wesnoth.map.get_adjacent_hexes(from) }) do
      local key = hex[1] .. "," .. hex[2]
      if #found < hexes_near_start and not seen[key] and map:on_board(hex)
          and walker:movement_on(map[hex]) <= walker.max_moves then
        seen[key] = true
        table.insert(found, hex)
      end
    end
  end
  return found
end

local function is_joined(starts)
  local map, flyer = wesnoth.current.map, wesnoth.units.create({ type = "Ghost" })
  local function cost(x, y)
    return flyer:movement_on(map[{ x, y }]) <= flyer.max_moves and 1 or 1e6
  end
  local rules = { calculate = cost, ignore_teleport = true }
  local _, total = wesnoth.paths.find_path(starts[1], starts[2], rules)
  return total < 1e6
end

local function place_near(start, side, army)
  local ground = ground_near(start)
  for _, unit_type in ipairs(army) do
    local unit = wesnoth.units.create({ type = unit_type, side = side, random_traits = false })
    local free = {}
    for _, hex in ipairs(ground) do
      if not wesnoth.units.get(hex[1], hex[2])
          and unit:movement_on(wesnoth.current.map[hex]) <= unit.max_moves then
        table.insert(free, hex)
      end
    end
    if #free == 0 then error("there is no room for six units near start " .. side, 0) end
    local hex = free[draw_index(free)]
    unit:to_map(hex[1], hex[2])
  end
end

local function begin_skirmish(faction, starts)
  local types, army = {}, {}
  for _, name in ipairs(stringx.split(faction.recruit)) do
    if wesnoth.unit_types[name].level == 1 then table.insert(types, name) end
  end
  for index = 1, army_size do army[index] = types[draw_index(types)] end
  for side = 1, 2 do
    wesnoth.sides[side].defeat_condition = "no_units_left"
    wesnoth.sides[side].recruit = {}
    place_near(starts[side], side, army)
  end
end

local function begin_full_game(faction, starts)
  local leaders = stringx.split(faction.random_leader or faction.leader)
  local leader = leaders[draw_index(leaders)]
  for number = 1, 2 do
    local side = wesnoth.sides[number]
    side.recruit, side.gold = stringx.split(faction.recruit), 100
    side.village_gold, side.village_support = 2, 1
    local unit = { type = leader, side = number, canrecruit = true, random_traits = false }
    wesnoth.units.to_map(unit, starts[number][1], starts[number][2])
  end
end

-- Puts the game's map in place of the scenario's, and gives its two starts.
local function load_map()
  for _, code in ipairs(game.terrains) do
    local terrain = wesnoth.terrain_types[code]
    if not terrain or terrain.id == "" then error("it knows no terrain " .. code, 0) end
  end
  wesnoth.wml_actions.replace_map({ map_data = game.map, expand = true, shrink = true })
  local map, starts = wesnoth.current.map, {}
  if map.playable_height == 1 then error("it cannot read the map", 0) end
  for side = 1, 2 do
    starts[side] = map.special_locations[side]
    if not starts[side] or not map:on_board(starts[side]) then
      error("start " .. side .. " is not on the playable part of the map", 0)
    end
  end
  if not is_joined(starts) then error("not even a flyer can get from start 1 to start 2", 0) end
  return starts
end

setup.begin = link.guarded(function()
  game = link.ask("game", {})
  wesnoth.scenario.turns = game.last_turn
  local starts = load_map()
  view.tell_board(game)
  local faction = faction_named(game.faction)
  if game.fights > 0 then
    return wesnoth.require("~add-ons/wits/lua/fights.lua").tell(game.fights, game.draws[1], faction)
  end
  local begin = game.is_full and begin_full_game or begin_skirmish
  begin(faction, starts)
  sides.prepare(game, faction)
  if game.wounds then wesnoth.require("~add-ons/wits/lua/healing.lua").watch(game.side) end
end)

local function health_of(side)
  local total = 0
  for _, unit in ipairs(wesnoth.units.find_on_map({ side = side })) do
    total = total + unit.hitpoints
  end
  return total
end

local function is_beaten(side)
  return #wesnoth.units.find_on_map({ side = side, canrecruit = game.is_full or nil }) == 0
end

setup.finish = link.guarded(function()
  local ours, theirs = game.side, 3 - game.side
  link.tell("result", {
    won = is_beaten(theirs), lost = is_beaten(ours), turns = wesnoth.current.turn,
    health = health_of(ours), foe_health = health_of(theirs),
    own_ai = sides.describe(ours), foe_ai = sides.describe(theirs),
  })
end)

return setup
