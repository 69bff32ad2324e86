-- For the test of the combat rules: sets up random fights and tells Wesnoth's own odds of each.
local link = wesnoth.require("~add-ons/wits/lua/link.lua")
local view = wesnoth.require("~add-ons/wits/lua/view.lua")
local fights = {}

local state

-- A number from 1 to `count`, by Park and Miller's generator.
local function draw(count)
  state = state * 48271 % 2147483647
  return state % count + 1
end

-- Every type that the faction can recruit, be led by or advance to.
local function unit_types(faction)
  local types, seen = {}, {}
  local function add(names)
    for _, name in ipairs(names) do
      if not seen[name] then
        seen[name] = true
        table.insert(types, name)
      end
    end
  end
  add(stringx.split(faction.recruit .. "," .. faction.leader))
  for _, name in ipairs(types) do add(wesnoth.unit_types[name].advances_to) end
  return types
end

-- Draws up to two traits, as Wesnoth's own draw cannot be seeded.
local function add_traits(unit)
  local traits, ids = wesnoth.unit_types[unit.type].traits, {}
  for id in pairs(traits) do
    if not unit:matches({ trait = id }) then table.insert(ids, id) end
  end
  table.sort(ids)
  for _ = 1, math.min(2 - #unit.traits, #ids) do
    unit:add_modification("trait", traits[table.remove(ids, draw(#ids))])
  end
end

local function place(types, side, hex)
  local unit_type = types[draw(#types)]
  local unit = wesnoth.units.create({ type = unit_type, side = side, random_traits = false })
  add_traits(unit)
  -- Wesnoth's odds would count the healing that a new level brings.
  unit:add_modification("object", { { "effect", { apply_to = "max_experience", increase = 99 } } })
  unit.hitpoints = draw(2) == 1 and unit.max_hitpoints or draw(unit.max_hitpoints)
  unit.status.slowed = draw(6) == 1
  unit:to_map(hex[1], hex[2])
  return unit
end

local function chances_of(stats)
  local chances = {}
  for health, chance in pairs(stats.hp_chance) do
    if chance > 0 then table.insert(chances, { health, chance }) end
  end
  return { health = chances, poisoned = stats.poisoned, slowed = stats.slowed }
end

local function tell_fight(types)
  local map = wesnoth.current.map
  local centre = { draw(map.playable_width - 2) + 1, draw(map.playable_height - 2) + 1 }
  local ring = { wesnoth.map.get_adjacent_hexes(centre) }
  local defender = place(types, 2, centre)
  local attacker = place(types, 1, table.remove(ring, draw(#ring)))
  for _ = 1, 3 do place(types, draw(2), table.remove(ring, draw(#ring))) end

  local weapon = draw(#attacker.attacks)
  local ours, theirs, _, answer = wesnoth.simulate_combat(attacker, weapon, defender)
  local fight = {
    units = view.units(1, function() return false end), weapon = weapon - 1,
    answer = answer.number > 0 and answer.number - 1 or nil,
    odds = { chances_of(ours), chances_of(theirs) },
    title = attacker.type .. " with " .. attacker.attacks[weapon].name .. " on " .. defender.type,
  }
  for index, unit in ipairs(fight.units) do
    if unit[2] == attacker.x and unit[3] == attacker.y then fight.attacker = index - 1 end
    if unit[2] == defender.x and unit[3] == defender.y then fight.defender = index - 1 end
  end
  if #fight.units == 5 then link.tell("fight", fight) end -- Else one of them is hidden.
  for _, unit in ipairs(wesnoth.units.find_on_map({})) do unit:erase() end
end

-- Tells `count` fights, shared among the six times of day, and ends the game.
function fights.tell(count, seed, faction)
  state = seed + 1
  local types = unit_types(faction)
  for turn = 1, 6 do
    wesnoth.wml_actions.modify_turns({ current = turn })
    view.tell_turn(1)
    for _ = 1, count // 6 do tell_fight(types) end
  end
  wesnoth.wml_actions.endlevel({ result = "victory" })
end

return fights
