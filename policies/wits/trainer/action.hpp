// What a Trainer is asked for, and what it answers.
#pragma once

#include <wits/core/config.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits {

/// The party that an AI controls.
struct BattleParty {
  int bank = 0; ///< 0 or 1.
  int party_id = 0;
};

/// What one creature does. A creature is named by its index in `creatures(bank)`.
struct BattleAction {
  enum class Kind : std::uint8_t {
    none,      ///< Nothing was legal.
    forced,    ///< What the game had already decided.
    move,      ///< `index` is the move's, among the user's moves.
    struggle,  ///< No move was usable.
    switch_in, ///< `index` is the bench creature's.
    item,      ///< `index` is the item's, in the party's bag.
    flee,
    first_own, ///< See own_kind().
  };

  /// A game's own kinds of action, numbered from 0.
  static constexpr Kind own_kind(std::uint8_t number) {
    return static_cast<Kind>(static_cast<int>(Kind::first_own) + number);
  }

  std::uint32_t index = 0;
  Kind kind = Kind::none;
  std::uint8_t user = 0;
  /// Whom a move is aimed at, or the first that a spread move reaches. Otherwise the user.
  std::uint8_t target = 0;
  std::uint8_t target_bank = 0;
  bool mega_evolves = false;

  friend constexpr bool operator==(const BattleAction&, const BattleAction&) = default;
};

namespace trainer {

inline constexpr std::size_t most_in_field = 6; ///< Living creatures in slots, on one bank.
inline constexpr std::size_t most_on_bank = 256;

/// Names a move in a trace where it is not an option: a foe's, or a bench creature's.
struct TracedMove {
  static constexpr std::uint32_t struggle = ~0U;

  std::uint8_t bank = 0;
  std::uint8_t creature = 0; ///< Its index in `creatures(bank)`.
  std::uint32_t move = 0;    ///< Its index among that creature's moves, or `struggle`.
};

/// At most one value for each creature that a bank has in the field.
template <class Value>
class PerSlot {
public:
  WITS_PER_TARGET constexpr void push_back(const Value& value) {
    WITS_ASSERT(size_ < most_in_field, "wits: a bank has at most 6 creatures in the field");
    if (size_ < most_in_field) { // g++ 16 warns if it cannot see this
      values_[size_++] = value;
    }
  }

  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr const Value& operator[](std::size_t index) const {
    WITS_ASSERT(index < size_, "wits: there is no value with this index");
    return values_[index];
  }
  [[nodiscard]] constexpr Value& operator[](std::size_t index) {
    WITS_ASSERT(index < size_, "wits: there is no value with this index");
    return values_[index];
  }
  [[nodiscard]] constexpr const Value* begin() const { return values_.data(); }
  [[nodiscard]] constexpr const Value* end() const { return begin() + size_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

private:
  std::array<Value, most_in_field> values_;
  std::size_t size_ = 0;
};

} // namespace trainer

/// One action for each living creature that a party has in the field.
using BattleOrders = trainer::PerSlot<BattleAction>;

} // namespace wits
