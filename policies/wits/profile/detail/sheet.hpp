// An AI's numbers without its type, so that little of the work on profiles is a template.
#pragma once

#include <wits/archetypes.hpp>
#include <wits/core/ai.hpp>
#include <wits/core/knobs.hpp>
#include <wits/profile/kits.hpp>
#include <wits/roster.hpp>
#include <wits/separate_tools.hpp>

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace wits::profile::detail {

struct KnobValue {
  std::string path; ///< Dotted, within its AI.
  float value = 0;
  Bounds allowed;
  bool is_tunable = false;
};

/// A preset that a profile can name.
struct Archetype {
  std::string_view name;
  std::vector<KnobValue> knobs;
  std::vector<KnobValue> when_unlisted; ///< The same knobs, in an AI that does not list them.
};

/// One AI.
struct Section {
  std::string name;             ///< Empty unless it is in a Roster.
  std::vector<KnobValue> knobs; ///< In the order of for_each_knob.
  std::vector<Archetype> archetypes;
  std::span<const std::string_view> retired{};
};

using Sheet = std::vector<Section>;

WITS_DETAIL_TOOL void add_knob(std::vector<KnobValue>& knobs, const KnobPath& path, float value,
                               Bounds allowed, bool is_tunable);

template <class Ai>
std::vector<KnobValue> knobs_of(const Ai& ai) {
  std::vector<KnobValue> knobs;
  wits::for_each_knob(ai, [&]<class Weight>(const KnobPath& path, const Weight& weight) {
    if constexpr (TunableWeight<Weight>) {
      add_knob(knobs, path, weight.value(), allowed_for<typename Weight::Subject>, true);
    } else {
      add_knob(knobs, path, weight.value(), {}, false);
    }
  });
  return knobs;
}

template <template <class...> class Kit, class... Policies>
std::vector<Archetype> archetypes_for(const Ai<Kit, Policies...>* /*ai*/) {
  using Offered = kit::Archetypes<Kit>;
  std::vector<Archetype> archetypes;
  if constexpr (requires { Offered::names; }) {
    for (const std::string_view name : Offered::names) {
      archetypes.push_back({name, detail::knobs_of(*Offered::find(name)),
                            detail::knobs_of(typename Offered::Tunable{})});
    }
  }
  return archetypes;
}
inline std::vector<Archetype> archetypes_for(const void* /*ai*/) { return {}; }

template <template <class...> class Kit, class... Policies>
std::span<const std::string_view> retired_from(const Ai<Kit, Policies...>* /*ai*/) {
  return retired_knobs<Kit>;
}
inline std::span<const std::string_view> retired_from(const void* /*ai*/) { return {}; }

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
  detail::for_each_ai(whole, [&](std::string_view name, const auto& ai) {
    sheet.push_back({std::string{name}, detail::knobs_of(ai), detail::archetypes_for(&ai),
                     detail::retired_from(&ai)});
  });
  return sheet;
}

/// The sheet must be of this type, with values that are allowed.
template <class Whole>
void copy_back(const Sheet& sheet, Whole& whole) {
  auto section = sheet.begin();
  detail::for_each_ai(whole, [&](std::string_view /*name*/, auto& ai) {
    auto knob = (section++)->knobs.begin();
    wits::for_each_knob(ai, [&]<class Weight>(const KnobPath& /*path*/, Weight& weight) {
      if constexpr (TunableWeight<Weight>) {
        static_cast<void>(weight.set(knob->value));
      }
      ++knob;
    });
  });
}

} // namespace wits::profile::detail

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/profile/definitions/sheet.hpp>
#endif
