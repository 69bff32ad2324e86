// Giving an AI the numbers of a profile, all of them or none.
#pragma once

#include <wits/profile/detail/names.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/profile.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace wits {
namespace profile::detail {

inline ProfileStatus refuse(Problem problem, std::string cause) {
  return {.problem = problem, .cause = std::move(cause)};
}

inline ProfileStatus set_number(Dial& dial, const Profile::Entry& entry) {
  if (!dial.is_tunable) {
    return refuse(Problem::not_tunable,
                  entry.name + " is fixed at " + spelt(dial.value) +
                      " in the code: remove this line, or list it as Tunable");
  }
  if (const auto* text = std::get_if<std::string>(&entry.value)) {
    const bool has_comma = text->find(',') != std::string::npos;
    return refuse(Problem::bad_input,
                  entry.name + " is the text " + in_quotes(*text) +
                      ": write a number without quotes" +
                      (has_comma ? ", and with a point in place of the decimal comma" : ""));
  }
  const double number = *std::get_if<double>(&entry.value);
  // Past this a double rounds to a float's infinity.
  constexpr double overflow = 0x1.ffffffp127;
  if (!(-overflow < number && number < overflow)) {
    return refuse(Problem::out_of_range, entry.name + " is " + spelt(number) +
                                             ", but must be a finite number within 3.4e+38 of 0");
  }
  if (!dial.allowed.contains(static_cast<float>(number))) {
    const std::string range =
        absolute(static_cast<float>(number)) < 1e9F ? in_words(dial.allowed) : "";
    return refuse(Problem::out_of_range,
                  entry.name + " is " + spelt(number) + ", but must be " +
                      (range.empty() ? "from " + spelt(dial.allowed.lowest) + " to " +
                                           spelt(dial.allowed.highest)
                                     : range));
  }
  dial.value = static_cast<float>(number) + 0.F; // -0 becomes 0, as it is in a Fixed.
  return {};
}

inline ProfileStatus set_archetype(Section& section, const Profile::Entry& entry) {
  const auto* name = std::get_if<std::string>(&entry.value);
  const Result<TunablePlanner> preset = planner::archetype(name != nullptr ? *name : "");
  if (!preset) {
    return refuse(Problem::out_of_range,
                  entry.name + R"( must be "Warrior", "Priest", "Mage" or "Archer")");
  }
  const std::vector<Dial> when_unlisted = dials_of(TunablePlanner{});
  auto unlisted = when_unlisted.begin();
  for (const Dial& wanted : dials_of(*preset)) {
    const auto dial = std::find_if(section.dials.begin(), section.dials.end(),
                                   [&](const Dial& own) { return own.path == wanted.path; });
    const bool is_listed = dial != section.dials.end();
    if (is_listed && dial->is_tunable) {
      dial->value = wanted.value;
    } else if ((is_listed ? dial->value : unlisted->value) != wanted.value) {
      return refuse(Problem::not_tunable, "the archetype " + in_quotes(*name) + " sets " +
                                              wanted.path + ", which is not Tunable in this AI");
    }
    ++unlisted;
  }
  return {};
}

struct Order {
  const Profile::Entry* entry;
  Meaning meaning;

  /// The general comes before the particular, which so overrides it.
  [[nodiscard]] int turn() const {
    return (meaning.is_shared ? 0 : 2) + (meaning.places[0].dial == nullptr ? 0 : 1);
  }
};

inline ProfileStatus check_name(const Order& order, const std::vector<Order>& earlier,
                                const Names& names) {
  const std::string& name = order.entry->name;
  const std::vector<Place>& places = order.meaning.places;
  if (places.empty()) {
    const std::string nearest = names.nearest(name);
    return {.problem = Problem::unknown_name,
            .cause = "unknown name " + in_quotes(name) +
                     (nearest.empty() ? ": this AI has no weights" : "; the nearest is " + nearest),
            .nearest = nearest,
            .distance = edit_distance(name, nearest)};
  }
  if (std::adjacent_find(places.begin(), places.end(), [](Place first, Place second) {
        return first.section == second.section;
      }) != places.end()) {
    return refuse(Problem::bad_input,
                  "several knobs are called " + name + ": name the policies around them");
  }
  for (const Order& other : earlier) {
    if (other.meaning.is_shared == order.meaning.is_shared && other.meaning.places == places) {
      return refuse(Problem::bad_input,
                    name + " is set twice: see line " + std::to_string(other.entry->line));
    }
  }
  return {};
}

inline ProfileStatus apply_file(const Profile::File& file, const Names& names) {
  const auto located = [&](ProfileStatus status, const Order& order) {
    status.file = file.path;
    status.line = order.entry->line;
    return status;
  };
  std::vector<Order> orders;
  for (const Profile::Entry& entry : file.entries) {
    const Order order{&entry, names.find(entry.name)};
    if (const ProfileStatus status = check_name(order, orders, names); !status) {
      return located(status, order);
    }
    orders.push_back(order);
  }
  std::stable_sort(orders.begin(), orders.end(), [](const Order& first, const Order& second) {
    return first.turn() < second.turn();
  });
  for (const Order& order : orders) {
    for (const Place place : order.meaning.places) {
      const ProfileStatus status = place.dial != nullptr
                                       ? set_number(*place.dial, *order.entry)
                                       : set_archetype(*place.section, *order.entry);
      if (!status) {
        return located(status, order);
      }
    }
  }
  return {};
}

inline ProfileStatus apply_to_sheet(const Profile& given, Sheet& sheet) {
  const Names names{sheet};
  ProfileStatus status = given.status;
  for (auto file = given.files.begin(); status && file != given.files.end(); ++file) {
    status = apply_file(*file, names);
  }
  return status;
}

} // namespace profile::detail

/// Sets the numbers that the profile names, in an AI or a Roster, and leaves the rest.
/// If the profile could not be read, or any entry is wrong, nothing changes.
template <class Whole>
ProfileStatus apply_profile(const Profile& given, Whole& whole) {
  profile::detail::Sheet sheet = profile::detail::sheet_of(whole);
  ProfileStatus status = profile::detail::apply_to_sheet(given, sheet);
  if (status) {
    profile::detail::copy_back(sheet, whole);
  }
  return status;
}

} // namespace wits
