// Asking a Trainer, and putting its answer in the simulator's words.
#pragma once

#include "engines/showdown/question.hpp"

namespace showdown {

/// Such as "move 2 1 mega, switch 4". Throws if the question has no answer.
std::string choice_for(const Question& question);

} // namespace showdown
