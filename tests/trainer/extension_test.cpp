#include "support/event_log.hpp"
#include "trainer/stage.hpp"

#include <wits/selectors/above.hpp>

namespace extension_test {

using namespace stage;

struct Strength {
  using Slot = trainer::FormulaRole;
  static int rate(const auto& use) { return use.move.power; }
};

struct Lethal {
  static bool bonus(const auto& use) { return use.move.power >= use.target->health; }
};

int preparations = 0;

struct Outnumbered {
  static std::size_t prepare(const auto& view) {
    ++preparations;
    return view.foes().size();
  }
  static float factor(std::size_t foes, const auto& /*use*/) { return static_cast<float>(foes); }
};

struct Unfinished;

TEST_CASE("a move scores (formula + bonuses) * factors, and preparing happens once a creature") {
  using Ai = Trainer<Strength, Fixed<Lethal, 7>, Outnumbered, Fixed<Unfinished, 0>>;
  const Battle battle =
      battle_of({in_slot(0, {hit(10), hit(100)}), benched({hit(20)})}, {in_slot(0), in_slot(1)});
  preparations = 0;
  const Scores scores = scores_of<Ai>(battle);
  CHECK(preparations == 1);
  CHECK(scores.move(0) == 20);
  CHECK(scores.move(1) == 214);
  CHECK(bench_scores_of<Ai>(battle).of(Kind::switch_in, 1) == 40);

  Generator generator;
  support::EventLog log;
  REQUIRE(Ai{}.decide(battle_of({in_slot(0, {hit(100)})}), {}, 0, generator, log));
  CHECK(log.text() ==
        "Product(Sum(Strength()=100*1 Lethal()=1*7 )=107*1 Outnumbered()=1*1 )=107*1 ");
}

struct ShareTargets {
  static bool allows(const auto& view, const BattleAction& action) {
    return view.orders().empty() || view.orders()[0].target != action.target;
  }
};

TEST_CASE("a filter sees each target, and the partner's order") {
  const Battle battle = battle_of({in_slot(0), in_slot(1)}, {in_slot(0), in_slot(1)});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const BattleOrders orders = orders_of<Trainer<CanChooseTarget, ShareTargets>>(battle, seed);
    CHECK(orders[1].kind == Kind::move);
    CHECK(orders[0].target != orders[1].target);
  }
}

struct Restless {
  using Slot = trainer::SwitchTestRole;
  static bool wants_switch(const auto& /*view*/, auto& /*offers*/) { return true; }
};

struct Healthiest {
  using Slot = trainer::SwitchScoreRole;
  static int switch_score(const auto& view) { return view.user()->health - view.actor()->health; }
};

struct AceLast {
  static float scale(const auto& view, const BattleAction& action) {
    return view.is_replacing() && action.index == 2 ? 0.01F : 1.F;
  }
};

TEST_CASE("switching follows a game's own test, score and scale") {
  using Ai = Trainer<CanSwitch, Restless, Healthiest, AceLast>;
  Battle battle = battle_of({in_slot(0), benched(), benched()});
  own(battle, 0).health = 10;
  own(battle, 1).health = 50;
  CHECK(scores_of<Ai>(battle).of(Kind::switch_in, 2) == 90);
  CHECK(bench_scores_of<Ai>(battle).of(Kind::switch_in, 2) == Approx(0.9));
}

struct Numb {
  using Slot = trainer::EffectivenessRole;
  static float effectiveness(const auto& /*use*/) { return 10; }
};

TEST_CASE("With swaps a sense for a game's own, and any selector may choose") {
  const Battle battle = battle_of({in_slot(0, {hit(80), hit(160)})});
  CHECK(scores_of<TrainerLv2::With<Numb>>(battle).move() == Approx(0.85));
  CHECK(action_of<TrainerLv1::With<FirstAbove<0.5>>>(battle).index == 0);
}

TEST_CASE("a trace gives each option's terms, or what vetoed it") {
  Battle battle = battle_of({in_slot(0, {hit(80, flame), hit(80)}), benched()},
                            {in_slot(0, {hit(40)}, {leaf})});
  own(battle).moves[1].pp = 0;
  own(battle).attack = 400;
  foe(battle).moves[0].revealed = true;
  Generator generator;
  support::EventLog log;
  REQUIRE(TrainerLv7{}.decide(battle, {}, 0, generator, log));
  CHECK(log.text() ==
        "MoveFormula(SeeEffectiveness()=2*1 SeePower()=80*1 PublishedRules()=0.77*1 "
        "SeeMoveKind()=2*1 )=1.54*1 "
        "!it has no PP, or the game forbids it Danger()=0.755*0 !DangerAboveBestMove ");
}

/// Writes down the events that a Recorder is sent, without their numbers.
struct Details : NoTracer {
  std::string text;

  void enter(std::string_view name) { (text += name) += '('; }
  void leave(const Term& /*term*/) { text += ')'; }
  void term_of(const trainer::TracedMove& move) {
    text += std::to_string(move.bank) + std::to_string(move.creature) + std::to_string(move.move);
  }
  void begin_test(const kit::Test& test) { ((text += '[') += test.name) += test.is; }
  void end_test() { text += ']'; }
};

TEST_CASE("a tracer of details is told the threat, the newcomer's move, and each test and knob") {
  Battle battle = battle_of({in_slot(0, {hit(10)}), benched({hit(80), trick()})},
                            {in_slot(0, {hit(40), hit(90)})});
  foe(battle).moves[1].revealed = true;
  own(battle).health = 5;
  battle.banks[0].bags = {{{.kind = ItemKind::heal_hp, .amount = 20}, {.kind = ItemKind::boost}}};
  Generator generator;
  Details details;
  CHECK(*TrainerLv7{}.decide(battle, {}, 0, generator, details) == action_of<TrainerLv7>(battle));
  const std::string freshness = "Freshness(FreshScore()Turns in the field()FreshTurns())";
  for (const std::string& expected : std::vector<std::string>{
           "Danger(Move(101MoveFormula(", "Best move()[DangerAboveBestMove>CanSwitch(Move(010",
           "Move(011MoveFormula(SeeEffectiveness()" + freshness,
           "Health share()HealItemThreshold()[HealItemThreshold<CanHeal(HealScore())]",
           "Stage()StageCap()[StageCap<CanUseItem(" + freshness + ")]"}) {
    CAPTURE(details.text, expected);
    CHECK(details.text.find(expected) != std::string::npos);
  }
}

} // namespace extension_test
