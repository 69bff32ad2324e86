// The tracer that fills a Trace, for every kit.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/config.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/core/tracer.hpp>
#include <wits/descriptions.hpp>
#include <wits/trace/detail/option_log.hpp>
#include <wits/trace/detail/recording.hpp>
#include <wits/trace/kits.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/traits.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits {
namespace trace::detail {

template <template <class...> class Kit, class... Policies>
KitTraits<Kit<Policies...>> traits_of(const Ai<Kit, Policies...>*);
DefaultKitTraits traits_of(const void*);

template <class Ai>
using TraitsOf = decltype(detail::traits_of(static_cast<const Ai*>(nullptr)));

template <class Traced>
struct LogFor : std::type_identity<OptionLog> {};
template <class Traced>
  requires requires { typename OptionTraits<Traced>::Log; }
struct LogFor<Traced> : std::type_identity<typename OptionTraits<Traced>::Log> {};

} // namespace trace::detail

/// Pass a new one as the last argument of each call that decides. It adds every decision of that
/// call to the trace. Unlike a decision it allocates, and one trace serves one thread.
class Recorder {
public:
  /// For any AI. The trace then has no field and no names.
  template <class Ai, class Traits = trace::detail::TraitsOf<Ai>>
  Recorder(Trace& trace, const Ai& ai)
      : now_{trace,
             {Traits::score_floor, Traits::overrules, Traits::finish},
             trace::KnobList{ai},
             {trace, kit::descriptions_of<Ai>()}} {
    now_.blank.decision.kit = Traits::name;
    Traits::read_ai(ai, now_.knobs, now_.blank);
  }

  /// For an AI that decides for one agent, whose name and position are read now.
  template <class Ai, class Agent>
  Recorder(Trace& trace, const Ai& ai, const Agent& agent) : Recorder{trace, ai} {
    trace::Decision& decision = now_.blank.decision;
    decision.title = trace::detail::name_or(agent, "");
    if (const auto at = trace::detail::point_of(agent)) {
      decision.units.push_back({decision.title.empty() ? "agent" : decision.title, 0, at});
      decision.actor = 0;
    }
  }

  /// For an AI that decides in a scene or a battle, which is read as each decision begins.
  /// `actor` is a unit's index, or a Trainer's BattleParty.
  template <class Ai, class Scene, class Traits = trace::detail::TraitsOf<Ai>>
  Recorder(Trace& trace, const Ai& ai, const Scene& scene, typename Traits::Actor actor)
      : Recorder{trace, ai} {
    now_.read_scene = [&scene, actor](trace::Stage& stage) {
      Traits::read_scene(stage, scene, actor);
    };
  }

  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// A decision that picked nothing is added only now.
  WITS_NOINLINE ~Recorder() { now_.close(); }

  /// Says whose decisions these are, so that the inspector can export their weights. `side` is an
  /// index into the trace's `sides`, which grow to hold it; one outside 0 to 255 means no side.
  /// `section` is the AI's name in its Roster.
  Recorder& for_side(int side, std::string_view section = {}) {
    now_.set_side(side, section);
    return *this;
  }

  // The events of NoTracer.

  template <class Option>
  void option(const Option& option) {
    auto& log = open(option);
    log.begin(now_.stage, option);
    if constexpr (requires { log.current(); }) {
      log.current().tests = now_.tests;
    }
  }

  WITS_NOINLINE void enter(std::string_view scorer) {
    if (now_.wants_terms()) {
      now_.terms.enter(scorer);
    }
  }

  WITS_NOINLINE void leave(const Term& term) {
    if (now_.wants_terms()) {
      now_.terms.leave(term, now_.knobs);
    }
  }

  WITS_NOINLINE void scored(float score) {
    if (now_.log != nullptr) {
      now_.log->scored(score, now_.terms.take());
    }
  }

  WITS_NOINLINE void vetoed(std::string_view reason) {
    if (now_.log != nullptr) {
      now_.log->vetoed(reason, now_.terms.take(), now_.rules.overrules(reason));
    }
  }

  /// A kit may go on to options of lower priority, but the first threshold is the one that counts.
  void threshold(float score) {
    if (now_.log != nullptr && !now_.stage.decision.threshold && score > -infinity) {
      now_.stage.decision.threshold = score;
    }
  }

  template <class Option>
  void picked(const Option& option, float score) {
    open(option).picked(now_.stage, option, score);
    now_.close();
  }

  // The events of kit::TracingDetails.

  void begin_test(const kit::Test& test) { now_.begin_test(test); }

  void end_test() {
    if (!now_.tests.empty()) {
      now_.tests.pop_back();
    }
  }

  template <class Option>
  void term_of(const Option& option) {
    now_.terms.rename(trace::OptionTraits<Option>::describe(option, now_.stage).option.label);
  }

  /// Gives the option under way the name and the position of its target, a thing of the game's.
  template <class Target>
  void target(const Target& target) {
    if (now_.is_in<trace::detail::OptionLog>()) {
      now_.open<trace::detail::OptionLog>(now_.stage.part)
          .aim(trace::detail::name_or(target, ""), trace::detail::point_of(target));
    }
  }

private:
  template <class Option>
  typename trace::detail::LogFor<Option>::type& open([[maybe_unused]] const Option& option) {
    std::uint32_t part = 0;
    if constexpr (requires { trace::OptionTraits<Option>::part(option); }) {
      part = trace::OptionTraits<Option>::part(option);
    }
    return now_.open<typename trace::detail::LogFor<Option>::type>(part);
  }

  trace::detail::Recording now_;
};

} // namespace wits
