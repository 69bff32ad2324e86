// Policies of a game's own for the utility kit.
#pragma once

#include <wits/utility.hpp>

#include <vector>

namespace utility_recipes {

namespace ai = wits::utility;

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
  static constexpr ai::Bounds allowed{1, 1000};
};

template <ai::Setting Paces>
struct Audible : ai::Parts<ai::Parameter<Earshot, Paces>> {
  bool allows(const Guard& /*guard*/, const Noise& noise) const {
    return noise.distance <= this->template get<Earshot>();
  }
};
// [/parameter]

// [options]
struct Investigate : ai::Option<Noises, Audible<ai::tunable(30)>, Loudness> {};
struct Patrol : ai::Option<Boredom> {};
struct Nap : ai::Option<OffDuty> {};

using Sentry = ai::Utility<Investigate, Patrol, Nap>;
// [/options]

struct Spot {
  const char* name = "";
  float distance = 0;
  bool is_hidden = false;
  bool is_reachable = true;
};

struct Soldier {
  std::vector<Spot> spots{};
  mutable int queries = 0;

  [[nodiscard]] bool ray_is_blocked(const Spot& spot) const {
    ++queries;
    return spot.is_hidden;
  }
  [[nodiscard]] bool finds_path(const Spot& spot) const {
    ++queries;
    return spot.is_reachable;
  }
};

// [query]
struct Spots {
  static const auto& targets(const Soldier& me) { return me.spots; }
};
struct Distance {
  static float measure(const Soldier& /*me*/, const Spot& spot) { return spot.distance; }
};
struct Hidden {
  static bool measure(const Soldier& me, const Spot& spot) { return me.ray_is_blocked(spot); }
};
struct Reachable {
  static bool allows(const Soldier& me, const Spot& spot) { return me.finds_path(spot); }
};

// A hidden spot is worth a walk of 20 paces more.
using Worth = ai::Sum<ai::Fixed<ai::Costly<Hidden>, 20>, ai::Fixed<Distance, -1>>;
struct TakeCover : ai::Option<Spots, ai::Costly<Reachable>, Worth> {};

using BestCover = ai::Utility<TakeCover, ai::AllowAnyScore>;
// [/query]

} // namespace utility_recipes
