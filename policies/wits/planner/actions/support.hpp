// Helping oneself or an ally. Each ally in need is a plan of its own, and the sorter picks.
#pragma once

#include <wits/planner/detail/marks.hpp>
#include <wits/planner/detail/tracing.hpp>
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
        intent.gap = situation.distance(situation.self(), ally) - intent.range;
        intent.longest_walk =
            ally.unit == situation.self().unit ? situation.budget().spendable() : infinity;
        want(intent);
      }
    }
  });
}

/// What Heal and Buff share: they serve the actor anywhere, and an ally from within range and
/// sight.
struct HelpsAlly {
  static constexpr Bounds allowed = weight_range;

  static std::optional<Mark> from(const auto& situation, const Intent& intent, Cell cell) {
    return detail::best_mark<HelpsAlly>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  static void from(const auto& situation, const Intent& intent, Cell cell, auto& marks) {
    if (intent.beneficiary == situation.self().unit) {
      return marks.add({cell, intent.beneficiary}, 0);
    }
    const Piece actor = situation.self_at(cell);
    const Piece ally = situation.piece_of(intent.beneficiary);
    if (cell != situation.self().cell && box_of(ally).overlapped_by(actor.size).contains(cell)) {
      return; // The actor would have to wait until the ally had left.
    }
    situation.any_cell(ally, cell, [&](Cell aim) {
      if (situation.can_hit(actor, Piece{aim}, intent.range)) {
        marks.add({aim, intent.beneficiary}, 0);
      }
      return false;
    });
  }

  static Approach approach(const auto& situation, const Intent& intent) {
    if (intent.beneficiary == situation.self().unit) {
      return {Approach::Kind::in_place};
    }
    return {Approach::Kind::near_cell, intent.range, situation.piece_of(intent.beneficiary)};
  }
};

} // namespace planner::detail

/// The share of health below which a unit is healed.
struct HealThreshold {
  static constexpr float by_default = 0.7F;
  static constexpr Bounds allowed{0, 1};
};

namespace planner {

/// Heals the actor or an ally whose health is below HealThreshold.
struct Heal : detail::HelpsAlly {
  static void intend(const auto& situation, const auto& want) {
    const auto hurt = [&](const auto& ally, const auto& /*ability*/) {
      return is_hurt(ally, situation.get(HealThreshold{}));
    };
    detail::want_for_allies(situation, Purpose::heal, hurt, want);
  }

  /// For a tracer of details: the allies that it does not intend to heal, and the test of each.
  static void pass_over(const auto& situation, const auto& refuse) {
    const auto well = [&](const auto& ally, const auto& /*ability*/) {
      return !is_hurt(ally, situation.get(HealThreshold{}));
    };
    detail::want_for_allies(situation, Purpose::heal, well,
                            [&](const Intent& intent) { refuse(intent, not_hurt); });
  }
  static void begin_test(const auto& situation, const Plan& plan, auto& tracer) {
    if (plan.target != Plan::none) {
      detail::begin_health_test<HealThreshold>(situation, plan.target, not_hurt, tracer);
    }
  }

private:
  static constexpr const char* not_hurt = "health is not low enough";

  // Not in the lambda, which clang leaves out when it says who wanted a missing fact.
  static bool is_hurt(const auto& ally, float threshold) {
    return detail::health_share(ally) < threshold;
  }
};

/// Buffs the actor or an ally that lacks one of the ability's buffs.
struct Buff : detail::HelpsAlly {
  static void intend(const auto& situation, const auto& want) {
    const auto lacks = [](const auto& ally, const auto& ability) {
      return (fact::buffs(ally) & fact::buffs(ability)) != fact::buffs(ability);
    };
    detail::want_for_allies(situation, Purpose::buff, lacks, want);
  }
};

} // namespace planner

} // namespace wits
