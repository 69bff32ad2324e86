// The part of a Recorder that depends on no type of the game's.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/trace/detail/glossary.hpp>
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

/// A KitTraits, without its type.
struct KitRules {
  float score_floor;
  bool (*overrules)(std::string_view veto);
  void (*finish)(Decision& decision);
};

struct Recording {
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

  WITS_NOINLINE void set_side(int side, std::string_view section) {
    constexpr int most_sides = 256;
    const Index index =
        0 <= side && side < most_sides ? Index{static_cast<std::uint32_t>(side)} : std::nullopt;
    while (index && trace.sides.size() <= *index) {
      trace.sides.push_back({numbered("side", trace.sides.size())});
    }
    blank.decision.side = index;
    blank.decision.ai = section;
  }

  WITS_NOINLINE void begin(std::uint32_t part) {
    close();
    stage = blank;
    stage.part = part;
    stage.decision.knobs = knobs.knobs();
    if (read_scene) {
      read_scene(stage);
    }
  }

  WITS_NOINLINE void begin_test(const kit::Test& test) {
    std::vector<Term> sides = terms.take();
    sides.resize(sides.size() < 2 ? 2 : sides.size());
    tests.push_back({std::string{test.name}, std::move(sides[sides.size() - 2]),
                     std::string{test.is}, std::move(sides.back()), std::string{test.veto}});
  }

  /// Adds the decision under way to the trace, if there is one.
  WITS_NOINLINE void close() {
    if (log == nullptr) {
      return;
    }
    std::exchange(log, nullptr)->write(trace, stage, rules.score_floor);
    if (!stage.map.rows.empty()) {
      stage.decision.map = detail::intern(trace.maps, stage.map);
    }
    rules.finish(stage.decision);
    glossary.note(stage.decision);
    trace.decisions.push_back(std::move(stage.decision));
  }
};

} // namespace wits::trace::detail
