// The command line of wits-lab. Each command's work is in its own folder.
#include "common/text.hpp"
#include "dungeon/command.hpp"
#include "skirmish/command.hpp"

#include <wits/core/config.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <exception>
#include <memory>

namespace {

// CLI11's own conversion would read 010 as 8 and wrap -1 round.
void add_seed(CLI::App& command, std::uint64_t& seed) {
  const auto parse = [&seed](const std::string& text) {
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
      throw common::InputError{fmt::format(
          "--seed must be a whole number from 0 to {}, but is \"{}\"", UINT64_MAX, text)};
    }
  };
  command.add_option_function<std::string>("--seed", parse, "The same seed gives the same result")
      ->type_name("N")
      ->default_str(std::to_string(seed));
}

void add_skirmish(CLI::App& lab) {
  const auto options = std::make_shared<skirmish::Options>();
  CLI::App& command = *lab.add_subcommand("skirmish", "Play a gridless fight between Tacticians");
  command.add_option("--map", options->map, "A Moving AI map, in place of the built-in field")
      ->type_name("FILE");
  add_seed(command, options->seed);
  command.add_flag("--quiet", options->quiet, "Print only the last line");
  command.callback([options] { skirmish::run(*options); });
}

void add_dungeon(CLI::App& lab) {
  const auto options = std::make_shared<dungeon::Options>();
  CLI::App& command = *lab.add_subcommand("dungeon", "Play a fight on a grid between Planners");
  command.add_option("--map", options->map, "A Moving AI map, in place of the built-in crypt")
      ->type_name("FILE");
  add_seed(command, options->seed);
  command.add_flag("--quiet", options->quiet, "Print only the last line");
  command.callback([options] { dungeon::run(*options); });
}

} // namespace

int main(int argument_count, char** arguments) {
  CLI::App lab{"Plays and examines the example games of wits.", "wits-lab"};
  lab.set_version_flag("--version", fmt::format("{}.{}.{}", WITS_VERSION_MAJOR, WITS_VERSION_MINOR,
                                                WITS_VERSION_PATCH));
  lab.require_subcommand(0, 1);
  add_skirmish(lab);
  add_dungeon(lab);

  try {
    lab.parse(argument_count, arguments);
    if (lab.get_subcommands().empty()) {
      fmt::print(stderr, "{}", lab.help());
      return 2;
    }
  } catch (const CLI::Success& request) {
    return lab.exit(request);
  } catch (const std::exception& error) {
    fmt::print(stderr, "wits-lab: {}\n", common::printable(error.what()));
    return 1;
  }
}
