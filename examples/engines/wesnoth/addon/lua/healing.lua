-- For the test of the rules between turns: wounds units at random, and tells how they then heal.
local link = wesnoth.require("~add-ons/wits/lua/link.lua")
local view = wesnoth.require("~add-ons/wits/lua/view.lua")
local on_event = wesnoth.require("on_event")
local healing = {}

function healing.watch(side)
  local question
  local function units() return view.units(side, function() return false end) end

  on_event("side turn end", link.guarded(function()
    for _, unit in ipairs(wesnoth.units.find_on_map({})) do
      unit.hitpoints = mathx.random(unit.max_hitpoints)
      unit.status.poisoned = not unit.status.unpoisonable and mathx.random(3) == 1
    end
    view.tell_turn(side)
    question = { units = units(), was_our_turn = wesnoth.current.side == side }
  end))

  on_event("turn refresh", link.guarded(function()
    if question then
      question.after = units()
      link.tell("healing", question)
    end
  end))
end

return healing
