"""Wesnoth's AI is set up as the game's own files mean it to be. Run by `scripts/wesnoth test`."""

import os
import re
import unittest
from pathlib import Path

from driver.games import Game, Map, installed_maps
from driver.process import Patience
from driver.table import EXAMPLE, find_wesnoth, open_table

# Two keeps side by side, so that a game is soon over.
ARENA = "\n".join(
    ", ".join(["Gg", "Gg", *middle, "Gg", "Gg"])
    for middle in [["Gg"] * 2] * 3 + [["1 Kh", "2 Kh"]] + [["Gg"] * 2] * 3
)


class Match(unittest.TestCase):
    def setUp(self) -> None:
        self.patience = Patience(60)
        self.wesnoth = find_wesnoth(self.patience)

    def installed(self, name: str, pattern: str) -> list[str]:
        return re.findall(pattern, (self.wesnoth.data / "data" / name).read_text(), re.MULTILINE)

    def test_the_foe_is_the_whole_default_ai_with_a_target_or_its_own_recruits(self) -> None:
        macros = self.installed("ai/ais/ai_default_rca.cfg", r"^\s*\{AI_CA_(\w+)\}")
        actions = [macro.lower() for macro in macros]
        self.assertIn("move_to_targets", actions)
        arena = Map(Path("arena"), ARENA, villages_per_scout=7)
        player = Path(os.environ["WITS_WESNOTH"])
        with open_table(self.wesnoth, player, self.patience) as table:
            table.configure([EXAMPLE / "full.toml"], is_full=True)
            for number in range(2):
                game = Game(number, 1, arena, "Drakes", is_full=False)
                foe = table.play(game).foe_ai
                self.assertEqual(foe["actions"], actions)
                self.assertEqual(foe["goals"], [["target", 3, game.side]])
                self.assertLessEqual({name for name, _ in foe["facets"]}, {"recruitment_pattern"})

            for number, faction in enumerate(["Undead", "Knalgans", "Rebels"]):
                file = f"multiplayer/factions/{faction.lower()}-default.cfg"
                (pattern,) = self.installed(file, r"recruitment_pattern=(.*)")
                result = table.play(Game(number, 1, arena, faction, is_full=True))
                self.assertEqual(result.foe_ai["actions"], actions)
                for side in (result.own_ai, result.foe_ai):
                    self.assertEqual(side["goals"], [])
                    self.assertEqual(
                        side["facets"],
                        [["recruitment_pattern", pattern], ["villages_per_scout", 7]],
                    )

    def test_each_map_has_its_scenarios_scouts(self) -> None:
        maps = installed_maps(self.wesnoth.data)
        scouts = {map.path.stem: map.villages_per_scout for map in maps}
        self.assertNotIn(None, scouts.values())
        self.assertEqual(scouts["2p_Arcanclave_Citadel"], 12)
        self.assertEqual(scouts["2p_Hellhole"], 7)
