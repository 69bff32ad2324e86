struct Eat : wits::Option<wits::Consider<profiled::Hunger, wits::Logistic<14, 0.7>>> {};
struct Sleep : wits::Option<wits::Consider<profiled::Tiredness, wits::PiecewiseLinear<wits::Knot<0, 0>, wits::Knot<0.5, 0.9>, wits::Knot<1, 1>>>> {};
struct Work : wits::Option<wits::Consider<profiled::Hunger, wits::Polynomial<3, -0.8, 1, 0>>, wits::Fixed<wits::Momentum, 0.2>> {};
using Villager = wits::Utility<
    wits::Fixed<Eat, 1.5>,
    Sleep,
    Work,
    wits::Fixed<profiled::Idle, 0.5>,
    wits::Softmax<0.1>>;
