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

template <template <class...> class Kit, class Whole, class... Policies>
std::string using_line(std::string_view name, const Whole& ai, Set<Policies...> /*flat*/) {
  TypePrinter printer{detail::knobs_of(ai)};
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
  return joined(printer.definitions, "") + "using " + std::string{name} + " = " +
         detail::template_name<Whole>() + '<' + joined(listed, ",") + ">;\n";
}

template <template <class...> class Kit, class... Policies>
std::string frozen(std::string_view name, const Ai<Kit, Policies...>& base) {
  const auto& ai = static_cast<const Kit<Policies...>&>(base);
  const auto ignore = [](const auto& /*trainer*/) {};
  if constexpr (requires { ai.as_trainer(ignore); }) {
    std::string code;
    ai.as_trainer([&](const auto& trainer) { code = detail::frozen(name, trainer); });
    return code;
  } else {
    return detail::using_line<Kit>(name, ai, Flattened<Policies...>{});
  }
}

} // namespace profile::detail

/// C++ that declares `name` as an AI that stores nothing and makes the same choices. For a Roster
/// it declares each AI under its own name. A utility Option that held a tunable number is declared
/// afresh. A number inside any other named type cannot be reached, and gives an #error line, as
/// does a `name` that fails profile::is_type_name().
template <class Whole>
[[nodiscard]] std::string freeze(const Whole& whole, std::string_view name = "Frozen") {
  if (!IsRoster<Whole> && !profile::is_type_name(name)) {
    return "#error \"wits: freeze needs a name that C++ leaves free, such as Orc\"\n";
  }
  std::string code;
  profile::detail::for_each_ai(whole, [&](std::string_view own_name, const auto& ai) {
    code += (code.empty() ? "" : "\n") +
            profile::detail::frozen(own_name.empty() ? name : own_name, ai);
  });
  return code;
}

} // namespace wits
