// The duel's own types. facts.hpp tells the library how to read them.
#pragma once

#include <wits/trainer/vocabulary.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace duel {

using wits::ItemKind;
using wits::MoveCategory;
using wits::MoveTarget;
using wits::trainer::Ailment;

enum class Element : std::uint8_t { plain, flame, tide, leaf, spark, stone, gale, shade, none };
enum class Stat : std::uint8_t { attack, defence, special_attack, special_defence, speed };

inline constexpr std::size_t stat_count = 5;
inline constexpr int stage_cap = 6;

/// What a move does besides damage.
enum class Effect : std::uint8_t {
  none,
  inflict,    ///< Its ailment: always for a status move, else one time in five.
  raise,      ///< Its stat, by two stages.
  protect,    ///< Blocks moves for the turn. Each use in a row is a third as likely to work.
  heal,       ///< Half of the target's health.
  rest,       ///< All health and any status, for two turns asleep.
  cure_party, ///< Every status in the user's party.
  screen,     ///< Halves the damage that the user's side takes, for five turns.
  haunt,      ///< Works only on a sleeper.
  recharge,   ///< The user loses its next turn.
  bind,       ///< The target cannot leave for three turns.
  retreat,    ///< The user leaves the field.
};

struct Technique {
  std::string_view name;
  Element element = Element::plain;
  MoveCategory category = MoveCategory::physical;
  int power = 0;
  int accuracy = 100; ///< In per cent.
  MoveTarget target = MoveTarget::one_other;
  Effect effect = Effect::none;
  Ailment ailment = Ailment::none;
  Stat stat = Stat::attack;
  int priority = 0;
  int uses = 12;
};

struct Species {
  std::string_view name;
  std::array<Element, 2> elements;
  int health;
  std::array<int, stat_count> stats;
  Element ward = Element::none; ///< An element that cannot touch it, though the chart says it can.
  bool has_mega_form = false;
};

struct Move {
  const Technique* technique = nullptr;
  int pp = 0;
  bool was_seen = false;
};

struct Creature {
  const Species* species = nullptr;
  std::array<Move, 4> moves{};
  int party_id = 0;
  int slot = -1;
  int health = 0;
  Ailment status = Ailment::none;
  int turns_asleep = 0;
  int last_sent_turn = -1;
  bool is_mega = false;

  /// All of this ends when the creature leaves the field.
  struct InField {
    std::array<int, stat_count> stages{};
    int protect_streak = 0;
    int turns_bound = 0;
    bool is_protected = false;
    bool must_recharge = false;
    const Technique* failed_move = nullptr; ///< Its last, if that could not work on `failed_on`.
    const Species* failed_on = nullptr;
  } in_field{};

  [[nodiscard]] bool is_fighting() const { return slot >= 0 && health > 0; }
};

struct Item {
  std::string_view name;
  ItemKind kind = ItemKind::other;
  int count = 0;
  float amount = 0;
  Stat stat = Stat::attack;
  Ailment cure = Ailment::none; ///< With `none`, a cure is for all.

  [[nodiscard]] bool cures(Ailment status) const {
    return status != Ailment::none && (cure == Ailment::none || cure == status);
  }
};

struct Party {
  std::vector<Item> bag;
  bool has_mega_evolved = false;
};

struct Side {
  std::vector<Creature> creatures;
  std::vector<Party> parties;
  int screen_turns = 0;
};

struct Battle {
  std::array<Side, 2> sides;
  int turn = 1;

  [[nodiscard]] Side& side(int bank) { return sides[static_cast<std::size_t>(bank)]; }
  [[nodiscard]] const Side& side(int bank) const { return sides[static_cast<std::size_t>(bank)]; }

  [[nodiscard]] int bank_of(const Creature& creature) const {
    for (const Creature& other : sides[0].creatures) {
      if (&other == &creature) {
        return 0;
      }
    }
    return 1;
  }

  [[nodiscard]] const Party& party_of(const Creature& creature) const {
    return side(bank_of(creature)).parties[static_cast<std::size_t>(creature.party_id)];
  }
  [[nodiscard]] Party& party_of(const Creature& creature) {
    return side(bank_of(creature)).parties[static_cast<std::size_t>(creature.party_id)];
  }
};

/// Two trainers on a side have a slot each. One trainer in two slots is a couple.
struct Format {
  int slots = 1;
  int trainers = 1;
};

inline constexpr Format singles{1, 1};
inline constexpr Format doubles{2, 1};
inline constexpr Format tag_team{2, 2};
inline constexpr Format triples{3, 1};

} // namespace duel
