#include "games/dungeon/fight.hpp"

#include "games/dungeon/muster.hpp"

#include <wits/trace/recorder.hpp>

#include <algorithm>
#include <optional>
#include <stdexcept>

namespace dungeon {
namespace {

class Fight {
public:
  Fight(const common::TileMap& map, std::uint64_t seed, Watcher& watcher, wits::Trace* trace)
      : generator_{seed}, world_{muster(map, generator_)}, watcher_{watcher}, trace_{trace},
        scratch_(Mind{}.scratch_size(world_)) {}

  common::Outcome play(const std::array<Minds, 2>& sides) {
    int turns = 0;
    for (int round = 1;; ++round) {
      watcher_.round_begins(world_, round);
      for (std::size_t actor = 0; actor < world_.units.size(); ++actor) {
        const Fighter& fighter = world_.units[actor];
        std::erase_if(world_.fires, [&](const Fire& fire) { return fire.maker == actor; });
        if (fighter.health == 0) {
          continue;
        }
        ++turns;
        if (round >= collapse_round) {
          change_health(actor, -5 * (round - collapse_round + 1));
        }
        const Minds& minds = sides[static_cast<std::size_t>(fighter.team)];
        minds.visit(static_cast<std::size_t>(fighter.calling), [&]<class Named>(const Named& mind) {
          take_turn(mind, wits::name_of<Named>, actor);
        });
        scorch(actor);
        if (const std::optional<int> side = winner()) {
          watcher_.fight_ended(world_);
          return {*side, turns, hash_.value()};
        }
      }
    }
  }

private:
  void take_turn(const Mind& mind, std::string_view name, std::size_t actor) {
    const auto act = [&](const wits::Plan& plan) {
      perform(actor, plan);
      return !winner();
    };
    const auto turn = trace_ == nullptr
                          ? mind.take_turn(world_, actor, scratch_, generator_, act)
                          : mind.take_turn(world_, actor, scratch_, generator_, act,
                                           wits::Recorder{*trace_, mind, world_, actor}.for_side(
                                               world_.units[actor].team, name));
    if (!turn) {
      throw std::logic_error{turn.error().message};
    }
  }

  void perform(std::size_t actor, const wits::Plan& plan) {
    watcher_.acts(world_, actor, plan);
    for (const wits::Step& step : plan.steps) {
      hash_.add(actor);
      hash_.add(step.cell.x);
      hash_.add(step.cell.y);
      if (step.kind == wits::Step::Kind::walk) {
        world_.units[actor].position = step.cell;
        scorch(actor);
      } else {
        use(actor, plan);
      }
    }
  }

  /// Fire never takes a fighter's last point of health.
  void scorch(std::size_t unit) {
    if (const Fighter& fighter = world_.units[unit];
        fighter.health > 1 && world_.burns(fighter.position)) {
      change_health(unit, -std::min(Fire::harm, fighter.health - 1));
    }
  }

  void use(std::size_t actor, const wits::Plan& plan) {
    Fighter& user = world_.units[actor];
    Skill& skill = user.abilities[static_cast<std::size_t>(plan.ability)];
    const auto target = static_cast<std::size_t>(plan.target);
    --skill.uses_left;
    if (skill.purpose == wits::Purpose::buff) {
      world_.units[target].buffs |= skill.buffs;
      return;
    }
    if (skill.purpose == wits::Purpose::heal) {
      change_health(target, roll(skill.power));
      return;
    }
    if (skill.burns) {
      world_.fires.push_back({plan.aim, skill.blast_radius, actor});
    }
    const int power = use_up(user, enraged) ? skill.power * 3 / 2 : skill.power;
    for (std::size_t unit = 0; unit < world_.units.size(); ++unit) {
      Fighter& victim = world_.units[unit];
      if (victim.health > 0 &&
          wits::GridPaths<>::distance(plan.aim, victim.position) <= skill.blast_radius) {
        change_health(unit, -roll(power) / (use_up(victim, shielded) ? 2 : 1));
      }
    }
  }

  static bool use_up(Fighter& fighter, unsigned buff) {
    const bool had = (fighter.buffs & buff) != 0;
    fighter.buffs &= ~buff;
    return had;
  }

  /// From 75 to 125 % of the power.
  int roll(int power) { return power * (75 + static_cast<int>(generator_.below(51))) / 100; }

  void change_health(std::size_t unit, int change) {
    Fighter& fighter = world_.units[unit];
    change = std::clamp(change, -fighter.health, fighter.max_health - fighter.health);
    fighter.health += change;
    hash_.add(unit);
    hash_.add(change);
    watcher_.health_changed(world_, unit, change);
  }

  [[nodiscard]] std::optional<int> winner() const {
    for (const int side : {0, 1}) {
      if (std::none_of(world_.units.begin(), world_.units.end(), [&](const Fighter& fighter) {
            return fighter.team != side && fighter.health > 0;
          })) {
        return side;
      }
    }
    return std::nullopt;
  }

  wits::Generator generator_;
  World world_;
  Watcher& watcher_;
  wits::Trace* trace_;
  std::vector<std::byte> scratch_;
  common::Hash hash_;
};

} // namespace

common::Outcome play(const common::TileMap& map, std::uint64_t seed,
                     const std::array<Minds, 2>& sides, Watcher* watcher, wits::Trace* trace) {
  Watcher nobody;
  return Fight{map, seed, watcher != nullptr ? *watcher : nobody, trace}.play(sides);
}

} // namespace dungeon
