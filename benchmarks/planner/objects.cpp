// Weights are in a dictionary, each action gives a list of steps on the heap, and a sort picks one.
#include "planner/objects.hpp"

#include "planner/action_objects.hpp"
#include "planner/flee_object.hpp"

#include <memory>
#include <string>
#include <unordered_map>

namespace bench::planner {
namespace {

struct Listed : Proposal {
  std::vector<Pathfinder::Stop> walk;
};

class ObjectPriest {
public:
  void operator()(Scene& scene) {
    unsigned on_task = ~0U; // A bit for each action that may cost more than is left.
    bool fell_short = false;
    for (float left = scene.units[0].action_points; left >= 1;) { // Nothing costs less.
      Context context{scene, paths_, left};
      std::vector<Listed> plans = gather(context, on_task);
      if (plans.empty()) {
        return;
      }
      std::sort(plans.begin(), plans.end(),
                [](const Listed& one, const Listed& other) { return one.key() < other.key(); });
      Listed& best = plans.front();
      if (best.cost > left) {
        while (!best.walk.empty() &&
               (best.walk.back().cost > left || context.keeps_out_of(best.walk.back().cell))) {
          best.walk.pop_back();
        }
        if (best.walk.empty()) {
          return;
        }
      }
      fell_short = fell_short || best.cost > left;
      on_task = fell_short ? 0 : (on_task == ~0U ? 0 : on_task) | 1U << best.action;
      left -= perform(scene, best, left);
      if (best.ability < 0) {
        return;
      }
    }
  }

private:
  std::vector<Listed> gather(Context& context, unsigned on_task) {
    std::vector<Listed> plans;
    const Scene& scene = context.scene;
    context.allies.reserve(scene.units.size());
    context.foes.reserve(scene.units.size());
    for (int index = 0; const Unit& unit : scene.units) {
      if (unit.health > 0) {
        (unit.team == scene.units[0].team ? context.allies : context.foes).push_back(index);
      }
      ++index;
    }
    flee_->prepare(context);
    for (std::size_t index = 0; index < actions_.size(); ++index) {
      const auto& [name, action] = actions_[index];
      context.most_cost = (on_task >> index & 1U) != 0 ? wits::infinity : context.action_points;
      auto proposal = action->propose(context, weights_.at(name));
      if (proposal && context.can_start(proposal->destination, proposal->cost)) {
        proposal->action = index;
        plans.push_back({*proposal, paths_.route(proposal->destination)});
      }
    }
    return plans;
  }

  /// Gives what it spent.
  static float perform(Scene& scene, const Listed& proposal, float left) {
    float spent = 0;
    for (const auto& stop : proposal.walk) {
      if (stop.cost <= left) {
        scene.walk(stop.cell);
        spent = stop.cost;
      }
    }
    if (proposal.ability >= 0 && proposal.cost <= left) {
      scene.use(proposal.ability, proposal.target, proposal.aim);
      spent = proposal.cost;
    }
    return spent;
  }

  std::unordered_map<std::string, float> weights_{
      {"attack", 10.F}, {"heal", 75.F}, {"buff", 50.F}, {"nuke", 50.F}, {"flee", 25.F}};
  std::shared_ptr<const FleeAction> flee_ = std::make_shared<FleeAction>();
  std::vector<std::pair<std::string, std::shared_ptr<const Action>>> actions_{
      {"attack", std::make_shared<AttackAction>()},
      {"heal", std::make_shared<SupportAction>(Purpose::heal)},
      {"buff", std::make_shared<SupportAction>(Purpose::buff)},
      {"nuke", std::make_shared<NukeAction>()},
      {"flee", flee_}};
  Pathfinder paths_;
};

} // namespace

std::function<void(Scene&)> make_object_priest() { return ObjectPriest{}; }

} // namespace bench::planner
