// Turns of several steps against brute force, and the limits on the work that they take.
#include "battlefield/comparison.hpp"

#include <map>
#include <string>

namespace battlefield {
namespace {

using Points = ai::Set<AllWeights, ai::SpendActionPoints<3>, ai::AimAtGivenPoints>;
using MovingOn = ai::Set<ai::CanMoveAfterActing, ai::Tunables<ai::ActingPlaceShare>>;
using Gambler = ai::Tactician<Points, MovingOn, ai::Squares<>, Seeing<ai::SeeChance>>;

TEST_CASE("a whole turn with chance and a move after equals brute force in every call") {
  compare<Gambler, true, Depth::every_call>(4, 20);
}

TEST_CASE("a whole turn of sure blows on open ground equals brute force") {
  compare<ai::Tactician<Points, Seeing<>, ai::PresentCategories>, false>(5);
}

TEST_CASE("a whole turn with answers equals brute force") {
  compare<ai::Tactician<Points, ai::Squares<>, Seeing<ai::SeeChance, ai::SeeRetaliation>>, true>(
      3, 20);
}

TEST_CASE("a whole turn with the game's own modifier and reach equals brute force") {
  compare<ai::Tactician<Points, ai::Squares<>, Seeing<ai::SeePlace, ai::SeeChance>,
                        ai::Tunables<StrikesDownhill>, FartherFromAbove>,
          true>(3, 20);
}

/// How often each question has been asked, by its name and the addresses or numbers in it.
using Asked = std::map<std::pair<std::string, std::vector<std::uintptr_t>>, int>;
Asked asked;

void note(const char* question, const auto&... parts) {
  const auto number = []<class Part>(const Part& part) -> std::uintptr_t {
    if constexpr (std::is_pointer_v<Part>) {
      return reinterpret_cast<std::uintptr_t>(part);
    } else {
      return std::bit_cast<std::uint32_t>(static_cast<float>(part));
    }
  };
  ++asked[{question, {number(parts)...}}];
}

struct CountedVolley {
  static bool touches(const auto& cast, const Unit& unit, Vec2 position) {
    note("touches", &cast.place, cast.aim.x, cast.aim.y, cast.target, &unit, position.x,
         position.y);
    return std::abs(position.x - cast.aim.x) < 1.2F;
  }
};

struct CountedRules {
  static bool reaches_from(const auto& aim, const Tile& tile) {
    note("reaches_from", &aim.skill, &aim.unit, aim.point.x, aim.point.y, &tile);
    return FartherFromAbove::reaches_from(aim, tile);
  }
  static bool allows_aim_from(const auto& aim, const Tile& tile) {
    note("allows_aim_from", &aim.skill, &aim.unit, aim.point.x, aim.point.y, &tile);
    return NeverFromThePeakAtTheThird::allows_aim_from(aim, tile);
  }
  static bool allows_position(const auto& /*turn*/, Vec2 /*position*/, const Tile& tile) {
    note("allows_position", &tile);
    return tile.exposure < 3;
  }
};

struct CountedField : Field {
  static std::vector<Outcome> simulate(const Unit& actor, const Skill& skill, const Unit& unit) {
    note("simulate", &actor, &skill, &unit);
    return {skill.outcomes.begin(), skill.outcomes.end()};
  }
  static auto simulate_from(const Unit& actor, const Tile& tile, const Skill& skill,
                            const Unit& unit) {
    note("simulate_from", &tile, &skill, &unit);
    return ChancyField::simulate_from(actor, tile, skill, unit);
  }
  static auto chances(const Unit& /*actor*/, const Tile& tile, const Skill& skill,
                      const Unit& unit) {
    note("chances", &tile, &skill, &unit);
    return std::array{skill.outcomes[0].chance / (1 + tile.cover), skill.outcomes[1].chance};
  }
  static float way_cost(const Unit& actor, const Tile& from, const Tile& to) {
    note("way_cost", &from, &to);
    return Field::way_cost(actor, from, to);
  }
};

struct LaterField : CountedField {
  static auto simulate_later(const Unit& /*actor*/, const Tile& tile, const Skill& skill,
                             const Unit& unit, float health) {
    note("simulate_later", &tile, &skill, &unit, health);
    return skill.outcomes;
  }
};

/// Checks that `decide(mind, field, tiles of units 0 and 1)` repeats no question, and asks `some`.
template <class Ai, class Game = CountedField>
void count_questions(const std::string& some, const auto& decide) {
  bool is_asked = false;
  for (std::uint64_t seed = 0; seed < effort; ++seed) {
    Dice dice{wits::Generator{seed}};
    reference::Rules rules;
    const Ai mind = random_ai<Ai>(dice, rules);
    Game field;
    static_cast<Field&>(field) = dice.field(6);
    field.marks.clear();
    field.units[1].team = 0;
    const std::array tiles{dice.tiles(field.units[0].position, 70),
                           dice.tiles(field.units[1].position, 70)};
    asked.clear();
    REQUIRE(decide(mind, field, tiles));
    for (const auto& [question, count] : asked) {
      CAPTURE(seed, question.first);
      REQUIRE(count == 1);
      is_asked = is_asked || question.first == some;
    }
  }
  CHECK(is_asked);
}

const auto alone = [](const auto& mind, const auto& field, const auto& tiles) {
  std::vector<std::byte> scratch(mind.scratch_size(field, tiles[0]));
  wits::Generator generator{1};
  return mind.decide(field, 0, tiles[0], scratch, generator);
};

const auto in_a_squad = [](const auto& mind, const auto& field, const auto& tiles) {
  const std::array squad{ai::Member{mind, field, 0, tiles[0]},
                         ai::Member{mind, field, 1, tiles[1]}};
  std::vector<std::byte> scratch(ai::squad_scratch_size(squad));
  return ai::next_order(squad, scratch);
};

TEST_CASE("a decision never asks the game the same question twice") {
  using Plain = ai::Tactician<FewWeights, ai::Squares<>>;
  using ByEffects = Plain::With<Seeing<ai::SeePlace, ai::SeeChance>>;
  using ByChances = Plain::With<CountedRules, ai::CanMoveAfterActing, ai::Overlook<ai::SeePlace>>;
  count_questions<ByEffects>("simulate_from", alone);
  count_questions<ByChances>("chances", alone);
  count_questions<ByChances>("reaches_from", in_a_squad);
  count_questions<ByChances::With<ai::SpendActionPoints<3>>, LaterField>("simulate_later", alone);
}

struct VolleyField {
  struct Skill {
    CountedVolley shape{};
    float range = 9;
    ai::Targets targets{.foes = true};
    bool needs_sight = true;
    float cost = 1;
  };
  struct Archer : Unit {
    std::array<Skill, 1> skills{};
  };

  static SureField::Wound simulate(const Archer&, const Skill&, const Archer&) { return {3}; }
  static bool in_sight(Vec2 from, Vec2 to) {
    note("in_sight", from.x, from.y, to.x, to.y);
    return from.x < 2;
  }

  std::vector<Archer> units;
};

TEST_CASE("nor does it ask twice whom a shape touches") {
  const VolleyField field{{{},
                           {{.position = {0, 3}}},
                           {{.team = 2, .position = {3, 0}}},
                           {{.team = 2, .position = {4, 1}}}}};
  const std::array tiles{std::vector<Tile>{{}, {{1, 0}}, {{2, 1}}},
                         std::vector<Tile>{{{0, 3}}, {{1, 3}}}};
  using Archery = ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, ai::SpendActionPoints<3>>;
  asked.clear();
  CHECK(alone(Archery{}, field, tiles)->acts());
  const Asked by_one = std::exchange(asked, {});
  CHECK(in_a_squad(Archery{}, field, tiles)->bundle.acts());
  for (const Asked& questions : {by_one, asked}) {
    CHECK(questions.size() > 10);
    CHECK(std::all_of(questions.begin(), questions.end(),
                      [](const auto& one) { return one.second == 1; }));
  }
}

/// Many nearly equal blasts on a crowd, which no bound tells apart.
ChancyField crowd_under_fire() {
  ChancyField field{{.units = {{.action_points = 3}}}};
  for (int index = 0; index < 20; ++index) {
    const auto number = static_cast<float>(index);
    field.units.push_back({.team = 2,
                           .position = {static_cast<float>(4 + index % 4), std::floor(number / 4)},
                           .health = 8 - number / 8});
    field.units[0].skills.push_back(
        {.shape = ai::CircleAroundTarget{1.1F},
         .range = 9,
         .outcomes = {Outcome{.chance = 0.5F, .damage = 2 + number / 64},
                      Outcome{.chance = 0.25F, .damage = 3}}});
  }
  return field;
}

TEST_CASE("at its limit a decision gives its best legal turn so far, and says that it stopped") {
  ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, ai::Fixed<ai::ActionKill, 4>,
                ai::Tunables<ai::StepLimit>, ai::SpendActionPoints<3>, ai::Squares<>,
                Seeing<ai::SeeChance>>
      mind;
  const ChancyField field = crowd_under_fire();
  const std::vector<Tile> tiles{{}, {{-9, 0}}};
  wits::Generator generator;
  ai::Decision decision = mind.start(field, 0, tiles, memory, generator);
  int steps = 1;
  for (; !decision.advance(1); ++steps) {
  }
  const ai::Bundle whole = *decision.finish();
  CHECK_FALSE(whole.is_cut_short);
  CHECK(steps > 200);

  float before = 0;
  for (const float limit : {1.F, 100.F, 150.F}) {
    REQUIRE(mind.set<ai::StepLimit>(limit));
    const ai::Bundle cut = *mind.decide(field, 0, tiles, memory, generator);
    CHECK(cut.is_cut_short);
    CHECK(cut.place == 0); // Nothing is in range of the other.
    CHECK((before <= cut.score && cut.score <= whole.score));
    CHECK(*mind.decide<wits::LaneWidth<1>>(field, 0, tiles, memory, generator) == cut);
    BundleTracer tracer;
    CHECK(*mind.decide(field, 0, tiles, memory, generator, tracer) == cut);
    const std::array squad{ai::Member{mind, field, 0, tiles}};
    CHECK(ai::next_order(squad, memory)->bundle.is_cut_short);
    before = cut.score;
  }
  CHECK(before > 0);
}

TEST_CASE("a scene that will be refused is given next to no scratch space") {
  const Gambler mind;
  const auto refusal = [&](const ChancyField& field, const std::vector<Tile>& tiles) {
    std::vector<std::byte> scratch(Gambler::scratch_size(field, tiles));
    CHECK(scratch.size() < 1000);
    wits::Generator generator;
    return mind.decide(field, 0, tiles, scratch, generator).error().problem;
  };
  ChancyField field = crowd_under_fire();
  CHECK(refusal(field, std::vector<Tile>(ai::most_places + 1)) == wits::Problem::over_limit);
  field.units.resize(ai::most_units + 1);
  CHECK(refusal(field, {{}}) == wits::Problem::over_limit);
}

} // namespace
} // namespace battlefield
