#include "core/toy_kit.hpp"
#include "support/catch.hpp"
#include "trace/scenes.hpp"

// [kit]
template <class... Policies>
struct wits::trace::KitTraits<toy::Chooser<Policies...>> : wits::trace::DefaultKitTraits {
  static constexpr std::string_view name = "chooser";
  static constexpr float score_floor = 0;

  static void read_ai(const toy::Chooser<Policies...>& ai, KnobList& knobs, Stage& /*stage*/) {
    knobs.group(wits::Matching<toy::ScorerRole, Policies...>{}, "Tastes");
    knobs.show<toy::Patience>(ai);
  }

  static void finish(Decision& decision) { decision.title = "Pick a number"; }
};

inline constexpr wits::kit::Description toy_descriptions[]{
    {"Size", "prefer a large number", "n"},
    {"BelowTen", "refuse a number of two digits"},
    {"OneOver", "prefer a small number", "1 / n"},
};

template <>
inline constexpr std::span<const wits::kit::Description> wits::kit::descriptions<toy::Chooser>{
    toy_descriptions};
// [/kit]

namespace own_kit_test {

using namespace scenes;

struct Picky : toy::Chooser<Tunable<toy::Size, 2>, Mean<Tunable<toy::Even, 6>, Fixed<toy::Size, 4>>,
                            toy::BelowTen> {};

TEST_CASE("a game's own kit declares what the stock kits do, and gets the same trace") {
  const Picky ai;
  Trace trace;
  REQUIRE(ai.choose(std::array{-4, 3, 4, 12}, Recorder{trace, ai}.for_side(1, "Picky")));

  const trace::Decision& decision = trace.decisions.at(0);
  CHECK(decision.kit == "chooser");
  CHECK(decision.ai == "Picky");
  CHECK(trace.sides.at(decision.side.value_or(99)).name == "side 1");
  CHECK(explain(decision, 0).starts_with("Pick a number picks option 4\n"));
  CHECK(!labelled(decision, "option -4").eligible);
  CHECK(labelled(decision, "option 3").eligible);
  CHECK(labelled(decision, "option 12").veto == "BelowTen");
  CHECK(decision.knobs.at(0).group == "Tastes");
  CHECK(decision.knobs.back().name == "Patience");

  const trace::Option& four = labelled(decision, "option 4");
  CHECK(four.score == 2 * 4 + (6 + 4 * 4) / 2);
  CHECK(four.terms.at(1).join == "mean");
  CHECK(decision.knobs.at(four.terms.at(1).terms.at(0).knob.value_or(99)).name == "Even");

  CHECK(described(trace, "Size").formula == "n");
  CHECK(described(trace, "Even").text == "prefer an even number");
  CHECK(described(trace, "BelowTen").kit == "chooser");
  CHECK(trace.glossary.size() == 3); // OneOver is in no decision.
  CHECK(read_trace(write_trace(trace)).error.empty());
}

} // namespace own_kit_test
