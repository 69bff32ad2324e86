"""The C++ rules of combat and healing, against Wesnoth's own. Run by `scripts/wesnoth test`."""

import os
import unittest
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from driver.games import FACTIONS, Game, installed_maps
from driver.process import Patience
from driver.table import EXAMPLE, find_wesnoth, open_table

HEALTH, POISONED = 3, 10  # Fields of a unit.
DEBUFFS = [("poisoned", 1, 10), ("slowed", 2, 11)]  # Each has a bit in an outcome, and a field.
# Maps with lava, lit caves, deep water and forests.
MAPS = ["Den_of_Onis", "Hellhole", "Hamlets", "Tombs_of_Kesorak", "Ruined_Passage", "Ruphus_Isle"]


class Combat(unittest.TestCase):
    def compare(self, fight: Any, outcomes: Any) -> None:
        units = [fight["units"][fight[role]] for role in ("attacker", "defender")]
        # Wesnoth stops working out a berserker's rounds once they are 99 % sure to be over.
        is_berserk = "Ulfserker" in fight["title"] or "Berserker" in fight["title"]
        tolerance = 0.011 if is_berserk else 1e-5
        for side, (unit, expected) in enumerate(zip(units, fight["odds"])):
            difference: defaultdict[int, float] = defaultdict(float, expected["health"])
            for outcome in outcomes:
                difference[round(unit[HEALTH] - outcome[1 + side])] -= outcome[0]
            worst = max(abs(chance) for chance in difference.values())
            self.assertLess(worst, tolerance, (fight, outcomes))

            # Wesnoth's figures for these count the dead too, so only sure survivors are compared.
            if not any(health == 0 for odds in fight["odds"] for health, _ in odds["health"]):
                for name, bit, field in DEBUFFS:
                    chance = sum(end[0] for end in outcomes if unit[field] or end[3 + side] & bit)
                    self.assertAlmostEqual(chance, expected[name], 4, (name, fight, outcomes))

    def compare_rolls(self, fight: Any, rolled: Any) -> None:
        """The means of 2,000 rolls are within five standard errors, and a berserker's 1 %."""
        for expected, (health, deaths, excess_damage, excess_deaths) in zip(fight["odds"], rolled):
            chances = dict(expected["health"])
            mean = sum(left * chance for left, chance in chances.items())
            variance = sum((left - mean) ** 2 * chance for left, chance in chances.items())
            error = (variance / 2000) ** 0.5
            self.assertAlmostEqual(health, mean, delta=5 * error + 0.4, msg=fight)
            self.assertAlmostEqual(deaths, chances.get(0, 0), delta=0.066, msg=fight)
            self.assertAlmostEqual(excess_damage, 0, delta=4, msg=fight)
            self.assertAlmostEqual(excess_deaths, 0, delta=0.1, msg=fight)

    def test_healing_equals_wesnoths(self) -> None:
        patience = Patience(60)
        wesnoth = find_wesnoth(patience)
        hamlets = next(map for map in installed_maps(wesnoth.data) if "Hamlets" in map.path.stem)
        changes = set()
        with open_table(wesnoth, Path(os.environ["WITS_WESNOTH"]), patience) as table:
            table.configure([EXAMPLE / "skirmish.toml"], False, ["look-ahead"])
            for number, faction in enumerate(["Rebels", "Northerners"] * 2):
                game = Game(number, 1, hamlets, faction, is_full=False, wounds=True)
                for turn, answer in table.play(game).checks:
                    expected = [[unit[HEALTH], unit[POISONED]] for unit in turn["after"]]
                    self.assertEqual(answer["units"], expected, turn)
                    for before, after in zip(turn["units"], turn["after"]):
                        is_cured = before[POISONED] and not after[POISONED]
                        changes.add((after[HEALTH] - before[HEALTH], is_cured))
        # Poison, a healer, a village or a troll, and a cure.
        self.assertLessEqual({-8, 4, 8}, {change for change, _ in changes})
        self.assertTrue(any(is_cured for _, is_cured in changes))

    def test_odds_equal_wesnoths(self) -> None:
        patience = Patience(60)
        wesnoth = find_wesnoth(patience)
        maps = {map.path.stem: map for map in installed_maps(wesnoth.data)}
        fights = []
        with open_table(wesnoth, Path(os.environ["WITS_WESNOTH"]), patience) as table:
            for number, (faction, name) in enumerate(zip(FACTIONS, MAPS)):
                game = Game(number, 1, maps[f"2p_{name}"], faction, is_full=False, fights=300)
                fights += table.play(game).checks

        self.assertGreater(len(fights), 1500)
        self.assertLess(len(fights), 1800, "some must have had an ambusher that was not shown")
        for fight, answer in fights:
            self.compare(fight, answer["outcomes"])
            self.compare_rolls(fight, answer["rolled"])
        foreseen = Counter(answer["foresaw"] for _, answer in fights)
        self.assertGreater(foreseen[True], 0.98 * len(fights), "the defender's weapon")
        print(f"\n{len(fights)} fights; the defender's weapon was foreseen in {foreseen[True]}.")
