// A fight with no map, and a tracer that shows what a Tactician makes of it.
#pragma once

#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <wits/tactician.hpp>

#include <array>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace party_test {

namespace ai = wits::tactician;

struct Status {
  int kind = 0;
  int turns = 0;
  float damage_per_turn = 0;
  float healing_per_turn = 0;
  float shield = 0;
  bool skips_turns = false;
  float damage_dealt = 0;
  float damage_taken = 0;
  bool ticks_late = false;
  bool stacks = false;
};

struct Effect {
  float damage = 0;
  float healing = 0;
  Status statuses{};
  bool cures = false;
  bool dispels = false;
  float absorbed = 0;
};

struct Skill {
  Effect effect{};
  ai::Targets targets{.foes = true};
  // [skill]
  std::variant<ai::SingleTarget, ai::WholeSide, ai::WholeRow> shape{};
  bool is_melee = false; // It reaches only the front row.
  bool swaps = false;    // It is aimed at an ally in reserve.
  // [/skill]
  float price = 0;
  int uses_left = -1;
  float cost = 1;
};

struct Hero {
  int team = 0;
  float health = 100;
  std::vector<Skill> skills{};
  // [hero]
  int row = 0;
  int forced_target = -1; // The index of the foe that has taunted it.
  bool in_reserve = false;
  // [/hero]
  std::vector<Status> statuses{};
  float max_health = 1000;
  float time_to_act = 0;
  float mana = 0;
  float action_points = 2;
  int element = 0;
};

struct Fight {
  std::vector<Hero> units;
  int quiet_rounds = 0;

  /// An element other than 0 takes no damage from its own.
  static Effect simulate(const Hero& actor, const Skill& skill, const Hero& unit) {
    Effect effect = skill.effect;
    effect.damage = actor.element != 0 && actor.element == unit.element ? 0 : effect.damage;
    for (const Status& status : unit.statuses) {
      effect.absorbed += std::min(status.shield, effect.damage);
      effect.damage -= std::min(status.shield, effect.damage);
    }
    return effect;
  }
};

inline constexpr ai::Targets friends{.allies = true, .self = true};
inline Skill hit(float damage) { return {{damage}}; }
inline Skill heal(float healing) { return {{.healing = healing}, friends}; }
inline Skill inflict(Status status) { return {{.statuses = status}}; }
inline Skill grant(Status status) { return {{.statuses = status}, friends}; }
inline Status poison(float damage, int turns) { return {1, turns, damage}; }
inline Status stun(int turns) { return {.kind = 2, .turns = turns, .skips_turns = true}; }
inline Skill swap() { return {.swaps = true}; }

using Mind = ai::PartyTactician::With<ai::Tunable<ai::ActionKill, 0>>;
using Twice = ai::PartyTactician::With<ai::SpendActionPoints<2>>;

template <class AnyMind = Mind, class Tracer = wits::NoTracer>
ai::Bundle decide(const Fight& fight, std::size_t actor = 0, Tracer&& tracer = {}) {
  std::vector<std::byte> scratch(AnyMind::scratch_size(fight, ai::no_map));
  wits::Generator generator{1};
  wits::Result<ai::Bundle> bundle;
  const std::size_t allocations = support::allocations_in(
      [&] { bundle = AnyMind{}.decide(fight, actor, ai::no_map, scratch, generator, tracer); });
  REQUIRE(bundle);
  CHECK((allocations == 0 || wits::Tracing<Tracer>));
  CHECK_FALSE(bundle->moves);
  return *bundle;
}

using Pair = std::array<std::uint32_t, 2>;
inline Pair choice(const Fight& fight) {
  const ai::Bundle bundle = decide(fight);
  return {bundle.skill, bundle.target};
}

/// Each modifier's raw value by skill and unit, each veto, and the units that each bundle changes.
struct Seen : wits::NoTracer {
  Pair subject{};
  std::map<std::pair<Pair, std::string>, double> values;
  std::map<Pair, std::string> vetoes;
  std::map<Pair, std::set<std::uint32_t>> legal;

  void option(const auto& /*other*/) { subject = {ai::Bundle::none}; }
  void option(const ai::TracedHit& traced) { subject = {traced.skill, traced.unit}; }
  void option(const ai::TracedAim& traced) { subject = {traced.skill, traced.target}; }
  void option(const ai::TracedBundle& traced) {
    subject = {ai::Bundle::none};
    if (!traced.hits.empty()) {
      legal[{traced.bundle.skill, traced.bundle.target}] = {traced.hits.begin(), traced.hits.end()};
    }
  }
  void leave(const wits::Term& term) { values[{subject, std::string{term.name}}] = term.raw; }
  void vetoed(std::string_view reason) { vetoes[subject] = reason; }

  [[nodiscard]] double of(const char* modifier, std::uint32_t skill, std::uint32_t unit) const {
    return values.at({{skill, unit}, modifier});
  }
  [[nodiscard]] std::set<std::uint32_t> targets(std::uint32_t skill) const {
    std::set<std::uint32_t> found;
    for (const auto& [pair, hits] : legal) {
      if (pair[0] == skill) {
        found.insert(pair[1]);
      }
    }
    return found;
  }
};

inline Seen look(const Fight& fight) {
  Seen seen;
  CHECK(decide(fight, 0, seen) == decide(fight));
  return seen;
}

using Units = std::set<std::uint32_t>;

} // namespace party_test
