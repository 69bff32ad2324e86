// The six movement modifiers over 1,024 positions: set-up, each value, and the best of each block.
#include "turn/dispatch.hpp"
#include "turn/variants.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace bench::turn {
namespace {

using Mover = Tactician<MovementWeights<Fixed>>;
namespace detail = wits::tactician::detail;
using detail::block_size;

struct Values {
  alignas(64) std::array<float, 1024> of_positions{};
  std::array<float, 32> of_blocks{};
  bool operator==(const Values&) const = default;
};

/// A turn whose units have been read, and which writes its values to a shared place.
struct Stage {
  Stage(const Fight& fight, Values& values)
      : turn{fight, 0},
        positions{turn, {blocks_of(pattern), turn.start, turn.move_radius}, {}, scratch} {
    require(static_cast<bool>(positions.read(turn, fight.obstacles)), "every scene can be read");
    positions.movement.of_position = values.of_positions.data();
    positions.movement.of_block = values.of_blocks.data();
  }

  std::array<std::byte, 8192> memory{};
  Scratch scratch{memory};
  Turn turn;
  detail::PositionSet<NativeWidth, Turn> positions;
};

struct ByPolicies {
  static void rate(Stage& stage, Scratch& scratch) {
    detail::PolicyEvaluator<Mover::Members, Turn>{Mover{}, stage.turn, scratch}.rate_blocks<true>(
        stage.positions, 0, stage.positions.blocks);
  }
};

struct ByDelegates {
  Delegates<MovementKind, Mover> delegates;

  void rate(Stage& stage, Scratch& scratch) {
    delegates.prepare(stage.turn, scratch);
    for (std::size_t block = 0; block < stage.positions.blocks; ++block) {
      float best = -infinity;
      for (std::size_t index = block * block_size; index < (block + 1) * block_size; ++index) {
        stage.positions.movement.of_position[index] =
            delegates(stage.positions.position<float>(index));
        best = larger(best, stage.positions.movement.of_position[index]);
      }
      stage.positions.movement.of_block[block] = best;
    }
  }
};

#if defined(__AVX2__)
/// AVX2 by hand, specialised to the workload's counts of charged skills.
struct ByIntrinsics {
  static __m256 all(float value) { return _mm256_set1_ps(value); }
  static __m256 squared(__m256 x, __m256 y) {
    return _mm256_add_ps(_mm256_mul_ps(x, x), _mm256_mul_ps(y, y));
  }
  static __m256 share_if(float share, __m256 mask) { return _mm256_and_ps(mask, all(share)); }

  WITS_FLATTEN static void rate(Stage& stage, Scratch& scratch) {
    const Turn& turn = stage.turn;
    const auto stride = MoveAny::prepare(turn);
    const auto allies = MoveTowardAllies::prepare(turn);
    const auto enemies = MoveTowardEnemies::prepare(turn);
    const auto threats = MoveAvoidDamage::prepare(turn, scratch);
    const auto paths = MoveBlockDamage::prepare(turn, scratch);
    const auto aids = MoveKeepFriendlyRange::prepare(turn, scratch);
    require(threats.last - threats.first == 3 && aids.last - aids.first == 1 &&
                paths.last - paths.first == 1,
            "every scene has three threats, one aid and one shot to block");
    const std::array three{threats.first[0], threats.first[1], threats.first[2]};
    const auto aid = *aids.first;
    const auto path = *paths.first;
    const float* offset_x = blocks_of(pattern).x.data();
    const float* offset_y = blocks_of(pattern).y.data();
    float* values = stage.positions.movement.of_position;
    const Vec2 start = turn.start;
    const __m256 radius = all(turn.move_radius);

    for (std::size_t block = 0; block < 32; ++block) {
      __m256 best = all(-infinity);
      for (std::size_t index = block * block_size; index < (block + 1) * block_size; index += 8) {
        const __m256 x =
            _mm256_add_ps(all(start.x), _mm256_mul_ps(_mm256_loadu_ps(offset_x + index), radius));
        const __m256 y =
            _mm256_add_ps(all(start.y), _mm256_mul_ps(_mm256_loadu_ps(offset_y + index), radius));
        const auto squared_from = [&](Vec2 point) {
          return squared(_mm256_sub_ps(x, all(point.x)), _mm256_sub_ps(y, all(point.y)));
        };
        const auto pull = [&](const auto& to) {
          return _mm256_sub_ps(
              all(to.at_centre),
              _mm256_mul_ps(_mm256_sqrt_ps(squared_from(to.centre)), all(to.slope)));
        };
        __m256 sum = _mm256_mul_ps(
            all(-0.2F), _mm256_mul_ps(_mm256_sqrt_ps(squared_from(start)), all(stride.scale)));
        const auto add = [&](float weight, __m256 value) {
          sum = _mm256_add_ps(sum, _mm256_mul_ps(all(weight), value));
        };
        add(0.3F, pull(allies));
        add(0.5F, pull(enemies));

        const auto escapes = [&](const auto& threat) {
          return share_if(
              threats.share_of_one,
              _mm256_cmp_ps(squared_from(threat.centre), all(threat.squared_range), _CMP_GT_OQ));
        };
        add(1.1F,
            _mm256_add_ps(_mm256_add_ps(escapes(three[0]), escapes(three[1])), escapes(three[2])));

        const Segment<float>& line = path.line;
        const __m256 across = _mm256_sub_ps(x, all(line.from.x));
        const __m256 down = _mm256_sub_ps(y, all(line.from.y));
        const __m256 ahead = _mm256_add_ps(_mm256_mul_ps(across, all(line.along.x)),
                                           _mm256_mul_ps(down, all(line.along.y)));
        const __m256 share =
            _mm256_min_ps(all(1), _mm256_max_ps(all(0), _mm256_mul_ps(ahead, all(line.scale))));
        const __m256 apart = squared(_mm256_sub_ps(across, _mm256_mul_ps(all(line.along.x), share)),
                                     _mm256_sub_ps(down, _mm256_mul_ps(all(line.along.y), share)));
        sum = _mm256_add_ps(
            sum, share_if(0.4F, _mm256_cmp_ps(apart, all(path.squared_width), _CMP_LE_OQ)));
        sum =
            _mm256_add_ps(sum, share_if(0.35F, _mm256_cmp_ps(squared_from(aid.centre),
                                                             all(aid.squared_range), _CMP_LE_OQ)));

        _mm256_storeu_ps(values + index, sum);
        best = _mm256_max_ps(sum, best);
      }
      __m128 half = _mm_max_ps(_mm256_castps256_ps128(best), _mm256_extractf128_ps(best, 1));
      half = _mm_max_ps(half, _mm_movehl_ps(half, half));
      stage.positions.movement.of_block[block] =
          _mm_cvtss_f32(_mm_max_ss(half, _mm_movehdup_ps(half)));
    }
  }
};
#endif

template <class Variant>
void time_movement(benchmark::State& state) {
  Values values;
  std::vector<std::unique_ptr<Stage>> stages;
  std::array<std::byte, 1024> memory{};
  const auto rate = [&](auto& variant, Stage& stage) {
    Scratch scratch{memory};
    variant.rate(stage, scratch);
    benchmark::ClobberMemory();
    return values.of_blocks[0];
  };
  Variant variant;
  ByPolicies library;
  for (const Fight& fight : fights) {
    rate(library, *stages.emplace_back(std::make_unique<Stage>(fight, values)));
    const Values expected = std::exchange(values, {});
    rate(variant, *stages.back());
    require(values == expected, "every movement variant gives the same values");
  }
  cycle_through(state, stages, [&](const auto& stage) { return rate(variant, *stage); });
}

BENCHMARK(time_movement<ByDelegates>)->Name("movement/delegates");
BENCHMARK(time_movement<ByPolicies>)->Name("movement/policies");
#if defined(__AVX2__)
BENCHMARK(time_movement<ByIntrinsics>)->Name("movement/intrinsics");
#endif

} // namespace
} // namespace bench::turn
