"""Which games a run plays."""

import math
import random
import re
from dataclasses import dataclass
from pathlib import Path

from .process import Failure

# The name on the command line, and the faction's id in the default era.
FACTIONS = {
    "Loyalists": "Loyalists",
    "Rebels": "Rebels",
    "Northerners": "Northerners",
    "Undead": "Undead",
    "Drakes": "Drakes",
    "Knalgans": "Knalgan Alliance",
}
# One has walls between its starts, which only its own scenario opens. The other has no start 1.
UNFIT_MAPS = ("2p_Aethermaw", "2p_Isle_of_Mists")
LONGEST_SIDE = 200
LARGEST_FILE = 1 << 20


@dataclass(frozen=True)
class Map:
    path: Path
    text: str
    villages_per_scout: int | None = None  # What the map's scenario tells the default AI.


@dataclass(frozen=True)
class Game:
    number: int
    seed: int
    map: Map
    faction: str
    is_full: bool
    fights: int = 0  # If not 0, no game is played: so many fights are set up, to test the rules.
    wounds: bool = False  # Whether units get random wounds between turns, to test the healing.

    @property
    def side(self) -> int:
        return self.number % 2 + 1

    def setup(self) -> dict[str, object]:
        """What setup.lua is told."""
        generator = random.Random(f"{self.seed}/{self.number}")
        scouts = self.map.villages_per_scout
        return {
            "map": self.map.text,
            "terrains": sorted({cell.split()[-1] for cell in re.split("[,\n]", self.map.text)}),
            "faction": FACTIONS[self.faction],
            "side": self.side,
            "is_full": self.is_full,
            "last_turn": 60 if self.is_full else 30,
            "draws": [generator.getrandbits(30) for _ in range(18)],
            "fights": self.fights,
            "wounds": self.wounds,
        } | ({} if scouts is None else {"villages_per_scout": scouts})


def villages_per_scout(map_path: Path) -> int | None:
    """The only setting that the installed scenarios give the AI of a player's side."""
    scenario = map_path.resolve().parent.parent / "scenarios" / f"{map_path.stem}.cfg"
    text = scenario.read_text(errors="replace") if scenario.is_file() else ""
    setting = re.search(r"^\s*villages_per_scout=(\d{1,4})$", text, re.ASCII | re.MULTILINE)
    return int(setting[1]) if setting else None


def read_map(path: Path) -> Map:
    """Checks the map's shape and starts. Wesnoth judges its terrain codes."""
    try:
        if not path.is_file():
            raise Failure(f"the map {path} is not a file")
        if path.stat().st_size > LARGEST_FILE:
            raise Failure(f"the map {path} is larger than 1 MiB")
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise Failure(f"cannot read the map {path}: {error}") from None
    lines = [line for line in lines if line.strip() and "=" not in line]  # Old maps have a header.
    rows = [[cell.strip() for cell in line.split(",")] for line in lines]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise Failure(f"row {number} of the map {path} is not as long as the first")
        for cell in row:
            if not re.fullmatch(r"(\w+ +)*[\w/|\\]{2,4}(\^[\w/|\\]{1,4})?", cell, re.ASCII):
                raise Failure(f"row {number} of the map {path} has {cell[:20]!r} for a terrain")
    if rows and max(len(rows), len(rows[0])) > LONGEST_SIDE + 2:
        raise Failure(f"the map {path} has a side of more than {LONGEST_SIDE} hexes")
    for start in "12":
        if not any(start in cell.split()[:-1] for row in rows for cell in row):
            raise Failure(f"the map {path} has no start {start}")
    return Map(path, "\n".join(lines), villages_per_scout(path))


def installed_maps(data: Path) -> list[Map]:
    paths = sorted((data / "data/multiplayer/maps").glob("2p_*.map"))
    maps = [read_map(path) for path in paths if not path.name.startswith(UNFIT_MAPS)]
    if not maps:
        raise Failure(f"Wesnoth has no two-player maps in {data}")
    return maps


def game_of(number: int, seed: int, maps: list[Map], factions: list[str], is_full: bool) -> Game:
    """Each map and faction is played from both sides in turn, and in time each meets each."""
    pair = number // 2
    shift = seed + pair // math.lcm(len(maps), len(factions))
    faction = factions[pair % len(factions)]
    return Game(number, seed, maps[(pair + shift) % len(maps)], faction, is_full)
