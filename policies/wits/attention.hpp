// The one knob for difficulty, and what it makes a decision overlook.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>

#include <cstdint>
#include <string_view>

namespace wits {

/// Below 1 an AI errs as a person does: it overlooks things, and does its best with the rest.
struct Attention {
  static constexpr std::string_view description =
      "the chance of noticing each thing; lower is easier";
  static constexpr float by_default = 1;
  static constexpr Bounds allowed{0, 1};
};

namespace kit {

/// What one decision overlooks. Each thing has a number, and its own draw, so the order in which a
/// kit asks does not matter.
class WITS_PER_TARGET Lapses {
public:
  /// What is left of an overlooked weight. It still settles a tie, so no pick is made for nothing.
  static constexpr float faint = 1.F / 16;

  /// None.
  constexpr Lapses() = default;
  constexpr Lapses(float attention, std::uint64_t seed)
      : attention_{attention}, draws_{Generator{~seed}.peek(7)} {}

  /// It takes one draw from the generator, and at full attention none.
  static constexpr Lapses drawn(float attention, Generator& generator) {
    return attention < 1 ? Lapses{attention, generator.next()} : Lapses{};
  }

  /// A policy's number comes from its name, so a frozen AI lapses as its tunable form does.
  template <class Policy>
  static constexpr std::uint64_t number_of = [] {
    std::uint64_t number = 0;
    for (const char letter : name_of<Policy>) {
      number = Generator{number + static_cast<unsigned char>(letter)}.next();
    }
    return number;
  }();

  [[nodiscard]] constexpr bool are_possible() const { return attention_ < 1; }

  /// From 0 to 1. The lower it is, the sooner the thing is noticed.
  [[nodiscard]] constexpr float draw_for(std::uint64_t thing) const {
    return Generator{draws_.peek(thing)}.fraction();
  }

  [[nodiscard]] constexpr bool overlook(std::uint64_t thing) const {
    return are_possible() && draw_for(thing) >= attention_;
  }

  /// Half as often. To overlook every weight, for one, would be to overlook none.
  [[nodiscard]] constexpr bool overlook_seldom(std::uint64_t thing) const {
    return are_possible() && 2 * draw_for(thing) >= 1 + attention_;
  }

private:
  float attention_ = 1;
  Generator draws_;
};

/// A selection that is offered only the options that were noticed, of those that gain something by
/// scoring above 0. At least one of those is always noticed.
template <class Option, class Selection>
class WITS_PER_TARGET Inattentive {
public:
  constexpr Inattentive(const Selection& selection, const Lapses& lapses)
      : selection_{selection}, lapses_{lapses} {}

  constexpr void offer(const Option& option, float score) {
    if (!lapses_.are_possible() || !(score > 0)) {
      return selection_.offer(option, score);
    }
    const std::uint64_t thing = offers_++;
    if (!lapses_.overlook(thing)) {
      has_noticed_ = true;
      selection_.offer(option, score);
    } else if (lapses_.draw_for(thing) < lowest_draw_) {
      lowest_draw_ = lapses_.draw_for(thing);
      soonest_ = {option, score};
    }
  }

  [[nodiscard]] constexpr Result<Choice<Option>> result() {
    if (!has_noticed_ && offers_ > 0) {
      has_noticed_ = true;
      selection_.offer(soonest_.option, soonest_.score);
    }
    return selection_.result();
  }

  [[nodiscard]] constexpr float threshold()
    requires requires(Selection selection) { selection.threshold(); }
  {
    return selection_.threshold();
  }

private:
  Selection selection_;
  Lapses lapses_;
  std::uint64_t offers_ = 0;
  bool has_noticed_ = false;
  float lowest_draw_ = 1;
  Choice<Option> soonest_{};
};

} // namespace kit
} // namespace wits
