// The games, as the designers' tools see them.
#pragma once

#include "games/common/text.hpp"
#include "games/duel/game.hpp"
#include "games/dungeon/play.hpp"
#include "games/shooter/muster.hpp"
#include "games/shooter/play.hpp"
#include "games/skirmish/play.hpp"

#include <wits/tuner/record.hpp>

#include <optional>
#include <string>

namespace designer {

inline wits::Winner winner_of(const common::Outcome& outcome) {
  return outcome.winner == 0 ? wits::Winner::first : wits::Winner::second;
}

struct Skirmish {
  using Minds = skirmish::Minds;

  skirmish::Terrain terrain;

  wits::Winner operator()(const Minds& red, const Minds& blue, std::uint64_t seed) const {
    skirmish::Spectator nobody;
    return winner_of(skirmish::play(terrain, {red, blue}, seed, nobody));
  }
};

struct Shooter {
  using Minds = shooter::Minds;
  struct Script {};

  std::optional<shooter::Ground> ground;

  wits::Winner operator()(const auto& red, const auto& blue, std::uint64_t seed) const {
    shooter::Spectator nobody;
    return winner_of(shooter::play(ground, {minds_of(red), minds_of(blue)}, seed, nobody));
  }

private:
  static const Minds* minds_of(const Minds& minds) { return &minds; }
  static const Minds* minds_of(Script /*script*/) { return nullptr; }
};

struct Dungeon {
  using Minds = dungeon::Minds;

  common::TileMap map;

  wits::Winner operator()(const Minds& red, const Minds& blue, std::uint64_t seed) const {
    return winner_of(dungeon::play(map, seed, {red, blue}));
  }
};

struct Duel {
  using Minds = duel::Mind;

  wits::Winner operator()(const Minds& red, const Minds& blue, std::uint64_t seed) const {
    return winner_of(
        duel::play({duel::player_of(red), duel::player_of(blue)}, duel::singles, seed));
  }
};

/// Calls `visit(match)` with the game of this name.
template <class Visit>
void with_game(const std::string& name, const std::optional<std::string>& map, const Visit& visit) {
  if (name == "skirmish") {
    visit(Skirmish{map ? skirmish::Terrain{common::load_map(*map)} : skirmish::built_in_field()});
  } else if (name == "shooter") {
    visit(
        Shooter{map ? std::optional{shooter::ground_from(common::load_map(*map))} : std::nullopt});
  } else if (name == "dungeon") {
    visit(Dungeon{map ? common::load_map(*map) : dungeon::built_in_crypt()});
  } else if (name == "duel" && !map) {
    visit(Duel{});
  } else {
    throw common::InputError{
        name == "duel"
            ? "a duel has no map"
            : fmt::format(
                  "there is no game \"{}\": the games are skirmish, shooter, dungeon and duel",
                  name)};
  }
}

} // namespace designer
