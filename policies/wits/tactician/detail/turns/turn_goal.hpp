// What a search for turns is asked for, and the best that it has found.
//
// It compares the blend's sums, which are scores before their division. A bound is added up in
// another order than a score, so one within rounding of the best so far counts as a tie.
#pragma once

#include <wits/tactician/detail/positions/taken_places.hpp>
#include <wits/tactician/detail/search/block_scores.hpp>

#include <array>
#include <cstddef>

namespace wits::tactician::detail {

template <std::size_t Horizon>
struct TurnPlan {
  std::array<const SkillTarget*, Horizon> steps{};
  std::array<float, Horizon> shares{};
  std::size_t length = 0;
  std::size_t position = 0;
  std::size_t end = 0; ///< The position at which it ends.
  float movement = 0;
  float target = 0;
  float action = 0;
  float score = -infinity;
};

/// The one best turn that scores above a floor, any turn that reaches the floor, or for each
/// position of a block the best that reaches it.
class WITS_PER_TARGET TurnGoal {
public:
  void find_best(float floor, float lowest_tie) {
    is_for_each_ = takes_any_ = may_tie = false;
    floor_ = floor;
    lowest_tie_ = lowest_tie;
  }

  void find_any(float floor) {
    find_best(floor, floor);
    takes_any_ = true;
  }

  /// `movement` bounds the movement value of each position of the block.
  void find_each(float floor, BlockMask positions, const float* movement) {
    is_for_each_ = true;
    takes_any_ = false;
    floor_ = lowest_tie_ = floor;
    positions_ = positions;
    movement_ = movement;
    scores.fill(-infinity);
  }

  /// The turns that follow are all blended alike.
  void use(const CategoryBlend& blend) {
    blend_ = &blend;
    tie_bar_ = just_below(lowest_tie_ * blend.total);
    bars.fill(is_for_each_ || takes_any_ ? tie_bar_ : just_above(floor_ * blend.total));
    for_each_bit(is_for_each_ ? positions_ : 0, [&](std::size_t lane) {
      bars[lane] = larger(tie_bar_, just_above(scores[lane] * blend.total));
    });
    settle();
  }

  /// Whether a turn could be of use whose steps and movement value have these bounds.
  WITS_INLINE bool is_hopeful(float gain, float movement) {
    const float sum = gain + CategoryBlend::weighed(blend_->weights.movement, movement);
    if (sum < bar_ || gain < least_gain_) {
      may_tie = may_tie || sum >= tie_bar_;
      return false;
    }
    return true;
  }

  /// Of some positions, those at which it could.
  template <class Real>
  WITS_INLINE BlockMask hopeful(BlockMask positions, float gain, const float* movement) {
    BlockMask below = 0;
    BlockMask ties = 0;
    for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
      const Real sum = gain + CategoryBlend::weighed(blend_->weights.movement,
                                                     load_lanes<Real>(movement + lane));
      below |= lane_bits(sum < load_lanes<Real>(bars.data() + lane)) << lane;
      ties |= lane_bits(sum >= tie_bar_) << lane;
    }
    may_tie = may_tie || (positions & below & ties) != 0;
    return positions & ~below;
  }

  /// The same for one position.
  WITS_INLINE bool is_hopeful_at(std::size_t lane, float gain, float movement) {
    const float sum = gain + CategoryBlend::weighed(blend_->weights.movement, movement);
    may_tie = may_tie || (sum < bars[lane] && sum >= tie_bar_);
    return !(sum < bars[lane]);
  }

  /// Whether it is the best so far. Call settle() after a run of these.
  WITS_INLINE bool record(std::size_t lane, float score) {
    may_tie = may_tie || score >= lowest_tie_;
    if (takes_any_) {
      return score >= floor_;
    }
    if (is_for_each_ ? !(score >= floor_ && score > scores[lane]) : !(score > floor_)) {
      return false;
    }
    if (is_for_each_) {
      scores[lane] = score;
      bars[lane] = just_above(score * blend_->total);
    } else {
      floor_ = score;
      bars.fill(just_above(score * blend_->total));
    }
    return true;
  }

  void settle() {
    bar_ = is_for_each_ ? tie_bar_ : bars[0];
    least_gain_ = is_for_each_ ? infinity : -infinity;
    for_each_bit(is_for_each_ ? positions_ : 0, [&](std::size_t lane) {
      const float moved = CategoryBlend::weighed(blend_->weights.movement, movement_[lane]);
      least_gain_ = smaller(least_gain_, larger(-infinity, bars[lane] - moved));
    });
  }

  alignas(64) std::array<float, block_size> scores{};
  std::array<float, block_size> bars{}; ///< The sum that a turn must reach at each position.
  bool may_tie = false;                 ///< Whether some turn may score as much as `lowest_tie`.

private:
  static constexpr float rounding = 4e-6F;

  WITS_INLINE static float just_above(float sum) {
    return is_finite(sum) ? sum + (absolute(sum) * rounding + 1e-30F) : sum;
  }
  WITS_INLINE static float just_below(float sum) { return -just_above(-sum); }

  const CategoryBlend* blend_ = nullptr;
  const float* movement_ = nullptr;
  BlockMask positions_ = 0;
  bool is_for_each_ = false;
  bool takes_any_ = false;
  float floor_ = 0;
  float lowest_tie_ = 0;
  float tie_bar_ = 0;
  float bar_ = 0;
  float least_gain_ = 0;
};

} // namespace wits::tactician::detail
