#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "fuzz/witness.hpp"

#include <wits/curves.hpp>
#include <wits/selectors.hpp>
#include <wits/utility.hpp>

#include <algorithm>
#include <cmath>

namespace fuzz {
namespace fuzzed_utility {

using namespace wits;

struct Agent {
  std::array<float, 3> needs{};
  std::vector<float> places{};
  bool is_free = true;
};

template <std::size_t Index>
struct Need {
  static float measure(const Agent& agent) { return agent.needs[Index]; }
};
struct Places {
  static const auto& targets(const Agent& agent) { return agent.places; }
};
struct Distance {
  static float measure(const Agent& /*agent*/, float place) { return place; }
};
struct IsFree {
  static bool allows(const Agent& agent) { return agent.is_free; }
};

constexpr Setting half = tunable(0.5);
using Ramp = PiecewiseLinear<Knot<tunable(0), half>, Knot<half, half>, Knot<tunable(1), 1>>;
using Curves = Parts<Rescale<tunable(0), tunable(1)>, Linear<half, half>,
                     Polynomial<tunable(2), half, half, half>, Logistic<tunable(10), half>,
                     Logit<tunable(10), half>, StepAt<half, half, half>, Bell<half, half>, Ramp>;
using Selectors = Parts<Best, BestWithRandomTies, WeightedRandom, RandomAmongTop<3>,
                        RandomNearBest<half>, Softmax<half>, FirstAbove<half>, BestAbove<half>>;

struct Eat : Option<CompensatedProduct<Consider<Need<0>, Logistic<half, half>>, Need<1>>,
                    Tunables<Cooldown>, Tunable<UrgentAbove, 1>> {};
struct Rest : Option<Mean<Need<1>, Consider<Need<2>, Ramp>, Consider<Need<0>, Bell<half, half>>>,
                     Tunables<Commitment, Priority>> {};
struct Roam : Option<Places, Maximum<Distance, Minimum<Need<0>, Need<2>>>> {};
struct Work : Option<IsFree, Consider<Need<2>, Polynomial<half>, Logit<half, half>>> {};
struct Scouting {
  static const auto& targets(const Agent& agent) { return agent.places; }
};
struct Scout : Option<Scouting, Sum<Tunable<utility::Costly<Distance, OneMinus>, -1>,
                                    CompensatedProduct<Need<1>, utility::Costly<Need<2>>>>> {};
using Mind =
    Utility<Tunable<Eat, 1>, Tunable<Rest, 1>, Roam, Work, Scout, Tunables<Momentum, SwitchMargin>>;

void try_curves(Numbers& numbers) {
  Curves curves;
  numbers.tune(curves, -2, 2);
  for_each_part(curves, [&](const auto& curve) {
    const float x = numbers.real(-0.5F, 1.5F);
    const float y = curve(x);
    expect(std::isnan(x) ? std::isnan(y) : y >= 0 && y <= 1,
           "a curve gives 0 to 1, or NaN for NaN");
  });
}

void try_selectors(Numbers& numbers) {
  Selectors selectors;
  numbers.tune(selectors, 0, 2);
  std::vector<float> scores(numbers.below(7));
  std::generate(scores.begin(), scores.end(), [&] { return numbers.real(-1, 3); });
  Generator generator{numbers.byte()};
  for_each_part(selectors, [&]<class Selector>(const Selector& selector) {
    auto selection = selector.template selection<std::size_t>(generator);
    for (std::size_t option = 0; option < scores.size(); ++option) {
      selection.offer(option, scores[option]);
    }
    const auto choice = selection.result();
    expect_explained(choice);
    if (choice) {
      expect(choice->score == scores.at(choice->option) && choice->score > -infinity,
             "a selector never picks NaN or minus infinity");
    } else {
      expect(name_of<Selector>.ends_with("Above") ||
                 std::none_of(scores.begin(), scores.end(), [](float score) { return score > 0; }),
             "a selector with no threshold picks where a score is above 0");
    }
  });
}

void try_crowd(Numbers& numbers) {
  Mind mind;
  numbers.tune(mind, 0, 2);
  std::vector<Agent> agents(1 + numbers.below(9));
  std::vector<Mind::Memory> memories(agents.size());
  memories[0] = {
      numbers.whole(-1, 2), numbers.whole(-1, 3), numbers.real(0, 2), {numbers.real(0, 2)}};
  std::vector<Result<Mind::Pick>> picks(agents.size(), nothing_to_choose);
  for (int round = 0; round < 3; ++round) {
    for (Agent& agent : agents) {
      agent = {{numbers.real(0, 1), numbers.real(0, 1), numbers.real(0, 1)},
               {numbers.real(0, 1), numbers.real(0, 1)},
               !numbers.one_in(3)};
      agent.places.resize(numbers.below(3));
    }
    std::vector<Mind::Memory> alone = memories;
    expect(static_cast<bool>(decide_all(mind, agents, memories, picks, {})), "a crowd decides");
    for (std::size_t index = 0; index < agents.size(); ++index) {
      Generator generator;
      const Agent& agent = agents[index];
      const auto pick =
          index == 0 ? mind.decide(agent, alone[0], generator, Witness{numbers.all(), mind, agent})
                     : mind.decide(agent, alone[index], generator);
      expect_explained(pick);
      expect(!pick || pick->score > 0, "a pick scores above 0");
      expect(!pick || agent.is_free || !pick->is<Work>(), "a vetoed option is not picked");
      expect(!pick || !pick->is<Roam>() ||
                 static_cast<std::size_t>(pick->target) < agent.places.size(),
             "a target is one of those on offer");
      expect(pick && picks[index] ? *pick == *picks[index] : !pick && !picks[index],
             "an agent picks the same alone, traced and in a crowd");
      memories[index].advance(numbers.real(0, 2));
    }
  }
}

} // namespace fuzzed_utility

void ask_utility(std::string_view bytes) {
  using namespace fuzzed_utility;
  Numbers numbers{bytes};
  std::array{try_curves, try_selectors, try_crowd}[numbers.below(3)](numbers);
}

} // namespace fuzz
