#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

template <class... Capabilities>
using With = ai::Tactician<FewWeights, Capabilities...>;

TEST_CASE("each capability alone picks what the reference picks, among a game's own places") {
  compare<With<>, true>(3);
  compare<With<ai::SquaresWithoutDiagonals<>>, true>(3);
  compare<With<FartherFromAbove>, true>(3);
  compare<With<ai::SeePlace, ai::PresentCategories>, true>(3);
  compare<With<ai::SeePlace, ai::SeeChance>, true>(6);
  compare<With<ai::SeeRetaliation>, true>(3);
  compare<With<ai::CanMoveAfterActing>, true>(3);
}

TEST_CASE("each capability alone picks what the reference picks, on a Pattern") {
  compare<With<ai::SeeStances>, false>(3);
  compare<With<ai::SeeWalls>, false>(3);
  compare<With<ai::SeeLeastRange, ai::BodiesStopShots>, false>(3);
  compare<With<ai::SeeChanceByPlace>, false>(3);
  compare<With<ai::AimAtGivenPoints>, false>(3);
  compare<With<ai::SpendActionPoints<2>>, false>(3);
}

} // namespace
} // namespace battlefield
