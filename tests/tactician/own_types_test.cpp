#include "support/catch.hpp"

#include <wits/tactician.hpp>

#include <range/v3/view/filter.hpp>

#include <array>
#include <list>
#include <memory>

namespace own_types_test {

// A game with few facts, under its own names, held by pointer in a list behind a view.
struct Place {
  double x, y, height;
};
struct Club {
  static constexpr int range = 2;
  static constexpr wits::Targets targets{.foes = true};
};
struct Orc {
  char clan;
  Place place;
  int blood;
  bool hidden = false;
  static constexpr int move_radius = 4;
  static std::array<Club, 1> skills() { return {}; }
};
struct Bruise {
  int damage;
};
struct Cave {
  std::list<std::unique_ptr<Orc>> orcs;

  [[nodiscard]] auto units() const {
    return orcs | ranges::views::filter([](const auto& orc) { return !orc->hidden; });
  }
  static Bruise simulate(const Orc& /*actor*/, Club /*club*/, const Orc& /*unit*/) { return {10}; }
  static bool walkable(const Orc& /*actor*/, wits::tactician::Vec2 place) { return place.x > 0; }
};

} // namespace own_types_test

template <>
struct wits::Adapter<own_types_test::Orc> {
  static char team(const own_types_test::Orc& orc) { return orc.clan; }
  static auto position(const own_types_test::Orc& orc) { return orc.place; }
  static int health(const own_types_test::Orc& orc) { return orc.blood; }
};

namespace own_types_test {

using namespace wits::tactician;
namespace tactician = wits::tactician;

TEST_CASE("a game needs only the facts that its policies read") {
  Cave cave;
  for (const Orc& orc : {Orc{'b', {1, 0, 0}, 1, true}, Orc{'b', {3, 0, 0}, 50},
                         Orc{'a', {0, 0, 0}, 50}, Orc{'b', {0, -5, 0}, 10}}) {
    cave.orcs.push_back(std::make_unique<Orc>(orc));
  }
  using Brute = Tactician<Fixed<ActionKill, 1>, Fixed<ActionHeal, 0>, Fixed<MoveAvoidDamage, 0>,
                          LaneWidth<1>>;
  STATIC_REQUIRE(std::is_empty_v<Brute>);

  std::array<std::byte, tactician::scratch_size({.positions = 64})> scratch{};
  Generator generator;
  const Pattern pattern = Pattern::rings(64);
  const Bundle bundle = *Brute{}.start(cave, 1, pattern, scratch, generator).finish();
  CHECK(bundle.target == 2);
  CHECK(within(bundle.destination, Vec2{0, -5}, 2.F));
  CHECK(bundle.destination.x > 0);
  CHECK(bundle.score == Approx(10. / 23));
}

} // namespace own_types_test
