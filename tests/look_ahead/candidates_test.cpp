// Each stock kit's candidates, and a look-ahead among them.
#include "games/duel/facts.hpp"
#include "manual/look_ahead.hpp"
#include "planner/stage.hpp"
#include "support/catch.hpp"

#include <wits/trace/json.hpp>
#include <wits/trace/recorder.hpp>
#include <wits/trainer.hpp>

#include <algorithm>
#include <set>

namespace candidates_test {

namespace ai = wits::tactician;
using wits::Bundle, wits::Fixed, wits::Generator;

ai::Scene random_scene(Generator& dice) {
  ai::Scene scene;
  const std::vector<ai::Skill> skills{
      {.range = 3, .effect = {.physical_damage = 30}},
      {.shape = wits::CircleAroundTarget{2}, .range = 6, .effect = {.physical_damage = 12}},
      {.targets = {.self = true}, .effect = {.does_more = true}}};
  for (int index = 0; index < 6; ++index) {
    scene.units.push_back({.team = index < 2 ? 0 : 1,
                           .position = {dice.between(-7, 7), dice.between(-7, 7)},
                           .health = dice.between(10, 100),
                           .skills = skills});
  }
  return scene;
}

struct Tile {
  ai::Vec2 position;
  float cost;
};

/// Those within 5.
std::vector<Tile> tiles_round(ai::Vec2 start) {
  std::vector<Tile> tiles{{start, 0}};
  for (int y = -5; y <= 5; ++y) {
    for (int x = -5; x <= 5; ++x) {
      if (const int squared = x * x + y * y; 0 < squared && squared <= 25) {
        tiles.push_back({start + ai::Vec2{static_cast<float>(x), static_cast<float>(y)}, 1});
      }
    }
  }
  return tiles;
}

using Fighter = ai::Tactician<Fixed<ai::ActionHealthTaken, 1>, Fixed<ai::MoveTowardEnemies, 3>>;

TEMPLATE_TEST_CASE("each of a Tactician's candidates is the best bundle that is new in some way",
                   "", Fighter, Fighter::With<ai::SpendActionPoints<2>>) {
  const TestType mind;
  Generator dice{5};
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const ai::Scene scene = random_scene(dice);
    const std::vector<Tile> tiles = tiles_round(scene.units[0].position);
    std::vector<std::byte> scratch(mind.scratch_size(scene, tiles));
    std::vector<Bundle> all(2000);
    all.resize(mind.rank(scene, 0, tiles, scratch, all)->size());
    std::array<Bundle, 20> room;
    Generator listing{seed};
    Generator deciding{seed};
    const auto listed = *mind.candidates(room, scene, 0, tiles, scratch, listing);
    CHECK(listed[0] == *mind.decide(scene, 0, tiles, scratch, deciding));
    CHECK((listing == deciding && listed.size() <= wits::most_candidates));

    for (std::size_t count = 1; count < listed.size(); ++count) {
      const auto is_new = [&](const Bundle& bundle, int way) {
        return (way != 2 || !bundle.moves) &&
               std::ranges::none_of(listed.first(count), [&](const Bundle& earlier) {
                 const bool is_same_skill = earlier.skill == bundle.skill;
                 return std::array{is_same_skill, is_same_skill && earlier.target == bundle.target,
                                   is_same_skill && !earlier.moves,
                                   distance(earlier.destination, bundle.destination) <
                                       0.75F * 5}[static_cast<std::size_t>(way)];
               });
      };
      const Bundle& bundle = listed[count];
      CHECK(std::ranges::any_of(all, [&](const Bundle& legal) {
        return legal.skill == bundle.skill && legal.target == bundle.target &&
               legal.destination == bundle.destination && legal.score == Approx(bundle.score);
      }));
      CHECK(std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int way) {
        const auto best =
            std::ranges::find_if(all, [&](const Bundle& other) { return is_new(other, way); });
        return is_new(bundle, way) && best != all.end() && best->score == Approx(bundle.score);
      }));
    }
    const auto skills_of = [](std::span<const Bundle> bundles) {
      std::set<std::uint32_t> skills;
      for (const Bundle& bundle : bundles) {
        skills.insert(bundle.skill);
      }
      return skills;
    };
    const std::set<std::uint32_t> usable = skills_of(all);
    CHECK(usable.contains(2)); // It scores nothing.
    CHECK(skills_of(listed.first(usable.size())) == usable);
  }
}

TEST_CASE("the manual's gunman reloads, which scores below waiting, so that it can shoot") {
  using namespace gunfight;
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Gunman blind;
    REQUIRE(blind.set<ai::LookAheadSteps>(0));
    Fight fight{{{gunman(0, {0, 0}), gunman(1, {6, 0})}}};
    Generator generator{seed};
    CHECK(choose(Gunman{}, fight, generator)->skill == 1);
    for (int turn = 0; turn < 99 && fight.units[0].health > 0 && fight.units[1].health > 0;
         ++turn) {
      fight.carry_out(*choose(fight.actor == 0 ? Gunman{} : blind, fight, generator), generator);
    }
    wins += fight.units[1].health <= 0 ? 1 : 0;
  }
  CHECK(wins == 10);
}

TEST_CASE("a trace holds the own decision and then the candidates, and reads back the same") {
  using namespace gunfight;
  const Fight fight{{{gunman(0, {0, 0}), gunman(1, {6, 0})}}};
  std::array spare{fight};
  std::vector<std::byte> scratch(ai::look_ahead_size(Gunman::scratch_size(fight, pattern)));
  const Gunman mind;
  wits::Trace trace;
  Generator traced{3};
  Generator untraced{3};
  const auto bundle = ai::LookAhead{Rules{}, spare, scratch}.decide(
      mind, fight, 0, traced, wits::Recorder{trace, mind, fight, 0});
  CHECK((*bundle == *choose(mind, fight, untraced) && traced == untraced));

  const auto read = wits::read_trace(wits::write_trace(trace));
  REQUIRE((read.error.empty() && read.trace.decisions.size() == 1));
  const wits::trace::Decision& decision = read.trace.decisions[0];
  REQUIRE((decision.pick && decision.candidates.size() > 1));
  CHECK(decision.options[decision.pick.value_or(0)].label == "skill 1 on unit 0");
  CHECK(std::ranges::count(decision.candidates, true, &wits::trace::Candidate::chosen) == 1);
  for (const wits::trace::Candidate& candidate : decision.candidates) {
    CHECK(candidate.rollouts > 0);
    CHECK(decision.options.at(candidate.option.value_or(9999)).label == candidate.label);
    CHECK(candidate.chosen == (candidate.option == decision.pick));
  }
}

/// Red's two act in any order, and then the game is over.
struct SquadRules {
  struct State : ai::Scene {
    std::array<bool, 2> have_acted{};
  };

  static auto next(const State& state, const auto& ask) {
    static const Fighter mind;
    const std::size_t first = state.have_acted[0] ? 1 : 0;
    const std::array members{ai::Member{mind, state, first, gunfight::pattern},
                             ai::Member{mind, state, 1, gunfight::pattern}};
    const bool are_both_left = state.have_acted == std::array{false, false};
    return ask.of(ai::Squad{std::span{members}.first(are_both_left ? 2 : 1)}, ask.scratch);
  }

  /// The second skill doubles the damage that the comrade deals next.
  static void apply(State& state, const ai::Order& order, Generator& /*dice*/) {
    float& damage = state.units[1 - order.actor].skills[0].effect.physical_damage;
    damage *= order.bundle.skill == 1 ? 2.F : 1.F;
    if (order.bundle.skill == 0) {
      state.units[2].health -= state.units[order.actor].skills[0].effect.physical_damage;
    }
    state.have_acted[order.actor] = true;
  }
  static std::optional<int> winner(const State& state) {
    const int victor = state.units[2].health <= 0 ? 0 : 1;
    return state.have_acted == std::array{true, true} ? std::optional{victor} : std::nullopt;
  }
};

TEST_CASE("a squad looks ahead among the orders of all its members") {
  const auto soldier = [](int team, float x, float damage) {
    return ai::Unit{.team = team,
                    .position = {x, 0},
                    .skills = {{.range = 20, .effect = {.physical_damage = damage}},
                               {.targets = {.self = true}, .effect = {.does_more = true}}}};
  };
  const SquadRules::State state{{{soldier(0, 0, 60), soldier(0, 2, 10), soldier(1, 12, 10)}}};
  std::array spare{state};
  std::vector<std::byte> scratch(ai::look_ahead_size(std::size_t{1} << 20U));
  const ai::LookAhead look_ahead{SquadRules{}, spare, scratch};
  Generator generator;
  CHECK(look_ahead.decide(Fighter{}, state, 0, generator)->bundle.skill == 0);
  const auto order =
      look_ahead.decide(Fighter::With<Fixed<ai::LookAheadSteps, 100>>{}, state, 0, generator);
  CHECK((order->actor == 1 && order->bundle.skill == 1));
}

TEST_CASE("a Planner lists each action and then other targets, and all keep their steps") {
  using namespace stage;
  Stage field{{"f..@....f", "...a....."}, {sword, bow, blessing}};
  field.units[0].action_points = 20;
  const Planner<Fixed<Attack, 80>, Fixed<RangedAttack, 50>, Fixed<Buff, 10>> mind;
  const Plan own = field.choice(mind);
  std::array<Plan, 8> room;
  const auto listed =
      *mind.candidates(room, field.scene(), 0, {20}, field.scratch, field.generator);

  std::vector<std::pair<std::string_view, int>> found;
  for (const Plan& plan : listed) {
    found.emplace_back(plan.name, plan.target);
    const std::vector<Cell> cells = walked(plan);
    CHECK((cells.empty() ? Cell{3, 0} : cells.back()) == plan.destination);
    CHECK(plan.steps.back().cell == field.units[static_cast<std::size_t>(plan.target)].position);
  }
  REQUIRE(found.size() >= 5);
  CHECK((found[0] == std::pair{own.name, own.target} && own.is<Attack>() && own.target == 1));
  CHECK((listed[1].is<Buff>() && listed[2].is<RangedAttack>()));
  CHECK(std::set(found.begin(), found.end()).size() == found.size());
  CHECK(std::ranges::count(found, std::pair{own.name, 2}) == 1);
}

TEST_CASE("a Trainer's candidates are legal and distinct, and hold every move and switch") {
  using Kind = wits::BattleAction::Kind;
  const duel::Format format = GENERATE(duel::singles, duel::doubles);
  const wits::TrainerLv7 trainer;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Generator listing{seed};
    duel::Battle battle = duel::random_battle(format, listing);
    const bool is_trapped = seed % 3 == 0;
    battle.sides[0].creatures[0].in_field.turns_bound = is_trapped ? 2 : 0;
    Generator deciding = listing;
    std::array<wits::BattleOrders, wits::most_candidates> room;
    const auto listed = *trainer.candidates(room, battle, {}, listing);
    CHECK(std::ranges::equal(listed[0], *trainer.trigger(battle, {}, deciding)));
    CHECK(listing == deciding);

    std::set<std::pair<Kind, std::uint32_t>> actions;
    for (const wits::BattleOrders& orders : listed) {
      CHECK(duel::why_illegal(battle, {}, orders).empty());
      CHECK(std::ranges::count_if(listed, [&](const wits::BattleOrders& other) {
              return std::ranges::equal(other, orders);
            }) == 1);
      actions.emplace(orders[0].kind, orders[0].index);
    }
    for (const wits::BattleAction& legal : duel::legal_actions(battle, 0, 0, {})) {
      if (format.slots == 1 && (legal.kind == Kind::move || legal.kind == Kind::switch_in)) {
        CHECK(actions.contains({legal.kind, legal.index}));
      }
    }
  }
}

} // namespace candidates_test
