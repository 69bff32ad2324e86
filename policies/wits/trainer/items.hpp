// Using the party's bag.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/tracing.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/knobs.hpp>
#include <wits/trainer/rules.hpp>
#include <wits/trainer/senses.hpp>

#include <cstddef>
#include <string_view>

namespace wits {
namespace trainer {

/// Calls `visit(action, item)` for each item of which the partners have left at least one.
template <class View, class Visit>
inline void for_each_item([[maybe_unused]] const View& view, [[maybe_unused]] const Visit& visit) {
  if constexpr (fact::bag.known<decltype(view.battle()), int, int>) {
    const int bank = view.user().bank;
    kit::for_each_present(fact::bag(view.battle(), bank, trainer::party_of(*view.user())),
                          [&](std::size_t index, const auto& item) {
                            const int claimed = view.claims(BattleAction::Kind::item, index);
                            if (static_cast<float>(fact::count(item)) >
                                static_cast<float>(claimed)) {
                              visit(view.action(BattleAction::Kind::item, index), item);
                            }
                          });
  }
}

} // namespace trainer

/// Offers the items that raise a stat.
struct CanUseItem {
  using Reads = Set<FreshScore, FreshTurns, StageCap>;

  static void offer(const auto& view, auto& offers) {
    trainer::for_each_item(view, [&](const BattleAction& action, const auto& item) {
      if (fact::kind(item) != ItemKind::boost) {
        return;
      }
      constexpr std::string_view veto = "that stage is at its cap";
      const auto stage = static_cast<float>(fact::stage(*view.user(), fact::stat(item)));
      const float cap = view.get(StageCap{});
      kit::begin_knob_test<StageCap>(offers.tracer(), "Stage", stage, "<", cap, veto);
      if (stage < cap) {
        offers.add(action, [&](auto& tracer) {
          kit::note(tracer, kit::Join::sum);
          return trainer::freshness(view, tracer);
        });
      } else {
        offers.refuse(action, veto);
      }
      kit::end_test(offers.tracer());
    });
  }
};

/// Offers the items that restore health or cure a status. It needs CanUseItem.
class CanHeal {
public:
  using Reads = Set<HealItemThreshold, HealScore, CureDamageScore, CureParalysisScore,
                    CureFreezeScore, CureSleepScore>;

  static void offer(const auto& view, auto& offers) {
    trainer::for_each_item(view, [&](const BattleAction& action, const auto& item) {
      const ItemKind kind = fact::kind(item);
      if (kind == ItemKind::heal_hp || kind == ItemKind::heal_fraction) {
        offer_healing(view, offers, action, item);
        kit::end_test(offers.tracer());
      } else if (kind == ItemKind::cure) {
        offer_cure(view, offers, action, item);
      }
    });
  }

private:
  template <class View>
  static void offer_healing(const View& view, auto& offers, const BattleAction& action,
                            const auto& item) {
    const float health = trainer::health_share(*view.user());
    const float threshold = view.get(HealItemThreshold{});
    constexpr bool heals_at_threshold = trainer::RulesOf<View>::heals_at_threshold;
    constexpr std::string_view veto = "health is not low enough";
    kit::begin_knob_test<HealItemThreshold>(offers.tracer(), "Health share", health,
                                            heals_at_threshold ? "<=" : "<", threshold, veto);
    if (heals_at_threshold ? health > threshold : health >= threshold) {
      offers.refuse(action, veto);
      return;
    }
    const auto amount = static_cast<float>(fact::amount(item));
    const auto max_health = static_cast<float>(fact::max_health(*view.user()));
    const float share = fact::kind(item) == ItemKind::heal_hp ? ratio(amount, max_health) : amount;
    offers.add(action, [&](auto& tracer) {
      kit::note(tracer, kit::Join::sum);
      return trainer::detail::knob_term<HealScore>(view, tracer, share);
    });
  }

  static void offer_cure(const auto& view, auto& offers, const BattleAction& action,
                         const auto& item) {
    const trainer::Ailment status = fact::status(*view.user());
    if (status != trainer::Ailment::none && status < trainer::Ailment::other &&
        fact::cures(item, status)) {
      offers.add(action, [&](auto& tracer) { return cure_score(view, status, tracer); });
    } else {
      offers.refuse(action, "the user has no status that it cures");
    }
  }

  template <class Tracer>
  static float cure_score(const auto& view, trainer::Ailment status, Tracer& tracer) {
    using trainer::detail::knob_term;
    kit::note(tracer, kit::Join::sum);
    switch (status) {
    case trainer::Ailment::paralysis:
      return knob_term<CureParalysisScore>(view, tracer);
    case trainer::Ailment::freeze:
      return knob_term<CureFreezeScore>(view, tracer);
    case trainer::Ailment::sleep:
      return knob_term<CureSleepScore>(view, tracer);
    default:
      break;
    }
    const float at_no_health = knob_term<CureDamageScore>(view, tracer);
    const float health = trainer::health_share(*view.user());
    if constexpr (kit::TracingDetails<Tracer>) {
      kit::trace_term(tracer, Term{"Health share", health, -0.25F, -health / 4});
    }
    return at_no_health - health / 4;
  }
};

} // namespace wits
