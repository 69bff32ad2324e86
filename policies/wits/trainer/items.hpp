// Using the party's bag.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/knobs.hpp>
#include <wits/trainer/rules.hpp>
#include <wits/trainer/senses.hpp>

#include <cstddef>

namespace wits {
namespace trainer {

/// Calls `visit(action, item)` for each item of which the partners have left at least one.
template <class View, class Visit>
WITS_INLINE void for_each_item([[maybe_unused]] const View& view,
                               [[maybe_unused]] const Visit& visit) {
  if constexpr (fact::bag.known<decltype(view.battle()), int, int>) {
    const int bank = view.user().bank;
    trainer::for_each_indexed(fact::bag(view.battle(), bank, trainer::party_of(*view.user())),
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
  WITS_INLINE static void offer(const auto& view, auto& offers) {
    trainer::for_each_item(view, [&](const BattleAction& action, const auto& item) {
      if (fact::kind(item) != ItemKind::boost) {
        return;
      }
      if (static_cast<float>(fact::stage(*view.user(), fact::stat(item))) < view.get(StageCap{})) {
        offers.add(action, trainer::freshness(view));
      } else {
        offers.refuse(action, "that stage is at its cap");
      }
    });
  }
};

/// Offers the items that restore health or cure a status. It needs CanUseItem.
class CanHeal {
public:
  WITS_INLINE static void offer(const auto& view, auto& offers) {
    trainer::for_each_item(view, [&](const BattleAction& action, const auto& item) {
      const ItemKind kind = fact::kind(item);
      if (kind == ItemKind::heal_hp || kind == ItemKind::heal_fraction) {
        offer_healing(view, offers, action, item);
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
    if (trainer::RulesOf<View>::heals_at_threshold ? health > threshold : health >= threshold) {
      offers.refuse(action, "health is not low enough");
      return;
    }
    const auto amount = static_cast<float>(fact::amount(item));
    const auto max_health = static_cast<float>(fact::max_health(*view.user()));
    const float share = fact::kind(item) == ItemKind::heal_hp ? ratio(amount, max_health) : amount;
    offers.add(action, view.get(HealScore{}) * share);
  }

  static void offer_cure(const auto& view, auto& offers, const BattleAction& action,
                         const auto& item) {
    const Ailment status = fact::status(*view.user());
    if (status != Ailment::none && status < Ailment::other && fact::cures(item, status)) {
      offers.add(action, cure_score(view, status));
    } else {
      offers.refuse(action, "the user has no status that it cures");
    }
  }

  static float cure_score(const auto& view, Ailment status) {
    switch (status) {
    case Ailment::paralysis:
      return view.get(CureParalysisScore{});
    case Ailment::freeze:
      return view.get(CureFreezeScore{});
    case Ailment::sleep:
      return view.get(CureSleepScore{});
    default:
      return view.get(CureDamageScore{}) - trainer::health_share(*view.user()) / 4;
    }
  }
};

} // namespace wits
