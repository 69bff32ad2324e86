namespace VillagerOptions { struct Eat : wits::Option<wits::Consider<profiled::Hunger, wits::Logistic<14, 0.7>>> {}; }
namespace VillagerOptions { struct Sleep : wits::Option<wits::Consider<profiled::Tiredness, wits::PiecewiseLinear<wits::Knot<0, 0>, wits::Knot<0.5, 0.9>, wits::Knot<1, 1>>>> {}; }
namespace VillagerOptions { struct Work : wits::Option<wits::Consider<profiled::Hunger, wits::Polynomial<3, -0.8, 1, 0>>, wits::Fixed<wits::Momentum, 0.2>> {}; }
using Villager = wits::Utility<
    wits::Fixed<VillagerOptions::Eat, 1.5>,
    VillagerOptions::Sleep,
    VillagerOptions::Work,
    wits::Fixed<profiled::Idle, 0.5>,
    wits::Softmax<0.1>>;
