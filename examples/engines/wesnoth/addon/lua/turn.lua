-- A candidate action that plays a whole turn: it asks for one order at a time and carries it out.
local link = wesnoth.require("~add-ons/wits/lua/link.lua")
local view = wesnoth.require("~add-ons/wits/lua/view.lua")
local action = {}

local below_recruiting = 100000

local function hidden_foes(side)
  local unseen = { { "not", { { "filter_vision", { side = side } } } } }
  return wesnoth.units.find_on_map(unseen)
end

local function is_any_seen(foes, side)
  for _, foe in ipairs(foes) do
    if foe.valid and foe:matches({ { "filter_vision", { side = side } } }) then return true end
  end
  return false
end

-- Gives false if a hidden foe cut the move short. That is legal, and the unit may still strike.
local function carry_out(unit, order)
  local function check(is_done, result)
    if not is_done then link.tell("illegal", { order = order, result = result }) end
  end
  local function has_arrived() return unit.x == order.to_x and unit.y == order.to_y end

  if not has_arrived() then
    local hidden = hidden_foes(unit.side)
    local moved = ai.move_full(unit, order.to_x, order.to_y)
    if not has_arrived() and is_any_seen(hidden, unit.side) then return false end
    check(has_arrived(), moved.result)
  end
  if order.weapon and has_arrived() then
    local foe = wesnoth.units.get(order.foe_x, order.foe_y)
    local attacked = foe and ai.attack(unit, foe, order.weapon) or { result = "no such foe" }
    check(attacked.ok, attacked.result)
  end
  return true
end

function action.evaluation(_, _, data)
  return data.played == wesnoth.current.turn and 0 or below_recruiting
end

action.execution = link.guarded(function(_, _, data)
  data.played = wesnoth.current.turn
  local side, orders_given = wesnoth.current.side, {}
  local function is_ready(unit) return not orders_given[unit.id] and unit.attacks_left > 0 end

  view.tell_turn(side)
  while not wesnoth.scenario.end_level_data do
    local order = link.ask("order", view.units(side, is_ready))
    if not order.x then return end
    local unit = wesnoth.units.get(order.x, order.y)
    local id = unit.id
    orders_given[id] = carry_out(unit, order)
  end
end)

return action
