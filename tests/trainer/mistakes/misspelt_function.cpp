// error: check its spelling
// blames: Bold
// spares: SeePower
#include <wits/trainer.hpp>

struct Bold {
  static float factr(const auto& /*use*/) { return 2; }
};

wits::Trainer<wits::SeePower, Bold> ai;
