// The rules against dithering, as one decision applies them to an agent's Memory.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/utility/detail/listed_option.hpp>
#include <wits/utility/knobs.hpp>
#include <wits/utility/pick.hpp>

#include <cstddef>

namespace wits::utility::detail {

template <class Brain>
inline constexpr bool needs_memory = uses_knob<Brain, Momentum> || uses_knob<Brain, SwitchMargin> ||
                                     uses_knob<Brain, Cooldown> || uses_knob<Brain, Commitment>;

/// Stands in for Steadying where there is no Memory.
struct Forgetful {
  static constexpr bool is_cooling(const auto& /*option*/) { return false; }
  static constexpr bool awaits_current() { return false; }
  static constexpr void weigh(const auto& /*option*/, auto& /*pick*/, auto& /*tracer*/) {}
  static constexpr void settle(const auto& /*ai*/, auto& /*selected*/, float /*bucket*/,
                               auto& /*tracer*/) {}
};

template <class Brain>
class Steadying {
  using Pick = typename Brain::Pick;

public:
  constexpr explicit Steadying(typename Brain::Memory& memory) : memory_{memory} {}

  template <class Listed>
  [[nodiscard]] constexpr bool is_cooling(const Listed& option) const {
    return option.template get<Cooldown>() > 0 && memory_.option != Listed::index &&
           memory_.cooldown_left[Listed::index] > 0;
  }

  /// Whether lower buckets must still be scored, to learn if a commitment can be kept.
  [[nodiscard]] constexpr bool awaits_current() const { return is_committed() && !current_; }

  /// Adds momentum to an eligible pick, and notes the current one and the best urgent one.
  template <class Listed, class Tracer>
  constexpr void weigh(const Listed& option, Pick& pick, Tracer& tracer) {
    Standing standing{pick, option.template get<Priority>(),
                      pick.score >= option.template get<UrgentAbove>()};
    if (is_current(pick)) {
      add_momentum(option.template get<Momentum>(), pick, tracer);
      standing.pick = pick;
      current_ = standing;
      margin_ = option.template get<SwitchMargin>();
    } else if (standing.is_urgent && (!urgent_ || standing.outranks(urgent_, 0))) {
      urgent_ = standing;
    }
  }

  /// Overrules the selector where the current option holds, and remembers the outcome.
  template <class Tracer>
  constexpr void settle(const Brain& ai, Result<Pick>& selected, float bucket, Tracer& tracer) {
    const bool within_margin = selected && margin_ > 0 && bucket == current_.priority &&
                               selected->score < current_.pick.score + margin_;
    if (current_ && (is_committed() || within_margin)) {
      // Two urgent options would otherwise dither.
      const bool breaks_in =
          urgent_ && urgent_.outranks(current_, current_.is_urgent ? margin_ : 0);
      const Pick kept = breaks_in ? urgent_.pick : current_.pick;
      if constexpr (Tracing<Tracer>) {
        if (selected && *selected != kept) {
          tracer.option(*selected);
          tracer.vetoed(is_committed() ? name_of<Commitment> : name_of<SwitchMargin>);
        }
      }
      selected = kept;
    }
    if (!selected) {
      memory_.finish();
    } else if (!is_current(*selected)) {
      start(ai, *selected);
    }
  }

private:
  struct Standing {
    Pick pick{};
    float priority = 0;
    bool is_urgent = false;

    constexpr explicit operator bool() const { return pick.option != none; }
    [[nodiscard]] constexpr bool outranks(const Standing& other, float margin) const {
      return priority == other.priority ? pick.score > other.pick.score + margin
                                        : priority > other.priority;
    }
  };

  [[nodiscard]] constexpr bool is_committed() const { return memory_.commitment_left > 0; }
  [[nodiscard]] constexpr bool is_current(const Pick& pick) const {
    return pick.option == memory_.option && pick.target == memory_.target;
  }

  template <class Tracer>
  static constexpr void add_momentum(float momentum, Pick& pick, Tracer& tracer) {
    if (momentum > 0) {
      const float bonus = momentum * pick.score;
      if constexpr (Tracing<Tracer>) {
        tracer.enter(name_of<Momentum>);
        tracer.leave(Term{name_of<Momentum>, pick.score, momentum, bonus});
      }
      pick.score += bonus;
    }
  }

  constexpr void start(const Brain& ai, const Pick& pick) {
    memory_.option = pick.option;
    memory_.target = pick.target;
    detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
      if (Listed::index == pick.option) {
        memory_.commitment_left = option.template get<Commitment>();
        memory_.cooldown_left[Listed::index] = option.template get<Cooldown>();
      }
    });
  }

  typename Brain::Memory& memory_;
  Standing current_;
  Standing urgent_;
  float margin_ = 0;
};

} // namespace wits::utility::detail
