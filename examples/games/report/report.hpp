// `--report` and `wits-lab inspect`. The trace's JSON is compiled once, behind this header.
#pragma once

#include <wits/trace/model.hpp>

#include <optional>
#include <string>

namespace report {

/// A game's trace on its way to a page, or to JSON if the file's name ends in .json.
/// Every function here throws common::InputError.
class Report {
public:
  Report(std::optional<std::string> file, std::string title);

  /// Null if no file was named.
  [[nodiscard]] wits::Trace* trace() { return file_ ? &trace_ : nullptr; }
  void write();

private:
  std::optional<std::string> file_;
  wits::Trace trace_;
};

struct InspectOptions {
  std::string trace;
  std::optional<std::string> page; ///< Without one, the decisions are printed as text.
};

void inspect(const InspectOptions& options);

} // namespace report
