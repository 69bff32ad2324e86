#include "games/duel/moves.hpp"

#include "games/duel/bestiary.hpp"
#include "games/duel/rules.hpp"

#include <algorithm>

namespace duel {

void Arena::tell(const Event& event) {
  hash.add(static_cast<int>(event.kind) + 32 * event.amount);
  if (event.creature != nullptr) {
    hash.add(event.creature->health + 1024 * event.creature->slot);
  }
  if (watcher) {
    watcher(battle, event);
  }
}

void Arena::hurt(Creature& creature, int amount) {
  amount = std::min(amount, creature.health);
  creature.health -= amount;
  tell({Event::Kind::is_hurt, &creature, amount});
  if (creature.health == 0) {
    tell({Event::Kind::faints, &creature});
  }
}

void Arena::heal(Creature& creature, int amount) {
  amount = std::min(amount, creature.species->health - creature.health);
  creature.health += amount;
  tell({Event::Kind::is_healed, &creature, amount});
}

void Arena::cure(Creature& creature) {
  if (creature.status != Ailment::none && creature.health > 0) {
    creature.status = Ailment::none;
    tell({Event::Kind::is_cured, &creature});
  }
}

void Arena::raise(Creature& creature, Stat stat) {
  int& stage = creature.in_field.stages[static_cast<std::size_t>(stat)];
  stage = std::min(stage + 2, stage_cap);
  tell({Event::Kind::grows, &creature, static_cast<int>(stat)});
}

void Arena::inflict(Creature& creature, Ailment ailment, int turns_asleep) {
  creature.status = ailment;
  creature.turns_asleep = turns_asleep;
  tell({Event::Kind::suffers, &creature});
}

bool Arena::can_move(Creature& user) {
  if ((user.status == Ailment::sleep && user.turns_asleep-- == 0) ||
      (user.status == Ailment::freeze && dice.chance(0.25F))) {
    cure(user);
  }
  if (user.status == Ailment::sleep || user.status == Ailment::freeze ||
      (user.status == Ailment::paralysis && dice.chance(0.25F))) {
    tell({Event::Kind::cannot_move, &user});
    return false;
  }
  return true;
}

bool Arena::apply_effect(Creature& user, const Technique& technique, Creature& target) {
  Side& side = battle.side(battle.bank_of(user));
  switch (technique.effect) {
  case Effect::inflict:
    if (!can_suffer(target, technique.ailment) || (technique.power > 0 && !dice.chance(0.2F))) {
      return false;
    }
    inflict(target, technique.ailment, 1 + static_cast<int>(dice.below(3)));
    return true;
  case Effect::raise:
    raise(target, technique.stat);
    return true;
  case Effect::protect:
    for (int use = 0; use < user.in_field.protect_streak; ++use) {
      if (dice.below(3) != 0) {
        return false;
      }
    }
    user.in_field.is_protected = true;
    tell({Event::Kind::braces, &user});
    return true;
  case Effect::heal:
    heal(target, target.species->health / 2);
    return true;
  case Effect::rest:
    heal(user, user.species->health);
    inflict(user, Ailment::sleep, 2);
    return true;
  case Effect::cure_party:
    for (Creature& member : side.creatures) {
      if (member.party_id == user.party_id) {
        cure(member);
      }
    }
    return true;
  case Effect::screen:
    if (side.screen_turns > 0) {
      return false;
    }
    side.screen_turns = 5;
    tell({Event::Kind::raises_screen, &user});
    return true;
  case Effect::bind:
    target.in_field.turns_bound = 4; // This turn's end takes one off.
    tell({Event::Kind::is_bound, &target});
    return true;
  default:
    return true;
  }
}

bool Arena::strike(Creature& user, const Technique& technique, Creature& target, bool is_shared) {
  const bool is_status = technique.category == MoveCategory::status;
  const int highest = highest_damage(battle, user, technique, target);
  const auto note_failure = [&] {
    user.in_field.failed_move = &technique;
    user.in_field.failed_on = target.species;
  };
  if (wits::trainer::is_for_foes(technique.target)) {
    const bool is_immune = is_status ? effectiveness(technique.element, *target.species) == 0 ||
                                           technique.element == target.species->ward
                                     : highest == 0;
    if (is_immune) {
      note_failure();
    }
    if (is_immune || target.in_field.is_protected) {
      tell({Event::Kind::is_unharmed, &target});
      return false;
    }
    if (static_cast<int>(dice.below(100)) >= technique.accuracy) {
      tell({Event::Kind::is_missed, &target});
      return false;
    }
  }
  if (!is_status) {
    const int per_cent = (85 + static_cast<int>(dice.below(16))) * (is_shared ? 3 : 4) / 4;
    hurt(target, std::max(1, highest * per_cent / 100));
  }
  const bool had_effect = target.health > 0 && apply_effect(user, technique, target);
  if (is_status && !had_effect) {
    note_failure();
    tell({Event::Kind::fails, &user});
  }
  return had_effect || !is_status;
}

std::vector<Creature*> Arena::targets_of(Creature& user, const Technique& technique,
                                         Creature* aimed_at) {
  if (is_aimed(technique) && aimed_at != nullptr && reaches(battle, user, technique, *aimed_at)) {
    return {aimed_at};
  }
  const bool is_spread = wits::trainer::is_spread(technique.target);
  const int meant_bank =
      battle.bank_of(user) ^ (wits::trainer::is_for_foes(technique.target) ? 1 : 0);
  std::vector<Creature*> targets;
  for (const int bank : {0, 1}) {
    for (Creature& other : battle.side(bank).creatures) {
      if ((is_spread || bank == meant_bank) && reaches(battle, user, technique, other)) {
        targets.push_back(&other);
      }
    }
  }
  if (!is_spread && targets.size() > 1) {
    return {targets[dice.below(static_cast<std::uint32_t>(targets.size()))]};
  }
  return targets;
}

bool Arena::use(Creature& user, const Technique& technique, Creature* aimed_at) {
  tell({Event::Kind::uses, &user, technique.power, technique.name});
  user.in_field.failed_move = nullptr;
  const std::vector<Creature*> targets = targets_of(user, technique, aimed_at);
  if (targets.empty()) {
    tell({Event::Kind::fails, &user});
  }
  bool did_anything = false;
  for (Creature* target : targets) {
    did_anything = strike(user, technique, *target, targets.size() > 1) || did_anything;
  }
  user.in_field.must_recharge = did_anything && technique.effect == Effect::recharge;
  return did_anything;
}

void Arena::use(Creature& user, Item& item) {
  --item.count;
  tell({Event::Kind::uses, &user, 0, item.name});
  if (item.kind == ItemKind::boost) {
    raise(user, item.stat);
  } else if (item.kind == ItemKind::cure) {
    cure(user);
  } else {
    const int whole = item.kind == ItemKind::heal_fraction ? user.species->health : 1;
    heal(user, static_cast<int>(item.amount * static_cast<float>(whole)));
  }
}

} // namespace duel
