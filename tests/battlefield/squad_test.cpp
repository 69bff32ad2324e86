#include "battlefield/comparison.hpp"

#include <set>

namespace battlefield {
namespace {

// The weights add up to 16, so that gains are exact.
using Drill =
    ai::Set<FewWeights, ai::Fixed<ai::MovementCategory, 4>, ai::Fixed<ai::TargetCategory, 4>,
            ai::Fixed<ai::ActionCategory, 8>, ai::Squares<>>;
using Regular = ai::Tactician<Drill, ai::Overlook<ai::SeePlace>>;
using Skirmisher = ai::Tactician<Drill, Seeing<ai::SeeChance>, ai::CanMoveAfterActing>;

/// One member as the manual describes it: the best three places for each skill and target, of which
/// the best 64 count.
struct Listing {
  reference::Rules rules;
  reference::Rules one_action = rules;
  const Field& field;
  std::size_t actor;
  std::vector<Tile> tiles;
  reference::Turn turn{rules, field, actor, tiles};
  std::vector<reference::Listed> best{};
  float waiting = 0;

  Listing(reference::Rules given, const Field& scene, std::size_t unit, std::vector<Tile> own)
      : rules{std::move(given)}, field{scene}, actor{unit}, tiles{std::move(own)} {
    one_action.move_after = false;
    std::vector<reference::Listed> all = turn.bundles;
    const auto waits = [](const reference::Listed& one) {
      return !one.bundle.moves && !one.bundle.acts();
    };
    const auto order = [&](const reference::Listed& one) {
      return std::tuple{-one.bundle.score, !waits(one), one.bundle.skill + 1U, one.bundle.target,
                        one.position};
    };
    std::sort(all.begin(), all.end(),
              [&](const auto& a, const auto& b) { return order(a) < order(b); });
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Vec2>> taken;
    for (const reference::Listed& one : all) {
      std::vector<Vec2>& places = taken[{one.bundle.skill, one.bundle.target}];
      if (waits(one)) {
        waiting = one.bundle.score;
        best.push_back(one);
      } else if (places.size() < 3 &&
                 std::count(places.begin(), places.end(), one.bundle.destination) == 0) {
        places.push_back(one.bundle.destination);
        best.push_back(one);
      }
    }
    best.resize(std::min<std::size_t>(best.size(), 64));
  }

  /// The most that it gains once a leader stands at `end`, and the units are as forecast.
  [[nodiscard]] std::optional<float> reply(std::size_t leader, Vec2 end,
                                           const reference::Forecast& forecast) const {
    Field later = field;
    const bool has_moved = std::exchange(later.units[leader].position, end) != end;
    const reference::Turn moved{one_action, later, actor, tiles, leader};
    std::optional<float> most;
    const auto offer = [&](const reference::Listed& own, const reference::Turn& rated_in) {
      float gain = own.bundle.score - waiting;
      if (own.bundle.acts()) {
        const reference::Step now = rated_in.use(own.aim, own.position, turn.present);
        const reference::Step then = moved.use(own.aim, own.position, forecast);
        gain += turn.score(true, true, 0, (then.share - 1) * turn.target_value(own.aim),
                           then.action - now.action);
      }
      most = std::max(most.value_or(gain), gain);
    };
    for (const reference::Listed& own : best) {
      if (!stands_at(own.bundle, end) && !(has_moved && own.bundle.target == leader)) {
        offer(own, turn);
      }
    }
    std::map<std::uint32_t, const reference::Listed*> at_leader;
    for (const reference::Listed& own : moved.bundles) {
      if (has_moved && own.bundle.acts() && own.bundle.destination != end) {
        const auto*& kept = at_leader[own.bundle.skill];
        kept = kept == nullptr || own.bundle.score > kept->bundle.score ? &own : kept;
      }
    }
    for (const auto& [skill, own] : at_leader) {
      offer(*own, moved);
    }
    return most;
  }

  static bool stands_at(const ai::Bundle& bundle, Vec2 point) {
    return (bundle.moves && bundle.destination == point) ||
           (bundle.moves_after && bundle.end == point);
  }
};

float total_of(std::span<const std::unique_ptr<Listing>> squad, std::size_t leader,
               const reference::Listed& first) {
  const reference::Turn& turn = squad[leader]->turn;
  const auto forecast = first.bundle.acts()
                            ? turn.use(first.aim, first.position, turn.present, false).after
                            : turn.present;
  const Vec2 taken = first.bundle.moves_after ? first.bundle.end : first.bundle.destination;
  std::vector<std::optional<float>> replies(squad.size());
  std::vector<float> losses(squad.size());
  for (std::size_t other = 0; other < squad.size(); ++other) {
    if (other != leader) {
      const auto& listed = squad[other]->best;
      replies[other] = squad[other]->reply(leader, taken, forecast);
      losses[other] = listed[0].bundle.score -
                      std::find_if(listed.begin(), listed.end(), [&](const auto& next) {
                        return !Listing::stands_at(next.bundle, taken);
                      })->bundle.score;
    }
  }
  std::optional<float> rest;
  for (std::size_t second = 0; second < squad.size(); ++second) {
    std::vector<float> others = losses;
    others[second] = 0;
    if (const std::optional<float> reply = replies[second]) {
      rest = std::max(rest.value_or(-wits::infinity),
                      *reply - *std::max_element(others.begin(), others.end()));
    }
  }
  return first.bundle.score - squad[leader]->waiting + rest.value_or(0);
}

TEST_CASE("a squad's order is the best that brute force finds two orders ahead") {
  std::uint64_t later_members = 0;
  for (std::uint64_t seed = 0; seed < 3 * effort; ++seed) {
    CAPTURE(seed);
    Dice dice{wits::Generator{seed}};
    ChancyField field{dice.field(6)};
    const std::size_t size = std::min<std::size_t>(1 + seed % 4, field.units.size());
    std::array rules{rules_of<Regular>(true), rules_of<Skirmisher>(true)};
    auto regular = random_ai<Regular>(dice, rules[0]);
    auto skirmisher = random_ai<Skirmisher>(dice, rules[1]);
    REQUIRE((regular.set<ai::Intelligence>(1) && skirmisher.set<ai::Intelligence>(1)));
    std::vector<std::vector<Tile>> tiles(size);
    for (std::size_t index = 0; index < size; ++index) {
      field.units[index] = {.position = dice.cell(2), .skills = {dice.skill(), dice.skill()}};
      for (Skill& skill : field.units[index].skills) {
        skill.blockable = false; // The next test has those.
      }
      tiles[index] = dice.tiles(field.units[index].position, seed % 10 == 0 ? 40 : 12);
    }
    std::vector<ai::Member> squad;
    std::vector<std::unique_ptr<Listing>> listings;
    for (std::size_t index = 0; index < size; ++index) {
      squad.push_back(index % 2 == 0 ? ai::Member{regular, field, index, tiles[index]}
                                     : ai::Member{skirmisher, field, index, tiles[index]});
      listings.push_back(std::make_unique<Listing>(rules[index % 2], field, index, tiles[index]));
    }

    std::vector<std::byte> scratch(ai::squad_scratch_size(squad));
    wits::Result<ai::Order> order;
    CHECK(support::allocations_in([&] { order = ai::next_order(squad, scratch); }) == 0);
    wits::Generator generator;
    ai::SquadDecision decision = ai::start_order(squad, scratch, generator);
    while (!decision.advance(1 + seed % 3)) {
      REQUIRE(decision.best_so_far());
    }
    REQUIRE((*decision.finish() == *order));
    const auto backwards = [](std::size_t count, const auto& job) {
      while (count > 0) {
        job(--count);
      }
    };
    REQUIRE((*ai::next_order_in_parallel(squad, scratch, generator, backwards) == *order));
    ai::Order expected;
    std::pair best{-wits::infinity, 0.F};
    for (std::uint32_t leader = 0; leader < size; ++leader) {
      for (const reference::Listed& first : listings[leader]->best) {
        const std::pair worth{total_of(listings, leader, first),
                              first.bundle.score - listings[leader]->waiting};
        if (worth > best) {
          best = worth;
          expected = {leader, leader, first.bundle};
        }
      }
    }
    REQUIRE(order);
    REQUIRE(order->actor == expected.actor);
    REQUIRE(order->bundle == expected.bundle);
    later_members += order->member > 0 ? 1U : 0U;
  }
  CHECK(later_members > effort / 2);
}

/// The most that a unit gains by one bundle, by the reference.
float best_gain(const reference::Rules& rules, const Field& field, std::size_t actor,
                const std::vector<Tile>& tiles) {
  const Listing listing{rules, field, actor, tiles};
  return listing.best[0].bundle.score - listing.waiting;
}

TEST_CASE("a follow-up sees the lines that an order opens and closes") {
  using Sniper = ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, ai::Fixed<ai::ActionKill, 4>,
                               ai::Fixed<ai::MovementCategory, 4>, ai::Fixed<ai::TargetCategory, 4>,
                               ai::Fixed<ai::ActionCategory, 8>, ai::Squares<>, Seeing<>>;
  std::uint64_t opened = 0;
  for (std::uint64_t seed = 0; seed < 3 * effort; ++seed) {
    CAPTURE(seed);
    Dice dice{wits::Generator{seed}};
    reference::Rules rules = rules_of<Sniper>(true);
    const auto mind = random_ai<Sniper>(dice, rules);
    std::vector<Vec2> cells;
    while (cells.size() < 9) {
      if (const Vec2 cell = dice.cell(2); std::count(cells.begin(), cells.end(), cell) == 0) {
        cells.push_back(cell);
      }
    }
    ChancyField field;
    for (std::size_t unit = 0; unit < 7; ++unit) {
      const Skill shot{.range = 9,
                       .blockable = true,
                       .outcomes = {Outcome{.damage = dice.number(2, 8)}, Outcome{.chance = 0}}};
      field.units.push_back({.team = unit < 2 ? 0 : 2,
                             .position = cells[unit],
                             .health = dice.number(1, 8),
                             .skills = {shot}});
    }
    const std::array tiles{std::vector<Tile>{{cells[0]}, {cells[7]}},
                           std::vector<Tile>{{cells[1]}, {cells[8]}}};
    const auto total_of_order = [&](std::size_t leader, const ai::Bundle& first) {
      Field later = field;
      later.units[leader].position = first.destination;
      if (first.acts()) {
        later.units[first.target].health -= later.units[leader].skills[0].outcomes[0].damage;
      }
      return first.score + best_gain(rules, later, 1 - leader, tiles[1 - leader]);
    };
    float best = 0;
    for (const std::size_t leader : {0U, 1U}) {
      for (const auto& first : reference::Turn{rules, field, leader, tiles[leader]}.bundles) {
        best = std::max(best, total_of_order(leader, first.bundle));
      }
    }
    const std::array squad{ai::Member{mind, field, 0, tiles[0]},
                           ai::Member{mind, field, 1, tiles[1]}};
    const ai::Order order = *ai::next_order(squad, memory);
    REQUIRE(total_of_order(order.actor, order.bundle) == best);
    opened += best > best_gain(rules, field, 0, tiles[0]) + best_gain(rules, field, 1, tiles[1])
                  ? 1U
                  : 0U;
  }
  CHECK(opened > 0);
}

/// Every unit of team 0 is a member, and can stay or go to any of `open`.
struct Drillground {
  ChancyField field;
  std::vector<Vec2> open{};
  Regular mind{};

  wits::Result<ai::Order> next(const std::vector<std::size_t>& members, std::uint64_t seed = 0) {
    REQUIRE((mind.set<ai::ActionHealthTaken>(1) && mind.set<ai::ActionKill>(4)));
    std::vector<std::vector<Tile>> tiles;
    tiles.reserve(members.size());
    std::vector<ai::Member> squad;
    for (const std::size_t index : members) {
      const Unit& unit = field.units[index];
      tiles.push_back({{unit.position}});
      for (const Vec2 point : open) {
        if (ai::Squares<>::steps(point, unit.position) <= unit.move_radius) {
          tiles.back().push_back({point});
        }
      }
      squad.emplace_back(mind, field, index, tiles.back());
    }
    wits::Generator generator{seed};
    return ai::next_order(squad, memory, generator);
  }
};

Skill attack(float range, float damage, float counter = 0) {
  return {.range = range,
          .outcomes = {Outcome{.damage = damage, .counter = counter}, Outcome{.chance = 0}}};
}

TEST_CASE("a squad focuses its fire") {
  // Unit 0 reaches both foes, and unit 1 only the second.
  Drillground ground{{{{{.skills = {attack(9, 4)}},
                        {.position = {0, 5}, .skills = {attack(2, 4)}},
                        {.team = 2, .position = {3, 0}},
                        {.team = 2, .position = {0, 7}}}}}};
  const ai::Order first = *ground.next({0, 1});
  CHECK(first.bundle.target == 3);
  CHECK(first.actor == 0);
}

TEST_CASE("a squad softens a foe from range before it closes in") {
  Drillground ground{{{{{.skills = {attack(1, 5, 3)}},
                        {.position = {-4, 0}, .skills = {attack(9, 3)}},
                        {.team = 2, .position = {1, 0}}}}}};
  CHECK(ground.next({0, 1})->actor == 1);
}

TEST_CASE("a squad wastes no blow on a doomed foe") {
  // Unit 1 can strike only the weak foe, and will fell it. Alone, unit 0 would strike it too.
  Drillground ground{{{{{.skills = {attack(9, 3)}},
                        {.position = {0, 5}, .skills = {attack(1, 2)}},
                        {.team = 2, .position = {0, 6}, .health = 2},
                        {.team = 2, .position = {3, 0}}}}}};
  CHECK(ground.next({0})->bundle.target == 2);
  const ai::Order first = *ground.next({0, 1});
  CHECK(first.actor == 1);
  ground.field.units[2].health = 0;
  CHECK(ground.next({0})->bundle.target == 3);
}

TEST_CASE("a squad does not take the only place from which a comrade could kill") {
  // Unit 0 can fell a foe from either open cell, and goes first. Unit 2 can use only the first
  // cell.
  Drillground ground{{{{{.position = {-3, 0}, .skills = {attack(1, 8)}},
                        {.position = {9, 9}, .move_radius = 0, .skills = {attack(1, 8)}},
                        {.position = {0, 5}, .skills = {attack(1, 1)}},
                        {.team = 2, .position = {-1, 0}},
                        {.team = 2, .position = {9, 8}},
                        {.team = 2, .position = {1, 2}, .health = 1}}}},
                     {{0, 1}, {0, -1}}};
  CHECK(ground.next({0})->bundle.destination == Vec2{0, 1});
  const ai::Order first = *ground.next({0, 1, 2});
  CHECK(first.actor == 0);
  CHECK(first.bundle.destination == Vec2{0, -1});
}

TEST_CASE("a big body does not stand on a cell that a comrade needs") {
  // Unit 0 is 2 x 2 and can strike from either place, of which the first covers unit 1's only cell.
  Drillground ground{{{{{.position = {-4.5F, 0.5F}, .radius = 1, .skills = {attack(1, 4)}},
                        {.position = {4, 4}, .skills = {attack(1, 2)}},
                        {.team = 2, .position = {2, 0}, .health = 8}}}}};
  REQUIRE(ground.mind.set<ai::ActionHealthTaken>(1));
  const std::vector<Tile> big{{{-4.5F, 0.5F}}, {{0.5F, 0.5F}}, {{0.5F, -0.5F}}};
  const std::vector<Tile> small{{{4, 4}}, {{1, 1}}};
  const std::array squad{ai::Member{ground.mind, ground.field, 0, big},
                         ai::Member{ground.mind, ground.field, 1, small}};
  const ai::Order first = *ai::next_order(squad, memory);
  CHECK((first.actor == 0 && first.bundle.place == 2));
}

TEST_CASE("a squad errs as far as its members' intelligence lets it") {
  // The blows score 2, 1.5 and 0.5, and the second member has nothing to do.
  Drillground ground{{{{{.skills = {attack(9, 4), attack(9, 3), attack(9, 1)}},
                        {.position = {0, 5}},
                        {.team = 2, .position = {3, 0}}}}}};
  for (const auto& [intelligence, skills] :
       {std::pair{1.F, std::set{0U}}, {0.7F, {0U, 1U}}, {0.2F, {0U, 1U, 2U}}}) {
    REQUIRE(ground.mind.set<ai::Intelligence>(intelligence));
    std::set<unsigned> used;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      used.insert(ground.next({0, 1}, seed)->bundle.skill);
    }
    CHECK(used == skills);
  }
}

TEST_CASE("a squad's member picks with its selector") {
  const ai::Tactician<ai::Fixed<ai::ActionHealthTaken, 1>, wits::WeightedRandom> mind;
  const ChancyField field{
      {{{.skills = {attack(9, 3), attack(9, 1)}}, {.team = 2, .position = {3, 0}}}}};
  const std::vector<Tile> tiles{{}};
  const std::array squad{ai::Member{mind, field, 0, tiles}};
  wits::Generator generator{1};
  int weaker = 0;
  for (int draw = 0; draw < 400; ++draw) {
    weaker += ai::next_order(squad, memory, generator)->bundle.skill == 1 ? 1 : 0;
  }
  CHECK((70 < weaker && weaker < 130)); // One in four.
}

TEST_CASE("a squad passes over the fallen, and refuses what makes no sense") {
  Drillground ground{{{{{.health = 0}, {.position = {1, 0}}}}}};
  CHECK(ground.next({0, 1})->member == 1);
  CHECK(ground.next({0}).error().problem == wits::Problem::no_option);
  CHECK(ground.next({}).error().problem == wits::Problem::no_option);
  CHECK(std::string_view{ground.next({1, 1}).error().message} == "a unit is in the squad twice");
  CHECK(ground.next(std::vector<std::size_t>(65)).error().problem == wits::Problem::over_limit);

  const std::vector<Tile> tiles{{{1, 0}}};
  const std::array squad{ai::Member{ground.mind, ground.field, 1, tiles}};
  for (std::size_t size = 0; size < 8000; size += 250) {
    CHECK(ai::next_order(squad, std::span{memory}.first(size)).error().problem ==
          wits::Problem::scratch_too_small);
  }
}

} // namespace
} // namespace battlefield
