// Plain structs with every fact, for a game that has no types of its own yet.
#pragma once

#include <wits/trainer/move_factors.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace wits::trainer {

struct Move {
  /// Which of the factors in move_factors.hpp the move gives.
  enum class Modifier : std::uint8_t {
    none,
    protection,
    healing,
    rest,
    party_cure,
    screen,
    needs_sleeper,
    inflicts_status,
  };

  std::string name{};
  int type = -1; ///< A row of the chart. Any other number is no type.
  int power = 0;
  MoveCategory category = MoveCategory::physical;
  MoveTarget target = MoveTarget::one_foe;
  int pp = 1;
  bool revealed = false;
  Modifier modifier = Modifier::none;

  float own_factor(const auto& user, const auto& aimed_at, const auto& ai) const {
    switch (modifier) {
    case Modifier::none:
      break;
    case Modifier::protection:
      return move_factor::protection(user, aimed_at, ai);
    case Modifier::healing:
      return move_factor::healing(user, aimed_at, ai);
    case Modifier::rest:
      return move_factor::rest(user, aimed_at, ai);
    case Modifier::party_cure:
      return move_factor::party_cure(user, aimed_at, ai);
    case Modifier::screen:
      return move_factor::screen(user, aimed_at, ai);
    case Modifier::needs_sleeper:
      return move_factor::needs_sleeper(user, aimed_at, ai);
    case Modifier::inflicts_status:
      return move_factor::inflicts_status(user, aimed_at, ai);
    }
    return ai.usual;
  }
};

struct Creature {
  std::string name{};
  int slot = -1; ///< Below 0 on the bench.
  int party_id = 0;
  std::vector<int> types{};
  int health = 100;
  int max_health = 100;
  int attack = 100;
  int defence = 100;
  int special_attack = 100;
  int special_defence = 100;
  std::vector<Move> moves{};
  Ailment status = Ailment::none;
  std::vector<int> stages{}; ///< By Item::stat. Those left out are 0.
  int last_sent_turn = 0;
  int protect_streak = 0;
  bool trapped = false;
  bool forced = false;
  bool can_mega_evolve = false;

  [[nodiscard]] int stage(std::size_t stat) const {
    return stat < stages.size() ? stages[stat] : 0;
  }
  [[nodiscard]] static bool has_revealed(const Move& move) { return move.revealed; }
};

struct Item {
  std::string name{};
  ItemKind kind = ItemKind::other;
  int count = 1;
  std::size_t stat = 0;
  float amount = 0;
  Ailment cure = Ailment::none; ///< What a cure is for. With `none` it is for all.

  [[nodiscard]] bool cures(Ailment status) const {
    return cure == Ailment::none || cure == status ||
           (cure == Ailment::poison && status == Ailment::toxic);
  }
};

struct Battle {
  struct Bank {
    std::vector<Creature> creatures{};
    std::vector<std::vector<Item>> bags{}; ///< By party_id. Those left out are empty.
    std::vector<std::string> screens{};    ///< The names of the moves whose screens are up.
  };

  std::array<Bank, 2> banks{};
  std::vector<std::vector<float>> chart{}; ///< [attacking][defending]. What is left out is 1.
  int turn = 1;

  [[nodiscard]] const std::vector<Creature>& creatures(int bank) const {
    return banks[static_cast<std::size_t>(bank)].creatures;
  }

  [[nodiscard]] std::span<const Item> bag(int bank, int party_id) const {
    const auto& bags = banks[static_cast<std::size_t>(bank)].bags;
    const auto party = static_cast<std::size_t>(party_id);
    return party < bags.size() ? bags[party] : std::span<const Item>{};
  }

  [[nodiscard]] float effectiveness(const Move& move, const Creature& target) const {
    const auto row = static_cast<std::size_t>(move.type);
    float product = 1;
    for (const int type : target.types) {
      const auto column = static_cast<std::size_t>(type);
      product *= row < chart.size() && column < chart[row].size() ? chart[row][column] : 1;
    }
    return product;
  }

  [[nodiscard]] static float stab(const Move& move, const Creature& user) {
    for (const int type : user.types) {
      if (type == move.type) {
        return 1.5F;
      }
    }
    return 1;
  }

  /// As in PSDK, a slot reaches its own number and the two beside it, on either bank.
  [[nodiscard]] static bool are_near(BattlePlace one, BattlePlace other) {
    return other.slot - 1 <= one.slot && one.slot - 1 <= other.slot;
  }

  [[nodiscard]] static bool can_mega_evolve(const Creature& creature) {
    return creature.can_mega_evolve;
  }

  [[nodiscard]] bool screen_is_up(int bank, const Move& move) const {
    for (const std::string& screen : banks[static_cast<std::size_t>(bank)].screens) {
      if (screen == move.name) {
        return true;
      }
    }
    return false;
  }
};

} // namespace wits::trainer
