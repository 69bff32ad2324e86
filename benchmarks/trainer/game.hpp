// The game that every variant of `trainer/` reads: compact, as one that cares for speed would be.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace bench::trainer {

using wits::ItemKind;
using wits::MoveCategory;
using wits::MoveTarget;
using wits::trainer::Ailment;

/// With fewer scenes than this, a processor learns the branches of each.
inline constexpr std::size_t scene_count = 4096;

inline constexpr std::size_t type_count = 18;

/// As in the best-known chart, 2 % of pairs are immune, 19 % resisted and 16 % weak.
/// The last row and column are for no type.
inline constexpr auto chart = [] {
  wits::Generator generator{1};
  std::array<std::array<float, type_count + 1>, type_count + 1> cells{};
  for (std::size_t row = 0; row <= type_count; ++row) {
    for (std::size_t column = 0; column <= type_count; ++column) {
      const std::uint32_t draw =
          row == type_count || column == type_count ? 99 : generator.below(100);
      cells[row][column] = draw < 2 ? 0 : draw < 21 ? 0.5F : draw < 37 ? 2 : 1;
    }
  }
  return cells;
}();

struct Move {
  std::uint8_t type = type_count;
  std::uint8_t power = 0;
  std::uint8_t pp = 1;
  MoveCategory category = MoveCategory::physical;
  MoveTarget target = MoveTarget::one_foe;
  bool revealed = false;
};

struct Creature {
  std::array<Move, 4> moves{};
  std::array<std::uint8_t, 2> types{};
  std::int16_t slot = -1;
  std::int16_t health = 0;
  std::int16_t max_health = 0;
  std::int16_t attack = 0;
  std::int16_t defence = 0;
  std::int16_t special_attack = 0;
  std::int16_t special_defence = 0;
  std::int16_t last_sent_turn = -1;
  std::array<std::int8_t, 5> stages{};
  Ailment status = Ailment::none;
  bool trapped = false;
  bool holds_mega_stone = false;

  [[nodiscard]] int stage(std::size_t stat) const { return stages[stat]; }
  [[nodiscard]] static bool has_revealed(const Move& move) { return move.revealed; }
};

struct Item {
  ItemKind kind = ItemKind::other;
  Ailment cure = Ailment::none;
  std::uint8_t stat = 0;
  int count = 0;
  float amount = 0;

  [[nodiscard]] bool cures(Ailment status) const { return cure == status; }
};

struct Battle {
  std::array<std::vector<Creature>, 2> banks;
  std::vector<Item> items;
  int turn = 1;

  [[nodiscard]] const std::vector<Creature>& creatures(int bank) const {
    return banks[static_cast<std::size_t>(bank)];
  }
  [[nodiscard]] const std::vector<Item>& bag(int /*bank*/, int /*party_id*/) const { return items; }
  [[nodiscard]] static float effectiveness(const Move& move, const Creature& target) {
    const auto& row = chart[move.type];
    return row[target.types[0]] * row[target.types[1]];
  }
  [[nodiscard]] static float stab(const Move& move, const Creature& user) {
    return move.type == user.types[0] || move.type == user.types[1] ? 1.5F : 1.F;
  }
  [[nodiscard]] static bool can_mega_evolve(const Creature& creature) {
    return creature.holds_mega_stone;
  }
};

/// A fifth are status moves, and a third of those are on oneself. One in sixteen has no PP.
inline Move random_move(wits::Generator& generator) {
  constexpr std::array targets{MoveTarget::one_foe,    MoveTarget::one_other,
                               MoveTarget::one_other,  MoveTarget::one_other_far,
                               MoveTarget::random_foe, MoveTarget::near_foes,
                               MoveTarget::all_foes,   MoveTarget::near_others};
  Move move;
  move.type = static_cast<std::uint8_t>(generator.below(type_count));
  move.pp = static_cast<std::uint8_t>(generator.below(16));
  move.revealed = generator.chance(0.5F);
  move.target = targets[generator.below(targets.size())];
  if (generator.chance(0.2F)) {
    move.category = MoveCategory::status;
    move.target = generator.below(3) == 0 ? MoveTarget::self : move.target;
  } else {
    move.category = generator.chance(0.5F) ? MoveCategory::physical : MoveCategory::special;
    move.power = static_cast<std::uint8_t>(20 + 5 * generator.below(27));
  }
  return move;
}

inline Creature random_creature(wits::Generator& generator) {
  const auto stat = [&] { return static_cast<std::int16_t>(50 + generator.below(150)); };
  Creature creature;
  for (Move& move : creature.moves) {
    move = random_move(generator);
  }
  creature.types[0] = static_cast<std::uint8_t>(generator.below(type_count));
  creature.types[1] =
      static_cast<std::uint8_t>(generator.chance(0.5F) ? generator.below(type_count) : type_count);
  creature.health = stat();
  creature.max_health = 200;
  creature.attack = stat();
  creature.defence = stat();
  creature.special_attack = stat();
  creature.special_defence = stat();
  creature.holds_mega_stone = generator.chance(0.25F);
  return creature;
}

/// Singles, with six creatures a side.
inline Battle random_battle(wits::Generator& generator) {
  Battle battle;
  const std::uint32_t turn = 1 + generator.below(20);
  battle.turn = static_cast<int>(turn);
  for (auto& bank : battle.banks) {
    for (int count = 0; count < 6; ++count) {
      bank.push_back(random_creature(generator));
    }
    bank[0].slot = 0;
    bank[0].last_sent_turn = static_cast<std::int16_t>(generator.below(turn));
  }
  return battle;
}

} // namespace bench::trainer
