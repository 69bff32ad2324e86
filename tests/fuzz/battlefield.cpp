// The Tactician's capabilities, on a seeded scene in which the fuzzer replaces a few numbers.
#include "battlefield/game.hpp"
#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "fuzz/witness.hpp"

#include <wits/tactician.hpp>

namespace fuzz {
namespace fuzzed_battlefield {

using namespace battlefield;

using Common =
    ai::Set<ai::Tunables<ai::Intelligence, ai::NeutralWeight>, ai::Tunable<ai::MoveToCover, 1>,
            ai::Tunable<ai::MoveCost, -0.25>, ai::Tunable<ai::MoveToIdealRange, 0.5>,
            ai::Tunable<ai::MoveExposure, -0.25>, ai::Tunable<ai::ActionHealthTaken, 1>,
            ai::Tunable<ai::ActionKill, 2>, ai::Tunable<ai::ActionSelfDeath, -4>,
            ai::Tunable<ai::TargetThreat, 1>, ai::Tunable<ai::SkillLastUse, -1>>;

using OnSquares = ai::Tactician<Common, ai::Squares<>, ai::Overlook<ai::SeePlace>, ai::AimAtGround>;
using OnHexes = ai::Tactician<Common, ai::PointyHexes<>, ai::Overlook<ai::SeeChanceByPlace>,
                              ai::CanMoveAfterActing>;
using OnOpenGround = ai::Tactician<Common, Seeing<ai::SeeChance, ai::SeeRetaliation>,
                                   ai::AimAtGround, ai::CanMoveAfterActing>;
using WithPoints =
    ai::Tactician<Common, ai::Squares<>, Seeing<ai::SeeChance, ai::SeeRetaliation>,
                  ai::AimAtGivenPoints, ai::SpendActionPoints<2>, ai::CanMoveAfterActing>;

struct Battle {
  ChancyField field;
  std::vector<Tile> tiles;
};

std::vector<float*> numbers_in(Battle& battle) {
  std::vector<float*> all;
  const auto add = [&](auto&... numbers) { (all.push_back(&numbers), ...); };
  for (Unit& unit : battle.field.units) {
    add(unit.position.x, unit.position.y, unit.radius, unit.health, unit.move_radius,
        unit.action_points);
    for (Skill& skill : unit.skills) {
      add(skill.range, skill.least_range, skill.cost, skill.height_bonus);
      for (Outcome& outcome : skill.outcomes) {
        add(outcome.chance, outcome.damage, outcome.healing, outcome.on_actor, outcome.counter);
      }
      if (auto* blast = std::get_if<ai::CircleAroundTarget>(&skill.shape)) {
        add(blast->radius);
      } else if (auto* line = std::get_if<ai::Line>(&skill.shape)) {
        add(line->half_width);
      }
    }
  }
  for (ai::Wall& wall : battle.field.walls) {
    add(wall.from.x, wall.to.y);
  }
  for (Vec2& mark : battle.field.marks) {
    add(mark.x, mark.y);
  }
  for (Tile& tile : battle.tiles) {
    add(tile.position.x, tile.cost, tile.cover, tile.exposure);
  }
  return all;
}

Battle battle_from(Numbers& numbers, ai::Layout layout) {
  const std::size_t seed = numbers.below(256);
  Dice dice{wits::Generator{seed * 256 + numbers.byte()}, layout};
  Battle battle{{dice.field(5)}, {}};
  battle.tiles = dice.tiles(battle.field.units[0].position, 20);
  const std::vector<float*> all = numbers_in(battle);
  for (std::size_t left = numbers.below(8); left > 0; --left) {
    const std::size_t high = numbers.byte();
    float& number = *all[(high * 256 + numbers.byte()) % all.size()];
    number = numbers.real(0, 4);
  }
  return battle;
}

void expect_legal(const ai::Bundle& bundle, const Battle& battle, std::size_t actor = 0) {
  expect(bundle.score > -wits::infinity, "a score of NaN or minus infinity never wins");
  expect(bundle.place == ai::Bundle::none ||
             battle.tiles.at(bundle.place).position == bundle.destination,
         "a destination is the position of its place");
  expect(bundle.end_place == ai::Bundle::none ||
             battle.tiles.at(bundle.end_place).position == bundle.end,
         "a second move ends at the position of its place");
  for (const Vec2 point : {bundle.destination, bundle.end, bundle.aim}) {
    expect(std::isfinite(point.x) && std::isfinite(point.y), "a bundle's points are finite");
  }
  if (bundle.acts()) {
    const std::vector<Unit>& units = battle.field.units;
    expect(bundle.skill < units[actor].skills.size(), "a skill is one of the actor's");
    const ai::Stance stance = Field::stance(units[actor], units.at(bundle.target));
    expect(bundle.target == actor || stance == ai::Stance::ally || stance == ai::Stance::foe,
           "no neutral or unseen unit is a target");
  }
}

template <class Ai>
void ask_alone(Numbers& numbers, const Battle& battle, const auto& places) {
  Ai mind;
  numbers.tune(mind, -4, 4);
  const ChancyField& field = battle.field;
  std::vector<std::byte> scratch(Ai::scratch_size(field, places));
  std::vector<wits::Generator> generators(3);
  const wits::Result<ai::Bundle> bundle = mind.decide(field, 0, places, scratch, generators[0]);
  expect_explained(bundle);
  if (bundle) {
    expect_legal(*bundle, battle);
  }

  ai::Decision spread = mind.start(field, 0, places, scratch, generators[1]);
  while (!spread.advance(2)) {
  }
  expect(same(spread.finish(), bundle), "a decision across frames ends on the same pick");
  expect(same(mind.decide(field, 0, places, scratch, generators[2],
                          Witness{numbers.all(), mind, field, 0}),
              bundle),
         "the traced search, which prunes nothing, makes the same pick");
}

/// The first two units share the tiles, to which the second's own is added.
void ask_squad(Numbers& numbers, Battle& battle) {
  battle.field.units[1].team = 0;
  battle.tiles.push_back({battle.field.units[1].position});
  OnSquares first;
  WithPoints second;
  numbers.tune(first, -4, 4);
  numbers.tune(second, -4, 4);
  const std::array squad{ai::Member{first, battle.field, 0, battle.tiles},
                         ai::Member{second, battle.field, 1, battle.tiles}};
  std::vector<std::byte> scratch(ai::squad_scratch_size(squad));
  const wits::Result<ai::Order> order = ai::next_order(squad, scratch);
  expect_explained(order);
  if (order) {
    expect_legal(order->bundle, battle, order->actor);
  }
}

} // namespace fuzzed_battlefield

void ask_battlefield(std::string_view bytes) {
  using namespace fuzzed_battlefield;
  Numbers numbers{bytes};
  const std::size_t kind = numbers.below(5);
  Battle battle = battle_from(numbers, kind == 0 ? ai::Layout::pointy_hexes : ai::Layout::squares);
  switch (kind) {
  case 0:
    return ask_alone<OnHexes>(numbers, battle, battle.tiles);
  case 1:
    return ask_alone<OnSquares>(numbers, battle, battle.tiles);
  case 2:
    return ask_alone<WithPoints>(numbers, battle, battle.tiles);
  case 3:
    return ask_alone<OnOpenGround>(numbers, battle, lattice);
  default:
    return ask_squad(numbers, battle);
  }
}

} // namespace fuzz
