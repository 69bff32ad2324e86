// The game here is a toss of a bent coin, so the true win rate of any AI is known.
#include "core/toy_kit.hpp"
#include "support/catch.hpp"

#include <wits/core/ai.hpp>
#include <wits/roster.hpp>
#include <wits/tuner.hpp>

#include <atomic>
#include <bit>
#include <chrono>
#include <mutex>
#include <set>
#include <stdexcept>
#include <thread>

namespace tuner_test {

using namespace wits;

struct Bold {};
struct Wary {};
struct Unused {};
struct Rank {
  static constexpr Bounds allowed{.lowest = 0, .highest = 6, .whole_only = true};
};

template <class... Policies>
struct Player : Ai<Player, Policies...> {};
using Mind = Player<Tunable<Bold, 1>, Tunable<Wary, 1>, Tunable<Unused, 0>, Tunable<Rank, 3>>;

/// Highest at Bold = 3, Wary = -0.5 and Rank = 6.
float skill_of(const Mind& mind) {
  return mind.get<Rank>() / 4 - absolute(mind.get<Bold>() - 3) / 2 -
         absolute(mind.get<Wary>() + 0.5F) / 2;
}

float chance_of(const Mind& first, const Mind& second) {
  return 1 / (1 + exponential(skill_of(second) - skill_of(first)));
}

Winner play(const Mind& first, const Mind& second, std::uint64_t seed) {
  return Generator{seed}.chance(chance_of(first, second)) ? Winner::first : Winner::second;
}

TEST_CASE("the interval is Wilson's") {
  // Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
  const Bounds middling = WinRecord{.wins = 81, .losses = 182}.interval();
  CHECK(middling.lowest == Approx(0.2553).margin(1e-4));
  CHECK(middling.highest == Approx(0.3662).margin(1e-4));
  const Bounds none = WinRecord{.losses = 20}.interval();
  CHECK(none.lowest == Approx(0).margin(1e-6));
  CHECK(none.highest == Approx(0.1611).margin(1e-4));
}

TEST_CASE("the interval holds the true rate at least 19 times in 20, even if the seed decides") {
  const auto seed_decides = [](int first, int /*second*/, std::uint64_t seed) {
    return Generator{seed}.chance(0.3F) == (first == 1) ? Winner::first : Winner::second;
  };
  int held = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const auto record = arena(1, 2, seed_decides, {.games = 200, .seed = seed, .threads = 1});
    held += record->interval().contains(0.3F) ? 1 : 0;
  }
  CHECK(held >= 368); // 380 less three deviations. Counting each game in full gives about 333.
}

TEST_CASE("an arena swaps the sides, and counts a draw as half") {
  const auto first_wins = [](int, int, std::uint64_t) { return Winner::first; };
  CHECK(arena(1, 2, first_wins, {.games = 9})->wins == 5);
  CHECK(arena(1, 2, first_wins, {.games = 10, .swaps_sides = false})->wins == 10);
  const auto drawn = arena(1, 2, [](int, int, std::uint64_t) { return Winner::nobody; });
  CHECK(drawn->draws == 1000);
  CHECK(drawn->win_rate() == 0.5F);
}

TEST_CASE("what a match throws reaches the caller") {
  const auto broken = [](int, int, std::uint64_t) -> Winner { throw std::runtime_error{"no map"}; };
  CHECK_THROWS_WITH(arena(1, 2, broken, {.threads = 3}), "no map");
}

TEST_CASE("after a match throws, the other threads stop too") {
  std::atomic<int> played{0};
  const auto match = [&](int, int, std::uint64_t) {
    if (played++ == 0) {
      throw std::runtime_error{"no map"};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
    return Winner::nobody;
  };
  CHECK_THROWS_WITH(arena(1, 2, match, {.games = 20'000, .threads = 2}), "no map");
  CHECK(played < 10'000);
}

TEST_CASE("tuning does not instantiate a policy fixed at 0") {
  const Player<Tunable<Bold, 1>, Fixed<toy::Poisoned<int>, 0>> start;
  const auto match = [](const auto&, int, std::uint64_t) { return Winner::first; };
  const auto tuned =
      wits::tune(start, 0, match, {.games = 4, .judging = {.games = 2, .swaps_sides = false}});
  CHECK(tuned->after.wins == 2);
}

TEST_CASE("the tuner finds strong weights, and leaves a weight of 0 off") {
  const Mind start;
  const Mind rival;
  // [tune]
  const auto match = [](const Mind& first, const Mind& second, std::uint64_t seed) -> Winner {
    return play(first, second, seed);
  };
  const Result<Tuned<Mind>> strong = tune(start, rival, match);
  const Result<Tuned<Mind>> easy = tune(start, rival, match, {.win_rate = 0.4F});
  const Result<WinRecord> record = arena(strong->ai, easy->ai, match, {.games = 2000});
  // [/tune]
  CHECK(chance_of(strong->ai, rival) > 0.88F); // The best possible is 0.924.
  CHECK(strong->ai.get<Unused>() == 0);
  CHECK(strong->before.win_rate() == 0.5F);
  CHECK(strong->after.wins == arena(strong->ai, rival, match)->wins);
  CHECK(record->win_rate() == Approx(chance_of(strong->ai, easy->ai)).margin(0.03));
}

TEST_CASE("the tuner reaches a wanted rate from either side") {
  const float wanted = GENERATE(0.1F, 0.4F, 0.5F, 0.75F);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const auto tuned =
        tune(Mind{}, Mind{}, play,
             {.win_rate = wanted, .judging = {.games = 2, .seed = seed, .threads = 1}});
    CHECK(chance_of(tuned->ai, Mind{}) == Approx(wanted).margin(0.05));
  }
}

TEST_CASE("for a wanted rate the tuner turns Attention first, and others only past its ends") {
  using Dreamer = Mind::With<Tunable<Attention, 0.5>>;
  const auto chance = [](const Dreamer& dreamer) { // From 0.2 to 0.6 by Attention alone.
    Mind mind;
    mind.copy_numbers(dreamer);
    return chance_of(mind, {}) * (0.4F + 0.8F * dreamer.get<Attention>());
  };
  const auto match = [&](const Dreamer& first, int /*rival*/, std::uint64_t seed) {
    return Generator{seed}.chance(chance(first)) ? Winner::first : Winner::second;
  };
  const float wanted = GENERATE(0.08F, 0.3F, 0.5F, 0.8F);
  const Dreamer tuned =
      tune(Dreamer{}, 0, match, {.win_rate = wanted, .judging = {.games = 2}})->ai;
  CHECK(chance(tuned) == Approx(wanted).margin(0.05));
  const bool is_within = wanted > 0.2F && wanted < 0.6F;
  CHECK(is_within == (tuned.get<Bold>() == 1 && tuned.get<Wary>() == 1 && tuned.get<Rank>() == 3));
  CHECK((is_within || tuned.get<Attention>() == (wanted < 0.2F ? 0.F : 1.F)));
}

struct Idle {};
struct Mood {
  static constexpr Bounds allowed{.lowest = 0, .highest = 4, .whole_only = true};
};

TEST_CASE("a number that makes no difference to any game keeps its value exactly") {
  struct Grunt : Player<Tunable<Idle, 0.123456>, Tunable<Bold, 1>, Tunable<Mood, 2>> {};
  struct Boss : Player<Tunable<Bold, 0.02>, Tunable<Wary, -0.01>> {};
  using Cast = Roster<Grunt, Boss>;
  // As in a real fight, any change of the number that counts changes which games are won.
  const auto match = [](const Cast& cast, int /*script*/, std::uint64_t seed) {
    const float bold = cast.get<Grunt>().get<Bold>();
    Generator generator{seed + std::bit_cast<std::uint32_t>(bold)};
    return generator.chance(0.2F + 0.15F * clamped(bold, 0, 4)) ? Winner::first : Winner::second;
  };
  const auto wanted = GENERATE(as<std::optional<float>>{}, std::nullopt, 0.6F);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Cast tuned =
        tune(Cast{}, 0, match, {.win_rate = wanted, .judging = {.seed = seed, .threads = 1}})->ai;
    CHECK(tuned.get<Grunt>().get<Bold>() > 2);
    CHECK(tuned.get<Grunt>().get<Idle>() == 0.123456F);
    CHECK(tuned.get<Grunt>().get<Mood>() == 2);
    CHECK(tuned.get<Boss>().get<Bold>() == 0.02F);
    CHECK(tuned.get<Boss>().get<Wary>() == -0.01F);
  }
}

TEST_CASE("the number of threads changes no result") {
  const auto with_threads = [](std::size_t threads) {
    const auto tuned = tune(Mind{}, Mind{}, play, {.games = 500, .judging = {.threads = threads}});
    return std::pair{skill_of(tuned->ai), tuned->after.wins};
  };
  CHECK(with_threads(1) == with_threads(5));
}

TEST_CASE("the tuner reports on seeds that the search did not see") {
  std::vector<std::uint64_t> seeds;
  const auto noting = [&](const Mind& first, const Mind& second, std::uint64_t seed) {
    seeds.push_back(seed);
    return play(first, second, seed);
  };
  TuningProgress last;
  TuningSettings settings{.games = 400, .judging = {.games = 100, .threads = 1}};
  settings.on_progress = [&](const TuningProgress& progress) {
    last = progress;
    return true;
  };
  REQUIRE(tune(Mind{}, Mind{}, noting, settings));
  REQUIRE(last.games_played == last.games_in_all);
  CHECK(last.games_played - seeds.size() <= 2); // The search may leave a pair unplayed.
  CHECK((seeds.size() >= 600 && seeds.size() < 1000));
  const std::set searched(seeds.begin() + 100, seeds.end() - 100);
  CHECK(std::none_of(seeds.end() - 100, seeds.end(),
                     [&](std::uint64_t seed) { return searched.contains(seed); }));
}

TEST_CASE("the tuner refuses what it cannot do, and can be cancelled") {
  const auto problem_of = [](const TuningSettings& settings) {
    return tune(Mind{}, Mind{}, play, settings).error().problem;
  };
  CHECK(problem_of({.win_rate = 40.F}) == Problem::out_of_range);
  CHECK(problem_of({.games = 0}) == Problem::out_of_range);
  CHECK(problem_of({.may_move = [](const KnobPath&, float) { return false; }}) ==
        Problem::not_tunable);
  CHECK(problem_of({.on_progress = [](const TuningProgress& progress) {
          return progress.games_played < 1500;
        }}) == Problem::cancelled);
  for (std::size_t games = 1; games < 12; ++games) {
    CHECK(problem_of({.win_rate = 0.4F, .games = games, .judging = {.games = 1}}) == Problem::none);
  }
}

} // namespace tuner_test
