// Which of a side's units should act next, and how.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/detail/turns/squad_search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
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
        places_{__builtin_addressof(places)}, actor_{actor} {
    kit::with_width<Native>([&]<class Width>(Width /*width*/) {
      scratch_size_ = &Calls<Ai, Width, Game, Places>::scratch_size;
      begin_ = &Calls<Ai, Width, Game, Places>::begin;
    });
  }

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
  friend Result<detail::Shortlist*> shortlist_of(const Member& member, Scratch& scratch) {
    return member.begin_(member, scratch);
  }

private:
  template <class Ai, class Native, class Game, class Places>
  struct Calls {
    using Request = detail::Request<Ai, Native, Game, typename detail::OwnPlaceIn<Places>::type>;
    using Listed = detail::ShortlistOf<typename Request::Begun>;

    static Places& places_of(const Member& member) {
      return *static_cast<Places*>(const_cast<void*>(member.places_));
    }

    static std::size_t scratch_size(const Member& member) {
      return Ai::scratch_size(*static_cast<const Game*>(member.scene_), places_of(member)) +
             Scratch::padded(sizeof(Listed));
    }

    static Result<detail::Shortlist*> begin(const Member& member, Scratch& scratch) {
      void* const room = scratch.take<std::byte>(sizeof(Listed)).data();
      Generator unused;
      const auto search = Request::template place<false>(
          *static_cast<const Ai*>(member.ai_), *static_cast<const Game*>(member.scene_),
          member.actor_, places_of(member), scratch, unused);
      if (!search) {
        return search.error();
      }
      std::size_t steps = detail::all_steps;
      NoTracer silent;
      (*search)->set_up(steps, silent);
      if (const Status status = (*search)->status(); !status) {
        using Begun = typename Request::Begun;
        (*search)->~Begun();
        return status.error();
      }
      return ::new (room) Listed{*search};
    }
  };

  const void* ai_;
  const void* scene_;
  const void* places_;
  std::size_t actor_;
  std::size_t (*scratch_size_)(const Member&) = nullptr;
  Result<detail::Shortlist*> (*begin_)(const Member&, Scratch&) = nullptr;
};

/// The bytes of scratch space that next_order() needs for this squad.
[[nodiscard]] inline std::size_t squad_scratch_size(std::span<const Member> squad) {
  std::size_t bytes = 0;
  for (const Member& member : squad) {
    bytes += member.scratch_size();
  }
  return bytes;
}

/// The best order for one of the members, given what the best comrade could do next and what its
/// place would deny the others. Carry it out, drop that member and ask again. Fallen members are
/// passed over. It always takes the best, so it needs no generator.
template <class Tracer = NoTracer>
WITS_PER_TARGET Result<Order> next_order(std::span<const Member> squad, std::span<std::byte> memory,
                                         Tracer&& tracer = {}) {
  if (squad.size() > detail::most_members) {
    return Error{Problem::over_limit, "a squad has at most 64 members"};
  }
  Scratch scratch{memory};
  std::array<detail::ListedMember, detail::most_members> listed{};
  std::size_t count = 0;
  Status status;
  for (std::uint32_t index = 0; status && index < squad.size(); ++index) {
    for (const Member& earlier : squad.first(index)) {
      if (earlier.actor() == squad[index].actor()) {
        status = Error{Problem::bad_input, "a unit is in the squad twice",
                       static_cast<std::int32_t>(index)};
      }
    }
    if (const auto shortlist = shortlist_of(squad[index], scratch)) {
      listed[count++] = {*shortlist, index, static_cast<std::uint32_t>(squad[index].actor())};
    } else if (shortlist.error().problem != Problem::no_option) {
      status = shortlist.error();
    }
  }
  const Result<Order> order =
      status ? detail::best_order({listed.data(), count}, tracer) : status.error();
  for (const detail::ListedMember& member : std::span{listed}.first(count)) {
    member.shortlist->~Shortlist();
  }
  return order;
}

} // namespace wits::tactician
