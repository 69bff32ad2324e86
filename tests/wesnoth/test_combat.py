"""The C++ rules of combat, against wesnoth.simulate_combat. Run by `scripts/wesnoth test`."""

import os
import unittest
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from driver.games import FACTIONS, Game, installed_maps
from driver.process import Patience
from driver.table import find_wesnoth, open_table

HEALTH = 3  # A field of a unit.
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

    def test_odds_equal_wesnoths(self) -> None:
        patience = Patience(60)
        wesnoth = find_wesnoth(patience)
        maps = {map.path.stem: map for map in installed_maps(wesnoth.data)}
        fights = []
        with open_table(wesnoth, Path(os.environ["WITS_WESNOTH"]), patience) as table:
            for number, (faction, name) in enumerate(zip(FACTIONS, MAPS)):
                game = Game(number, 1, maps[f"2p_{name}"], faction, is_full=False, fights=300)
                fights += table.play(game).fights

        self.assertGreater(len(fights), 1500)
        self.assertLess(len(fights), 1800, "some must have had an ambusher that was not shown")
        for fight, answer in fights:
            self.compare(fight, answer["outcomes"])
        foreseen = Counter(answer["foresaw"] for _, answer in fights)
        self.assertGreater(foreseen[True], 0.98 * len(fights), "the defender's weapon")
        print(f"\n{len(fights)} fights; the defender's weapon was foreseen in {foreseen[True]}.")
