// Positions that come from a game's own list of places. They keep its order.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/turn.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

/// Past this, squares of distances would overflow.
inline constexpr float largest_coordinate = 1e8F;

/// False for a NaN too.
template <class Real>
WITS_INLINE auto is_on_the_map(const Point<Real>& point) {
  return absolute(point.x) <= largest_coordinate && absolute(point.y) <= largest_coordinate;
}

template <class Places>
using ElementOf = decltype(std::declval<Options<Places&>>()[0]);

/// The type of a range's places, past any pointer.
template <class Places>
using PlaceIn = std::remove_cvref_t<decltype(kit::pointee(std::declval<ElementOf<Places>>()))>;

template <class Place>
class OwnPlaces {
public:
  /// Takes room for `count` places, and for copies of them if `copies`.
  template <class Memory>
  WITS_INLINE constexpr OwnPlaces(Memory& memory, std::size_t count, bool copies)
      : size{count}, padded_{blocks_for(count) * block_size},
        stride_{whole_lanes(blocks_for(count))},
        places_{memory.template take<const Place*>(padded_).data()},
        x_{memory.template take<float>(2 * padded_).data()},
        block_x_{memory.template take<float>(3 * stride_).data()},
        copies_{memory.template take<std::byte>(copies ? count * sizeof(Place) : 0).data()} {}

  /// Reads the game's places, of which there are `size`, and finds the start among them.
  template <class Width, bool Copies, class Places>
  WITS_DETAIL_DISPATCHED Status read(const Places& given, Vec2 start) {
    const Place** const places = places_;
    float* const x = x_;
    float* const y = x_ + padded_;
    std::size_t index = 0;
    for (const auto& element : given) {
      if (!kit::is_present(element)) {
        return Error{Problem::bad_input, "a place is an empty pointer", number(index)};
      }
      places[index] = kept<Copies>(kit::pointee(element), index);
#if defined(__GNUC__)
      __builtin_prefetch(places[index]);
#endif
      ++index;
    }
    for (index = 0; index < size; ++index) {
      const Vec2 position = detail::point_of(*places[index]);
      x[index] = position.x;
      y[index] = position.y;
    }
    if constexpr (SurveyedPlace<Place>) {
      is_whole_survey = size == places[0]->survey->count;
      for (std::size_t each = 0; each < size; ++each) {
        is_whole_survey &= places[each]->index == each;
      }
    }
    for (const std::size_t last = size - 1; index < padded_; ++index) {
      places[index] = places[last];
      x[index] = x[last];
      y[index] = y[last];
    }
    return measure<typename Width::Real>(start);
  }

  /// Columns and rows that were given as positions on hexes would lose attacks in silence. The
  /// first few places are enough to tell.
  template <class Metric>
  [[nodiscard]] WITS_INLINE Status check_centres() const {
    if constexpr (Metric::layout == Layout::pointy_hexes || Metric::layout == Layout::flat_hexes) {
      for (std::size_t index = 0; index < size && index < 8; ++index) {
        if (!Metric::is_hex_centre(position<float>(index) - position<float>(start_index))) {
          return Error{Problem::bad_input,
                       "a place is not at the centre of a hex: a position is not a column and a "
                       "row, so convert those with the grid's centre(), and check its size",
                       number(index)};
        }
      }
    }
    return {};
  }

  template <class Number>
  [[nodiscard]] WITS_INLINE Point<Number> position(std::size_t index) const {
    return {load_lanes<Number>(x_ + index), load_lanes<Number>(x_ + padded_ + index)};
  }

  [[nodiscard]] WITS_INLINE Standpoint<Place> standpoint(std::size_t index) const {
    return {*places_[index], position<float>(index), index};
  }

  /// A disc that holds all the positions of a block, but for rounding.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> block_disc(std::size_t block) const {
    const float* x = block_x_ + block;
    return {{load_lanes<Number>(x), load_lanes<Number>(x + stride_)},
            load_lanes<Number>(x + 2 * stride_)};
  }

  std::size_t size;
  std::size_t start_index = 0;
  float farthest = 0;           ///< From the actor.
  bool is_whole_survey = false; ///< Whether they are all the places of a board, in its order.

private:
  WITS_INLINE static std::int32_t number(std::size_t index) {
    return static_cast<std::int32_t>(index);
  }

  template <bool Copies>
  WITS_INLINE const Place* kept(const Place& place, [[maybe_unused]] std::size_t index) {
    if constexpr (Copies) {
      static_assert(std::is_trivially_destructible_v<Place> && alignof(Place) <= Scratch::alignment,
                    "wits: places that a range gives by value are copied into scratch space, so "
                    "they must own no memory: give them by reference");
      return ::new (static_cast<void*>(copies_ + index * sizeof(Place))) Place(place);
    } else {
      return __builtin_addressof(place);
    }
  }

  /// Puts a disc round the bounding box of each block.
  template <class Real>
  Status measure(Vec2 start) {
    for (std::size_t index = 0; index < 3 * stride_; index += lane_count<Real>) {
      store_lanes(Real{0.F}, block_x_ + index);
    }
    Real squared_farthest{0.F};
    for (std::size_t first = 0; first < padded_; first += block_size) {
      Point<Real> low = position<Real>(first);
      Point<Real> high = low;
      BlockMask bad = 0;
      for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
        const Point<Real> point = position<Real>(first + lane);
        low = {smaller(low.x, point.x), smaller(low.y, point.y)};
        high = {larger(high.x, point.x), larger(high.y, point.y)};
        squared_farthest = larger(squared_farthest, squared_distance(point, start));
        bad |= lane_bits(!is_on_the_map(point)) << lane;
      }
      if (bad != 0) {
        return Error{Problem::bad_input, "a place's position is NaN or past 1e8",
                     number(first) + std::countr_zero(bad)};
      }
      const Vec2 corner{largest_lane(high.x), largest_lane(high.y)};
      const Vec2 centre = (corner - Vec2{largest_lane(-low.x), largest_lane(-low.y)}) * 0.5F;
      float* const disc = block_x_ + first / block_size;
      disc[0] = centre.x;
      disc[stride_] = centre.y;
      disc[2 * stride_] = distance(centre, corner);
    }
    farthest = square_root(largest_lane(squared_farthest));
    for (start_index = 0; start_index < size; ++start_index) {
      if (fact::is_start.value_or(position<float>(start_index) == start, *places_[start_index])) {
        return {};
      }
    }
    return Error{Problem::bad_input, "the place where the actor stands is not among the places: "
                                     "add one at its position, or mark one with `is_start`"};
  }

  std::size_t padded_; ///< The last place is repeated to fill its block.
  std::size_t stride_;
  const Place** places_;
  float* x_;       ///< Every x, then every y.
  float* block_x_; ///< Every block's x, then y, then radius.
  std::byte* copies_;
};

} // namespace wits::tactician::detail
