// Choosing a Trainer at run time, for one indirect call a decision.
#pragma once

#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>
#include <wits/trainer/any.hpp>
#include <wits/trainer/ladder.hpp>
#include <wits/trainer/levels.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace wits {

/// Trainers by level number. It starts empty: only the levels that are added are compiled.
template <class Battle, class Tracer = NoTracer>
class TrainerLevels {
public:
  using Entry = AnyTrainer<Battle, Tracer>;

  static constexpr std::size_t capacity = 64;

  /// PSDK's nine levels, and 8 to 11 where the battle gives `expected_damage`, each with these
  /// policies added: `presets<ShippedRules>()`.
  template <class... Added>
  static constexpr TrainerLevels presets() {
    TrainerLevels levels;
    const auto add_preset = [&]<class Preset>(int level, std::type_identity<Preset>) {
      levels.entries_[levels.size_++] = {
          level, Entry::template of<typename Preset::template With<Added...>>()};
    };
    wits::for_each_trainer_level(add_preset);
    if constexpr (trainer::detail::EstimatesDamage<Battle>) {
      wits::for_each_ladder_level(add_preset);
    }
    return levels;
  }

  /// Registers a trainer that the caller keeps, in place of any that has this level.
  constexpr Status add(int level, Entry trainer) {
    const std::size_t place = place_of(level);
    if (place == capacity) {
      return Error{Problem::over_limit, "there is no room for this level: 64 are registered",
                   level};
    }
    entries_[place] = {level, trainer};
    size_ += place == size_ ? 1U : 0U;
    return {};
  }

  template <class Ai>
  constexpr Status add(int level) {
    return add(level, Entry::template of<Ai>());
  }

  /// For an unknown level, Error::number is that level.
  constexpr Result<Entry> find(int level) const {
    const std::size_t place = place_of(level);
    if (place == size_) {
      return Error{Problem::unknown_name, "no trainer is registered under this level", level};
    }
    return entries_[place].trainer;
  }

private:
  struct Numbered {
    int level = 0;
    Entry trainer;
  };

  [[nodiscard]] constexpr std::size_t place_of(int level) const {
    std::size_t place = 0;
    while (place < size_ && entries_[place].level != level) {
      ++place;
    }
    return place;
  }

  std::array<Numbered, capacity> entries_{};
  std::size_t size_ = 0;
};

} // namespace wits
