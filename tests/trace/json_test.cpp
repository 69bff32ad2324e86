#include "support/catch.hpp"
#include "support/files.hpp"
#include "trace/scenes.hpp"

namespace json_test {

using namespace scenes;

/// Every later release must read this file, so it is never written again.
std::string sample() {
  return support::text_of(support::source_folder() / "tests/trace/version_1.json");
}

std::string with_decision(const std::string& members) {
  return R"({"format": "wits-trace", "version": 1, "decisions": [{)" + members + "}]}";
}

TEST_CASE("version 1 is read, and written back with the same members") {
  const TraceReading reading = read_trace(sample());
  REQUIRE(reading.error.empty());
  REQUIRE(reading.trace.decisions.size() == 4);
  CHECK(trace::detail::Json::parse(write_trace(reading.trace)) ==
        trace::detail::Json::parse(sample()));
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
  std::string wide = "{";
  for (int member = 0; member < 300; ++member) {
    wide += '"' + std::to_string(member) + "\":0,";
  }
  const std::vector<std::array<std::string, 2>> cases{
      {"", "line 1, column 1"},
      {"{\n\"format\": \"wits-tr", "line 2"},
      {"[]", "it is not a trace"},
      {"\xFF\xFE{", "UTF-16"},
      {R"({"format": "wits-trace"})", "version is missing"},
      {R"({"format": "wits-trace", "version": 2, "decisions": 0})", "its version is 2"},
      {std::string(100'000, '['), "more than 128 levels"},
      {wide, "more than 256 members"},
      {std::string(Trace::most_bytes + 1, ' '), "at most 64 MiB"},
      {with_decision(R"("pick": 0, "pick": 1)"), "the member \"pick\" twice"},
      {with_decision(""), "decisions[0].options is missing"},
      {with_decision(R"("options": [{"label": 1}])"), "decisions[0].options[0].label must be text"},
      {with_decision(R"("options": [{"label": "", "score": "1,5"}])"), "score must be a number"},
      {with_decision(R"("options": [{"label": "", "score": 1e99}])"), "number overflow"},
      {with_decision(R"("options": [{"label": "", "at": [1]}])"), "at must be a list of 2 numbers"},
      {with_decision(R"("options": [{"label": ""}])"), "neither a score nor a veto"},
      {with_decision(R"("options": [], "pick": -1)"), "pick must be a whole number"},
      {with_decision(R"("options": [], "pick": 0)"), "pick is 0, but the number of options is 0"},
      {changed(R"("pattern":0)", R"("pattern":1)"), "decisions[0]: pattern is 1"},
      {changed(R"("lead":0)", R"("lead":9)"), "an option's lead is 9"},
      {changed(R"("knob":0)", R"("knob":99)"), "a term's knob is 99"},
      {changed(R"("hits":[0])", R"("hits":[7])"), "a hit is 7"},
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
