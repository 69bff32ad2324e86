// Attention, in each kit and in each example game.
#include "games/duel/game.hpp"
#include "games/dungeon/play.hpp"
#include "games/shooter/play.hpp"
#include "games/skirmish/play.hpp"
#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <wits/tactician.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace attention_test {

namespace ai = wits::tactician;
using wits::Attention, wits::Fixed, wits::Generator, wits::Tunable;

template <class Whole>
Whole attending(float attention, Whole whole = {}) {
  wits::for_each_knob(whole, [&]<class Weight>(const wits::KnobPath& /*path*/, Weight& weight) {
    if constexpr (std::is_same_v<typename Weight::Subject, Attention>) {
      REQUIRE(weight.set(attention));
    }
  });
  return whole;
}

/// The share of 2,000 seeds for which `holds(generator)`.
float share_of(const auto& holds) {
  int count = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Generator generator{seed};
    count += holds(generator) ? 1 : 0;
  }
  return static_cast<float>(count) / 2000;
}

struct Tile {
  ai::Vec2 position;
  float cost;
  float cover;
};

using Attentive = ai::Tactician<ai::SpendActionPoints<2>, Fixed<ai::ActionHealthTaken, 1>,
                                Fixed<ai::ActionKill, 50>, Fixed<ai::MoveToCover, 1>>;
using Gunner = Attentive::With<Tunable<Attention, 1>>;

struct Field : ai::Scene {
  std::vector<Tile> tiles{{{0, 0}, 0, 0}};

  [[nodiscard]] wits::Bundle pick(const auto& mind, Generator& generator) const {
    static std::vector<std::byte> scratch(std::size_t{1} << 20U);
    return *mind.decide(scene(), 0, tiles, scratch, generator);
  }
  [[nodiscard]] const ai::Scene& scene() const { return *this; }
};

ai::Skill shot(float damage, bool ends_turn = true) {
  return {.range = 20, .effect = {.physical_damage = damage}, .ends_turn = ends_turn};
}

TEST_CASE("a Tactician overlooks a distant foe as often as Attention says, and never the nearest") {
  const float attention = GENERATE(0.F, 0.3F, 0.8F, 1.F);
  const Gunner mind = attending<Gunner>(attention);
  const Field field{{{{.skills = {shot(10)}},
                      {.team = 1, .position = {0, 3}},
                      {.team = 1, .position = {9, 0}, .health = 10}}}};
  CHECK(share_of([&](Generator& draws) { return field.pick(mind, draws).target == 2; }) ==
        Approx(attention).margin(0.04));
  CHECK(share_of([&](Generator& draws) { return field.pick(mind, draws).acts(); }) == 1);
}

TEST_CASE(
    "a Tactician overlooks a skill and the later steps of a turn, and each weight half as often") {
  const Gunner mind = attending<Gunner>(0.4F);
  const ai::Unit foe{.team = 1, .position = {0, 3}};
  const Field two_blows{{{{.skills = {shot(10), shot(4, false)}}, foe}}};
  CHECK(share_of([&](Generator& draws) { return two_blows.pick(mind, draws).skill == 0; }) ==
        Approx(1 - 0.4 * 0.4)
            .margin(0.04)); // It must notice both the second skill and the next step.

  // Cover is worth 5 × 4 and the shot 10 × 4, so cover wins only if damage alone is overlooked.
  Field cover_or_shot{{{{.skills = {shot(4)}}, foe}}};
  cover_or_shot.tiles.push_back({{1, 0}, 2, 4});
  CHECK(share_of([&](Generator& draws) { return cover_or_shot.pick(mind, draws).moves; }) ==
        Approx(0.3 * 0.7).margin(0.04));
}

TEST_CASE("full attention changes no pick, and frames and squads lapse as one call does") {
  Field field{{{{.skills = {shot(10), shot(6, false)}}}}};
  Generator dice{3};
  for (int index = 0; index < 5; ++index) {
    field.units.push_back({.team = 1,
                           .position = {dice.between(3, 9), dice.between(-9, 9)},
                           .health = dice.between(4, 20)});
    field.tiles.push_back({{-1, static_cast<float>(index)}, 1, dice.between(0, 20)});
  }
  const Gunner careless = attending<Gunner>(0.3F);
  std::vector<std::byte> scratch(std::size_t{1} << 20U);
  const std::array squad{ai::Member{careless, field.scene(), 0, field.tiles}};
  std::set<std::uint32_t> targets;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    std::array<Generator, 5> draws{};
    draws.fill(Generator{seed});
    CHECK(field.pick(Gunner{}, draws[0]) == field.pick(Attentive{}, draws[1]));
    CHECK(*careless.start(field.scene(), 0, field.tiles, scratch, draws[2]).finish() ==
          field.pick(careless, draws[3]));
    targets.insert(ai::next_order(squad, scratch, draws[4])->bundle.target);
  }
  CHECK(targets.size() > 2);
}

TEST_CASE("a utility agent takes the best option that it notices, and always notices one") {
  using namespace fixtures;
  using Brain = wits::Utility<A<>, B<>, C<>, Tunable<Attention, 1>>;
  const float attention = GENERATE(0.F, 0.5F, 1.F);
  const Brain brain = attending<Brain>(attention);
  const Agent agent{{0.5F, 0, 0.9F}};
  const auto share = [&](int option) {
    return share_of([&](Generator& draws) { return brain.decide(agent, draws)->option == option; });
  };
  CHECK(share(2) == Approx(attention + (1 - attention) * (1 - attention) / 2).margin(0.04));
  CHECK(share(1) == 0);
}

constexpr std::array attentions{0.F, 0.35F, 0.7F, 1.F};

TEST_CASE("at any attention, a skirmisher's skill does its side some good, and fights end") {
  using namespace skirmish;
  struct Critic : Spectator {
    int skills = 0;
    void lands(const World& world, std::size_t caster, const Skill& skill,
               std::span<const Blow> blows) override {
      const auto is_meant = [&](const Blow& blow) {
        return (world.units[blow.unit].team != world.units[caster].team) == skill.targets.foes;
      };
      ++skills;
      // The target of a charged skill may get away.
      CHECK((skill.charge_time > 0 || std::ranges::any_of(blows, is_meant)));
    }
  } critic;
  const Terrain terrain = built_in_field();
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const auto minds = attending<Minds>(attentions[seed % 4]);
    CHECK(play(terrain, {minds, minds}, seed, critic).turns < Fight::calm_turns);
  }
  CHECK(critic.skills > 500);
}

TEST_CASE("at any attention, a dungeon's fighter wastes no ability, and fights end") {
  using namespace dungeon;
  struct Critic : Watcher {
    int rounds = 0;
    void round_begins(const World& /*world*/, int round) override { rounds = round; }
    void acts(const World& world, std::size_t actor, const wits::Plan& plan) override {
      if (plan.steps.back().kind == wits::Step::Kind::use) {
        const Fighter& user = world.units[actor];
        const Fighter& target = world.units[static_cast<std::size_t>(plan.target)];
        const Skill& skill = user.abilities[static_cast<std::size_t>(plan.ability)];
        const bool helps = skill.purpose == wits::Purpose::heal || skill.buffs != 0;
        CHECK((target.health > 0 && (target.team == user.team) == helps));
        CHECK((skill.purpose != wits::Purpose::heal || target.health < target.max_health));
        CHECK((target.buffs & skill.buffs) == 0);
      }
    }
  } critic;
  const common::TileMap map = built_in_crypt();
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const auto minds = attending<Minds>(attentions[seed % 4]);
    play(map, seed, {minds, minds}, &critic);
    CHECK(critic.rounds < collapse_round);
  }
}

TEST_CASE("at any attention, a duellist that has a move which works uses one, and duels end") {
  using namespace duel;
  int moves = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    auto mind = attending<Mind>(attentions[seed % 4]);
    REQUIRE(mind.set<wits::TrainerLevel>(11));
    const Player player = player_of(mind);
    Player watched = player;
    watched.trigger = [&](const Battle& battle, wits::BattleParty party, Generator& generator) {
      const auto orders = player.trigger(battle, party, generator);
      const wits::BattleAction action = (*orders)[0];
      const Creature& user = battle.side(party.bank).creatures[action.user];
      const Creature& target = battle.side(action.target_bank).creatures[action.target];
      const auto hurts = [&](const Move& move) {
        return move.pp > 0 && highest_damage(battle, user, *move.technique, target) > 0;
      };
      if (action.kind == wits::BattleAction::Kind::move && &target != &user) {
        const Technique& technique = *user.moves[action.index].technique;
        const bool afflicts = technique.power == 0 && can_suffer(target, technique.ailment);
        const bool awaits_a_switch = std::ranges::any_of(
            battle.side(action.target_bank).creatures, [&](const Creature& benched) {
              return benched.last_sent_turn >= 0 && can_replace(benched, target) &&
                     highest_damage(battle, user, technique, benched) > 0;
            });
        CHECK((hurts(user.moves[action.index]) || afflicts || awaits_a_switch ||
               std::ranges::none_of(user.moves, hurts)));
        ++moves;
      }
      return orders;
    };
    CHECK(play({watched, watched}, singles, seed).turns < last_turn);
  }
  CHECK(moves > 500);
}

TEST_CASE("at any attention, a soldier's grenade catches a foe, and games end") {
  using namespace shooter;
  struct Critic : Spectator {
    int rounds = 0;
    int grenades = 0;
    int hits = 0;
    std::optional<int> thrower;
    void round_begins(const Game& game) override { rounds = game.round; }
    void acts(const Soldier& soldier, Action action) override {
      grenades += action == Action::throw_grenade ? 1 : 0;
      thrower = action == Action::throw_grenade ? std::optional{soldier.team} : std::nullopt;
    }
    void is_struck(const Soldier& soldier, int /*damage*/) override {
      if (thrower && soldier.team != thrower) {
        ++hits;
        thrower.reset();
      }
    }
  } critic;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const auto minds = attending<Minds>(attentions[seed % 4]);
    play({}, {&minds, nullptr}, seed, critic);
    CHECK(critic.rounds < most_rounds);
  }
  CHECK((critic.grenades > 30 && critic.hits == critic.grenades));
}

} // namespace attention_test
