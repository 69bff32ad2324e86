// Turns `enter` and `leave` into a tree, and notes what the page needs to work out other weights.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/core/set.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/weight.hpp>
#include <wits/trace/model.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class TermTree {
public:
  std::vector<Knob> knobs;

  template <class Ai>
  void read_knobs(const Ai& ai) {
    wits::for_each_knob(ai, [this]<class Weight>(const KnobPath& path, const Weight& weight) {
      if constexpr (!SwitchedOff<Weight>) {
        using Subject = typename Weight::Subject;
        add_knob(path, weight.value(), TunableWeight<Weight>, allowed_for<Subject>,
                 !wits::Knob<Subject> || path.name == "Momentum");
      }
    });
  }

  /// `multiplies` is false of a threshold or the like, which is no term's weight.
  void add_knob(const KnobPath& path, float value, bool tunable, Bounds allowed, bool multiplies) {
    Knob knob{std::string{path.name}, value, tunable};
    std::vector<std::string_view> names{path.name};
    for (const KnobPath* outer = path.parent; outer != nullptr; outer = outer->parent) {
      knob.name = std::string{outer->name} + '.' + knob.name;
      names.push_back(outer->name);
    }
    if (allowed.lowest != Bounds{}.lowest) {
      knob.lowest = allowed.lowest;
    }
    if (allowed.highest != Bounds{}.highest) {
      knob.highest = allowed.highest;
    }
    knobs.push_back(std::move(knob));
    paths_.push_back(multiplies ? names : std::vector<std::string_view>{});
  }

  /// Puts the knobs of these listed policies under one heading.
  template <class... Policies>
  void group(Set<Policies...> /*policies*/, std::string_view heading) {
    for (Knob& knob : knobs) {
      if (((knob.name == name_of<Policies>) || ...)) {
        knob.group = heading;
      }
    }
  }

  void enter(std::string_view name) { open_.push_back({std::string{name}}); }

  void leave(const wits::Term& given, std::string_view kit) {
    if (open_.empty()) {
      enter(given.name);
    }
    Term term = std::move(open_.back());
    open_.pop_back();
    term.raw = given.raw;
    term.weight = given.weight;
    term.contribution = given.contribution;
    term.knob = knob_of(term);
    term.join = join_of(term, kit);
    (open_.empty() ? done_ : open_.back().terms).push_back(std::move(term));
  }

  std::vector<Term> take() { return std::exchange(done_, {}); }

private:
  /// The knob with the longest path that leads here. Paths skip unnamed combinators.
  [[nodiscard]] Index knob_of(const Term& term) const {
    // A curve has the name of its input, which is inside it and has no weight of its own.
    if (!open_.empty() && open_.back().name == term.name && term.weight == 1) {
      return {};
    }
    Index found;
    std::size_t longest = 0;
    for (std::uint32_t index = 0; index < paths_.size(); ++index) {
      const auto& path = paths_[index];
      if (path.empty() || path[0] != term.name || knobs[index].value != term.weight) {
        continue;
      }
      std::size_t matched = 1;
      for (auto outer = open_.rbegin(); outer != open_.rend() && matched < path.size(); ++outer) {
        matched += outer->name == path[matched] ? 1U : 0U;
      }
      if (matched == path.size() && matched >= longest) {
        found = matched > longest ? Index{index} : std::nullopt;
        longest = matched;
      }
    }
    return found;
  }

  [[nodiscard]] std::string_view join_of(const Term& term, std::string_view kit) const {
    if (term.terms.empty()) {
      return kit == "utility" && open_.empty() && !done_.empty() ? "so_far" : "";
    }
    if (kit == "utility" && open_.empty()) {
      return "product";
    }
    if (kit == "planner" && open_.empty() && !term.name.starts_with("By")) {
      return term.weight == 1 ? "last" : "";
    }
    if (kit == "planner" && open_.size() == 1) {
      // A dynamic weight is held from 0 to 100, which the trace does not show.
      return term.terms[0].terms.empty() ? "blended" : "";
    }
    using Pair = std::array<std::string_view, 2>;
    for (const auto& [name, join] :
         {Pair{"Sum", "sum"}, Pair{"Product", "product"}, Pair{"Mean", "mean"},
          Pair{"Minimum", "minimum"}, Pair{"Maximum", "maximum"}, Pair{"ByCost", "first"},
          Pair{"ByWeight", "shortfall"}, Pair{"ByCostAndWeight", "cost_and_shortfall"}}) {
      // A curve over a combinator has the combinator's name, and that as its only term.
      if (term.name == name && (term.terms.size() > 1 || term.terms[0].name != name)) {
        return join;
      }
    }
    return "";
  }

  std::vector<std::vector<std::string_view>> paths_; ///< For each knob, innermost name first.
  std::vector<Term> open_;
  std::vector<Term> done_;
};

} // namespace wits::trace::detail
