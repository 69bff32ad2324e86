#include "games/shooter/script.hpp"

#include <algorithm>
#include <vector>

namespace shooter {
namespace {

// What a place is worth, beside the chance in per cent of its best shot.
constexpr int low_cover_worth = 35;
constexpr int full_cover_worth = 50;
constexpr int objective_worth = 20;
constexpr int step_worth = 2;        ///< Of each step nearer to the objective.
constexpr int quiet_step_worth = 25; ///< The same, with no foe in sight.

class Script {
public:
  Script(const Game& game, const Board& board) : game_{game}, board_{board} {
    for (std::size_t index = 0; index < game.soldiers.size(); ++index) {
      if (game.soldiers[index].team != me_.team && game.soldiers[index].is_spotted) {
        foes_.push_back(index);
      }
    }
  }

  [[nodiscard]] Order order() const {
    if (me_.ammunition == 0) {
      return {actor_, {}, Action::reload};
    }
    if (const std::optional<Cell> aim = group_to_throw_at()) {
      return {actor_, {}, Action::throw_grenade, 0, *aim};
    }
    const Shot shot = best_shot(me_.body());
    if (me_.action_points == 2) { // To run on with the second point only loses more games.
      if (std::vector<Cell> route = best_move(); !route.empty()) {
        return {actor_, std::move(route)};
      }
    }
    if (shot.chance > 0) {
      return {actor_, {}, Action::shoot, shot.target};
    }
    const bool has_time_to_reload = me_.action_points == 2 && me_.ammunition < me_.kind->clip;
    return {actor_, {}, has_time_to_reload ? Action::reload : Action::watch};
  }

private:
  struct Shot {
    int chance = 0;
    std::size_t target = 0;
  };

  [[nodiscard]] bool is_on_objective(Square body) const {
    return steps_between(body, game_.ground.objective) == 0;
  }

  /// The best chance, and of equal ones the weaker foe.
  [[nodiscard]] Shot best_shot(Square from) const {
    Shot best;
    for (const std::size_t index : foes_) {
      const Soldier& foe = game_.soldiers[index];
      if (steps_between(from, foe.body()) <= me_.kind->range &&
          game_.ground.sees(from, foe.body())) {
        const int chance = odds_of(Action::shoot, game_.ground, from, foe.body()).hit;
        if (chance > best.chance ||
            (chance == best.chance && foe.health < game_.soldiers[best.target].health)) {
          best = {chance, index};
        }
      }
    }
    return best;
  }

  /// The blast that catches the most foes, if that is two or more, and no comrade.
  [[nodiscard]] std::optional<Cell> group_to_throw_at() const {
    const int range = me_.ability(Action::throw_grenade).range;
    std::optional<Cell> best;
    int most = 1;
    for (const Cell aim :
         Square{me_.corner - Cell{range, range}, me_.grenades > 0 ? 2 * range + 1 : 0}.cells()) {
      int caught = 0;
      for (const Soldier& soldier : game_.soldiers) {
        if (soldier.is_alive() && steps_between(soldier.body(), blast_at(aim)) == 0) {
          caught += soldier.team == me_.team ? -100 : int{soldier.is_spotted};
        }
      }
      if (caught > most && game_.ground.contains(aim)) {
        most = caught;
        best = aim;
      }
    }
    return best;
  }

  /// Cover against the foe that has the best angle, a good shot, and nearness to the objective.
  [[nodiscard]] float worth_of(Square body, float walk_to_objective) const {
    Cover cover = Cover::full;
    for (const std::size_t index : foes_) {
      const Square foe = game_.soldiers[index].body();
      cover = game_.ground.sees(foe, body) ? std::min(cover, game_.ground.cover(body, foe)) : cover;
    }
    if (foes_.empty()) {
      const Cell far_side{me_.team == 0 ? game_.ground.columns : -1, game_.ground.rows / 2};
      cover = game_.ground.cover(body, {far_side});
    }
    const int shelter =
        std::array{0, low_cover_worth, full_cover_worth}[static_cast<std::size_t>(cover)];
    return static_cast<float>(shelter + best_shot(body).chance +
                              (is_on_objective(body) ? objective_worth : 0)) -
           static_cast<float>(foes_.empty() ? quiet_step_worth : step_worth) *
               std::min(walk_to_objective, 1000.F);
  }

  /// For one action point.
  [[nodiscard]] std::vector<Cell> best_move() const {
    namespace map = wits::board;
    std::vector<map::Body> foes;
    std::vector<map::Body> comrades;
    for (const Soldier& soldier : game_.soldiers) {
      if (soldier.is_alive() && &soldier != &me_ &&
          (soldier.team == me_.team || soldier.is_spotted)) {
        (soldier.team == me_.team ? comrades : foes).push_back(body_of(soldier.body()));
      }
    }
    std::vector<map::Cell> goals;
    for (const Cell cell : game_.ground.objective.cells()) {
      goals.push_back({cell.x, cell.y});
    }
    const map::Body body = body_of(me_.body());
    const auto stride = static_cast<float>(me_.stride());
    std::vector<std::byte> memory(map::reach_size(board_, stride) +
                                  map::distances_size(board_, body));
    wits::Scratch scratch{memory};
    const auto reach = map::reach(board_, body, stride, {foes, comrades}, scratch);
    const auto walks = map::distances(board_, goals, body, scratch);
    require(reach);
    require(walks);

    map::Cell best = body.cell;
    float most = -wits::infinity;
    for (const map::Place& place : *reach) {
      if (const float worth =
              worth_of({{place.cell.x, place.cell.y}, body.size}, walks->at(place.cell));
          worth > most) {
        most = worth;
        best = place.cell;
      }
    }
    std::vector<map::Cell> room(reach->slots());
    std::vector<Cell> route;
    for (const map::Cell cell : reach->route(best, room)) {
      route.push_back({cell.x, cell.y});
    }
    return route;
  }

  const Game& game_;
  const Board& board_;
  std::size_t actor_ = game_.next_actor();
  const Soldier& me_ = game_.soldiers[actor_];
  std::vector<std::size_t> foes_; ///< In the side's sight.
};

} // namespace

Order scripted_order(const Game& game, const Board& board) { return Script{game, board}.order(); }

} // namespace shooter
