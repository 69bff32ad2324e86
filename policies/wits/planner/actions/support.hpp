// Helping oneself or an ally. Each ally in need is a plan of its own, and the sorter picks.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {
namespace planner::detail {

/// Wants each usable ability of a purpose for each ally of which `needs(ally, ability)` is true.
void want_for_allies(const auto& situation, Purpose purpose, const auto& needs, const auto& want) {
  situation.for_each_ability(purpose, [&](Intent intent, const auto& ability) {
    for (const Piece& ally : situation.allies()) {
      if (needs(situation.unit(ally.unit), ability)) {
        intent.beneficiary = ally.unit;
        intent.gap = situation.distance(situation.self().cell, ally.cell) - intent.range;
        want(intent);
      }
    }
  });
}

/// The beneficiary, if it is the actor, or is in range and in sight of the cell.
WITS_INLINE std::optional<Mark> beneficiary_from(const auto& situation, const Intent& intent,
                                                 Cell cell) {
  if (intent.beneficiary == situation.self().unit) {
    return Mark{cell, intent.beneficiary};
  }
  const Cell ally = detail::cell_of(situation.unit(intent.beneficiary));
  if (situation.can_hit(cell, ally, intent.range)) {
    return Mark{ally, intent.beneficiary};
  }
  return std::nullopt;
}

} // namespace planner::detail

/// The share of health below which a unit is healed.
struct HealThreshold {
  static constexpr float by_default = 0.7F;
  static constexpr Bounds allowed{0, 1};
};

struct Heal {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    const auto hurt = [&](const auto& ally, const auto& /*ability*/) {
      return is_hurt(ally, situation.get(HealThreshold{}));
    };
    planner::detail::want_for_allies(situation, Purpose::heal, hurt, want);
  }

  static auto from(const auto& situation, const planner::Intent& intent, Cell cell) {
    return planner::detail::beneficiary_from(situation, intent, cell);
  }

private:
  // Not in the lambda, which clang leaves out when it says who wanted a missing fact.
  static bool is_hurt(const auto& ally, float threshold) {
    return planner::detail::health_share(ally) < threshold;
  }
};

/// For a unit that lacks one of the ability's buffs.
struct Buff {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    const auto lacks = [](const auto& ally, const auto& ability) {
      return (fact::buffs(ally) & fact::buffs(ability)) != fact::buffs(ability);
    };
    planner::detail::want_for_allies(situation, Purpose::buff, lacks, want);
  }

  static auto from(const auto& situation, const planner::Intent& intent, Cell cell) {
    return planner::detail::beneficiary_from(situation, intent, cell);
  }
};

} // namespace wits
