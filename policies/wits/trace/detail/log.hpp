// What keeps a decision's options while it is recorded.
#pragma once

#include <wits/trace/model.hpp>
#include <wits/trace/stage.hpp>
#include <wits/trace/traits.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace wits::trace::detail {

/// Each kind of log begins and picks its options in a way of its own.
class Log {
public:
  Log() = default;
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  virtual ~Log() = default;

  /// Whether the terms of the option under way are worth building.
  [[nodiscard]] virtual bool wants_terms() const { return true; }
  virtual void scored(float score, std::vector<Term>&& terms) = 0;
  /// With `overrules`, the veto is of an option that was scored before.
  virtual void vetoed(std::string_view reason, std::vector<Term>&& terms, bool overrules) = 0;
  /// Fills in the stage's decision. Only an option that scores above `floor` is eligible.
  virtual void write(Trace& trace, Stage& stage, float floor) = 0;
  /// After that, the index of a look-ahead's candidate among the options, to which it may be added.
  virtual std::uint32_t option_for(Decision& decision, Described&& candidate) const = 0;
};

} // namespace wits::trace::detail
