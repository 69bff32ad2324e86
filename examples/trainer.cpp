// A Trainer from three capabilities, and then with two of a game's own.
#include <wits/trainer.hpp>

#include <cstdio>

namespace {

// [own-policies]
/// A factor: it multiplies the score of each move on each target.
struct FinishOff {
  static float factor(const auto& use) { return use.target->health < 20 ? 1.5F : 1.F; }
};

/// A source: it adds a kind of option.
struct CanSurrender {
  static constexpr auto kind = wits::BattleAction::own_kind(0);

  static void offer(const auto& view, auto& offers) {
    offers.add(view.action(kind), 1 - wits::trainer::health_share(*view.user()));
  }
};

using Coward = wits::TrainerLv3::With<FinishOff, CanSurrender>;
// [/own-policies]

} // namespace

// [signature]
using Rival = wits::Trainer<wits::SeePower, wits::SeeEffectiveness, wits::CanSwitch>;
// [/signature]

int main() {
  // [first-battle]
  constexpr int flame = 0;
  constexpr int leaf = 1;
  wits::trainer::Battle battle{.chart = {{0.5, 2}, {0.5, 0.5}}};
  const std::vector<wits::trainer::Move> moves{{"Thorn Lash", leaf, 90},
                                               {"Cinder Bite", flame, 60}};
  battle.banks[0].creatures = {{.name = "Kilnhound", .slot = 0, .types = {flame}, .moves = moves}};
  battle.banks[1].creatures = {{.name = "Burrbuck", .slot = 0, .types = {leaf}}};

  wits::Generator generator{42};
  const auto orders = Rival{}.trigger(battle, {.bank = 0, .party_id = 0}, generator);
  if (!orders) {
    return 1;
  }
  const wits::BattleAction order = (*orders)[0];
  const auto& target = battle.creatures(order.target_bank)[order.target];
  std::printf("The rival uses %s on %s.\n", moves[order.index].name.c_str(), target.name.c_str());
  // [/first-battle]

  battle.banks[0].creatures[0].health = 5;
  const auto action = Coward{}.decide(battle, {}, 0, generator);
  std::puts(action && action->kind == CanSurrender::kind ? "The coward gives up."
                                                         : "The coward fights on.");
}
