// The definitions of <wits/trace/kits/trainer.hpp>: a Trainer's events, put into words.
#pragma once

#include <wits/trace/detail/option_log.hpp>
#include <wits/trace/detail/recording.hpp>
#include <wits/trace/kits/trainer.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::trace {
namespace detail::battles {

inline std::string creature_name(const Stage& stage, trainer::TracedCreature creature) {
  return unit_name(stage.decision.units, unit_on(stage, creature));
}

/// A spread move is scored on each of its targets, and may say the same each time.
inline void add_remark(Option& option, std::string remark) {
  if (std::find(option.remarks.begin(), option.remarks.end(), remark) == option.remarks.end()) {
    option.remarks.push_back(std::move(remark));
  }
}

inline std::string opening_text(trainer::TracedRace::Opening opening, const std::string& user) {
  using Opening = trainer::TracedRace::Opening;
  switch (opening) {
  case Opening::move:
    return "If " + user + " uses this move";
  case Opening::item:
    return "If " + user + " takes this item";
  case Opening::staying:
    return "If " + user + " stays and attacks";
  case Opening::switching:
    return "If " + user + " comes in and takes a hit";
  default:
    return "If " + user + " comes in";
  }
}

} // namespace detail::battles

WITS_DETAIL_TOOL void OptionTraits<trainer::TracedRace>::note(const trainer::TracedRace& race,
                                                              const Stage& stage, Option& option) {
  using namespace detail::battles;
  const std::string user = creature_name(stage, race.user);
  const std::string foe = creature_name(stage, race.foe);
  std::string text = opening_text(race.opening, user) + ", ";
  if (!(smaller(race.user_turns, race.foe_turns) < infinity)) {
    return add_remark(option,
                      text + "neither " + user + " nor " + foe + " can knock the other out.");
  }
  const bool wins = race.user_turns - race.leads < race.foe_turns - 0.5F;
  const std::string& loser = wins ? foe : user;
  const float won = wins ? race.user_turns : race.foe_turns;
  const float lost = wins ? race.foe_turns : race.user_turns;
  text += (wins ? user : foe) + " knocks out " + loser + " in " + detail::turns_text(won);
  if (!(lost < infinity)) {
    text += ", and cannot be hurt by it.";
  } else if (lost > won + 0.05F) {
    text += ", where " + loser + " would need " + detail::turns_text(lost) + '.';
  } else if (race.leads == 0.5F) {
    text += ", or the reverse: they are as fast as each other.";
  } else {
    text += ", as it moves first.";
  }
  add_remark(option, std::move(text));
}

WITS_DETAIL_TOOL void OptionTraits<trainer::TracedBlow>::note(const trainer::TracedBlow& blow,
                                                              const Stage& stage, Option& option) {
  std::string text = "A hit takes " + detail::percent_text(blow.damage) +
                     " of the full health of " + detail::battles::creature_name(stage, blow.target);
  if (blow.knock_out_chance > 0) {
    text += ", with a " + detail::percent_text(blow.knock_out_chance) + " chance of a knock-out";
  }
  detail::battles::add_remark(option, text + '.');
}

WITS_DETAIL_TOOL void OptionTraits<trainer::TracedHarm>::note(const trainer::TracedHarm& harm,
                                                              const Stage& stage, Option& option) {
  option.harms_ally = true;
  if (const Index ally = detail::unit_index(stage, detail::battles::unit_on(stage, harm.ally))) {
    option.harmed.push_back(*ally);
  }
}

WITS_DETAIL_TOOL void
OptionTraits<trainer::TracedAmendment>::note(detail::Recording& now,
                                             const trainer::TracedAmendment& amendment) {
  detail::OptionLog& log = now.open<detail::OptionLog>(amendment.action.user);
  log.amend(OptionTraits<BattleAction>::describe(amendment.action, now.stage).option.label);
}

} // namespace wits::trace
// NOLINTEND(misc-definitions-in-headers)
