// An agent whose numbers are its options' scores.
#pragma once

#include <wits/utility.hpp>

#include <array>
#include <sstream>
#include <string>
#include <vector>

namespace fixtures {

struct Foe {
  int id = 0;
  float threat = 0;
};

struct Agent {
  std::array<float, 4> values{};
  std::vector<Foe> foes{};
  bool is_awake = true;

  mutable std::array<int, 4> value_readings{};
  mutable int threat_readings = 0;
  mutable int searches = 0;
};

template <std::size_t Index>
struct Value {
  static float measure(const Agent& agent) {
    ++agent.value_readings[Index];
    return agent.values[Index];
  }
};
struct Threat {
  static float measure(const Agent& agent, const Foe& foe) {
    ++agent.threat_readings;
    return foe.threat;
  }
};
struct Foes {
  static const std::vector<Foe>& targets(const Agent& agent) {
    ++agent.searches;
    return agent.foes;
  }
};
struct FoesById : Foes {
  static int identify(const Foe& foe) { return foe.id; }
};
struct Awake {
  static bool allows(const Agent& agent) { return agent.is_awake; }
};
struct Beatable {
  static bool allows(const Agent& /*agent*/, const Foe& foe) { return foe.threat < 0.9F; }
};

template <class... Extras>
struct A : wits::Option<Value<0>, Extras...> {};
template <class... Extras>
struct B : wits::Option<Value<1>, Extras...> {};
template <class... Extras>
struct C : wits::Option<Value<2>, Extras...> {};

/// The name of the pick, with its target if it has one, or "-".
template <class Pick>
std::string describe(const Pick& pick) {
  return std::string{pick.name()} + (pick.target == Pick::none ? "" : std::to_string(pick.target));
}
template <class Pick>
std::string describe(const wits::Result<Pick>& result) {
  return result ? describe(*result) : "-";
}

template <class Pick>
bool same(const wits::Result<Pick>& first, const wits::Result<Pick>& second) {
  return first && second ? *first == *second : first.error().problem == second.error().problem;
}

/// Writes `[Option Term=raw*weight ... :score` or `[Option !Veto`, and then `>Option`.
struct Story : wits::NoTracer {
  std::ostringstream text;

  void option(const auto& pick) { text << '[' << describe(pick) << ' '; }
  void leave(const wits::Term& term) {
    text << term.name << '=' << term.raw << '*' << term.weight << ' ';
  }
  void scored(float score) { text << ':' << score << ' '; }
  void vetoed(std::string_view reason) { text << '!' << reason << ' '; }
  void threshold(float score) { text << '^' << score << ' '; }
  void picked(const auto& pick, float /*score*/) { text << '>' << describe(pick); }
};

} // namespace fixtures
