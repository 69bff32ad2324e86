// From the text of one file to its entries.
#pragma once

#include <wits/profile/detail/text.hpp>
#include <wits/profile/detail/toml.hpp>
#include <wits/profile/profile.hpp>

#include <range/v3/algorithm/count.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wits::profile::detail {

struct Parsed {
  Profile::File file{};
  std::optional<Profile::Entry> inherits{};
};

inline ProfileStatus flatten(const toml::table& table, const std::string& prefix,
                             Profile::File& file) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string{key.str()};
    const std::size_t line = node.source().begin.line;
    if (name.size() > Profile::longest_name) {
      return {Problem::over_limit, file.path, line,
              "this name is past the limit of " + std::to_string(Profile::longest_name) + " bytes"};
    }
    if (static_cast<std::size_t>(ranges::count(name, '.')) >= Profile::most_nesting) {
      return too_deep(file.path, line);
    }
    if (const auto* inner = node.as_table()) {
      if (ProfileStatus status = flatten(*inner, name + '.', file); !status) {
        return status;
      }
    } else if (const auto* whole = node.as_integer()) {
      file.entries.push_back({name, static_cast<double>(whole->get()), line});
    } else if (const auto* real = node.as_floating_point()) {
      file.entries.push_back({name, real->get(), line});
    } else if (const auto* text = node.as_string()) {
      file.entries.push_back({name, text->get(), line});
    } else {
      return {Problem::bad_input, file.path, line, name + " must be a number"};
    }
  }
  return {};
}

/// Moves the entry of this reserved name out of the file.
inline ProfileStatus take(std::string_view name, Profile::File& file,
                          std::optional<Profile::Entry>& taken) {
  const auto has_name = [&](const Profile::Entry& entry) { return lower_case(entry.name) == name; };
  for (const Profile::Entry& entry : file.entries) {
    if (has_name(entry) && taken) {
      return {Problem::bad_input, file.path, entry.line,
              entry.name + " is set twice: see line " + std::to_string(taken->line)};
    }
    if (has_name(entry)) {
      taken = entry;
    }
  }
  std::erase_if(file.entries, has_name);
  return {};
}

inline ProfileStatus take_version(Profile::File& file) {
  std::optional<Profile::Entry> version;
  if (ProfileStatus status = take("version", file, version); !status) {
    return status;
  }
  if (!version) {
    return {Problem::bad_input, file.path, 1,
            file.entries.empty() ? "the file is empty or half written: it must begin `version = 1`"
                                 : "the version is missing: begin the file with `version = 1`"};
  }
  const double* number = std::get_if<double>(&version->value);
  if (number == nullptr || *number != Profile::version) {
    return {Problem::bad_input, file.path, version->line, "the version must be the number 1"};
  }
  return {};
}

/// A newer format may hold any value, so this comes before the other checks.
inline ProfileStatus check_not_newer(const toml::table& table, const std::string& path) {
  for (const auto& [key, node] : table) {
    if (const double number = node.value_or(0.0);
        lower_case(key.str()) == "version" && number > Profile::version) {
      return {Problem::out_of_range, path, node.source().begin.line,
              "version " + spelt(number) + " needs a newer wits: this one reads version 1"};
    }
  }
  return {};
}

inline ProfileStatus parse_into(std::string_view text, Parsed& parsed) {
  Profile::File& file = parsed.file;
  if (text.size() > Profile::most_bytes) {
    return {Problem::over_limit, file.path, 0,
            "the file is past the limit of " + std::to_string(Profile::most_bytes) + " bytes"};
  }
  toml::table table;
  if (ProfileStatus status = parse_toml(text, file.path, table); !status) {
    return status;
  }
  if (ProfileStatus status = check_not_newer(table, file.path); !status) {
    return status;
  }
  if (ProfileStatus status = flatten(table, "", file); !status) {
    return status;
  }
  // Not std::stable_sort, whose libstdc++ 12 form clang 19 warns of.
  std::sort(file.entries.begin(), file.entries.end(), [](const auto& first, const auto& second) {
    return first.line != second.line ? first.line < second.line : first.name < second.name;
  });
  if (ProfileStatus status = take_version(file); !status) {
    return status;
  }
  return take("inherits", file, parsed.inherits);
}

} // namespace wits::profile::detail
