// Copies into a trace the descriptions of the names that its decisions use.
#pragma once

#include <wits/descriptions/description.hpp>
#include <wits/trace/model.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

class GlossaryWriter {
public:
  GlossaryWriter(Trace& trace, std::vector<kit::Description> known)
      : trace_{trace}, unused_{std::move(known)} {}

  void note(const Decision& decision) {
    kit_ = decision.kit;
    for (const Knob& knob : decision.knobs) {
      note_name(std::string_view{knob.name}.substr(knob.name.rfind('.') + 1));
    }
    for (const Option& option : decision.options) {
      note_name(option.veto);
      note_terms(option.terms);
      note_terms(option.tie_breaks);
      for (const Test& test : option.tests) {
        note_name(test.name);
        note_term(test.left);
        note_term(test.right);
      }
    }
    if (decision.bundles) {
      note_bundles(*decision.bundles);
    }
  }

private:
  void note_bundles(const Bundles& bundles) {
    note_terms(bundles.movement);
    note_terms(bundles.target);
    note_terms(bundles.action);
    for (const ClosedPositions& closed : bundles.closed) {
      note_name(closed.veto);
    }
    for (const Lead& lead : bundles.leads) {
      for (const Outcome& outcome : lead.outcomes) {
        note_name(outcome.veto);
      }
    }
  }

  template <class TermOrColumn>
  void note_terms(const std::vector<TermOrColumn>& terms) {
    for (const TermOrColumn& term : terms) {
      note_term(term);
    }
  }

  template <class TermOrColumn>
  void note_term(const TermOrColumn& term) {
    note_name(term.name);
    note_terms(term.terms);
  }

  WITS_NOINLINE void note_name(std::string_view name) {
    for (kit::Description& known : unused_) {
      if (known.name == name && !name.empty()) {
        add(std::exchange(known, {}));
      }
    }
  }

  /// The first description of a name stands.
  void add(const kit::Description& known) {
    for (const GlossaryEntry& entry : trace_.glossary) {
      if (entry.name == known.name && entry.kit == kit_) {
        return;
      }
    }
    trace_.glossary.push_back(
        {std::string{known.name}, std::string{known.text}, std::string{known.formula}, kit_});
  }

  Trace& trace_;
  std::vector<kit::Description> unused_;
  std::string kit_;
};

} // namespace wits::trace::detail
