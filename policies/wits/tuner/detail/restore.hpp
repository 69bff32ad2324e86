// Putting back the numbers that a search moved to no effect. A search moves every number that it
// may, so one that no game depends on would otherwise be left wherever chance took it.
#pragma once

#include <wits/tuner/detail/search.hpp>
#include <wits/tuner/detail/space.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace wits::tuner::detail {

/// Adaptive group testing. All the numbers go back at once. Where a trial then ends differently,
/// bisection on that one trial finds the numbers that changed it, and those keep their found
/// values.
class Restoration {
public:
  /// The trials are on the search's first seeds. Each pass plays an eighth of the search's `games`.
  static Numbers of(Numbers start, Numbers found, PlayTrials play, std::size_t games) {
    Restoration restoration{std::move(start), std::move(found), std::move(play)};
    const std::size_t trials = (std::max)(games / 16, (std::min)(games / 2, std::size_t{32}));
    const std::vector<float> expected = restoration.scores({}, 0, trials);
    while (restoration.clear_suspects(expected)) {
    }
    return restoration.restored(restoration.suspects_);
  }

private:
  using Axes = std::vector<std::size_t>;

  Restoration(Numbers start, Numbers found, PlayTrials play)
      : start_{std::move(start)}, found_{std::move(found)}, play_{std::move(play)} {
    for (std::size_t axis = 0; axis < start_.size(); ++axis) {
      if (found_[axis] != start_[axis]) {
        suspects_.push_back(axis);
      }
    }
  }

  /// One pass over the trials. Says whether it found a number that matters.
  bool clear_suspects(const std::vector<float>& expected) {
    constexpr std::size_t batch = 16;
    const std::size_t before = suspects_.size();
    for (std::size_t first = 0; first < expected.size() && !suspects_.empty(); first += batch) {
      const std::vector<float> own =
          scores(suspects_, first, (std::min)(first + batch, expected.size()));
      for (std::size_t trial = first; trial < first + own.size(); ++trial) {
        if (own[trial - first] != expected[trial]) {
          Axes harmless;
          bisect(suspects_, trial, expected[trial], harmless);
          suspects_ = std::move(harmless);
        }
      }
    }
    return suspects_.size() < before;
  }

  /// Adds to `harmless` those of the axes that can go back with it and leave this trial's score.
  void bisect(std::span<const std::size_t> axes, std::size_t trial, float score, Axes& harmless) {
    Axes together = harmless;
    together.insert(together.end(), axes.begin(), axes.end());
    if (scores(together, trial, trial + 1) == std::vector{score}) {
      harmless = std::move(together);
    } else if (axes.size() > 1) {
      bisect(axes.first(axes.size() / 2), trial, score, harmless);
      bisect(axes.subspan(axes.size() / 2), trial, score, harmless);
    }
  }

  [[nodiscard]] Numbers restored(const Axes& axes) const {
    Numbers numbers = found_;
    for (const std::size_t axis : axes) {
      numbers[axis] = start_[axis];
    }
    return numbers;
  }

  /// Of these trials, with these axes put back.
  std::vector<float> scores(const Axes& axes, std::size_t first, std::size_t last) {
    std::vector<Trial> trials;
    for (std::size_t index = first; index < last; ++index) {
      trials.push_back({restored(axes), Search::first_seed_number + index});
    }
    return play_(trials);
  }

  Numbers start_;
  Numbers found_;
  PlayTrials play_;
  Axes suspects_{}; ///< The axes that moved, and have not yet changed any trial.
};

} // namespace wits::tuner::detail
