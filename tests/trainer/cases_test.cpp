// cases.json holds generated states. Its `shipped` values come from running PSDK's own AI on them.
#include "games/common/text.hpp"
#include "lab/score/command.hpp"
#include "lab/score/states.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

namespace cases_test {

using nlohmann::json;

std::filesystem::path cases_file() { return support::source_folder() / "tests/trainer/cases.json"; }

/// Returns how many values it compared.
int compare(const json& expected, const json& actual) {
  if (expected.is_number()) {
    CHECK(actual.get<double>() == Approx(expected.get<double>()).epsilon(1e-5).margin(1e-5));
    return 1;
  }
  if (expected.is_boolean()) {
    CHECK(actual.get<bool>() == expected.get<bool>());
    return 1;
  }
  int count = 0;
  for (const auto& member : expected.items()) {
    const std::string& key = member.key();
    CAPTURE(key);
    if (key == "best") {
      CHECK(std::count(member.value().begin(), member.value().end(), actual.at("choice")) == 1);
      continue;
    }
    if (key == "items" || key == "moves" || key == "targets") {
      CHECK(actual.at(key).size() == member.value().size());
    }
    count += compare(member.value(), actual.at(key));
  }
  return count;
}

TEST_CASE("every expected value is reproduced") {
  const std::string rules = GENERATE("published", "shipped");
  const json file = json::parse(support::text_of(cases_file()));
  std::istringstream lines{score::report({cases_file().string(), rules, GENERATE(1U, 2U), true})};
  int count = 0;
  for (const json& state : file.at("cases")) {
    std::string line;
    REQUIRE(std::getline(lines, line));
    const json printed = json::parse(line);
    const std::string id = state.at("id");
    CAPTURE(rules, id);
    REQUIRE(printed.at("id").get<std::string>() == id);
    count += compare(state.at("expected").at(rules), printed.at("scores"));
  }
  CHECK(count > 1500);
}

const std::string sound_file = R"({"version": 1, "types": ["sun"], "chart": [[1]], "cases": [
  {"id": "first", "level": 3, "turn": 1, "format": "singles", "foes": [], "bag": [], "own": [
    {"id": "a", "slot": 0, "types": ["sun"], "hp": 9, "max_hp": 9, "atk": 7, "def": 1, "spa": 1,
     "spd": 1, "status": "none", "last_sent_turn": 0, "moves": []}]}]})";

std::string complaint_with(const std::string& old, const std::string& replacement) {
  std::string text = sound_file;
  try {
    score::parse_states(text.replace(text.find(old), old.size(), replacement));
  } catch (const common::InputError& error) {
    return error.what();
  }
  return "none";
}

TEST_CASE("a fault in a state file is named with its case and field") {
  const std::string first = "case \"first\": ";
  CHECK(complaint_with("\"atk\": 7", "\"atk\": 7.0") == "none");
  CHECK(complaint_with("\"atk\": 7,", "") == first + "own[0].atk is missing");
  CHECK(complaint_with("\"atk\": 7", "\"atk\": -7") ==
        first + "own[0].atk must be a whole number from 0 to 1000000, but is -7");
  CHECK(complaint_with("[\"sun\"], \"hp\"", "[\"moon\"], \"hp\"") ==
        first + "own[0].types[0] must be one of sun, but is \"moon\"");
  CHECK(complaint_with("\"atk\": 7", "\"atk\": 7;")
            .starts_with("the file is not JSON in UTF-8: parse error at line 3"));
  CHECK(complaint_with("\"atk\": 7", "\"atk\": 1e999").ends_with("overflow parsing '1e999'"));
  CHECK(complaint_with("{", "\xEF\xBB\xBF{") == "none");
  CHECK(complaint_with("\"level\": 3", "\"level\": 8").ends_with("from -1 to 7, but is 8"));
  CHECK(complaint_with("\"slot\": 0", "\"slot\": 1").starts_with(first + "own[0].slot must be"));
  CHECK(complaint_with("\"id\": \"first\",", "") == "cases[0].id is missing");
  CHECK(complaint_with("[[1]]", "[[1, 1]]") == "chart[0] has 2 entries for 1 types");
  CHECK(complaint_with("\"version\": 1", "\"version\": 2") ==
        "version is 2, and this program reads version 1");
  CHECK(complaint_with(sound_file, "[]") == "the file must be an object, but is a list");

  CHECK(complaint_with("\"bag\": []", "\"bag\": " + std::string(1'000'000, '[')) ==
        "the file is nested more than 32 deep");
}

} // namespace cases_test
