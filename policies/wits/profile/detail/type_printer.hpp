// Writes a policy's type as C++, with each Tunable turned into a Fixed at its present value.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/detail/text.hpp>

#include <range/v3/algorithm/count.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace wits::profile::detail {

template <class Type>
auto signature() {
#if defined(__GNUC__) || defined(__clang__)
  const std::string_view text = __PRETTY_FUNCTION__;
  const std::size_t start = text.find("Type = ") + 7;
  return text.substr(start, text.rfind(']') - start);
#else
  const std::string_view text = __FUNCSIG__;
  const std::size_t start = text.find("signature<") + 10;
  return text.substr(start, text.rfind(">(void)") - start);
#endif
}

/// The compiler's spelling, less what cannot be written in a program.
inline std::string tidied(std::string_view spelling) {
  std::string text{spelling};
  for (const std::string_view noise : {"{anonymous}::", "(anonymous namespace)::",
                                       "`anonymous-namespace'::", "struct ", "class "}) {
    for (std::size_t at = text.find(noise); at != std::string::npos; at = text.find(noise)) {
      text.erase(at, noise.size());
    }
  }
  return text;
}

template <class Type>
std::string template_name() {
  const std::string text = tidied(detail::signature<Type>());
  return text.substr(0, text.find('<'));
}

inline std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    text += (text.empty() ? "" : std::string{separator}) + item;
  }
  return text;
}

/// The tunable numbers inside a policy, as they start.
template <class Policy>
std::vector<KnobValue> tunables_in() {
  std::vector<KnobValue> knobs;
  if constexpr (HasParts<Policy>) {
    knobs = detail::knobs_of(Parts<Policy>{});
    std::erase_if(knobs, [](const KnobValue& knob) { return !knob.is_tunable; });
  }
  return knobs;
}

template <class Type>
using Tag = std::type_identity<Type>;

/// It walks types in the order of for_each_knob, and so meets the values in their order.
class TypePrinter {
public:
  /// `scope` is the namespace for the Options that it declares afresh. Without one it declares
  /// none.
  TypePrinter(std::vector<KnobValue> knobs, std::string scope)
      : knobs_{std::move(knobs)}, scope_{std::move(scope)} {
    std::erase_if(knobs_, [](const KnobValue& knob) { return !knob.is_tunable; });
  }

  std::vector<std::string> definitions; ///< Of the named Options that held a tunable number.
  std::string obstacle;                 ///< The first number that could not be written.

  template <class Policy>
  std::string print() {
    const std::size_t first = next_;
    std::string text = write(Tag<Policy>{});
    if constexpr (!requires { typename Policy::Members; }) {
      const std::size_t count = detail::tunables_in<Policy>().size();
      if (next_ != first + count && obstacle.empty() && first < knobs_.size()) {
        obstacle = knobs_[first].path;
      }
      next_ = first + count;
    }
    return text;
  }

  /// The value that the next Tunable will be given.
  [[nodiscard]] float peek(std::size_t ahead = 0) const {
    return next_ + ahead < knobs_.size() ? knobs_[next_ + ahead].value : 0;
  }

private:
  /// Gives the new type's name. Options of one name, from two namespaces, go in two namespaces.
  std::string declare_option(const std::string& type, std::string_view name,
                             const std::string& listed) {
    const std::string bare = type.substr(type.rfind(':') + 1);
    const auto namesakes = ranges::count(declared_, bare);
    declared_.push_back(bare);
    const std::string scope = scope_ + (namesakes > 0 ? std::to_string(namesakes + 1) : "");
    const std::string members =
        name == bare ? ""
                     : " static constexpr const char* name = " + in_escaped_quotes(name) + "; ";
    definitions.push_back("namespace " + scope + " { struct " + bare + " : wits::Option<" + listed +
                          "> {" + members + "}; }\n");
    return scope + "::" + bare;
  }

  template <class Policy>
  std::string write(Tag<Policy> /*plain*/) {
    if constexpr (requires { typename Policy::Body::Members; }) {
      if (!scope_.empty() && !detail::tunables_in<Policy>().empty()) {
        return declare_option(tidied(detail::signature<Policy>()), name_of<Policy>,
                              arguments(Tag<typename Policy::Body::Members>{}));
      }
    }
    return tidied(detail::signature<Policy>());
  }

  template <class Policy, Number Value>
  std::string write(Tag<Tunable<Policy, Value>> /*weight*/) {
    const float value = peek();
    ++next_;
    return "wits::Fixed<" + print<Policy>() + ", " + spelt(value) + '>';
  }

  template <class Policy, Number Value>
  std::string write(Tag<Fixed<Policy, Value>> /*weight*/) {
    // At 0 it holds no numbers, so what is inside is written as it starts.
    const std::string inner = Value.bits == 0
                                  ? TypePrinter{detail::tunables_in<Policy>(), ""}.print<Policy>()
                                  : print<Policy>();
    return "wits::Fixed<" + inner + ", " + spelt(Value.value()) + '>';
  }

  template <template <class...> class Outer, class... Inner>
  std::string write(Tag<Outer<Inner...>> /*combinator*/) {
    return detail::template_name<Outer<Inner...>>() + '<' + arguments(Tag<Set<Inner...>>{}) + '>';
  }

  template <template <Setting...> class Curve, Setting... Given>
  std::string write(Tag<Curve<Given...>> /*curve*/) {
    return write_settings<Curve, Given...>(std::make_index_sequence<sizeof...(Given)>{});
  }

  template <template <Number...> class Outer, Number... Given>
  std::string write(Tag<Outer<Given...>> /*numbers*/) {
    return detail::template_name<Outer<Given...>>() + '<' +
           joined({spelt(Given.value())...}, ", ") + '>';
  }

  template <class... Inner>
  std::string arguments(Tag<Set<Inner...>> /*list*/) {
    return joined({print<Inner>()...}, ", ");
  }

  static constexpr Setting probe(Setting given, bool is_tunable) {
    given.is_tunable = is_tunable;
    return given;
  }

  template <template <Setting...> class Curve, Setting... Given, std::size_t... Index>
  std::string write_settings(std::index_sequence<Index...> /*places*/) {
    const std::vector<KnobValue> own = detail::tunables_in<Curve<Given...>>();
    // A curve may store its numbers in any order. With one alone tunable, it shows which that is.
    const auto value_of = [&]<std::size_t Place, Setting Argument>() {
      if constexpr (Argument.is_tunable) {
        const auto alone = detail::tunables_in<Curve<probe(Given, Index == Place)...>>();
        for (std::size_t index = 0; index < own.size() && !alone.empty(); ++index) {
          if (own[index].path == alone[0].path) {
            return peek(index);
          }
        }
      }
      return Argument.number.value();
    };
    const std::string values =
        joined({spelt(value_of.template operator()<Index, Given>())...}, ", ");
    next_ += (std::size_t{0} + ... + (Given.is_tunable ? 1U : 0U));
    return detail::template_name<Curve<Given...>>() + '<' + values + '>';
  }

  std::vector<KnobValue> knobs_;
  std::string scope_;
  std::vector<std::string> declared_;
  std::size_t next_ = 0;
};

} // namespace wits::profile::detail
