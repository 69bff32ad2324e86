// A game's own types, as awkward as an engine makes them. This header knows nothing of wits.
#pragma once

#include "support/engine_types.hpp"

#include <array>
#include <cstddef>

namespace army {

struct Vector3 {
  float x, y, z; ///< y is up.
};

struct Weapon {
  float range = 0;
  float damage = 0;
  float cost = 1;
};

struct Soldier {
  int team = 0;
  Vector3 position{};
  float health = 50;
  float max_health = 50;
  float move_radius = 4;
  float action_points = 3;
  support::UnrealArray<Weapon> weapons{};
};

struct Spot {
  Vector3 position;
};

struct Floor {
  int columns = 12;
  int rows = 40;
  static float walk_cost(int /*x*/, int /*y*/) { return 1; }
  static bool blocks_sight(int /*x*/, int /*y*/) { return false; }
};

/// Its units are handles that give copies, and some are empty.
struct Level {
  support::BareList<support::CopyingHandle<Soldier>> units;
  Floor grid;

  static const Weapon& simulate(const Soldier& /*actor*/, const Weapon& weapon,
                                const Soldier& /*unit*/) {
    return weapon; // NOLINT(bugprone-return-const-ref-from-parameter): wits must cope with this
  }
};

struct Technique {
  int power = 0;
};

struct Beast {
  int health = 100;
  int max_health = 100;
  int last_sent_turn = 0;
  support::BareList<Technique> moves{};
};

struct Arena {
  std::array<support::GodotVector<const Beast*>, 2> banks;
  int turn = 1;

  [[nodiscard]] const auto& creatures(int bank) const {
    return banks[static_cast<std::size_t>(bank)];
  }
};

struct Guard {
  float fatigue = 0;
  support::BareList<float> noises{};
};

} // namespace army
