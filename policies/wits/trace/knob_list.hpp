// An AI's weights and knobs, as a trace lists them.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/core/name.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>
#include <wits/separate_tools.hpp>
#include <wits/trace/model.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wits::trace {

/// What a number does to a decision.
enum class KnobEffect : std::uint8_t {
  traced,   ///< All that it does is in the terms and the tests.
  untraced, ///< It may do more than they show.
  none,
};

class KnobList {
public:
  /// Lists a knob even where the AI leaves it at its default, and returns its value.
  template <class Subject, class Ai>
  float show(const Ai& ai) {
    const float value = ai.template get<Subject>();
    if (!find(knobs_, name_of<Subject>)) {
      add({name_of<Subject>}, value, false, allowed_for<Subject>);
    }
    return value;
  }

  /// Puts the weights of these policies under one heading.
  template <class... Policies>
  void group(Set<Policies...> /*policies*/, [[maybe_unused]] std::string_view heading) {
    (set_group(name_of<Policies>, heading), ...);
  }

  /// States the effect of these policies' numbers. Where none is stated, the inspector takes a
  /// number that has terms to be traced, and any other not to be.
  template <class... Policies>
  void state(Set<Policies...> /*policies*/, [[maybe_unused]] KnobEffect effect) {
    (state(knobs_, name_of<Policies>, effect), ...);
  }

  // The rest is for the Recorder.

  void state_of_all(KnobEffect effect) { state(knobs_, {}, effect); }

  /// With no name, of each number that may have any effect.
  WITS_DETAIL_TOOL static void state(std::vector<Knob>& knobs, std::string_view name,
                                     KnobEffect effect);

  template <class Ai>
  void read(const Ai& ai) {
    wits::for_each_knob(ai, [this]<class Weight>(const KnobPath& path, const Weight& weight) {
      if constexpr (!SwitchedOff<Weight>) {
        add(path, weight.value(), TunableWeight<Weight>, allowed_for<typename Weight::Subject>);
      }
    });
  }

  [[nodiscard]] const std::vector<Knob>& knobs() const { return knobs_; }

  static Index find(const std::vector<Knob>& knobs, std::string_view name) {
    for (std::uint32_t index = 0; index < knobs.size(); ++index) {
      if (knobs[index].name == name) {
        return index;
      }
    }
    return {};
  }

  /// The knob that gives a term its weight: the one with the longest path that leads to it through
  /// the terms around it, outermost first. Paths skip unnamed combinators.
  [[nodiscard]] WITS_DETAIL_TOOL Index weight_of(const Term& term,
                                                 std::span<const Term> around) const;

private:
  WITS_DETAIL_TOOL void add(const KnobPath& path, float value, bool tunable, Bounds allowed);
  WITS_DETAIL_TOOL void set_group(std::string_view name, std::string_view heading);

  std::vector<Knob> knobs_;
  std::vector<std::vector<std::string>> paths_; ///< For each knob, innermost name first.
};

} // namespace wits::trace

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/knob_list.hpp>
#endif
