#include "games/duel/ladder_facts.hpp"

#include "games/duel/bestiary.hpp"
#include "games/duel/rules.hpp"

#include <algorithm>

namespace duel {
namespace estimate {
namespace {

using wits::CreatureChange;

constexpr std::size_t element_count = static_cast<std::size_t>(Element::none);

/// A physical and a special attack of each element.
constexpr auto guessed_techniques = [] {
  std::array<Technique, 2 * element_count> all{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    all[index] = {"", static_cast<Element>(index / 2), static_cast<MoveCategory>(index % 2), 80};
  }
  return all;
}();

constexpr auto guessed_moves = [] {
  std::array<Move, guessed_techniques.size()> all{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    all[index].technique = &guessed_techniques[index];
  }
  return all;
}();

CreatureChange of_raising(const Creature& creature, Stat stat) {
  const auto index = static_cast<std::size_t>(stat);
  const int stage = creature.in_field.stages[index];
  std::array<float, stat_count> by{1, 1, 1, 1, 1};
  by[index] =
      static_cast<float>(2 + std::min(stage + 2, stage_cap)) / static_cast<float>(2 + stage);
  return {by[0], by[1], by[2], by[3], by[4]};
}

CreatureChange of_suffering(Ailment ailment) {
  switch (ailment) {
  case Ailment::burn:
    return {.attack = 0.5F, .wear = 1.F / 16};
  case Ailment::poison:
    return {.wear = 1.F / 8};
  case Ailment::paralysis:
    return {.attack = 0.75F, .special_attack = 0.75F, .speed = 0.5F};
  case Ailment::sleep:
    return {.turns_lost = 2};
  case Ailment::freeze:
    return {.turns_lost = 3};
  default:
    return {};
  }
}

} // namespace
} // namespace estimate

float LadderFacts::expected_damage(const Battle& battle, const Creature& user, const Move& move,
                                   const Creature& target) {
  const auto is_shared = [&] {
    const auto& others = battle.side(battle.bank_of(target)).creatures;
    return std::count_if(others.begin(), others.end(),
                         [](const Creature& other) { return other.is_fighting(); }) > 1;
  };
  const float share = wits::trainer::is_spread(move.technique->target) && is_shared() ? 0.75F : 1;
  return 0.925F * share * static_cast<float>(highest_damage(battle, user, *move.technique, target));
}

float LadderFacts::accuracy(const Battle& /*battle*/, const Creature& user, const Move& move,
                            const Creature& /*target*/) {
  float chance = static_cast<float>(move.technique->accuracy) * 0.01F;
  for (int use = 0; move.technique->effect == Effect::protect && use < user.in_field.protect_streak;
       ++use) {
    chance /= 3;
  }
  return chance;
}

bool LadderFacts::negates(const Battle& /*battle*/, const Creature& /*user*/, const Move& move,
                          const Creature& target) {
  return wits::trainer::is_for_foes(move.technique->target) &&
         move.technique->element != Element::none &&
         move.technique->element == target.species->ward;
}

bool LadderFacts::just_failed(const Battle& /*battle*/, const Creature& user, const Move& move,
                              const Creature& target) {
  return user.in_field.failed_move == move.technique && user.in_field.failed_on == target.species;
}

wits::MoveConsequences LadderFacts::consequences(const Battle& battle, const Creature& user,
                                                 const Move& move, const Creature& target) {
  const Technique& technique = *move.technique;
  wits::MoveConsequences all;
  wits::CreatureChange& change = &user == &target ? all.user : all.target;
  const bool is_hurt = target.health < target.species->health;
  switch (technique.effect) {
  case Effect::inflict:
    if (can_suffer(target, technique.ailment) &&
        effectiveness(technique.element, *target.species) > 0) {
      change = technique.power > 0 ? change : estimate::of_suffering(technique.ailment);
      all.worth = technique.power > 0 ? 0.03F : 0;
    }
    break;
  case Effect::raise:
    change = estimate::of_raising(target, technique.stat);
    break;
  case Effect::protect:
    all.protects = true;
    break;
  case Effect::heal:
    change.health = is_hurt ? 0.5F : 0;
    break;
  case Effect::rest:
    change = is_hurt ? wits::CreatureChange{.health = 1, .turns_lost = 2} : change;
    break;
  case Effect::cure_party:
    for (const Creature& member : battle.side(battle.bank_of(user)).creatures) {
      const bool is_cured =
          member.party_id == user.party_id && member.health > 0 && member.status != Ailment::none;
      all.worth += is_cured ? 0.2F : 0;
    }
    break;
  case Effect::screen:
    if (battle.side(battle.bank_of(user)).screen_turns == 0) {
      all.user = {.defence = 2, .special_defence = 2};
    }
    break;
  case Effect::recharge:
    all.user.turns_lost = 1;
    all.worth = -0.2F;
    break;
  default:
    break;
  }
  return all;
}

wits::CreatureBurdens LadderFacts::burdens(const Battle& /*battle*/, const Creature& creature) {
  const wits::CreatureChange change = estimate::of_suffering(creature.status);
  // How long a sleep will last is hidden, so it counts as its mean.
  const float asleep = creature.status == Ailment::sleep ? 1 : change.turns_lost;
  return {.wear = change.wear, .turns_lost = creature.in_field.must_recharge ? 1 : asleep};
}

wits::CreatureChange LadderFacts::item_change(const Battle& battle, const Creature& user,
                                              const Item& item) {
  if (item.kind == ItemKind::boost) {
    return estimate::of_raising(user, item.stat);
  }
  const wits::CreatureChange ill = estimate::of_suffering(user.status);
  return {.attack = 1 / ill.attack,
          .special_attack = 1 / ill.special_attack,
          .speed = 1 / ill.speed,
          .wear = -ill.wear,
          .turns_lost = -burdens(battle, user).turns_lost};
}

int LadderFacts::speed(const Battle& /*battle*/, const Creature& creature) {
  return stat_of(creature, Stat::speed);
}

int LadderFacts::priority(const Battle& /*battle*/, const Creature& /*user*/, const Move& move) {
  return move.technique->priority;
}

std::array<const Move*, 2> LadderFacts::assumed_moves(const Battle& /*battle*/,
                                                      const Creature& foe) {
  const auto& stats = foe.species->stats;
  const bool is_special = stats[static_cast<std::size_t>(Stat::special_attack)] >
                          stats[static_cast<std::size_t>(Stat::attack)];
  std::array<const Move*, 2> assumed{};
  for (std::size_t index = 0; index < assumed.size(); ++index) {
    const Element element = foe.species->elements[index];
    const auto shows_it = [&](const Move& move) {
      return move.was_seen && move.technique->element == element && move.technique->power > 0;
    };
    if (element != Element::none && std::none_of(foe.moves.begin(), foe.moves.end(), shows_it)) {
      assumed[index] =
          &estimate::guessed_moves[2 * static_cast<std::size_t>(element) + (is_special ? 1 : 0)];
    }
  }
  return assumed;
}

} // namespace duel
