// A move's score as a class hierarchy, which `objects` and `virtuals` share.
#pragma once

#include "trainer/formulas.hpp"

#include <memory>
#include <vector>

namespace bench::trainer {

struct Appraisal {
  float power = 100;
  float effectiveness = 1;
  float stat_ratio = 1;
  bool sees_damage = false;
};

/// One capability that has a say in a move's score.
class Sense {
public:
  virtual ~Sense() = default;
  virtual void notice(const Move& move, const Creature& user, const Creature& target,
                      Appraisal& appraisal) const = 0;
};

class PowerSense final : public Sense {
  void notice(const Move& move, const Creature& /*user*/, const Creature& /*target*/,
              Appraisal& appraisal) const override {
    appraisal.power = move.power;
    appraisal.sees_damage = true;
  }
};

class EffectivenessSense final : public Sense {
  void notice(const Move& move, const Creature& user, const Creature& target,
              Appraisal& appraisal) const override {
    appraisal.effectiveness = effectiveness(move, user, target);
    appraisal.sees_damage = true;
  }
};

class MoveKindSense final : public Sense {
  void notice(const Move& move, const Creature& user, const Creature& target,
              Appraisal& appraisal) const override {
    if (move.category != MoveCategory::status) {
      appraisal.stat_ratio = stat_ratio(move, user, target);
    }
  }
};

/// Scores a move with a list of senses that is put together at run time, once.
class VirtualScorer {
public:
  explicit VirtualScorer(const Flags& flags) {
    if (flags.see_power) {
      senses_.push_back(std::make_unique<PowerSense>());
    }
    if (flags.see_effectiveness) {
      senses_.push_back(std::make_unique<EffectivenessSense>());
    }
    if (flags.see_move_kind) {
      senses_.push_back(std::make_unique<MoveKindSense>());
    }
  }

  float operator()(const Battle& battle, const Move& move, const Creature& user,
                   const Creature& target) const {
    Appraisal seen;
    for (const auto& sense : senses_) {
      sense->notice(move, user, target, seen);
    }
    if (!seen.sees_damage) {
      return seen.stat_ratio;
    }
    if (move.category == MoveCategory::status) {
      return seen.effectiveness == 0 ? 0 : fresh(battle, user);
    }
    return damage_score(seen.power, seen.effectiveness) * seen.stat_ratio;
  }

private:
  std::vector<std::unique_ptr<Sense>> senses_;
};

} // namespace bench::trainer
