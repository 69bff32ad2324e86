// Battle states from a JSON file. docs/trainer.md gives the format.
#pragma once

#include <wits/trainer/ready_made.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace score {

struct Case {
  std::string id;
  int level = 0;
  wits::trainer::Battle battle; ///< The AI's party is on bank 0. Its chart is left empty.
};

struct States {
  std::vector<std::vector<float>> chart;
  std::vector<Case> cases;
};

/// Throws common::InputError, which names the case and the field.
States parse_states(std::string_view text);

} // namespace score
