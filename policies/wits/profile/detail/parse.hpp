// From the text of one file to its entries. This is the only header that knows toml++.
#pragma once

#include <wits/profile/detail/screen.hpp>
#include <wits/profile/detail/text.hpp>
#include <wits/profile/profile.hpp>

// A packaged toml++ library holds only the parser that throws.
#if !defined(__cpp_exceptions) && !defined(_CPPUNWIND) && !defined(TOML_LIB_MAJOR)
#undef TOML_HEADER_ONLY
#undef TOML_SHARED_LIB
#endif
#include <wits/core/suspend_macros.hpp>

#include <toml++/toml.h>

#include <wits/core/restore_macros.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wits::profile::detail {

struct Parsed {
  Profile::File file{};
  std::optional<Profile::Entry> inherits{};
};

inline ProfileStatus syntax_error(const toml::parse_error& error, const std::string& path) {
  const std::string words{error.description()};
  const bool is_duplicate = words.find("cannot redefine") != std::string::npos;
  const bool is_bare_word = words.find("could not determine value type") != std::string::npos;
  return {Problem::bad_input, path, error.source().begin.line,
          (is_duplicate ? "a name is set twice (" : "this is not valid TOML (") + words + ')' +
              (is_bare_word ? ": text needs quotes, and a number plain digits" : "")};
}

inline ProfileStatus parse_toml(std::string_view text, const std::string& path,
                                toml::table& table) {
#if TOML_EXCEPTIONS
  try {
    table = toml::parse(text);
  } catch (const toml::parse_error& error) {
    return syntax_error(error, path);
  }
#else
  toml::parse_result result = toml::parse(text);
  if (!result) {
    return syntax_error(result.error(), path);
  }
  table = std::move(result).table();
#endif
  return {};
}

inline ProfileStatus flatten(const toml::table& table, const std::string& prefix,
                             Profile::File& file) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string{key.str()};
    const std::size_t line = node.source().begin.line;
    if (name.size() > Profile::longest_name) {
      return {Problem::over_limit, file.path, line,
              "this name is past the limit of " + std::to_string(Profile::longest_name) + " bytes"};
    }
    if (static_cast<std::size_t>(std::count(name.begin(), name.end(), '.')) >=
        Profile::most_nesting) {
      return {Problem::over_limit, file.path, line, too_deep()};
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
  if (number != nullptr && *number > Profile::version) {
    return {Problem::out_of_range, file.path, version->line,
            "version " + spelt(*number) + " needs a newer wits: this one reads version 1"};
  }
  if (number == nullptr || *number != Profile::version) {
    return {Problem::bad_input, file.path, version->line, "the version must be the number 1"};
  }
  return {};
}

/// A newer format may hold anything, so its first line is read alone.
inline ProfileStatus check_not_newer(std::string_view text, const std::string& path) {
  Profile::File head{path, {}};
  toml::table table;
  std::size_t end = 0;
  while (end < text.size() && end < Profile::most_bytes) {
    const std::size_t start =
        std::exchange(end, (std::min)(text.find('\n', end), text.size() - 1) + 1);
    if (code_of(text.substr(start, end - start)).find('=') != std::string::npos) {
      break;
    }
  }
  text = text.substr(0, end);
  if (screen(text, path) && parse_toml(text, path, table) && flatten(table, "", head)) {
    if (ProfileStatus status = take_version(head); status.problem == Problem::out_of_range) {
      return status;
    }
  }
  return {};
}

inline ProfileStatus parse_into(std::string_view text, Parsed& parsed) {
  Profile::File& file = parsed.file;
  toml::table table;
  if (ProfileStatus status = check_not_newer(text, file.path); !status) {
    return status;
  }
  if (ProfileStatus status = screen(text, file.path); !status) {
    return status;
  }
  if (ProfileStatus status = parse_toml(text, file.path, table); !status) {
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
