// The names in each namespace that the manual gives.
#pragma once

#include "headers.hpp"

#if !defined(WITS_ASSERT) || !defined(WITS_DEFINE_FACT) || !defined(WITS_DEFINE_ROLE)
#error "a released macro is gone"
#endif

namespace released::wits_names {
using wits::ActionBuff, wits::ActionCategory, wits::ActionCombo, wits::ActionDamage,
    wits::ActionDebuff, wits::ActionHeal, wits::ActionKill, wits::ActionMagicalDamage,
    wits::ActionPhysicalDamage, wits::ActionPreemptTurn, wits::ActionRemoveBuff,
    wits::ActionRemoveDebuff, wits::ActionRevive, wits::ActionTargetCount, wits::Adapter, wits::Ai,
    wits::Ailment, wits::AllCategories, wits::AllyHitFactor, wits::Anchor, wits::AnyTrainer,
    wits::Archer, wits::ArenaSettings, wits::AssumedChance, wits::AtLeast, wits::Attack,
    wits::Averaged, wits::AvoidFailedMoves, wits::Batch, wits::Battle, wits::BattleAction,
    wits::BattleOrders, wits::BattleParty, wits::BattlePlace, wits::Bell, wits::Best,
    wits::BestAbove, wits::BestWithRandomTies, wits::Blunder, wits::BlunderChance, wits::Bounds,
    wits::Budget, wits::Buff, wits::Bundle, wits::ByCost, wits::ByCostAndWeight, wits::ByWeight,
    wits::CanChooseTarget, wits::CanFlee, wits::CanHeal, wits::CanMegaEvolve, wits::CanSwitch,
    wits::CanSwitchByMatchUp, wits::CanUseItem, wits::CanUseItemsByRace, wits::Cell,
    wits::Character, wits::Charge, wits::Choice, wits::CircleAroundCaster, wits::CircleAroundTarget,
    wits::Commitment, wits::CompensatedFactors, wits::CompensatedProduct, wits::Cone,
    wits::Consider, wits::Cooldown, wits::CostLimit, wits::Creature, wits::CreatureBurdens,
    wits::CreatureChange, wits::CureDamageScore, wits::CureFreezeScore, wits::CureParalysisScore,
    wits::CureSleepScore, wits::Decision, wits::Disc, wits::Dynamic, wits::Effect, wits::Error,
    wits::FirstAbove, wits::Fixed, wits::Flee, wits::FleeThreshold, wits::FreshScore,
    wits::FreshTurns, wits::Generator, wits::Grid, wits::GridAbility, wits::GridPaths,
    wits::GridScene, wits::Heal, wits::HealItemThreshold, wits::HealScore, wits::HealThreshold,
    wits::Instincts, wits::Intelligence, wits::Item, wits::ItemCost, wits::ItemKind,
    wits::KeepAceForLast, wits::Knob, wits::Knot, wits::LaneWidth, wits::LifeWorth, wits::Line,
    wits::Linear, wits::LiveProfile, wits::Logistic, wits::Logit, wits::Mage, wits::Maximum,
    wits::Mean, wits::Minimum, wits::MissingHealth, wits::Momentum, wits::Move, wits::MoveAlongPath,
    wits::MoveAny, wits::MoveAvoidDamage, wits::MoveBlockDamage, wits::MoveCategory,
    wits::MoveConsequences, wits::MoveKeepFriendlyRange, wits::MoveTarget, wits::MoveTowardAllies,
    wits::MoveTowardEnemies, wits::MovementCategory, wits::NativeWidth, wits::NoTracer, wits::Nuke,
    wits::Obstacle, wits::OneMinus, wits::Option, wits::Panic, wits::PanicThreshold,
    wits::Parameter, wits::Parts, wits::Pattern, wits::PiecewiseLinear, wits::Plan, wits::Planner,
    wits::Point, wits::Polynomial, wits::PresentCategories, wits::Priest, wits::Priority,
    wits::Problem, wits::Product, wits::Profile, wits::ProfileStatus, wits::PublishedRules,
    wits::Purpose, wits::RandomAmongTop, wits::RandomNearBest, wits::RangedAttack,
    wits::ReadOpponentMoves, wits::Recorder, wits::ReplaceByMatchUp, wits::Rescale, wits::Result,
    wits::RoamingWild, wits::Roster, wits::Scene, wits::SeeAccuracy, wits::SeeConsequences,
    wits::SeeDamage, wits::SeeEffectiveness, wits::SeeImmunities, wits::SeeKnockOuts,
    wits::SeeMoveKind, wits::SeePower, wits::SeeSpeed, wits::SelectorRole, wits::Set,
    wits::SetUpWorth, wits::Setting, wits::ShareTargets, wits::ShippedRules, wits::SingleTarget,
    wits::Skill, wits::Slice, wits::Softmax, wits::SpareAllies, wits::StageCap, wits::Status,
    wits::StayOnTask, wits::Step, wits::StepAt, wits::Sum, wits::SwitchCooldown, wits::SwitchCost,
    wits::SwitchMargin, wits::Tactician, wits::TargetBuffed, wits::TargetCategory,
    wits::TargetCharging, wits::TargetClosest, wits::TargetDebuffed, wits::TargetLowestHealth,
    wits::TargetSelf, wits::TargetTaunter, wits::Targets, wits::TempoWorth, wits::Term, wits::Trace,
    wits::TraceReading, wits::Trainer, wits::TrainerLevel, wits::TrainerLevels, wits::TrainerLv1,
    wits::TrainerLv10, wits::TrainerLv2, wits::TrainerLv3, wits::TrainerLv4, wits::TrainerLv5,
    wits::TrainerLv6, wits::TrainerLv7, wits::TrainerLv8, wits::TrainerLv9, wits::TrainerOfAnyLevel,
    wits::Tunable, wits::TunableLadderKnobs, wits::TunablePlanner, wits::TunableTactician,
    wits::TunableTrainer, wits::TunableTrainerKnobs, wits::Tunables, wits::Tuned,
    wits::TuningSettings, wits::Unit, wits::UnknownThreat, wits::Urgent, wits::UrgentAbove,
    wits::Utility, wits::Vec2, wits::Warrior, wits::WeightedRandom, wits::Wild, wits::WinRecord,
    wits::Winner, wits::absolute, wits::any, wits::apply_profile, wits::arena, wits::clamped,
    wits::decide_all, wits::decide_in_parallel, wits::distance, wits::dot, wits::explain,
    wits::exponential, wits::floating_point_status, wits::for_each_knob, wits::for_each_touched,
    wits::freeze, wits::infinity, wits::inspector_page, wits::larger, wits::logarithm,
    wits::nothing_to_choose, wits::only_if, wits::read_profile, wits::read_trace, wits::select,
    wits::shrink_trace, wits::smaller, wits::square_root, wits::to_vec2, wits::trainer_level,
    wits::tunable, wits::tune, wits::within, wits::would_change, wits::write_profile,
    wits::write_trace;
} // namespace released::wits_names

namespace released::fact_names {
namespace fact = wits::fact;
using fact::abilities, fact::accuracy, fact::action_points, fact::adds_buffs, fact::adds_debuffs,
    fact::allows_move, fact::amount, fact::are_near, fact::assumed_moves, fact::attack, fact::bag,
    fact::blast_radius, fact::blockable, fact::blocks_sight, fact::buffs, fact::burdens,
    fact::can_inflict, fact::can_mega_evolve, fact::category, fact::charge_time, fact::charges,
    fact::columns, fact::combos, fact::consequences, fact::cost, fact::count, fact::creatures,
    fact::cures, fact::damage, fact::debuffs, fact::defence, fact::does_more, fact::effectiveness,
    fact::expected_damage, fact::forced, fact::grid, fact::has_revealed, fact::healing,
    fact::health, fact::in_sight, fact::is_ace, fact::is_charging, fact::item_change,
    fact::just_failed, fact::kind, fact::last_sent_turn, fact::likelihood, fact::magical_damage,
    fact::max_health, fact::move_radius, fact::moves, fact::name, fact::needs_sight, fact::negates,
    fact::obstacles, fact::own_factor, fact::party_id, fact::path_distance, fact::physical_damage,
    fact::position, fact::power, fact::pp, fact::priority, fact::protect_streak, fact::purpose,
    fact::radius, fact::range, fact::removes_buffs, fact::removes_debuffs, fact::revives,
    fact::rows, fact::screen_is_up, fact::shape, fact::simulate, fact::skills, fact::slot,
    fact::special_attack, fact::special_defence, fact::speed, fact::stab, fact::stage, fact::stat,
    fact::status, fact::struggle, fact::target, fact::targets, fact::taunter, fact::team,
    fact::time_to_act, fact::trapped, fact::turn, fact::units, fact::uses_left, fact::walk_cost,
    fact::walkable, fact::x, fact::y;
} // namespace released::fact_names

namespace released::move_factor_names {
namespace move_factor = wits::move_factor;
using move_factor::healing, move_factor::inflicts_status, move_factor::needs_sleeper,
    move_factor::party_cure, move_factor::protection, move_factor::rest, move_factor::screen;
} // namespace released::move_factor_names

namespace released::parameter_names {
namespace parameter = wits::parameter;
using parameter::After, parameter::Before, parameter::Centre, parameter::Edge, parameter::Exponent,
    parameter::From, parameter::Intercept, parameter::Midpoint, parameter::MostCost,
    parameter::Slope, parameter::Steepness, parameter::Temperature, parameter::Threshold,
    parameter::To, parameter::Tolerance, parameter::Width, parameter::X, parameter::Y;
} // namespace released::parameter_names

namespace released::planner_names {
namespace planner = wits::planner;
using planner::Intent, planner::Mark, planner::Waypoint, planner::archetype, planner::weight_range;
} // namespace released::planner_names

namespace released::tactician_names {
namespace tactician = wits::tactician;
using tactician::BlendRole, tactician::Body, tactician::CategoryWeights, tactician::TracedAim,
    tactician::TracedBundle, tactician::TracedHit, tactician::TracedPosition,
    tactician::scratch_size;
} // namespace released::tactician_names

namespace released::trace_names {
namespace trace = wits::trace;
using trace::Decision, trace::Knob, trace::Obstacle, trace::Option, trace::Point, trace::Term,
    trace::Unit, trace::terms_of;
} // namespace released::trace_names

namespace released::trainer_names {
namespace trainer = wits::trainer;
using trainer::AimRole, trainer::Aimed, trainer::Appraiser, trainer::BestMoveFromBench,
    trainer::ConsequencesRole, trainer::DangerAboveBestMove, trainer::DangerRole,
    trainer::EffectivenessRole, trainer::FormulaRole, trainer::Freshness, trainer::FreshnessRole,
    trainer::GuessedDanger, trainer::MoveFormula, trainer::PowerRole, trainer::RandomTarget,
    trainer::RulesRole, trainer::SpeedRole, trainer::StatsRole, trainer::SwitchScoreRole,
    trainer::SwitchTestRole, trainer::best_move_score, trainer::danger, trainer::effectiveness,
    trainer::freshness, trainer::health_share, trainer::hit_chance, trainer::is_alive,
    trainer::rules, trainer::switch_score;
} // namespace released::trainer_names

namespace released::utility_names {
namespace utility = wits::utility;
using utility::Memory, utility::Pick;
} // namespace released::utility_names
