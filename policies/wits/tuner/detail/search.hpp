// The search itself, which knows neither the AI nor the game.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/tuner/detail/space.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace wits::tuner::detail {

/// A pair of games, on the seed of this number.
struct Trial {
  Numbers numbers;
  std::uint64_t seed_number;
};

/// Gives each trial's score, from 0 to 1, or nothing once the search is cancelled.
using PlayTrials = std::function<std::vector<float>(const std::vector<Trial>&)>;

class Search {
public:
  /// An arena counts its seeds from 0, and never gets this far.
  static constexpr std::uint64_t first_seed_number = std::uint64_t{1} << 62U;

  Search(Space space, PlayTrials play, std::size_t games, std::uint64_t seed)
      : space_{std::move(space)}, play_{std::move(play)}, trials_left_{games / 2},
        generator_{~seed} {}

  /// The mean of the search's last quarter, which is steadier than its last step.
  Numbers strongest() {
    space_.pin_attention(1);
    choose_discrete_values(1);
    const std::size_t budget = trials_left_;
    Numbers centre = space_.start();
    Numbers mean = centre;
    float count = 0;
    while (trials_left_ >= 2) {
      centre = evolve(centre, 1);
      count += trials_left_ < budget / 4 ? 1.F : 0.F;
      mean = Space::between(mean, centre, 1 / larger(count, 1));
    }
    return mean;
  }

  /// Makes the AI stronger, or weaker, until it is well past the wanted rate, and then comes back.
  Numbers with_win_rate(float wanted) {
    if (const std::optional<Numbers> found = by_attention(wanted)) {
      return *found;
    }
    choose_discrete_values(wanted);
    const std::size_t budget = trials_left_;
    const float at_start = measure(space_.start(), budget / 20);
    const float sign = wanted > at_start ? 1.F : -1.F;
    const float margin = smaller(0.12F, smaller(wanted, 1 - wanted) / 2);
    Numbers end = space_.start();
    float at_end = at_start;
    while (trials_left_ > budget / 2 + 1 && (at_end - wanted) * sign < margin) {
      end = evolve(evolve(end, sign), sign);
      at_end = measure(end, batch);
      // To weaken an AI, sample ever farther out: a plateau may hide the weaker numbers.
      sample_radius_ *= sign < 0 ? 1.4F : 1;
    }
    return approach_rate(end, wanted, sign * larger(absolute(at_end - at_start), 0.2F));
  }

private:
  static constexpr std::size_t batch = 32; ///< Trials between two steps.

  std::vector<float> play(const std::vector<Trial>& trials) {
    std::vector<float> scores = play_(trials);
    trials_left_ = scores.size() < trials.size() ? 0 : trials_left_ - trials.size();
    scores.resize(trials.size());
    return scores;
  }

  [[nodiscard]] std::size_t affordable(std::size_t wanted) const {
    return wanted < trials_left_ ? wanted : trials_left_;
  }

  float measure(const Numbers& numbers, std::size_t count) {
    std::vector<Trial> trials;
    while (trials.size() < affordable(count)) {
      trials.push_back({numbers, next_seed_++});
    }
    float total = 0;
    for (const float score : play(trials)) {
      total += score;
    }
    return ratio(total, static_cast<float>(trials.size()));
  }

  /// Attention alone, if the wanted rate lies between its ends. If not, it stays at the nearer end.
  std::optional<Numbers> by_attention(float wanted) {
    if (!space_.has_attention()) {
      return std::nullopt;
    }
    const std::size_t each = (std::max<std::size_t>)(trials_left_ / 16, 1);
    space_.pin_attention(1);
    const Numbers attentive = space_.start();
    const float highest = measure(attentive, each);
    if (wanted >= highest) {
      return std::nullopt;
    }
    space_.pin_attention(0);
    const float lowest = measure(space_.start(), each);
    if (wanted <= lowest) {
      return std::nullopt;
    }
    return approach_rate(attentive, wanted, larger(highest - lowest, 0.2F));
  }

  /// Successive halving, for whole numbers such as levels, which need not be in order of strength.
  /// Each value is tried, and the half that are farthest from the wanted rate drop out each round.
  void choose_discrete_values(float wanted) {
    const std::vector<std::size_t> choices = space_.choices();
    const bool is_all = choices.size() == space_.start().size();
    const std::size_t budget = is_all ? trials_left_ : trials_left_ / 3;
    for (const std::size_t axis : choices) {
      std::vector<std::pair<float, float>> candidates; // The total score, and the value.
      for (const float value : space_.values_of(axis)) {
        candidates.emplace_back(0, value);
      }
      const auto rounds = static_cast<std::size_t>(std::bit_width(candidates.size() - 1));
      float trials = 0;
      while (candidates.size() > 1) {
        const std::size_t each = budget / choices.size() / rounds / candidates.size();
        for (auto& [score, value] : candidates) {
          space_.pin(axis, value);
          score += measure(space_.start(), each) * static_cast<float>(each);
        }
        trials += static_cast<float>(each);
        // Falling short counts more, as the other numbers can weaken an AI sooner than help it.
        const auto miss = [&](float score) {
          return larger(score - wanted * trials, 3 * (wanted * trials - score));
        };
        // An insertion sort, as clang 19 warns of libstdc++ 12's std::stable_sort.
        const auto is_nearer = [&](auto first, auto second) {
          return miss(first.first) < miss(second.first);
        };
        for (auto next = candidates.begin(); next != candidates.end(); ++next) {
          std::rotate(std::upper_bound(candidates.begin(), next, *next, is_nearer), next, next + 1);
        }
        candidates.resize((candidates.size() + 1) / 2);
      }
      space_.pin(axis, candidates[0].second);
    }
  }

  /// One step of an evolution strategy with mirrored samples. Each sample and its mirror image
  /// play the same seed, so that what the seed decides cancels out.
  Numbers evolve(const Numbers& centre, float sign) {
    std::vector<Numbers> directions;
    std::vector<Trial> trials;
    while (trials.size() + 2 <= affordable(batch)) {
      directions.push_back(space_.random_direction(generator_));
      trials.push_back({space_.moved(centre, directions.back(), sample_radius_), next_seed_});
      trials.push_back({space_.moved(centre, directions.back(), -sample_radius_), next_seed_++});
    }
    const std::vector<float> scores = play(trials);
    Numbers slope(centre.size());
    float squares = 0;
    for (std::size_t index = 0; index < directions.size(); ++index) {
      const float gain = scores[2 * index] - scores[2 * index + 1];
      squares += gain * gain;
      for (std::size_t axis = 0; axis < slope.size(); ++axis) {
        slope[axis] += gain * directions[index][axis];
      }
    }
    // If no sample changed a game's result, the next samples lie farther out.
    sample_radius_ = clamped(sample_radius_ * (squares == 0 ? 1.3F : 0.9F), 1, 4);
    constexpr float learning_rate = 0.6F;
    return space_.moved(centre, slope, sign * learning_rate / square_root(larger(squares, 1)));
  }

  /// Robbins and Monro's method, along the line from the start to `end`, with Polyak's averaging.
  Numbers approach_rate(const Numbers& end, float wanted, float rise) {
    const std::size_t budget = trials_left_;
    float share = 0.5F;
    float mean = share;
    float count = 0;
    for (int step = 3; trials_left_ > 0; ++step) {
      const float miss = wanted - measure(Space::between(space_.start(), end, share), batch / 2);
      const float gain = smaller(0.5F, 3 / static_cast<float>(step));
      share = clamped(share + gain * miss / rise, -0.5F, 1.5F);
      count += trials_left_ < budget / 2 ? 1.F : 0.F;
      mean += (share - mean) / larger(count, 1);
    }
    return Space::between(space_.start(), end, mean);
  }

  Space space_;
  PlayTrials play_;
  std::size_t trials_left_;
  Generator generator_;
  std::uint64_t next_seed_ = first_seed_number;
  float sample_radius_ = 1; ///< From the centre to a sample, in strides.
};

} // namespace wits::tuner::detail
