// What a Recorder holds.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/trace/detail/glossary.hpp>
#include <wits/trace/detail/kit_rules.hpp>
#include <wits/trace/detail/log.hpp>
#include <wits/trace/detail/packing.hpp>
#include <wits/trace/detail/term_tree.hpp>
#include <wits/trace/knob_list.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::trace::detail {

struct Recording {
  Recording(Trace& filled, KitRules given)
      : trace{filled}, rules{std::move(given)}, glossary{filled, std::move(rules.descriptions)} {
    blank.decision.kit = rules.name;
  }

  Trace& trace;
  std::size_t first_decision = trace.decisions.size(); ///< Of those that a look-ahead may add to.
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
    }
  }

  /// Adds the decision under way to the trace, if there is one.
  WITS_NOINLINE void close() {
    if (log == nullptr) {
      return;
    }
    std::exchange(log, nullptr)->write(trace, stage, rules.score_floor);
    if (!stage.map.rows.empty()) {
      stage.decision.map = detail::intern(trace.maps, std::move(stage.map));
    }
    rules.finish(stage.decision);
    glossary.note(stage.decision);
    trace.decisions.push_back(std::move(stage.decision));
  }
};

} // namespace wits::trace::detail
