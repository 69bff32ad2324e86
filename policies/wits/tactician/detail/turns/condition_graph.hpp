// A transposition table of the conditions that a turn could leave each victim in.
//
// A node is one unit in one condition, and has an edge for each skill. An edge holds the blow's
// value, its ceilings and the nodes that it leads to, each worked out when it is first needed.
#pragma once

#include <wits/tactician/detail/memo.hpp>
#include <wits/tactician/detail/scoring/ceilings.hpp>
#include <wits/tactician/detail/turns/step_list.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class ConditionGraph {
  using AnyTurn = typename Table::AnyTurn;
  using Outcomes = OutcomesOf<AnyTurn>;
  static constexpr std::size_t horizon = Table::Rules::Kind::horizon;

public:
  /// Whether a blow differs from place to place. Each position then has nodes of its own.
  static constexpr bool by_place = Outcomes::by_place || Outcomes::simulates_later();

  // Pointers take 8 bytes everywhere, so that the arena fills at the same point on every platform.
  struct Node;
  struct Branch {
    float chance;
    alignas(8) Node* node;
  };
  /// The conditions that a unit could be in. It is empty if there was no room to follow them.
  using Forecast = std::span<const Branch>;

  struct Edge {
    std::uint32_t next_count;
    float value;
    std::array<float, horizon> ceilings; ///< After up to so many other blows.
    bool changes;
    bool is_rated;
    bool is_followed;
    std::uint8_t known_ceilings;
    alignas(8) const Branch* next;
  };

  /// What one blow of any skill can do to a unit, if it lands.
  struct Swing {
    float damage = 0, healing = 0, least_damage = infinity;
    float chance = 0; ///< That it lands.
    alignas(8) Condition added{}, removed{};
  };

  struct Node {
    Condition condition;
    std::uint32_t unit, position;
    Branch self;
    alignas(8) Node* root; ///< The same unit as it is now.
    alignas(8) const Swing* swing;
    alignas(8) Node* next_in_bucket;
    alignas(8) Branch* merged; ///< Its entry in the forecast that is being made.
    alignas(8) Edge* edges;
  };

  template <class Memory>
  constexpr ConditionGraph(Memory& memory, const Capacity& sizes)
      : arena_{memory, bytes_for(sizes)},
        buckets_{memory.template take<Node*>(std::bit_ceil(bytes_for(sizes) / 512))} {}

  void open(Table& table, const Evaluator& evaluator, const StepList<Table, Evaluator>& steps) {
    table_ = &table;
    evaluator_ = &evaluator;
    steps_ = &steps;
    clear();
  }

  /// Every node and forecast is then gone.
  void clear() {
    arena_.rewind();
    std::fill(buckets_.begin(), buckets_.end(), nullptr);
    is_full = false;
  }

  Forecast present(std::size_t unit, std::size_t position) {
    Node* const node = find(detail::condition_of(table_->turn.units[unit]), unit,
                            by_place ? position : table_->positions.start_index, nullptr);
    return node != nullptr ? Forecast{&node->self, 1} : Forecast{};
  }

  WITS_INLINE const Edge& rated(Node& node, std::size_t skill) {
    Edge& edge = node.edges[skill];
    if (!edge.is_rated) {
      rate(node, skill, edge);
    }
    return edge;
  }

  /// A bound on a blow's value after up to `others` more blows.
  WITS_INLINE float ceiling(Forecast forecast, std::size_t skill, std::size_t others) {
    if constexpr (!Outcomes::has_chance) {
      return forecast.empty() ? infinity : ceiling(*forecast[0].node, skill, others);
    }
    float total = forecast.empty() ? infinity : 0;
    for (const auto& [chance, node] : forecast) {
      total += chance * ceiling(*node, skill, others);
    }
    return total;
  }

  WITS_INLINE float ceiling(Node& node, std::size_t skill, std::size_t others) {
    const Edge& edge = node.edges[skill];
    return (edge.known_ceilings >> others & 1U) != 0 ? edge.ceilings[others]
                                                     : find_ceiling(node, skill, others);
  }

  /// What a blow would leave. A forecast of several nodes is written into `room`.
  Forecast after(Forecast before, std::size_t skill, Arena& room) {
    if (before.size() == 1) {
      return followed(*before[0].node, skill);
    }
    Branch* const first = room.take<Branch>(0);
    std::size_t count = 0;
    bool fits = first != nullptr;
    for (const auto& [chance, node] : before) {
      const Forecast next = followed(*node, skill);
      fits = fits && !next.empty();
      for (const auto& [share, reached] : next) {
        if (reached->merged != nullptr) {
          reached->merged->chance += chance * share;
        } else if (Branch* const added = fits ? room.take<Branch>(1) : nullptr) {
          *(reached->merged = added) = {chance * share, reached};
          ++count;
        } else {
          fits = false;
        }
      }
      table_->effort.note(next.size());
    }
    for (const Branch& branch : Forecast{first, count}) {
      branch.node->merged = nullptr;
    }
    return fits ? Forecast{first, count} : Forecast{};
  }

  /// Whether every blow is sure to be struck, so that harm to an ally can lower a ceiling.
  bool may_lose = false;
  bool is_full = false;

  /// Whether the actor's own skills could fell it before the last step.
  bool may_fell_actor() {
    const Forecast actor = present(table_->turn.actor_index, table_->positions.start_index);
    return actor.empty() || !(range_of(*actor[0].node, horizon - 1).least.health > 0);
  }

private:
  static constexpr std::size_t bytes_for(const Capacity& sizes) {
    constexpr std::size_t each = 1024 * (Outcomes::has_chance ? 1 + Outcomes::usual_count() : 1);
    return std::clamp<std::size_t>(sizes.skills * sizes.units * each, 16'384, 8U << 20U);
  }

  template <class Use>
  WITS_INLINE auto with_blow(const Node& node, std::size_t skill_index, const Use& use) const {
    const AnyTurn& turn = table_->turn;
    const auto& skill = turn.skills[skill_index];
    const auto& unit = turn.units[node.unit];
    return use(Blow<AnyTurn, StandpointIn<AnyTurn>, Condition>{
        turn, skill, skill_index, unit, node.unit, table_->positions.standpoint(node.position),
        node.condition});
  }

  [[nodiscard]] WITS_INLINE bool is_felled(const Node& node) const {
    return detail::was_felled(table_->turn, node.unit, node.condition);
  }

  Node* find(const Condition& condition, std::size_t unit, std::size_t position, Node* root) {
    const std::uint64_t key =
        (std::uint64_t{std::bit_cast<std::uint32_t>(condition.health)} << 28U) +
        (condition.buffs + 3 * condition.debuffs) * 0x9e3779b97f4a7c15U + (position << 12U) + unit;
    Node*& bucket = buckets_[static_cast<std::size_t>(key * 0xbf58476d1ce4e5b9U >> 40U) &
                             (buckets_.size() - 1)];
    for (Node* node = bucket; node != nullptr; node = node->next_in_bucket) {
      if (node->unit == unit && node->position == position && node->condition == condition) {
        return node;
      }
    }
    const std::size_t skills = steps_->terms.size();
    Node* const node = arena_.take<Node>(1);
    Edge* const edges = node != nullptr ? arena_.take<Edge>(skills) : nullptr;
    if (edges == nullptr) {
      is_full = true;
      return nullptr;
    }
    for (Edge& edge : std::span{edges, skills}) {
      edge.is_rated = edge.is_followed = false;
      edge.known_ceilings = 0;
    }
    table_->effort.note(4 + skills / 4);
    return bucket = ::new (node) Node{condition,
                                      static_cast<std::uint32_t>(unit),
                                      static_cast<std::uint32_t>(position),
                                      {1, node},
                                      root != nullptr ? root : node,
                                      nullptr,
                                      bucket,
                                      nullptr,
                                      edges};
  }

  WITS_NOINLINE void rate(const Node& node, std::size_t skill, Edge& edge) {
    const Worth worth = is_felled(node) ? Worth{} : with_blow(node, skill, [&](const auto& blow) {
      return detail::expected_worth(*evaluator_, blow);
    });
    edge.value = worth.value;
    edge.changes = worth.changes != 0;
    edge.is_rated = true;
    table_->effort.note(4 * Outcomes::usual_count());
  }

  WITS_INLINE Forecast followed(Node& node, std::size_t skill) {
    Edge& edge = node.edges[skill];
    if (!edge.is_followed) {
      const Forecast next = is_felled(node) ? Forecast{&node.self, 1} : follow(node, skill);
      edge.next = next.data();
      edge.next_count = static_cast<std::uint32_t>(next.size());
      edge.is_followed = true;
    }
    return {edge.next, edge.next_count};
  }

  WITS_NOINLINE Forecast follow(Node& node, std::size_t skill) {
    Forecast next;
    with_blow(node, skill, [&](const auto& blow) {
      Outcomes::simulate(blow, [&](auto& simulated) {
        std::size_t most = 1;
        detail::for_each_listed(simulated, [&](std::size_t, const auto& /*outcome*/) { ++most; });
        Branch* const first = arena_.take<Branch>(Outcomes::has_chance ? most : 1);
        Branch* last = first;
        bool fits = first != nullptr;
        float left = 1;
        const auto add = [&](float chance, Node* reached) {
          fits = fits && reached != nullptr;
          if (fits) {
            *last++ = {chance, reached};
          }
        };
        Outcomes::for_each_in(blow, simulated, [&](std::size_t, float chance, const auto& outcome) {
          if (chance > 0) {
            left -= chance;
            add(chance,
                find(detail::after(node.condition, outcome), node.unit, node.position, node.root));
          }
        });
        if (left > 0) {
          add(left, &node);
        }
        is_full = is_full || !fits;
        next = fits ? Forecast{first, last} : Forecast{};
        table_->effort.note(4 * most);
      });
    });
    return next;
  }

  /// Calls `visit(skill)` for each skill that could land on a node's unit.
  template <class Visit>
  void for_each_skill_on(const Node& node, const Visit& visit) const {
    for (std::size_t skill = 0; skill < steps_->terms.size(); ++skill) {
      const std::span<const BlockMask> from = steps_->reaching(skill, node.unit);
      if (by_place
              ? has_position(from[node.position / block_size], node.position)
              : std::any_of(from.begin(), from.end(), [](BlockMask mask) { return mask != 0; })) {
        visit(skill);
      }
    }
  }

  const Swing* swing_of(Node& root) {
    if (root.swing != nullptr) {
      return root.swing;
    }
    Swing* const swing = arena_.take<Swing>(1);
    is_full = is_full || swing == nullptr;
    if (swing == nullptr) {
      return nullptr;
    }
    *swing = {};
    const auto is_landing = [](const auto& outcome) {
      return detail::may_change(outcome) || fact::revives.value_or(false, outcome);
    };
    const auto widen = [&](std::size_t /*number*/, const auto& outcome) {
      swing->damage = larger(swing->damage, detail::damage_of(outcome));
      swing->least_damage =
          smaller(swing->least_damage, is_landing(outcome) ? detail::damage_of(outcome) : infinity);
      swing->healing = larger(swing->healing, fact::healing.value_or(0.F, outcome));
      swing->added.buffs |= fact::adds_buffs.value_or(no_bits, outcome);
      swing->added.debuffs |= fact::adds_debuffs.value_or(no_bits, outcome);
      swing->removed.buffs |= fact::removes_buffs.value_or(no_bits, outcome);
      swing->removed.debuffs |= fact::removes_debuffs.value_or(no_bits, outcome);
      table_->effort.note(1);
    };
    for_each_skill_on(root, [&](std::size_t skill) {
      with_blow(root, skill, [&](const auto& blow) {
        Outcomes::simulate(blow, [&](auto& simulated) {
          detail::for_each_listed(simulated, widen);
          float lands = 0;
          Outcomes::for_each_in(blow, simulated,
                                [&](std::size_t, float chance, const auto& outcome) {
                                  lands += is_landing(outcome) ? chance : 0;
                                });
          swing->chance = larger(swing->chance, lands);
        });
      });
    });
    return root.swing = swing;
  }

  /// The conditions that a unit could be in once exactly so many blows have landed on it.
  ConditionRange range_of(const Node& node, std::size_t landed) {
    const Condition& now = node.condition;
    const bool is_answered = Outcomes::has_answers && node.unit == table_->turn.actor_index;
    const Swing* const swing = is_answered ? nullptr : swing_of(*node.root);
    if (swing == nullptr) {
      return ConditionRange::of_any(now);
    }
    ConditionRange range{now, now};
    for (; landed > 0; --landed) { // The same arithmetic as after(), so that it rounds alike.
      range.least = {range.least.health - swing->damage, now.max_health,
                     now.buffs & ~swing->removed.buffs, now.debuffs & ~swing->removed.debuffs};
      const float health = range.most.health - swing->least_damage;
      range.most = {larger(health, smaller(health + swing->healing, now.max_health * 1.000001F)),
                    now.max_health, now.buffs | swing->added.buffs,
                    now.debuffs | swing->added.debuffs};
    }
    return range;
  }

  WITS_NOINLINE float find_ceiling(Node& node, std::size_t skill, std::size_t others) {
    float most = 0;
    if constexpr (has_ceilings<AnyTurn, Evaluator>) {
      // Corners say nothing of reviving, which a unit that was fallen may be given again.
      if (node.condition.health > 0 && node.root->condition.health > 0) {
        most = by_corners(node, skill, others);
      } else if (!is_felled(node)) {
        most = by_trying_all(node, skill, others);
      }
    } else if (!is_felled(node)) {
      most = by_trying_all(node, skill, others);
    }
    Edge& edge = node.edges[skill];
    edge.known_ceilings = static_cast<std::uint8_t>(edge.known_ceilings | 1U << others);
    return edge.ceilings[others] = most;
  }

  /// The most for each number of other blows that land, weighed by the chance of that number.
  WITS_INLINE float by_corners(Node& node, std::size_t skill, std::size_t others) {
    std::array<float, horizon> most{};
    most[0] = Outcomes::has_answers ? at_corners(node, skill, 0) : at_once(node, skill);
    for (std::size_t landed = 1; landed <= others && landed < horizon; ++landed) {
      most[landed] = larger(most[landed - 1], at_corners(node, skill, landed));
    }
    const Swing* const swing = node.root->swing;
    if (!Outcomes::has_chance || swing == nullptr || !(swing->chance < 1)) {
      return most[(std::min)(others, horizon - 1)];
    }
    for (; others > 0; --others) {
      for (std::size_t landed = 1; landed <= others && landed < horizon; ++landed) {
        most[landed - 1] += swing->chance * (most[landed] - most[landed - 1]);
      }
    }
    return smaller(infinity, most[0]);
  }

  WITS_INLINE float at_corners(const Node& node, std::size_t skill, std::size_t landed) {
    const ConditionRange range = range_of(node, landed);
    table_->effort.note(8 * Outcomes::usual_count());
    return range.most.health <= 0 ? 0 : with_blow(node, skill, [&](const auto& blow) {
      return detail::blow_ceiling(*evaluator_, blow, range, may_lose);
    });
  }

  WITS_INLINE float at_once(Node& node, std::size_t skill) {
    const Edge& edge = rated(node, skill);
    const float value = smaller(infinity, edge.changes ? edge.value : 0);
    return may_lose ? value : larger(0, value);
  }

  /// For a game's own modifiers, whose values can be known only by asking them.
  float by_trying_all(Node& node, std::size_t skill, std::size_t others) {
    float most = Outcomes::has_answers ? infinity : at_once(node, skill);
    if (!Outcomes::has_answers && others > 0) {
      for_each_skill_on(node, [&](std::size_t earlier) {
        if (most < infinity) {
          most =
              larger(most, smaller(infinity, ceiling(followed(node, earlier), skill, others - 1)));
        }
      });
    }
    return most;
  }

  Arena arena_;
  std::span<Node*> buckets_;
  Table* table_ = nullptr;
  const Evaluator* evaluator_ = nullptr;
  const StepList<Table, Evaluator>* steps_ = nullptr;
};

} // namespace wits::tactician::detail
