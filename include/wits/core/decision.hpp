// A decision that is spread across frames.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/result.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits {

/// A search under way in the caller's scratch space. That space, and all that the search was
/// given, must stay as they are until it is done or cancelled. It is one type for every AI.
template <class Pick>
class DecisionOf {
public:
  /// One that is already cancelled.
  DecisionOf() = default;
  WITS_INLINE DecisionOf(Error error) : best_{error} {}

  template <class Search>
  explicit DecisionOf(Search* search)
      : search_{search}, resume_{resume<Search>}, best_{search->result()} {
    if constexpr (!std::is_trivially_destructible_v<Search>) { // It holds a list by value.
      destroy_ = [](void* owned) { static_cast<Search*>(owned)->~Search(); };
    }
  }

  WITS_INLINE DecisionOf(DecisionOf&& other) noexcept { *this = std::move(other); }
  WITS_INLINE DecisionOf& operator=(DecisionOf&& other) noexcept {
    void* const search = std::exchange(other.search_, nullptr);
    release();
    search_ = search;
    resume_ = other.resume_;
    destroy_ = other.destroy_;
    best_ = other.best_;
    return *this;
  }
  WITS_INLINE ~DecisionOf() { release(); }

  /// Does at most `steps` of work, and says whether it is done. Each step is small.
  bool advance(std::size_t steps) {
    if (!done()) {
      resume_(*this, steps);
    }
    return done();
  }

  /// Takes steps while `has_time()`, and at least one, so that a late frame cannot starve it.
  template <class HasTime>
  bool advance_while(HasTime&& has_time) {
    while (!advance(1) && has_time()) {
    }
    return done();
  }

  [[nodiscard]] bool done() const { return search_ == nullptr; }

  /// The best legal pick found. Once done, the pick.
  [[nodiscard]] const Result<Pick>& best_so_far() const { return best_; }

  /// Does all that is left. The pick is the one that a single call would have made.
  WITS_INLINE Result<Pick> finish() {
    advance(~std::size_t{0});
    return best_;
  }

  /// Lets go of the scratch space and the scene.
  WITS_INLINE void cancel() { *this = DecisionOf{}; }

private:
  template <class Search>
  static void resume(DecisionOf& decision, std::size_t steps) {
    auto* search = static_cast<Search*>(decision.search_);
    const bool is_done = search->resume(steps);
    decision.best_ = search->result();
    if (is_done) {
      decision.release();
    }
  }

  WITS_INLINE void release() {
    if (search_ != nullptr && destroy_ != nullptr) {
      destroy_(search_);
    }
    search_ = nullptr;
  }

  void* search_ = nullptr;
  void (*resume_)(DecisionOf&, std::size_t) = nullptr;
  void (*destroy_)(void*) = nullptr;
  Result<Pick> best_ = Error{Problem::cancelled, "the decision was cancelled"};
};

} // namespace wits
