// What each name in a profile stands for.
#pragma once

#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/detail/text.hpp>

#include <range/v3/algorithm/any_of.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace wits::profile::detail {

inline constexpr std::string_view archetype_key = "archetype";

/// In TOML a name cannot be both a number and a section, so "Eat.weight" also means "Eat".
inline constexpr std::string_view own_weight = ".weight";

/// Something that an entry sets.
struct Place {
  Section* section;
  KnobValue* knob; ///< None for an archetype.

  friend bool operator==(const Place&, const Place&) = default;
};

struct Meaning {
  std::vector<Place> places{};
  bool is_shared = false; ///< It is outside the sections of a Roster, and so is for every AI.
};

class Names {
public:
  explicit Names(Sheet& sheet) {
    for (Section& section : sheet) {
      for (KnobValue& knob : section.knobs) {
        add(knob.path, {&section, &knob});
      }
      if (!section.archetypes.empty()) {
        add(std::string{archetype_key}, {&section, nullptr});
      }
      for (const std::string_view name : section.retired) {
        retired_.push_back(lower_case(name));
        if (!section.name.empty()) {
          retired_.push_back(lower_case(section.name) + '.' + lower_case(name));
        }
      }
    }
  }

  /// It has no places if the name is unknown.
  [[nodiscard]] Meaning find(std::string_view name) const {
    const std::string key = lower_case(name);
    Meaning meaning = exactly(key);
    if (meaning.places.empty() && key.ends_with(own_weight)) {
      meaning = exactly(std::string_view{key}.substr(0, key.size() - own_weight.size()));
    }
    return meaning;
  }

  [[nodiscard]] bool is_retired(std::string_view name) const {
    const std::string key = lower_case(name);
    return ranges::any_of(retired_, [&](const std::string& retired) {
      return key == retired || key == retired + std::string{own_weight};
    });
  }

  /// Empty if the AI has no names.
  [[nodiscard]] std::string nearest(std::string_view name) const {
    std::string found;
    std::size_t least = ~std::size_t{0};
    const std::string ending = '.' + lower_case(name);
    for (const Known& known : known_) {
      // A name that lacks only the policies around it is nearer than any misspelling.
      const std::size_t distance = known.key.ends_with(ending) ? 0 : edit_distance(name, known.key);
      if (distance < least) {
        least = distance;
        found = known.name;
      }
    }
    return found;
  }

private:
  struct Known {
    std::string name;
    std::string key;
    Place place;
    bool is_shared;
  };

  void add(const std::string& path, Place place) {
    const bool in_roster = !place.section->name.empty();
    known_.push_back({path, lower_case(path), place, in_roster});
    if (in_roster) {
      const std::string name = place.section->name + '.' + path;
      known_.push_back({name, lower_case(name), place, false});
    }
  }

  [[nodiscard]] Meaning exactly(std::string_view key) const {
    for (const bool is_shared : {false, true}) {
      Meaning meaning{.is_shared = is_shared};
      for (const Known& known : known_) {
        if (known.is_shared == is_shared && known.key == key) {
          meaning.places.push_back(known.place);
        }
      }
      if (!meaning.places.empty()) {
        return meaning;
      }
    }
    return {};
  }

  std::vector<Known> known_;
  std::vector<std::string> retired_;
};

} // namespace wits::profile::detail
