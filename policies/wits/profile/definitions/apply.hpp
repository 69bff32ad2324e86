// The definitions of <wits/profile/apply.hpp>.
#pragma once

#include <wits/profile/apply.hpp>
#include <wits/profile/detail/names.hpp>
#include <wits/profile/detail/sheet.hpp>

#include <algorithm>
#include <string>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::profile::detail {

inline ProfileStatus refuse(Problem problem, std::string cause) {
  return {.problem = problem, .cause = std::move(cause)};
}

inline ProfileStatus set_number(KnobValue& knob, const Profile::Entry& entry) {
  if (!knob.is_tunable) {
    return refuse(Problem::not_tunable,
                  entry.name + " is fixed at " + spelt(knob.value) +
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
  if (!knob.allowed.contains(static_cast<float>(number))) {
    const std::string range =
        absolute(static_cast<float>(number)) < 1e9F ? in_words(knob.allowed) : "";
    return refuse(Problem::out_of_range,
                  entry.name + " is " + spelt(number) + ", but must be " +
                      (range.empty() ? "from " + spelt(knob.allowed.lowest) + " to " +
                                           spelt(knob.allowed.highest)
                                     : range));
  }
  knob.value = static_cast<float>(number) + 0.F; // -0 becomes 0, as it is in a Fixed.
  return {};
}

/// As in `"Mage", "Priest" or "Archer"`.
inline std::string names_in_words(const std::vector<Archetype>& archetypes) {
  std::string words;
  for (const Archetype& archetype : archetypes) {
    words += words.empty() ? "" : (&archetype == &archetypes.back() ? " or " : ", ");
    words += in_quotes(archetype.name);
  }
  return words;
}

inline ProfileStatus apply_archetype(Section& section, const Archetype& archetype) {
  auto unlisted = archetype.when_unlisted.begin();
  for (const KnobValue& wanted : archetype.knobs) {
    KnobValue* listed = nullptr;
    for (KnobValue& own : section.knobs) {
      listed = listed == nullptr && own.path == wanted.path ? &own : listed;
    }
    if (listed != nullptr && listed->is_tunable) {
      listed->value = wanted.value;
    } else if ((listed != nullptr ? listed->value : unlisted->value) != wanted.value) {
      return refuse(Problem::not_tunable, "the archetype " + in_quotes(archetype.name) + " sets " +
                                              wanted.path + ", which is not Tunable in this AI");
    }
    ++unlisted;
  }
  return {};
}

inline ProfileStatus set_archetype(Section& section, const Profile::Entry& entry) {
  const auto* name = std::get_if<std::string>(&entry.value);
  for (const Archetype& archetype : section.archetypes) {
    if (name != nullptr && lower_case(*name) == lower_case(archetype.name)) {
      return apply_archetype(section, archetype);
    }
  }
  return refuse(Problem::out_of_range,
                entry.name + " must be " + names_in_words(section.archetypes));
}

/// An entry, and what it sets.
struct Assignment {
  static constexpr int precedences = 4;

  const Profile::Entry* entry;
  Meaning meaning;

  /// The higher overrides the lower: a section beats a shared name, and a knob an archetype.
  [[nodiscard]] int precedence() const {
    return (meaning.is_shared ? 0 : 2) + (meaning.places[0].knob == nullptr ? 0 : 1);
  }
};

inline ProfileStatus assign(const Assignment& assignment) {
  for (const Place place : assignment.meaning.places) {
    ProfileStatus status = place.knob != nullptr ? set_number(*place.knob, *assignment.entry)
                                                 : set_archetype(*place.section, *assignment.entry);
    if (!status) {
      return status;
    }
  }
  return {};
}

inline ProfileStatus check_name(const Assignment& assignment,
                                const std::vector<Assignment>& earlier, const Names& names) {
  const std::string& name = assignment.entry->name;
  const std::vector<Place>& places = assignment.meaning.places;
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
  for (const Assignment& other : earlier) {
    if (other.meaning.is_shared == assignment.meaning.is_shared && other.meaning.places == places) {
      return refuse(Problem::bad_input,
                    name + " is set twice: see line " + std::to_string(other.entry->line));
    }
  }
  return {};
}

inline ProfileStatus apply_file(const Profile::File& file, const Names& names,
                                std::vector<std::string>& notes) {
  const auto located = [&](ProfileStatus status, const Assignment& assignment) {
    status.file = file.path;
    status.line = assignment.entry->line;
    return status;
  };
  std::vector<Assignment> assignments;
  for (const Profile::Entry& entry : file.entries) {
    const Assignment assignment{&entry, names.find(entry.name)};
    if (assignment.meaning.places.empty() && names.is_retired(entry.name)) {
      const std::string note = entry.name + " is no longer a knob, so this line is passed over";
      notes.push_back(located({.cause = note}, assignment).message());
      continue;
    }
    if (const ProfileStatus status = check_name(assignment, assignments, names); !status) {
      return located(status, assignment);
    }
    assignments.push_back(assignment);
  }
  for (int precedence = 0; precedence < Assignment::precedences; ++precedence) {
    for (const Assignment& assignment : assignments) {
      const ProfileStatus status =
          assignment.precedence() == precedence ? assign(assignment) : ProfileStatus{};
      if (!status) {
        return located(status, assignment);
      }
    }
  }
  return {};
}

WITS_DETAIL_TOOL ProfileStatus apply_to_sheet(const Profile& given, Sheet& sheet) {
  const Names names{sheet};
  ProfileStatus status = given.status;
  std::vector<std::string> notes;
  for (auto file = given.files.begin(); status && file != given.files.end(); ++file) {
    status = apply_file(*file, names, notes);
  }
  if (status) {
    status.notes = std::move(notes);
  }
  return status;
}

} // namespace wits::profile::detail
// NOLINTEND(misc-definitions-in-headers)
