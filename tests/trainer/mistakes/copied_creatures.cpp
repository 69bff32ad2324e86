// error: `creatures` must not give copies
#include <wits/trainer.hpp>

struct Copying {
  std::vector<wits::trainer::Creature> creatures(int /*bank*/) const { return {}; }
};

wits::Generator generator;
auto orders = wits::Wild{}.trigger(Copying{}, {}, generator);
