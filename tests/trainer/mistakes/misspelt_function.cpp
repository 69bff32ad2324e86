// error: has no function that a Trainer calls
#include <wits/trainer.hpp>

struct Bold {
  static float factr(const auto& /*use*/) { return 2; }
};

wits::Trainer<Bold> ai;
