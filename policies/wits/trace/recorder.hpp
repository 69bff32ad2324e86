// The tracer that fills a Trace, for every kit.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/ai.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/core/tracer.hpp>
#include <wits/descriptions.hpp>
#include <wits/look_ahead/knobs.hpp>
#include <wits/look_ahead/traced.hpp>
#include <wits/separate_tools.hpp>
#include <wits/trace/detail/kit_rules.hpp>
#include <wits/trace/kits.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/traits.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace wits {
namespace trace::detail {

template <class Whole, template <class...> class Kit, class... Policies>
KitTraits<Kit<Policies...>> traits_of(const Ai<Kit, Policies...>*);
template <class Whole>
KitTraits<Whole> traits_of(const void*);

template <class Ai>
using TraitsOf = decltype(detail::traits_of<Ai>(static_cast<const Ai*>(nullptr)));

/// The knobs that every kit may list.
template <class Ai>
void read_shared_knobs([[maybe_unused]] const Ai& ai, [[maybe_unused]] KnobList& knobs) {
  if constexpr (requires { ai.template get<Attention>(); }) {
    if (ai.template get<LookAheadSteps>() == 0) {
      knobs.state(Set<LookAheadDepth, LookAheadMargin>{}, KnobEffect::none);
    }
    if (ai.template get<Attention>() < 1) { // What it overlooks depends on every number.
      knobs.state_of_all(KnobEffect::untraced);
    }
  }
}

struct Recording;

} // namespace trace::detail

/// Pass a new one as the last argument of each call that decides. It adds every decision of that
/// call to the trace. Unlike a decision it allocates, and one trace serves one thread.
class Recorder {
public:
  /// For any AI. The trace then has no field and no names.
  template <class Ai, class Traits = trace::detail::TraitsOf<Ai>>
  Recorder(Trace& trace, const Ai& ai)
      : Recorder{{Traits::name, Traits::score_floor, Traits::finish,
                  kit::descriptions_of<Ai>(Traits::descriptions)},
                 &trace} {
    knobs().read(ai);
    Traits::read_ai(ai, knobs(), blank_stage());
    trace::detail::read_shared_knobs(ai, knobs());
  }

  /// For an AI and its agent, whose name and position are read now; or for a squad and its scene.
  template <class Ai, class Subject, class Traits = trace::detail::TraitsOf<Ai>>
  Recorder(Trace& trace, const Ai& ai, const Subject& subject) : Recorder{trace, ai} {
    if constexpr (requires { Traits::read_scene(blank_stage(), subject); }) {
      set_scene([&subject](trace::Stage& stage) { Traits::read_scene(stage, subject); });
    } else {
      set_agent(trace::detail::name_or(subject, ""), trace::detail::point_of(subject));
    }
  }

  /// For an AI that decides in a scene or a battle, which is read as each decision begins.
  /// `actor` is a unit's index, or a Trainer's BattleParty.
  template <class Ai, class Scene, class Traits = trace::detail::TraitsOf<Ai>>
  Recorder(Trace& trace, const Ai& ai, const Scene& scene, typename Traits::Actor actor)
      : Recorder{trace, ai} {
    set_scene([&scene, actor](trace::Stage& stage) { Traits::read_scene(stage, scene, actor); });
  }

  /// For an AI of another kit in a battle, which is read as the kit of that `Actor` reads it.
  template <class Ai, class Scene, class Actor>
    requires std::is_same_v<Actor, typename trace::KitTraits<Actor>::Actor> &&
             (!std::is_same_v<Actor, typename trace::detail::TraitsOf<Ai>::Actor>)
  Recorder(Trace& trace, const Ai& ai, const Scene& scene, Actor actor) : Recorder{trace, ai} {
    set_scene([&scene, actor](trace::Stage& stage) {
      trace::KitTraits<Actor>::read_scene(stage, scene, actor);
    });
  }

  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// A decision that picked nothing is added only now.
  WITS_DETAIL_TOOL ~Recorder();

  /// Says whose decisions these are, so that the inspector can export their weights. `side` is an
  /// index into the trace's `sides`, which grow to hold it; one outside 0 to 255 means no side.
  /// `section` is the AI's name in its Roster.
  WITS_DETAIL_TOOL Recorder& for_side(int side, std::string_view section = {});

  // The events of NoTracer.

  template <class Option>
  void option(const Option& option) {
    using Traits = trace::OptionTraits<Option>;
    if constexpr (requires { Traits::begin(*now_, option); }) {
      Traits::begin(*now_, option);
    } else {
      add_option(Traits::describe(option, open_options(part_of(option))));
    }
  }

  WITS_DETAIL_TOOL void enter(std::string_view scorer);
  WITS_DETAIL_TOOL void leave(const Term& term);
  WITS_DETAIL_TOOL void scored(float score);
  WITS_DETAIL_TOOL void vetoed(std::string_view reason);
  /// A kit may go on to options of lower priority, but the first threshold is the one that counts.
  WITS_DETAIL_TOOL void threshold(float score);

  template <class Option>
  void picked(const Option& option, float score) {
    using Traits = trace::OptionTraits<Option>;
    if constexpr (requires { Traits::pick(*now_, option, score); }) {
      Traits::pick(*now_, option, score);
    } else {
      pick_option(Traits::describe(option, open_options(part_of(option))), score);
    }
  }

  // The events of kit::TracingDetails.

  WITS_DETAIL_TOOL void begin_test(const kit::Test& test);
  WITS_DETAIL_TOOL void end_test();

  template <class Option>
  void term_of(const Option& option) {
    rename_term(trace::OptionTraits<Option>::describe(option, stage()).option.label);
  }

  /// Begins a decision with the rules under which it is made.
  template <class Rules>
  void battlefield(const Rules& rules) {
    trace::OptionTraits<Rules>::begin(*now_, rules);
  }

  /// Gives the option under way the name and the position of its target, a thing of the game's.
  template <class Target>
  void target(const Target& target) {
    set_target(trace::detail::name_or(target, ""), trace::detail::point_of(target));
  }

  /// Adds a look-ahead's candidate to the decisions that have been recorded. A chosen one becomes
  /// their pick.
  template <class Pick>
  void tried(const Pick& pick, const CandidateResult& result) {
    using Traits = trace::OptionTraits<Pick>;
    add_candidate(result, [&](const trace::Stage& stage, bool is_whole) {
      if constexpr (requires { Traits::describe_part(pick, stage); }) {
        return is_whole ? Traits::describe(pick, stage) : Traits::describe_part(pick, stage);
      } else {
        return Traits::describe(pick, stage);
      }
    });
  }

  // The typed events of <wits/core/trace_events.hpp>, and then those of any kit.

  WITS_DETAIL_TOOL void note(kit::Join join);
  WITS_DETAIL_TOOL void note(kit::PickRule rule);
  WITS_DETAIL_TOOL void note(kit::TieBreak event);
  WITS_DETAIL_TOOL void note(kit::Overrule event);
  WITS_DETAIL_TOOL void note(kit::BestOfKind best);
  WITS_DETAIL_TOOL void note(kit::Untraced untraced);

  template <class Event, class Traits = trace::OptionTraits<Event>>
    requires requires(const Event& event, const trace::Stage& stage, trace::Option& option) {
      Traits::note(event, stage, option);
    }
  void note(const Event& event) {
    if (trace::Option* const option = option_under_way()) {
      Traits::note(event, stage(), *option);
    }
  }

  template <class Event, class Traits = trace::OptionTraits<Event>>
    requires requires(const Event& event, trace::detail::Recording& now) {
      Traits::note(now, event);
    }
  void note(const Event& event) {
    Traits::note(*now_, event);
  }

private:
  WITS_DETAIL_TOOL Recorder(trace::detail::KitRules rules, Trace* trace);

  template <class Option>
  static std::uint32_t part_of([[maybe_unused]] const Option& option) {
    if constexpr (requires { trace::OptionTraits<Option>::part(option); }) {
      return trace::OptionTraits<Option>::part(option);
    } else {
      return 0;
    }
  }

  WITS_DETAIL_TOOL trace::KnobList& knobs();
  WITS_DETAIL_TOOL trace::Stage& blank_stage();
  WITS_DETAIL_TOOL const trace::Stage& stage();
  WITS_DETAIL_TOOL trace::Option* option_under_way();
  WITS_DETAIL_TOOL void add_candidate(
      const CandidateResult& result,
      const std::function<trace::Described(const trace::Stage&, bool is_whole)>& describe);
  WITS_DETAIL_TOOL void set_agent(const std::string& name, std::optional<trace::Point> at);
  WITS_DETAIL_TOOL void set_scene(std::function<void(trace::Stage&)> read);
  WITS_DETAIL_TOOL const trace::Stage& open_options(std::uint32_t part);
  WITS_DETAIL_TOOL void add_option(trace::Described&& described);
  WITS_DETAIL_TOOL void pick_option(trace::Described&& described, float score);
  WITS_DETAIL_TOOL void rename_term(const std::string& name);
  WITS_DETAIL_TOOL void set_target(const std::string& name, std::optional<trace::Point> at);

  std::unique_ptr<trace::detail::Recording> now_;
};

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/recorder.hpp>
#endif
