// What the rules' `next` is given, to have a decision made.
#pragma once

#include <wits/core/candidates.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>

#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>

namespace wits::look_ahead_detail {

/// `answer(ai, question..., generator)` decides, lists candidates or repeats one.
template <class Ai, class Answer>
class Ask {
public:
  Ask(const Ai& ai, const Answer& answer, std::span<std::byte> memory, Generator& draws)
      : scratch{memory}, generator{draws}, ai_{ai}, answer_{answer} {}

  /// The pick of the AI that looks ahead, given the arguments of its `decide` before the generator.
  template <class... Question>
  WITS_PER_TARGET auto operator()(Question&&... question) const {
    return answer_(ai_, question..., generator);
  }

  /// The same of another AI.
  template <class Other, class... Question>
  WITS_PER_TARGET auto of(const Other& other, Question&&... question) const {
    return answer_(other, question..., generator);
  }

  std::span<std::byte> scratch; ///< It lasts until the pick has been applied.
  Generator& generator;         ///< For a script.

private:
  const Ai& ai_;
  const Answer& answer_;
};

struct Decide {
  template <class Ai, class... Question>
  WITS_PER_TARGET auto operator()(const Ai& ai, Question&... question) const {
    return ai.decide(question...);
  }
};

/// The candidates of a decision. Only the rules' `next` knows their type.
class WITS_PER_TARGET Picks {
public:
  /// Answers with the own pick, and keeps up to `most`.
  template <class Ai, class... Question>
  auto list(std::size_t most, const Ai& ai, Question&... question) {
    using Pick = kit::PickIn<decltype(ai.decide(question...))>;
    static_assert(std::is_trivially_copyable_v<Pick> && sizeof(Pick) <= sizeof(Bytes),
                  "wits: to look ahead, a kit's pick must be plain data of at most 192 bytes");
    std::array<Pick, most_candidates> room{};
    const auto listed = ai.candidates(std::span{room}.first(most), question...);
    if (!listed) {
      return Result<Pick>{listed.error()};
    }
    ++lists_;
    count_ = listed->size();
    for (std::size_t index = 0; index < count_; ++index) {
      std::memcpy(bytes_[index].data(), &room[index], sizeof(Pick));
    }
    return Result<Pick>{room[0]};
  }

  /// Answers the same question with one of them.
  template <class Ai, class... Question>
  auto repeat(std::size_t index, const Ai& ai, Question&... question) const {
    kit::PickIn<decltype(ai.decide(question...))> pick{};
    std::memcpy(static_cast<void*>(&pick), bytes_[index].data(), sizeof(pick));
    return Result{pick};
  }

  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] bool were_asked_twice() const { return lists_ > 1; }

private:
  using Bytes = std::array<std::byte, 192>;

  std::array<Bytes, most_candidates> bytes_;
  std::size_t count_ = 0;
  std::size_t lists_ = 0;
};

} // namespace wits::look_ahead_detail
