// The definitions of <wits/trace/knob_list.hpp>.
#pragma once

#include <wits/trace/knob_list.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::trace {

WITS_DETAIL_TOOL Index KnobList::weight_of(const Term& term, std::span<const Term> around) const {
  // A curve has the name of its input, which is inside it and has no weight of its own.
  if (!around.empty() && around.back().name == term.name && term.weight == 1) {
    return {};
  }
  Index found;
  std::size_t longest = 0;
  for (std::uint32_t index = 0; index < paths_.size(); ++index) {
    const std::vector<std::string>& path = paths_[index];
    if (knobs_[index].value != term.weight || path[0] != term.name) {
      continue;
    }
    std::size_t matched = 1;
    for (std::size_t outer = around.size(); outer > 0 && matched < path.size(); --outer) {
      matched += around[outer - 1].name == path[matched] ? 1U : 0U;
    }
    if (matched == path.size() && matched >= longest) {
      found = matched > longest ? Index{index} : std::nullopt;
      longest = matched;
    }
  }
  return found;
}

WITS_DETAIL_TOOL void KnobList::add(const KnobPath& path, float value, bool tunable,
                                    Bounds allowed) {
  Knob& knob = knobs_.emplace_back(Knob{std::string{path.name}, value, tunable});
  std::vector<std::string>& names = paths_.emplace_back();
  for (const KnobPath* part = &path; part != nullptr; part = part->parent) {
    names.emplace_back(part->name);
    if (part != &path) {
      knob.name.insert(0, names.back() + '.');
    }
  }
  knob.whole = allowed.whole_only;
  if (allowed.lowest != Bounds{}.lowest) {
    knob.lowest = allowed.lowest;
  }
  if (allowed.highest != Bounds{}.highest) {
    knob.highest = allowed.highest;
  }
}

WITS_DETAIL_TOOL void KnobList::state(std::vector<Knob>& knobs, std::string_view name,
                                      KnobEffect effect) {
  constexpr std::array names{"traced", "untraced", "none"};
  for (Knob& knob : knobs) {
    if (name.empty() ? knob.effect != names.back() : knob.name == name) {
      knob.effect = names[static_cast<std::size_t>(effect)];
    }
  }
}

WITS_DETAIL_TOOL void KnobList::set_group(std::string_view name, std::string_view heading) {
  if (const Index index = find(knobs_, name)) {
    knobs_[*index].group = heading;
  }
}

} // namespace wits::trace
// NOLINTEND(misc-definitions-in-headers)
