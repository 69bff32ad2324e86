#include "games/duel/game.hpp"

#include "games/duel/forward_model.hpp"

#include <wits/trace/recorder.hpp>

#include <stdexcept>

namespace duel {
namespace {

wits::Result<wits::BattleOrders> orders_of(const Mind& mind, const Battle& battle,
                                           wits::BattleParty party, wits::Generator& generator,
                                           auto&&... tracer) {
  if (mind.get<wits::LookAheadSteps>() == 0) {
    return mind.trigger(battle, party, generator, tracer...);
  }
  Mind never_switches;
  static_cast<void>(never_switches.set<wits::TrainerLevel>(8));
  Position position{{battle, {}, {}}};
  position.first_party = static_cast<std::size_t>(party.bank) * position.parties_a_side() +
                         static_cast<std::size_t>(party.party_id);
  std::array spare{position};
  std::vector<std::byte> scratch(wits::look_ahead_size(0));
  return wits::LookAhead{ForwardModel<Mind>{&mind, &never_switches}, spare, scratch}.decide(
      mind, position, party.bank, generator, tracer...);
}

} // namespace

Player player_of(const Mind& mind, wits::Trace* trace) {
  return {[=](const Battle& battle, wits::BattleParty party, wits::Generator& generator) {
            return trace == nullptr
                       ? orders_of(mind, battle, party, generator)
                       : orders_of(
                             mind, battle, party, generator,
                             wits::Recorder{*trace, mind, battle, party}.for_side(party.bank));
          },
          [=](const Battle& battle, wits::BattleParty party, std::size_t who,
              wits::Generator& generator) {
            return trace == nullptr
                       ? mind.request_switch(battle, party, who, generator)
                       : mind.request_switch(
                             battle, party, who, generator,
                             wits::Recorder{*trace, mind, battle, party}.for_side(party.bank));
          }};
}

Player player_of(const wits::TunableTrainer& trainer, wits::Trace* trace) {
  Mind mind;
  mind.copy_numbers(trainer);
  return player_of(mind, trace);
}

common::Outcome play(const std::array<Player, 2>& players, Format format, std::uint64_t seed,
                     const Watcher& watcher) {
  Arena arena{{}, wits::Generator{seed}, watcher};
  const Battle& battle = arena.battle = random_battle(format, arena.dice);
  std::array draws{wits::Generator{arena.dice.next()}, wits::Generator{arena.dice.next()}};
  const Replacer replacer = [&](wits::BattleParty party, std::size_t who) {
    const auto side = static_cast<std::size_t>(party.bank);
    return players[side].request_switch(battle, party, who, draws[side]);
  };
  for (;;) {
    arena.tell({Event::Kind::turn_begins, nullptr, battle.turn});
    TurnOrders given;
    for (int index = 0; index < 2 * format.trainers; ++index) {
      const wits::BattleParty party{index / format.trainers, index % format.trainers};
      const auto side = static_cast<std::size_t>(party.bank);
      const auto orders = players[side].trigger(battle, party, draws[side]);
      const std::string_view fault =
          orders ? why_illegal(battle, party, *orders) : orders.error().message;
      if (!fault.empty()) {
        throw std::logic_error{
            fmt::format("{} broke the rules: {}", common::side_name(party.bank), fault)};
      }
      given[static_cast<std::size_t>(index)] = *orders;
    }
    if (const std::optional<int> winner = play_turn(arena, given, replacer)) {
      return {*winner, battle.turn, arena.hash.value()};
    }
  }
}

} // namespace duel
