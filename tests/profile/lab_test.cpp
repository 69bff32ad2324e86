#include "games/common/profile.hpp"
#include "lab/designer/commands.hpp"
#include "lab/designer/games.hpp"
#include "lab/designer/glossary.hpp"
#include "profile/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace lab_test {

using namespace profiled;

template <class Minds>
void check_defaults(const std::string& game) {
  Minds minds;
  for_each_knob(minds, [](const KnobPath& path, auto& weight) {
    CAPTURE(path.name);
    CHECK_FALSE(designer::describe(path.name).empty());
    REQUIRE(weight.set(1));
  });
  REQUIRE(apply_profile(read_among({{"a.toml", designer::default_profile(game)}}), minds));
  CHECK(write_profile(minds) == write_profile(Minds{}));
}

TEST_CASE("each game's printed defaults explain and set every number") {
  check_defaults<skirmish::Minds>("skirmish");
  check_defaults<dungeon::Minds>("dungeon");
  check_defaults<TunableTrainer>("duel");
}

template <class Game>
void play_with_any_numbers(const Game& game, std::uint64_t games) {
  constexpr std::array values{-3e38F, -1.F, 0.F, 1e-40F, 0.5F, 1.F, 7.F, 100.F, 1e9F, 3e38F};
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    Generator generator{seed};
    typename Game::Minds minds;
    for_each_knob(minds, [&](const KnobPath& /*path*/, auto& weight) {
      static_cast<void>(weight.set(values[generator.below(values.size())]));
    });
    CAPTURE(seed);
    CHECK_NOTHROW(game(minds, {}, seed));
  }
}

TEST_CASE("each game can be played with any numbers that a profile may hold") {
  play_with_any_numbers(designer::Skirmish{skirmish::built_in_field()}, 10);
  play_with_any_numbers(designer::Dungeon{dungeon::built_in_crypt()}, 20);
  play_with_any_numbers(designer::Duel{}, 200);
}

TEST_CASE("every sample profile fits some game") {
  const auto files = support::files_in(support::source_folder() / "examples/profiles", ".toml");
  CHECK(files.size() >= 6);
  for (const auto& file : files) {
    CHECK_NOTHROW(designer::freeze({.file = file.string()}));
  }
}

TEST_CASE("freeze tells the game even from a misspelt name") {
  const support::TemporaryFolder folder;
  const std::string file = (folder.path() / "a.toml").string();
  common::write_file(file, "version = 1\n[Mage]\nNuek = 3\n");
  CHECK_THROWS_WITH(designer::freeze({.file = file}),
                    file + ":3: unknown name \"Mage.Nuek\"; the nearest is Mage.Nuke");
}

TEST_CASE("tune writes a profile that moves only what was asked, or else leaves the old file") {
  const support::TemporaryFolder folder;
  designer::TuneOptions options{.judging = {.game = "duel", .games = 0},
                                .output = (folder.path() / "out.toml").string(),
                                .win_rate = "0.2",
                                .search_games = 600,
                                .only = {"LEVEL"},
                                .quiet = true};
  common::write_file(options.output, "old");
  CHECK_THROWS_AS(designer::tune(options), common::InputError);
  CHECK(support::text_of(options.output) == "old");

  options.judging.games = 10;
  designer::tune(options);
  auto tuned = common::with_profile<TunableTrainer>(options.output);
  CHECK(tuned.get<TrainerLevel>() < 7);
  REQUIRE(tuned.set<TrainerLevel>(7));
  CHECK(write_profile(tuned) == write_profile(TunableTrainer{}));
}

} // namespace lab_test
