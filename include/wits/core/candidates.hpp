// The best distinct picks of a decision, which every kit lists in the same way.
//
// The decision protocol: `decide(question..., generator[, tracer])` gives a Result<Pick>, and
// `candidates(room, question..., generator)` fills `room` with that pick and then its best rivals.
// A kit whose decisions may be long also has `start(question..., generator)`, for a
// DecisionOf<Pick>.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace wits {

/// No kit lists more candidates, however much room it is given.
inline constexpr std::size_t most_candidates = 16;

namespace kit {

/// What a decision picks: `Bundle` for `Result<Bundle>`.
template <class AnyResult>
using PickIn = std::remove_cvref_t<decltype(*std::declval<AnyResult>())>;

/// The part of the caller's room that a kit may fill.
template <class Pick>
constexpr Result<std::span<Pick>> room_for_candidates(std::span<Pick> room) {
  if (room.empty()) {
    return Error{Problem::bad_input, "there is no room for a candidate"};
  }
  return room.first(room.size() < most_candidates ? room.size() : most_candidates);
}

/// Keeps the best picks that it is offered, from the highest score down, and of equals the first.
/// Of those for which `is_alike(one, other)` holds it keeps one.
template <class Pick, class IsAlike>
class WITS_PER_TARGET CandidateList {
public:
  /// It fills at most `most_candidates` of the room.
  constexpr CandidateList(std::span<Pick> room, IsAlike is_alike)
      : room_{room.first(room.size() < most_candidates ? room.size() : most_candidates)},
        is_alike_{is_alike} {}

  constexpr void offer(const Pick& pick, float score) {
    std::size_t slot = slot_for(pick);
    if (slot == room_.size() || !(score > (slot < count_ ? scores_[slot] : -infinity))) {
      return;
    }
    count_ += slot == count_ ? 1 : 0;
    for (; slot > 0 && score > scores_[slot - 1]; --slot) {
      room_[slot] = room_[slot - 1];
      scores_[slot] = scores_[slot - 1];
    }
    room_[slot] = pick;
    scores_[slot] = score;
  }

  [[nodiscard]] constexpr std::span<Pick> picks() const { return room_.first(count_); }

  /// The list with the AI's own pick first, whatever that scored. Nothing may be offered after it.
  constexpr std::span<Pick> led_by(const Pick& own) {
    std::size_t slot = slot_for(own);
    count_ += slot == count_ ? 1 : 0;
    for (; slot > 0; --slot) {
      room_[slot] = room_[slot - 1];
    }
    room_[0] = own;
    return picks();
  }

private:
  /// That of its like, or else a free one, or else that of the worst.
  [[nodiscard]] constexpr std::size_t slot_for(const Pick& pick) const {
    std::size_t slot = 0;
    while (slot < count_ && slot + 1 < room_.size() && !is_alike_(room_[slot], pick)) {
      ++slot;
    }
    return slot;
  }

  std::span<Pick> room_;
  IsAlike is_alike_;
  std::array<float, most_candidates> scores_{};
  std::size_t count_ = 0;
};

/// A tracer that offers a list each option that is scored, if a Pick can be made of it.
template <class Pick, class IsAlike>
class WITS_PER_TARGET CandidateTracer : public NoTracer {
public:
  constexpr explicit CandidateTracer(CandidateList<Pick, IsAlike>& list) : list_{list} {}

  template <class Option>
  constexpr void option([[maybe_unused]] const Option& traced) {
    is_pick_ = requires { Pick{traced}; };
    if constexpr (requires { Pick{traced}; }) {
      current_ = Pick{traced};
    }
  }

  constexpr void scored(float score) {
    if constexpr (requires { current_.score = score; }) {
      current_.score = score;
    }
    if (is_pick_) {
      list_.offer(current_, score);
    }
  }

private:
  CandidateList<Pick, IsAlike>& list_;
  Pick current_{};
  bool is_pick_ = false;
};

/// The candidates of any kit, from what its `decide` shows a tracer.
template <class Kit, class Room, class... Question>
WITS_PER_TARGET constexpr auto traced_candidates(const Kit& ai, Room& given,
                                                 Question&... question) {
  using Pick = PickIn<decltype(ai.decide(question...))>;
  static_assert(
      requires(const Pick& pick) { pick == pick; },
      "wits: to list a kit's candidates, what its `decide` picks needs an operator==");
  const auto room = kit::room_for_candidates(std::span<Pick>{given});
  if (!room) {
    return room;
  }
  CandidateList list{*room, [](const Pick& one, const Pick& other) { return one == other; }};
  const auto own = ai.decide(question..., CandidateTracer{list});
  return own ? Result<std::span<Pick>>{list.led_by(*own)} : own.error();
}

} // namespace kit
} // namespace wits
