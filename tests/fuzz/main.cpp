// wits-fuzz TARGET [libFuzzer's options] [inputs to replay]
// With no inputs it fuzzes, and keeps its corpus in ./corpus/TARGET.
#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "support/files.hpp"

#include <wits/core/generator.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace fuzz {
namespace {

Seeds ordinary_numbers() {
  wits::Generator generator{1};
  Seeds seeds(32, std::string(600, ' '));
  for (std::string& seed : seeds) {
    for (char& byte : seed) {
      byte = static_cast<char>(generator.below(Numbers::first_wild));
    }
  }
  return seeds;
}

struct Target {
  std::string_view name;
  void (*run)(std::string_view);
  Seeds (*seeds)() = ordinary_numbers;
  std::string_view dictionary{}; ///< A target that has one reads text.
};

constexpr std::array targets{Target{"map", read_map, map_seeds, "map"},
                             Target{"battle", read_battles, battle_seeds, "json"},
                             Target{"profile", read_profile, profile_seeds, "toml"},
                             Target{"trace", read_trace, trace_seeds, "json"},
                             Target{"tactician", ask_tactician},
                             Target{"battlefield", ask_battlefield},
                             Target{"planner", ask_planner},
                             Target{"trainer", ask_trainer},
                             Target{"utility", ask_utility}};

const Target* chosen = nullptr;

std::string seeded_corpus() {
  const std::string folder = fmt::format("corpus/{}", chosen->name);
  std::filesystem::create_directories(folder);
  int count = 0;
  for (const std::string& seed : chosen->seeds()) {
    std::ofstream{fmt::format("{}/seed-{}", folder, count++), std::ios::binary} << seed;
  }
  return folder;
}

/// Blind changes mostly break the syntax. This one keeps it, and so reaches what lies behind.
void change_a_number(std::string& text, wits::Generator& generator) {
  static constexpr std::array numbers{"0",     "1",    "2",       "3",           "7",
                                      "-1",    "0.5",  "-0.0",    "255",         "1000",
                                      "1e-45", "1e38", "1000000", "2147483648",  "4294967295",
                                      "1e308", "null", "\"NaN\"", "\"Infinity\""};
  const std::size_t start =
      text.find_first_of("-0123456789", generator.below(static_cast<std::uint32_t>(text.size())));
  if (start != std::string::npos) {
    text.replace(start, text.find_first_not_of("+-.e0123456789", start) - start,
                 numbers[generator.below(numbers.size())]);
  }
}

} // namespace

void expect(bool holds, std::string_view promise) {
  if (!holds) {
    fmt::print(stderr, "wits-fuzz: a promise is broken: {}\n", promise);
    std::abort();
  }
}

void expect_explained(const wits::Status& status) {
  expect(status || *status.error().message != '\0', "an error has a message");
  expect(status.error().problem != wits::Problem::scratch_too_small,
         "the scratch space that a kit asks for is enough");
}

} // namespace fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
  using namespace fuzz;
  static std::vector<std::string> words{*values, *values + *count};
  for (const Target& target : targets) {
    chosen = words.size() > 1 && words[1] == target.name ? &target : chosen;
  }
  if (chosen == nullptr) {
    fmt::print(stderr, "wits-fuzz: name one of these targets first:\n");
    for (const Target& target : targets) {
      fmt::print(stderr, "  {}\n", target.name);
    }
    std::exit(2);
  }

  words[1] = chosen->dictionary.empty()
                 ? "-max_len=1024"
                 : fmt::format("-dict={}/tests/fuzz/{}.dict", WITS_SOURCE_DIR, chosen->dictionary);
  if (std::all_of(words.begin() + 1, words.end(),
                  [](const std::string& word) { return word.starts_with('-'); })) {
    words.push_back(seeded_corpus());
  }
  static std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](std::string& word) { return word.data(); });
  *count = static_cast<int>(words.size());
  *values = pointers.data();
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  wits::Generator generator{seed};
  if (size == 0 || generator.chance(0.5F)) {
    return LLVMFuzzerMutate(data, size, room);
  }
  std::string text{data, data + size};
  if (fuzz::chosen->dictionary.empty()) {
    text[generator.below(static_cast<std::uint32_t>(size))] = static_cast<char>(
        fuzz::Numbers::first_wild + generator.below(256 - fuzz::Numbers::first_wild));
  } else {
    fuzz::change_a_number(text, generator);
  }
  return text.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

// NOLINTEND(readability-identifier-naming)
