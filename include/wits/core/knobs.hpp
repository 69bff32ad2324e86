// Finding an AI's weights and knobs by name.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/weight.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace wits {

/// Where a number sits in an AI: its name, inside those of the named policies around it.
struct KnobPath {
  std::string_view name;
  const KnobPath* parent = nullptr;

  /// Whether `dotted`, such as "Eat.Hunger.Slope", spells this path in any letter case.
  [[nodiscard]] constexpr bool matches(std::string_view dotted) const {
    if (dotted.size() < name.size()) {
      return false;
    }
    const std::size_t start = dotted.size() - name.size();
    for (std::size_t index = 0; index < name.size(); ++index) {
      if (lower_case(dotted[start + index]) != lower_case(name[index])) {
        return false;
      }
    }
    dotted.remove_suffix(name.size());
    if (parent == nullptr) {
      return dotted.empty();
    }
    return dotted.ends_with('.') && parent->matches(dotted.substr(0, start - 1));
  }

private:
  static constexpr int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  }
};

namespace core_detail {

template <class Whole, class Visit>
constexpr void visit_knobs(Whole& whole, const KnobPath* parent, Visit& visit) {
  if constexpr (HasParts<Whole>) {
    wits::for_each_part(whole, [&]<class Part>(Part& part) {
      using Policy = std::remove_const_t<Part>;
      if constexpr (Weighted<Policy>) {
        const KnobPath path{name_of<Policy>, parent};
        visit(path, part);
        if constexpr (!SwitchedOff<Policy>) {
          core_detail::visit_knobs(part.template part<0>(), &path, visit);
        }
      } else if constexpr (Anonymous<Policy>) {
        core_detail::visit_knobs(part, parent, visit);
      } else if constexpr (HasParts<Policy>) {
        const KnobPath path{name_of<Policy>, parent};
        core_detail::visit_knobs(part, &path, visit);
      }
    });
  }
}

} // namespace core_detail

/// Calls `visit(const KnobPath&, weight)` for each Fixed and Tunable in an AI, however deep.
template <class Whole, class Visit>
constexpr void for_each_knob(Whole& whole, Visit&& visit) {
  core_detail::visit_knobs(whole, nullptr, visit);
}

/// Sets the one Tunable with this path. Nothing changes on failure.
template <class Whole>
WITS_PER_TARGET constexpr Status set_knob(Whole& whole, std::string_view dotted, float value) {
  int matches = 0;
  wits::for_each_knob(whole, [&](const KnobPath& path, const auto& /*weight*/) {
    matches += path.matches(dotted) ? 1 : 0;
  });
  if (matches != 1) {
    return Error{Problem::unknown_name,
                 matches == 0 ? "this AI lists no weight or knob of that name"
                              : "several knobs have that name: name the policies around them"};
  }
  Status status = Error{Problem::not_tunable, "that weight is Fixed: list it as Tunable"};
  wits::for_each_knob(whole, [&]<class Weight>(const KnobPath& path, Weight& weight) {
    if constexpr (TunableWeight<Weight>) {
      if (path.matches(dotted)) {
        status = weight.set(value);
      }
    }
  });
  return status;
}

} // namespace wits
