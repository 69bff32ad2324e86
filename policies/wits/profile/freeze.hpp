// From a tuned AI back to code, for shipping.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/detail/type_printer.hpp>
#include <wits/profile/kits.hpp>
#include <wits/profile/profile.hpp>
#include <wits/profile/type_name.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace wits {
namespace profile::detail {

/// Whether the AI is the same without this policy, at this value.
template <template <class...> class Kit, class Policy>
bool is_needless([[maybe_unused]] float value) {
  if constexpr (!TunableWeight<Policy>) {
    return false;
  } else if constexpr (Knob<typename Policy::Subject>) {
    return value == Policy::Subject::by_default;
  } else {
    return value == 0 && omits_zero_weights<Kit>;
  }
}

/// An alias, or for a Roster a struct, as a Roster's AIs need names of their own.
template <template <class...> class Kit, class Whole, class... Policies>
std::string declaration(const std::string& name, bool in_roster, const Whole& ai,
                        Set<Policies...> /*flat*/) {
  TypePrinter printer{detail::knobs_of(ai), name + "Options"};
  std::vector<std::string> listed;
  [[maybe_unused]] const auto list = [&]<class Policy>(Tag<Policy>) {
    const bool is_left_out = detail::is_needless<Kit, Policy>(printer.peek());
    if (std::string text = printer.print<Policy>(); !is_left_out) {
      listed.push_back("\n    " + text);
    }
  };
  (list(Tag<Policies>{}), ...);
  if (!printer.obstacle.empty()) {
    return "#error \"wits: " + printer.obstacle +
           " cannot be frozen, as it is inside a type of the game's own: fix it there first\"\n";
  }
  const std::string type = detail::template_name<Whole>() + '<' + joined(listed, ",") + '>';
  return joined(printer.definitions, "") + (in_roster ? "struct " + name + " : " + type + " {};\n"
                                                      : "using " + name + " = " + type + ";\n");
}

template <template <class...> class Kit, class... Policies>
std::string frozen(const std::string& name, bool in_roster, const Ai<Kit, Policies...>& base) {
  const auto& ai = static_cast<const Kit<Policies...>&>(base);
  const auto ignore = [](const auto& /*trainer*/) {};
  if constexpr (requires { ai.as_trainer(ignore); }) {
    std::string code;
    ai.as_trainer([&](const auto& trainer) { code = detail::frozen(name, in_roster, trainer); });
    return code;
  } else {
    return detail::declaration<Kit>(name, in_roster, ai, Flattened<Policies...>{});
  }
}

} // namespace profile::detail

/// C++ that declares `name` as an AI that stores nothing and makes the same choices. For a Roster,
/// `name` is a namespace that holds each AI under its own name. A utility Option that held a
/// tunable number is declared afresh, in a namespace such as `VillagerOptions`. A number inside any
/// other named type cannot be reached, and gives an #error line, as does a name that fails
/// profile::is_type_name().
template <class Whole>
[[nodiscard]] std::string freeze(const Whole& whole, std::string_view name = "Frozen") {
  bool has_free_names = profile::is_type_name(name);
  std::string code;
  profile::detail::for_each_ai(whole, [&](std::string_view own_name, const auto& ai) {
    const std::string declared{IsRoster<Whole> ? own_name : name};
    has_free_names = has_free_names && profile::is_type_name(declared);
    code += (code.empty() ? "" : "\n") + profile::detail::frozen(declared, IsRoster<Whole>, ai);
  });
  if (!has_free_names) {
    return "#error \"wits: freeze needs a name that C++ leaves free, such as Orc, for what it "
           "declares and for each AI of a Roster\"\n";
  }
  return IsRoster<Whole> ? "namespace " + std::string{name} + " {\n\n" + code + "\n}\n" : code;
}

} // namespace wits
