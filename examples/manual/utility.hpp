// Policies of a game's own for the utility kit.
#pragma once

#include <wits/utility.hpp>

#include <vector>

namespace recipes {

using namespace wits;

struct Noise {
  int id = 0;
  float loudness = 0;
  float distance = 0;
};

struct Guard {
  float boredom = 0;
  bool is_on_duty = true;
  std::vector<Noise> noises{};
};

// [input]
struct Boredom {
  static float measure(const Guard& guard) { return guard.boredom; }
};
struct Loudness {
  static float measure(const Guard& /*guard*/, const Noise& noise) { return noise.loudness; }
};
// [/input]

// [filter]
struct OffDuty {
  static bool allows(const Guard& guard) { return !guard.is_on_duty; }
};
// [/filter]

// [source]
struct Noises {
  static const auto& targets(const Guard& guard) { return guard.noises; }
  static int identify(const Noise& noise) { return noise.id; }
};
// [/source]

// [parameter]
struct Earshot {
  static constexpr Bounds allowed{1, 1000};
};

template <Setting Paces>
struct Audible : Parts<Parameter<Earshot, Paces>> {
  bool allows(const Guard& /*guard*/, const Noise& noise) const {
    return noise.distance <= this->template get<Earshot>();
  }
};
// [/parameter]

// [options]
struct Investigate : Option<Noises, Audible<tunable(30)>, Loudness> {};
struct Patrol : Option<Boredom> {};
struct Nap : Option<OffDuty> {};

using Sentry = Utility<Investigate, Patrol, Nap>;
// [/options]

} // namespace recipes
