#include "support/catch.hpp"
#include "trace/scenes.hpp"

namespace explain_test {

using namespace scenes;

TEST_CASE("one call gives a table of every option, best first") {
  const Mind mind;
  const Villager miller;
  Generator generator{1};
  // [record]
  wits::Trace trace;
  const auto pick = mind.decide(miller, generator, wits::Recorder{trace, mind, miller});

  const std::string table = wits::explain(trace);
  const std::string json = wits::write_trace(trace);
  const std::string page = wits::inspector_page(trace);
  // [/record]
  CHECK(pick->is<Eat>());
  CHECK(table == R"(Miller picks Eat
option          raw  weight  contribution
Eat                                   0.5  picked
  Eat           0.5       1           0.5
    Hunger      0.5       1           0.5
Work                                0.375  eligible
  Work         0.75     0.5         0.375
    Fatigue    0.75       1          0.75
      Fatigue  0.25       1          0.25
Sleep                                0.25  eligible
  Sleep        0.25       1          0.25
    Fatigue    0.25       1          0.25
      Fatigue  0.25       2           0.5
Hide                                       vetoed: SeesWolf
)");
  CHECK(explain(trace, 1).find("Fatigue") == std::string::npos);
  CHECK(page.find(json) != std::string::npos);
}

TEST_CASE("a name cannot drive a terminal, or end the page's script") {
  const Mind mind;
  const Villager odd{.name = "</script><b>\x1b[2J\xc2\x9b\xff", .hunger = NAN};
  Generator generator{1};
  Trace trace;
  REQUIRE(mind.decide(odd, generator, Recorder{trace, mind, odd}));
  CHECK(explain(trace).starts_with("</script><b>?[2J?\xff picks Work\n"));
  CHECK(explain(trace).find("NaN") != std::string::npos);
  CHECK(inspector_page(trace).find("</script><b>") == std::string::npos);
  CHECK(read_trace(write_trace(trace)).trace.decisions.at(0).title ==
        "</script><b>\x1b[2J\xc2\x9b\xef\xbf\xbd");
}

} // namespace explain_test
