// An AI's present numbers as the text of a profile.
#pragma once

#include <wits/descriptions.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/profile.hpp>
#include <wits/separate_tools.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace wits {

/// Gives a few words on the knob of this dotted name, or nothing.
using Glossary = std::string_view (*)(std::string_view name);

namespace profile::detail {

WITS_DETAIL_TOOL std::string text_of(const Section& section, Glossary glossary,
                                     const std::vector<kit::Description>& descriptions);

} // namespace profile::detail

/// Every number of an AI or a Roster, with its description and its range in a comment. It reads
/// back to the bit.
template <class Whole>
[[nodiscard]] std::string write_profile(const Whole& whole, Glossary glossary = nullptr) {
  namespace detail = profile::detail;
  std::string text = "version = " + std::to_string(Profile::version) + '\n';
  detail::for_each_ai(whole, [&]<class Ai>(std::string_view name, const Ai& ai) {
    text += detail::text_of({std::string{name}, detail::knobs_of(ai), {}}, glossary,
                            kit::descriptions_of<Ai>());
  });
  return text;
}

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/profile/definitions/write.hpp>
#endif
