#include "games/duel/bestiary.hpp"

#include <algorithm>

namespace duel {
namespace bestiary {
namespace {

using enum Element;
using enum MoveCategory;
using enum MoveTarget;

constexpr std::array<std::array<float, 8>, 8> chart{{
    // On: plain, flame, tide, leaf, spark, stone, gale, shade.
    {1, 1, 1, 1, 1, 0.5, 1, 0},     // plain
    {1, 0.5, 0.5, 2, 1, 0.5, 1, 2}, // flame
    {1, 2, 0.5, 0.5, 1, 2, 1, 1},   // tide
    {1, 0.5, 2, 0.5, 1, 2, 0.5, 1}, // leaf
    {1, 1, 2, 0.5, 0.5, 0, 2, 1},   // spark
    {1, 2, 1, 0.5, 2, 1, 0, 1},     // stone
    {1, 1, 1, 2, 0.5, 0.5, 1, 1},   // gale
    {0.5, 0.5, 1, 1, 2, 1, 1, 2},   // shade
}};

constexpr std::array attacks{
    Technique{"Headlong", plain, physical, 80},
    Technique{.name = "Dart", .power = 40, .priority = 1},
    Technique{"Last Word", plain, special, 150, 90, one_other, Effect::recharge},
    Technique{"Tantrum", plain, physical, 110, 90, random_foe},
    Technique{"Cinder Bite", flame, physical, 75, 100, one_other, Effect::inflict, Ailment::burn},
    Technique{"Furnace", flame, special, 110, 80},
    Technique{"Ashfall", flame, special, 80, 95, all_foes},
    Technique{"Undertow", tide, physical, 55, 95, one_other, Effect::bind},
    Technique{"Breaker", tide, special, 90, 100, near_others},
    Technique{"Hoarfrost", tide, special, 70, 100, one_other, Effect::inflict, Ailment::freeze},
    Technique{"Thorn Lash", leaf, physical, 90},
    Technique{"Seed Hail", leaf, special, 65, 95, near_foes},
    Technique{"Arc", spark, special, 85, 100, one_other, Effect::inflict, Ailment::paralysis},
    Technique{"Jolt and Bolt", spark, physical, 65, 100, one_other, Effect::retreat},
    Technique{"Upheaval", stone, physical, 100, 100, near_others},
    Technique{"Geode Ray", stone, special, 80},
    Technique{"Stoop", gale, physical, 80, 100, one_other_far},
    Technique{"Squall", gale, special, 105, 75, one_foe},
    Technique{"Umbral Claw", shade, physical, 75},
    Technique{"Dusk Bolt", shade, special, 80},
    Technique{"Night Terror", shade, special, 130, 100, one_other, Effect::haunt},
};

constexpr std::array tricks{
    Technique{"Smoulder", flame, status, 0, 85, one_other, Effect::inflict, Ailment::burn},
    Technique{"Blight", leaf, status, 0, 90, near_foes, Effect::inflict, Ailment::poison},
    Technique{"Tingle", spark, status, 0, 90, one_other, Effect::inflict, Ailment::paralysis},
    Technique{"Lullaby", plain, status, 0, 70, one_foe, Effect::inflict, Ailment::sleep},
    Technique{"Whet", plain, status, 0, 100, self, Effect::raise, {}, Stat::attack},
    Technique{"Brood", shade, status, 0, 100, self, Effect::raise, {}, Stat::special_attack},
    Technique{"Slipstream", gale, status, 0, 100, own_bank, Effect::raise, {}, Stat::speed},
    Technique{"Hunker", plain, status, 0, 100, self, Effect::protect, {}, {}, 3, 6},
    Technique{"Mend", leaf, status, 0, 100, self, Effect::heal, {}, {}, 0, 4},
    Technique{"Tend", tide, status, 0, 100, one_ally, Effect::heal, {}, {}, 0, 4},
    Technique{"Hibernate", plain, status, 0, 100, self, Effect::rest, {}, {}, 0, 2},
    Technique{"Clear Chime", plain, status, 0, 100, self, Effect::cure_party, {}, {}, 0, 4},
    Technique{"Bulwark", stone, status, 0, 100, self, Effect::screen, {}, {}, 0, 4},
};

constexpr std::array all_species{
    Species{"Tuftle", {plain, none}, 200, {95, 90, 75, 90, 80}},
    Species{"Gustling", {plain, gale}, 150, {105, 80, 90, 80, 125}},
    Species{"Cindermole", {flame, stone}, 170, {120, 105, 75, 80, 70}, none, true},
    Species{"Wickwisp", {flame, shade}, 145, {65, 85, 130, 100, 100}, stone},
    Species{"Kilnhound", {flame, none}, 165, {110, 85, 100, 85, 105}},
    Species{"Brinelet", {tide, none}, 185, {85, 100, 100, 100, 70}, none, true},
    Species{"Voltmoray", {tide, spark}, 175, {80, 80, 110, 95, 85}, spark},
    Species{"Reedstrider", {tide, leaf}, 165, {95, 85, 100, 105, 90}, tide},
    Species{"Burrbuck", {leaf, none}, 170, {120, 95, 70, 85, 100}, none, true},
    Species{"Mossback", {leaf, stone}, 190, {100, 125, 80, 95, 50}},
    Species{"Fizzfinch", {spark, gale}, 140, {90, 75, 115, 85, 130}},
    Species{"Coilcat", {spark, none}, 155, {110, 85, 100, 85, 115}, none, true},
    Species{"Cairnling", {stone, none}, 180, {115, 130, 70, 85, 55}, flame},
    Species{"Gloamoth", {shade, gale}, 155, {75, 85, 120, 110, 100}},
    Species{"Hollowmaw", {shade, none}, 170, {120, 95, 90, 90, 80}, none, true},
    Species{"Thistledown", {leaf, gale}, 160, {80, 90, 105, 105, 110}},
};

/// Draws those that have not been seen: one of each of its elements, an attack of any, and a trick.
void draw_moves(Creature& creature, wits::Generator& generator) {
  for (Move& move : creature.moves) {
    move = move.was_seen ? move : Move{};
  }
  for (std::size_t index = 0; index < creature.moves.size(); ++index) {
    const Element wanted = index < 2 ? creature.species->elements[index] : none;
    while (creature.moves[index].technique == nullptr) {
      const Technique* drawn = index == 3 ? &tricks[generator.below(tricks.size())]
                                          : &attacks[generator.below(attacks.size())];
      const auto is_drawn = [&](const Move& move) { return move.technique == drawn; };
      if ((wanted == none || drawn->element == wanted) &&
          std::none_of(creature.moves.begin(), creature.moves.end(), is_drawn)) {
        creature.moves[index] = {drawn, drawn->uses};
      }
    }
  }
}

/// Makes it one of a species that its side lacks.
void draw_creature(Creature& creature, const Side& side, wits::Generator& generator) {
  while (creature.species == nullptr) {
    const Species* drawn = &all_species[generator.below(all_species.size())];
    const auto is_drawn = [&](const Creature& other) { return other.species == drawn; };
    if (std::none_of(side.creatures.begin(), side.creatures.end(), is_drawn)) {
      creature.species = drawn;
      creature.health = drawn->health;
    }
  }
  draw_moves(creature, generator);
}

Item random_boost(wits::Generator& generator) {
  const bool is_physical = generator.chance(0.5F);
  return {is_physical ? "Whetstone" : "Prism", ItemKind::boost, 1, 0,
          is_physical ? Stat::attack : Stat::special_attack};
}

Party random_party(wits::Generator& generator) {
  return {{
      {"Salve", ItemKind::heal_hp, 1, 80},
      {"Elixir", ItemKind::heal_fraction, 1, 1},
      {"Cold Compress", ItemKind::cure, 1, 0, {}, Ailment::burn},
      {"Bitter Root", ItemKind::cure, 1},
      random_boost(generator),
  }};
}

Side random_side(Format format, wits::Generator& generator) {
  Side side;
  for (int place = 0; place < 6; ++place) {
    Creature& creature = side.creatures.emplace_back();
    draw_creature(creature, side, generator);
    creature.party_id = place % format.trainers;
    creature.slot = place < format.slots ? place : -1;
    creature.last_sent_turn = place < format.slots ? 0 : -1;
  }
  for (int trainer = 0; trainer < format.trainers; ++trainer) {
    side.parties.push_back(random_party(generator));
  }
  return side;
}

} // namespace
} // namespace bestiary

const Technique struggle{"Struggle", Element::none, MoveCategory::physical,
                         50,         100,           MoveTarget::random_foe};

std::string_view name_of(Element element) {
  constexpr std::array<std::string_view, 9> names{"plain", "flame", "tide",  "leaf", "spark",
                                                  "stone", "gale",  "shade", ""};
  return names[static_cast<std::size_t>(element)];
}

float effectiveness(Element attacking, const Species& defending) {
  float product = 1;
  for (const Element element : defending.elements) {
    if (attacking != Element::none && element != Element::none) {
      product *=
          bestiary::chart[static_cast<std::size_t>(attacking)][static_cast<std::size_t>(element)];
    }
  }
  return product;
}

Battle random_battle(Format format, wits::Generator& generator) {
  Battle battle;
  for (Side& side : battle.sides) {
    side = bestiary::random_side(format, generator);
  }
  return battle;
}

void redraw_hidden(Battle& battle, int side, wits::Generator& generator) {
  Side& foes = battle.side(1 - side);
  for (Creature& foe : foes.creatures) {
    foe.species = foe.last_sent_turn < 0 ? nullptr : foe.species;
  }
  for (Creature& foe : foes.creatures) {
    bestiary::draw_creature(foe, foes, generator);
  }
  for (Party& party : foes.parties) {
    for (Item& item : party.bag) {
      if (item.kind == ItemKind::boost && item.count > 0) {
        item = bestiary::random_boost(generator);
      }
    }
  }
  for (Side& either : battle.sides) {
    for (Creature& creature : either.creatures) {
      if (creature.status == Ailment::sleep) {
        creature.turns_asleep = static_cast<int>(generator.below(3));
      }
    }
  }
}

} // namespace duel
