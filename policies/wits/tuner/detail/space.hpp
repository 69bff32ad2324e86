// The numbers that a search may move, and how far one step takes each.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/weight.hpp>

#include <range/v3/algorithm/any_of.hpp>
#include <range/v3/algorithm/find_if.hpp>

#include <cmath>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::tuner::detail {

/// A value for each axis. It may be a little out of range, or between two whole numbers.
using Numbers = std::vector<float>;

struct Axis {
  std::string_view name; ///< Without the names around it.
  float start = 0;
  Bounds allowed;

  /// In proportion to the value, since a weight of 80 and one of 0.1 may sit side by side.
  [[nodiscard]] float stride(float value) const {
    const float size = larger(absolute(value), start != 0 ? absolute(start) / 2 : 0.5F);
    const float widest = allowed.highest / 6 - allowed.lowest / 6;
    return smaller(allowed.whole_only ? larger(size / 2, 1) : size / 2, widest);
  }

  [[nodiscard]] float legal(float value) const {
    return clamped(allowed.whole_only ? std::floor(value + 0.5F) : value, allowed.lowest,
                   allowed.highest);
  }
};

class Space {
public:
  explicit Space(std::vector<Axis> axes) : axes_{std::move(axes)} {
    for (const Axis& axis : axes_) {
      const auto is_namesake = [&](const Axis& other) { return other.name == axis.name; };
      first_namesake_.push_back(
          static_cast<std::size_t>(ranges::find_if(axes_, is_namesake) - axes_.begin()));
      start_.push_back(axis.start);
    }
  }

  [[nodiscard]] const Numbers& start() const { return start_; }

  /// The axes that have few enough values to try them all.
  [[nodiscard]] std::vector<std::size_t> choices() const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < axes_.size(); ++index) {
      const Bounds allowed = axes_[index].allowed;
      if (allowed.whole_only && allowed.highest - allowed.lowest < 16) {
        found.push_back(index);
      }
    }
    return found;
  }

  /// The start is first, so that it wins a tie.
  [[nodiscard]] std::vector<float> values_of(std::size_t choice) const {
    const Axis& axis = axes_[choice];
    std::vector<float> values{axis.start};
    for (auto whole = static_cast<int>(axis.allowed.lowest);
         whole <= static_cast<int>(axis.allowed.highest); ++whole) {
      if (whole != static_cast<int>(axis.start)) {
        values.push_back(static_cast<float>(whole));
      }
    }
    return values;
  }

  /// No step moves this axis again.
  void pin(std::size_t axis, float value) {
    axes_[axis].allowed = {value, value};
    start_[axis] = value;
  }

  [[nodiscard]] bool has_attention() const { return ranges::any_of(axes_, is_attention); }

  /// Pins the Attention of every AI.
  void pin_attention(float value) {
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
      if (is_attention(axes_[axis])) {
        pin(axis, value);
      }
    }
  }

  /// About one stride on each axis. Namesakes mostly move together: what helps one AI of a Roster
  /// tends to help the rest, and together they make a difference that few games can show.
  [[nodiscard]] Numbers random_direction(Generator& generator) const {
    Numbers shared;
    Numbers direction;
    for (const std::size_t first : first_namesake_) {
      shared.push_back(generator.chance(0.5F) ? 0.8F : -0.8F);
      direction.push_back(shared[first] + generator.between(-1, 1));
    }
    return direction;
  }

  /// It may end past a bound by a stride, so that most samples around it can be at the bound.
  [[nodiscard]] Numbers moved(Numbers numbers, const Numbers& direction, float strides) const {
    for (std::size_t index = 0; index < axes_.size(); ++index) {
      const Axis& axis = axes_[index];
      const float stride = axis.stride(numbers[index]);
      numbers[index] = clamped(numbers[index] + direction[index] * strides * stride,
                               larger(axis.allowed.lowest - stride, -1e30F),
                               smaller(axis.allowed.highest + stride, 1e30F));
    }
    return numbers;
  }

  [[nodiscard]] static Numbers between(Numbers from, const Numbers& to, float share) {
    for (std::size_t index = 0; index < from.size(); ++index) {
      from[index] += (to[index] - from[index]) * share;
    }
    return from;
  }

private:
  static bool is_attention(const Axis& axis) { return axis.name == name_of<Attention>; }

  std::vector<Axis> axes_;
  std::vector<std::size_t> first_namesake_;
  Numbers start_;
};

} // namespace wits::tuner::detail
