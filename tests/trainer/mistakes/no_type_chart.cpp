// error: give it a const member `effectiveness`
// blames: SeeEffectiveness
// spares: SeePower
#include <wits/trainer.hpp>

struct Chartless {
  std::vector<wits::trainer::Creature> all;
  int turn = 1;
  const auto& creatures(int /*bank*/) const { return all; }
};

wits::Generator generator;
auto orders = wits::TrainerLv2{}.trigger(Chartless{}, {}, generator);
