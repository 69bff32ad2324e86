// Every number behind a Trainer's choice in one battle state.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/trainer/ready_made.hpp>

#include <optional>
#include <string>
#include <vector>

namespace score {

enum class Rules { published, shipped };

struct Scored {
  std::string id;
  float score = 0;
};

struct ScoredMove : Scored {
  std::vector<Scored> targets{};
};

/// A fainted creature has only `switch_in`.
struct Scores {
  std::string id;
  bool is_alive = false;
  std::vector<ScoredMove> moves;
  std::vector<Scored> switch_in;
  std::vector<Scored> items;
  float danger = 0;
  bool can_flee = false;
  std::optional<std::string> choice; ///< Empty where nothing is legal.
};

/// For each creature that bank 0 has in a slot, as if it chose first. The level is from -1 to 7.
std::vector<Scores> score_battle(const wits::trainer::Battle& battle, int level, Rules rules,
                                 wits::Generator& generator);

} // namespace score
