// What a Recorder holds.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/trace/detail/glossary.hpp>
#include <wits/trace/detail/kit_rules.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/detail/term_tree.hpp>
#include <wits/trace/knob_list.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

/// A foe with the name of one of the actor's team becomes "enemy" and that name.
inline void tell_namesakes_apart(Decision& decision) {
  if (!decision.actor || *decision.actor >= decision.units.size()) {
    return;
  }
  const std::uint32_t team = decision.units[*decision.actor].team;
  std::set<std::string_view> names;
  for (const Unit& unit : decision.units) {
    if (unit.team == team) {
      names.insert(unit.name);
    }
  }
  for (Unit& unit : decision.units) {
    if (unit.team != team && unit.stance != "ally" && unit.stance != "neutral" &&
        names.contains(unit.name)) {
      unit.name.insert(0, "enemy ");
    }
  }
}

/// A decision that is in the trace, with what a look-ahead needs to add its candidates.
struct Recorded {
  std::size_t decision;
  Stage stage; ///< Of its decision it has only the units and the actor.
  std::unique_ptr<Log> log;
};

/// What a kit has stated of the decision under way. Some of it may come before the first option.
struct Statements {
  std::optional<kit::PickRule> rule{};
  std::vector<std::string_view> untraced{};
  bool overrules = false; ///< Of the next veto.
};

struct Recording {
  Recording(Trace& filled, KitRules given)
      : trace{filled}, rules{std::move(given)}, glossary{filled, std::move(rules.descriptions)} {
    blank.decision.kit = rules.name;
  }

  Trace& trace;
  KitRules rules;
  KnobList knobs;
  GlossaryWriter glossary;
  Stage blank{}; ///< What every decision starts from.
  std::function<void(Stage&)> read_scene{};

  Stage stage{};
  TermTree terms{};
  std::vector<Test> tests{};   ///< Those under way.
  std::unique_ptr<Log> log{};  ///< Null between decisions.
  std::string_view log_name{}; ///< Of its type, as games may build without RTTI.
  Statements stated{};
  std::vector<Recorded> recorded{};

  /// The log of the decision under way. Another type of log or another part begins a new decision.
  template <class Wanted>
  Wanted& open(std::uint32_t part) {
    if (!is_in<Wanted>() || part != stage.part) {
      begin(part);
      log = std::make_unique<Wanted>();
      log_name = name_of<Wanted>;
    }
    return static_cast<Wanted&>(*log);
  }

  template <class Wanted>
  [[nodiscard]] bool is_in() const {
    return log != nullptr && log_name == name_of<Wanted>;
  }

  [[nodiscard]] bool wants_terms() const { return log == nullptr || log->wants_terms(); }

  WITS_NOINLINE void begin(std::uint32_t part) {
    close();
    stage = Stage{blank};
    stage.part = part;
    stage.decision.knobs = knobs.knobs();
    if (read_scene) {
      read_scene(stage);
      tell_namesakes_apart(stage.decision);
    }
  }

  /// Adds the decision under way to the trace, if there is one.
  WITS_NOINLINE void close() {
    if (log == nullptr) {
      return;
    }
    Decision& decision = stage.decision;
    log->write(trace, stage, rules.score_floor);
    std::move(stage.unready.begin(), stage.unready.end(), std::back_inserter(decision.options));
    if (!stage.map.rows.empty()) {
      decision.map = detail::intern(trace.maps, std::exchange(stage.map, {}));
    }
    write_statements(decision);
    rules.finish(decision);
    glossary.note(decision);
    const Decision& kept = trace.decisions.emplace_back(std::exchange(decision, {}));
    decision.units = kept.units;
    decision.actor = kept.actor;
    recorded.push_back({trace.decisions.size() - 1, stage, std::move(log)});
  }

  void write_statements(Decision& decision) {
    constexpr std::array names{"unknown", "first_best", "random_best", "tickets"};
    if (stated.rule) {
      decision.rule = names[static_cast<std::size_t>(*stated.rule)];
    }
    if (rules.score_floor > -infinity) {
      decision.floor = rules.score_floor;
    }
    for (const std::string_view knob : stated.untraced) {
      KnobList::state(decision.knobs, knob, KnobEffect::untraced);
    }
    stated = {};
  }
};

} // namespace wits::trace::detail
