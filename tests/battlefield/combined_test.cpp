#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

using Sight = ai::Set<ai::Tunables<ai::NeutralWeight>, NeverFromThePeakAtTheThird>;
using MovingOn = ai::Set<ai::CanMoveAfterActing, ai::Tunables<ai::ActingPlaceShare>>;

TEST_CASE("on squares, with chances by place, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, ai::Squares<>, ai::Overlook<ai::SeePlace>,
                        ai::AimAtGivenPoints>,
          true, Depth::every_call>(10);
}

TEST_CASE(
    "on hexes, with effects by place and a move after, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, ai::PointyHexes<>,
                        ai::Overlook<ai::SeeChanceByPlace>, ai::Tunables<StrikesDownhill>,
                        FartherFromAbove>,
          true, Depth::every_call>(10);
}

TEST_CASE("on open ground, with walls and chance, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, Seeing<ai::SeeChance, ai::SeeRetaliation>,
                        ai::AimAtGivenPoints, ai::PresentCategories>,
          false, Depth::every_call>(10);
}

TEST_CASE("a turn of action points equals brute force in every call") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, ai::FlatHexes<>, ai::Overlook<ai::SeePlace>,
                        ai::AimAtGivenPoints, ai::SpendActionPoints<3>>,
          true, Depth::every_call>(6, 40);
}

} // namespace
} // namespace battlefield
