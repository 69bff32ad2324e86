// error: reads the fact `effectiveness`
#include <wits/trainer.hpp>

struct Chartless {
  std::vector<wits::Creature> all;
  int turn = 1;
  const auto& creatures(int /*bank*/) const { return all; }
};

wits::Generator generator;
auto orders = wits::TrainerLv2{}.trigger(Chartless{}, {}, generator);
