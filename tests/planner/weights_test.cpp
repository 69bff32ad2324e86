#include "planner/stage.hpp"
#include "support/event_log.hpp"

namespace weights_test {

using namespace stage;

static_assert(std::is_empty_v<Priest> && sizeof(TunablePlanner) == 10 * sizeof(float));

/// It can strike for 2, shoot for 3, and heal its 30 health for 2, all from where it stands.
Stage spoilt_for_choice() {
  Stage stage{{"@f"}, {sword, bow, prayer}};
  stage.units[0].health = 30;
  return stage;
}

using Tuned = Planner<Tunable<RangedAttack, 0>, Tunable<Heal, 0>, Tunable<Attack, 0>>;

template <class Ai = Tuned>
std::string_view winner(float attack, float ranged, float heal) {
  Ai ai;
  REQUIRE((ai.set("Attack", attack) && ai.set("RangedAttack", ranged) && ai.set("Heal", heal)));
  return spoilt_for_choice().choice(ai).name;
}

TEST_CASE("the lowest cost * (100 - weight) wins") {
  CHECK(winner(50, 66, 0) == "Attack");       // 100 against 102
  CHECK(winner(50, 67, 0) == "RangedAttack"); // 100 against 99
}

TEST_CASE("ties go to the higher weight, then the lower cost, then the order of listing") {
  CHECK(winner(40, 60, 0) == "RangedAttack");
  CHECK(winner(100, 100, 0) == "Attack");
  CHECK(winner(100, 100, 100) == "Heal");
}

TEST_CASE("ByWeight and ByCost heed one number first") {
  CHECK(winner<Tuned::With<ByWeight>>(50, 51, 0) == "RangedAttack");
  CHECK(winner<Tuned::With<ByCost>>(1, 99, 0) == "Attack");
}

TEST_CASE("WeightedRandom takes weights as chances, once for each action") {
  using Gambler = Planner<Fixed<Attack, 60>, Fixed<RangedAttack, 0>, Fixed<Heal, 20>, ByCost>;
  Stage stage = spoilt_for_choice();
  stage.units[0].abilities.push_back(prayer);
  int attacks = 0;
  for (int draw = 0; draw < 4000; ++draw) {
    attacks += stage.decide(Gambler::With<WeightedRandom>{})->is<Attack>() ? 1 : 0;
  }
  CHECK(attacks == Approx(3000).margin(100));
}

TEST_CASE("MissingHealth replaces a weight or is averaged with it") {
  Stage stage = spoilt_for_choice();
  CHECK(stage.choice(Planner<Dynamic<Heal, MissingHealth>>{}).weight == 70);
  CHECK(stage.choice(Priest{}).weight == 72.5F);
  stage.units[0].max_health = 90;
  CHECK(stage.choice(Planner<Dynamic<Heal, MissingHealth>>{}).weight == Approx(66.6667));
}

TEST_CASE("a weight of 0 means never, even when averaged") {
  CHECK(spoilt_for_choice().problem(TunablePlanner{}) == Problem::no_option);
  CHECK(spoilt_for_choice().choice(Priest::With<Fixed<Heal, 0>>{}).is<Attack>());
}

TEST_CASE("a dynamic weight can be a combinator with knobs, and is held within 0 to 100") {
  Planner<Dynamic<Heal, Tunable<MissingHealth, 0.5>>> ai;
  CHECK(spoilt_for_choice().choice(ai).weight == 35);
  REQUIRE(ai.set("Heal.MissingHealth", 3));
  CHECK(spoilt_for_choice().choice(ai).weight == 100);
}

TEST_CASE("an archetype is found by name, and its weights can then be set") {
  const auto found = planner::archetype("mAGE");
  REQUIRE(found);
  TunablePlanner mage = *found;
  CHECK(mage.get<Nuke>() == 85);
  CHECK(mage.get<RangedAttack>() == 0);
  CHECK(mage.get<FleeThreshold>() == 0.25F);
  REQUIRE(mage.set("heal", 90));
  CHECK(spoilt_for_choice().choice(mage).weight == 80);
  CHECK(planner::archetype("Warrior")->get<PanicThreshold>() == 0);
  CHECK(planner::archetype("Bard").error().problem == Problem::unknown_name);
}

struct Story : support::EventLog {
  void option(const Plan& plan) { stream << '\n' << plan.name << ": "; }
  void scored(float score) { stream << "-> " << score; }
  void picked(const Plan& plan, float score) { stream << "\npicked " << plan.name << ' ' << score; }
};

TEST_CASE("a trace shows each plan's terms, or its veto") {
  Story story;
  REQUIRE(spoilt_for_choice().decide(Priest::Without<Buff, Nuke>{}, story));
  CHECK(story.text() ==
        "\nFlee: !it has nothing to do "
        "\nAttack: ByCostAndWeight(Cost()=2*1 Weight(Attack()=1*10 )=10*1 )=180*-1 -> -180"
        "\nHeal: ByCostAndWeight(Cost()=2*1 Weight(Heal()=1*75 Averaged(MissingHealth()=70*1 "
        ")=70*1 )=72.5*1 )=55*-1 -> -55"
        "\npicked Heal -55");

  Story refusal;
  CHECK(!spoilt_for_choice().decide(Planner<Fixed<Attack, 5>, CostLimit<1>>{}, refusal));
  CHECK(refusal.text() == "\nAttack: !CostLimit ");
}

} // namespace weights_test
