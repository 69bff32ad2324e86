// Turns `enter` and `leave` into a tree, and notes what the page needs to work out other weights.
#pragma once

#include <wits/core/tracer.hpp>
#include <wits/trace/knob_list.hpp>
#include <wits/trace/model.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

/// The join of a term that one of the core's combinators made, or nothing.
inline std::string_view combinator_join(const Term& term) {
  using Pair = std::array<std::string_view, 2>;
  static constexpr std::array joins{Pair{"Sum", "sum"}, Pair{"Product", "product"},
                                    Pair{"Mean", "mean"}, Pair{"Minimum", "minimum"},
                                    Pair{"Maximum", "maximum"}};
  // A curve over a combinator has the combinator's name, and that as its only term.
  if (term.terms.empty() || (term.terms.size() == 1 && term.terms[0].name == term.name)) {
    return "";
  }
  for (const auto& [name, join] : joins) {
    if (term.name == name) {
      return join;
    }
  }
  return "";
}

class TermTree {
public:
  void enter(std::string_view name) { open_.push_back({std::string{name}}); }

  /// Gives the innermost open term another name.
  void rename(const std::string& name) {
    if (!open_.empty()) {
      open_.back().name = name;
    }
  }

  void leave(const wits::Term& given, const KnobList& knobs) {
    if (open_.empty()) {
      enter(given.name);
    }
    Term term = std::move(open_.back());
    open_.pop_back();
    term.raw = given.raw;
    term.weight = given.weight;
    term.contribution = given.contribution;
    term.knob = knobs.weight_of(term, open_);
    term.join = combinator_join(term);
    (open_.empty() ? done_ : open_.back().terms).push_back(std::move(term));
  }

  /// The outermost terms since the last call.
  std::vector<Term> take() { return std::exchange(done_, {}); }

private:
  std::vector<Term> open_;
  std::vector<Term> done_;
};

} // namespace wits::trace::detail
