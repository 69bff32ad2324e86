#include "games/common/profile.hpp"
#include "lab/designer/commands.hpp"
#include "lab/designer/games.hpp"

#include <wits/profile/freeze.hpp>
#include <wits/profile/write.hpp>

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace designer {
namespace {

/// Calls `visit(name, defaults)` for all that the lab can read a profile into. Lone AIs come first.
template <class Visit>
void for_each_subject(const Visit& visit) {
  visit("tactician", wits::TunableTactician{});
  visit("planner", wits::TunablePlanner{});
  visit("trainer", wits::TunableTrainer{});
  visit("battlefield", wits::TunableTactician::With<wits::tactician::BattlefieldTunables>{});
  visit("skirmish", skirmish::Minds{});
  visit("shooter", shooter::Minds{});
  visit("dungeon", dungeon::Minds{});
  visit("duel", duel::Mind{});
}

template <class Write>
std::string text_for(const std::string& game, const Write& write) {
  std::optional<std::string> text;
  for_each_subject([&](std::string_view name, const auto& defaults) {
    if (name == game) {
      text = write(defaults);
    }
  });
  if (!text) {
    throw common::InputError{fmt::format(
        "there is no game \"{}\": the games are skirmish, shooter, dungeon and duel, and the "
        "lone AIs are tactician, battlefield, planner and trainer",
        game)};
  }
  return *text;
}

/// How many letters of the profile's first names would have to change for them all to be known.
template <class Minds>
std::size_t misfit(const wits::Profile& profile, Minds minds) {
  constexpr std::size_t enough = 20;
  std::size_t letters = 0;
  for (const wits::Profile::File& file : profile.files) {
    for (std::size_t index = 0; index < std::min(file.entries.size(), enough); ++index) {
      const wits::Profile::Entry& entry = file.entries[index];
      letters += wits::apply_profile({.files = {{file.path, {entry}}}}, minds).distance;
    }
  }
  return letters;
}

std::string best_fit(const wits::Profile& profile) {
  std::string best;
  std::size_t least = SIZE_MAX;
  for_each_subject([&](std::string_view name, const auto& defaults) {
    // A profile that applies whole beats one that only begins well.
    auto minds = defaults;
    const std::size_t letters =
        wits::apply_profile(profile, minds) ? 0 : 1 + misfit(profile, defaults);
    if (letters < least) {
      least = letters;
      best = name;
    }
  });
  return best;
}

bool is_word_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

/// "cave-troll.toml" gives "CaveTroll".
std::string type_name_for(const std::string& file) {
  std::string name;
  bool starts_word = true;
  for (const char letter : std::filesystem::path{file}.stem().string()) {
    if (is_word_letter(letter)) {
      name += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
    }
    starts_word = !is_word_letter(letter);
  }
  return wits::profile::is_type_name(name) ? name : "Frozen" + name;
}

} // namespace

std::string default_profile(const std::string& game) {
  return text_for(game, [&]<class Minds>(const Minds& defaults) {
    std::string text =
        fmt::format("# The defaults of the {}. A line that you delete keeps its default.\n"
                    "# To build on another profile, add a line such as: inherits = \"base.toml\"\n",
                    game);
    if (wits::IsRoster<Minds>) {
      text += "# A name above the first [section] is set in every section.\n";
    }
    if (game == "dungeon" || game == "planner") {
      text += "# A line such as archetype = \"Priest\" gives the numbers that are not set here:\n"
              "# those of a Warrior, Priest, Mage or Archer. A weight of 0 turns an action off.\n";
    } else if (game == "skirmish" || game == "shooter" || game == "tactician" ||
               game == "battlefield") {
      text += "# A weight of 0 turns a modifier off, and one below 0 asks for its opposite.\n";
    }
    return text + wits::write_profile(defaults);
  });
}

std::string freeze(const FreezeOptions& options) {
  const std::string name = options.name.value_or(type_name_for(options.file));
  if (!wits::profile::is_type_name(name)) {
    throw common::InputError{fmt::format(
        "--name must be a C++ name that is no keyword and is not reserved, but is \"{}\"", name)};
  }
  const wits::Profile profile = common::read_profile(options.file);
  const std::string game = options.game ? *options.game : best_fit(profile);
  return text_for(game, [&](auto minds) {
    common::apply(profile, minds);
    return fmt::format("// Frozen from {}, over the defaults of the {}.\n{}",
                       common::printable(std::filesystem::path{options.file}.filename().string()),
                       game, wits::freeze(minds, name));
  });
}

} // namespace designer
