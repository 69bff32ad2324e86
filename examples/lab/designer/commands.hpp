// wits-lab profile, freeze, arena and tune. Each throws common::InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace designer {

/// A commented profile of a game's defaults, or of an all-tunable AI's.
std::string default_profile(const std::string& game);

struct FreezeOptions {
  std::string file;
  std::optional<std::string> game{}; ///< Or else the one that the file's names fit best.
  std::optional<std::string> name{}; ///< Or else the file's own.
};

std::string freeze(const FreezeOptions& options);

/// What an arena and a tuning have in common.
struct Contest {
  std::string game;
  std::optional<std::string> profile{}; ///< Or else the game's defaults.
  std::optional<std::string> rival{};
  std::optional<std::string> map{};
  std::uint64_t games = 1000;
  std::uint64_t seed = 1;
  std::uint64_t threads = 0;
  bool against_script = false;
};

void arena(const Contest& contest);

struct TuneOptions {
  Contest judging;
  std::string output;
  std::optional<std::string> win_rate{};
  std::uint64_t search_games = 6000;
  std::vector<std::string> only{}; ///< Names of knobs or of sections.
  bool wakes_zeros = false;
  bool quiet = false;
};

void tune(const TuneOptions& options);

} // namespace designer
