// A battle of three heroes against three, with no map. It knows nothing of wits.
//
// The heroes act in a fixed order. Mana never comes back and every hero has a free attack, so a
// battle between players who use their turns always ends.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace party {

/// A new status replaces one of its own kind.
struct Status {
  enum class Kind : std::uint8_t { poison, regrowth, guard, stun, anthem, exposed };
  // [status]
  Kind kind{};
  int turns = 0;           ///< Of its bearer, that have yet to begin. It ends with the last.
  int damage_per_turn = 0; ///< As each of those turns begins. A shield does not stop it.
  int healing_per_turn = 0;
  int shield = 0; ///< The damage that it will still absorb.
  bool skips_turns = false;
  float damage_dealt = 0; ///< The share that is added to the bearer's attacks.
  float damage_taken = 0; ///< The share that is added to attacks on the bearer.
  // [/status]

  [[nodiscard]] const char* name() const {
    return std::array{
        "poison", "regrowth", "guard", "stun", "anthem", "exposed"}[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] bool is_harmful() const {
    return damage_per_turn > 0 || skips_turns || damage_taken > 0;
  }
};

struct Skill {
  std::string_view name;
  int price = 0;          ///< In mana.
  bool is_help = false;   ///< It is used on the hero's own side, the hero included.
  bool is_spread = false; ///< It lands on everyone who stands on its target's side.
  int damage = 0;
  int healing = 0;
  bool cures = false; ///< It ends every harmful status.
  std::optional<Status> status{};
};

struct Hero {
  std::string_view name;
  int max_health = 0;
  int mana = 0;
  std::array<Skill, 3> skills{}; ///< The first is a free attack.
  int team = 0;
  int health = max_health;
  int time_to_act = 0; ///< Its place in the queue. At 0 it is this hero's turn.
  std::vector<Status> statuses{};

  [[nodiscard]] auto total(auto Status::* part) const {
    decltype(Status{}.*part + 0) sum = 0;
    for (const Status& status : statuses) {
      sum += status.*part;
    }
    return sum;
  }
};

inline std::array<Hero, 6> roster() {
  using enum Status::Kind;
  const auto attack = [](std::string_view name, int price, int damage,
                         std::optional<Status> status = {}) {
    return Skill{.name = name, .price = price, .damage = damage, .status = status};
  };
  const auto help = [](std::string_view name, int price, int healing,
                       std::optional<Status> status = {}) {
    return Skill{
        .name = name, .price = price, .is_help = true, .healing = healing, .status = status};
  };
  const auto spread = [](Skill skill) {
    skill.is_spread = true;
    return skill;
  };
  const auto curing = [](Skill skill) {
    skill.cures = true;
    return skill;
  };
  return {{
      {"Knight",
       140,
       12,
       {attack("Slash", 0, 18),
        attack("Bash", 4, 12, Status{.kind = stun, .turns = 1, .skips_turns = true}),
        help("Guard", 3, 0, Status{.kind = guard, .turns = 3, .shield = 35})}},
      {"Mage",
       90,
       18,
       {attack("Spark", 0, 15), spread(attack("Fireball", 6, 16)), attack("Lance", 4, 32)}},
      {"Cleric",
       110,
       18,
       {attack("Mace", 0, 14), curing(help("Heal", 4, 38)), spread(help("Prayer", 6, 22))}},
      {"Rogue",
       100,
       12,
       {attack("Stab", 0, 21),
        attack("Venom", 3, 8, Status{.kind = poison, .turns = 3, .damage_per_turn = 9}),
        attack("Expose", 3, 14, Status{.kind = exposed, .turns = 2, .damage_taken = 0.5F})}},
      {"Bard",
       105,
       15,
       {attack("Sling", 0, 16),
        spread(help("Anthem", 5, 0, Status{.kind = anthem, .turns = 3, .damage_dealt = 0.3F})),
        attack("Lullaby", 5, 0, Status{.kind = stun, .turns = 2, .skips_turns = true})}},
      {"Druid",
       115,
       16,
       {attack("Thorn", 0, 16),
        help("Regrowth", 3, 12, Status{.kind = regrowth, .turns = 3, .healing_per_turn = 9}),
        spread(attack("Swarm", 5, 0, Status{.kind = poison, .turns = 3, .damage_per_turn = 5}))}},
  }};
}

/// What a skill does to one hero.
struct Effect {
  int damage = 0;   ///< To its health.
  int absorbed = 0; ///< By its shield.
  int healing = 0;
  bool cures = false;
  std::optional<Status> statuses{};
};

/// Indices into the acting hero's skills and the battle's units.
struct Command {
  std::size_t skill = 0;
  std::size_t target = 0;
};

class Battle {
public:
  static constexpr int most_turns = 600;

  /// Both teams get the same three heroes, and the order of the six is drawn. Team 0 comes first in
  /// `units`.
  explicit Battle(std::uint64_t seed) : dice_{seed} {
    std::array<Hero, 6> heroes = roster();
    std::array places{0, 1, 2, 3, 4, 5};
    shuffle(heroes);
    shuffle(places);
    for (std::size_t index = 0; index < units.size(); ++index) {
      units[index] = heroes[index % 3];
      units[index].team = index < 3 ? 0 : 1;
      units[index].time_to_act = places[index];
    }
  }

  /// The effect of an attack at `percent` of its damage. The dice give from 85 to 115.
  static Effect effect_of(const Hero& actor, const Skill& skill, const Hero& unit, int percent) {
    const float scaled = static_cast<float>(skill.damage * percent) *
                         (1 + actor.total(&Status::damage_dealt)) *
                         (1 + unit.total(&Status::damage_taken));
    const int damage = (static_cast<int>(scaled) + 50) / 100;
    const int absorbed = std::min(damage, unit.total(&Status::shield));
    return {damage - absorbed, absorbed, skill.healing, skill.cures, skill.status};
  }

  /// The mean effect.
  static Effect simulate(const Hero& actor, const Skill& skill, const Hero& unit) {
    return effect_of(actor, skill, unit, 100);
  }

  /// Whose turn it is.
  [[nodiscard]] std::size_t actor() const {
    return static_cast<std::size_t>(std::ranges::find(units, 0, &Hero::time_to_act) -
                                    units.begin());
  }

  [[nodiscard]] std::optional<int> winner() const {
    for (const int team : {0, 1}) {
      if (std::ranges::none_of(
              units, [&](const Hero& hero) { return hero.team != team && hero.health > 0; })) {
        return team;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_legal(Command command) const {
    const Hero& hero = units[actor()];
    if (command.skill >= hero.skills.size() || command.target >= units.size()) {
      return false;
    }
    const Skill& skill = hero.skills[command.skill];
    const Hero& target = units[command.target];
    return skill.price <= hero.mana && target.health > 0 &&
           skill.is_help == (target.team == hero.team);
  }

  [[nodiscard]] bool lands_on(Command command, std::size_t index) const {
    const bool is_spread = units[actor()].skills[command.skill].is_spread;
    return units[index].health > 0 &&
           (is_spread ? units[index].team == units[command.target].team : index == command.target);
  }

  /// Carries a command out, and goes on to the next hero who can act. With no command, or an
  /// illegal one, the hero passes.
  void perform(std::optional<Command> command) {
    Hero& hero = units[actor()];
    if (command && is_legal(*command)) {
      const Skill& skill = hero.skills[command->skill];
      hero.mana -= skill.price;
      for (std::size_t index = 0; index < units.size(); ++index) {
        if (lands_on(*command, index)) {
          apply(effect_of(hero, skill, units[index], 85 + static_cast<int>(dice_() % 31)),
                units[index]);
        }
      }
    }
    ++turns;
    while (!winner() && !begin_next_turn()) {
    }
  }

  /// Plays to the end, and gives the winner, or nothing after `most_turns`. Each player is a
  /// function of the battle that gives a command.
  std::optional<int> play(auto&& team_0, auto&& team_1) {
    while (!winner() && turns < most_turns) {
      if (units[actor()].team == 0) {
        perform(team_0(std::as_const(*this)));
      } else {
        perform(team_1(std::as_const(*this)));
      }
    }
    return winner();
  }

  std::array<Hero, 6> units;
  int turns = 0; ///< That have been played.

private:
  /// std::shuffle differs between platforms.
  void shuffle(auto& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[static_cast<std::size_t>(dice_() % count)]);
    }
  }

  static void change_health(Hero& hero, int damage, int healing) {
    hero.health =
        hero.health > damage ? std::min(hero.health - damage + healing, hero.max_health) : 0;
    if (hero.health == 0) {
      hero.statuses.clear();
    }
  }

  static void apply(const Effect& effect, Hero& hero) {
    for (Status& status : hero.statuses) {
      status.shield -= std::min(status.shield, effect.absorbed);
    }
    std::erase_if(hero.statuses, [&](const Status& status) {
      return (effect.cures && status.is_harmful()) ||
             (effect.statuses && effect.statuses->kind == status.kind);
    });
    if (effect.statuses) {
      hero.statuses.push_back(*effect.statuses);
    }
    change_health(hero, effect.damage, effect.healing);
  }

  /// Whether the next hero in the queue can act.
  bool begin_next_turn() {
    std::erase_if(units[actor()].statuses, [](const Status& status) { return status.turns == 0; });
    for (Hero& hero : units) {
      hero.time_to_act = (hero.time_to_act + 5) % 6;
    }
    Hero& hero = units[actor()];
    for (Status& status : hero.statuses) {
      --status.turns;
    }
    change_health(hero, hero.total(&Status::damage_per_turn),
                  hero.total(&Status::healing_per_turn));
    return hero.health > 0 && hero.total(&Status::skips_turns) == 0;
  }

  std::mt19937_64 dice_;
};

} // namespace party
