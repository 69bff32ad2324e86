// `--report` and `wits-lab inspect`.
#pragma once

#include <wits/trace/model.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace report {

/// What it takes to play a game again.
struct Replay {
  std::string game;
  std::uint64_t seed = 0;
  std::vector<std::string> profiles{}; ///< As common::sides_from() takes them.
  std::optional<std::string> map{};
  std::vector<std::string> flags{}; ///< Any other arguments.
  /// Each side's level, where the command line gave it. An exported profile holds it in its place.
  std::vector<std::string> levels{};
};

/// A game's trace on its way to a page, or to JSON if the file's name ends in .json.
/// Every function here throws common::InputError.
class Report {
public:
  Report(std::optional<std::string> file, std::string title);
  /// Its trace says how to play the game again with another profile for either side.
  Report(std::optional<std::string> file, const Replay& replay);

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
