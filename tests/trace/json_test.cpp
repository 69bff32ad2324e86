#include "support/catch.hpp"
#include "support/files.hpp"
#include "trace/scenes.hpp"

#include <wits/trace/detail/json.hpp>

#include <bit>
#include <numeric>

namespace json_test {

using namespace scenes;

/// Every later release must read these files, so they are never written again.
std::string sample(const char* file = "version_1.json") {
  return support::text_of(support::source_folder() / "tests/trace" / file);
}

std::string with_decision(const std::string& members) {
  return R"({"format": "wits-trace", "version": 1, "decisions": [{)" + members + "}]}";
}

std::string with_option(const std::string& members) {
  return with_decision(R"("options": [{"label": "", "score": 1, )" + members + "}]");
}

std::string with_test(const std::string& is, const std::string& members_of_terms) {
  const std::string term =
      R"({"name": "", "raw": 1, "weight": 1, "contribution": 1)" + members_of_terms + '}';
  return with_option(R"("tests": [{"name": "", "is": ")" + is + R"(", "left": )" + term +
                     R"(, "right": )" + term + "}]");
}

TEST_CASE("any text is written as JSON in UTF-8") {
  const Trace trace{.title = "\"\\\n\x1f caf\xc3\xa9 \xff \xe2\x82"};
  CHECK(read_trace(write_trace(trace)).trace.title ==
        "\"\\\n\x1f caf\xc3\xa9 \xef\xbf\xbd \xef\xbf\xbd");
}

TEST_CASE("brackets in a name are not nesting") {
  const Trace trace{.title = "\\\"" + std::string(200, '[')};
  CHECK(read_trace(write_trace(trace)).trace.title == trace.title);
}

TEST_CASE("any float reads back to the bit") {
  Generator generator{1};
  for (int trial = 0; trial < 2000; ++trial) {
    Trace trace{.decisions = {{}}};
    const auto number = std::bit_cast<float>(generator.below(0x7F800000U));
    trace.decisions[0].threshold = trial % 2 == 0 ? number : -number;
    REQUIRE(read_trace(write_trace(trace)).trace.decisions.at(0).threshold ==
            trace.decisions[0].threshold);
  }
}

TEST_CASE("a small file that would unpack to a huge table is refused") {
  const auto error_with = [](std::size_t options, std::size_t hits, std::size_t columns,
                             std::size_t letters) {
    trace::Bundles bundles;
    bundles.action.assign(columns, {.name = std::string(letters, 'a'), .raw = {1.F}});
    bundles.hit_units.resize(hits);
    trace::Outcome outcome{.hits = std::vector<std::uint32_t>(hits)};
    std::iota(outcome.hits.begin(), outcome.hits.end(), 0U);
    bundles.leads = {{.label = "", .outcomes = {outcome}, .runs = {{1, 0}}}};
    Trace trace{.patterns = {{{0, 0}}}, .decisions = {{}}};
    trace.decisions[0].bundles = bundles;
    trace.decisions[0].options.assign(options, {.label = "", .score = 1, .lead = 0, .position = 0});
    return read_trace(write_trace(trace)).error;
  };
  CHECK(error_with(2, 500, 40, 20).empty());
  const std::string refusal =
      "decisions[0]: the bundles unpack to more than 32 terms for each byte of the file";
  CHECK(error_with(1, 3000, 1000, 1) == refusal);
  CHECK(error_with(500, 500, 40, 20) == refusal);
  CHECK(error_with(1, 3000, 1, 20'000) == refusal);
}

TEST_CASE("version 1 is read, and written back with the same members") {
  const std::string text = sample(GENERATE("version_1.json", "additions.json"));
  const TraceReading reading = read_trace(text);
  REQUIRE(reading.error.empty());
  REQUIRE(reading.trace.decisions.size() >= 4);
  CHECK(trace::detail::Json::parse(write_trace(reading.trace)) == trace::detail::Json::parse(text));
  for (const trace::Decision& decision : reading.trace.decisions) {
    for (const trace::Option& option : decision.options) {
      CHECK(total_of(trace::terms_of(decision, option)) == Approx(option.score.value_or(0)));
    }
  }
}

TEST_CASE("a byte-order mark, CRLF, 0.0 for 0, null and unknown members change nothing") {
  const std::string clean = with_decision(R"("pick": 0, "options": [{"label": "a", "score": 2}])");
  const std::string untidy =
      "\xEF\xBB\xBF" + with_decision("\r\n"
                                     R"("pick": 0.0, "actor": null, "mood": [{}],)"
                                     R"("options": [{"score": 2.0, "label": "a"}])");
  CHECK(read_trace(clean).trace.decisions.size() == 1);
  CHECK(write_trace(read_trace(untidy).trace) == write_trace(read_trace(clean).trace));
}

TEST_CASE("a bad trace is refused with its place and cause") {
  const auto changed = [](const std::string& from, const std::string& to) {
    std::string text = write_trace(read_trace(sample()).trace);
    return text.replace(text.find(from), from.size(), to);
  };
  const std::vector<std::array<std::string, 2>> cases{
      {"", "line 1, column 1"},
      {"{\n\"format\": \"wits-tr", "line 2"},
      {"[]", "it is not a trace"},
      {"\xFF\xFE{", "not JSON in UTF-8"},
      {R"({"format": "wits-trace"})", "version is missing"},
      {R"({"format": "wits-trace", "version": 2, "decisions": 0})", "its version is 2"},
      {std::string(128, '[') + std::string(128, ']'), "it is not a trace"},
      {std::string(129, '[') + std::string(129, ']'), "more than 128 levels"},
      {std::string(Trace::most_bytes + 1, ' '), "at most 64 MiB"},
      {with_decision(""), "decisions[0].options is missing"},
      {with_decision(R"("options": [{"label": 1}])"), "decisions[0].options[0].label must be text"},
      {with_decision(R"("options": [{"label": "", "score": "1,5"}])"), "score must be a number"},
      {with_decision(R"("options": [{"label": "", "score": 1e99}])"), "number overflow"},
      {with_decision(R"("options": [{"label": "", "at": [1]}])"), "at must be a list of 2 numbers"},
      {with_decision(R"("options": [{"label": ""}])"), "neither a score nor a veto"},
      {with_decision(R"("options": [], "pick": -1)"), "pick must be a whole number"},
      {with_decision(R"("options": [], "pick": 0)"), "pick is 0, but the number of options is 0"},
      {with_decision(R"("options": [{"label": "", "veto": "no", "harmed": [0]}])"), "harmed is 0"},
      {changed(R"("pattern":0)", R"("pattern":0,"waypoints":[{"at":[0,0],"before":0}])"),
       "the number of earlier waypoints is 0"},
      {changed(R"("pattern":0)", R"("pattern":0,"places":[{"seen_by":[0]}])"),
       "cover must be as long"},
      {changed(R"("pattern":0)", R"("pattern":1)"), "decisions[0]: pattern is 1"},
      {changed(R"("lead":0)", R"("lead":9)"), "an option's lead is 9"},
      {changed(R"("knob":0)", R"("knob":99)"), "a term's knob is 99"},
      {changed(R"("hits":[0])", R"("hits":[7])"), "a hit is 7"},
      {changed(R"("hits":[0])", R"("hits":[0,0])"), "the same hit twice"},
      {changed(R"("hits":[0])", R"("hits":[0],"chances":[1,1])"), "a chance for each hit"},
      {changed(R"("leads":)", R"("hit_names":["","","","","","",""],"leads":)"), "as long as"},
      {with_decision(R"("options": [], "side": 0)"), "side is 0, but the number of sides is 0"},
      {with_decision(R"("options": [], "walls": [[1, 2]])"), "must be a list of 2 points"},
      {changed(R"("hits":[0])", R"("hits":[0],"end":999)"), "an outcome's end is 999"},
      {changed(R"("hits":[0])", R"("later":[{"lead":9,"share":1}])"), "a later step's lead is 9"},
      {with_option(R"("actor": 0)"), "an option's actor is 0"},
      {with_option(R"("steps": [{"label": "", "target": 2}])"), "a step's target is 2"},
      {with_test("=", ""), R"("is" must be)"},
      {with_test("<", R"(, "knob": 3)"), "a term's knob is 3"},
      {changed(R"("runs":[)", R"("runs":[[1,5],)"), "a run's outcome is 5"},
      {changed(R"("runs":[)", R"("runs":[[4294967295,0],)"), "cover more positions"},
  };
  for (const auto& [text, message] : cases) {
    const TraceReading reading = read_trace(text);
    CAPTURE(message, reading.error);
    CHECK(reading.error.find(message) != std::string::npos);
    CHECK(reading.trace.decisions.empty());
  }
}

TEST_CASE("whatever a changed digit leaves readable can be explained") {
  const std::string text = write_trace(read_trace(sample()).trace);
  Generator generator{1};
  int read = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string changed = text;
    const std::size_t from = generator.below(static_cast<std::uint32_t>(text.size()) / 2);
    changed.at(text.find_first_of("0123456789", from)) = "0123456789"[generator.below(10)];
    if (const TraceReading reading = read_trace(changed)) {
      read += explain(reading.trace).starts_with("archer picks") ? 1 : 0;
    }
  }
  CHECK(read > 100);
  CHECK(read < 300);
}

} // namespace json_test
