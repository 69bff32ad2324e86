#include "engines/wesnoth/script.hpp"

#include "engines/wesnoth/combat.hpp"

#include <algorithm>
#include <bit>

namespace wesnoth {
namespace {

float real(auto number) { return static_cast<float>(number); }

/// Rises from 0 to 1, through a half at 0.
float sigmoid(float x) { return 0.5F + 0.5F * x / wits::square_root(1 + x * x); }

float distance(wits::tactician::Vec2 from, wits::tactician::Vec2 to) {
  return wits::square_root((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/// When the default AI takes a unit out of the fight: the worse its cover, the sooner.
bool is_badly_hurt(const Game& game, const Unit& unit) {
  return 200 * (unit.health - (unit.is(poisoned) ? poison_damage : 0)) <
         unit.max_health * (100 - game.defense(unit, unit.hex));
}

/// What one side's strikes would do if none were cut short by its own death.
struct Volley {
  float damage = 0;
  float kill = 0;
  float any_hit = 0;
};

Volley volley_of(const Fighter& fighter, int health, int rounds) {
  const float hit = wits::smaller(real(fighter.chance_to_hit) / 100, 0.99F);
  const int strikes = fighter.strikes * rounds;
  float exactly = 1; // The chance of so many hits, by the binomial distribution.
  for (int strike = 0; strike < strikes; ++strike) {
    exactly *= 1 - hit;
  }
  Volley volley{.damage = 0, .kill = 1, .any_hit = 1 - exactly};
  const float odds = hit / (1 - hit);
  for (int hits = 0; hits <= strikes && hits * fighter.damage < health; ++hits) {
    volley.damage += exactly * real(hits * fighter.damage);
    volley.kill -= exactly;
    exactly *= odds * real(strikes - hits) / real(hits + 1);
  }
  volley.damage += volley.kill * real(health);
  return volley;
}

/// The attacker's volley and the defender's. The exact odds are too slow for a rollout.
std::array<Volley, 2> estimate(const Fight& fight) {
  int rounds = 1;
  if (fight.attacker.is_berserk || fight.defender.is_berserk) {
    const auto rounds_to_kill = [](const Fighter& fighter, const Fighter& victim) {
      return 1 +
             100 * victim.health / (1 + fighter.damage * fighter.strikes * fighter.chance_to_hit);
    };
    rounds = std::min({rounds_to_kill(fight.attacker, fight.defender),
                       rounds_to_kill(fight.defender, fight.attacker), 5});
  }
  Volley dealt = volley_of(fight.attacker, fight.defender.health, rounds);
  Volley taken = volley_of(fight.defender, fight.attacker.health, rounds);
  const float answers = 1 - 0.6F * dealt.kill;
  const float lasts = 1 - 0.4F * taken.kill;
  return {{{dealt.damage * lasts, dealt.kill * lasts, dealt.any_hit},
           {taken.damage * answers, taken.kill * answers, taken.any_hit}}};
}

} // namespace

struct Script::Attack {
  Command command{};
  float damage = 0;
  float worth = 0;
};

void Script::update(const Game& game, const Style& style, Routes& routes, wits::Generator whims) {
  style_ = &style;
  whims_ = whims;
  const Board& board = game.board();
  can_stand_.assign(board.size(), 0);
  can_strike_.assign(board.size(), 0);
  own_ = foes_ = 0;
  army_turns_ = 0;
  middle_ = {};
  for (const Unit& unit : game.units) {
    if (unit.health == 0) {
      continue;
    }
    const auto bit = static_cast<Units>(1U << unit.index);
    const bool is_own = unit.is_ours == game.is_our_turn;
    (is_own ? own_ : foes_) |= bit;
    const std::span<const Hex> reach =
        is_own && !unit.is_ready
            ? std::span<const Hex>{&unit.hex, 1}
            : std::span<const Hex>{is_own ? routes.reach_of(game, unit, unit.moves)
                                          : routes.range_of(game, unit)};
    for (const Hex hex : reach) {
      can_stand_[hex] |= bit;
      for (const Hex next : board.around(hex)) {
        can_strike_[next] |= bit;
      }
    }
    if (is_own) {
      movers_[unit.index] = {unit.is_ready ? reach : std::span<const Hex>{}};
      find_way(game, unit, routes);
    } else {
      find_blows(game, unit);
    }
  }
  const float count = real(std::max(std::popcount(own_), 1));
  army_turns_ /= count;
  middle_ = {middle_.x / count, middle_.y / count};
  unsigned attackers = 0;
  for (const Unit& unit : game.units) {
    if ((foes_ >> unit.index & 1) != 0) {
      attackers |= static_cast<unsigned>(can_strike_[unit.hex] & own_);
    }
  }
  attackers_ = real(std::popcount(attackers));
  for (const Unit& unit : game.units) {
    if ((attackers >> unit.index & 1) != 0) {
      movers_[unit.index].best_rest = best_move(game, unit).second;
    }
  }
}

/// From -1 to 1, and the same all through a turn.
float Script::whim(const Unit& unit, std::size_t about) const {
  return wits::Generator{whims_.peek(about * most_units + unit.index)}.between(-1, 1);
}

void Script::find_blows(const Game& game, const Unit& foe) {
  const int light = game.next_light()[game.board().terrain[foe.hex]];
  const float scale = real(100 + foe.kind->alignment * light) / (100 * 100);
  for (const Unit& victim : game.units) {
    if (victim.is_ready) {
      Blow& blow = blows_[victim.index][foe.index] = {};
      for (const Weapon& weapon : foe.skills()) {
        float& most = weapon.is_magical ? blow.magical : blow.plain;
        most = wits::larger(most,
                            scale * real(weapon.damage * weapon.strikes *
                                         (100 - victim.kind->resistance_defending[weapon.type])));
      }
    }
  }
}

void Script::find_way(const Game& game, const Unit& unit, Routes& routes) {
  const Unit* nearest = &unit;
  float least = wits::infinity;
  for (const Unit& foe : game.units) {
    if (foe.is_ours != unit.is_ours && foe.health > 0 &&
        distance(foe.position, unit.position) < least) {
      least = distance(foe.position, unit.position);
      nearest = &foe;
    }
  }
  const std::uint8_t* to_foe = routes.to(game.board(), *unit.kind, nearest->hex).data();
  movers_[unit.index].to_foe = to_foe;
  movers_[unit.index].foe_position = nearest->position;
  army_turns_ += real(to_foe[unit.hex]) / real(unit.kind->max_moves) - (unit.is_ready ? 1.F : 0.F);
  middle_ = {middle_.x + unit.position.x, middle_.y + unit.position.y};
}

float Script::worth_of(const Game& game, const Unit& unit, Hex hex) const {
  const Style& style = *style_;
  const float health = real(unit.health);
  const Board& board = game.board();
  const float lost = 1 - health / real(unit.max_health);
  const float turns = real(movers_[unit.index].to_foe[hex]) / real(unit.kind->max_moves);
  const wits::tactician::Vec2 position = board.position(hex);
  float worth = style.ahead * wits::larger(army_turns_ - turns, 0) -
                (style.onward + style.hurt * lost * lost) * turns +
                style.apart * distance(position, middle_) +
                style.straight * distance(position, movers_[unit.index].foe_position);
  worth += style.hex_whim == 0 ? 0 : style.hex_whim * whim(unit, hex);

  const Terrain& terrain = board.at(hex);
  if (terrain.healing > 0 && !unit.kind->regenerates) {
    worth += style.healing * real(terrain.healing) * (lost + (unit.is(poisoned) ? 0.5F : 0));
    worth += is_badly_hurt(game, unit) ? style.retreat : 0;
    const bool is_hurt = unit.health + 4 <= unit.max_health || unit.is(poisoned);
    worth += is_hurt && std::popcount(static_cast<Units>(can_strike_[hex] & foes_)) < 2
                 ? style.refuge
                 : 0;
  }
  if (terrain.is_village && game.owner[hex] != (unit.is_ours ? Owner::us : Owner::them)) {
    worth += style.village;
  }

  const unsigned attackers = can_strike_[hex] & foes_;
  if (attackers == 0) {
    return worth;
  }
  const float cover = real(game.defense(unit, hex)) / 100;
  float threat = 0;
  for (unsigned rest = attackers; rest != 0; rest &= rest - 1) {
    const Blow& blow = blows_[unit.index][static_cast<std::size_t>(std::countr_zero(rest))];
    threat += wits::larger(blow.plain * (1 - cover), blow.magical * 0.7F);
  }
  float line = 0;
  for (const Hex next : board.around(hex)) {
    const Unit* other = game.unit_at(next);
    line += other != nullptr && other->is_ours == unit.is_ours && !other->is_ready ? 1.F : 0.F;
  }
  const int helpers = std::popcount(static_cast<Units>(can_strike_[hex] & own_));
  return worth + style.contact + style.cover * cover + style.threat * threat + style.line * line +
         style.risk * threat * threat / (threat * threat + 2 * health * health + 1) +
         style.outnumbered * real(std::max(std::popcount(attackers) - helpers, 0));
}

std::pair<Hex, float> Script::best_move(const Game& game, const Unit& unit) const {
  std::pair<Hex, float> best{unit.hex, -wits::infinity};
  for (const Hex hex : movers_[unit.index].reach) {
    if (game.has_room(unit, hex)) {
      const float worth = worth_of(game, unit, hex);
      if (worth > best.second) {
        best = {hex, worth};
      }
    }
  }
  return best;
}

std::optional<Script::Attack> Script::best_attack(const Game& game, const Unit& unit,
                                                  const Unit& foe) const {
  const Style& style = *style_;
  std::pair<Hex, float> from{nobody, -wits::infinity};
  for (const Hex hex : game.board().around(foe.hex)) {
    if ((can_stand_[hex] >> unit.index & 1) != 0 && game.has_room(unit, hex)) {
      const float worth = style.footing * real(game.defense(unit, hex)) / 100 +
                          style.place * worth_of(game, unit, hex);
      if (worth > from.second) {
        from = {hex, worth};
      }
    }
  }
  if (from.first == nobody) {
    return std::nullopt;
  }

  const Footing attacker = footing_of(game, unit, from.first, game.light());
  const Footing defender = footing_of(game, foe, foe.hex, game.light());
  std::optional<Attack> best;
  for (std::size_t index = 0; index < unit.skills().size(); ++index) {
    const Weapon& weapon = unit.skills()[index];
    const Fight fight = fight_of(attacker, weapon, defender, answer_to(weapon, attacker, defender),
                                 weapon.backstabs && is_flanked(game, attacker, defender));
    const auto [dealt, taken] = estimate(fight);
    const unsigned debuffs = fight.attacker.inflicts & ~foe.debuffs;
    const float worth = style.damage * dealt.damage + style.kill * dealt.kill +
                        style.harm * taken.damage + style.death * taken.kill +
                        dealt.any_hit * (((debuffs & poisoned) != 0 ? style.poison : 0) +
                                         ((debuffs & slowed) != 0 ? style.slow : 0));
    if (!best || worth > best->worth) {
      best = {{unit.index, from.first, foe.index, index}, dealt.damage, worth};
    }
  }
  if (best) {
    best->worth += from.second - style.place * movers_[unit.index].best_rest + style.attack +
                   style.attack_whim * whim(unit, foe.index) + style.company * attackers_ +
                   style.wounded * real(foe.max_health - foe.health);
  }
  return best;
}

std::optional<Command> Script::next_command(const Game& game) const {
  Attack best;
  for (const Unit& foe : game.units) {
    if ((foes_ >> foe.index & 1) == 0) {
      continue;
    }
    std::array<Attack, most_units> attacks;
    std::size_t count = 0;
    float total = 0;
    for (unsigned rest = can_strike_[foe.hex] & own_; rest != 0; rest &= rest - 1) {
      const Unit& unit = game.units[static_cast<std::size_t>(std::countr_zero(rest))];
      if (const auto attack = unit.is_ready ? best_attack(game, unit, foe) : std::nullopt) {
        attacks[count++] = *attack;
        total += attack->damage;
      }
    }
    total *= wits::smaller(3 / wits::larger(real(count), 1), 1); // Seldom is there room for more.
    const float falls = sigmoid((total - real(foe.health) + 1) / (0.3F * total + 1));
    for (Attack& attack : std::span{attacks}.first(count)) {
      attack.worth += style_->focus * falls * attack.damage / real(foe.health);
      if (attack.worth > best.worth) {
        best = attack;
      }
    }
  }
  if (best.command.unit != nobody) {
    return best.command;
  }
  const auto ready = std::ranges::find_if(game.units, &Unit::is_ready);
  if (ready == game.units.end()) {
    return std::nullopt;
  }
  return Command{ready->index, best_move(game, *ready).first};
}

} // namespace wesnoth
