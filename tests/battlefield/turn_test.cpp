#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

Skill shot(float damage, float cost, float range = 9) {
  return {
      .range = range, .cost = cost, .outcomes = {Outcome{.damage = damage}, Outcome{.chance = 0}}};
}

template <class Ai>
Ai eager() {
  Ai mind;
  REQUIRE((mind.template set<ai::ActionHealthTaken>(1) && mind.template set<ai::MoveToCover>(1)));
  return mind;
}

template <class Ai>
ai::Bundle choose(const Ai& mind, const auto& field, const auto& places) {
  wits::Generator generator{1};
  const wits::Result<ai::Bundle> bundle = mind.decide(field, 0, places, memory, generator);
  REQUIRE(bundle);
  return *bundle;
}

TEST_CASE("a unit shoots and falls back, or steps out, shoots and steps back") {
  const auto mind = eager<ai::Tactician<FewWeights, ai::CanMoveAfterActing>>();
  SureField field{{.units = {{.skills = {shot(4, 1)}}, {.team = 2, .position = {6, 0}}}}};
  std::vector<Tile> tiles{{.position = {0, 0}}, {.position = {-5, 0}, .cost = 2.5F, .cover = 1}};
  ai::Bundle bundle = choose(mind, field, tiles);
  CHECK((bundle.acts() && !bundle.moves && bundle.moves_after && bundle.end_place == 1));

  field.obstacles = {{{1, 0}, 0.41F}};
  tiles = {{.position = {0, 0}, .cover = 1}, {.position = {0, 1}, .cost = 0.5F}};
  bundle = choose(mind, field, tiles);
  CHECK((bundle.acts() && bundle.place == 1 && bundle.moves_after && bundle.end == Vec2{0, 0}));

  field.units[0].move_radius = 0.5F; // Enough to step out, but not to step back.
  CHECK_FALSE(choose(mind, field, tiles).moves_after);
}

/// Its foe blocks what would fell it, which only `simulate_later` can tell.
struct Parrying : SureField {
  static Wound simulate_later(const Unit&, const Tile&, const Skill& skill, const Unit&,
                              float health) {
    return {skill.outcomes[0].damage >= health ? 0 : skill.outcomes[0].damage};
  }
};

TEST_CASE("action points are weighed over the whole turn") {
  const auto mind = eager<ai::Tactician<FewWeights, ai::SpendActionPoints<>>>();
  SureField field{{.units = {{.action_points = 2, .skills = {shot(50, 2), shot(30, 1)}},
                             {.team = 2, .position = {6, 0}, .health = 60}}}};
  std::vector<Tile> tiles{{}};

  SECTION("two shots of 30 for 1 point each beat one of 50 for 2") {
    CHECK(choose(mind, field, tiles).skill == 1);
    CHECK(choose(mind, field, tiles).score == Approx(10. * 60 / 23));
    CHECK(choose(mind, Parrying{field}, tiles).skill == 0);
    field.units[0].skills[1].uses_left = 1;
    CHECK(choose(mind, field, tiles).skill == 0);
  }
  SECTION("a walk that leaves no point to strike loses to one that does") {
    field.units[0].skills = {shot(5, 1, 5)};
    tiles = {{}, {.position = {2, 0}, .cost = 2, .cover = 3}, {.position = {1, 0}, .cost = 1}};
    CHECK(choose(mind, field, tiles).place == 2);
  }
  SECTION("each step is planned again on the real result") {
    field.units.push_back({.team = 2, .position = {7, 0}, .health = 25});
    field.units[0].skills = {shot(30, 1)};
    std::vector<std::uint32_t> targets;
    wits::Generator generator{1};
    const auto flood_fill = [&] { return tiles; };
    // [take_turn]
    const auto perform = [&](const ai::Bundle& step) {
      targets.push_back(step.target);
      field.units[0].action_points -= 1;
      field.units[step.target].health -= 55; // More than was foreseen.
    };
    const ai::Status status = mind.take_turn(field, 0, flood_fill, memory, generator, perform);
    // [/take_turn]
    CHECK(status);
    CHECK(targets == std::vector<std::uint32_t>{1, 2});
  }
  SECTION("a game that takes no points is stopped") {
    wits::Generator generator{1};
    const auto places = [&] { return tiles; };
    CHECK(mind.take_turn(field, 0, places, memory, generator, [](const ai::Bundle&) {})
              .error()
              .problem == wits::Problem::over_limit);
  }
}

} // namespace
} // namespace battlefield
