// Compares an AI with the reference on seeded scenes.
#pragma once

#include "battlefield/reference.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <ostream>

namespace wits {
inline std::ostream& operator<<(std::ostream& out, const Bundle& bundle) {
  return out << "{at " << bundle.destination.x << ',' << bundle.destination.y << " place "
             << static_cast<int>(bundle.place) << " skill " << static_cast<int>(bundle.skill)
             << " target " << static_cast<int>(bundle.target) << " point "
             << static_cast<int>(bundle.aim_point) << " end " << bundle.end.x << ',' << bundle.end.y
             << " score " << bundle.score << '}';
}
} // namespace wits

namespace battlefield {

#ifdef WITS_SLOW_BUILD
inline constexpr std::uint64_t effort = 15;
#else
inline constexpr std::uint64_t effort = 100;
#endif

using FewWeights = ai::Tunables<ai::MoveToCover, ai::ActionHealthTaken, ai::ActionKill,
                                ai::TargetLowestHealth, ai::Intelligence>;
using AllWeights =
    ai::Set<FewWeights,
            ai::Tunables<ai::MoveCost, ai::MoveExposure, LikesHeight, ai::ActionHeal,
                         ai::ActionDebuff, ai::ActionSelfHarm, ai::ActionSelfDeath, ai::SkillPrice,
                         ai::MovementCategory, ai::TargetCategory, ai::ActionCategory>>;

template <class Ai>
reference::Rules rules_of(bool own_places) {
  using enum ai::Layout;
  const auto sees = []<class Sense>(Sense /*sense*/) {
    return !wits::kit::overlooks<typename Ai::Members, Sense>;
  };
  const ai::Layout layout = Ai::template has<ai::Squares<>> ? squares
                            : Ai::template has<ai::SquaresWithoutDiagonals<>>
                                ? squares_without_diagonals
                            : Ai::template has<ai::PointyHexes<>> ? pointy_hexes
                            : Ai::template has<ai::FlatHexes<>>   ? flat_hexes
                                                                  : open_ground;
  return {layout,
          own_places,
          sees(ai::SeePlace{}),
          sees(ai::SeeChance{}),
          sees(ai::SeeChanceByPlace{}),
          sees(ai::SeeRetaliation{}),
          Ai::template has<ai::AimAtGivenPoints>,
          Ai::template has<ai::CanMoveAfterActing>,
          Ai::template has<FartherFromAbove>,
          Ai::template has<NeverFromThePeakAtTheThird>,
          Ai::template has<ai::PresentCategories>,
          Ai::template has<ai::SpendActionPoints<3>>
              ? 3U
              : (Ai::template has<ai::SpendActionPoints<2>> ? 2U : 0U)};
}

/// Gives an AI random numbers, some of them negative or 0, and tells the rules of them.
template <class Ai>
Ai random_ai(Dice& dice, reference::Rules& rules) {
  Ai made;
  wits::for_each_knob(made, [&](const wits::KnobPath& path, auto& weight) {
    if constexpr (wits::TunableWeight<std::remove_cvref_t<decltype(weight)>>) {
      const float value = path.name == "Intelligence"       ? std::min(dice.quarters(0, 7), 1.F)
                          : path.name == "ActingPlaceShare" ? dice.quarters(0, 4)
                          : path.name.ends_with("Category") ? dice.number(0, 8)
                                                            : dice.quarters(-3, 8);
      REQUIRE(weight.set(value));
    }
    rules.numbers[std::string{path.name}] = weight.value();
  });
  return made;
}

inline void sort_by_rank(std::vector<ai::Bundle>& bundles) {
  const auto order = [](const ai::Bundle& bundle) {
    return std::tuple{-bundle.score,           bundle.acts(),        bundle.skill, bundle.target,
                      bundle.destination.x,    bundle.destination.y, bundle.moves, bundle.place,
                      bundle.aims_at_ground(), bundle.aim_point};
  };
  std::sort(bundles.begin(), bundles.end(),
            [&](const ai::Bundle& a, const ai::Bundle& b) { return order(a) < order(b); });
}

/// Keeps the legal bundles, and checks that each one's outcomes add up to its action value.
struct BundleTracer : wits::NoTracer {
  std::vector<ai::Bundle> bundles;
  std::optional<float> chance;
  bool is_bundle = false;
  bool has_outcomes = false;
  double expected_action = 0;
  int wrong_sums = 0;

  void battlefield(const ai::TracedBattlefield& traced) { has_outcomes = traced.has_outcomes; }
  void option(const auto& /*other*/) { is_bundle = false; }
  void option(const ai::TracedOutcome& traced) { chance = traced.chance; }
  void option(const ai::TracedBundle& traced) {
    is_bundle = true;
    bundles.push_back(traced.bundle);
  }
  void leave(const wits::Term& term) {
    if (term.name == "ActionCategory" && has_outcomes) {
      wrong_sums += term.raw != std::exchange(expected_action, 0) ? 1 : 0;
    }
  }
  void vetoed(std::string_view /*reason*/) { bundles.resize(bundles.size() - (is_bundle ? 1 : 0)); }
  void scored(float score) {
    if (chance) {
      expected_action += *chance * score;
      chance.reset();
    } else if (is_bundle) {
      bundles.back().score = score;
    }
  }
};

enum class Depth : std::uint8_t { pick, every_call };

template <class Ai, class Game, class Places>
void compare_every_call(const Ai& mind, const Game& field, const Places& places, std::uint64_t seed,
                        const reference::Turn& turn) {
  std::vector<ai::Bundle> all;
  all.reserve(turn.bundles.size());
  for (const reference::Listed& listed : turn.bundles) {
    all.push_back(listed.bundle);
  }
  sort_by_rank(all);
  std::vector<ai::Bundle> best(seed % 30);
  std::array<wits::Generator, 4> generators;
  generators.fill(wits::Generator{seed});
  std::array<wits::Result<ai::Bundle>, 4> picks;
  CHECK(support::allocations_in([&] {
          picks[0] =
              mind.template decide<wits::LaneWidth<1>>(field, 0, places, memory, generators[0]);
          picks[1] =
              mind.template decide<wits::LaneWidth<4>>(field, 0, places, memory, generators[1]);
          ai::Decision decision = mind.start(field, 0, places, memory, generators[2]);
          while (!decision.advance(1 + seed % 3)) {
          }
          picks[2] = decision.finish();
          best.resize(mind.rank(field, 0, places, memory, best)->size());
        }) == 0);
  BundleTracer tracer;
  picks[3] = mind.decide(field, 0, places, memory, generators[3], tracer);
  sort_by_rank(tracer.bundles);
  REQUIRE(tracer.bundles == all);
  REQUIRE(tracer.wrong_sums == 0);
  all.resize(std::min<std::size_t>(all.size(), seed % 30));
  REQUIRE(best == all);
  for (const wits::Result<ai::Bundle>& pick : picks) {
    REQUIRE((turn.pick(seed) == *pick));
  }
}

/// A slow build plays fewer than `hundreds` hundred scenes.
template <class Ai, bool OwnPlaces, Depth HowFar = Depth::pick>
void compare(std::uint64_t hundreds, int most_tiles = 70) {
  std::uint64_t acting = 0;
  for (std::uint64_t seed = 0; seed < hundreds * effort; ++seed) {
    CAPTURE(seed);
    reference::Rules rules = rules_of<Ai>(OwnPlaces);
    Dice dice{wits::Generator{seed}, rules.layout};
    const ChancyField field{dice.field(rules.horizon > 0 ? 4 : 8)};
    const Ai mind = random_ai<Ai>(dice, rules);
    const int most = seed % 50 == 0 ? 5 * most_tiles : most_tiles;
    const auto tiles = OwnPlaces ? dice.tiles(field.units[0].position, most) : std::vector<Tile>{};
    const reference::Turn turn{rules, field, 0, tiles};
    const auto& places = [&]() -> const auto& {
      if constexpr (OwnPlaces) {
        return tiles;
      } else {
        return lattice;
      }
    }();
    std::vector<std::byte> scratch(Ai::scratch_size(field, places));
    wits::Generator generator{seed};
    const wits::Result<ai::Bundle> pick = mind.decide(field, 0, places, scratch, generator);
    REQUIRE(pick);
    if constexpr (HowFar == Depth::every_call) {
      compare_every_call(mind, field, places, seed, turn);
    }
    REQUIRE((turn.pick(seed) == *pick));
    acting += pick->acts() ? 1U : 0U;
  }
  CHECK(acting > hundreds * effort / 8);
}

} // namespace battlefield
