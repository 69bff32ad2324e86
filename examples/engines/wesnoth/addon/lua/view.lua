-- Describes what a player sees. Terrains and kinds of unit are told once, and then numbered.
local link = wesnoth.require("~add-ons/wits/lua/link.lua")
local view = {}

local damage_types = { "blade", "pierce", "impact", "fire", "cold", "arcane" }
local times_of_day = 6
local terrains, kinds, kind_count, villages

-- The lawful bonus on each terrain in a turn.
local function light_in(turn)
  local plain = wesnoth.schedule.get_time_of_day(nil, turn).lawful_bonus
  local light = {}
  for index, terrain in ipairs(terrains) do
    light[index] = terrain.is_lit
      and wesnoth.schedule.get_illumination(terrain.sample, turn).lawful_bonus or plain
  end
  return light
end

function view.tell_board(game)
  local map = wesnoth.current.map
  local numbers, hexes, described = {}, {}, {}
  terrains, kinds, kind_count, villages = {}, {}, 0, {}
  for y = 1, map.playable_height do
    for x = 1, map.playable_width do
      local code = map[{ x, y }]
      if not numbers[code] then
        local terrain = wesnoth.terrain_types[code]
        numbers[code] = #terrains
        table.insert(terrains, { code = code, sample = { x, y }, is_lit = terrain.light ~= 0 })
        table.insert(described, {
          healing = terrain.healing, is_village = terrain.village,
          is_castle = terrain.castle, is_keep = terrain.keep,
        })
      end
      table.insert(hexes, numbers[code])
      if described[numbers[code] + 1].is_village then table.insert(villages, { x, y }) end
    end
  end
  local light = {}
  for turn = 1, times_of_day do light[turn] = light_in(turn) end
  local foe_start = map.special_locations[3 - game.side]
  link.tell("board", {
    width = map.playable_width, terrains = described, hexes = hexes, is_full = game.is_full,
    last_turn = game.last_turn, foe_start = { foe_start[1], foe_start[2] },
    side = game.side, light = light,
  })
end

local function weapons_of(unit)
  local weapons = {}
  for index, attack in ipairs(unit.attacks) do
    local specials = {}
    for _, special in ipairs(attack.specials) do table.insert(specials, special[2].id) end
    weapons[index] = {
      name = attack.name, damage = attack.damage, strikes = attack.number, type = attack.type,
      is_ranged = attack.range ~= "melee", specials = specials,
    }
  end
  return weapons
end

local function tell_kind(unit)
  local kind = {
    name = unit.type, level = unit.level, cost = unit.cost, alignment = unit.alignment,
    max_moves = unit.max_moves, has_zone = unit.zoc, weapons = weapons_of(unit),
    features = unit.abilities, defense = {}, move_cost = {}, attacking = {}, defending = {},
  }
  for _, trait in ipairs(unit.traits) do table.insert(kind.features, trait) end
  for _, status in ipairs({ "unpoisonable", "undrainable" }) do
    if unit.status[status] then table.insert(kind.features, status) end
  end
  for index, terrain in ipairs(terrains) do
    kind.defense[index] = unit:defense_on(terrain.code)
    kind.move_cost[index] = unit:movement_on(terrain.code)
  end
  for _, damage_type in ipairs(damage_types) do
    kind.attacking[damage_type] = unit:resistance_against(damage_type, true)
    kind.defending[damage_type] = unit:resistance_against(damage_type, false)
  end
  link.tell("kind", kind)
end

local function kind_of(unit)
  local key = unit.type .. "/" .. unit.variation .. "/" .. table.concat(unit.traits, "/")
  if not kinds[key] then
    kinds[key], kind_count = kind_count, kind_count + 1
    tell_kind(unit)
  end
  return kinds[key]
end

function view.tell_turn(side)
  local turn, owned = wesnoth.current.turn, {}
  for _, village in ipairs(villages) do
    local owner = wesnoth.map.get_owner(village)
    if owner and owner > 0 then table.insert(owned, { village[1], village[2], owner == side }) end
  end
  link.tell("turn", {
    number = turn, gold = wesnoth.sides[side].gold, villages = owned,
  })
end

-- The units that a side can see. `is_ready(unit)` says which of its own have yet to act.
function view.units(side, is_ready)
  local units = {}
  for _, unit in ipairs(wesnoth.units.find_on_map({ { "filter_vision", { side = side } } })) do
    local is_ours, status = unit.side == side, unit.status
    table.insert(units, {
      kind_of(unit), unit.x, unit.y, unit.hitpoints, unit.max_hitpoints, unit.moves,
      unit.max_experience - unit.experience, is_ours, is_ours and is_ready(unit),
      unit.canrecruit, status.poisoned or false, status.slowed or false, unit.resting,
    })
  end
  return units
end

return view
