// The levels above PSDK's, each of which beats the one below.
#pragma once

#include <wits/trainer/ai.hpp>
#include <wits/trainer/foresight/answers.hpp>
#include <wits/trainer/foresight/forms.hpp>
#include <wits/trainer/foresight/hazards.hpp>
#include <wits/trainer/foresight/position.hpp>
#include <wits/trainer/foresight/prediction.hpp>
#include <wits/trainer/foresight/set_up.hpp>
#include <wits/trainer/foresight/turn.hpp>
#include <wits/trainer/ladder/blunder.hpp>
#include <wits/trainer/ladder/items.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>
#include <wits/trainer/ladder/partners.hpp>
#include <wits/trainer/ladder/senses.hpp>
#include <wits/trainer/ladder/support.hpp>
#include <wits/trainer/ladder/swaps.hpp>
#include <wits/trainer/ladder/switching.hpp>
#include <wits/trainer/ladder/team.hpp>
#include <wits/trainer/mega_evolution.hpp>

#include <type_traits>

namespace wits {

using TrainerLv8 = Trainer<SeeDamage, SeeAccuracy, AvoidFailedMoves, CanChooseTarget, CanMegaEvolve,
                           CanUseItem, CanHeal, PreferLastBlow, ExpectSwaps, FightAsTeam>;
using TrainerLv9 =
    Trainer<SeeKnockOuts, SeeAccuracy, AvoidFailedMoves, CanChooseTarget, CanMegaEvolve,
            CanUseItemsByRace, SeeSpeed, SeeImmunities, ReplaceByMatchUp, ShareTargets, SpareAllies,
            PreferLastBlow, ExpectSwaps, FightAsTeam>;
using TrainerLv10 =
    Trainer<SeeKnockOuts, SeeAccuracy, AvoidFailedMoves, CanChooseTarget, CanMegaEvolve,
            CanUseItemsByRace, SeeSpeed, SeeImmunities, ReplaceByMatchUp, ShareTargets, SpareAllies,
            SeeConsequences, CanSwitchByMatchUp, CoordinateSupport, PreferLastBlow, ExpectSwaps,
            FightAsTeam>;

using TrainerLv11 =
    Trainer<SeeKnockOuts, SeeAccuracy, AvoidFailedMoves, CanChooseTarget, CanMegaEvolve,
            CanUseItemsByRace, SeeSpeed, SeeImmunities, ReplaceByMatchUp, ShareTargets, SpareAllies,
            SeeConsequences, CanSwitchByMatchUp, CoordinateSupport, ForeseeSetUp, PrepareForNextFoe,
            SeeHazards, PredictSwitches, KeepAnswers, SwitchForPosition, SeePivots, CanChangeForm,
            PreferLastBlow, ExpectSwaps, PlayOutTurn>;

/// Calls `visit(level, std::type_identity<Preset>{})` for levels 8 to 11.
template <class Visit>
constexpr void for_each_ladder_level(const Visit& visit) {
  visit(8, std::type_identity<TrainerLv8>{});
  visit(9, std::type_identity<TrainerLv9>{});
  visit(10, std::type_identity<TrainerLv10>{});
  visit(11, std::type_identity<TrainerLv11>{});
}

} // namespace wits
