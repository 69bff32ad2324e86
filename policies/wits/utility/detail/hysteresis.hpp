// The rules that keep an agent from dithering, as one decision applies them to its Memory.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracing.hpp>
#include <wits/utility/detail/listed_option.hpp>
#include <wits/utility/knobs.hpp>
#include <wits/utility/pick.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::utility::detail {

template <class AiType>
inline constexpr bool needs_memory =
    uses_knob<AiType, Momentum> || uses_knob<AiType, SwitchMargin> || uses_knob<AiType, Cooldown> ||
    uses_knob<AiType, Commitment> || uses_knob<AiType, GiveUpAfter>;

/// Stands in for Hysteresis where there is no Memory.
struct NoHysteresis {
  static constexpr bool is_cooling(const auto& /*option*/) { return false; }
  static constexpr bool has_given_up(const auto& /*option*/, std::int64_t /*target*/) {
    return false;
  }
  static constexpr bool needs_current_score() { return false; }
  static constexpr bool is_current_target(std::int64_t /*target*/) { return false; }
  static constexpr bool needs_score(const auto& /*option*/, std::int64_t /*target*/,
                                    float /*bound*/) {
    return false;
  }
  static constexpr void observe(const auto& /*option*/, auto& /*pick*/, auto& /*tracer*/) {}
  static constexpr void apply(const auto& /*ai*/, auto& /*selected*/, float /*bucket*/,
                              auto& /*tracer*/) {}
};

template <class AiType>
class WITS_PER_TARGET Hysteresis {
  using Pick = typename AiType::Pick;

public:
  constexpr explicit Hysteresis(typename AiType::Memory& memory) : memory_{memory} {}

  template <class Listed>
  [[nodiscard]] constexpr bool is_cooling(const Listed& option) const {
    return option.template get<Cooldown>() > 0 && memory_.option != Listed::index &&
           memory_.cooldown_left[Listed::index] > 0;
  }

  template <class Listed>
  [[nodiscard]] constexpr bool has_given_up(const Listed& /*option*/, std::int64_t target) const {
    return uses_knob<AiType, GiveUpAfter> && memory_.given_up_left > 0 &&
           memory_.given_up_option == Listed::index && memory_.given_up_target == target;
  }

  /// Whether lower buckets must still be scored, to learn if a commitment can be kept.
  [[nodiscard]] constexpr bool needs_current_score() const { return is_committed() && !current_; }

  [[nodiscard]] constexpr bool is_current_target(std::int64_t target) const {
    return target == memory_.target;
  }

  /// Whether an option that scores at most `bound` matters even if the selector would pass it over:
  /// it is the current one, or it might be urgent enough to interrupt the current one.
  template <class Listed>
  [[nodiscard]] constexpr bool needs_score(const Listed& option, std::int64_t target,
                                           float bound) const {
    const bool may_hold =
        memory_.option != none && (is_committed() || uses_knob<AiType, SwitchMargin>);
    return is_current(Pick{Listed::index, 0, target}) || (may_hold && is_urgent(option, bound));
  }

  /// Adds momentum to an eligible pick, and notes the current one and the best urgent one.
  template <class Listed, class Tracer>
  constexpr void observe(const Listed& option, Pick& pick, Tracer& tracer) {
    Contender contender{pick, option.template get<Priority>(), is_urgent(option, pick.score)};
    if (is_current(pick)) {
      add_momentum(option.template get<Momentum>(), pick, tracer);
      contender.pick = pick;
      current_ = contender;
      margin_ = option.template get<SwitchMargin>();
    } else if (contender.is_urgent && (!urgent_ || contender.outranks(urgent_, 0))) {
      urgent_ = contender;
    }
  }

  /// Overrules the selector where the current option holds, and remembers the outcome.
  template <class Tracer>
  constexpr void apply(const AiType& ai, Result<Pick>& selected, float bucket, Tracer& tracer) {
    const bool within_margin = selected && margin_ > 0 && bucket == current_.priority &&
                               selected->score < current_.pick.score + margin_;
    if (current_ && (is_committed() || margin_ > 0)) {
      kit::note(tracer, kit::Untraced{});
    }
    if (current_ && (is_committed() || within_margin)) {
      // Two urgent options would otherwise dither.
      const bool interrupts =
          urgent_ && urgent_.outranks(current_, current_.is_urgent ? margin_ : 0);
      const Pick kept = interrupts ? urgent_.pick : current_.pick;
      if constexpr (Tracing<Tracer>) {
        if (selected && *selected != kept) {
          kit::note(tracer, kit::Overrule{});
          kit::trace_veto(tracer, *selected,
                          is_committed() ? name_of<Commitment> : name_of<SwitchMargin>);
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
  /// An eligible pick that may keep or take the place of the current one.
  struct Contender {
    Pick pick{};
    float priority = 0;
    bool is_urgent = false;

    constexpr explicit operator bool() const { return pick.option != none; }
    [[nodiscard]] constexpr bool outranks(const Contender& other, float margin) const {
      return priority == other.priority ? pick.score > other.pick.score + margin
                                        : priority > other.priority;
    }
  };

  /// An UrgentAbove of 0 means any score, a negative one too.
  template <class Listed>
  static constexpr bool is_urgent(const Listed& option, float score) {
    const float least = option.template get<UrgentAbove>();
    return score >= least || (AiType::score_floor < 0 && least == 0);
  }

  [[nodiscard]] constexpr bool is_committed() const { return memory_.commitment_left > 0; }
  [[nodiscard]] constexpr bool is_current(const Pick& pick) const {
    return pick.option == memory_.option && pick.target == memory_.target;
  }

  template <class Tracer>
  static constexpr void add_momentum(float momentum, Pick& pick, Tracer& tracer) {
    if (momentum > 0) {
      const float size = larger(pick.score, -pick.score); // A negative score is raised too.
      const float bonus = momentum * size;
      if constexpr (Tracing<Tracer>) {
        tracer.enter(name_of<Momentum>);
        kit::note(tracer, kit::Join::so_far);
        tracer.leave(Term{name_of<Momentum>, size, momentum, bonus});
      }
      pick.score += bonus;
    }
  }

  constexpr void start(const AiType& ai, const Pick& pick) {
    memory_.option = pick.option;
    memory_.target = pick.target;
    detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
      if (Listed::index == pick.option) {
        memory_.commitment_left = option.template get<Commitment>();
        memory_.cooldown_left[Listed::index] = option.template get<Cooldown>();
        memory_.rounding[Listed::index] = 0;
        memory_.rounding.back() = 0;
        memory_.time_limit = option.template get<GiveUpAfter>();
        memory_.time_spent = 0;
      }
    });
  }

  typename AiType::Memory& memory_;
  Contender current_;
  Contender urgent_;
  float margin_ = 0;
};

} // namespace wits::utility::detail
