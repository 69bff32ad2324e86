// Lists the facts that a file's AIs found on the game's types, and those that took their defaults.
// Including this header turns the recording on for that file. It is meant for tests and debugging.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/core/name.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace wits::diagnostics {

using FactSource = core_detail::FactSource;

/// One fact that some policy asks of one type.
struct FactUse {
  std::string_view type; ///< Its bare name, without scopes or template arguments.
  std::string_view fact;
  FactSource source = FactSource::none; ///< `none` if it was not found, and so takes its default.

  friend bool operator==(const FactUse&, const FactUse&) = default;
};

} // namespace wits::diagnostics

namespace wits::core_detail {

/// A list that is built before main() starts, from one static node for each FactRecord.
struct FactNode {
  FactNode(diagnostics::FactUse given, const void* pair) noexcept
      : use{given}, identity{pair}, next{first} {
    first = this;
  }

  static inline const FactNode* first = nullptr;
  diagnostics::FactUse use;
  const void* identity; ///< Its fact_identity, as two types can have the same bare name.
  const FactNode* next;
};

template <class Lookup, class Subject>
inline char fact_identity = 0;

template <class Lookup, class Subject, FactSource Source>
inline const FactNode fact_node{{TypeName<Subject>::name, Lookup::spelling, Source},
                                &fact_identity<Lookup, Subject>};

template <const FactNode*>
struct Instantiated {};

template <class Lookup, class Subject, FactSource Source>
  requires true
struct FactRecord<Lookup, Subject, Source> : Instantiated<&fact_node<Lookup, Subject, Source>> {};

} // namespace wits::core_detail

namespace wits::diagnostics {

/// Every fact that is looked up by a decision compiled in a file that includes this header, whether
/// or not that decision has run. They are sorted by type and then by fact.
inline std::vector<FactUse> fact_uses() {
  std::vector<FactUse> uses;
  for (const auto* node = core_detail::FactNode::first; node != nullptr; node = node->next) {
    uses.push_back(node->use);
  }
  std::sort(uses.begin(), uses.end(), [](const FactUse& one, const FactUse& other) {
    return std::tie(one.type, one.fact, one.source) <
           std::tie(other.type, other.fact, other.source);
  });
  uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
  return uses;
}

/// Whether some policy asks the type for this fact, and finds it.
template <class Subject, class Lookup>
bool is_read(const core_detail::Fact<Lookup>& /*fact*/) {
  for (const auto* node = core_detail::FactNode::first; node != nullptr; node = node->next) {
    if (node->identity == &core_detail::fact_identity<Lookup, Subject> &&
        node->use.source != FactSource::none) {
      return true;
    }
  }
  return false;
}

/// fact_uses() as text: for each type, a line of the facts found and a line of those that were not.
inline std::string fact_report() {
  const std::vector<FactUse> uses = fact_uses();
  std::string text;
  for (auto first = uses.begin(); first != uses.end();) {
    std::string found;
    std::string defaults;
    const std::string_view type = first->type;
    for (; first != uses.end() && first->type == type; ++first) {
      std::string& line = first->source == FactSource::none ? defaults : found;
      line.append(" ").append(first->fact);
      line.append(first->source == FactSource::adapter ? "(Adapter)" : "");
    }
    text.append(type).append("\n");
    text.append(found.empty() ? "" : "  found:" + found + "\n");
    text.append(defaults.empty() ? "" : "  default:" + defaults + "\n");
  }
  return text;
}

} // namespace wits::diagnostics
