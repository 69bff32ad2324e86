#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

using Sight = ai::Set<ai::SeeStances, ai::Tunables<ai::NeutralWeight>, ai::SeeWalls,
                      ai::SeeLeastRange, ai::BodiesStopShots, NeverFromThePeakAtTheThird>;
using MovingOn = ai::Set<ai::CanMoveAfterActing, ai::Tunables<ai::ActingPlaceShare>>;

TEST_CASE("on squares, with chances by place, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, ai::Squares<>, ai::SeeChanceByPlace, ai::SeeRetaliation,
                        ai::AimAtGivenPoints>,
          true, Depth::every_call>(10);
}

TEST_CASE(
    "on hexes, with effects by place and a move after, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, ai::PointyHexes<>, ai::SeePlace, ai::SeeChance,
                        ai::SeeRetaliation, ai::Tunables<StrikesDownhill>, FartherFromAbove>,
          true, Depth::every_call>(10);
}

TEST_CASE("on open ground, with walls and chance, every call agrees with the reference") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, ai::SeeChance, ai::SeeRetaliation,
                        ai::AimAtGivenPoints, ai::PresentCategories>,
          false, Depth::every_call>(10);
}

TEST_CASE("a turn of action points equals brute force in every call") {
  compare<ai::Tactician<AllWeights, Sight, MovingOn, ai::FlatHexes<>, ai::SeeChanceByPlace,
                        ai::SeeRetaliation, ai::AimAtGivenPoints, ai::SpendActionPoints<3>>,
          true, Depth::every_call>(6, 40);
}

} // namespace
} // namespace battlefield
