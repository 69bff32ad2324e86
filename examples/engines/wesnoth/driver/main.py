"""Plays the Tactician against The Battle for Wesnoth's default AI. See docs/wesnoth.md."""

import argparse
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm  # type: ignore

from .games import FACTIONS, Game, game_of, installed_maps, read_map
from .process import Failure, Patience
from .summary import print_summary, printable
from .table import EXAMPLE, Result, Wesnoth, find_wesnoth, open_table

CAPABILITIES = ["look-ahead", "chance", "place", "retaliation", "exposure", "squad"]


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return read


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/wesnoth", description=__doc__)
    add = parser.add_argument
    add("player", type=Path, help=argparse.SUPPRESS)
    add("--games", metavar="N", type=whole_number(1, 10**6), required=True, help="how many to play")
    add("--seed", metavar="N", type=whole_number(0, 2**64 - 1), default=1,
        help="draws the armies and their places, but not the dice (1)")
    add("--map", metavar="FILE", type=Path, help="a map with starts 1 and 2 (each installed one)")
    add("--faction", metavar="NAME", choices=FACTIONS, help=", ".join(FACTIONS) + " (each)")
    add("--profile", metavar="FILE", type=Path, help="weights to apply over the usual ones")
    add("--report", metavar="FILE.html", type=Path, help="the first game, for the inspector")
    add("--full", action="store_true", help="ordinary games, with leaders, villages and gold")
    add("--without", metavar="NAME", choices=CAPABILITIES, action="append", default=[],
        help="switches one off, and may be repeated: " + ", ".join(CAPABILITIES))
    add("--jobs", metavar="N", type=whole_number(1, 64), default=min(os.cpu_count() or 1, 8),
        help="games at a time (one for each processor, up to 8)")
    add("--timeout", metavar="SECONDS", type=whole_number(1, 86400), default=60,
        help="the longest wait for either program (60)")
    return parser.parse_args()


def play_games(options: argparse.Namespace, wesnoth: Wesnoth, patience: Patience) -> list[Result]:
    maps = [read_map(options.map)] if options.map else installed_maps(wesnoth.data)
    factions = [options.faction] if options.faction else list(FACTIONS)
    profiles = [EXAMPLE / ("full.toml" if options.full else "skirmish.toml")]
    profiles += [options.profile] if options.profile else []
    numbers, lock = iter(range(options.games)), threading.Lock()
    finished: queue.SimpleQueue[Result | Exception] = queue.SimpleQueue()

    def next_game() -> Game | None:
        with lock:
            number = next(numbers, None)
        if number is None:
            return None
        return game_of(number, options.seed, maps, factions, options.full)

    def work() -> None:
        try:
            with open_table(wesnoth, options.player, patience) as table:
                table.configure(profiles, options.full, options.without)
                for game in iter(next_game, None):
                    if options.report and game.number == 0:
                        finished.put(table.play_and_report(game, options.report))
                    else:
                        finished.put(table.play(game))
        except Exception as error:
            finished.put(error)

    results: list[Result] = []
    jobs = min(options.jobs, options.games)
    pause = 0.1 if sys.stderr.isatty() else 10
    bar = tqdm(total=options.games, unit="game", mininterval=pause, delay=0.01, smoothing=0)
    with ThreadPoolExecutor(jobs) as pool, bar:
        try:
            for _ in range(jobs):
                pool.submit(work)
            wins = 0
            while len(results) < options.games:
                try:
                    result = finished.get(timeout=0.1)  # An endless wait can miss a signal.
                except queue.Empty:
                    continue
                if isinstance(result, Exception):
                    raise result
                results.append(result)
                wins += result.won
                bar.set_postfix(wins=wins, refresh=False)
                bar.update()
        finally:
            patience.stop.set()
    return results


def main() -> int:
    options = read_options()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    patience = Patience(options.timeout)
    try:
        results = play_games(options, find_wesnoth(patience), patience)
    except (Failure, OSError) as failure:
        print(f"scripts/wesnoth: {printable(str(failure))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("scripts/wesnoth: interrupted", file=sys.stderr)
        return 130
    print_summary(results)
    return int(any(result.illegal for result in results))


if __name__ == "__main__":
    sys.exit(main())
