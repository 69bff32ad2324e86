// The strongest run-time design: the library's own search, with one virtual call for each modifier
// and each block of positions, hits or targets.
#pragma once

#include "turn/modifiers.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace bench::turn {

namespace detail = wits::tactician::detail;
using Positions = detail::PositionSet<NativeWidth, Turn>;
using Real = Positions::Real;
using detail::block_size;

struct PositionBlock {
  const float* x;
  const float* y;
  std::size_t size;
};

template <class Kind>
using BlockOf = std::conditional_t<std::is_same_v<Kind, MovementKind>, PositionBlock,
                                   std::span<const typename Kind::Item>>;

template <class Kind>
struct BlockModifier {
  virtual ~BlockModifier() = default;
  virtual void prepare(const typename Kind::Context& context, Scratch& scratch) = 0;
  virtual void add_to(float* totals, BlockOf<Kind> block) const = 0;
  float weight = 0;
};

template <class Kind, class Modifier>
struct BlockModifierFor final : BlockModifier<Kind> {
  void prepare(const typename Kind::Context& context, Scratch& scratch) override {
    stored.prepare(context, scratch);
  }

  WITS_FLATTEN void add_to(float* totals, BlockOf<Kind> block) const override {
    const Modifier modifier = stored;
    const float factor = this->weight;
    if constexpr (std::is_same_v<Kind, MovementKind>) {
      for (std::size_t index = 0; index < block.size; index += lane_count<Real>) {
        const Point<Real> position{load_lanes<Real>(block.x + index),
                                   load_lanes<Real>(block.y + index)};
        store_lanes(load_lanes<Real>(totals + index) + factor * modifier(position), totals + index);
      }
    } else {
      for (const auto& item : block) {
        *totals++ += factor * modifier(item);
      }
    }
  }

  Modifier stored;
};

template <class Kind>
struct BlockList {
  template <class Ai>
  explicit BlockList(const Ai& ai) {
    for_each_listed<Kind>(ai, [this]<class Modifier>(Modifier /*kind*/, float weight) {
      terms.emplace_back(std::make_unique<BlockModifierFor<Kind, Modifier>>())->weight = weight;
    });
  }

  void prepare(const typename Kind::Context& context, Scratch& scratch) const {
    for (const auto& term : terms) {
      term->prepare(context, scratch);
    }
  }

  void rate(std::span<float> totals, BlockOf<Kind> block) const {
    std::fill(totals.begin(), totals.end(), 0.F);
    for (const auto& term : terms) {
      term->add_to(totals.data(), block);
    }
  }

  std::vector<std::unique_ptr<BlockModifier<Kind>>> terms;
};

/// An AI loaded from data, with the buffers that its blocks need.
struct BlockAi {
  template <class Ai>
  explicit BlockAi(const Ai& ai)
      : movement{ai}, action{ai}, target{ai}, intelligence{ai.template get<Intelligence>()} {
    effects.reserve(values.size());
  }

  BlockList<MovementKind> movement;
  BlockList<ActionKind> action;
  BlockList<TargetKind> target;
  float intelligence;

  alignas(64) std::array<float, 1024> x{}, y{};
  std::array<float, 16> values{};
  std::vector<Effect> effects;
  std::vector<Hit> hits;
  std::vector<float*> places;
  std::vector<Aim> aims;
};

class BlockEvaluator {
public:
  static constexpr bool defers = false;
  static constexpr bool may_lapse = false;
  static constexpr bool reads_outlook = false;
  static constexpr bool has_shot_filters = false;
  static constexpr bool has_own_actions = false;
  static constexpr bool asks_threats = false;

  BlockEvaluator(BlockAi* ai, const Turn& turn, Scratch& scratch) : ai_{*ai} {
    ai_.movement.prepare(turn, scratch);
  }

  template <bool Exact>
  void rate_blocks(const Positions& shared, std::size_t first, std::size_t last) const {
    const Positions positions = shared;
    const std::size_t size = (last - first) * block_size;
    for (std::size_t index = 0; index < size; index += lane_count<Real>) {
      const Point<Real> position = positions.position<Real>(first * block_size + index);
      store_lanes(position.x, &ai_.x[index]);
      store_lanes(position.y, &ai_.y[index]);
    }
    ai_.movement.rate({positions.movement.of_position + first * block_size, size},
                      {ai_.x.data(), ai_.y.data(), size});
    for (std::size_t block = first; block < last; ++block) {
      Real best{-infinity};
      for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
        best = larger(best,
                      load_lanes<Real>(positions.movement.of_position + block * block_size + lane));
      }
      positions.movement.of_block[block] = largest_lane(best);
    }
  }

  float movement(const Positions& positions, std::size_t index, NoTracer& /*tracer*/) const {
    const Vec2 position = positions.position<float>(index);
    ai_.x[0] = position.x;
    ai_.y[0] = position.y;
    ai_.movement.rate(ai_.values, {ai_.x.data(), ai_.y.data(), 1});
    return ai_.values[0];
  }

  /// Hits wait for rate_aims, which the search calls before it reads their values.
  void rate_hit(const Hit& hit, float& value, NoTracer& /*tracer*/) const {
    ai_.hits.push_back(
        {hit.turn, hit.skill, hit.unit, ai_.effects.emplace_back(hit.effect), hit.body, hit.index});
    ai_.places.push_back(&value);
  }

  void rate_aims(const Candidates& candidates, std::span<detail::SkillTarget> pairs,
                 NoTracer& /*tracer*/) const {
    ai_.action.rate(ai_.values, ai_.hits);
    for (std::size_t index = 0; index < ai_.places.size(); ++index) {
      *ai_.places[index] = ai_.values[index];
    }
    ai_.effects.clear();
    ai_.hits.clear();
    ai_.places.clear();

    const Turn& turn = candidates.turn;
    ai_.aims.clear();
    for (const auto& pair : pairs) {
      ai_.aims.push_back(
          {turn, candidates.skill, turn.units[pair.target], turn.bodies[pair.target], pair.target});
    }
    Scratch none{{}};
    ai_.target.prepare(candidates, none);
    ai_.target.rate(ai_.values, ai_.aims);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
      pairs[index].target_value = ai_.values[index];
    }
  }

  static bool allows_aim(const Aim& /*aim*/, NoTracer& /*tracer*/) { return true; }
  static bool allows_position(const auto& /*position*/, NoTracer& /*tracer*/) { return true; }

private:
  BlockAi& ai_;
};

template <class Ai>
class Blocks {
public:
  Bundle decide(const Fight& fight, Generator& generator) {
    const detail::SearchSettings<detail::NoSelector> settings{
        {AllCategories{}, {5, 8, 10}}, ai_.intelligence, {}};
    Scratch scratch{memory_};
    detail::Search<NativeWidth, Turn, BlockEvaluator> search{
        &ai_, settings, fight, 0, blocks_of(pattern), 0, scratch, generator.next()};
    search.advance(~std::size_t{0});
    return *search.result();
  }

private:
  BlockAi ai_{Ai{}};
  std::array<std::byte, tactician::scratch_size()> memory_{};
};

} // namespace bench::turn
