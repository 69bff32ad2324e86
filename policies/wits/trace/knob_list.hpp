// An AI's weights and knobs, as a trace lists them.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/knobs.hpp>
#include <wits/core/name.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>
#include <wits/trace/model.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wits::trace {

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

  // The rest is for the Recorder.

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
  [[nodiscard]] Index weight_of(const Term& term, std::span<const Term> around) const {
    // A curve has the name of its input, which is inside it and has no weight of its own.
    if (!around.empty() && around.back().name == term.name && term.weight == 1) {
      return {};
    }
    Index found;
    std::size_t longest = 0;
    for (std::uint32_t index = 0; index < paths_.size(); ++index) {
      const std::vector<std::string>& path = paths_[index];
      if (knobs_[index].value != term.weight || path[0] != term.name) {
        continue;
      }
      std::size_t matched = 1;
      for (std::size_t outer = around.size(); outer > 0 && matched < path.size(); --outer) {
        matched += around[outer - 1].name == path[matched] ? 1U : 0U;
      }
      if (matched == path.size() && matched >= longest) {
        found = matched > longest ? Index{index} : std::nullopt;
        longest = matched;
      }
    }
    return found;
  }

private:
  WITS_NOINLINE void add(const KnobPath& path, float value, bool tunable, Bounds allowed) {
    Knob& knob = knobs_.emplace_back(Knob{std::string{path.name}, value, tunable});
    std::vector<std::string>& names = paths_.emplace_back();
    for (const KnobPath* part = &path; part != nullptr; part = part->parent) {
      names.emplace_back(part->name);
      if (part != &path) {
        knob.name.insert(0, names.back() + '.');
      }
    }
    if (allowed.lowest != Bounds{}.lowest) {
      knob.lowest = allowed.lowest;
    }
    if (allowed.highest != Bounds{}.highest) {
      knob.highest = allowed.highest;
    }
  }

  WITS_NOINLINE void set_group(std::string_view name, std::string_view heading) {
    if (const Index index = find(knobs_, name)) {
      knobs_[*index].group = heading;
    }
  }

  std::vector<Knob> knobs_;
  std::vector<std::vector<std::string>> paths_; ///< For each knob, innermost name first.
};

} // namespace wits::trace
