#include "games/skirmish/kinds.hpp"

namespace skirmish {
namespace {

constexpr wits::Targets friends{.allies = true, .self = true};

Skill skill(std::string_view name, int cooldown, const wits::tactician::Skill& basics) {
  return {basics, name, cooldown};
}

Skill with(bool Skill::* trait, Skill changed) {
  changed.*trait = true;
  return changed;
}

} // namespace

const std::array<Kind, 6>& kinds() {
  using wits::CircleAroundCaster, wits::CircleAroundTarget, wits::tactician::Cone,
      wits::tactician::Line;
  // clang-format off
  static const std::array<Kind, 6> all{{
      {"knight", 130, 0.35F, 4.5F, 1.1F, {
          skill("sword", 0, {.range = 1.6F, .effect = {.physical_damage = 26, .combos = true}}),
          with(&Skill::taunts, skill("challenge", 4, {.shape = CircleAroundCaster{3.5F}, .effect = {.adds_debuffs = debuff::exposed}})),
          skill("shield wall", 5, {.range = 3, .targets = friends, .effect = {.adds_buffs = buff::guard}})}},
      {"berserker", 115, 0.1F, 5, 1, {
          skill("axe", 0, {.range = 1.6F, .effect = {.physical_damage = 34, .combos = true}}),
          with(&Skill::friendly_fire, skill("whirlwind", 2, {.shape = CircleAroundCaster{2.2F}, .effect = {.physical_damage = 28}}))}},
      {"rogue", 75, 0.1F, 6.5F, 0.8F, {
          skill("stab", 0, {.range = 1.4F, .effect = {.physical_damage = 22, .combos = true}}),
          skill("sunder", 3, {.range = 1.4F, .effect = {.physical_damage = 14, .adds_debuffs = debuff::exposed, .removes_buffs = buff::might | buff::guard}})}},
      {"archer", 75, 0.1F, 5, 1, {
          skill("arrow", 0, {.range = 8, .effect = {.physical_damage = 19}}),
          with(&Skill::blockable, skill("aimed shot", 3, {.range = 10, .charge_time = 0.6F, .effect = {.physical_damage = 42}})),
          with(&Skill::friendly_fire, skill("piercing shot", 3, {.shape = Line{0.3F}, .range = 9, .effect = {.physical_damage = 21}}))}},
      {"mage", 65, 0, 4, 1.1F, {
          skill("spark", 0, {.range = 7, .effect = {.magical_damage = 16}}),
          with(&Skill::friendly_fire, skill("fireball", 2, {.shape = CircleAroundTarget{2}, .range = 8, .charge_time = 0.5F, .effect = {.magical_damage = 34}})),
          with(&Skill::friendly_fire, skill("frost", 3, {.shape = Cone{70}, .range = 5, .effect = {.magical_damage = 16, .adds_debuffs = debuff::chilled}}))}},
      {"cleric", 80, 0.15F, 4.5F, 1, {
          skill("smite", 0, {.range = 5, .effect = {.magical_damage = 12}}),
          skill("mend", 2, {.range = 6, .targets = friends, .charge_time = 0.3F, .effect = {.healing = 34, .removes_debuffs = debuff::chilled | debuff::exposed}}),
          skill("bless", 6, {.shape = CircleAroundCaster{3}, .targets = friends, .effect = {.adds_buffs = buff::might}}),
          skill("revive", 8, {.range = 5, .targets = {.fallen = true}, .charge_time = 0.4F, .effect = {.healing = 35, .revives = true}})}},
  }};
  // clang-format on
  return all;
}

} // namespace skirmish
