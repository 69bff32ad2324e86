#include "lab/score/command.hpp"

#include "games/common/text.hpp"
#include "lab/score/scores.hpp"
#include "lab/score/states.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdlib>

namespace score {
namespace {

constexpr std::size_t largest_file = std::size_t{64} << 20U;

/// The shortest digits that give back the float, not those of the double that holds it.
nlohmann::json digits_of(float number) {
  return std::strtod(fmt::to_string(number).c_str(), nullptr);
}

nlohmann::json by_id(const std::vector<Scored>& entries) {
  auto object = nlohmann::json::object();
  for (const Scored& entry : entries) {
    object[entry.id] = digits_of(entry.score);
  }
  return object;
}

std::string json_line(const Case& state, const std::vector<Scores>& all) {
  auto creatures = nlohmann::json::object();
  for (const Scores& scores : all) {
    nlohmann::json& entry = creatures[scores.id];
    entry["switch_in"] = by_id(scores.switch_in);
    if (!scores.is_alive) {
      continue;
    }
    entry["moves"] = nlohmann::json::object();
    for (const ScoredMove& move : scores.moves) {
      entry["moves"][move.id] = {{"targets", by_id(move.targets)},
                                 {"score", digits_of(move.score)}};
    }
    entry["items"] = by_id(scores.items);
    entry["danger"] = digits_of(scores.danger);
    entry["flee"] = scores.can_flee;
    entry["choice"] = scores.choice ? nlohmann::json(*scores.choice) : nullptr;
  }
  const bool only_ascii = true;
  return nlohmann::json{{"id", state.id}, {"scores", creatures}}.dump(-1, ' ', only_ascii) + '\n';
}

std::string row(std::string_view kind, const Scored& entry, std::string_view rest = "") {
  return fmt::format("    {:<7}{:<12} {:7.4f}{}\n", kind, common::printable(entry.id), entry.score,
                     rest);
}

std::string table(const Case& state, const std::vector<Scores>& all) {
  std::string text = fmt::format("{}: level {}, turn {}\n", common::printable(state.id),
                                 state.level, state.battle.turn);
  for (const Scores& scores : all) {
    const std::string verdict =
        scores.is_alive
            ? fmt::format("chooses {} (danger {:.4f})",
                          scores.choice.value_or("nothing, as nothing is legal"), scores.danger)
            : "has fainted";
    text += fmt::format("  {} {}\n", common::printable(scores.id), common::printable(verdict));
    for (const ScoredMove& move : scores.moves) {
      std::string on_each;
      for (const Scored& target : move.targets) {
        on_each += fmt::format("   on {} {:.4f}", common::printable(target.id), target.score);
      }
      text += row("move", move, on_each);
    }
    for (const Scored& creature : scores.switch_in) {
      text += row("bench", creature);
    }
    for (const Scored& item : scores.items) {
      text += row("item", item);
    }
    text += scores.can_flee ? "    flee   above everything\n" : "";
  }
  return text + '\n';
}

States read_states(const std::string& file) {
  const std::string text = common::read_file(file, largest_file);
  try {
    return parse_states(text);
  } catch (const common::InputError& error) {
    throw common::InputError{fmt::format("{}: {}", file, error.what())};
  }
}

} // namespace

std::string report(const Options& options) {
  if (options.rules != "published" && options.rules != "shipped") {
    throw common::InputError{
        fmt::format("--rules must be published or shipped, but is \"{}\"", options.rules)};
  }
  const Rules rules = options.rules == "shipped" ? Rules::shipped : Rules::published;
  States states = read_states(options.file);
  wits::Generator generator{options.seed};
  std::string text;
  for (Case& state : states.cases) {
    state.battle.chart.swap(states.chart);
    const auto all = score_battle(state.battle, state.level, rules, generator);
    state.battle.chart.swap(states.chart);
    text += options.as_json ? json_line(state, all) : table(state, all);
  }
  return text;
}

} // namespace score
