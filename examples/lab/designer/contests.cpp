#include "games/common/profile.hpp"
#include "lab/designer/commands.hpp"
#include "lab/designer/games.hpp"

#include <wits/profile/write.hpp>
#include <wits/tuner.hpp>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <filesystem>

namespace designer {
namespace {

template <class Minds>
Minds minds_from(const std::optional<std::string>& file) {
  return file ? common::with_profile<Minds>(*file) : Minds{};
}

std::string label_of(const std::optional<std::string>& file) {
  return common::printable(file.value_or("the defaults"));
}

std::string rival_label_of(const Contest& contest) {
  return contest.against_script ? "the script" : label_of(contest.rival);
}

/// Calls `visit(game, rival)`.
template <class Visit>
void with_contest(const Contest& contest, const Visit& visit) {
  with_game(contest.game, contest.map, [&]<class Game>(const Game& game) {
    if (!contest.against_script) {
      visit(game, minds_from<typename Game::Minds>(contest.rival));
    } else if constexpr (requires { typename Game::Script; }) {
      if (contest.rival) {
        throw common::InputError{"with --script the rival has no weights: leave out its profile"};
      }
      visit(game, typename Game::Script{});
    } else {
      throw common::InputError{"--script: only the shooter has a scripted rival"};
    }
  });
}

wits::ArenaSettings settings_of(const Contest& contest) {
  return {.games = contest.games, .seed = contest.seed, .threads = contest.threads};
}

template <class Value>
Value value_of(const wits::Result<Value>& result) {
  if (!result) {
    throw common::InputError{result.error().message};
  }
  return *result;
}

std::string in_words(const wits::WinRecord& record) {
  return fmt::format("{:.1f} % (95 % interval {:.1f} to {:.1f} %; {} of {} games)",
                     100 * record.win_rate(), 100 * record.interval().lowest,
                     100 * record.interval().highest, record.wins, record.games());
}

float parse_win_rate(const std::string& text) {
  float rate = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, rate);
  if (parsed.ec != std::errc{} || parsed.ptr != end || !wits::Bounds{0, 1}.contains(rate)) {
    throw common::InputError{fmt::format(
        "--win-rate must be from 0 to 1, with a point, such as 0.4 for 40 %, but is \"{}\"", text)};
  }
  return rate;
}

/// By its own name, its section's, or both with a dot between.
bool is_called(const wits::KnobPath& path, const std::string& name) {
  return path.matches(name) || wits::KnobPath{path.name}.matches(name) ||
         (path.parent != nullptr && path.parent->matches(name));
}

/// What can be found wrong now should not cost a whole search.
template <class Minds>
void check_options(const TuneOptions& options, const Minds& minds) {
  for (const std::string& name : options.only) {
    bool is_known = false;
    wits::for_each_knob(minds, [&](const wits::KnobPath& path, const auto& /*weight*/) {
      is_known = is_known || is_called(path, name);
    });
    if (!is_known) {
      throw common::InputError{fmt::format("--only: the {} has no weight or section called \"{}\"",
                                           options.judging.game, name)};
    }
  }
  const std::filesystem::path output = std::filesystem::absolute(options.output);
  if (std::filesystem::is_directory(output) ||
      !std::filesystem::is_directory(output.parent_path())) {
    throw common::InputError{
        fmt::format("{}: the output must be a file in a folder that exists", options.output)};
  }
  common::check_writable(options.output);
}

/// If the file cannot be written after all, the search is not lost: its result is printed.
void save(const std::string& file, const std::string& profile) {
  try {
    common::write_file(file, profile);
  } catch (const common::InputError&) {
    fmt::print("{}", profile);
    throw;
  }
}

/// It only grows, so it reads as well in a log as on a terminal.
class ProgressBar {
public:
  static constexpr std::size_t width = 50;

  void show(const wits::TuningProgress& progress) {
    if (!std::exchange(has_begun_, true)) {
      fmt::print(stderr, "|{:-^{}}|\n|", fmt::format(" {} games ", progress.games_in_all), width);
    }
    fill(width * progress.games_played / progress.games_in_all);
  }

  void finish() {
    if (has_begun_) {
      fill(width);
      fmt::print(stderr, "|\n");
    }
  }

private:
  void fill(std::size_t length) {
    for (; drawn_ < length; ++drawn_) {
      std::fputc('#', stderr);
    }
  }

  bool has_begun_ = false;
  std::size_t drawn_ = 0;
};

wits::TuningSettings settings_of(const TuneOptions& options, ProgressBar& bar) {
  return {.win_rate =
              options.win_rate ? std::optional{parse_win_rate(*options.win_rate)} : std::nullopt,
          .games = options.search_games,
          .judging = settings_of(options.judging),
          .may_move =
              [&](const wits::KnobPath& path, float value) {
                const auto names_it = [&](const std::string& name) {
                  return is_called(path, name);
                };
                // For these two, 0 is a value like the others.
                const bool is_on = value != 0 || path.name == wits::TrainerLevel::name ||
                                   path.name == wits::name_of<wits::Attention>;
                return (is_on || options.wakes_zeros) &&
                       (options.only.empty() ||
                        std::any_of(options.only.begin(), options.only.end(), names_it));
              },
          .on_progress =
              [&](const wits::TuningProgress& progress) {
                if (!options.quiet) {
                  bar.show(progress);
                }
                return true;
              }};
}

} // namespace

void arena(const Contest& contest) {
  with_contest(contest, [&]<class Game>(const Game& game, const auto& second) {
    const auto first = minds_from<typename Game::Minds>(contest.profile);
    const wits::WinRecord record = value_of(wits::arena(first, second, game, settings_of(contest)));
    fmt::print("{} against {} wins {}\n", label_of(contest.profile), rival_label_of(contest),
               in_words(record));
  });
}

void tune(const TuneOptions& options) {
  const Contest& judging = options.judging;
  ProgressBar bar;
  const wits::TuningSettings settings = settings_of(options, bar);
  with_contest(judging, [&]<class Game>(const Game& game, const auto& rival) {
    using Minds = typename Game::Minds;
    const auto start = minds_from<Minds>(judging.profile ? judging.profile : judging.rival);
    check_options(options, start);
    const auto tuned = value_of(wits::tune(start, rival, game, settings));
    bar.finish();

    save(options.output, fmt::format("# Tuned for the {}. Against {} it wins\n# {}.\n{}",
                                     judging.game, rival_label_of(judging), in_words(tuned.after),
                                     wits::write_profile(tuned.ai)));
    fmt::print(
        "Against {}, on seeds that the search did not see:\nbefore {}\nafter  {}\nWrote {}\n",
        rival_label_of(judging), in_words(tuned.before), in_words(tuned.after),
        common::printable(options.output));
    const float rate = tuned.after.win_rate();
    if (settings.win_rate ? wits::absolute(rate - *settings.win_rate) > 0.05F
                          : tuned.after.interval().lowest <= tuned.before.win_rate()) {
      fmt::print("{}: try more --search-games, another --seed, or --all.\n",
                 settings.win_rate ? "That is more than 5 points from the rate asked for"
                                   : "That is no clear gain");
    }
  });
}

} // namespace designer
