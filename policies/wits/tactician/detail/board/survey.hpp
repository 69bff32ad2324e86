// The places of one turn on a board. Each of their facts is worked out for all of them at once,
// when it is first read.
#pragma once

#include <wits/tactician/bundle.hpp>
#include <wits/tactician/detail/board/bearings.hpp>
#include <wits/tactician/detail/board/lines_of_fire.hpp>
#include <wits/tactician/detail/board/pieces.hpp>
#include <wits/tactician/detail/board/threats.hpp>
#include <wits/tactician/detail/board/walk.hpp>
#include <wits/tactician/turn.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>

namespace wits::tactician {

/// What a game's own functions may take a place of a board as.
struct BoardPlace {
  board::Cell
      cell; ///< The body's middle cell; for an even side, the one above and left of the middle.
  Vec2 position;
  float cost; ///< Of its route: in action points if the AI spends them.
  float height;
};

namespace detail {

template <class Survey>
struct PlaceOf : BoardPlace {
  using IsSurveyed = void;

  [[nodiscard]] bool is_start() const { return index == 0; }
  [[nodiscard]] WITS_INLINE float cover() const { return survey->covers()[index]; }
  [[nodiscard]] WITS_INLINE float exposure() const { return survey->exposures()[index]; }
  [[nodiscard]] WITS_INLINE float flanked_foes() const { return survey->flanked_foes()[index]; }
  [[nodiscard]] float way_danger() const {
    return way != board::detail::Way::none ? survey->walk.ways[way].danger : 0;
  }
  [[nodiscard]] float threat() const {
    float sum = 0;
    for_each_threat([&](std::size_t /*unit*/, float damage) { sum += damage; });
    return sum;
  }
  /// Calls `visit(unit, damage)` for each foe that could hit it on its next turn.
  void for_each_threat(const auto& visit) const {
    const float* damages = survey->threats() + index;
    for (const Foe& foe : survey->pieces.foes.list()) {
      if (*damages > 0) {
        visit(std::size_t{foe.unit}, *damages);
      }
      damages += survey->count;
    }
  }
  [[nodiscard]] float goal_distance() const { return survey->goal_distances()[index]; }
  [[nodiscard]] float goal_progress() const { return progress(survey->goal_distances()); }
  [[nodiscard]] float search_progress() const { return progress(survey->search_distances()); }
  [[nodiscard]] float path_progress() const { return progress(survey->foe_distances()); }
  [[nodiscard]] float chase_progress(bool has_stalled) const {
    return progress(survey->quarry_distances(has_stalled));
  }
  [[nodiscard]] float watched_share() const { return survey->watched_shares()[index]; }

  std::uint32_t index;
  std::uint32_t way; ///< Among the safest ways, if there was anything to be safe from.
  const Survey* survey;

private:
  [[nodiscard]] float progress(const float* walks) const {
    return detail::progress_of(walks, index, survey->walk.budget);
  }
};

/// `Listed` holds the AI's policies that choose a part of the search.
template <class Game, class Listed>
class WITS_PER_TARGET Survey {
  using Unit = UnitIn<Game>;
  using Kind = TurnKindOf<Listed>;
  /// A safer way may leave less for the rest of the turn, so the cheapest is then a place too.
  static constexpr bool lists_cheapest =
      (Kind::spends_points || Kind::moves_on) && Walk<BoardIn<Game>>::template may_be_harmed<Unit>;

public:
  using Map = BoardIn<Game>;
  using Cells = typename Map::Shape;
  using Metric = MetricOf<Game, Listed>;
  using Place = PlaceOf<Survey>;
  using AnyTurn = RuledTurn<Game, Rules<Game, Place, Listed>>;

  static constexpr bool has_goals = fact::goals.known<Game, Unit>;
  static constexpr bool has_goal_field = requires(const Game& game, const Unit& unit) {
    requires has_goals;
    fact::goals(game, unit).next(detail::board_of(game), board::Cell{});
  };
  static constexpr bool knows_seen_ground = fact::has_seen.known<Game, Unit, board::Cell>;

  struct Sizes {
    std::size_t cells; ///< That a walk could reach.
    std::size_t walk;  ///< In bytes, as are the next two.
    std::size_t work;
    std::size_t total;
  };

  /// For a unit with this allowance, among foes that walk no farther than `foe_walk`.
  static Sizes sizes_for(const Game& scene, std::size_t units, const Unit& actor, float foe_walk) {
    const Map& map = detail::board_of(scene);
    const float budget = Allowance::of<Kind::spends_points>(actor).longest_walk();
    const std::size_t cells = Walk<Map>::Ways::cells_within(map, budget);
    const std::size_t places = lists_cheapest ? 2 * cells : cells;
    const std::size_t walk = Walk<Map>::template scratch_size<Unit>(map, budget);
    std::size_t sources = knows_seen_ground ? map.cells() : 0;
    const auto count = [&](board::Cell /*cell*/) { ++sources; };
    for_each_goal(scene, actor, count);
    for_each_last_seen(scene, actor, count);
    sources += units * board::Body::largest * board::Body::largest;
    const board::Body body = detail::body_of<Cells>(actor);
    const std::size_t for_field = Scratch::padded(sources * sizeof(board::Cell)) +
                                  (std::max)(board::distances_size(map, body),
                                             board::distances_size(map, {.kind = body.kind}));
    const std::size_t for_threat = 3 * Scratch::padded(units * sizeof(board::Body)) +
                                   board::reach_size(map, foe_walk) +
                                   Scratch::padded(places * sizeof(std::uint32_t));
    const std::size_t work =
        Scratch::alignment + (std::max)({for_field, for_threat, board::view_size(map)});
    // Nine facts, the threat of each foe, and what takes no more room: shelters, sightings and
    // spare bytes.
    const std::size_t columns = 9 + units + 2 + (units / 16 + 1) + 1;
    const std::size_t column = Scratch::padded(blocks_for(places) * block_size * sizeof(float));
    return {cells, walk, work,
            Scratch::alignment + Scratch::padded(sizeof(Survey)) + Pieces::scratch_size(units) +
                (Kind::moves_on ? 2 : 1) * Scratch::padded(walk) + Scratch::padded(work) +
                Scratch::padded(places * sizeof(Place)) +
                2 * Scratch::padded(cells * sizeof(board::Cell)) + columns * column};
  }

  Survey(const Game& game, std::size_t actor, Scratch& scratch)
      : scene{game}, actor_index{actor}, pieces{scratch, units.size()}, scratch_{scratch} {}
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  /// Finds the places. `bytes` is all the scratch space that was given.
  Status read(std::size_t bytes) {
    if (const Status status = check_input(); !status) {
      return status;
    }
    prefetch_ground();
    float foe_walk = 0;
    for (const Foe& foe : pieces.foes.list()) {
      foe_walk = larger(foe_walk, foe.walk);
    }
    const Sizes sizes = sizes_for(scene, units.size(), actor(), foe_walk);
    if (sizes.total > bytes) {
      return Error{Problem::scratch_too_small, "the scratch space for the places is too small",
                   Scratch::as_number(sizes.total)};
    }
    Scratch for_walk{scratch_.take<std::byte>(sizes.walk)};
    if (const Status status =
            walk.find_reach(map, pieces, pieces.own.cell, allowance_.longest_walk(), for_walk);
        !status) {
      return status;
    }
    if constexpr (Walk<Map>::template may_be_harmed<Unit>) {
      walk.find_ways(map, pieces, 0, for_walk);
    }
    list_places();
    work = scratch_.take<std::byte>(sizes.work);
    for_walk_on_ = scratch_.take<std::byte>(Kind::moves_on ? sizes.walk : 0);
    route_room_ = scratch_.take<board::Cell>(2 * sizes.cells);
    spare_bytes = scratch_.take<std::uint8_t>(count).data();
    return scratch_.status();
  }

  [[nodiscard]] decltype(auto) actor() const { return units[actor_index]; }
  [[nodiscard]] WITS_INLINE board::Body body(std::size_t place) const {
    return {places[place].cell, fact::radius.known<Unit> ? pieces.own.size : 1, pieces.own.kind};
  }
  void for_each_goal(const auto& visit) const { for_each_goal(scene, actor(), visit); }
  void for_each_last_seen(const auto& visit) const { for_each_last_seen(scene, actor(), visit); }

  /// The places, with those that fill out the last block.
  [[nodiscard]] WITS_INLINE std::size_t padded() const { return blocks_for(count) * block_size; }

  /// The places of a block that see a unit, which must be a living foe.
  [[nodiscard]] WITS_INLINE BlockMask places_that_see(std::size_t unit, std::size_t block) const {
    return board::detail::bits_of(detail::seen_by(*this, pieces.foe_numbers[unit], block));
  }

  [[nodiscard]] WITS_INLINE const std::uint8_t* sightings() const {
    return column(
        sightings_, [&](std::uint8_t* seen) { detail::find_shooter_sightings(*this, seen); },
        (pieces.shooters.count / group_size + 1) * block_size);
  }
  [[nodiscard]] const Shelters* shelters() const {
    return column(shelters_, [&](Shelters* blocks) { detail::find_shelters(*this, blocks); }, 1);
  }
  [[nodiscard]] WITS_INLINE const float* covers() const {
    return column(covers_, [&](float* values) { detail::find_cover(*this, values); });
  }
  [[nodiscard]] WITS_INLINE const float* exposures() const {
    return column(exposures_, [&](float* values) { detail::find_exposure(*this, values); });
  }
  [[nodiscard]] const float* flanked_foes() const {
    return column(flanked_foes_, [&](float* values) { detail::find_flanked_foes(*this, values); });
  }
  [[nodiscard]] const float* goal_distances() const {
    return column(goals_, [&](float* values) { detail::find_goal_distances(*this, values); });
  }
  [[nodiscard]] const float* search_distances() const {
    return column(search_, [&](float* values) { detail::find_search_distances(*this, values); });
  }
  [[nodiscard]] const float* foe_distances() const {
    return column(foes_, [&](float* values) { detail::find_foe_distances(*this, values); });
  }
  [[nodiscard]] const float* quarry_distances(bool has_stalled) const {
    return column(quarry_[has_stalled], [&](float* values) {
      detail::find_quarry_distances(*this, has_stalled, values);
    });
  }
  [[nodiscard]] const float* watched_shares() const {
    return column(watched_, [&](float* values) { detail::find_watched_shares(*this, values); });
  }

  /// For each foe in turn, its damage at each place.
  [[nodiscard]] const float* threats() const {
    const auto find = [&](float* values) {
      for (const Foe& foe : pieces.foes.list()) {
        detail::find_threat_of(*this, foe, values);
        values += count;
      }
    };
    return column(threats_, find, (pieces.foes.count + 1) * block_size);
  }

  [[nodiscard]] std::span<const board::Cell> route(const Place& to) const {
    return walk.route(to.cell, to.way, route_room_.first(route_room_.size() / 2));
  }

  /// Of a second move, by its shortest way. It is infinite if what the first has left cannot pay.
  [[nodiscard]] float way_cost(const Place& from, const Place& to) const {
    if constexpr (!Map::template has<board::Costs>) {
      const auto least = static_cast<float>(Cells::steps(from.cell, to.cell));
      if (map.layers().links().empty() && least > allowance_.longest_walk(from.cost) + 1e-3F) {
        return infinity;
      }
    }
    return walk_on_from(from) ? allowance_.price_of(walk_on_.reach.cost(to.cell)) : infinity;
  }

  /// A foe that reacted to the first move does not react again.
  [[nodiscard]] std::span<const board::Cell> route_on(const Place& from, const Place& to) const {
    if (!walk_on_from(from) || !walk_on_.reach.can_stand(to.cell)) {
      return {};
    }
    if constexpr (Walk<Map>::template may_be_harmed<Unit>) {
      Scratch scratch = after_reach_on_;
      walk_on_.find_ways(map, pieces,
                         from.way != board::detail::Way::none ? walk.ways[from.way].drawn : 0,
                         scratch);
    }
    return walk_on_.route(to.cell, walk_on_.safest_way(to.cell),
                          route_room_.last(route_room_.size() / 2));
  }

  const Game& scene;
  const Map& map = detail::board_of(scene);
  UnitsIn<Game> units{fact::units(scene)};
  std::size_t actor_index;
  Pieces pieces;
  Walk<Map> walk;
  Place* places = nullptr;
  std::size_t count = 0;
  board::detail::Box box{};  ///< Round the actor's cells at every place.
  std::span<std::byte> work; ///< Temporary storage, for one field, view or reach at a time.
  std::uint8_t* spare_bytes = nullptr; ///< Temporary storage: one for each place.

private:
  static void for_each_goal([[maybe_unused]] const Game& game, [[maybe_unused]] const Unit& unit,
                            [[maybe_unused]] const auto& visit) {
    if constexpr (has_goals && !has_goal_field) {
      detail::for_each_cell_in<Cells>(fact::goals(game, unit), visit);
    }
  }
  static void for_each_last_seen([[maybe_unused]] const Game& game,
                                 [[maybe_unused]] const Unit& unit,
                                 [[maybe_unused]] const auto& visit) {
    if constexpr (fact::last_seen.known<Game, Unit>) {
      detail::for_each_cell_in<Cells>(fact::last_seen(game, unit), visit);
    }
  }

  Status check_input() {
    if (!(allowance_.points >= 0) || !(allowance_.stride >= 0 && allowance_.stride < infinity)) {
      return Error{Problem::bad_input,
                   "the actor's move, stride or action points are negative or NaN"};
    }
    Status status = pieces.read(scene, units, actor_index);
    if (status && pieces.reactions.count > board::detail::most_reactions) {
      return Error{Problem::over_limit, "at most 64 reactions of foes in sight can be weighed"};
    }
    int number = 0;
    const auto validate = [&](board::Cell cell) {
      if (status && !map.contains(cell)) {
        status = Error{Problem::bad_input, "a goal, or where a foe was last seen, is off the board",
                       number};
      }
      ++number;
    };
    for_each_goal(validate);
    number = 0;
    for_each_last_seen([&](board::Cell cell) {
      validate(cell);
      if (pieces.shooters.count < pieces.foes.count + units.size()) {
        pieces.shooters.add({cell});
      }
    });
    return status;
  }

  /// The ground round the actor is seldom in the cache, and is read as soon as the reach is found.
  void prefetch_ground() const {
#if defined(__GNUC__)
    const auto& terrain = map.layers().terrain;
    const auto around = board::detail::Box::of(pieces.own).grown(7).within(terrain.box());
    for (board::Cell cell{pieces.own.cell.x, around.first.y}; cell.y <= around.last.y; ++cell.y) {
      __builtin_prefetch(&terrain.grounds[terrain.index(cell)]);
      if constexpr (Map::template has<board::Heights>) {
        __builtin_prefetch(&terrain.heights[terrain.index(cell)]);
      }
    }
#endif
  }

  void list_places() {
    using board::detail::Way;
    places = scratch_.take<Place>((lists_cheapest ? 2 : 1) * walk.reach.size()).data();
    board::detail::Box cells{pieces.own.cell, pieces.own.cell};
    std::uint32_t index = 0;
    const board::Body own = pieces.own;
    const Allowance allowance = allowance_;
    const auto add = [&, first = places](board::Cell cell, float length,
                                         std::uint32_t way) WITS_INLINE_LAMBDA {
      const float cost = Kind::spends_points ? allowance.price_of(length) : length;
      ::new (first + index) Place{{cell, detail::middle_of<Cells>(own.at(cell)), cost,
                                   static_cast<float>(map.layers().terrain.height(cell))},
                                  index,
                                  way,
                                  this};
      ++index;
    };
    for (const auto& [cell, shortest] : walk.reach) {
      cells = cells.joined({cell, cell});
      const std::uint32_t safest =
          Walk<Map>::template may_be_harmed<Unit> ? walk.safest_way(cell) : Way::none;
      if (safest != Way::none) {
        if constexpr (lists_cheapest) {
          const std::uint32_t cheapest =
              walk.ways.safest(cell, [&, price = allowance.price_of(shortest)](const Way& way) {
                return allowance.price_of(walk.length_of(way)) <= price;
              });
          if (cheapest != safest && cheapest != Way::none) {
            add(cell, walk.length_of(walk.ways[cheapest]), cheapest);
          }
        }
        add(cell, walk.length_of(walk.ways[safest]), safest);
      } else if (!walk.has_ways) {
        add(cell, shortest, Way::none);
      }
    }
    count = index;
    box = {own.at(cells.first).first(), own.at(cells.last).last()};
  }

  bool walk_on_from(const Place& from) const {
    if (walked_on_from_ != from.index) {
      after_reach_on_ = Scratch{for_walk_on_};
      const Status status = walk_on_.find_reach(
          map, pieces, from.cell, allowance_.longest_walk(from.cost), after_reach_on_);
      walked_on_from_ = status ? from.index : Bundle::none;
    }
    return walked_on_from_ != Bundle::none;
  }

  /// `find(values)` is given them at 0.
  template <class Value, class Find>
  WITS_INLINE const Value* column(Value*& kept, const Find& find,
                                  std::size_t per_block = block_size) const {
    if (kept == nullptr) [[unlikely]] {
      fill(kept, find, per_block);
    }
    return kept;
  }
  template <class Value, class Find>
  WITS_NOINLINE void fill(Value*& kept, const Find& find, std::size_t per_block) const {
    const std::span<Value> values = scratch_.take<Value>(per_block * blocks_for(count));
    std::fill(values.begin(), values.end(), Value{});
    find(values.data());
    kept = values.data();
  }

  Allowance allowance_ = Allowance::of<Kind::spends_points>(actor());
  mutable Scratch scratch_;
  mutable std::uint8_t* sightings_ = nullptr;
  mutable Shelters* shelters_ = nullptr;
  mutable float* covers_ = nullptr;
  mutable float* exposures_ = nullptr;
  mutable float* flanked_foes_ = nullptr;
  mutable float* goals_ = nullptr;
  mutable float* search_ = nullptr;
  mutable float* foes_ = nullptr;
  mutable std::array<float*, 2> quarry_{}; ///< Before the fight has stalled, and after.
  mutable float* watched_ = nullptr;
  mutable float* threats_ = nullptr;
  std::span<board::Cell> route_room_; ///< Half for each of the two moves.
  std::span<std::byte> for_walk_on_;
  mutable Walk<Map> walk_on_; ///< The second move that was last asked about.
  mutable Scratch after_reach_on_{{}};
  mutable std::uint32_t walked_on_from_ = Bundle::none;
};

} // namespace detail
} // namespace wits::tactician
