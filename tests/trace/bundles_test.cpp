#include "support/catch.hpp"
#include "tactician/random_world.hpp"
#include "trace/scenes.hpp"
#include "trace/witness.hpp"

namespace bundles_test {

using namespace world;
using scenes::Witness;

/// A combinator of the game's own, which asks its second operand only at times.
struct FireOnStripes : Parts<LikesStripes, FearsFire> {
  using Operands = Set<LikesStripes, FearsFire>;

  template <class Value>
  [[nodiscard]] Value combine(const auto& score) const {
    const Value stripes = score(part<0>());
    if constexpr (std::is_same_v<Value, float>) {
      return stripes > 0 ? score(part<1>()) : 0;
    } else {
      return select(stripes > 0.F, score(part<1>()), Value{0.F});
    }
  }
};

using Brain = Tactician<
    TunableFromZero<MoveTowardEnemies, FireOnStripes, ActionDamage, ActionHeal, Overkill,
                    TargetClosest, Grudge, MovementCategory, ActionCategory, Intelligence>,
    NeverTheFifth, KeepsOffTheEdge, PresentCategories>;

/// The formula of docs/trace_format.md.
float score_by_the_format(const trace::Decision& decision, const trace::Bundles& bundles,
                          const trace::Option& place) {
  const std::vector<trace::Term> terms = trace::terms_of(decision, place);
  const auto& acting = place.position == bundles.start ? bundles.act : bundles.move_and_act;
  const auto& weights = bundles.leads.at(place.lead.value_or(0)).aim ? acting : bundles.move;
  float sum = 0;
  float total = 0;
  for (std::size_t category = 0; category < 3; ++category) {
    sum += weights[category] == 0 ? 0 : weights[category] * terms.at(category).raw;
    total += weights[category];
  }
  return sum / (total > 0 ? total : 1);
}

TEST_CASE("a trace that was saved gives back every bundle's score, to the bit") {
  const Pattern pattern = Pattern::rings(40);
  int legal = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Generator random{seed};
    const World scene = random_world(random);
    const auto ai = random_weights<Brain>(random);
    Trace recorded;
    std::vector<Witness::Seen> seen;
    Result<Bundle> pick = nothing_to_choose;
    {
      Witness witness{recorded, ai, scene, 0};
      Generator generator{seed};
      pick = ai.decide(scene, 0, pattern, memory, generator, witness);
      seen = witness.bundles;
    }
    const TraceReading reading = read_trace(write_trace(recorded));
    REQUIRE(reading.error.empty());
    const trace::Decision& decision = reading.trace.decisions.at(0);
    const trace::Bundles bundles = decision.bundles.value_or(trace::Bundles{});
    REQUIRE(decision.obstacles.size() == scene.obstacles.size());

    for (const auto& [place, destination] : seen) {
      if (!place.score) {
        REQUIRE(trace::terms_of(decision, place).empty());
        continue;
      }
      ++legal;
      const float rebuilt = score_by_the_format(decision, bundles, place);
      REQUIRE((rebuilt == place.score || (std::isnan(rebuilt) && std::isnan(*place.score))));
      const auto offset = reading.trace.patterns.at(bundles.pattern).at(place.position.value_or(0));
      REQUIRE(bundles.origin[0] + bundles.scale * offset[0] == Approx(destination.x).margin(0.005));
    }

    REQUIRE(decision.pick.has_value() == static_cast<bool>(pick));
    if (pick) {
      REQUIRE(*decide(ai, scene, seed, pattern) == *pick);
      const trace::Option& picked = decision.options.at(decision.pick.value_or(0));
      REQUIRE(picked.eligible);
      REQUIRE(picked.at == trace::Point{pick->destination.x, pick->destination.y});
      REQUIRE(picked.score == pick->score);
      if (absolute(pick->score) < 1e3F) {
        REQUIRE(scenes::total_of(picked.terms) == Approx(pick->score).margin(1e-4));
      }
    }
  }
  CHECK(legal > 5000);
}

TEST_CASE("a squad's orders name their units, and the order that would follow") {

  const World scene{
      .units = {{.position = {0, 9}, .skills = {{.range = 2, .effect = {.physical_damage = 30}}}},
                {.position = {4, 0}, .skills = {{.range = 2, .effect = {.physical_damage = 30}}}},
                {.team = 1, .position = {6, 0}}}};
  Brain ai;
  REQUIRE(ai.set<ActionDamage>(1));
  REQUIRE(ai.set<ActionCategory>(1));
  const std::array squad{tactician::Member{ai, scene, 0, rings},
                         tactician::Member{ai, scene, 1, rings}};
  std::vector<std::byte> scratch(tactician::squad_scratch_size(squad));
  Trace trace;
  const auto order = tactician::next_order(squad, scratch, Recorder{trace, squad, scene});

  REQUIRE(order->actor == 1); // The other cannot reach the foe.
  const trace::Decision& decision = trace.decisions.at(0);
  const trace::Option& pick = decision.options.at(decision.pick.value_or(999));
  CHECK(pick.label == "unit 1: skill 0 on unit 2");
  CHECK(std::tuple{decision.actor, pick.actor, pick.target} == std::tuple{1U, 1U, 2U});
  CHECK(pick.at == trace::Point{order->bundle.destination.x, order->bundle.destination.y});
  CHECK(pick.steps.at(1).label == "unit 0: Move or wait");
  CHECK(pick.steps.at(1).actor == 0U);
  CHECK(scenes::total_of(pick.terms) == pick.score);
  CHECK(!scenes::described(trace, "FollowUp").text.empty());
  CHECK(read_trace(write_trace(trace)).error.empty());
}

TEST_CASE("shrinking gives up the last decisions' detail first, and keeps the picks' terms") {
  const World scene{.units = {{.skills = {{.range = 9, .effect = {.physical_damage = 30}}}},
                              {.team = 1, .position = {6, 0}}}};
  Brain ai;
  REQUIRE(ai.set<ActionDamage>(1));
  REQUIRE(ai.set<ActionCategory>(1));
  Trace whole;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Generator generator{seed};
    Witness witness{whole, ai, scene, 0};
    REQUIRE(ai.decide(scene, 0, rings, memory, generator, witness));
  }
  CHECK(whole.patterns.size() == 1);
  const auto movement_columns = [](const trace::Decision& decision) {
    return decision.bundles.value_or(trace::Bundles{}).movement.size();
  };

  Trace trace = whole;
  const std::size_t size = write_trace(whole).size();
  CHECK(shrink_trace(trace, size));
  CHECK(write_trace(trace).size() == size);
  CHECK(shrink_trace(trace, size - 1));
  CHECK(write_trace(trace).size() < size);
  CHECK(movement_columns(trace.decisions[2]) == 2);
  CHECK(movement_columns(trace.decisions[3]) == 0);
  CHECK(!shrink_trace(trace, 100));
  CHECK(!trace.decisions[0].bundles);
  CHECK(explain(trace) == explain(whole));
  CHECK(read_trace(write_trace(trace)).error.empty());
}

} // namespace bundles_test
