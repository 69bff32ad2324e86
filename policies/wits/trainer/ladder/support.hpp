// Making partners' status moves fit each other's orders.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/partner_orders.hpp>
#include <wits/trainer/reach.hpp>

#include <cstddef>

namespace wits {

/// Expects nothing of a status move that repeats what a partner is about to do, or that assists a
/// partner who will not attack this turn. A creature that is being assisted does attack.
class CoordinateSupport {
public:
  WITS_INLINE static float hit_chance(const auto& use) {
    if (use.view.is_one_on_one() || fact::category(use.move) != MoveCategory::status ||
        !use.view.is_actor()) {
      return 1;
    }
    return only_if(!is_wasted(use), 1);
  }

  static bool allows(const auto& view, const BattleAction& action) {
    const bool gives_up_attack =
        action.kind == BattleAction::Kind::switch_in || action.kind == BattleAction::Kind::item;
    return !gives_up_attack || view.orders().empty() || !is_assisted(view);
  }

private:
  static bool is_wasted(const auto& use) {
    const MoveConsequences own = trainer::detail::consequences_of(use);
    bool repeats = false;
    trainer::detail::for_each_ordered_move(use.view, [&](const auto& ordered) {
      repeats = repeats || is_repeat(use, own, ordered, trainer::detail::consequences_of(ordered));
    });
    return repeats || is_assisted(use.view) ||
           (is_assist(use, own) && !will_attack(use.view.as(use.target)));
  }

  static bool is_repeat(const auto& use, const MoveConsequences& own, const auto& ordered,
                        const MoveConsequences& other) {
    if (own.exclusive_group != 0 || other.exclusive_group != 0) {
      return own.exclusive_group == other.exclusive_group && lands_alike(use, own, ordered);
    }
    // Changes of stats add up, and nothing else is assumed to.
    const CreatureChange& change = own.target;
    const bool adds_up = own.worth == 0 && own.hazard == 0 && own.own_hazard == 0 &&
                         change.wear == 0 && change.turns_lost == 0;
    return own == other && !adds_up && lands_alike(use, own, ordered);
  }

  /// Whether two moves with one effect have it in one place: on one creature, or on a whole bank.
  static bool lands_alike(const auto& use, const MoveConsequences& own, const auto& ordered) {
    if (own.user != CreatureChange{} || own.protects) {
      return false; // Each user gains for itself.
    }
    return use.target.creature == ordered.target.creature || own.hazard != 0 ||
           !is_aimed(use.move) || !is_aimed(ordered.move);
  }

  static bool is_same(const auto& one, const auto& other) {
    return one.bank == other.bank && one.index == other.index;
  }

  static bool is_aimed(const auto& move) {
    const MoveTarget kind = trainer::target_of(move);
    return kind != MoveTarget::self && !trainer::is_spread(kind);
  }

  static bool is_assist(const auto& use, const MoveConsequences& all) {
    return use.target.bank == use.user.bank && use.target.creature != use.user.creature &&
           larger(all.target.attack, all.target.special_attack) > 1;
  }

  static bool is_assisted(const auto& view) {
    bool found = false;
    trainer::detail::for_each_ordered_move(view, [&](const auto& ordered) {
      found = found || (is_same(ordered.target, view.user()) &&
                        is_assist(ordered, trainer::detail::consequences_of(ordered)));
    });
    return found && will_attack(view);
  }

  /// Whether a creature has been told to attack, or else has an attack that it could be told to
  /// use.
  template <class View>
  static bool will_attack(const View& view) {
    const BattleAction* given = nullptr;
    for (const BattleAction& order : view.orders()) {
      given = order.user == view.user().index ? &order : given;
    }
    if (view.is_forced() || (given != nullptr && given->kind != BattleAction::Kind::move)) {
      return false;
    }
    bool attacks = false;
    kit::for_each_present(
        fact::moves(*view.user()), [&]<class Move>(std::size_t index, const Move& move) {
          if ((given != nullptr && given->index != index) || !trainer::is_usable(view, move) ||
              fact::category(move) == MoveCategory::status) {
            return;
          }
          for (const auto& foe : view.foes()) {
            NoTracer silent;
            const trainer::MoveUse<View, Move, NoTracer> use{view, view.user(), move, foe, silent};
            attacks = attacks || (trainer::detail::damage_share(use) > 0 &&
                                  trainer::detail::chance_to_deliver(use) > 0);
          }
        });
    return attacks;
  }
};

} // namespace wits
