// The places that a scene's `chances` is asked about, one in each lane.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/point.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

/// A number from a place, by a pointer to a member or by a function.
template <class Place, class Read>
WITS_INLINE float number_from(const Place& place, const Read& read) {
  if constexpr (std::is_member_object_pointer_v<Read>) {
    return static_cast<float>(place.*read);
  } else if constexpr (std::is_member_function_pointer_v<Read>) {
    return static_cast<float>((place.*read)());
  } else {
    return static_cast<float>(read(place));
  }
}

template <class Place>
struct OnePlace {
  template <class Read>
  [[nodiscard]] WITS_INLINE float read(const Read& number) const {
    return detail::number_from(place, number);
  }

  const Place& place;
  Vec2 position;
};

/// Copies of the first few data members that `chances` reads, each as one array over all places.
/// Lanes load from such a column far faster than from the places themselves.
struct PlaceColumns {
  static constexpr std::size_t most = 4;

  /// Tells the members of one type apart. It is a constant once it is inlined.
  template <class Place, class Member>
  WITS_INLINE static std::ptrdiff_t key_of(const Place& place, Member member) {
    const auto offset = reinterpret_cast<const std::byte*>(__builtin_addressof(place.*member)) -
                        reinterpret_cast<const std::byte*>(__builtin_addressof(place));
    return offset + 1;
  }

  float* numbers;
  std::size_t length;
  std::array<std::ptrdiff_t, most> keys{}; ///< 0 for a column that is not in use.
  std::size_t count = 0;
  bool is_filled = false;
};

/// Stands for the first place, and fills a column for each data member that is read from it.
template <class Positions>
struct ColumnFiller {
  template <class Read>
  [[nodiscard]] float read(const Read& number) const {
    const auto first = positions.standpoint(0);
    if constexpr (std::is_member_object_pointer_v<Read>) {
      const std::ptrdiff_t key = PlaceColumns::key_of(first.place, number);
      bool is_new = columns.count < PlaceColumns::most;
      for (const std::ptrdiff_t known : columns.keys) {
        is_new = is_new && known != key;
      }
      if (is_new) {
        float* const column = columns.numbers + columns.count * columns.length;
        for (std::size_t index = 0; index < columns.length; ++index) {
          column[index] = detail::number_from(positions.standpoint(index).place, number);
        }
        columns.keys[columns.count++] = key;
      }
    }
    return detail::number_from(first.place, number);
  }

  const Positions& positions;
  PlaceColumns& columns;
  Vec2 position = positions.template position<float>(0);
};

/// The places from `first` on.
template <class Real, class Positions>
struct PlaceLanes {
  /// A number from each place: `read(&Tile::height)`, or `read(function)` of one place.
  template <class Read>
  [[nodiscard]] WITS_INLINE Real read(const Read& number) const {
    if constexpr (std::is_member_object_pointer_v<Read>) {
      const std::ptrdiff_t key = PlaceColumns::key_of(positions.standpoint(first).place, number);
      for (std::size_t column = 0; column < PlaceColumns::most; ++column) {
        if (columns.keys[column] == key) {
          return load_lanes<Real>(columns.numbers + column * columns.length + first);
        }
      }
    }
    std::array<float, lane_count<Real>> numbers; // NOLINT(*-member-init): filled below
    for (std::size_t lane = 0; lane < numbers.size(); ++lane) {
      numbers[lane] = detail::number_from(positions.standpoint(first + lane).place, number);
    }
    return load_lanes<Real>(numbers.data());
  }

  const Positions& positions;
  const PlaceColumns& columns;
  std::size_t first;
  Point<Real> position = positions.template position<Real>(first);
};

} // namespace wits::tactician::detail
