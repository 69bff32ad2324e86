// wits-wesnoth: reads the add-on's messages, one a line, and answers each question with a line.
#include "engines/wesnoth/checks.hpp"
#include "engines/wesnoth/commander.hpp"
#include "engines/wesnoth/messages.hpp"
#include "games/report/report.hpp"

#include <wits/profile/apply.hpp>
#include <wits/profile/read.hpp>

#include <ctime>
#include <exception>
#include <iostream>

namespace wesnoth {
namespace {

using nlohmann::json;

class Program {
public:
  /// Gives null for a message that needs no answer.
  json answer(const std::string& topic, const json& message) {
    if (topic == "settings") {
      return configure(message);
    }
    if (topic == "order") {
      read_units(message, game_);
      return order();
    }
    if (topic == "report") {
      return turn_report(message);
    }
    if (topic == "fight") {
      read_units(message.at("units"), game_);
      return odds_in(message, game_);
    }
    if (topic == "healing") {
      read_units(message.at("units"), game_);
      return after_turn(message, game_);
    }
    if (topic == "board") {
      game_ = read_board(message, scenario_);
      commander_.begin_game();
    } else if (topic == "kind") {
      read_kind(message, scenario_);
    } else if (topic == "turn") {
      read_turn(message, game_);
    } else {
      throw std::runtime_error{"its topic is unknown"};
    }
    return nullptr;
  }

private:
  json configure(const json& settings) {
    commander_.minds = {};
    for (const json& path : settings.at("profiles")) {
      const auto status =
          wits::apply_profile(wits::read_profile(path.get<std::string>()), commander_.minds);
      if (!status) {
        return {{"problem", status.message()}};
      }
    }
    const auto has = [&](const char* name) { return !lists(settings.at("without"), name); };
    commander_.capabilities = {.chance = has("chance"),
                               .place = has("place"),
                               .retaliation = has("retaliation"),
                               .exposure = has("exposure"),
                               .squad = has("squad"),
                               .look_ahead = has("look-ahead")};
    if (settings.at("is_full").get<bool>() && commander_.looks_ahead()) {
      return {{"problem", "LookAheadSteps must be 0 in a full game, which has no forward model"}};
    }
    return json::object();
  }

  /// Writes the report that is under way, and begins another if a file is named.
  json turn_report(const json& request) {
    try {
      if (report_) {
        report_->write();
        report_.reset();
      }
      if (request.contains("file")) {
        report_.emplace(request.at("file").get<std::string>(),
                        request.at("title").get<std::string>());
        report_->trace()->sides = {{"wits", "mine.toml", request.at("command"), false}};
      }
    } catch (const std::runtime_error& error) {
      return {{"problem", error.what()}};
    }
    return json::object();
  }

  json order() {
    const std::clock_t start = std::clock();
    const std::optional<Command> command =
        commander_.next_command(game_, report_ ? report_->trace() : nullptr);
    if (!command) {
      return json::object();
    }
    const Board& board = game_.board();
    json order{{"seconds", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC},
               {"x", board.x(game_.units[command->unit].hex)},
               {"y", board.y(game_.units[command->unit].hex)},
               {"to_x", board.x(command->destination)},
               {"to_y", board.y(command->destination)}};
    if (command->foe != nobody) {
      order["foe_x"] = board.x(game_.units[command->foe].hex);
      order["foe_y"] = board.y(game_.units[command->foe].hex);
      order["weapon"] = command->weapon + 1;
    }
    return order;
  }

  Scenario scenario_;
  Game game_;
  Commander commander_;
  std::optional<report::Report> report_;
};

} // namespace
} // namespace wesnoth

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t number = 1;
  try {
    wesnoth::Program program;
    for (std::string topic, text; std::cin >> topic && std::getline(std::cin, text); ++number) {
      if (const auto answer = program.answer(topic, nlohmann::json::parse(text));
          !answer.is_null()) {
        std::cout << answer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n'
                  << std::flush;
      }
    }
  } catch (const std::exception& error) {
    std::cerr << "wits-wesnoth: cannot answer message " << number << ": " << error.what() << '\n';
    return 1;
  }
}
