#include "games/report/report.hpp"

#include "games/common/outcome.hpp"
#include "games/common/text.hpp"

#include <wits/trace/explain.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/page.hpp>
#include <wits/trace/shrink.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <utility>

namespace report {
namespace {

/// With the page round it, a game's report stays under 10 MB.
constexpr std::size_t most_report_bytes = 9'900'000;

std::string extension_of(const std::string& file) {
  std::string extension = std::filesystem::path{file}.extension().string();
  std::transform(extension.begin(), extension.end(), extension.begin(),
                 [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
  return extension;
}

bool is_page(const std::string& file) {
  return extension_of(file) == ".html" || extension_of(file) == ".htm";
}

/// As one word of a shell's command.
std::string shell_word(const std::string& word) {
  const bool is_plain = std::all_of(word.begin(), word.end(), [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view{"_-+=.,/:"}.find(letter) != std::string_view::npos;
  });
  std::string inside;
  for (const char letter : word) {
    inside += letter == '\'' ? "'\\''" : std::string{letter};
  }
  return is_plain && !word.empty() ? word : '\'' + inside + '\'';
}

std::string given_for(const std::vector<std::string>& given, int side) {
  return static_cast<std::size_t>(side) < given.size() ? given[static_cast<std::size_t>(side)] : "";
}

/// It is never the name of the profile that the other side plays.
std::string file_of(const Replay& replay, int side) {
  const std::string name{common::side_name(side)};
  const std::filesystem::path rival{given_for(replay.profiles, 1 - side)};
  return name + (rival.filename() == name + ".toml" ? "-2.toml" : ".toml");
}

/// Plays the game again, with the files of the sides that are exported.
std::string command_of(const Replay& replay, std::array<bool, 2> is_exported) {
  std::string command = fmt::format("wits-lab {} --seed {}", replay.game, replay.seed);
  command += replay.map ? " --map " + shell_word(*replay.map) : "";
  for (const std::string& flag : replay.flags) {
    command += ' ' + shell_word(flag);
  }
  std::array<std::string, 2> levels;
  std::string profiles;
  for (const int side : {0, 1}) {
    const auto index = static_cast<std::size_t>(side);
    levels[index] = is_exported[index] ? "" : given_for(replay.levels, side);
    const std::string file =
        is_exported[index] ? file_of(replay, side) : given_for(replay.profiles, side);
    profiles +=
        file.empty() ? "" : fmt::format(" --{} {}", common::side_name(side), shell_word(file));
  }
  if (!levels[0].empty() || !levels[1].empty()) {
    command += fmt::format(" --levels={},{}", levels[0], levels[1]);
  }
  const std::string_view report =
      is_exported[0] && is_exported[1] ? "both" : common::side_name(is_exported[0] ? 0 : 1);
  return fmt::format("{}{} --report {}.html", command, profiles, report);
}

wits::trace::Side side_of(const Replay& replay, int side) {
  return {std::string{common::side_name(side)}, file_of(replay, side),
          command_of(replay, {side == 0, side == 1}),
          given_for(replay.profiles, side).empty() && given_for(replay.levels, side).empty()};
}

} // namespace

Report::Report(std::optional<std::string> file, std::string title)
    : file_{std::move(file)}, trace_{std::move(title)} {
  if (file_ && !is_page(*file_) && extension_of(*file_) != ".json") {
    throw common::InputError{
        fmt::format("--report needs a name that ends in .html or .json, but got \"{}\"", *file_)};
  }
  if (file_) {
    common::check_writable(*file_);
  }
}

Report::Report(std::optional<std::string> file, const Replay& replay)
    : Report{std::move(file), fmt::format("{}, seed {}", replay.game, replay.seed)} {
  trace_.sides = {side_of(replay, 0), side_of(replay, 1)};
  trace_.command = command_of(replay, {true, true});
}

void Report::write() {
  if (file_ && is_page(*file_)) {
    wits::shrink_trace(trace_, most_report_bytes);
    common::write_file(*file_, wits::inspector_page(trace_));
  } else if (file_) {
    common::write_file(*file_, wits::write_trace(trace_));
  }
}

void inspect(const InspectOptions& options) {
  if (options.page && !is_page(*options.page)) {
    throw common::InputError{
        fmt::format("-o needs a name that ends in .html, but got \"{}\"", *options.page)};
  }
  const wits::TraceReading reading =
      wits::read_trace(common::read_file(options.trace, wits::Trace::most_bytes));
  if (!reading) {
    throw common::InputError{fmt::format("{}: {}", options.trace, reading.error)};
  }
  if (options.page) {
    common::write_file(*options.page, wits::inspector_page(reading.trace));
  } else if (reading.trace.decisions.empty()) {
    fmt::print("This trace has no decisions.\n");
  } else {
    std::size_t number = 0;
    for (const wits::trace::Decision& decision : reading.trace.decisions) {
      fmt::print("{}. {}\n", ++number, wits::explain(decision, 3));
    }
  }
}

} // namespace report
