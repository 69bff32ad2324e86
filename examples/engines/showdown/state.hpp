// A Showdown battle as one player knows it. Names are the simulator's ids, such as "stealthrock".
#pragma once

#include <wits/trainer/vocabulary.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace showdown {

using wits::MoveCategory;
using wits::MoveTarget;
using wits::trainer::Ailment;

enum Stat : std::size_t { atk, def, spa, spd, spe, stat_count };
using Stats = std::array<float, stat_count>;
using Names = std::vector<std::string>;

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}
inline bool holds(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// A move's entry in the dex.
struct Technique {
  std::string id{};
  std::string type{};
  MoveCategory category = MoveCategory::status;
  MoveTarget target = MoveTarget::one_other;
  float power = 0; ///< 0 also where it depends on the battle.
  float accuracy = 1;
  float hits = 1;
  int priority = 0;
  Names flags{};
  Stats user_boosts{};
  Stats target_boosts{};
  Ailment ailment = Ailment::none;
  float ailment_chance = 0;
  std::string side_condition{};
  float healing = 0;
  float drain = 0; ///< Recoil is below 0.
  bool has_secondary = false;
  bool ignores_chart = false;
  bool deals_level = false;
  bool always_crits = false;
  bool protects = false;
  bool self_destructs = false;
  bool switches_out = false;
};

struct Move {
  const Technique* technique = nullptr;
  bool disabled = false;
  std::string
      aim{}; ///< The request's kind of target. A move that the user is locked into has none.
  float likelihood = 1; ///< That a foe has it.
};

struct Creature {
  int slot = -1;
  float level = 100;
  float weight = 1;
  float health = 1;
  float max_health = 1;
  Names types{};
  Names former_types{};    ///< Those that it had before it terastallized, if it has.
  std::string tera_type{}; ///< Empty unless it may terastallize now.
  Stats stats{};           ///< A foe's are estimated from its species and level.
  Stats boosts{};
  Ailment status = Ailment::none;
  int turns_slept = 0;
  int turns_poisoned = 0; ///< Since it came in.
  int times_hit = 0;
  std::string ability{}; ///< Empty while unknown.
  Names possible_abilities{};
  std::string item{};                                       ///< Empty while unknown.
  std::map<std::string, float, std::less<>> likely_items{}; ///< While it is unknown.
  std::vector<Move> moves{}; ///< A foe has only those that it has shown.
  std::vector<Move> assumed_moves{};
  Names volatiles{};
  Names immune_to{};
  std::string last_move{};
  bool last_move_failed = false;
  int last_sent_turn = -1;
  int protect_streak = 0;
  bool has_lost_item = false;
  bool is_foe = false;
  bool trapped = false;
  bool forced = false;
  bool can_mega_evolve = false;
  bool must_leave = false;
  bool is_reviving = false;
  bool is_commanding = false;

  [[nodiscard]] bool is(std::string_view type) const { return holds(types, type); }
  [[nodiscard]] bool has(std::initializer_list<std::string_view> abilities) const {
    return is_among(ability, abilities);
  }
  [[nodiscard]] float chance_of(std::string_view held) const {
    const auto found = likely_items.find(held);
    return item == held ? 1 : found == likely_items.end() ? 0 : found->second;
  }
  [[nodiscard]] bool may_have(std::initializer_list<std::string_view> abilities) const {
    return has(abilities) ||
           (ability.empty() && std::any_of(possible_abilities.begin(), possible_abilities.end(),
                                           [&](auto& one) { return is_among(one, abilities); }));
  }
};

struct Side {
  std::vector<Creature> creatures;
  std::map<std::string, int> conditions;

  [[nodiscard]] int layers(const std::string& condition) const {
    const auto found = conditions.find(condition);
    return found == conditions.end() ? 0 : found->second;
  }
};

/// What lasts from one question to the next.
struct Dex {
  std::map<std::string, std::map<std::string, float>> chart; ///< [attacking][defending]
  std::map<std::string, Technique> techniques;
};

struct Battle {
  const Dex* dex = nullptr;
  std::array<Side, 2> sides; ///< The player's, then the foe's.
  /// By slot, the player's creatures as they would be if they terastallized now.
  std::map<int, Creature> tera_forms;
  int slots = 1;
  int turn = 1;
  std::string weather;
  Names field;

  [[nodiscard]] const Side& side_of(const Creature& creature) const {
    return sides[creature.is_foe ? 1 : 0];
  }
  [[nodiscard]] const Side& side_against(const Creature& creature) const {
    return sides[creature.is_foe ? 0 : 1];
  }
  [[nodiscard]] bool is_sunny() const { return is_among(weather, {"sunnyday", "desolateland"}); }
  [[nodiscard]] bool is_rainy() const { return is_among(weather, {"raindance", "primordialsea"}); }
  [[nodiscard]] bool is_snowy() const { return is_among(weather, {"snow", "snowscape", "hail"}); }
};

/// One move, by one creature on another.
struct Use {
  const Battle& battle;
  const Creature& user;
  const Technique& move;
  const Creature& target;

  [[nodiscard]] bool is(std::initializer_list<std::string_view> ids) const {
    return is_among(move.id, ids);
  }
  [[nodiscard]] bool has_flag(std::string_view flag) const { return holds(move.flags, flag); }
};

} // namespace showdown
