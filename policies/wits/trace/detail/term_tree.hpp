// Turns `enter` and `leave` into a tree, and notes what the page needs to work out other weights.
#pragma once

#include <wits/core/trace_events.hpp>
#include <wits/core/tracer.hpp>
#include <wits/trace/knob_list.hpp>
#include <wits/trace/model.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

/// As the format spells it.
inline std::string_view name_of_join(kit::Join join) {
  constexpr std::array names{"",        "sum",     "product", "mean",      "minimum",
                             "maximum", "first",   "last",    "shortfall", "cost_and_shortfall",
                             "blended", "clamped", "step",    "decay",     "so_far"};
  static_assert(names.size() == static_cast<std::size_t>(kit::Join::so_far) + 1);
  return names[static_cast<std::size_t>(join)];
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

  /// Says how the innermost open term is made, and may give it terms that were traced elsewhere.
  void join(kit::Join join, std::vector<Term> terms = {}) {
    if (!open_.empty()) {
      open_.back().join = name_of_join(join);
      std::move(terms.begin(), terms.end(), std::back_inserter(open_.back().terms));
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
    if (term.terms.empty() && term.join != name_of_join(kit::Join::so_far)) {
      term.join.clear();
    }
    (open_.empty() ? done_ : open_.back().terms).push_back(std::move(term));
  }

  /// Takes back the outermost term that ended last.
  Term take_last() {
    Term last = done_.empty() ? Term{} : std::move(done_.back());
    done_.resize(done_.empty() ? 0 : done_.size() - 1);
    return last;
  }

  /// The outermost terms since the last call.
  std::vector<Term> take() { return std::exchange(done_, {}); }

private:
  std::vector<Term> open_;
  std::vector<Term> done_;
};

} // namespace wits::trace::detail
