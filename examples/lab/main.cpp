// The command line of wits-lab. Each command's work is in its own folder.
#include "games/common/outcome.hpp"
#include "games/common/text.hpp"
#include "games/duel/command.hpp"
#include "games/dungeon/command.hpp"
#include "games/report/report.hpp"
#include "games/shooter/command.hpp"
#include "games/skirmish/command.hpp"
#include "lab/designer/commands.hpp"
#include "lab/score/command.hpp"

#include <wits/core/config.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <memory>
#include <system_error>

namespace {

// CLI11's own conversion would read 010 as 8 and wrap -1 round.
void add_number(CLI::App& command, const std::string& name, std::uint64_t& number,
                const std::string& help) {
  const auto parse = [name, &number](const std::string& text) {
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
      throw common::InputError{fmt::format("{} must be a whole number from 0 to {}, but is \"{}\"",
                                           name, UINT64_MAX, text)};
    }
  };
  command.add_option_function<std::string>(name, parse, help)
      ->type_name("N")
      ->default_str(std::to_string(number));
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  add_number(command, "--seed", seed, "The same seed gives the same result");
}

void add_profiles(CLI::App& command, std::vector<std::string>& files) {
  const auto has_name = [](const std::string& file) {
    return file.empty() ? "the file's name is empty" : "";
  };
  CLI::Option* in_order =
      command.add_option("--profile", files, "Red's weights; given a second time, blue's")
          ->type_name("FILE")
          ->expected(1, 2)
          ->allow_extra_args(false)
          ->check(has_name);
  for (const int side : {0, 1}) {
    const auto give = [side, &files](const std::string& file) {
      files.resize(2);
      files[static_cast<std::size_t>(side)] = file;
    };
    command
        .add_option_function<std::string>(fmt::format("--{}", common::side_name(side)), give,
                                          "That side's weights alone")
        ->type_name("FILE")
        ->check(has_name)
        ->excludes(in_order);
  }
}

void add_report(CLI::App& command, std::optional<std::string>& file) {
  command
      .add_option("--report", file, "Explain every decision, as a page (.html) or a trace (.json)")
      ->type_name("FILE");
}

void add_skirmish(CLI::App& lab) {
  const auto options = std::make_shared<skirmish::Options>();
  CLI::App& command = *lab.add_subcommand("skirmish", "Play a gridless fight between Tacticians");
  command.add_option("--map", options->map, "A Moving AI map, in place of the built-in field")
      ->type_name("FILE");
  add_seed(command, options->seed);
  add_profiles(command, options->profiles);
  add_report(command, options->report);
  command.add_flag("--quiet", options->quiet, "Print only the last line");
  command.callback([options] { skirmish::run(*options); });
}

void add_shooter(CLI::App& lab) {
  const auto options = std::make_shared<shooter::Options>();
  CLI::App& command = *lab.add_subcommand("shooter", "Play a squad shooter between Tacticians");
  command.add_option("--map", options->map, "A Moving AI map, in place of a seeded one")
      ->type_name("FILE");
  add_seed(command, options->seed);
  add_profiles(command, options->profiles);
  add_report(command, options->report);
  command.add_flag("--script", options->script_plays_blue, "The scripted rival plays blue");
  command.add_flag("--quiet", options->quiet, "Print only the last line");
  command.callback([options] { shooter::run(*options); });
}

void add_dungeon(CLI::App& lab) {
  const auto options = std::make_shared<dungeon::Options>();
  CLI::App& command = *lab.add_subcommand("dungeon", "Play a fight on a grid between Planners");
  command.add_option("--map", options->map, "A Moving AI map, in place of the built-in crypt")
      ->type_name("FILE");
  add_seed(command, options->seed);
  add_profiles(command, options->profiles);
  add_report(command, options->report);
  command.add_flag("--quiet", options->quiet, "Print only the last line");
  command.callback([options] { dungeon::run(*options); });
}

void add_duel(CLI::App& lab) {
  const auto options = std::make_shared<duel::Options>();
  CLI::App& command = *lab.add_subcommand("duel", "Play a creature battle between Trainers");
  command
      .add_option("--levels", options->levels,
                  "Red's and blue's, from -1 to 11; a blank one is its profile's")
      ->type_name("A,B")
      ->default_str("7,7");
  auto* doubles = command.add_flag("--doubles", options->is_doubles, "Two creatures a side");
  auto* tag = command.add_flag("--tag", options->is_tag_team, "Two trainers a side");
  command.add_flag("--triples", options->is_triples, "Three creatures a side")
      ->excludes(doubles, tag);
  add_seed(command, options->seed);
  add_profiles(command, options->profiles);
  add_report(command, options->report);
  command.add_flag("--quiet", options->is_quiet, "Print only the last line");
  command.add_flag("--play", options->person_plays_red, "Play red yourself");
  command.callback([options] { duel::run(*options); });
}

void add_score(CLI::App& lab) {
  const auto options = std::make_shared<score::Options>();
  CLI::App& command = *lab.add_subcommand("score", "Print a Trainer's scores for battle states");
  command.add_option("FILE", options->file, "The states, as JSON")->required();
  command.add_option("--rules", options->rules, "published or shipped")->capture_default_str();
  add_seed(command, options->seed);
  command.add_flag("--json", options->as_json, "Print a line of JSON for each state");
  command.callback([options] { fmt::print("{}", score::report(*options)); });
}

void add_profile(CLI::App& lab) {
  const auto game = std::make_shared<std::string>();
  CLI::App& command = *lab.add_subcommand("profile", "Print a game's weights as a file to edit");
  command
      .add_option(
          "GAME", *game,
          "skirmish, shooter, dungeon or duel; or tactician, battlefield, planner or trainer")
      ->required();
  command.callback([game] { fmt::print("{}", designer::default_profile(*game)); });
}

void add_freeze(CLI::App& lab) {
  const auto options = std::make_shared<designer::FreezeOptions>();
  CLI::App& command = *lab.add_subcommand("freeze", "Print a profile as C++ with fixed weights");
  command.add_option("FILE", options->file, "The profile")->required();
  command.add_option("--game", options->game, "Whose defaults it changes; else told by its names");
  command.add_option("--name", options->name, "For a lone AI's type; else taken from the file's");
  command.callback([options] { fmt::print("{}", designer::freeze(*options)); });
}

void add_contest(CLI::App& command, designer::Contest& contest) {
  command.add_option("GAME", contest.game, "skirmish, shooter, dungeon or duel")->required();
  command.add_option("--map", contest.map, "A Moving AI map, in place of the built-in one")
      ->type_name("FILE");
  add_number(command, "--games", contest.games, "The games that measure a win rate");
  command.add_flag("--script", contest.against_script, "The rival is the shooter's script");
  add_seed(command, contest.seed);
  add_number(command, "--threads", contest.threads, "0 for one a core; it changes no result");
}

void add_arena(CLI::App& lab) {
  const auto contest = std::make_shared<designer::Contest>();
  CLI::App& command = *lab.add_subcommand("arena", "Measure how often one profile beats another");
  add_contest(command, *contest);
  command.add_option("A", contest->profile, "The profile whose win rate is printed")->required();
  command.add_option("B", contest->rival, "Its rival; else the game's defaults");
  command.callback([contest] { designer::arena(*contest); });
}

void add_tune(CLI::App& lab) {
  const auto options = std::make_shared<designer::TuneOptions>();
  CLI::App& command = *lab.add_subcommand("tune", "Search for weights that win, or win so often");
  command.add_option("-o,--output", options->output, "The profile to write")
      ->type_name("FILE")
      ->required();
  command.add_option("--against", options->judging.rival, "The rival; else the game's defaults")
      ->type_name("FILE");
  command.add_option("--from", options->judging.profile, "Where to start; else as the rival")
      ->type_name("FILE");
  command.add_option("--win-rate", options->win_rate, "Such as 0.4; else as high as can be")
      ->type_name("RATE");
  command.add_option("--only", options->only, "Move only these weights or sections")
      ->type_name("NAME,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_flag("--all", options->wakes_zeros, "Move weights that start at 0 too");
  add_number(command, "--search-games", options->search_games, "The games that the search plays");
  add_contest(command, options->judging);
  command.add_flag("--quiet", options->quiet, "Show no progress bar");
  command.callback([options] { designer::tune(*options); });
}

void add_inspect(CLI::App& lab) {
  const auto options = std::make_shared<report::InspectOptions>();
  CLI::App& command = *lab.add_subcommand("inspect", "Show a trace from any game");
  command.add_option("TRACE", options->trace, "The trace, as JSON")->required();
  command.add_option("-o,--output", options->page, "Write the inspector's page, and print nothing")
      ->type_name("FILE");
  command.callback([options] { report::inspect(*options); });
}

int run(CLI::App& lab, int argument_count, char** arguments) {
  try {
    lab.parse(argument_count, arguments);
  } catch (const CLI::Success& request) {
    return lab.exit(request);
  }
  if (lab.get_subcommands().empty()) {
    fmt::print(stderr, "{}", lab.help());
    return 2;
  }
  return 0;
}

} // namespace

int main(int argument_count, char** arguments) {
  CLI::App lab{"Plays and examines the example games of wits.", "wits-lab"};
  lab.set_version_flag("--version", fmt::format("{}.{}.{}", WITS_VERSION_MAJOR, WITS_VERSION_MINOR,
                                                WITS_VERSION_PATCH));
  lab.require_subcommand(0, 1);
  add_skirmish(lab);
  add_shooter(lab);
  add_dungeon(lab);
  add_duel(lab);
  add_score(lab);
  add_profile(lab);
  add_freeze(lab);
  add_arena(lab);
  add_tune(lab);
  add_inspect(lab);

  try {
    const int status = run(lab, argument_count, arguments);
    common::flush_output();
    return status;
  } catch (const std::exception& error) {
    // fmt reports a long write that fails, but does not say of which file.
    const auto* failure = dynamic_cast<const std::system_error*>(&error);
    fmt::print(stderr, "wits-lab: {}\n",
               failure != nullptr && std::ferror(stdout) != 0
                   ? "cannot write to standard output: " + failure->code().message()
                   : common::printable(error.what()));
    return 1;
  }
}
