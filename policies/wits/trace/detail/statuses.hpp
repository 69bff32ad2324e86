// A unit's statuses, and the skills that it cannot use yet, in words.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/tactician/detail/statuses.hpp>
#include <wits/trace/stage.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace wits::trace::detail {

/// What a status does, for one that has no name.
inline std::string effect_text(const tactician::detail::StatusTurn& turn) {
  std::string text;
  const auto add = [&](bool holds, const std::string& words) {
    text += holds ? (text.empty() ? "" : ", ") + words : "";
  };
  const auto change = [](float share) {
    return percent_text(absolute(share)) + (share > 0 ? " more" : " less");
  };
  add(turn.damage + turn.late_damage > 0,
      figure(turn.damage + turn.late_damage) + " damage a turn");
  add(turn.healing > 0, figure(turn.healing) + " healing a turn");
  add(turn.shield > 0, "shield of " + figure(turn.shield));
  add(turn.skips > 0, "cannot act");
  add(turn.dealt != 0, "deals " + change(turn.dealt));
  add(turn.taken != 0, "takes " + change(turn.taken));
  return text.empty() ? "a status" : text;
}

template <class Thing>
std::vector<std::string> statuses_of(const Thing& unit) {
  std::vector<std::string> found;
  if constexpr (fact::mana.readable<Thing>) {
    found.push_back(figure(static_cast<float>(fact::mana(unit))) + " mana");
  }
  tactician::detail::for_each_status(unit, [&](const auto& status) {
    if (const auto turns = static_cast<float>(fact::turns(status)); turns > 0) {
      const std::string effect = effect_text(tactician::detail::StatusTurn::of(status, 0));
      found.push_back(detail::name_or(status, effect) + " for " + turns_text(turns));
    }
  });
  return found;
}

template <class Thing>
void read_cooling_down([[maybe_unused]] Stage& stage, [[maybe_unused]] const Thing& actor) {
  if constexpr (fact::cooling_down.readable<Thing>) {
    kit::for_each_present(fact::cooling_down(actor), [&](std::size_t, const auto& skill) {
      Option& option = stage.unready.emplace_back(
          Option{detail::name_or(skill, "a skill"), {}, "it is cooling down"});
      if (const float left = fact::cooldown_left.value_or(0.F, skill); left > 0) {
        option.remarks.push_back("It is ready in " + turns_text(left) + '.');
      }
    });
  }
}

} // namespace wits::trace::detail
