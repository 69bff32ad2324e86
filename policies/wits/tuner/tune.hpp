// Searching an AI's weights, to win or to reach a given win rate.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/core/result.hpp>
#include <wits/tuner/arena.hpp>
#include <wits/tuner/detail/restore.hpp>
#include <wits/tuner/detail/search.hpp>
#include <wits/tuner/detail/space.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace wits {

struct TuningProgress {
  std::size_t games_played = 0;
  std::size_t games_in_all = 0; ///< With the two checks. It grows as numbers are tried for effect.
};

struct TuningSettings {
  std::optional<float> win_rate{}; ///< Or else as high as can be.
  std::size_t games = 6000;        ///< For the search.

  /// The games, on other seeds, that judge the start and the result. The search takes its seed,
  /// threads and sides from here too.
  ArenaSettings judging{};

  /// Which Tunables may move. By default, all but those at 0, which stay off.
  std::function<bool(const KnobPath&, float value)> may_move{};

  /// Called on the caller's thread, every few dozen games. False cancels the search.
  std::function<bool(const TuningProgress&)> on_progress{};
};

template <class Ai>
struct Tuned {
  Ai ai;
  WinRecord before; ///< What arena() gives, with the settings' `judging`, for the start.
  WinRecord after;  ///< The same for `ai`.
};

namespace tuner::detail {

/// Three significant digits suit a designer, and no number of games would show the fourth.
inline float to_three_digits(float value) {
  double scale = 1;
  const auto size = static_cast<double>(absolute(value));
  while (size * scale < 100 && scale < 1e12) {
    scale *= 10;
  }
  return static_cast<float>(std::floor(static_cast<double>(value) * scale + 0.5) / scale);
}

/// Maps the movable Tunables of an AI to the axes of a Space and back.
template <class Ai>
class TunableAxes {
public:
  TunableAxes(const Ai& start, const TuningSettings& settings) : start_{start} {
    wits::for_each_knob(start, [&]<class Weight>(const KnobPath& path, const Weight& weight) {
      if constexpr (TunableWeight<Weight>) {
        const float value = weight.value();
        moves_.push_back(settings.may_move
                             ? settings.may_move(path, value)
                             : value != 0 || std::is_same_v<typename Weight::Subject, Attention>);
        if (moves_.back()) {
          axes_.push_back({path.name, value, allowed_for<typename Weight::Subject>});
        }
      }
    });
  }

  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }

  [[nodiscard]] Ai set_to(const Numbers& numbers) const {
    Ai ai = start_;
    std::size_t tunable = 0;
    std::size_t axis = 0;
    wits::for_each_knob(ai, [&]<class Weight>(const KnobPath& /*path*/, Weight& weight) {
      if constexpr (TunableWeight<Weight>) {
        if (moves_[tunable++]) {
          if (numbers[axis] != axes_[axis].start) { // One that has not moved is not rounded.
            static_cast<void>(weight.set(axes_[axis].legal(to_three_digits(numbers[axis]))));
          }
          ++axis;
        }
      }
    });
    return ai;
  }

private:
  Ai start_;
  std::vector<bool> moves_;
  std::vector<Axis> axes_;
};

inline Status check_settings(const TuningSettings& settings) {
  if (settings.win_rate && !Bounds{0, 1}.contains(*settings.win_rate)) {
    return Error{Problem::out_of_range, "the win rate must be from 0 to 1, such as 0.4 for 40 %"};
  }
  const Status games = check_games(settings.games);
  return games ? check_games(settings.judging.games) : games;
}

} // namespace tuner::detail

/// Searches the Tunables of an AI or a Roster, from `start`. `match` is as for arena().
/// A number that makes no difference to any game keeps its value exactly.
/// The result depends on the settings' seed and not on the number of threads.
template <class Ai, class Rival, class Match>
Result<Tuned<Ai>> tune(const Ai& start, const Rival& rival, const Match& match,
                       const TuningSettings& settings = {}) {
  using namespace tuner::detail;
  if (const Status status = check_settings(settings); !status) {
    return status.error();
  }
  const TunableAxes<Ai> tunables{start, settings};
  if (tunables.axes().empty()) {
    return Error{Problem::not_tunable,
                 "there is nothing to tune: every weight is Fixed, at 0 or not allowed to move"};
  }

  const std::size_t check_pairs = (settings.judging.games + 1) / 2;
  TuningProgress progress{0, settings.games / 2 * 2 + 4 * check_pairs};
  bool goes_on = true;
  const auto play = [&](std::size_t count, const std::function<Pair(std::size_t)>& play_one) {
    constexpr std::size_t pairs_between_reports = 64;
    std::vector<Pair> pairs(count);
    for (std::size_t first = 0; first < count && goes_on; first += pairs_between_reports) {
      const std::size_t size = (std::min)(count - first, pairs_between_reports);
      parallel_for(size, settings.judging.threads,
                   [&](std::size_t index) { pairs[first + index] = play_one(first + index); });
      progress.games_played += 2 * size;
      goes_on = !settings.on_progress || settings.on_progress(progress);
    }
    return goes_on ? pairs : std::vector<Pair>{};
  };
  const auto measure = [&](const Ai& ai) {
    return record_of(play(check_pairs, [&](std::size_t index) {
      return tuner::detail::play_pair(ai, rival, match, settings.judging, index);
    }));
  };
  const auto play_trials = [&](const std::vector<Trial>& trials) {
    const std::vector<Pair> pairs = play(trials.size(), [&](std::size_t index) {
      const Trial& trial = trials[index];
      return tuner::detail::play_pair(tunables.set_to(trial.numbers), rival, match,
                                      settings.judging, trial.seed_number);
    });
    std::vector<float> scores(pairs.size());
    std::transform(pairs.begin(), pairs.end(), scores.begin(), mean_of);
    return scores;
  };

  const WinRecord before = measure(start);
  const Space space{tunables.axes()};
  Search search{space, play_trials, settings.games, settings.judging.seed};
  const Numbers found =
      settings.win_rate ? search.with_win_rate(*settings.win_rate) : search.strongest();
  // The search may leave a pair unplayed.
  progress.games_played = progress.games_in_all - 2 * check_pairs;
  const auto play_further_trials = [&](const std::vector<Trial>& trials) {
    progress.games_in_all += 2 * trials.size();
    return play_trials(trials);
  };
  const Ai tuned =
      tunables.set_to(Restoration::of(space.start(), found, play_further_trials, settings.games));
  const WinRecord after = measure(tuned);
  if (!goes_on) {
    return Error{Problem::cancelled, "the search was cancelled"};
  }
  return Tuned<Ai>{tuned, before, after};
}

} // namespace wits
