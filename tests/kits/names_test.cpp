// Inside `wits::Adapter`, a name in `wits` hides a game's own. So no plain noun is in `wits`.
#include "support/catch.hpp"

#include <wits/planner.hpp>
#include <wits/trainer.hpp>

#include <tuple>
#include <type_traits>

// A game's own, in the global namespace.
struct Battle {};
struct Creature {};
struct Item {};
struct Ailment {};
struct Grid {};
struct Cell {};
struct Character {};
struct Attack {};
struct Heal {};
struct Buff {};
struct Nuke {};
struct Flee {};
struct Panic {};
struct Warrior {};
struct Archer {};
struct Mage {};
struct Priest {};
struct Move {
  int strength = 0;
};

using OwnNouns = std::tuple<Battle, Creature, Item, Ailment, Grid, Cell, Character, Attack, Heal,
                            Buff, Nuke, Flee, Panic, Warrior, Archer, Mage, Priest>;

template <>
struct wits::Adapter<Move> {
  using Nouns = std::tuple<Battle, Creature, Item, Ailment, Grid, Cell, Character, Attack, Heal,
                           Buff, Nuke, Flee, Panic, Warrior, Archer, Mage, Priest>;

  static int power(const Move& move) { return move.strength; }
};

TEST_CASE("an Adapter can name a game's own Move, Item, Cell or Attack") {
  STATIC_REQUIRE(std::is_same_v<wits::Adapter<Move>::Nouns, OwnNouns>);
  CHECK(wits::fact::power(Move{40}) == 40);
}

TEST_CASE("a policy is in wits and in its kit's namespace, whatever its age") {
  STATIC_REQUIRE(std::is_same_v<wits::KeepDistance, wits::planner::KeepDistance>);
  STATIC_REQUIRE(std::is_same_v<wits::TrainerLv11, wits::trainer::TrainerLv11>);
}
