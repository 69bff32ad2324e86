#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

// The weights add up to 16, so that gains are exact.
using Drill =
    ai::Set<FewWeights, ai::Fixed<ai::MovementCategory, 4>, ai::Fixed<ai::TargetCategory, 4>,
            ai::Fixed<ai::ActionCategory, 8>, ai::Squares<>>;
using Regular = ai::Tactician<Drill, ai::SeeChanceByPlace, ai::SeeRetaliation>;
using Skirmisher = ai::Tactician<Drill, ai::SeeChance, ai::CanMoveAfterActing>;

/// One member as the manual describes it: the best three places for each skill and target, of which
/// the best 64 count.
struct Listing {
  reference::Rules rules;
  reference::Turn turn;
  std::vector<reference::Listed> best{};
  float waiting = 0;

  Listing(reference::Rules given, const Field& field, std::size_t actor,
          const std::vector<Tile>& tiles)
      : rules{std::move(given)}, turn{rules, field, actor, tiles} {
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

  [[nodiscard]] float gain_after(const reference::Listed& own,
                                 const reference::Forecast& forecast) const {
    if (!own.bundle.acts()) {
      return own.bundle.score - waiting;
    }
    const reference::Step now = turn.use(own.aim, own.position, turn.present);
    const reference::Step then = turn.use(own.aim, own.position, forecast);
    return own.bundle.score - waiting +
           turn.score(true, true, 0, (then.share - 1) * turn.target_value(own.aim),
                      then.action - now.action);
  }
};

float total_of(std::span<const std::unique_ptr<Listing>> squad, std::size_t leader,
               const reference::Listed& first) {
  const reference::Turn& turn = squad[leader]->turn;
  const auto forecast =
      first.bundle.acts() ? turn.use(first.aim, first.position, turn.present).after : turn.present;
  const Vec2 taken = first.bundle.moves_after ? first.bundle.end : first.bundle.destination;
  std::vector<std::optional<float>> replies(squad.size());
  std::vector<float> losses(squad.size());
  for (std::size_t other = 0; other < squad.size(); ++other) {
    for (const reference::Listed& next : squad[other]->best) {
      const ai::Bundle& bundle = next.bundle;
      if (other != leader && !(bundle.moves && bundle.destination == taken) &&
          !(bundle.moves_after && bundle.end == taken)) {
        losses[other] =
            replies[other] ? losses[other] : squad[other]->best[0].bundle.score - bundle.score;
        replies[other] = std::max(replies[other].value_or(-wits::infinity),
                                  squad[other]->gain_after(next, forecast));
      }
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
    const auto regular = random_ai<Regular>(dice, rules[0]);
    const auto skirmisher = random_ai<Skirmisher>(dice, rules[1]);
    std::vector<std::vector<Tile>> tiles(size);
    for (std::size_t index = 0; index < size; ++index) {
      field.units[index] = {.position = dice.cell(2), .skills = {dice.skill(), dice.skill()}};
      tiles[index] = dice.tiles(field.units[index].position, 40);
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

/// Every unit of team 0 is a member, and can stay or go to any of `open`.
struct Drillground {
  ChancyField field;
  std::vector<Vec2> open{};
  Regular mind{};

  wits::Result<ai::Order> next(const std::vector<std::size_t>& members) {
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
    return ai::next_order(squad, memory);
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
