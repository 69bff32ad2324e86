#include "fuzz/fuzz.hpp"
#include "profile/fixtures.hpp"
#include "support/files.hpp"

#include <wits/planner.hpp>
#include <wits/profile.hpp>
#include <wits/trainer/tunable.hpp>

#include <algorithm>
#include <bit>

namespace fuzz {
namespace {

struct Priest : wits::TunablePlanner {};
struct Leader : wits::TunableTrainer {};
using Cast = wits::Roster<profiled::Villager, Priest, Leader>;

std::vector<std::uint32_t> bits_of(const Cast& cast) {
  std::vector<std::uint32_t> bits;
  wits::for_each_knob(cast, [&](const wits::KnobPath& /*path*/, const auto& weight) {
    bits.push_back(std::bit_cast<std::uint32_t>(weight.value()));
  });
  return bits;
}

} // namespace

/// What follows a form feed is the text of every other file, for the first to inherit.
void read_profile(std::string_view text) {
  const std::string_view first = text.substr(0, text.find('\f'));
  const auto read = [&](const std::filesystem::path& path) {
    const bool is_missing = path != "a.toml" && first.size() == text.size();
    return is_missing ? std::nullopt
                      : std::optional<std::string>{
                            path == "a.toml" ? first : text.substr(first.size() + 1)};
  };
  Cast cast;
  if (const auto status = wits::apply_profile(wits::read_profile("a.toml", read), cast); !status) {
    expect(!status.file.empty() && !status.cause.empty(), "an error names a file and a cause");
    expect(status.line <= static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1,
           "an error's line is in the file");
    expect(bits_of(cast) == bits_of(Cast{}), "a refused profile changes nothing");
    return;
  }
  Cast again;
  const auto written = profiled::read_among({{"a.toml", wits::write_profile(cast)}});
  expect(wits::apply_profile(written, again) && bits_of(again) == bits_of(cast),
         "a profile reads back to the bit");
}

Seeds profile_seeds() {
  Seeds seeds{wits::write_profile(Cast{}),
              "version = 1\ninherits = \"b.toml\"\nPriest = {archetype = 'Mage', Flee = 0x10}\n"
              "\fversion = 1\n[Villager.Eat]\nweight = 2.5e-3\n\"Hunger\".Steepness = 1_0\n"};
  for (const char* folder : {"examples/profiles", "tests/profile"}) {
    for (const auto& file : support::files_in(support::source_folder() / folder, ".toml")) {
      seeds.push_back(support::text_of(file));
    }
  }
  return seeds;
}

} // namespace fuzz
