#include "support/catch.hpp"
#include "support/files.hpp"

namespace overhead_test {

std::string assembly(const char* name) {
  return support::text_of(std::filesystem::path{WITS_ASSEMBLY_DIR} / name);
}

bool holds(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// As an operand; inside a mangled name it would follow a digit.
bool calls(const std::string& text, const std::string& function) {
  return holds(text, '\t' + function);
}

std::vector<std::string> instructions_of(const std::string& function) {
  const std::string text = assembly("scorers.s");
  std::istringstream lines{text.substr(text.find('\n' + function + ':'))};
  std::vector<std::string> instructions;
  for (std::string line; std::getline(lines, line) && !holds(line, ".cfi_endproc");) {
    if (line.starts_with('\t') && !line.starts_with("\t.")) {
      instructions.push_back(line.substr(1, line.find_first_of(" \t", 1) - 1));
    }
  }
  return instructions;
}

TEST_CASE("a policy that is removed or weighted 0 leaves no code") {
  const std::string text = assembly(GENERATE("untraced.s", "traced.s"));
  for (const char* kit : {"tactician", "trainer", "planner", "utility"}) {
    CHECK(calls(text, std::string{"counted_by_"} + kit));
  }
  CHECK_FALSE(calls(text, "dropped"));
}

TEST_CASE("a decision with no tracer holds no tracing code and no text for it") {
  const std::string untraced = assembly("untraced.s");
  const std::string traced = assembly("traced.s");
  for (const char* sign : {"8NoTracer5enter", "8NoTracer6option", "8NoTracer6scored",
                           "8NoTracer6picked", "\"OutOfRange\"", "spelt_nameI8Modifier"}) {
    CAPTURE(sign);
    CHECK(holds(traced, sign));
    CHECK_FALSE(holds(untraced, sign));
  }
}

TEST_CASE("a decision holds no code for a rule that the game's types do not state") {
  const std::string unstated = assembly("untraced.s");
  const std::string stated = assembly("traced.s");
  for (const char* sign :
       {"7TooNear6allows", "12BodyInTheWay6allows", "8NoEffect6allows", "11cost_factor",
        "10CellDanger", "9Cooldowns5among", "7crosses", "8screened", "10OpenGround8at_least",
        "10ChanceLeftIfE4take", "15for_each_answer", "8Exchange", "13stance_lookup"}) {
    CAPTURE(sign);
    CHECK(holds(stated, sign));
    CHECK_FALSE(holds(unstated, sign));
  }
}

TEST_CASE("a fight with no map holds no geometry, and one with a map no statuses or rows") {
  const std::string with_map = assembly("untraced.s");
  const std::string without = assembly("no_map.s");
  for (const char* sign :
       {"9tactician8distance", "squared_distance", "6within", "square_root", "9Occupancy",
        "Pattern", "10OpenGround7at_most", "4Line4area", "7Segment"}) {
    CAPTURE(sign);
    CHECK(holds(with_map, sign));
    CHECK_FALSE(holds(without, sign));
  }
  for (const char* sign : {"10Forecaster", "10StatusTurn", "5NoMap", "6row_of"}) {
    CAPTURE(sign);
    CHECK(holds(without, sign));
    CHECK_FALSE(holds(with_map, sign));
  }
}

TEST_CASE("a composed scorer has no call, and no more instructions than the formula by hand") {
  const std::vector<std::string> composed = instructions_of("composed");
  CAPTURE(composed);
  CHECK(composed.size() > 5);
  CHECK(composed.size() <= instructions_of("by_hand").size());
  for (const std::string& instruction : composed) {
    CHECK_FALSE((instruction.starts_with("call") || instruction.starts_with("jmp") ||
                 instruction.starts_with("bl")));
  }
}

TEST_CASE("no kit includes another") {
  const std::vector<std::string> kits{"planner", "tactician", "trainer", "utility"};
  for (const std::string& kit : kits) {
    for (const auto& header :
         support::files_in(support::source_folder() / "policies/wits" / kit, ".hpp")) {
      for (const std::string& other : kits) {
        CAPTURE(header, other);
        CHECK((other == kit || !holds(support::text_of(header), "#include <wits/" + other)));
      }
    }
  }
}

} // namespace overhead_test
