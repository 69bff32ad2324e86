#include "fuzz/fuzz.hpp"
#include "support/files.hpp"

#include <wits/trace/explain.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/page.hpp>
#include <wits/trace/shrink.hpp>

#include <algorithm>

namespace fuzz {
namespace {

std::ptrdiff_t tags_in(const std::string& page) {
  return std::count(page.begin(), page.end(), '<');
}

} // namespace

void expect_sound(const wits::Trace& trace) {
  const std::string text = wits::write_trace(trace);
  wits::TraceReading again = wits::read_trace(text);
  expect(again && wits::write_trace(again.trace) == text, "a trace reads back: " + again.error);

  const std::string table = wits::explain(trace);
  expect(std::none_of(table.begin(), table.end(),
                      [](unsigned char letter) { return letter < ' ' && letter != '\n'; }),
         "a table has no control character");
  expect(wits::explain(again.trace) == table, "a trace that is read back says the same");

  const std::size_t bytes = text.size() * 3 / 4;
  const bool fits = wits::shrink_trace(again.trace, bytes);
  const std::string shrunk = wits::write_trace(again.trace);
  expect(fits == (shrunk.size() <= bytes), "shrink_trace says whether the trace fits");
  expect(shrunk == text || wits::read_trace(shrunk), "a shrunk trace can be read");
}

void read_trace(std::string_view text) {
  const wits::TraceReading reading = wits::read_trace(text);
  if (!reading) {
    expect(reading.trace.decisions.empty(), "a refused trace is empty");
    expect(reading.error.size() < 2000, "an error is a sentence, not the file");
    return;
  }
  expect_sound(reading.trace);
  static const std::ptrdiff_t tags = tags_in(wits::inspector_page({}));
  expect(text.find('<') == std::string_view::npos ||
             tags_in(wits::inspector_page(reading.trace)) == tags,
         "no name adds markup to the page");
}

/// Each small decision of the samples, as a trace of its own.
Seeds trace_seeds() {
  constexpr std::size_t most_bytes = 20'000;
  Seeds seeds;
  for (const char* file : {"tests/trace/version_1.json", "tests/trace/additions.json"}) {
    const wits::Trace sample =
        wits::read_trace(support::text_of(support::source_folder() / file)).trace;
    for (const wits::trace::Decision& decision : sample.decisions) {
      std::string seed =
          wits::write_trace({"</script>", sample.maps, sample.patterns, {decision}, sample.sides});
      if (seed.size() <= most_bytes) {
        seeds.push_back(std::move(seed));
      }
    }
  }
  return seeds;
}

} // namespace fuzz
