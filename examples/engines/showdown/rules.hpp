// The common rules of Pokémon, as a player would estimate them. The simulator has the real ones.
#pragma once

#include "engines/showdown/state.hpp"

#include <wits/trainer/ladder/facts.hpp>

namespace showdown {

// damage.cpp

/// What a stage from -6 to 6 multiplies a stat by.
float stage_factor(float stage);
float boosted(const Creature& creature, Stat stat);
float speed_of(const Battle& battle, const Creature& creature);
float by_chart(const Battle& battle, const std::string& type, const Creature& target);
/// After the user's ability, item and form, and the weather.
std::string type_of(const Use& use);
float power_of(const Use& use);
float expected_damage(const Use& use);

// obstacles.cpp

bool is_grounded(const Creature& creature);
int priority_of(const Battle& battle, const Creature& user, const Technique& move);
float accuracy_of(const Use& use);
bool is_negated(const Use& use);
bool can_inflict(const Battle& battle, const Technique& move, const Creature& target);

// consequences.cpp

wits::MoveConsequences consequences_of(const Use& use);
wits::CreatureBurdens burdens_of(const Battle& battle, const Creature& creature);

} // namespace showdown
