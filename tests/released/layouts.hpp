// The order of the members of each public struct, and the values of each enumeration.
#pragma once

#include "headers.hpp"
#include "hold_order.hpp"

namespace released {

HOLD_ORDER(wits::ArenaSettings, games, seed, threads, swaps_sides);
HOLD_ORDER(wits::Batch, agents, seed, workers, scratch);
HOLD_ORDER(wits::Battle, banks, chart, turn);
HOLD_ORDER(wits::Battle::Bank, creatures, bags, screens);
HOLD_ORDER(wits::BattleAction, index, kind, user, target, target_bank, mega_evolves);
HOLD_ORDER(wits::BattleEncounter, is_roaming, is_wild, level_override, base_money);
HOLD_ORDER(wits::BattleParty, bank, party_id);
HOLD_ORDER(wits::BattlePlace, bank, slot);
HOLD_ORDER(wits::Bounds, lowest, highest, whole_only);
HOLD_ORDER(wits::Budget, action_points, plans, taken, exhausted, fell_short, ended);
HOLD_ORDER(wits::Bundle, destination, moves, skill, target, score);
HOLD_ORDER(wits::Cell, x, y);
HOLD_ORDER(wits::Character, team, position, health, max_health, action_points, buffs, abilities);
HOLD_ORDER(wits::Charge, team, position, range, target, blockable);
HOLD_ORDER(wits::Choice<int>, option, score);
HOLD_ORDER(wits::Creature, name, slot, party_id, types, health, max_health, attack, defence,
           special_attack, special_defence, moves, status, stages, last_sent_turn, protect_streak,
           trapped, forced, can_mega_evolve);
HOLD_ORDER(wits::CreatureBurdens, wear, entry_cost, turns_lost, exit_cost, recovery);
HOLD_ORDER(wits::CreatureChange, attack, defence, special_attack, special_defence, speed, health,
           wear, turns_lost);
HOLD_ORDER(wits::Disc<float>, centre, radius);
HOLD_ORDER(wits::Effect, physical_damage, magical_damage, healing, adds_buffs, adds_debuffs,
           removes_buffs, removes_debuffs, revives, combos, does_more);
HOLD_ORDER(wits::GridAbility, purpose, cost, range, blast_radius, buffs, uses_left);
HOLD_ORDER(wits::GridScene, grid, units);
HOLD_ORDER(wits::GridTile, walk_cost, blocks_sight);
HOLD_ORDER(wits::Item, name, kind, count, stat, amount, cure);
HOLD_ORDER(wits::KnobPath, name, parent);
HOLD_ORDER(wits::Line, half_width);
HOLD_ORDER(wits::Move, name, type, power, category, target, pp, revealed, modifier);
HOLD_ORDER(wits::MoveConsequences, user, target, drain, worth, protects);
HOLD_ORDER(wits::Obstacle, position, radius);
HOLD_ORDER(wits::Plan, name, action, ability, target, destination, aim, weight, cost, use_cost,
           ends_turn, steps, spent, finished);
HOLD_ORDER(wits::Point<float>, x, y);
HOLD_ORDER(wits::Profile, files, status);
HOLD_ORDER(wits::Profile::Entry, name, value, line);
HOLD_ORDER(wits::Profile::File, path, entries);
HOLD_ORDER(wits::ProfileStatus, problem, file, line, cause, nearest, distance);
HOLD_ORDER(wits::Scene, units, obstacles, charges);
HOLD_ORDER(wits::Skill, shape, range, targets, needs_sight, charge_time, effect);
HOLD_ORDER(wits::Slice, seed, first, last, scratch);
HOLD_ORDER(wits::Step, kind, cell, cost);
HOLD_ORDER(wits::Targets, foes, allies, self, fallen);
HOLD_ORDER(wits::Term, name, raw, weight, contribution);
HOLD_ORDER(wits::Trace, title, maps, patterns, decisions);
HOLD_ORDER(wits::TraceReading, trace, error);
HOLD_ORDER(wits::Tuned<wits::Priest>, ai, before, after);
HOLD_ORDER(wits::TuningProgress, games_played, games_in_all);
HOLD_ORDER(wits::TuningSettings, win_rate, games, judging, may_move, on_progress);
HOLD_ORDER(wits::Unit, team, position, radius, move_radius, health, max_health, buffs, debuffs,
           is_charging, time_to_act, taunter, skills);
HOLD_ORDER(wits::WinRecord, wins, losses, draws, squared_pairs);
HOLD_ORDER(wits::planner::Intent, ability, cost, range, blast_radius, beneficiary, gap);
HOLD_ORDER(wits::planner::Mark, cell, unit);
HOLD_ORDER(wits::planner::Piece, cell, unit);
HOLD_ORDER(wits::planner::Waypoint, cell, cost, step_cost, previous);
HOLD_ORDER(wits::tactician::Body, position, radius, is_ally, is_alive);
HOLD_ORDER(wits::tactician::Capacity, positions, units, skills, obstacles, charges);
HOLD_ORDER(wits::tactician::CategoryWeights, movement, target, action);
HOLD_ORDER(wits::tactician::TracedAim, skill, target);
HOLD_ORDER(wits::tactician::TracedBundle, bundle, position_index, hits);
HOLD_ORDER(wits::tactician::TracedHit, skill, unit);
HOLD_ORDER(wits::tactician::TracedPosition, index, position);
HOLD_ORDER(wits::trace::Bundles, pattern, origin, scale, start, closed, movement, target, action,
           hit_units, leads, blend, move, act, move_and_act, has_selector);
HOLD_ORDER(wits::trace::ClosedPositions, veto, positions);
HOLD_ORDER(wits::trace::Column, name, weight, knob, join, raw, terms);
HOLD_ORDER(wits::trace::Decision, kit, title, actor, map, units, obstacles, knobs, options, pick,
           threshold, bundles);
HOLD_ORDER(wits::trace::Knob, name, value, tunable, lowest, highest, group);
HOLD_ORDER(wits::trace::Lead, label, target, aim, outcomes, runs);
HOLD_ORDER(wits::trace::Map, corner, rows);
HOLD_ORDER(wits::trace::Obstacle, at, radius);
HOLD_ORDER(wits::trace::Option, label, score, veto, eligible, at, path, target, lead, position,
           terms);
HOLD_ORDER(wits::trace::Outcome, veto, hits);
HOLD_ORDER(wits::trace::Term, name, raw, weight, contribution, knob, join, terms);
HOLD_ORDER(wits::trace::Unit, name, team, at, radius, health, max_health, benched);
HOLD_ORDER(wits::trainer::Aimed<int>, target, score);
HOLD_ORDER(wits::utility::Memory<2>, target, option, commitment_left, cooldown_left);
HOLD_ORDER(wits::utility::Pick<>, option, score, target);

static_assert([] {
  using enum wits::Ailment;
  return count_from_zero(none, burn, poison, toxic, paralysis, freeze, sleep, other);
}());
static_assert([] {
  using enum wits::Anchor;
  return count_from_zero(both, target, caster);
}());
static_assert([] {
  using enum wits::BattleAction::Kind;
  return count_from_zero(none, forced, move, struggle, switch_in, item, flee);
}());
static_assert([] {
  using enum wits::ItemKind;
  return count_from_zero(boost, heal_hp, heal_fraction, cure, other);
}());
static_assert([] {
  using enum wits::Move::Modifier;
  return count_from_zero(none, protection, healing, rest, party_cure, screen, needs_sleeper,
                         inflicts_status);
}());
static_assert([] {
  using enum wits::MoveCategory;
  return count_from_zero(physical, special, status);
}());
static_assert([] {
  using enum wits::MoveTarget;
  return count_from_zero(self, one_ally, self_or_ally, own_bank, one_foe, one_other, one_other_far,
                         random_foe, near_foes, all_foes, near_others, all_others);
}());
static_assert([] {
  using enum wits::Problem;
  return count_from_zero(none, no_option, bad_input, over_limit, scratch_too_small, cancelled,
                         unknown_name, not_tunable, out_of_range);
}());
static_assert([] {
  using enum wits::Purpose;
  return count_from_zero(strike, shoot, heal, buff, nuke, other);
}());
static_assert([] {
  using enum wits::Step::Kind;
  return count_from_zero(walk, use);
}());
static_assert([] {
  using enum wits::Winner;
  return count_from_zero(first, second, nobody);
}());
static_assert(static_cast<int>(wits::BattleAction::Kind::first_own) == 7);

} // namespace released
