#include "games/report/report.hpp"

#include "games/common/outcome.hpp"
#include "games/common/text.hpp"

#include <wits/trace/explain.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/page.hpp>
#include <wits/trace/shrink.hpp>

#include <fmt/format.h>

#include <algorithm>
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

wits::trace::Side side_of(const Replay& replay, int side) {
  const auto profile_of = [&](int which) {
    const auto index = static_cast<std::size_t>(which);
    return index < replay.profiles.size() ? replay.profiles[index] : "";
  };
  const std::string name{common::side_name(side)};
  const std::string rival = profile_of(1 - side);
  const bool is_taken = std::filesystem::path{rival}.filename() == name + ".toml";
  const std::string file = name + (is_taken ? "-2.toml" : ".toml");

  std::string command = fmt::format("wits-lab {} --seed {}", replay.game, replay.seed);
  command += replay.map ? " --map " + shell_word(*replay.map) : "";
  for (const std::string& flag : replay.flags) {
    command += ' ' + shell_word(flag);
  }
  if (!rival.empty()) {
    command += fmt::format(" --{} {}", common::side_name(1 - side), shell_word(rival));
  }
  command += fmt::format(" --{0} {1} --report {0}.html", name, file);
  return {name, file, command, profile_of(side).empty()};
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
