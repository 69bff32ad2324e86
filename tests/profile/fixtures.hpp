#pragma once

#include <wits/profile.hpp>

// After the profile, to show that the order does not matter to archetypes.
#include <wits/planner.hpp>
#include <wits/selectors.hpp>
#include <wits/utility.hpp>

#include <map>
#include <optional>
#include <string>

namespace profiled {

using namespace wits;

struct Person {
  float hunger = 0;
  float tiredness = 0;
};
struct Hunger {
  static float measure(const Person& person) { return person.hunger; }
};
struct Tiredness {
  static float measure(const Person& person) { return person.tiredness; }
};

struct Eat : Option<Consider<Hunger, Logistic<tunable(10), tunable(0.5)>>> {};
struct Sleep
    : Option<
          Consider<Tiredness, PiecewiseLinear<Knot<0, 0>, Knot<0.5, tunable(0.5)>, Knot<1, 1>>>> {};
struct Work
    : Option<Consider<Hunger, Polynomial<tunable(2), tunable(-1), 1>>, Tunable<Momentum, 0>> {};
struct Idle : Option<Consider<Tiredness, Linear<0, 0.25>>> {};

struct Villager : Utility<Tunable<Eat, 1>, Sleep, Work, Fixed<Idle, 0.5>, Tunable<SwitchMargin, 0>,
                          Softmax<tunable(0.25)>> {};

using Files = std::map<std::string, std::string>;

/// Reads "a.toml" from among these.
inline Profile read_among(const Files& files) {
  return read_profile("a.toml", [&](const std::filesystem::path& path) {
    const auto found = files.find(path.lexically_normal().generic_string());
    return found != files.end() ? std::optional{found->second} : std::nullopt;
  });
}

inline Profile profile_of(const std::string& lines) {
  return read_among({{"a.toml", "version = 1\n" + lines}});
}

/// NaN if there is no such knob.
template <class Whole>
float number(const Whole& whole, std::string_view name) {
  float found = std::numeric_limits<float>::quiet_NaN();
  for_each_knob(whole, [&](const KnobPath& path, const auto& weight) {
    found = path.matches(name) ? weight.value() : found;
  });
  return found;
}

} // namespace profiled
