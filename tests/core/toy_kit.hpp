// The smallest kit: it scores whole numbers.
#pragma once

#include <wits/core.hpp>
#include <wits/selectors/best.hpp>

namespace toy {

WITS_DEFINE_ROLE(ScorerRole, score);
WITS_DEFINE_ROLE(FilterRole, allows);

template <class... Policies>
struct Chooser : wits::Ai<Chooser, Policies...> {
  template <class Range, class Tracer = wits::NoTracer>
  wits::Result<wits::Choice<int>> decide(Range&& options, wits::Generator& generator,
                                         Tracer&& tracer = {}) const {
    const auto filters = this->template gather<FilterRole>();
    const auto scorers = this->template gather<ScorerRole, wits::Sum>();
    auto selection =
        this->template sole<wits::SelectorRole, wits::Best>().template selection<int>(generator);
    for (const int option : options) {
      const auto allows = [&](const auto& filter) { return filter.allows(option); };
      const auto score = [&](const auto& modifier) { return modifier.score(option); };
      tracer.option(option);
      if (wits::all_allow(filters, allows, tracer)) {
        const float total = wits::evaluate_operands<float>(scorers, score, tracer);
        tracer.scored(total);
        selection.offer(option, total);
      }
    }
    const auto choice = selection.result();
    if (choice) {
      tracer.picked(choice->option, choice->score);
    }
    return choice;
  }

  template <class Range, class Tracer = wits::NoTracer>
  wits::Result<wits::Choice<int>> choose(Range&& options, Tracer&& tracer = {}) const {
    wits::Generator generator;
    return decide(options, generator, tracer);
  }
};

struct Size {
  static int score(int option) { return option; }
};
struct Even {
  static constexpr std::string_view description = "prefer an even number";
  static bool score(auto option) { return option % 2 == 0; }
};
struct Reciprocal {
  static constexpr std::string_view name = "OneOver";
  static double score(int option) { return 1.0 / option; }
};
struct BelowTen {
  static bool allows(int option) { return option < 10; }
};
struct Patience {
  static constexpr float by_default = 0.5F;
  static constexpr wits::Bounds allowed{0, 1};
};

struct Shift {};
template <wits::Setting Amount>
struct Shifted : wits::Parts<wits::Parameter<Shift, Amount>> {
  float operator()(float value) const { return value + this->template get<Shift>(); }
};

template <class Never>
struct Poisoned {
  static_assert(sizeof(Never) == 0, "this policy must never be instantiated");
};

} // namespace toy
