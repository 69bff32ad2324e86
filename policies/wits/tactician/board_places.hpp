// The places of a turn on a scene's board, with the facts that stock modifiers read, and their
// routes.
#pragma once

#include <wits/board.hpp>
#include <wits/tactician.hpp>
#include <wits/tactician/detail/board/survey.hpp>
#include <wits/tactician/detail/board/trace_place.hpp>

#include <cstddef>
#include <new>
#include <span>
#include <type_traits>

namespace wits::tactician {

/// A range that `decide` takes as it is, with the actor's own place first. It lives in its scratch
/// space, and lasts while that, the scene and the board stay as they are. Its places work out their
/// facts when they are read, so only one thread may use it at a time.
template <class Survey>
class BoardPlaces {
public:
  using Place = typename Survey::Place;

  explicit BoardPlaces(const Survey& survey)
      : survey_{&survey}, places_{survey.places, survey.count} {}
  explicit BoardPlaces(Error error) : status_{error} {}

  /// If it is an error there are no places, and a decision among them gives the same error.
  [[nodiscard]] Status status() const { return status_; }

  [[nodiscard]] const Place* begin() const { return places_.data(); }
  [[nodiscard]] const Place* end() const { return places_.data() + places_.size(); }
  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] const Place& operator[](std::size_t index) const { return places_[index]; }

  /// The cells to walk, without the start. They last until route() is called again.
  [[nodiscard]] std::span<const board::Cell> route(const Place& place) const {
    return survey_->route(place);
  }
  [[nodiscard]] std::span<const board::Cell> route(const Bundle& bundle) const {
    return route(places_[bundle.place]);
  }

  /// The same for the move after the skill. It is empty unless the bundle has `moves_after`.
  [[nodiscard]] std::span<const board::Cell> route_after(const Bundle& bundle) const {
    return bundle.moves_after ? survey_->route_on(places_[bundle.place], places_[bundle.end_place])
                              : std::span<const board::Cell>{};
  }

  /// The cell on which a bundle's skill lands: the one aimed at, or its target's nearest.
  [[nodiscard]] board::Cell aimed_cell(const Bundle& bundle) const {
    using Cells = typename Survey::Cells;
    const board::Cell from = places_[bundle.place].cell;
    if (bundle.aims_at_ground()) {
      return Cells::cell_at(bundle.aim.x, bundle.aim.y);
    }
    if (!bundle.acts() || bundle.target == survey_->actor_index) {
      return from;
    }
    return board::detail::Box::of(detail::body_of<Cells>(survey_->units[bundle.target]))
        .nearest_to(from);
  }

private:
  const Survey* survey_ = nullptr;
  std::span<const Place> places_;
  Status status_;
};

namespace detail {

template <class Ai, class Game>
struct SurveyFor {
  static_assert(HasBoard<Game>, "wits: places on a board need the scene's `board`, a "
                                "wits::board::Board: add it, or check its spelling");
  using Type = Survey<Game, Matching<ChoosesPart, typename Ai::Members>>;
};

} // namespace detail

/// The bytes of scratch space that are enough for the places of any unit in the scene as it now is.
template <class Ai, class Game>
[[nodiscard]] WITS_PER_TARGET std::size_t board_places_size(const Ai& /*ai*/, const Game& scene) {
  using Survey = typename detail::SurveyFor<Ai, Game>::Type;
  const Options units{fact::units(scene)};
  float walk = 0;
  kit::for_each_present(units, [&](std::size_t /*index*/, const auto& unit) {
    walk = larger(walk, detail::next_walk_of(unit));
  });
  std::size_t most = 0;
  kit::for_each_present(units, [&](std::size_t /*index*/, const auto& unit) {
    most = (std::max)(most, Survey::sizes_for(scene, units.size(), unit, walk).total);
  });
  return most;
}

/// Where a unit can walk in this turn. The AI says only whether action points pay for that, and how
/// ranges are measured. The scratch space must not be the one that the decision is given.
template <class Ai, class Game>
[[nodiscard]] WITS_PER_TARGET auto board_places(const Ai& /*ai*/, const Game& scene,
                                                std::size_t actor, std::span<std::byte> memory) {
  using Survey = typename detail::SurveyFor<Ai, Game>::Type;
  using Places = BoardPlaces<Survey>;
  static_assert(std::is_trivially_destructible_v<Survey>,
                "wits: the places of a board keep the scene's `units`, so it must own no memory: "
                "return it by reference, or as a view");
  if (const Status status = detail::check_request(scene, actor); !status) {
    return Places{status.error()};
  }
  Scratch scratch{memory};
  void* const room = scratch.take<std::byte>(sizeof(Survey)).data();
  const std::size_t least = Scratch::alignment + Scratch::padded(sizeof(Survey)) +
                            detail::Pieces::scratch_size(Options{fact::units(scene)}.size());
  if (memory.size() < least) {
    return Places{Error{Problem::scratch_too_small, "the scratch space for the places is too small",
                        Scratch::as_number(least)}};
  }
  Survey& survey = *::new (room) Survey{scene, actor, scratch};
  const Status status = survey.read(memory.size());
  return status ? Places{survey} : Places{status.error()};
}

/// They would refer to a scene that is gone.
template <class Ai, class Game>
void board_places(const Ai&, const Game&&, std::size_t, std::span<std::byte>) = delete;

} // namespace wits::tactician
