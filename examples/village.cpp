// The utility kit: a day in a village whose people eat, sleep, work and run from a wolf.
#include <wits/utility.hpp>

#include <array>
#include <cstdio>
#include <vector>

namespace ai = wits::utility;

namespace {

struct Stall {
  const char* name;
  float place;
  int meals;
};

struct Village {
  std::array<Stall, 2> stalls{{{"bakery", 2, 3}, {"inn", 9, 9}}};
  bool wolf_is_near = false;
};

struct Villager {
  const char* name;
  const Village* village;
  float place;
  float hunger;
  float hours_awake;
};

// [inputs]
struct Hunger {
  static float measure(const Villager& me) { return me.hunger; }
};
struct HoursAwake {
  static float measure(const Villager& me) { return me.hours_awake; }
};
struct Distance {
  static float measure(const Villager& me, const Stall& at) {
    return ai::absolute(at.place - me.place);
  }
};
struct Stalls {
  static const auto& targets(const Villager& me) { return me.village->stalls; }
};
struct HasFood {
  static bool allows(const Villager& /*me*/, const Stall& stall) { return stall.meals > 0; }
};
struct SeesWolf {
  static bool allows(const Villager& me) { return me.village->wolf_is_near; }
};
// [/inputs]

// [options]
struct Eat
    : ai::Option<Stalls, HasFood, ai::Fixed<ai::Cooldown, 3>,
                 ai::CompensatedProduct<ai::Consider<Hunger, ai::Logistic<ai::tunable(10), 0.6>>,
                                        ai::Consider<Distance, ai::Rescale<20, 0>>>> {};
struct Sleep : ai::Option<ai::Consider<HoursAwake, ai::Rescale<0, 20>, ai::Polynomial<3>>,
                          ai::Fixed<ai::Commitment, 6>> {};
struct Work : ai::Option<ai::Consider<Hunger, ai::Linear<-0.5, 1>>> {};
struct Hide : ai::Option<SeesWolf, ai::Fixed<ai::Priority, 1>, ai::Urgent> {};

using Mind =
    ai::Utility<Eat, Sleep, ai::Tunable<Work, 0.5>, Hide, ai::Fixed<ai::SwitchMargin, 0.05>>;
// [/options]

void act(Villager& me, Village& village, const Mind::Pick& pick, Mind::Memory& memory) {
  me.hunger += 0.07F;
  me.hours_awake += 1;
  // [act]
  if (pick.is<Eat>()) {
    Stall& stall = village.stalls[static_cast<std::size_t>(pick.target)];
    --stall.meals;
    me.place = stall.place;
    me.hunger = 0;
    memory.finish(); // The meal is over, so its cool-down starts.
  } else if (pick.is<Sleep>()) {
    me.hours_awake = ai::larger(me.hours_awake - 3, 0);
  }
  memory.advance(1);
  // [/act]
}

} // namespace

int main() {
  Village village;
  std::array<Villager, 3> villagers{{{"Miller", &village, 1, 0.6F, 2},
                                     {"Smith", &village, 8, 0.2F, 9},
                                     {"Weaver", &village, 4, 0.4F, 13}}};
  std::printf("hour  %-14s%-14s%s\n", villagers[0].name, villagers[1].name, villagers[2].name);

  // [crowd]
  const Mind mind;
  std::vector<Mind::Memory> memories(villagers.size());
  std::vector<ai::Result<Mind::Pick>> picks(villagers.size());
  // [/crowd]
  for (unsigned hour = 0; hour < 24; ++hour) {
    village.wolf_is_near = hour == 5;
    // [decide]
    if (const ai::Status status = ai::decide_all(mind, villagers, memories, picks, {.seed = hour});
        !status) {
      std::puts(status.error().message);
      return 1;
    }
    // [/decide]

    std::printf("%4u  ", hour);
    for (std::size_t index = 0; index < villagers.size(); ++index) {
      const auto& pick = picks[index];
      const std::string_view name = pick ? pick->name() : "Idle";
      const bool eats = pick && pick->is<Eat>();
      std::printf("%-6.*s%-8s", static_cast<int>(name.size()), name.data(),
                  eats ? village.stalls[static_cast<std::size_t>(pick->target)].name : "");
      act(villagers[index], village, pick ? *pick : Mind::Pick{}, memories[index]);
    }
    std::puts("");
  }
}
