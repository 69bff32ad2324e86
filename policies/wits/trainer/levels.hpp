// PSDK's ladder of presets, and its way of choosing one.
#pragma once

#include <wits/trainer/ai.hpp>
#include <wits/trainer/fleeing.hpp>
#include <wits/trainer/items.hpp>
#include <wits/trainer/mega_evolution.hpp>
#include <wits/trainer/senses.hpp>
#include <wits/trainer/switching.hpp>

#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace wits {

// Each is spelt out, so that using one does not instantiate those below it.
using Wild = Trainer<>;
using TrainerLv1 = Trainer<SeePower>;
using TrainerLv2 = Trainer<SeePower, SeeEffectiveness>;
using TrainerLv3 = Trainer<SeePower, SeeEffectiveness, SeeMoveKind>;
using TrainerLv4 =
    Trainer<SeePower, SeeEffectiveness, SeeMoveKind, CanMegaEvolve, CanSwitch, CanUseItem>;
using TrainerLv5 = Trainer<SeePower, SeeEffectiveness, SeeMoveKind, CanMegaEvolve, CanSwitch,
                           CanUseItem, CanChooseTarget>;
using TrainerLv6 = Trainer<SeePower, SeeEffectiveness, SeeMoveKind, CanMegaEvolve, CanSwitch,
                           CanUseItem, CanChooseTarget, CanHeal>;
using TrainerLv7 = Trainer<SeePower, SeeEffectiveness, SeeMoveKind, CanMegaEvolve, CanSwitch,
                           CanUseItem, CanChooseTarget, CanHeal, ReadOpponentMoves>;
using RoamingWild = Trainer<SeePower, SeeEffectiveness, SeeMoveKind, CanFlee>;

/// Calls `visit(level, std::type_identity<Preset>{})` for each of PSDK's nine levels.
template <class Visit>
constexpr void for_each_trainer_level(const Visit& visit) {
  visit(-1, std::type_identity<RoamingWild>{});
  visit(0, std::type_identity<Wild>{});
  visit(1, std::type_identity<TrainerLv1>{});
  visit(2, std::type_identity<TrainerLv2>{});
  visit(3, std::type_identity<TrainerLv3>{});
  visit(4, std::type_identity<TrainerLv4>{});
  visit(5, std::type_identity<TrainerLv5>{});
  visit(6, std::type_identity<TrainerLv6>{});
  visit(7, std::type_identity<TrainerLv7>{});
}

/// What decides an opponent's level, in order of precedence.
struct BattleEncounter {
  bool is_roaming = false;
  bool is_wild = false;
  int level_override = 0; ///< Counts only above 0.
  std::int64_t base_money = 0;
};

constexpr int trainer_level(const BattleEncounter& encounter) {
  if (encounter.is_roaming) {
    return -1;
  }
  if (encounter.is_wild) {
    return 0;
  }
  if (encounter.level_override > 0) {
    return encounter.level_override;
  }
  int level = 0;
  for (const int boundary : {16, 20, 36, 48, 80, 100, 200}) {
    level += encounter.base_money >= boundary ? 1 : 0;
  }
  return level;
}

} // namespace wits
