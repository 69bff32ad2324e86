-- Sets up the AI of each side: Wesnoth's default AI for the foe, and the driver's orders for ours.
local sides = {}

-- What the default AI makes of a foe's leader. A target with no value would be ignored.
local target_value = 3

-- The default AI marches only on leaders and, if it has a leader, on villages. With neither, it
-- needs a goal, or all its moves come from the fall-back action move_to_any_enemy.
local function aim_at(side, foe)
  local criteria = { "criteria", { side = foe } }
  wesnoth.sides.append_ai(side, { { "goal", { name = "target", value = target_value, criteria } } })
end

-- Wesnoth has drawn a faction for the side before the game began, and given it that one's pattern.
local function recruit_as(side, faction, villages_per_scout)
  wesnoth.sides.delete_ai_component(side, "aspect[recruitment_pattern].facet[*]")
  wesnoth.sides.append_ai(side, wml.get_child(faction, "ai"))
  if villages_per_scout then
    wesnoth.sides.append_ai(side, { villages_per_scout = villages_per_scout })
  end
end

-- Of the default AI, our side keeps only the recruiting.
local function take_over(side, recruits)
  local actions = "stage[main_loop].candidate_action"
  wesnoth.sides.delete_ai_component(side, actions .. "[*]")
  wesnoth.sides.add_ai_component(side, actions, {
    id = "wits", engine = "lua", max_score = 100000, location = "~add-ons/wits/lua/turn.lua",
  })
  if recruits then
    wesnoth.sides.add_ai_component(side, actions, {
      id = "recruitment", engine = "cpp", name = "default_recruitment::recruitment",
      max_score = 180000, score = 180000,
    })
  end
end

function sides.prepare(game, faction)
  if game.is_full then
    for side = 1, 2 do recruit_as(side, faction, game.villages_per_scout) end
  else
    aim_at(3 - game.side, game.side)
  end
  take_over(game.side, game.is_full)
end

-- For the tests: a side's AI as Wesnoth holds it, with each aspect that is not at its default.
function sides.describe(side)
  local held = wml.get_child(wesnoth.sides[side].__cfg, "ai")
  local described = { actions = {}, goals = {}, facets = {} }
  for stage in wml.child_range(held, "stage") do
    for action in wml.child_range(stage, "candidate_action") do
      table.insert(described.actions, action.id)
    end
  end
  for goal in wml.child_range(held, "goal") do
    table.insert(described.goals, { goal.name, goal.value, wml.get_child(goal, "criteria").side })
  end
  for aspect in wml.child_range(held, "aspect") do
    for facet in wml.child_range(aspect, "facet") do
      table.insert(described.facets, { aspect.id, facet.value })
    end
  end
  return described
end

return sides
