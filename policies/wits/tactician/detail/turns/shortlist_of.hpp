// The Shortlist of one kind of AI.
#pragma once

#include <wits/tactician/detail/turns/best_places.hpp>
#include <wits/tactician/detail/turns/follow_ups.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

template <class Search>
class ShortlistOf final : public Shortlist {
  using AnyTurn = typename Search::Table::AnyTurn;
  using Outcomes = typename Search::Rules::Outcomes;

  struct Arrays {
    template <class Memory>
    constexpr Arrays(Memory& memory, const Capacity& sizes)
        : follow_ups{memory, sizes},
          units{memory.template take<Change::Unit>(sizes.units + 1).data()},
          branches{memory.template take<Change::Branch>(
              (Outcomes::usual_count() + 1) * sizes.units +
              (OpenList<typename Outcomes::Simulated> ? 1024 : Cases::most_cases))} {}

    FollowUps<Search> follow_ups;
    Change::Unit* units;
    std::span<Change::Branch> branches;
  };

public:
  static constexpr std::size_t scratch_size(const Capacity& most) {
    ByteCount count;
    static_cast<void>(Arrays{count, most});
    return count.bytes + Scratch::padded(sizeof(ShortlistOf));
  }

  /// It takes over a new search.
  ShortlistOf(Search* search, Scratch& scratch)
      : search_{*search}, arrays_{scratch, search->table.sizes},
        places_{*search,
                2 * Footprint::of(search->table.turn, search->table.turn.actor_index).radius} {}
  ShortlistOf(const ShortlistOf&) = delete;
  ShortlistOf& operator=(const ShortlistOf&) = delete;
  ~ShortlistOf() override { search_.~Search(); }

  bool list(std::size_t& steps, std::span<const std::uint32_t> actors) override {
    if (!is_listed_) {
      is_listed_ = kit::dispatch<typename Search::Table::Width>(
          [&](auto /*width*/) WITS_DETAIL_DISPATCHED { return find_places(steps); });
      if (is_listed_ && search_.status()) {
        describe(actors);
      }
    }
    return is_listed_;
  }

  [[nodiscard]] Status status() const override { return search_.status(); }
  [[nodiscard]] bool is_cut_short() const override { return search_.table.is_cut_short; }
  [[nodiscard]] Bundle waiting() const override {
    return search_.table.bundle(SkillTarget{}, search_.table.positions.start_index,
                                search_.waiting);
  }

  Change foresee(const Shortlisted& own) override {
    auto& table = search_.table;
    const AnyTurn& turn = table.turn;
    Change change{&own, turn.actor_index, own.end() != turn.start,
                  own.bundle.moves_after ? table.ends[own.index.position] : own.index.position};
    if (!own.bundle.acts()) {
      return change;
    }
    const SkillTarget* const step = table.pairs + own.index.pair;
    const auto from = table.positions.standpoint(own.index.position);
    std::size_t units = 0;
    std::size_t used = 0;
    const auto add_unit = [&](std::size_t index, const auto& for_each_branch) {
      const std::size_t first = used;
      float felled = 0;
      for_each_branch([&](float chance, const Condition& condition) {
        table.is_cut_short = table.is_cut_short || used == arrays_.branches.size();
        if (used < arrays_.branches.size()) {
          arrays_.branches[used++] = {chance, condition};
        }
        felled += detail::was_felled(turn, index, condition) ? chance : 0;
      });
      ::new (arrays_.units + units++)
          Change::Unit{index, arrays_.branches.subspan(first, used - first), felled};
      change.touched |= bit_of(index);
    };
    detail::for_each_victim(turn, *step, from, [&](std::size_t index) {
      if (!Outcomes::has_answers || index != turn.actor_index) {
        add_unit(index, [&](const auto& visit) {
          detail::for_each_condition(turn, {&step, 1}, from, index, 1,
                                     detail::condition_of(turn.units[index]), visit);
        });
      }
    });
    if constexpr (Outcomes::has_answers) {
      NoTracer silent;
      Exchange exchange{turn, search_.evaluator(), from, Untouched{}};
      exchange.strike(*step, Untouched{}, OutcomeTracer<NoTracer>{silent});
      add_unit(turn.actor_index, [&](const auto& visit) { exchange.for_each_of_actor(visit); });
    }
    change.units = {arrays_.units, units};
    return change;
  }

  float most_added(const Change::Unit& changed) override {
    return arrays_.follow_ups.most_added(changed);
  }

  FollowUp follow(const Change& change, float floor) override {
    return arrays_.follow_ups.best_after(change, floor);
  }

  [[nodiscard]] bool may_err() const override {
    return Search::has_selector || search_.intelligence() < 1;
  }

  /// As in a decision of its own, a selector or a draw picks the pair, and a draw the place.
  [[nodiscard]] std::size_t pick(std::span<const float> scores, std::uint64_t seed) const override {
    const auto is_same = [&](std::size_t one, std::size_t other) {
      return kept_[one].bundle.skill == kept_[other].bundle.skill &&
             kept_[one].bundle.target == kept_[other].bundle.target;
    };
    const auto is_best_among = [&](std::size_t index, const auto& is_rival) {
      bool is_best = scores[index] > -infinity;
      for (std::size_t other = 0; other < count_; ++other) {
        const bool beats =
            other < index ? scores[other] >= scores[index] : scores[other] > scores[index];
        is_best = is_best && !(beats && is_rival(index, other));
      }
      return is_best;
    };
    std::size_t best = 0;
    for (std::size_t index = 0; index < count_; ++index) {
      best = scores[index] > larger(-infinity, scores[best]) ? index : best;
    }
    if constexpr (Search::has_selector) {
      Generator draws{~seed};
      auto selection = search_.selector().template selection<std::size_t>(draws);
      for (std::size_t index = 0; index < count_; ++index) {
        if (is_best_among(index, is_same)) {
          selection.offer(index, scores[index]);
        }
      }
      const auto choice = selection.result();
      best = choice ? choice->option : best;
    }
    const float threshold = wits::lowest_near_best(scores[best], 1 - search_.intelligence());
    const Generator keys{seed};
    const auto key_of = [&](std::size_t index) {
      const Bundle& bundle = kept_[index].bundle;
      return std::pair{keys.peek((std::uint64_t{bundle.skill} + 1) << 32U | bundle.target),
                       keys.peek(index)};
    };
    std::size_t drawn = best;
    for (std::size_t index = 0; index < count_; ++index) {
      if (scores[index] >= threshold && (!Search::has_selector || is_same(index, best)) &&
          key_of(index) < key_of(drawn)) {
        drawn = index;
      }
    }
    return drawn;
  }

private:
  WITS_DETAIL_DISPATCHED bool find_places(std::size_t& steps) {
    NoTracer silent;
    search_.set_up(steps, silent);
    while (search_.is_set_up() && search_.begin_step(steps)) {
      if (places_.advance()) {
        return true;
      }
    }
    return search_.is_done();
  }

  void describe(std::span<const std::uint32_t> actors) {
    arrays_.follow_ups.open(search_, actors);
    for (const Choice<BundleIndex>& found : places_.found()) {
      kept_[count_] = arrays_.follow_ups.describe(count_, found);
      ++count_;
    }
    ceiling = arrays_.follow_ups.bound(bundles());
  }

  Search& search_;
  Arrays arrays_;
  BestPlaces<Search> places_;
  bool is_listed_ = false;
};

} // namespace wits::tactician::detail
