// An AI's numbers without its type, so that little of the work on profiles is a template.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/planner/presets.hpp>
#include <wits/profile/detail/text.hpp>
#include <wits/roster.hpp>

#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wits::profile::detail {

struct Dial {
  std::string path; ///< Dotted, within its AI.
  float value = 0;
  Bounds allowed;
  bool is_tunable = false;
};

/// One AI.
struct Section {
  std::string name; ///< Empty unless it is in a Roster.
  bool is_planner = false;
  std::vector<Dial> dials; ///< In the order of for_each_knob.
};

using Sheet = std::vector<Section>;

inline std::string dotted(const KnobPath& path) {
  return (path.parent != nullptr ? dotted(*path.parent) + '.' : "") + std::string{path.name};
}

/// "from 0 to 1", or nothing. It leaves out an end that no designer will come near.
inline std::string in_words(Bounds allowed) {
  constexpr float huge = 1e9F;
  const bool has_floor = allowed.lowest > -huge;
  if (allowed.highest >= huge) {
    return has_floor ? spelt(allowed.lowest) + " or more" : "";
  }
  return (allowed.whole_only ? "a whole number " : "") +
         (has_floor ? "from " + spelt(allowed.lowest) + " to " : "at most ") +
         spelt(allowed.highest);
}

template <class Ai>
std::vector<Dial> dials_of(const Ai& ai) {
  std::vector<Dial> dials;
  wits::for_each_knob(ai, [&]<class Weight>(const KnobPath& path, const Weight& weight) {
    if constexpr (TunableWeight<Weight>) {
      dials.push_back({dotted(path), weight.value(), allowed_for<typename Weight::Subject>, true});
    } else {
      dials.push_back({dotted(path), weight.value(), {}, false});
    }
  });
  return dials;
}

template <template <class...> class Kit, class... Policies>
std::true_type is_of_kit(const Kit<Policies...>*);
template <template <class...> class Kit>
std::false_type is_of_kit(...);

template <class Ai, template <class...> class Kit>
concept OfKit = decltype(detail::is_of_kit<Kit>(static_cast<const Ai*>(nullptr)))::value;

/// Calls `visit(name, ai)` for an AI, or for each in a Roster.
template <class Whole, class Visit>
void for_each_ai(Whole& whole, const Visit& visit) {
  static_assert(HasParts<Whole>, "wits: a profile is for an AI, or for a Roster of them");
  if constexpr (IsRoster<Whole>) {
    wits::for_each_part(whole,
                        [&]<class Ai>(Ai& ai) { visit(name_of<std::remove_const_t<Ai>>, ai); });
  } else {
    visit(std::string_view{}, whole);
  }
}

template <class Whole>
Sheet sheet_of(const Whole& whole) {
  Sheet sheet;
  detail::for_each_ai(whole, [&]<class Ai>(std::string_view name, const Ai& ai) {
    sheet.push_back({std::string{name}, OfKit<Ai, Planner>, detail::dials_of(ai)});
  });
  return sheet;
}

/// The sheet must be of this type, with values that are allowed.
template <class Whole>
void copy_back(const Sheet& sheet, Whole& whole) {
  auto section = sheet.begin();
  detail::for_each_ai(whole, [&](std::string_view /*name*/, auto& ai) {
    auto dial = (section++)->dials.begin();
    wits::for_each_knob(ai, [&]<class Weight>(const KnobPath& /*path*/, Weight& weight) {
      if constexpr (TunableWeight<Weight>) {
        static_cast<void>(weight.set(dial->value));
      }
      ++dial;
    });
  });
}

} // namespace wits::profile::detail
