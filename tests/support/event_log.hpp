#pragma once

#include <wits/core/tracer.hpp>

#include <sstream>
#include <string>

namespace support {

/// Writes scorers as `Name(operands)=raw*weight` and vetoes as `!Name`.
struct EventLog : wits::NoTracer {
  std::ostringstream stream;

  void enter(std::string_view name) { stream << name << '('; }
  void leave(const wits::Term& term) { stream << ")=" << term.raw << '*' << term.weight << ' '; }
  void vetoed(std::string_view reason) { stream << '!' << reason << ' '; }
  [[nodiscard]] std::string text() const { return stream.str(); }
};

} // namespace support
