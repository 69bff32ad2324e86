// The members that the manual gives, but for those whose order layouts.hpp holds.
#pragma once

#include "headers.hpp"

namespace released::members {

using View = wits::trainer::Viewpoint<wits::TrainerLv7, wits::Battle>;
struct Named : wits::Priest {};

struct OfAi : wits::Ai<wits::Utility> {
  using Ai::With, Ai::Without, Ai::has, Ai::get, Ai::set, Ai::copy_numbers, Ai::listed, Ai::gather,
      Ai::sole;
};
struct OfAnyTrainer : wits::AnyTrainer<wits::Battle> {
  using AnyTrainer::of, AnyTrainer::trigger, AnyTrainer::request_switch;
};
struct OfBattle : wits::Battle {
  using Battle::creatures, Battle::bag, Battle::effectiveness, Battle::stab,
      Battle::can_mega_evolve, Battle::screen_is_up;
};
struct OfBattleAction : wits::BattleAction {
  using BattleAction::Kind, BattleAction::own_kind;
};
struct OfBounds : wits::Bounds {
  using Bounds::contains;
};
struct OfBudget : wits::Budget {
  using Budget::spend;
};
struct OfBundle : wits::Bundle {
  using Bundle::none, Bundle::acts;
};
struct OfCone : wits::Cone {
  using Cone::area, Cone::extent, Cone::spread;
};
struct OfConsider : wits::Consider<wits::ActionKill> {
  using Consider::Operands, Consider::NamedAfter, Consider::combine;
};
struct OfCreature : wits::Creature {
  using Creature::stage, Creature::has_revealed;
};
struct OfDecision : wits::Decision {
  using Decision::advance, Decision::advance_while, Decision::best_so_far, Decision::finish,
      Decision::cancel;
};
struct OfError : wits::Error {
  using Error::message, Error::problem, Error::number;
};
struct OfFixed : wits::Fixed<wits::ActionKill, 1> {
  using Fixed::NamedAfter, Fixed::value;
};
struct OfGenerator : wits::Generator {
  using Generator::state, Generator::next, Generator::below, Generator::fraction,
      Generator::between, Generator::chance;
};
struct OfGrid : wits::Grid {
  using Grid::wall, Grid::columns, Grid::rows, Grid::walk_cost, Grid::blocks_sight, Grid::set;
};
struct OfGridPaths : wits::GridPaths<> {
  using GridPaths::Slot, GridPaths::validate, GridPaths::contains, GridPaths::scratch_size,
      GridPaths::search, GridPaths::distance, GridPaths::least_cost, GridPaths::adjacent,
      GridPaths::in_sight;
};
struct OfItem : wits::Item {
  using Item::cures;
};
struct OfLaneWidth : wits::LaneWidth<1> {
  using LaneWidth::Slot, LaneWidth::count, LaneWidth::Real;
};
struct OfLine : wits::Line {
  using Line::area, Line::extent, Line::spread;
};
struct OfLiveProfile : wits::LiveProfile<wits::Priest> {
  using LiveProfile::interval, LiveProfile::reload;
};
struct OfMove : wits::Move {
  using Move::own_factor;
};
struct OfNoTracer : wits::NoTracer {
  using NoTracer::option, NoTracer::enter, NoTracer::leave, NoTracer::scored, NoTracer::vetoed,
      NoTracer::threshold, NoTracer::picked;
};
struct OfOption : wits::Option<> {
  using Option::Body, Option::Operands, Option::With, Option::Without, Option::combine;
};
struct OfParts : wits::Parts<> {
  using Parts::part, Parts::get;
};
struct OfPattern : wits::Pattern {
  using Pattern::rings, Pattern::of, Pattern::status, Pattern::size;
};
struct OfPlan : wits::Plan {
  using Plan::none, Plan::is;
};
struct OfPlanner : wits::Planner<> {
  using Planner::scratch_size, Planner::decide, Planner::take_turn;
};
struct OfProfile : wits::Profile {
  using Profile::version, Profile::most_bytes;
};
struct OfProfileStatus : wits::ProfileStatus {
  using ProfileStatus::message;
};
struct OfRecorder : wits::Recorder {
  using Recorder::option, Recorder::enter, Recorder::leave, Recorder::scored, Recorder::vetoed,
      Recorder::threshold, Recorder::picked;
};
struct OfRoster : wits::Roster<Named> {
  using Roster::get, Roster::visit;
};
struct OfScene : wits::Scene {
  using Scene::simulate, Scene::path_distance;
};
struct OfScratch : wits::Scratch {
  using Scratch::take, Scratch::status;
};
struct OfSet : wits::Set<> {
  using Set::With, Set::Without, Set::size, Set::index;
};
struct OfSetting : wits::Setting {
  using Setting::number;
};
struct OfSlice : wits::Slice {
  using Slice::generator_for;
};
struct OfStatus : wits::Status {
  using Status::error;
};
struct OfStep : wits::Step {
  using Step::Kind;
};
struct OfTactician : wits::Tactician<> {
  using Tactician::scratch_size, Tactician::decide, Tactician::start, Tactician::rank;
};
struct OfTrace : wits::Trace {
  using Trace::version, Trace::most_bytes;
};
struct OfTrainer : wits::Trainer<> {
  using Trainer::trigger, Trainer::decide, Trainer::request_switch, Trainer::inspect;
};
struct OfTrainerLevels : wits::TrainerLevels<wits::Battle> {
  using TrainerLevels::presets, TrainerLevels::add, TrainerLevels::find;
};
struct OfTrainerOfAnyLevel : wits::TrainerOfAnyLevel<> {
  using TrainerOfAnyLevel::trigger, TrainerOfAnyLevel::decide, TrainerOfAnyLevel::request_switch;
};
struct OfTunable : wits::Tunable<wits::ActionKill, 1> {
  using Tunable::NamedAfter, Tunable::value, Tunable::set;
};
struct OfUtility : wits::Utility<> {
  using Utility::Pick, Utility::Memory, Utility::decide;
};
struct OfWinRecord : wits::WinRecord {
  using WinRecord::games, WinRecord::win_rate, WinRecord::interval;
};
struct OfSituation : wits::planner::Situation<wits::Priest, wits::GridScene, wits::GridPaths<>> {
  using Situation::scene, Situation::budget, Situation::get, Situation::unit, Situation::actor,
      Situation::self, Situation::allies, Situation::foes, Situation::for_each_ability,
      Situation::contains, Situation::distance, Situation::adjacent, Situation::in_sight,
      Situation::least_cost, Situation::can_hit;
};
struct OfAim : wits::tactician::Aim<wits::Scene> {
  using Aim::turn, Aim::skill, Aim::unit, Aim::body, Aim::index;
};
struct OfCandidates : wits::tactician::Candidates<wits::Scene> {
  using Candidates::turn, Candidates::skill, Candidates::indices;
};
struct OfCategoryWeights : wits::tactician::CategoryWeights {
  using CategoryWeights::allowed;
};
struct OfHit : wits::tactician::Hit<wits::Scene> {
  using Hit::turn, Hit::skill, Hit::unit, Hit::effect, Hit::body, Hit::index, Hit::harm, Hit::help;
};
struct OfTurn : wits::tactician::Turn<wits::Scene> {
  using Turn::Unit, Turn::Skill, Turn::Effect, Turn::scene, Turn::actor_index, Turn::units,
      Turn::actor, Turn::skills, Turn::start, Turn::move_radius, Turn::bodies;
};
struct OfAppraiser : wits::trainer::Appraiser<View> {
  using Appraiser::view, Appraiser::score_on;
};
struct OfBattler : wits::trainer::Battler<wits::Creature> {
  using Battler::creature, Battler::slot, Battler::bank, Battler::index;
};
struct OfMoveContext : wits::trainer::MoveContext<View, wits::Move> {
  using MoveContext::view, MoveContext::move, MoveContext::usual;
};
struct OfMoveUse : wits::trainer::MoveUse<View, wits::Move, wits::NoTracer> {
  using MoveUse::view, MoveUse::user, MoveUse::move, MoveUse::target, MoveUse::tracer;
};
struct OfOffers : wits::trainer::Offers<void, View, int, wits::NoTracer> {
  using Offers::view, Offers::add, Offers::refuse;
};
struct OfViewpoint : wits::trainer::Viewpoint<wits::TrainerLv7, wits::Battle> {
  using Viewpoint::Policies, Viewpoint::ai, Viewpoint::battle, Viewpoint::generator, Viewpoint::get,
      Viewpoint::user, Viewpoint::actor, Viewpoint::as, Viewpoint::foes, Viewpoint::allies,
      Viewpoint::for_each_on_bench, Viewpoint::orders, Viewpoint::best_move_score,
      Viewpoint::action;
};
struct OfMemory : wits::utility::Memory<2> {
  using Memory::advance, Memory::finish;
};
struct OfPick : wits::utility::Pick<> {
  using Pick::none, Pick::index_of, Pick::is, Pick::name;
};

} // namespace released::members
