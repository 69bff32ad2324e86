#include "games/duel/person.hpp"

#include "games/common/text.hpp"
#include "games/duel/narrator.hpp"

#include <istream>
#include <ostream>
#include <sstream>

namespace duel {
namespace {

class Person {
public:
  Person(std::istream& input, std::ostream& output) : input_{&input}, output_{&output} {}

  wits::Result<wits::BattleOrders> operator()(const Battle& battle, wits::BattleParty party,
                                              wits::Generator& /*generator*/) const {
    wits::BattleOrders orders;
    const auto& creatures = battle.side(party.bank).creatures;
    for (std::size_t who = 0; who < creatures.size(); ++who) {
      if (!creatures[who].is_fighting() || creatures[who].party_id != party.party_id) {
        continue;
      }
      const std::string name = name_of(battle, creatures[who]);
      auto action = pick(battle, party.bank, fmt::format("What will {} do?", name),
                         legal_actions(battle, party.bank, who, orders));
      action.mega_evolves = may_mega_evolve(battle, party.bank, action, orders) &&
                            ask(fmt::format("Will {} mega evolve?", name), {"Yes", "No"}) == 0;
      orders.push_back(action);
    }
    return orders;
  }

  wits::Result<wits::BattleAction> operator()(const Battle& battle, wits::BattleParty party,
                                              std::size_t who,
                                              wits::Generator& /*generator*/) const {
    const auto& creatures = battle.side(party.bank).creatures;
    std::vector<wits::BattleAction> switches;
    for (std::uint32_t index = 0; index < creatures.size(); ++index) {
      if (can_replace(creatures[index], creatures[who])) {
        switches.push_back({index, Action::switch_in, static_cast<std::uint8_t>(who)});
      }
    }
    if (switches.empty()) {
      return wits::Error{wits::Problem::no_option, "the bench is empty"};
    }
    return pick(battle, party.bank,
                fmt::format("Who replaces {}?", name_of(battle, creatures[who])), switches);
  }

private:
  using Action = wits::BattleAction::Kind;

  static std::string describe(const Battle& battle, int bank, const wits::BattleAction& action) {
    const Creature& user = battle.side(bank).creatures[action.user];
    switch (action.kind) {
    case Action::move: {
      const Move& move = user.moves[action.index];
      const Technique& technique = *move.technique;
      const Creature& target = battle.side(action.target_bank).creatures[action.target];
      return fmt::format(
          "{}{} ({}, {}, {} PP)", technique.name,
          is_aimed(technique) ? " on " + name_of(battle, target) : "", name_of(technique.element),
          technique.power > 0 ? fmt::format("power {}", technique.power) : "status", move.pp);
    }
    case Action::switch_in:
      return "Send in " + summary_of(battle, battle.side(bank).creatures[action.index]);
    case Action::item:
      return fmt::format("Use {}", battle.party_of(user).bag[action.index].name);
    case Action::struggle:
      return "Struggle";
    case Action::flee:
      return "Flee, and lose";
    default:
      return "Wait";
    }
  }

  wits::BattleAction pick(const Battle& battle, int bank, const std::string& question,
                          const std::vector<wits::BattleAction>& legal) const {
    std::vector<wits::BattleAction> actions;
    std::vector<std::string> entries;
    for (const wits::BattleAction& action : legal) {
      std::string entry = describe(battle, bank, action);
      if (entries.empty() || entry != entries.back()) {
        actions.push_back(action);
        entries.push_back(std::move(entry));
      }
    }
    return actions[actions.size() == 1 ? 0 : ask(question, entries)];
  }

  std::size_t ask(const std::string& question, const std::vector<std::string>& entries) const {
    *output_ << question << '\n';
    for (std::size_t index = 0; index < entries.size(); ++index) {
      *output_ << fmt::format("{:4}. {}\n", index + 1, entries[index]);
    }
    for (std::string line; *output_ << "> " << std::flush, std::getline(*input_, line);) {
      std::istringstream words{line};
      std::size_t number = 0;
      std::string rest;
      if (words >> number && !(words >> rest) && number >= 1 && number <= entries.size()) {
        *output_ << '\n';
        return number - 1;
      }
      *output_ << fmt::format("Please type a number from 1 to {}.\n", entries.size());
    }
    throw common::InputError{"the input ended before the duel did"};
  }

  std::istream* input_;
  std::ostream* output_;
};

} // namespace

Player person_at(std::istream& input, std::ostream& output) {
  const Person person{input, output};
  return {person, person};
}

} // namespace duel
