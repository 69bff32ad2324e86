// The AI as PSDK is built: each step returns a list, and each option is an action object.
// Every list is reserved, so it allocates once.
#pragma once

#include "trainer/heuristics.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace bench::trainer {

class Action {
public:
  virtual ~Action() = default;
  [[nodiscard]] virtual BattleAction describe(const Battle& battle, const Creature& user) const = 0;
};

class AttackAction final : public Action {
public:
  AttackAction(const Move& move, const Creature& target) : move_{&move}, target_{&target} {}

  [[nodiscard]] BattleAction describe(const Battle& battle, const Creature& user) const override {
    return move_ == &struggle
               ? action_of(battle, Kind::struggle, 0, user, *target_)
               : action_of(battle, Kind::move, static_cast<std::size_t>(move_ - user.moves.data()),
                           user, *target_);
  }

private:
  const Move* move_;
  const Creature* target_;
};

/// A switch, an item or flight.
template <Kind Which>
class IndexedAction final : public Action {
public:
  explicit IndexedAction(std::size_t index) : index_{index} {}

  [[nodiscard]] BattleAction describe(const Battle& battle, const Creature& user) const override {
    return action_of(battle, Which, index_, user, user);
  }

private:
  std::size_t index_;
};

class Objects {
public:
  explicit Objects(const Flags& flags) : flags_{flags}, score_{flags} {}

  std::vector<BattleAction> trigger(const Battle& battle, wits::Generator& generator) const {
    std::vector<BattleAction> orders;
    for (const Creature* user : living_in_field(battle.banks[0])) {
      const Turn turn{battle, generator, user->slot};
      const Options options = options_for(turn, *user);
      BattleAction action = options[best_of(options, generator)].action->describe(battle, *user);
      action.mega_evolves =
          flags_.can_mega_evolve && action.kind != Kind::switch_in && user->holds_mega_stone;
      orders.push_back(action);
    }
    return orders;
  }

private:
  struct Option {
    float score;
    std::unique_ptr<Action> action;
  };
  using Options = std::vector<Option>;
  using Creatures = std::vector<const Creature*>;

  struct Turn {
    const Battle& battle;
    wits::Generator& generator;
    int slot;
  };

  template <class Range, class Test>
  static auto select(const Range& range, const Test& test) {
    std::vector<const typename Range::value_type*> selected;
    selected.reserve(range.size());
    for (const auto& element : range) {
      if (test(element)) {
        selected.push_back(&element);
      }
    }
    return selected;
  }

  static Creatures living_in_field(const std::vector<Creature>& bank) {
    return select(bank, [](const Creature& one) { return one.slot >= 0 && one.health > 0; });
  }

  static std::size_t best_of(const Options& options, wits::Generator& generator) {
    Leader<std::size_t> best;
    for (std::size_t index = 0; index < options.size(); ++index) {
      best.offer(index, options[index].score, generator);
    }
    return best.option;
  }

  static float best_score(const Options& options) {
    float best = 0;
    for (const Option& option : options) {
      best = std::max(best, option.score);
    }
    return best;
  }

  static Creatures targets_of(const Turn& turn, const Move& move, const Creature& user) {
    if (move.target == MoveTarget::self) {
      return {&user};
    }
    return select(turn.battle.banks[1], [&](const Creature& foe) {
      return foe.slot >= 0 && foe.health > 0 && reaches(move, turn.slot, foe.slot);
    });
  }

  /// The move on each of its targets, and then one of those.
  Option option_for(const Turn& turn, const Move& move, const Creature& user) const {
    const Creatures targets = targets_of(turn, move, user);
    Options options;
    options.reserve(targets.size());
    float total = 0;
    for (const Creature* target : targets) {
      options.push_back({score_(turn.battle, move, user, *target),
                         std::make_unique<AttackAction>(move, *target)});
      total += options.back().score;
    }
    if (is_spread(move)) {
      return {total / static_cast<float>(options.size()), std::move(options[0].action)};
    }
    const bool chooses = flags_.can_choose_target && move.target != MoveTarget::random_foe;
    return std::move(
        options[chooses || options.size() == 1
                    ? best_of(options, turn.generator)
                    : turn.generator.below(static_cast<std::uint32_t>(options.size()))]);
  }

  Options move_options(const Turn& turn, const Creature& user, std::size_t room) const {
    auto usable = select(user.moves, [](const Move& move) { return move.pp > 0; });
    if (usable.empty()) {
      usable.push_back(&struggle);
    }
    Options options;
    options.reserve(usable.size() + room);
    for (const Move* move : usable) {
      options.push_back(option_for(turn, *move, user));
    }
    return options;
  }

  float danger(const Turn& turn, const Creature& user) const {
    float highest = -1;
    if (flags_.read_opponent_moves) {
      for (const Creature* foe : living_in_field(turn.battle.banks[1])) {
        for (const Move* move : select(foe->moves, [](const Move& one) { return one.revealed; })) {
          highest = std::max(highest, score_(turn.battle, *move, *foe, user));
        }
      }
    }
    return highest >= 0 ? highest : turn.generator.fraction();
  }

  Options options_for(const Turn& turn, const Creature& user) const {
    const Battle& battle = turn.battle;
    const auto& party = battle.banks[0];
    Options options = move_options(turn, user, party.size() + battle.items.size());
    if (flags_.can_switch && !user.trapped && danger(turn, user) > best_score(options)) {
      for (const Creature* other :
           select(party, [](const Creature& one) { return one.slot < 0 && one.health > 0; })) {
        const auto index = static_cast<std::size_t>(other - party.data());
        options.push_back({best_score(move_options(turn, *other, 0)),
                           std::make_unique<IndexedAction<Kind::switch_in>>(index)});
      }
    }
    for (std::size_t index = 0; flags_.can_use_item && index < battle.items.size(); ++index) {
      if (const auto score = item_score(flags_, battle, battle.items[index], user)) {
        options.push_back({*score, std::make_unique<IndexedAction<Kind::item>>(index)});
      }
    }
    if (flags_.can_flee && !user.trapped) {
      options.push_back({wits::infinity, std::make_unique<IndexedAction<Kind::flee>>(0)});
    }
    return options;
  }

  Flags flags_;
  VirtualScorer score_;
};

} // namespace bench::trainer
