// One formula, composed from policies and written by hand.
#include <wits/core/combinators.hpp>

using namespace wits;

struct Shot {
  float damage, health, distance, cover;
};

struct Share {
  static float score(const Shot& shot) { return shot.damage / shot.health; }
};
struct Distance {
  static float score(const Shot& shot) { return shot.distance; }
};
struct Exposure {
  static float score(const Shot& shot) { return 1 - shot.cover; }
};
struct Squared {
  float operator()(float value) const { return value * value; }
};

using Scorer = Sum<Fixed<Product<Share, Exposure>, 2.5>, Fixed<Consider<Distance, Squared>, -0.25>,
                   Fixed<Exposure, 1>>;

extern "C" float composed(const Shot& shot) {
  NoTracer silent;
  return evaluate<float>(
      Scorer{}, [&](const auto& modifier) { return modifier.score(shot); }, silent);
}

extern "C" float by_hand(const Shot& shot) {
  return 2.5F * (shot.damage / shot.health * (1 - shot.cover)) +
         -0.25F * (shot.distance * shot.distance) + (1 - shot.cover);
}
