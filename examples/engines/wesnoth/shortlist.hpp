// The orders that a squad weighs, in the form that a look-ahead asks for.
#pragma once

#include "engines/wesnoth/mind.hpp"

#include <optional>

namespace wesnoth {

/// A unit of a squad, with all that it decides by.
struct Soldier {
  const Unit* unit;
  const Mind* mind;
  const char* section; ///< The mind's name in a profile.
  std::vector<Place> places;
};

/// A kit over tactician::Squad. That lists one hex for each attack, but in Wesnoth the next hex may
/// have other cover and other foes in reach, so this adds more for the unit that would act.
class Shortlist {
public:
  /// It refers to the scene and the soldiers. `advice` is one more candidate, if a soldier's.
  Shortlist(const Scene& scene, std::span<const Soldier> soldiers, std::optional<Command> advice);

  [[nodiscard]] const std::vector<ai::Member>& members() const { return members_; }
  [[nodiscard]] Command command_of(const ai::Order& order) const;

  template <class Tracer = wits::NoTracer>
  wits::Result<ai::Order> decide(std::span<std::byte> scratch, wits::Generator& generator,
                                 Tracer&& tracer = {}) const {
    return ai::next_order(members_, scratch, generator, tracer);
  }

  wits::Result<std::span<ai::Order>> candidates(std::span<ai::Order> room,
                                                std::span<std::byte> scratch,
                                                wits::Generator& generator) const;

private:
  [[nodiscard]] std::optional<ai::Order> order_of(const Command& command) const;

  const Scene* scene_;
  std::span<const Soldier> soldiers_;
  std::optional<Command> advice_;
  std::vector<ai::Member> members_;
};

} // namespace wesnoth
