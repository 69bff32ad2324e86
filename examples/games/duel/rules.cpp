#include "games/duel/rules.hpp"

#include "games/duel/bestiary.hpp"

#include <algorithm>

namespace duel {

using wits::BattleAction;
using Kind = BattleAction::Kind;

int stat_of(const Creature& creature, Stat stat) {
  const auto index = static_cast<std::size_t>(stat);
  const int base = creature.species->stats[index] * (creature.is_mega ? 5 : 4) / 4;
  const bool is_halved = (stat == Stat::attack && creature.status == Ailment::burn) ||
                         (stat == Stat::speed && creature.status == Ailment::paralysis);
  return base * (2 + creature.in_field.stages[index]) / (is_halved ? 4 : 2);
}

float same_element_bonus(const Technique& technique, const Creature& user) {
  const auto& elements = user.species->elements;
  const bool is_same = technique.element == elements[0] || technique.element == elements[1];
  return is_same && technique.element != Element::none ? 1.5F : 1;
}

bool can_suffer(const Creature& creature, Ailment ailment) {
  const auto is = [&](Element element) {
    return creature.species->elements[0] == element || creature.species->elements[1] == element;
  };
  return creature.status == Ailment::none && !(ailment == Ailment::burn && is(Element::flame)) &&
         !(ailment == Ailment::paralysis && is(Element::spark));
}

bool can_mega_evolve(const Battle& battle, const Creature& creature) {
  return creature.species->has_mega_form && !battle.party_of(creature).has_mega_evolved;
}

int highest_damage(const Battle& battle, const Creature& user, const Technique& technique,
                   const Creature& target) {
  const bool is_warded =
      technique.element != Element::none && technique.element == target.species->ward;
  const float chart = effectiveness(technique.element, *target.species);
  if (technique.category == MoveCategory::status || is_warded || chart == 0 ||
      (technique.effect == Effect::haunt && target.status != Ailment::sleep)) {
    return 0;
  }
  const bool is_physical = technique.category == MoveCategory::physical;
  const int attack = stat_of(user, is_physical ? Stat::attack : Stat::special_attack);
  const int defence = stat_of(target, is_physical ? Stat::defence : Stat::special_defence);
  const int base = 2 + technique.power * attack * 2 / (defence * 5);
  const float screen = battle.side(battle.bank_of(target)).screen_turns > 0 ? 0.5F : 1;
  const float factor = chart * same_element_bonus(technique, user) * screen;
  return std::max(1, static_cast<int>(static_cast<float>(base) * factor));
}

bool is_aimed(const Technique& technique) {
  return !wits::trainer::is_spread(technique.target) && technique.target != MoveTarget::self &&
         technique.target != MoveTarget::random_foe;
}

bool reaches(const Battle& battle, const Creature& user, const Technique& technique,
             const Creature& other) {
  if (!other.is_fighting()) {
    return false;
  }
  const bool is_self = &other == &user;
  const bool is_foe = battle.bank_of(other) != battle.bank_of(user);
  const bool is_near = are_near(user.slot, other.slot);
  switch (technique.target) {
  case MoveTarget::self:
    return is_self;
  case MoveTarget::one_ally:
    return !is_foe && !is_self && is_near;
  case MoveTarget::self_or_ally:
    return !is_foe && is_near;
  case MoveTarget::own_bank:
    return !is_foe;
  case MoveTarget::one_foe:
  case MoveTarget::near_foes:
    return is_foe && is_near;
  case MoveTarget::one_other:
  case MoveTarget::near_others:
    return !is_self && is_near;
  case MoveTarget::one_other_far:
  case MoveTarget::all_others:
    return !is_self;
  case MoveTarget::random_foe:
  case MoveTarget::all_foes:
    break;
  }
  return is_foe;
}

bool can_replace(const Creature& other, const Creature& leaving) {
  return other.slot < 0 && other.health > 0 && other.party_id == leaving.party_id;
}

namespace {

int times_ordered(const wits::BattleOrders& orders, Kind kind, std::size_t index) {
  return static_cast<int>(std::count_if(orders.begin(), orders.end(), [&](const auto& order) {
    return order.kind == kind && order.index == index;
  }));
}

bool is_of_use(const Item& item, const Creature& user) {
  if (item.kind == ItemKind::boost) {
    return user.in_field.stages[static_cast<std::size_t>(item.stat)] < stage_cap;
  }
  return item.kind == ItemKind::cure ? item.cures(user.status) : user.health < user.species->health;
}

void add_on_each_target(const Battle& battle, const Creature& user, const Technique& technique,
                        BattleAction action, std::vector<BattleAction>& actions) {
  for (action.target_bank = 0; action.target_bank < 2; ++action.target_bank) {
    const auto& creatures = battle.side(action.target_bank).creatures;
    for (std::size_t target = 0; target < creatures.size(); ++target) {
      if (reaches(battle, user, technique, creatures[target])) {
        action.target = static_cast<std::uint8_t>(target);
        actions.push_back(action);
      }
    }
  }
}

} // namespace

std::vector<BattleAction> legal_actions(const Battle& battle, int bank, std::size_t who,
                                        const wits::BattleOrders& earlier, bool with_wasted_items) {
  const auto& creatures = battle.side(bank).creatures;
  const Creature& user = creatures[who];
  const auto action = [&](Kind kind, std::size_t index = 0) {
    const auto self = static_cast<std::uint8_t>(who);
    return BattleAction{static_cast<std::uint32_t>(index), kind, self, self,
                        static_cast<std::uint8_t>(bank)};
  };
  if (user.in_field.must_recharge) {
    return {action(Kind::forced)};
  }
  std::vector<BattleAction> actions;
  for (std::size_t index = 0; index < user.moves.size(); ++index) {
    if (user.moves[index].pp > 0) {
      add_on_each_target(battle, user, *user.moves[index].technique, action(Kind::move, index),
                         actions);
    }
  }
  if (std::none_of(user.moves.begin(), user.moves.end(),
                   [](const Move& move) { return move.pp > 0; })) {
    add_on_each_target(battle, user, struggle, action(Kind::struggle), actions);
  }
  // A creature that can reach no foe may wait.
  if (std::none_of(actions.begin(), actions.end(),
                   [&](const auto& one) { return one.target_bank != bank; })) {
    actions.push_back(action(Kind::none));
  }
  const bool is_free = user.in_field.turns_bound == 0;
  for (std::size_t index = 0; is_free && index < creatures.size(); ++index) {
    if (can_replace(creatures[index], user) &&
        times_ordered(earlier, Kind::switch_in, index) == 0) {
      actions.push_back(action(Kind::switch_in, index));
    }
  }
  const auto& bag = battle.party_of(user).bag;
  for (std::size_t index = 0; index < bag.size(); ++index) {
    if (bag[index].count > times_ordered(earlier, Kind::item, index) &&
        (with_wasted_items || is_of_use(bag[index], user))) {
      actions.push_back(action(Kind::item, index));
    }
  }
  if (is_free) {
    actions.push_back(action(Kind::flee));
  }
  return actions;
}

bool may_mega_evolve(const Battle& battle, int bank, const BattleAction& action,
                     const wits::BattleOrders& earlier) {
  return (action.kind == Kind::move || action.kind == Kind::struggle ||
          action.kind == Kind::item) &&
         can_mega_evolve(battle, battle.side(bank).creatures[action.user]) &&
         std::none_of(earlier.begin(), earlier.end(),
                      [](const auto& order) { return order.mega_evolves; });
}

std::string_view why_illegal(const Battle& battle, wits::BattleParty party,
                             const wits::BattleOrders& orders) {
  const auto& creatures = battle.side(party.bank).creatures;
  wits::BattleOrders earlier;
  for (std::size_t who = 0; who < creatures.size(); ++who) {
    if (!creatures[who].is_fighting() || creatures[who].party_id != party.party_id) {
      continue;
    }
    if (earlier.size() == orders.size()) {
      return "a creature has no order";
    }
    const BattleAction& order = orders[earlier.size()];
    BattleAction plain = order;
    plain.mega_evolves = false;
    const auto legal = legal_actions(battle, party.bank, who, earlier, true);
    if (std::find(legal.begin(), legal.end(), plain) == legal.end()) {
      return "the rules do not allow that action";
    }
    if (order.mega_evolves && !may_mega_evolve(battle, party.bank, order, earlier)) {
      return "the rules do not allow that mega evolution";
    }
    earlier.push_back(order);
  }
  return earlier.size() == orders.size() ? "" : "there are more orders than creatures";
}

} // namespace duel
