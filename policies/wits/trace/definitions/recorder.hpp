// The definitions of <wits/trace/recorder.hpp>.
#pragma once

#include <wits/trace/definitions/tactician.hpp>
#include <wits/trace/definitions/trainer.hpp>
#include <wits/trace/detail/option_log.hpp>
#include <wits/trace/detail/recording.hpp>
#include <wits/trace/recorder.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits {

WITS_DETAIL_TOOL Recorder::Recorder(trace::detail::KitRules rules, Trace* trace)
    : now_{std::make_unique<trace::detail::Recording>(*trace, std::move(rules))} {}

WITS_DETAIL_TOOL Recorder::~Recorder() { now_->close(); }

WITS_DETAIL_TOOL Recorder& Recorder::for_side(int side, std::string_view section) {
  constexpr int most_sides = 256;
  trace::Decision& decision = now_->blank.decision;
  decision.ai = section;
  decision.side.reset();
  if (0 <= side && side < most_sides) {
    decision.side = static_cast<std::uint32_t>(side);
    for (std::vector<trace::Side>& sides = now_->trace.sides; sides.size() <= *decision.side;) {
      sides.push_back({trace::detail::numbered("side", sides.size())});
    }
  }
  return *this;
}

WITS_DETAIL_TOOL void Recorder::enter(std::string_view scorer) {
  if (now_->wants_terms()) {
    now_->terms.enter(scorer);
  }
}

WITS_DETAIL_TOOL void Recorder::leave(const Term& term) {
  if (now_->wants_terms()) {
    now_->terms.leave(term, now_->knobs);
  }
}

WITS_DETAIL_TOOL void Recorder::scored(float score) {
  if (now_->log != nullptr) {
    now_->log->scored(score, now_->terms.take());
  }
}

WITS_DETAIL_TOOL void Recorder::vetoed(std::string_view reason) {
  if (now_->log != nullptr) {
    now_->log->vetoed(reason, now_->terms.take(), std::exchange(now_->stated.overrules, false));
  }
}

WITS_DETAIL_TOOL void Recorder::threshold(float score) {
  if (now_->log != nullptr && !now_->stage.decision.threshold && score > -infinity) {
    now_->stage.decision.threshold = score;
  }
}

WITS_DETAIL_TOOL void Recorder::begin_test(const kit::Test& test) {
  std::vector<trace::Term> sides = now_->terms.take();
  while (sides.size() < 2) {
    sides.emplace_back();
  }
  now_->tests.push_back({std::string{test.name}, std::move(sides[sides.size() - 2]),
                         std::string{test.is}, std::move(sides.back()), std::string{test.veto},
                         test.is_drawn});
}

WITS_DETAIL_TOOL void Recorder::end_test() {
  if (!now_->tests.empty()) {
    now_->tests.pop_back();
  }
}

WITS_DETAIL_TOOL trace::KnobList& Recorder::knobs() { return now_->knobs; }
WITS_DETAIL_TOOL trace::Stage& Recorder::blank_stage() { return now_->blank; }

/// A test may name a unit before the first option.
WITS_DETAIL_TOOL const trace::Stage& Recorder::stage() {
  return now_->log != nullptr ? now_->stage : open_options(0);
}

WITS_DETAIL_TOOL trace::Option* Recorder::option_under_way() {
  using trace::detail::OptionLog;
  return now_->is_in<OptionLog>() ? now_->open<OptionLog>(now_->stage.part).under_way() : nullptr;
}

WITS_DETAIL_TOOL void Recorder::note(kit::Join join) { now_->terms.join(join); }
WITS_DETAIL_TOOL void Recorder::note(kit::PickRule rule) { now_->stated.rule = rule; }
WITS_DETAIL_TOOL void Recorder::note(kit::Overrule /*event*/) { now_->stated.overrules = true; }

WITS_DETAIL_TOOL void Recorder::note(kit::TieBreak /*event*/) {
  if (trace::Option* const option = option_under_way()) {
    option->tie_breaks.push_back(now_->terms.take_last());
  }
}

WITS_DETAIL_TOOL void Recorder::note(kit::BestOfKind best) {
  using trace::detail::OptionLog;
  if (now_->is_in<OptionLog>()) {
    now_->terms.join(kit::Join::maximum,
                     now_->open<OptionLog>(now_->stage.part).scores_of(best.kind));
  }
}

WITS_DETAIL_TOOL void Recorder::note(kit::Untraced untraced) {
  now_->stated.untraced.push_back(untraced.knob);
}

WITS_DETAIL_TOOL void Recorder::add_candidate(
    const CandidateResult& result,
    const std::function<trace::Described(const trace::Stage&, bool is_whole)>& describe) {
  now_->close();
  for (const trace::detail::Recorded& recorded : now_->recorded) {
    trace::Decision& decision = now_->trace.decisions[recorded.decision];
    const trace::Option whole = describe(recorded.stage, true).option;
    const trace::Index own = decision.candidates.empty() ? decision.pick : std::nullopt;
    const std::uint32_t option =
        own ? *own : recorded.log->option_for(decision, describe(recorded.stage, false));
    decision.candidates.push_back({whole.label, whole.at, result.rollouts, result.value,
                                   result.lead, result.margin, result.is_chosen, option});
    if (result.is_chosen) {
      decision.pick = option;
      decision.actor =
          decision.options[option].actor ? decision.options[option].actor : decision.actor;
    }
  }
  if (result.is_last) {
    now_->recorded.clear();
  }
}

WITS_DETAIL_TOOL void Recorder::set_agent(const std::string& name, std::optional<trace::Point> at) {
  trace::Decision& decision = now_->blank.decision;
  decision.title = name;
  if (at) {
    decision.units.push_back({name.empty() ? "agent" : name, 0, at});
    decision.actor = 0;
  }
}

WITS_DETAIL_TOOL void Recorder::set_scene(std::function<void(trace::Stage&)> read) {
  now_->read_scene = std::move(read);
}

WITS_DETAIL_TOOL const trace::Stage& Recorder::open_options(std::uint32_t part) {
  now_->open<trace::detail::OptionLog>(part);
  return now_->stage;
}

WITS_DETAIL_TOOL void Recorder::add_option(trace::Described&& described) {
  for (const trace::Test& test : now_->tests) {
    described.option.tests.push_back(test);
  }
  now_->open<trace::detail::OptionLog>(now_->stage.part).add(std::move(described));
}

WITS_DETAIL_TOOL void Recorder::pick_option(trace::Described&& described, float score) {
  now_->open<trace::detail::OptionLog>(now_->stage.part).pick(std::move(described), score);
  now_->close();
}

WITS_DETAIL_TOOL void Recorder::rename_term(const std::string& name) { now_->terms.rename(name); }

WITS_DETAIL_TOOL void Recorder::set_target(const std::string& name,
                                           std::optional<trace::Point> at) {
  if (now_->is_in<trace::detail::OptionLog>()) {
    now_->open<trace::detail::OptionLog>(now_->stage.part).aim(name, at);
  }
}

} // namespace wits
// NOLINTEND(misc-definitions-in-headers)
