// Which of a side's units should act next, and how.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/detail/turns/shortlist_of.hpp>
#include <wits/tactician/detail/turns/squad_search.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace wits::tactician {

/// A unit that has yet to act, with its AI and its Pattern or places. It is one type for every AI,
/// and only refers to its arguments. The members of a squad must number the units alike.
class Member {
public:
  template <class Ai, class Game, class Places, class Native = kit::DefaultWidth>
  Member(const Ai& ai, const Game& scene, std::size_t actor, Places& places)
      : ai_{__builtin_addressof(ai)}, scene_{__builtin_addressof(scene)},
        places_{__builtin_addressof(places)}, actor_{actor},
        scratch_size_{&Calls<Ai, Native, Game, Places>::scratch_size},
        begin_{&Calls<Ai, Native, Game, Places>::begin} {}

  /// None of the three can be a temporary.
  template <class Ai, class Game, class Places>
  Member(const Ai&&, const Game&, std::size_t, Places&) = delete; // Give it a name first.
  template <class Ai, class Game, class Places>
  Member(const Ai&, const Game&&, std::size_t, Places&) = delete; // Give it a name first.
  template <class Ai, class Game, class Places>
  Member(const Ai&, const Game&, std::size_t, const Places&&) = delete; // Give it a name first.

  [[nodiscard]] std::size_t actor() const { return actor_; }

  /// The bytes of scratch space that this member needs. A squad needs the sum.
  [[nodiscard]] std::size_t scratch_size() const { return scratch_size_(*this); }

  /// For the library alone.
  friend Result<detail::Shortlist*> shortlist_of(const Member& member, Scratch& scratch,
                                                 Generator draws) {
    return member.begin_(member, scratch, draws);
  }

private:
  template <class Ai, class Native, class Game, class Places>
  struct Calls {
    template <class Width>
    using RequestAt = detail::Request<Ai, Width, Game, typename detail::OwnPlaceIn<Places>::type>;
    template <class Width>
    using ListedAt = detail::ShortlistOf<typename RequestAt<Width>::Begun>;

    static Places& places_of(const Member& member) {
      return *static_cast<Places*>(const_cast<void*>(member.places_));
    }

    static std::size_t scratch_size(const Member& member) {
      using Width = detail::WidthOf<Ai, NativeWidth>;
      std::size_t positions = 0;
      if constexpr (RequestAt<Width>::Rules::own_places) {
        positions = Options{places_of(member)}.size();
      } else {
        positions = places_of(member).size();
      }
      const Capacity most =
          RequestAt<Width>::capacity_of(*static_cast<const Game*>(member.scene_), positions);
      return Scratch::padded(sizeof(detail::SquadSearch)) +
             RequestAt<Width>::scratch_size(most, true) +
             (RequestAt<Width>::is_refused(most) ? 0 : ListedAt<Width>::scratch_size(most));
    }

    static Result<detail::Shortlist*> begin(const Member& member, Scratch& scratch,
                                            Generator& draws) {
      return kit::dispatch<detail::WidthOf<Ai, Native>>(
          [&]<class Width>(Width /*width*/)
              WITS_INLINE_LAMBDA { return begin_at<Width>(member, scratch, draws); });
    }

    template <class Width>
    WITS_DETAIL_DISPATCHED static Result<detail::Shortlist*>
    begin_at(const Member& member, Scratch& scratch, Generator& draws) {
      using Listed = ListedAt<Width>;
      const auto search = RequestAt<Width>::template place<false>(
          *static_cast<const Ai*>(member.ai_), *static_cast<const Game*>(member.scene_),
          member.actor_, places_of(member), scratch, draws, detail::SearchUse::squad);
      if (!search) {
        return search.error();
      }
      void* const room = scratch.take<std::byte>(sizeof(Listed)).data();
      if (room == nullptr) {
        std::destroy_at(*search);
        return scratch.status().error();
      }
      Listed* const listed = ::new (room) Listed{*search, scratch};
      if (!scratch.status()) {
        std::destroy_at(listed);
        return scratch.status().error();
      }
      return listed;
    }
  };

  const void* ai_;
  const void* scene_;
  const void* places_;
  std::size_t actor_;
  std::size_t (*scratch_size_)(const Member&);
  Result<detail::Shortlist*> (*begin_)(const Member&, Scratch&, Generator&);
};

/// The bytes of scratch space that next_order() needs for this squad.
[[nodiscard]] inline std::size_t squad_scratch_size(std::span<const Member> squad) {
  std::size_t bytes = 0;
  for (const Member& member : squad.first(squad.size() > detail::most_members ? 0 : squad.size())) {
    bytes += member.scratch_size();
  }
  return bytes;
}

namespace detail {

/// Reads each member's scene. Fallen members are passed over.
WITS_PER_TARGET inline Status add_members(SquadSearch& search, std::span<const Member> squad,
                                          Scratch& scratch) {
  if (squad.size() > most_members) {
    return Error{Problem::over_limit, "a squad has at most 64 members"};
  }
  for (std::uint32_t index = 0; index < squad.size(); ++index) {
    for (const Member& earlier : squad.first(index)) {
      if (earlier.actor() == squad[index].actor()) {
        return Error{Problem::bad_input, "a unit is in the squad twice",
                     static_cast<std::int32_t>(index)};
      }
    }
    if (const auto shortlist = shortlist_of(squad[index], scratch, search.draws_for(index))) {
      search.add(*shortlist, index, static_cast<std::uint32_t>(squad[index].actor()));
    } else if (shortlist.error().problem != Problem::no_option) {
      return shortlist.error();
    }
  }
  return {};
}

} // namespace detail

/// An order for one of the members, given what the best comrade could do next and what its place
/// would deny the others. Carry it out, drop that member and ask again. It takes one draw from the
/// generator, for a member whose Intelligence or selector may pass over its best order.
template <class Tracer = NoTracer>
WITS_PER_TARGET Result<Order> next_order(std::span<const Member> squad, std::span<std::byte> memory,
                                         Generator& generator, Tracer&& tracer = {}) {
  Scratch scratch{memory};
  detail::SquadSearch search{generator.next()};
  if (const Status status = detail::add_members(search, squad, scratch); !status) {
    return status.error();
  }
  search.resume(detail::all_steps, tracer);
  return search.result();
}

/// The same with a draw that is alike in every call.
template <class Tracer = NoTracer>
  requires(!std::is_same_v<std::remove_cvref_t<Tracer>, Generator>)
WITS_PER_TARGET Result<Order> next_order(std::span<const Member> squad, std::span<std::byte> memory,
                                         Tracer&& tracer = {}) {
  Generator generator;
  return tactician::next_order(squad, memory, generator, tracer);
}

/// The same order, with each member's bundles found on the game's threads. `parallel_for(count,
/// job)` must call `job(index)` for each index below `count`, and return when all are done.
template <class ParallelFor>
WITS_PER_TARGET Result<Order>
next_order_in_parallel(std::span<const Member> squad, std::span<std::byte> memory,
                       Generator& generator, ParallelFor&& parallel_for) {
  Scratch scratch{memory};
  detail::SquadSearch search{generator.next()};
  if (const Status status = detail::add_members(search, squad, scratch); !status) {
    return status.error();
  }
  parallel_for(search.size(), [&search](std::size_t member) { search.list(member); });
  search.resume(detail::all_steps);
  return search.result();
}

/// Begins the same decision, to be advanced a little each frame. What the members refer to must
/// stay as it is until then.
[[nodiscard]] WITS_PER_TARGET inline SquadDecision
start_order(std::span<const Member> squad, std::span<std::byte> memory, Generator& generator) {
  Scratch scratch{memory};
  const std::uint64_t seed = generator.next();
  void* const room = scratch.take<std::byte>(sizeof(detail::SquadSearch)).data();
  if (room == nullptr) {
    detail::SquadSearch refused{seed}; // A squad that is over a limit is given no room.
    const Status status = detail::add_members(refused, squad, scratch);
    return status ? refused.result().error() : status.error();
  }
  auto* const search = ::new (room) detail::SquadSearch{seed};
  if (const Status status = detail::add_members(*search, squad, scratch); !status) {
    std::destroy_at(search);
    return status.error();
  }
  return SquadDecision{search};
}

/// A squad with the calls that every kit has, for a look-ahead.
struct Squad {
  std::span<const Member> members;

  template <class Tracer = NoTracer>
  WITS_PER_TARGET Result<Order> decide(std::span<std::byte> memory, Generator& generator,
                                       Tracer&& tracer = {}) const {
    return tactician::next_order(members, memory, generator, tracer);
  }

  /// Fills `room` with what decide() picks, and then with the best orders that differ in member,
  /// skill or target. It gives the part that it filled.
  WITS_PER_TARGET Result<std::span<Order>>
  candidates(std::span<Order> room, std::span<std::byte> memory, Generator& generator) const {
    Scratch scratch{memory};
    detail::SquadSearch search{generator.next()};
    const Result<std::span<Order>> usable = kit::room_for_candidates(room);
    const Status status = usable ? detail::add_members(search, members, scratch) : usable.error();
    if (!status) {
      return status.error();
    }
    search.resume(detail::all_steps);
    return search.candidates(*usable);
  }
};

} // namespace wits::tactician
