#include "engines/wesnoth/odds.hpp"

#include "engines/wesnoth/state.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace wesnoth {
namespace {

constexpr int berserk_rounds = 30;
constexpr double negligible = 1e-7;

/// A fight in progress. Index 0 is the attacker.
struct Branch {
  std::array<int, 2> health;
  std::array<unsigned, 2> debuffs;
  double chance;

  [[nodiscard]] bool is_over() const { return health[0] == 0 || health[1] == 0; }
  [[nodiscard]] unsigned key() const {
    return static_cast<unsigned>(health[0] << 18 | health[1] << 4) | debuffs[0] << 2 | debuffs[1];
  }
};

Branch after_hit(Branch branch, const Fighter& fighter, std::size_t side) {
  const bool is_slowed = (branch.debuffs[side] & slowed) != 0;
  int& victim = branch.health[1 - side];
  const int damage = std::min<int>(victim, is_slowed ? fighter.damage_if_slowed : fighter.damage);
  victim -= damage;
  branch.debuffs[1 - side] = victim > 0 ? branch.debuffs[1 - side] | fighter.inflicts : 0;
  if (fighter.drains) {
    int& own = branch.health[side];
    own = std::max(own, std::min<int>(fighter.max_health, own + damage / 2));
  }
  return branch;
}

Branch start_of(const Fight& fight) {
  return {{fight.attacker.health, fight.defender.health}, {}, 1};
}

/// Calls `goes_on(fighter, side)` for each strike in order, until it gives false.
void for_each_strike(const Fight& fight, const auto& goes_on) {
  const std::array fighters{fight.attacker, fight.defender};
  const std::size_t first = fight.defender.strikes_first && !fight.attacker.strikes_first ? 1 : 0;
  const int strikes = std::max(fight.attacker.strikes, fight.defender.strikes);
  const int rounds = fight.attacker.is_berserk || fight.defender.is_berserk ? berserk_rounds : 1;
  for (int round = 0; round < rounds; ++round) {
    for (int number = 0; number < strikes; ++number) {
      for (const std::size_t side : {first, 1 - first}) {
        if (number < fighters[side].strikes && !goes_on(fighters[side], side)) {
          return;
        }
      }
    }
  }
}

void join_equals(std::vector<Branch>& branches) {
  std::ranges::sort(branches, {},
                    [](const Branch& branch) { return std::pair{branch.key(), branch.chance}; });
  std::size_t kept = 0;
  for (const Branch branch : branches) {
    if (kept > 0 && branches[kept - 1].key() == branch.key()) {
      branches[kept - 1].chance += branch.chance;
    } else if (branch.chance > negligible) {
      branches[kept++] = branch;
    }
  }
  branches.resize(kept);
}

void strike(std::vector<Branch>& branches, const Fighter& fighter, std::size_t side) {
  const double chance = fighter.chance_to_hit / 100.0;
  for (std::size_t index = branches.size(); index-- > 0;) {
    if (!branches[index].is_over()) {
      Branch hit = after_hit(branches[index], fighter, side);
      hit.chance *= chance;
      branches[index].chance -= hit.chance;
      branches.push_back(hit);
    }
  }
  join_equals(branches);
}

Odds summarised(const Fight& fight) {
  Odds odds{.outcomes = {}, .mean = {.chance = 1, .on_actor = {}}};
  const auto dies = [&](const Outcome& outcome) {
    return outcome.on_actor.damage >= static_cast<float>(fight.attacker.health);
  };
  for (const Outcome& outcome : exact_outcomes(fight)) {
    odds.mean.damage += outcome.chance * outcome.damage;
    odds.mean.on_actor.damage += outcome.chance * outcome.on_actor.damage;
    const auto like = std::ranges::find_if(odds.outcomes, [&](const Outcome& other) {
      return other.damage == outcome.damage && other.adds_debuffs == outcome.adds_debuffs &&
             other.on_actor.adds_debuffs == outcome.on_actor.adds_debuffs &&
             dies(other) == dies(outcome);
    });
    if (like == odds.outcomes.end()) {
      odds.outcomes.push_back(outcome);
    } else {
      like->chance += outcome.chance;
      like->on_actor.damage +=
          (outcome.on_actor.damage - like->on_actor.damage) * outcome.chance / like->chance;
    }
  }
  return odds;
}

} // namespace

std::vector<Outcome> exact_outcomes(const Fight& fight) {
  std::vector<Branch> branches{start_of(fight)};
  for_each_strike(fight, [&](const Fighter& fighter, std::size_t side) {
    strike(branches, fighter, side);
    return !std::ranges::all_of(branches, &Branch::is_over);
  });

  std::vector<Outcome> outcomes;
  outcomes.reserve(branches.size());
  for (const Branch& end : branches) {
    outcomes.push_back(
        {static_cast<float>(end.chance),
         static_cast<float>(fight.defender.health - end.health[1]),
         end.debuffs[1],
         {static_cast<float>(fight.attacker.health - end.health[0]), end.debuffs[0]}});
  }
  return outcomes;
}

std::array<Wounds, 2> roll(const Fight& fight, wits::Generator dice) {
  std::array sides_dice{wits::Generator{dice.next()}, wits::Generator{dice.next()}};
  std::array<Wounds, 2> wounds;
  Branch branch = start_of(fight);
  for_each_strike(fight, [&](const Fighter& fighter, std::size_t side) {
    const std::size_t victim = 1 - side;
    const float chance = static_cast<float>(fighter.chance_to_hit) / 100;
    const bool hits = sides_dice[side].chance(chance);
    const float surprise = (hits ? 1.F : 0.F) - chance;
    const Branch hit = after_hit(branch, fighter, side);
    wounds[victim].excess_damage +=
        surprise * static_cast<float>(branch.health[victim] - hit.health[victim]);
    wounds[victim].excess_deaths += hit.is_over() ? surprise : 0;
    branch = hits ? hit : branch;
    return !branch.is_over();
  });
  for (std::size_t side = 0; side < 2; ++side) {
    wounds[side].health = branch.health[side];
    wounds[side].adds_debuffs = branch.debuffs[side];
  }
  return wounds;
}

const Odds& OddsBook::of(const Fight& fight) {
  const auto [entry, is_new] = known_.try_emplace(fight);
  if (is_new) {
    entry->second = summarised(fight);
  }
  return entry->second;
}

void OddsBook::trim() {
  constexpr std::size_t most = 200'000;
  if (known_.size() > most) {
    known_.clear();
  }
}

std::size_t OddsBook::Hash::operator()(const Fight& fight) const {
  std::uint64_t hash = 0;
  for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 7>>(fight)) {
    hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15U;
  }
  return static_cast<std::size_t>(hash);
}

} // namespace wesnoth
