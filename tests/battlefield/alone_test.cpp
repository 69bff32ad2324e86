#include "battlefield/comparison.hpp"

namespace battlefield {
namespace {

template <class... Policies>
using With = ai::Tactician<FewWeights, Policies...>;

TEST_CASE("each part alone picks what the reference picks, among a game's own places") {
  compare<With<Seeing<>, ai::SquaresWithoutDiagonals<>>, true>(3);
  compare<With<Seeing<>, FartherFromAbove>, true>(3);
  compare<With<Seeing<ai::SeePlace>, ai::PresentCategories>, true>(3);
  compare<With<Seeing<ai::SeePlace, ai::SeeChance>>, true>(6);
  compare<With<Seeing<ai::SeeRetaliation>>, true>(3);
  compare<With<Seeing<>, ai::CanMoveAfterActing>, true>(3);
}

TEST_CASE("each part alone picks what the reference picks, on a Pattern") {
  compare<With<Seeing<ai::SeeChance, ai::SeeChanceByPlace>>, false>(3);
  compare<With<Seeing<>, ai::AimAtGivenPoints>, false>(3);
  compare<With<Seeing<ai::SeeChance>, ai::SpendActionPoints<2>>, false>(3);
}

TEST_CASE("an AI that lists only weights obeys all that the game states") {
  compare<With<>, true>(3);
}

} // namespace
} // namespace battlefield
