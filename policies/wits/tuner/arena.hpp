// Many seeded games between two AIs, on all cores.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/tuner/record.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <thread>
#include <type_traits>
#include <vector>

namespace wits {

struct ArenaSettings {
  static constexpr std::size_t most_games = 10'000'000;

  std::size_t games = 1000; ///< An odd number is rounded up.
  std::uint64_t seed = 1;
  std::size_t threads = 0; ///< 0 for one a core. The result is the same for any number.
  bool swaps_sides = true; ///< Each seed is played from both sides. Off, for a lopsided game.
};

namespace tuner::detail {

/// Calls `job(index)` for each index below `count`. What a job throws is thrown here.
template <class Job>
void parallel_for(std::size_t count, std::size_t threads, const Job& job) {
  constexpr std::size_t most_threads = 256;
  std::atomic<std::size_t> next{0};
  // A worker leaves when nothing is left, or by throwing, which should stop the others too.
  struct Stop {
    std::atomic<std::size_t>& next;
    std::size_t count;
    ~Stop() { next = count; }
  };
  const auto work = [&] {
    const Stop stop{next, count};
    for (std::size_t index = next++; index < count; index = next++) {
      job(index);
    }
  };
  threads = threads > 0 ? threads : std::thread::hardware_concurrency();
  std::vector<std::future<void>> others;
  while (others.size() + 1 < (std::min)({threads, count, most_threads})) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) {
    other.get();
  }
}

/// An AI's scores in two games: 1 for a win, and 0.5 for a draw.
using Pair = std::array<float, 2>;

inline float mean_of(Pair pair) { return (pair[0] + pair[1]) / 2; }

/// Distinct numbers give distinct seeds.
template <class Ai, class Rival, class Match>
Pair play_pair(const Ai& ai, const Rival& rival, const Match& match, const ArenaSettings& settings,
               std::uint64_t number) {
  static_assert(std::is_invocable_r_v<Winner, const Match&, const Ai&, const Rival&, std::uint64_t>,
                "wits: a match is a const function of (first AI, second AI, std::uint64_t seed) "
                "that gives a wits::Winner");
  const auto score = [](Winner winner, Winner own) {
    return winner == Winner::nobody ? 0.5F : (winner == own ? 1.F : 0.F);
  };
  const Generator seeds{settings.seed};
  const std::uint64_t seed = seeds.peek(2 * number);
  const float as_first = score(match(ai, rival, seed), Winner::first);
  if constexpr (std::is_invocable_v<const Match&, const Rival&, const Ai&, std::uint64_t>) {
    if (settings.swaps_sides) {
      return {as_first, score(match(rival, ai, seed), Winner::second)};
    }
  }
  return {as_first, score(match(ai, rival, seeds.peek(2 * number + 1)), Winner::first)};
}

inline WinRecord record_of(const std::vector<Pair>& pairs) {
  WinRecord record;
  double squares = 0;
  for (const Pair pair : pairs) {
    for (const float score : pair) {
      ++(score == 1 ? record.wins : (score == 0 ? record.losses : record.draws));
    }
    squares += static_cast<double>(mean_of(pair) * mean_of(pair));
  }
  record.squared_pairs = static_cast<float>(squares);
  return record;
}

inline Status check_games(std::size_t games) {
  if (games == 0 || games > ArenaSettings::most_games) {
    return Error{Problem::out_of_range, "the number of games must be from 1 to 10,000,000"};
  }
  return {};
}

} // namespace tuner::detail

/// How `ai` fares against `rival`. `match(first, second, seed)` plays one game and gives the
/// Winner; several threads call it at once. If it cannot take the two the other way round, the
/// sides are not swapped.
template <class Ai, class Rival, class Match>
Result<WinRecord> arena(const Ai& ai, const Rival& rival, const Match& match,
                        const ArenaSettings& settings = {}) {
  if (const Status status = tuner::detail::check_games(settings.games); !status) {
    return status.error();
  }
  std::vector<tuner::detail::Pair> pairs((settings.games + 1) / 2);
  tuner::detail::parallel_for(pairs.size(), settings.threads, [&](std::size_t index) {
    pairs[index] = tuner::detail::play_pair(ai, rival, match, settings, index);
  });
  return tuner::detail::record_of(pairs);
}

} // namespace wits
