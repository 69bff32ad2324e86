"""What a run prints when it is over."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable

from .table import Result


def share(results: list[Result]) -> str:
    """The share of wins, with Wilson's 95 % interval."""
    z, games = 1.96, len(results)
    wins = sum(result.won for result in results)
    centre = (wins + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    interval = f"{100 * max(0, centre - margin):.1f} to {100 * (centre + margin):.1f}"
    return f"{wins:5} of {games:<5} {100 * wins / games:5.1f} %  ({interval})"


def print_groups(results: list[Result], name_of: Callable[[Result], str]) -> None:
    groups = defaultdict(list)
    for result in results:
        groups[name_of(result)].append(result)
    for name, group in sorted(groups.items()):
        print(f"{name:28} {share(group)}")
    print()


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


def print_summary(results: list[Result]) -> None:
    print_groups(results, lambda result: printable(result.game.map.path.stem))
    print_groups(results, lambda result: result.game.faction)
    print(f"{'all':28} {share(results)}")
    draws = sum(not result.won and not result.lost for result in results)
    print(f"Draws, which count as losses: {draws}. Wesnoth's dice differ from run to run.")
    times = sorted(1000 * seconds for result in results for seconds in result.seconds)
    if times:
        print(
            f"Processor time of {len(times)} decisions: median {statistics.median(times):.2f} ms,"
            f" 99th percentile {times[len(times) * 99 // 100]:.2f} ms, most {times[-1]:.1f} ms."
        )
    illegal = [(result.game.number, order) for result in results for order in result.illegal]
    for number, order in illegal:
        print(f"Illegal in game {number}: {order}")
    wins = sum(result.won for result in results)
    print(f"wins={wins} games={len(results)} illegal={len(illegal)}")
