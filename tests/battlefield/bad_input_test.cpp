#include "battlefield/comparison.hpp"

#include <range/v3/view/filter.hpp>
#include <range/v3/view/transform.hpp>

#include <list>

namespace battlefield {
namespace {

using Careful = ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, ai::Fixed<ai::MoveToCover, 1>,
                              ai::AimAtGivenPoints>;

/// Its simulation gives a list of any length.
struct Listed : Field {
  std::vector<Outcome> outcomes{{.damage = 3}};
  [[nodiscard]] const std::vector<Outcome>& simulate(const Unit&, const Skill&, const Unit&) const {
    return outcomes;
  }
};

struct ByPlace : Listed {
  float chance = 0.5F;
  [[nodiscard]] float chances(const Unit&, const Tile& from, const Skill&, const Unit&) const {
    return chance * from.cover;
  }
};

Listed duel() {
  return {{.units = {{.skills = {{}, {.shape = ai::CircleAroundTarget{0.2F}, .range = 9}}},
                     {.team = 2, .position = {5, 0}}}}};
}

wits::Result<ai::Bundle> attempt(const auto& field, auto&& places) {
  wits::Generator generator{1};
  return Careful{}.decide(field, 0, places, memory, generator);
}

std::string refusal(const wits::Result<ai::Bundle>& result) {
  return std::string{result.error().message} + " #" + std::to_string(result.error().number);
}

TEST_CASE("places that make no sense are refused with the cause") {
  using Tiles = std::vector<Tile>;
  CHECK(refusal(attempt(duel(), Tiles{})).starts_with("there are no places"));
  CHECK(refusal(attempt(duel(), Tiles{{{1, 0}}}))
            .starts_with("the place where the actor stands is not among"));
  Tiles many(40);
  many[37].position.y = NAN;
  CHECK(refusal(attempt(duel(), many)) == "a place's position is NaN or past 1e8 #37");
  CHECK(refusal(attempt(duel(), Tiles(65'537))) == "a decision has at most 65,536 places #0");
  CHECK(refusal(attempt(duel(), std::array<const Tile*, 2>{many.data(), nullptr})) ==
        "a place is an empty pointer #1");
}

TEST_CASE("a place that is given twice counts as two, and the first is the start") {
  const ai::Bundle bundle = *attempt(duel(), std::vector<Tile>{{}, {.cover = 1}});
  CHECK((bundle.place == 1 && bundle.moves));
}

struct Floor {
  int x, y;
  bool is_start;
  float cover;

  friend int height_of(const Floor& /*floor*/) { return 0; }
};

TEST_CASE("places may be any range or view, and may mark the start") {
  const std::list<Floor> floors{{0, 0, false, 1}, {0, 0, true, 2}, {3, 0, false, 1}};
  const ai::Bundle bundle = *attempt(duel(), floors);
  CHECK((bundle.place == 1 && !bundle.moves));

  const Listed field = duel();
  wits::Generator generator{1};
  ai::Decision decision = Careful{}.start(
      field, 0, floors | ranges::views::filter([](const Floor& floor) {
                  return floor.is_start || floor.x > 0;
                }) | ranges::views::transform([](Floor floor) {
                  return Floor{floor.x, 0, floor.is_start, static_cast<float>(floor.x)};
                }),
      memory, generator);
  const ai::Bundle sliced = *decision.finish();
  CHECK((sliced.place == 1 && sliced.destination == Vec2{3, 0}));
}

struct FromPlace : Listed {
  [[nodiscard]] std::array<Outcome, 2> simulate_from(const Unit&, const Tile&, const Skill&,
                                                     const Unit&) const {
    return {outcomes[0], outcomes[1]};
  }
};

struct InLanes : Listed {
  std::array<float, 2> given;
  [[nodiscard]] auto chances(const Unit&, const auto& from, const Skill&, const Unit&) const {
    return std::array{from.position.x + given[0], from.position.x + given[1]};
  }
};

bool are_not_chances(const wits::Result<ai::Bundle>& result, int skill = 0) {
  return refusal(result).starts_with("a skill's chances are negative or NaN, or add up to more") &&
         result.error().number == skill;
}

TEST_CASE("chances that make no sense are refused with the skill's index, however they arrive") {
  const std::vector<Tile> here(1);
  Listed field = duel();
  field.units[0].skills.erase(field.units[0].skills.begin());
  for (const std::array<float, 2> chances :
       {std::array{-0.1F, 0.5F}, {NAN, 0.5F}, {0.6F, 0.5F}, {75, 0}}) {
    field.outcomes = {{.chance = chances[0], .damage = 1}, {.chance = chances[1], .damage = 2}};
    CHECK(are_not_chances(attempt(field, here)));
    CHECK(are_not_chances(attempt(FromPlace{field}, here)));
    CHECK(are_not_chances(attempt(InLanes{duel(), chances}, here), 1));
  }
  CHECK(refusal(attempt(ByPlace{field}, here)) ==
        "a skill has more outcomes than `chances` gives chances #0");

  field.outcomes.assign(10, {.chance = 0.1F, .damage = 2.3F}); // Their sum is just over 1.
  CHECK(attempt(field, here)->score == Approx(1));
  field.outcomes.clear();
  CHECK_FALSE(attempt(field, here)->acts());
}

TEST_CASE(
    "aim points and walls that make no sense are refused, and units can be aimed at without any") {
  const std::vector<Tile> here(1);
  Listed field = duel();
  CHECK((attempt(field, here)->acts() && !attempt(field, here)->aims_at_ground()));
  field.marks = {{}, {wits::infinity, 0}};
  CHECK(refusal(attempt(field, here)) == "an aim point is NaN or past 1e8 #1");
  field.marks.assign(4097, {});
  CHECK(refusal(attempt(field, here)) == "a skill has at most 4,096 aim points #1");
  field = duel();
  field.walls = {{}, {}, {{NAN, 0}}};
  CHECK(refusal(attempt(field, here)) == "an end of a wall is NaN or past 1e8 #2");
}

TEST_CASE("chances may be a plain function of one place, but not in per cent") {
  const std::vector<Tile> tiles{{.cover = 1}, {.position = {1, 0}, .cover = 1.5F}};
  ByPlace field{duel()};
  CHECK(attempt(field, tiles)->score == Approx((5 * 1.5 + 10 * 0.75 * 3) / 23));
  field.outcomes[0].most_chance = 0.6F;
  CHECK(refusal(attempt(field, tiles)) == "an outcome's chance is above its `most_chance` #1");
  field.outcomes[0].most_chance = 75;
  CHECK(
      refusal(attempt(field, tiles)).starts_with("an outcome's `most_chance` is not from 0 to 1"));
  field.outcomes[0].most_chance = 1;
  field.chance = 50;
  CHECK(are_not_chances(attempt(field, tiles), 1));
}

TEST_CASE("nothing is seen through the corner where two walls meet") {
  Listed field = duel();
  field.walls = {{{2, 0}, {3, 1}}, {{2, 0}, {3, -1}}};
  CHECK_FALSE(attempt(field, std::vector<Tile>(1))->acts());
}

TEST_CASE("any scratch space gives the same pick or an error, and the constant size is enough") {
  const std::vector<Tile> tiles{{}, {{1, 0}}};
  Listed field = duel();
  field.marks.resize(3);
  constexpr std::size_t enough = Careful::scratch_size<Listed, Tile>({2, 2, 2, 0, 0, 0, 3});
  for (std::size_t size = enough % 61; size <= enough; size += 61) {
    std::vector<std::byte> tight(size);
    wits::Generator generator{1};
    const auto result = Careful{}.start(field, 0, std::vector{tiles}, tight, generator).finish();
    REQUIRE((result ? *result == *attempt(field, tiles)
                    : size < enough && result.error().problem == wits::Problem::scratch_too_small));
  }
}

} // namespace
} // namespace battlefield
