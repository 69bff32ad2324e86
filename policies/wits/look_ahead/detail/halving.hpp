// Shares a budget of steps among candidates by sequential halving, after Karnin, Koren and Somekh.
//
// It plans a wave of rollouts at a time, from the results of whole waves alone. So the order in
// which a wave is played, and on which threads, changes nothing.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/look_ahead/traced.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::look_ahead_detail {

struct Settings {
  std::size_t steps;
  std::size_t depth;
  float margin;
};

struct Rollout {
  std::size_t candidate = 0;
  std::size_t sample = 0; ///< Rollouts of one sample meet the same dice.
  std::size_t most_steps = 0;

  std::size_t steps = 0;
  float value = 0;
  Status status{};
};

/// How many candidates so many rollouts can tell apart. A third are kept for a second look.
constexpr std::size_t width_for(std::size_t rollouts) {
  return (std::min)({rollouts, (rollouts + 2) * 2 / 3, most_candidates});
}

class WITS_PER_TARGET Halving {
public:
  /// With no candidate.
  Halving() = default;

  /// `length` is the most steps that a rollout can take, or 0 if the first must show that.
  Halving(std::size_t candidates, const Settings& settings, std::size_t length)
      : steps_left_{settings.steps}, length_{length}, margin_{settings.margin},
        candidates_{candidates}, running_{candidates} {
    for (std::size_t index = 0; index < candidates; ++index) {
      order_[index] = index;
    }
    if (length > 0) {
      begin_first_round();
    } else if (candidates > 1 && steps_left_ > 1) {
      wave_[size_++] = {.most_steps = steps_left_ / 2};
    }
  }

  /// The rollouts to play next. There are none once it is done.
  [[nodiscard]] std::span<Rollout> wave() {
    return std::span{wave_}.subspan(first_, size_ - first_);
  }

  /// Takes in the results of wave(), and plans the next. It gives the first error among them.
  Status end_wave() {
    for (const Rollout& rollout : wave()) {
      if (!rollout.status) {
        first_ = size_ = 0;
        return rollout.status;
      }
    }
    const bool was_probe = length_ == 0;
    for (const Rollout& rollout : wave()) {
      steps_left_ -= rollout.steps;
      length_ = (std::max)(length_, rollout.steps);
    }
    if (was_probe) {
      const Rollout probe = wave_[0];
      first_ = 1;
      begin_first_round();
      wave_[0] = probe;
      first_ = (std::min)(first_, size_);
      return {};
    }
    for (std::size_t index = 0; index < size_; ++index) {
      Tally& tally = tallies_[wave_[index].candidate];
      const float lead = wave_[index].value - wave_[index - index % running_].value;
      ++tally.rollouts;
      tally.values += wave_[index].value;
      tally.leads += lead;
      tally.squared_leads += lead * lead;
    }
    first_ = 0;
    sort_rivals();
    if (samples_left_ == 0) {
      running_ = (std::max<std::size_t>)(2, 1 + running_ / 2);
      begin_round();
    } else {
      plan_wave();
    }
    return {};
  }

  /// The own pick, unless the best of its rivals has a clear lead.
  [[nodiscard]] std::size_t best() const {
    const CandidateResult rival = unchosen(order_[1]);
    return candidates_ > 1 && rival.lead > rival.margin ? order_[1] : 0;
  }

  [[nodiscard]] std::size_t candidates() const { return candidates_; }

  [[nodiscard]] CandidateResult result(std::size_t candidate) const {
    CandidateResult found = unchosen(candidate);
    found.is_chosen = candidate == best();
    found.is_last = candidate + 1 == candidates_;
    return found;
  }

private:
  struct Tally {
    std::uint32_t rollouts = 0;
    float values = 0;
    float leads = 0;
    float squared_leads = 0;
  };

  [[nodiscard]] CandidateResult unchosen(std::size_t candidate) const {
    const Tally& tally = tallies_[candidate];
    const auto count = static_cast<float>((std::max<std::uint32_t>)(tally.rollouts, 1));
    const float value = tally.values / count;
    const float lead = tally.leads / count;
    // Where both win or both lose, all that differs is how soon.
    const bool is_settled = value - lead >= 1 || value <= -1;
    const float spread = larger(0, tally.squared_leads / count - lead * lead);
    const float margin =
        is_settled || candidate == 0 ? 0 : square_root((margin_ * margin_ + spread) / count);
    return {tally.rollouts, value, lead, margin};
  }

  /// The rollouts that are paid for, with any that this wave has had already.
  [[nodiscard]] std::size_t affordable() const { return steps_left_ / length_ + first_; }

  void begin_first_round() {
    running_ = (std::min)(running_, width_for(affordable()));
    begin_round();
  }

  /// Each round gets an equal share of what is left.
  void begin_round() {
    running_ = (std::min)(running_, affordable());
    const auto rounds =
        static_cast<std::size_t>(std::bit_width((std::max<std::size_t>)(running_, 2) - 2)) + 1;
    samples_left_ = running_ < 2 ? 0 : (std::max<std::size_t>)(1, affordable() / rounds / running_);
    plan_wave();
  }

  void plan_wave() {
    const std::size_t most = (std::min)(affordable(), wave_.size());
    const std::size_t samples = samples_left_ == 0 ? 0 : (std::min)(samples_left_, most / running_);
    samples_left_ -= samples;
    size_ = samples * running_;
    for (std::size_t index = 0; index < size_; ++index) {
      wave_[index] = {order_[index % running_], next_sample_ + index / running_,
                      steps_left_ / (size_ - first_)};
    }
    next_sample_ += samples;
  }

  /// Those in the running have had the same samples. Of equals, the kit's earlier comes first.
  void sort_rivals() {
    for (std::size_t index = 2; index < running_; ++index) {
      for (std::size_t at = index;
           at > 1 && tallies_[order_[at]].leads > tallies_[order_[at - 1]].leads; --at) {
        std::swap(order_[at], order_[at - 1]);
      }
    }
  }

  std::size_t steps_left_ = 0;
  std::size_t length_ = 0; ///< Of the longest rollout.
  float margin_ = 0;
  std::size_t candidates_ = 0;
  std::size_t running_ = 0;                          ///< So many of `order_` are in the running.
  std::array<std::size_t, most_candidates> order_{}; ///< The own pick, and then the best first.
  std::array<Tally, most_candidates> tallies_{};
  std::size_t samples_left_ = 0; ///< In this round.
  std::size_t next_sample_ = 0;
  std::array<Rollout, 64> wave_;
  std::size_t first_ = 0; ///< Those before it in the wave have been played.
  std::size_t size_ = 0;
};

} // namespace wits::look_ahead_detail
