// The tracer that fills a Trace, for every kit.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracer.hpp>
#include <wits/planner/roles.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/trace/detail/bundle_log.hpp>
#include <wits/trace/detail/labels.hpp>
#include <wits/trace/detail/option_log.hpp>
#include <wits/trace/detail/stage.hpp>
#include <wits/trace/detail/term_tree.hpp>
#include <wits/trace/model.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

namespace wits {

template <class... Policies>
class Tactician;
template <class... Policies>
class Planner;

/// Pass a new one as the last argument of each call that decides. It adds every decision of that
/// call to the trace. Unlike a decision it allocates, and one trace serves one thread.
class Recorder {
public:
  /// For any AI. The trace then has no field and no names.
  template <class Ai>
  Recorder(Trace& trace, const Ai& ai) : trace_{trace} {
    terms_.read_knobs(ai);
    read_kit(&ai);
  }

  /// For a utility AI.
  template <class Ai, class Agent>
  Recorder(Trace& trace, const Ai& ai, const Agent& agent) : Recorder{trace, ai} {
    read_stage_ = [title = trace::detail::name_or(agent, "")](Stage& stage, std::uint32_t) {
      stage.decision.title = title;
    };
  }

  /// For a Tactician or a Planner. The scene is read as each decision begins.
  template <class Ai, class Scene>
  Recorder(Trace& trace, const Ai& ai, const Scene& scene, std::size_t actor)
      : Recorder{trace, ai} {
    read_stage_ = [&scene, actor](Stage& stage, std::uint32_t) {
      trace::detail::read_scene(stage, scene, actor);
    };
  }

  /// For a Trainer.
  template <class Ai, class Battle>
  Recorder(Trace& trace, const Ai& ai, const Battle& battle, BattleParty party)
      : Recorder{trace, ai} {
    read_stage_ = [&battle, party](Stage& stage, std::uint32_t user) {
      trace::detail::read_battle(stage, battle, party, user);
    };
  }

  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// A decision that picked nothing is added only now.
  ~Recorder() { close(); }

  // The events of NoTracer.

  template <class Option>
  void option(const Option& option) {
    if constexpr (requires { bundles_->begin(stage_, option); }) {
      open("tactician", 0);
      if (!bundles_) {
        bundles_.emplace(blend_);
      }
      bundles_->begin(stage_, option);
    } else {
      open(trace::detail::kit_of<Option>, user_of(option));
      options_.begin(trace::detail::describe(stage_, option));
    }
  }

  void enter(std::string_view scorer) {
    if (!bundles_ || bundles_->wants_terms()) {
      terms_.enter(scorer);
    }
  }

  void leave(const Term& term) {
    if (!bundles_ || bundles_->wants_terms()) {
      terms_.leave(term, stage_.decision.kit);
    }
  }

  void scored(float score) {
    if (bundles_) {
      bundles_->scored(score, terms_.take());
    } else {
      options_.scored(score, terms_.take());
    }
  }

  void vetoed(std::string_view reason) {
    if (bundles_) {
      bundles_->vetoed(reason);
    } else {
      options_.vetoed(reason, terms_.take(), stage_.decision);
    }
  }

  /// A utility AI may go on to lower priorities, but the first threshold is the one that counts.
  void threshold(float score) {
    if (is_open_ && !stage_.decision.threshold && score > -infinity) {
      stage_.decision.threshold = score;
    }
  }

  void picked(const Bundle& bundle, float score) {
    if (bundles_) {
      bundles_->picked(bundle, score);
    }
    close();
  }

  template <class Option>
  void picked(const Option& option, float score) {
    open(trace::detail::kit_of<Option>, user_of(option));
    options_.picked(trace::detail::describe(stage_, option), score, stage_.decision);
    close();
  }

private:
  using Stage = trace::detail::Stage;

  static std::uint32_t user_of(const BattleAction& action) { return action.user; }
  static std::uint32_t user_of(const auto& /*option*/) { return 0; }

  static void read_kit(const void* /*ai*/) {}

  template <class... Policies>
  void read_kit(const Ai<Planner, Policies...>* /*ai*/) {
    terms_.group(Matching<planner::ActionRole, Policies...>{}, "Actions");
  }

  template <class... Policies>
  void read_kit(const Ai<Tactician, Policies...>* ai) {
    const auto blend = ai->template sole<tactician::BlendRole, AllCategories>();
    const tactician::CategoryWeights weights{read_knob<MovementCategory>(*ai),
                                             read_knob<TargetCategory>(*ai),
                                             read_knob<ActionCategory>(*ai)};
    read_knob<Intelligence>(*ai);
    terms_.group(Set<MovementCategory, TargetCategory, ActionCategory>{}, "Categories");
    terms_.group(Matching<tactician::MovementRole, Policies...>{}, "Movement");
    terms_.group(Matching<tactician::TargetRole, Policies...>{}, "Target");
    terms_.group(Matching<tactician::ActionRole, Policies...>{}, "Action");

    const auto blended = [&](bool moves, bool acts) {
      const tactician::CategoryWeights used = blend.blend(weights, moves, acts);
      return trace::Categories{larger(0, used.movement), larger(0, used.target),
                               larger(0, used.action)};
    };
    blend_.blend = name_of<std::remove_const_t<decltype(blend)>>;
    blend_.move = blended(true, false);
    blend_.act = blended(false, true);
    blend_.move_and_act = blended(true, true);
    blend_.has_selector = Matching<SelectorRole, Policies...>::size > 0;
  }

  /// Lists the knob even where the AI leaves it at its default.
  template <class Subject, class Ai>
  float read_knob(const Ai& ai) {
    const float value = ai.template get<Subject>();
    if (std::none_of(terms_.knobs.begin(), terms_.knobs.end(),
                     [](const trace::Knob& knob) { return knob.name == name_of<Subject>; })) {
      terms_.add_knob({name_of<Subject>}, value, false, Subject::allowed, false);
    }
    return value;
  }

  void open(std::string_view kit, std::uint32_t user) {
    if (is_open_ && user == user_) {
      return;
    }
    close();
    is_open_ = true;
    user_ = user;
    stage_.decision.kit = kit;
    stage_.decision.knobs = terms_.knobs;
    if (read_stage_) {
      read_stage_(stage_, user);
    }
  }

  void close() {
    if (!std::exchange(is_open_, false)) {
      return;
    }
    trace::Decision& decision = stage_.decision;
    if (bundles_) {
      bundles_->write(trace_, decision);
    } else {
      options_.write(decision);
    }
    if (!stage_.map.rows.empty()) {
      decision.map = trace::detail::intern(trace_.maps, stage_.map);
    }
    trace_.decisions.push_back(std::move(decision));
    stage_ = {};
    options_ = {};
    bundles_.reset();
  }

  Trace& trace_;
  std::function<void(Stage&, std::uint32_t user)> read_stage_;
  trace::detail::TermTree terms_;
  trace::Bundles blend_;

  bool is_open_ = false;
  std::uint32_t user_ = 0; ///< One call to a Trainer decides for several creatures.
  Stage stage_;
  trace::detail::OptionLog options_;
  std::optional<trace::detail::BundleLog> bundles_;
};

} // namespace wits
