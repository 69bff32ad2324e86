#include "engines/wesnoth/shortlist.hpp"

#include <algorithm>

namespace wesnoth {
namespace {

constexpr std::size_t of_the_squad = 7;
constexpr std::size_t best_of_the_actor = 5;
constexpr std::size_t distinct_of_the_actor = 4;

} // namespace

Shortlist::Shortlist(const Scene& scene, std::span<const Soldier> soldiers,
                     std::optional<Command> advice)
    : scene_{&scene}, soldiers_{soldiers}, advice_{advice} {
  members_.reserve(soldiers.size());
  for (const Soldier& soldier : soldiers) {
    members_.emplace_back(*soldier.mind, scene, soldier.unit->index, soldier.places);
  }
}

Command Shortlist::command_of(const ai::Order& order) const {
  const wits::Bundle& bundle = order.bundle;
  const Hex hex = soldiers_[order.member].places[bundle.place].hex;
  return bundle.acts() ? Command{order.actor, hex, bundle.target, bundle.skill}
                       : Command{order.actor, hex};
}

std::optional<ai::Order> Shortlist::order_of(const Command& command) const {
  const auto number = [](auto index) { return static_cast<std::uint32_t>(index); };
  const auto soldier = std::ranges::find(soldiers_, command.unit,
                                         [](const Soldier& one) { return one.unit->index; });
  if (soldier == soldiers_.end()) {
    return std::nullopt;
  }
  const auto place = std::ranges::find(soldier->places, command.destination, &Place::hex);
  if (place == soldier->places.end()) {
    return std::nullopt;
  }
  const bool acts = command.foe != nobody;
  return ai::Order{number(soldier - soldiers_.begin()),
                   number(command.unit),
                   {.destination = place->position,
                    .moves = place->hex != soldier->unit->hex,
                    .skill = acts ? number(command.weapon) : wits::Bundle::none,
                    .target = acts ? number(command.foe) : wits::Bundle::none,
                    .place = number(place - soldier->places.begin())}};
}

wits::Result<std::span<ai::Order>> Shortlist::candidates(std::span<ai::Order> room,
                                                         std::span<std::byte> scratch,
                                                         wits::Generator& generator) const {
  // On the march every unit will have its turn, and it matters little which goes first.
  const std::size_t most = std::min(scene_->attackers() > 0 ? of_the_squad : 1, room.size());
  const auto listed = ai::Squad{members_}.candidates(room.first(most), scratch, generator);
  if (!listed) {
    return listed;
  }
  std::size_t count = listed->size();
  const auto add = [&](const ai::Order& order) {
    const auto is_same = [&](const ai::Order& other) {
      return command_of(other) == command_of(order);
    };
    if (count < room.size() && std::ranges::none_of(room.first(count), is_same)) {
      room[count++] = order;
    }
  };
  const auto add_bundles = [&](const wits::Result<std::span<wits::Bundle>>& bundles) {
    for (const wits::Bundle& bundle : bundles ? *bundles : std::span<wits::Bundle>{}) {
      add({room[0].member, room[0].actor, bundle});
    }
    return bundles ? wits::Status{} : bundles.error();
  };

  if (const std::optional<ai::Order> advice = advice_ ? order_of(*advice_) : std::nullopt) {
    add(*advice);
  }
  const auto& [unit, mind, section, places] = soldiers_[room[0].member];
  std::array<wits::Bundle, best_of_the_actor> best;
  std::array<wits::Bundle, distinct_of_the_actor> distinct;
  for (const wits::Status& status :
       {add_bundles(mind->rank(*scene_, unit->index, places, scratch, best)),
        add_bundles(mind->candidates(std::span<wits::Bundle>{distinct}, *scene_, unit->index,
                                     places, scratch, generator))}) {
    if (!status) {
      return status.error();
    }
  }
  return room.first(count);
}

} // namespace wesnoth
