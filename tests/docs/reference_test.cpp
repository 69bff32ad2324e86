// An entry of the reference is a name in backticks in the first cell of a row, in a table whose
// first heading is "policy", "knob", "preset" or "fact".
#include "docs/manual.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

namespace reference_test {

using namespace manual;

/// Each name, with the text that defines or describes it.
using Definitions = std::map<std::string, std::string>;

bool holds(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// Traces have no policies, and their own page has the facts that they read.
bool is_of_traces(const std::string& header) { return holds(header, "policies/wits/trace/"); }

/// With the second cell of its row.
Definitions entries_under(const std::set<std::string>& headings) {
  Definitions entries;
  for (const Path& page : support::files_in(support::source_folder() / "docs/reference", ".md")) {
    std::string heading;
    for (const std::string& line : prose_of(page)) {
      const Words cells = split(line, '|');
      if (!line.starts_with("| ")) {
        heading.clear();
      } else if (heading.empty()) {
        heading = cells.at(1).substr(1, cells.at(1).size() - 2);
      } else if (headings.contains(heading)) {
        for (const std::string& code : code_in(cells.at(1))) {
          entries[name_at(code, 0)] = cells.at(2);
        }
      }
    }
  }
  return entries;
}

/// Argument number `place` of each use of a macro.
Definitions defined_by(const std::string& macro, std::size_t place) {
  Definitions names;
  for (const Path& header : headers()) {
    const std::string text = support::text_of(header);
    const std::string use = '\n' + macro + '(';
    for (auto at = text.find(use); at != std::string::npos; at = text.find(use, at + 1)) {
      const std::size_t before = place == 0 ? at + use.size() : text.find(',', at) + 1;
      names[name_at(text, text.find_first_not_of(" \n", before))] = header.generic_string();
    }
  }
  return names;
}

/// The types and aliases at namespace scope, which clang-format leaves unindented. It leaves out
/// `detail`, `std`, the helpers in `kit`, and `parameter`, whose types only name the numbers of
/// policies.
Definitions public_types() {
  Definitions types;
  for (const Path& header : headers()) {
    if (is_of_traces(header.generic_string())) {
      continue;
    }
    Words scopes;
    std::string open;
    for (const std::string& line : lines_of(header)) {
      const auto is_hidden = [](const std::string& scope) {
        return holds(scope, "detail") || holds(scope, "parameter") || holds(scope, "kit {") ||
               scope == "namespace std {";
      };
      if (line.starts_with("namespace ") || line.starts_with("inline namespace ")) {
        if (line.ends_with('{')) {
          scopes.push_back(line);
        }
      } else if (line.starts_with("} // namespace")) {
        REQUIRE(!scopes.empty());
        scopes.pop_back();
      } else if (line.starts_with("struct ") || line.starts_with("class ") ||
                 line.starts_with("using ")) {
        const bool is_public = std::none_of(scopes.begin(), scopes.end(), is_hidden);
        const bool only_declares =
            line.ends_with(';') && line.find_first_of("{=") == std::string::npos;
        open = is_public && !only_declares ? name_at(line, line.find(' ') + 1) : "";
      } else if (!line.empty() && !line.starts_with(' ') && !line.ends_with(':') &&
                 !line.starts_with('#')) {
        open.clear();
      }
      if (!open.empty()) {
        types[open] += line + '\n';
      }
    }
  }
  return types;
}

/// What an alias stands for or a type derives from, without scopes or arguments.
std::string origin_of(const std::string& definition) {
  const bool is_alias = definition.starts_with("using ");
  const std::size_t mark = definition.find(is_alias ? " =" : " : ");
  if (mark >= definition.find('{')) {
    return "";
  }
  const std::string origin = definition.substr(mark, definition.find_first_of("<{;(", mark) - mark);
  return name_at(origin, origin.find_last_of(": \n", origin.find_last_not_of(" \n")) + 1);
}

bool has_a_role(const std::string& definition, const Definitions& role_functions) {
  for (const std::string& line : split(definition, '\n')) {
    if (line.starts_with("  using Slot ") || line.starts_with("  using Subject ") ||
        line.starts_with("  using Members ") || holds(line, "float by_default")) {
      return true;
    }
    const std::string head = line.substr(0, line.find('('));
    const bool is_static =
        head.starts_with("  static ") || head.starts_with("  WITS_INLINE static ");
    if (is_static && role_functions.contains(head.substr(head.rfind(' ') + 1))) {
      return true;
    }
  }
  return false;
}

/// A policy has a role's function or a slot, is a knob or a tag, or is made from policies.
Definitions public_policies() {
  // What policies are built on, and what lists them.
  const std::set<std::string> bases{"Parts", "Fold", "Ai", "Parameter"};
  const Definitions types = public_types();
  const Definitions role_functions = defined_by("WITS_DEFINE_ROLE", 1);
  Definitions policies;
  for (std::size_t before = types.size(); before != policies.size();) {
    before = policies.size();
    for (const auto& [name, definition] : types) {
      const std::string origin = origin_of(definition);
      const bool hides_its_base = !definition.starts_with("using ") && !origin.empty() &&
                                  origin != "Status" && origin != "Erased" &&
                                  !types.contains(origin);
      const bool is_a_tag = definition.starts_with("struct " + name + " {};") &&
                            name != "SingleTarget" && name != "NoMap"; // A shape and a place.
      if (is_a_tag || has_a_role(definition, role_functions) || bases.contains(origin) ||
          policies.contains(origin) || hides_its_base) {
        policies[name] = definition;
      }
    }
  }
  std::erase_if(policies, [&](const auto& policy) {
    return bases.contains(policy.first) || origin_of(policy.second) == "Ai";
  });
  return policies;
}

std::string only_in(const Definitions& these, const Definitions& others) {
  std::string names;
  for (const auto& [name, text] : these) {
    names += others.contains(name) ? "" : name + ' ';
  }
  return names;
}

TEST_CASE("the reference has every public policy, and no other") {
  const Definitions policies = public_policies();
  const Definitions entries = entries_under({"policy", "knob", "preset"});
  REQUIRE(policies.contains("ActionKill"));
  CHECK(only_in(policies, entries) == "");
  CHECK(only_in(entries, policies) == "");
}

TEST_CASE("the reference has every fact of the kits, and no other") {
  Definitions facts = defined_by("WITS_DEFINE_FACT", 0);
  std::erase_if(facts, [](const auto& fact) { return is_of_traces(fact.second); });
  const Definitions entries = entries_under({"fact"});
  REQUIRE(facts.contains("health"));
  CHECK(only_in(facts, entries) == "");
  CHECK(only_in(entries, facts) == "");
}

TEST_CASE("the reference gives each knob's default") {
  Definitions knobs = entries_under({"knob"});
  const std::string lead = "float by_default = ";
  for (const auto& [name, definition] : public_policies()) {
    if (holds(definition, lead)) {
      const std::size_t start = definition.find(lead) + lead.size();
      const std::string value =
          definition.substr(start, definition.find_first_of("F;", start) - start);
      INFO(name);
      CHECK(knobs[name] == ' ' + value + ' ');
    }
  }
}

} // namespace reference_test
