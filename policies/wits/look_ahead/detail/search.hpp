// One choice under way: it lists the candidates, and plays the rollouts that Halving asks for.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/look_ahead/detail/ask.hpp>
#include <wits/look_ahead/detail/halving.hpp>
#include <wits/look_ahead/detail/outcome.hpp>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::look_ahead_detail {

/// The caller's memory. The first share of the scratch space holds what the candidates refer to,
/// and each state has one more.
template <class State>
struct Memory {
  std::span<State> states;
  std::span<std::byte> scratch;

  [[nodiscard]] std::span<std::byte> share(std::size_t index) const {
    const std::size_t size = scratch.size() / (states.size() + 1);
    return scratch.subspan(index * size, size);
  }
};

template <class Rules, class State, class Ai>
using ResultOfNext = decltype(std::declval<const Rules&>().next(
    std::declval<const State&>(), std::declval<const Ask<Ai, Decide>&>()));

template <class Rules, class State, class Ai>
class WITS_PER_TARGET Search {
  static constexpr bool has_turns = TurnRole::has_function<Rules>;

public:
  using Order = kit::PickIn<ResultOfNext<Rules, State, Ai>>;

  /// It draws as the AI's own decision would, and once more for the rollouts.
  Search(const Rules& rules, const Memory<State>& memory, const Ai& ai, const State& state,
         int side, const Settings& settings, Generator& generator)
      : rules_{rules}, memory_{memory}, ai_{ai}, state_{state}, side_{side},
        depth_{settings.depth} {
    const std::size_t width = width_for(has_turns ? settings.steps : settings.steps / depth_);
    status_ = list_candidates((std::max<std::size_t>)(width, 1), generator);
    samples_ = Generator{generator.next()};
    if (status_) {
      halving_ = Halving{picks_.size(), settings, has_turns ? 0 : depth_};
    }
  }

  /// The choice once it is done, and until then the best so far.
  [[nodiscard]] Result<Order> result() const {
    return status_ ? Result<Order>{orders_[halving_.best()]} : status_.error();
  }

  /// Plays at most so many steps, on the first state, and says whether it is done.
  bool resume(std::size_t steps) {
    while (!halving_.wave().empty() && steps > 0) {
      --steps;
      played_ += step(halving_.wave()[played_], progress_, 0) ? 1U : 0U;
      if (played_ == halving_.wave().size()) {
        played_ = 0;
        status_ = halving_.end_wave();
      }
    }
    return halving_.wave().empty();
  }

  template <class ParallelFor>
  void finish_in_parallel(ParallelFor& parallel_for) {
    while (!halving_.wave().empty()) {
      const std::span<Rollout> wave = halving_.wave();
      std::atomic<std::size_t> taken{0};
      parallel_for((std::min)(memory_.states.size(), wave.size()), [&](std::size_t worker) {
        for (std::size_t index = taken++; index < wave.size(); index = taken++) {
          Rollout rollout = wave[index]; // A copy, as its neighbours are another thread's.
          for (Progress progress; !step(rollout, progress, worker);) {
          }
          wave[index] = rollout;
        }
      });
      if (taken == 0) {
        wave[0].status =
            Error{Problem::cancelled, "the parallel-for returned without running its jobs"};
      }
      status_ = halving_.end_wave();
    }
  }

  /// Shows the AI's own decision, with a generator that is as it was, and then each candidate.
  template <class Tracer>
  void trace(Generator generator, Tracer& tracer) const {
    const auto show = [&](const auto& ai, auto&... question) {
      const auto own = ai.decide(question..., tracer);
      if constexpr (requires { tracer.tried(*own, CandidateResult{}); }) {
        for (std::size_t index = 0; status_ && index < halving_.candidates(); ++index) {
          tracer.tried(*picks_.repeat(index, ai, question...), halving_.result(index));
        }
      }
      return own;
    };
    static_cast<void>(rules_.next(state_, Ask{ai_, show, memory_.share(1), generator}));
  }

private:
  /// Where a rollout is in the game's turns.
  struct Progress {
    std::int64_t first_turn = 0;
    std::uint64_t turns = 0;
    std::uint64_t steps_in_turn = 0;
  };

  /// `next` runs once for each candidate, to make the game's own order of it.
  Status list_candidates(std::size_t width, Generator& generator) {
    std::size_t index = 0;
    const auto answer = [&](const auto& ai, auto&... question) {
      return index == 0 ? picks_.list(width, ai, question...)
                        : picks_.repeat(index, ai, question...);
    };
    Generator unused;
    do {
      Result<Order> order =
          rules_.next(state_, Ask{ai_, answer, memory_.share(0), index == 0 ? generator : unused});
      if (!order) {
        return order.error();
      }
      if (picks_.were_asked_twice()) {
        return Error{Problem::bad_input, "the rules' `next` asked for more than one decision"};
      }
      orders_[index] = std::move(*order);
    } while (++index < picks_.size());
    return {};
  }

  /// Plays one decision of a rollout, and says whether that was its last. The dice of a step depend
  /// on its sample and on its place in the game's turns, and not on the candidate.
  bool step(Rollout& rollout, Progress& progress, std::size_t worker) const {
    State& state = memory_.states[worker];
    const Generator sample{samples_.peek(rollout.sample)};
    if (rollout.steps == 0) {
      state = state_;
      if constexpr (ImagineRole::has_function<Rules>) {
        Generator guesses{sample.peek(0)};
        rules_.imagine(state, side_, guesses);
      }
      progress = {turn_in(state, 0)};
    }
    const Generator seeds{sample.peek(1 + progress.turns)};
    Generator dice{seeds.peek(2 * progress.steps_in_turn)};
    Generator draws{seeds.peek(2 * progress.steps_in_turn + 1)};
    if (rollout.steps++ == 0) {
      rules_.apply(state, orders_[rollout.candidate], dice);
    } else if (const Result<Order> order = rules_.next(
                   std::as_const(state), Ask{ai_, Decide{}, memory_.share(1 + worker), draws})) {
      rules_.apply(state, *order, dice);
    } else if (order.error().problem == Problem::no_option) {
      return rate(rollout, state);
    } else {
      rollout.status = order.error();
      return true;
    }

    if (const std::optional<float> ending = look_ahead_detail::ending_of(rules_, state, side_)) {
      rollout.value = *ending * (1 + 1 / static_cast<float>(rollout.steps + 3));
      return true;
    }
    const auto turns =
        static_cast<std::uint64_t>(turn_in(state, rollout.steps) - progress.first_turn);
    progress.steps_in_turn = turns == progress.turns ? progress.steps_in_turn + 1 : 0;
    progress.turns = turns;
    return (turns >= depth_ || rollout.steps == rollout.most_steps) && rate(rollout, state);
  }

  std::int64_t turn_in([[maybe_unused]] const State& state,
                       [[maybe_unused]] std::size_t steps) const {
    if constexpr (has_turns) {
      return static_cast<std::int64_t>(rules_.turn(state));
    } else {
      return static_cast<std::int64_t>(steps);
    }
  }

  bool rate(Rollout& rollout, const State& state) const {
    rollout.value = look_ahead_detail::value_of(rules_, state, side_);
    if (!(-1 <= rollout.value && rollout.value <= 1)) {
      rollout.status = Error{Problem::bad_input, "a state's value is NaN, or is not from -1 to 1"};
    }
    return true;
  }

  Rules rules_;
  Memory<State> memory_;
  const Ai& ai_;
  const State& state_;
  int side_;
  std::size_t depth_;
  Generator samples_;
  Status status_;
  Picks picks_;
  std::array<Order, most_candidates> orders_{};
  Halving halving_;

  // The rollout that resume() is in.
  std::size_t played_ = 0;
  Progress progress_;
};

} // namespace wits::look_ahead_detail
