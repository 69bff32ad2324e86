#include "battlefield/game.hpp"
#include "manual/battlefield.hpp"
#include "support/catch.hpp"

namespace hex_recipes {
namespace {

const ai::Skill spear{.range = 1, .effect = {10}};
const std::vector<Hex> reachable{{Grid::centre(0, 0), 0, 0},
                                 {Grid::centre(2, 0), 2, 0},
                                 {Grid::centre(2, 1), 3, 0.5F},
                                 {Grid::centre(4, 0), 5, 0}};

TEST_CASE("the guide's spearman strikes from the hex with cover") {
  const ai::Scene scene{{{.skills = {spear}}, {.team = 1, .position = Grid::centre(3, 0)}}};
  const ai::Bundle bundle = *choose(scene, reachable);
  CHECK((bundle.place == 2 && bundle.target == 1));
  CHECK(bundle.score == Approx((5 * (0.5 - 0.15) + 10 * 1.) / 23));
}

TEST_CASE("columns and rows are not taken for the centres of hexes") {
  const ai::Scene alone{.units = std::vector<ai::Unit>(1)};
  const ai::Error error = choose(alone, {{{0, 0}, 0, 0}, {{2, 0}, 1, 0}, {{0, 2}, 1, 0}}).error();
  CHECK(std::string_view{error.message}.starts_with("a place is not at the centre of a hex"));
  CHECK(error.number == 2);
}

TEST_CASE("the guide's rogue goes round to stab in the back, unless its foe is hidden") {
  Skirmish scene{{{{.skills = {spear}}}, {{.team = 1, .position = Grid::centre(3, 0)}, {-1, 0}}}};
  ai::Generator generator;
  CHECK(Rogue{}.decide(scene, 0, reachable, battlefield::memory, generator)->place == 3);
  scene.units[1].is_hidden = true;
  CHECK_FALSE(Rogue{}.decide(scene, 0, reachable, battlefield::memory, generator)->acts());
}

} // namespace
} // namespace hex_recipes
