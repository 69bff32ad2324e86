#include "games/duel/narrator.hpp"

#include "games/common/outcome.hpp"
#include "games/duel/bestiary.hpp"

namespace duel {
namespace {

std::string_view word_for(Ailment status) {
  constexpr std::array<std::string_view, 8> words{"",          "burnt",  "poisoned", "poisoned",
                                                  "paralysed", "frozen", "asleep",   "unwell"};
  return words[static_cast<std::size_t>(status)];
}

std::string what_it_does(const Event& event) {
  constexpr std::array<std::string_view, stat_count> stats{"attack", "defence", "special attack",
                                                           "special defence", "speed"};
  const Creature& creature = *event.creature;
  switch (event.kind) {
  case Event::Kind::enters:
    return fmt::format("comes in for {}", event.name);
  case Event::Kind::mega_evolves:
    return "mega evolves";
  case Event::Kind::uses:
    return fmt::format("uses {}", event.name);
  case Event::Kind::flees:
    return "flees";
  case Event::Kind::cannot_move:
    return creature.in_field.must_recharge
               ? "must recharge"
               : fmt::format("is {} and cannot move", word_for(creature.status));
  case Event::Kind::fails:
    return "fails";
  case Event::Kind::is_missed:
    return "dodges";
  case Event::Kind::is_unharmed:
    return "is unharmed";
  case Event::Kind::is_hurt:
    return fmt::format("loses {} health ({} left)", event.amount, creature.health);
  case Event::Kind::faints:
    return "faints";
  case Event::Kind::is_healed:
    return fmt::format("regains {} health", event.amount);
  case Event::Kind::suffers:
    return fmt::format("is {}", word_for(creature.status));
  case Event::Kind::is_cured:
    return "is well again";
  case Event::Kind::grows:
    return fmt::format("gains {}", stats[static_cast<std::size_t>(event.amount)]);
  case Event::Kind::braces:
    return "braces itself";
  case Event::Kind::raises_screen:
    return "shields its side";
  case Event::Kind::is_bound:
    return "is held fast";
  default:
    return "waits";
  }
}

} // namespace

std::string name_of(const Battle& battle, const Creature& creature) {
  return fmt::format("{} {}", common::side_name(battle.bank_of(creature)), creature.species->name);
}

std::string summary_of(const Battle& battle, const Creature& creature) {
  constexpr int bar_width = 20;
  const Species& species = *creature.species;
  const int filled = (creature.health * bar_width + species.health - 1) / species.health;
  const std::string elements =
      fmt::format("{}{}{}", name_of(species.elements[0]),
                  species.elements[1] == Element::none ? "" : "/", name_of(species.elements[1]));
  return fmt::format("{:<17}{:<12} [{:.<{}}] {:3}/{}{}{}{}", name_of(battle, creature), elements,
                     std::string(static_cast<std::size_t>(filled), '#'), bar_width, creature.health,
                     species.health, creature.is_mega ? " mega" : "",
                     creature.status == Ailment::none ? "" : " ", word_for(creature.status));
}

std::string narrate(const Battle& battle, const Event& event) {
  if (event.kind != Event::Kind::turn_begins) {
    return fmt::format("  {} {}.\n", name_of(battle, *event.creature), what_it_does(event));
  }
  std::string text = fmt::format("\nTurn {}\n", battle.turn);
  for (const Side& side : battle.sides) {
    for (const Creature& creature : side.creatures) {
      text += creature.is_fighting() ? fmt::format("| {}\n", summary_of(battle, creature)) : "";
    }
  }
  return text;
}

} // namespace duel
