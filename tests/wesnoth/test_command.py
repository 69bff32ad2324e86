"""The driver, as a user runs it. Run by `scripts/wesnoth test`."""

import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from driver.games import FACTIONS, Map, game_of

PLAYER = os.environ["WITS_WESNOTH"]

# Stands in for Wesnoth: it answers the two questions about itself, and then runs a test's own line.
# It may be killed at any moment, so its pid file appears whole, by a rename.
FAKE_WESNOTH = """#!/bin/sh
case $* in
  *--simple-version) echo 1.16.0 ;;
  *--data-path) echo nowhere ;;
  *) echo $$ >pid.part; mv pid.part pid; {} ;;
esac
"""


def field(middle: str = "Gg") -> str:
    """A map of 13 by 7 hexes, with a column of some terrain between its starts."""
    rows = [["Gg"] * 7 + [middle] + ["Gg"] * 7 for _ in range(9)]
    rows[4][2], rows[4][12] = "1 Kh", "2 Kh"
    rows[3][2] = rows[5][2] = rows[3][12] = rows[5][12] = "Ch"
    return "\n".join(", ".join(row) for row in rows)


def is_running(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def main_thread(pid: int) -> int:
    return pid


def other_thread(pid: int) -> int:
    """Linux hands a signal to the thread that is named, and leaves the main one asleep."""
    time.sleep(0.2)  # The main thread starts to wait.
    return max({int(name) for name in os.listdir(f"/proc/{pid}/task")} - {pid})


class Command(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "temporary").mkdir()
        self.environment = os.environ | {"TMPDIR": str(self.folder / "temporary")}
        self.pid_file = self.folder / "pid"
        self.player = PLAYER
        self.write("field.map", field())

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text)
        (self.folder / name).chmod(0o755)
        return str(self.folder / name)

    def fake_wesnoth(self, line: str) -> None:
        self.environment["WESNOTH"] = self.write("wesnoth", FAKE_WESNOTH.format(line))

    def is_wesnoth_running(self) -> bool:
        return is_running(int(self.pid_file.read_text()))

    def start(self, options: str) -> subprocess.Popen[str]:
        self.pid_file.unlink(missing_ok=True)
        command = [sys.executable, "-m", "driver.main", self.player]
        command += f"--games 1 --jobs 1 --map field.map {options}".split()
        pipe = subprocess.PIPE
        return subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stdout=pipe, stderr=pipe, text=True
        )

    def fails(self, options: str, message: str) -> None:
        driver = self.start(options)
        printed, errors = driver.communicate(timeout=120)
        self.assertNotEqual(driver.returncode, 0)
        self.assertIn(message, errors)
        self.assertNotIn("Traceback", errors)
        self.assertNotIn("wins=", printed)
        self.assertEqual(list((self.folder / "temporary").iterdir()), [])
        if self.pid_file.exists():
            self.assertFalse(self.is_wesnoth_running())

    def test_plays_a_full_game_and_reports_it(self) -> None:
        printed, errors = self.start("--full --report game.html").communicate(timeout=120)
        self.assertRegex(printed, r"\nwins=[01] games=1 illegal=0\n$", errors)
        self.assertIn("ActionFocusFire", (self.folder / "game.html").read_text())

    def test_looks_ahead_in_a_skirmish_unless_told_not_to(self) -> None:
        self.write("short.toml", "version = 1\nLookAheadSteps = 600\n")
        for options, looks_ahead in [
            ("--profile short.toml", True),
            ("--without look-ahead", False),
        ]:
            printed, errors = self.start(f"{options} --report game.html").communicate(timeout=120)
            self.assertRegex(printed, r"\nwins=[01] games=1 illegal=0\n$", errors)
            tried = re.search(r'"rollouts": ?[1-9]', (self.folder / "game.html").read_text())
            self.assertEqual(tried is not None, looks_ahead)

    def test_counts_illegal_orders(self) -> None:
        misdirect = """sed -u 's/"to_x":[0-9]*/"to_x":13/'"""
        self.player = self.write("player", f"#!/bin/sh\n{shlex.quote(PLAYER)} | {misdirect}\n")
        driver = self.start("--without look-ahead")
        printed, errors = driver.communicate(timeout=120)
        self.assertRegex(printed, r"\nwins=[01] games=1 illegal=[1-9]\d*\n$", errors)
        self.assertEqual(driver.returncode, 1)

    def test_each_map_meets_each_faction_from_each_side(self) -> None:
        maps = [Map(Path(str(number)), "") for number in range(22)]
        games = [game_of(number, 5, maps, list(FACTIONS), False) for number in range(22 * 6 * 2)]
        self.assertEqual(len({(game.map, game.faction, game.side) for game in games}), len(games))

    def test_bad_options(self) -> None:
        self.fake_wesnoth("exec sleep 100")
        self.fails("--faction Elves", "'Elves'")
        self.fails("--games 0", "'0' is not a number from 1")
        self.write("bad.toml", "version = 1\nActionKil = 2\n")
        self.fails("--profile bad.toml", 'bad.toml:2: unknown name "ActionKil"')
        self.write("far.toml", "version = 1\n[Leader]\nLookAheadSteps = 9\n")
        self.fails("--full --profile far.toml", "LookAheadSteps must be 0 in a full game")
        self.fails("--report missing/game.html", "missing/game.html")

    def test_bad_maps(self) -> None:
        self.fails("--map missing.map", "missing.map is not a file")
        for text, message in [
            (field().replace("2 Kh", "Kh"), "has no start 2"),
            (field() + ", Gg", "row 9 of the map field.map is not as long"),
            ("<html>", "has '<html>' for a terrain"),
            (field("Zzz"), "Zzz"),
            (field("Xu"), "from start 1 to start 2"),
        ]:
            self.write("field.map", text)
            self.fails("", message)

    def test_wesnoth_is_missing_dead_or_silent(self) -> None:
        self.environment["WESNOTH"] = str(self.folder / "absent")
        self.fails("", "cannot find Wesnoth")
        self.fake_wesnoth("echo out of memory >&2; exit 3")
        self.fails("", "Wesnoth exited with 3\n  out of memory")
        self.fake_wesnoth("echo wits game []; exec sleep 100")
        self.fails("--timeout 2", "Wesnoth gave no answer in 2 s")
        self.assertTrue(self.pid_file.exists())

    def test_the_player_is_dead_silent_or_confused(self) -> None:
        self.fake_wesnoth("exec sleep 100")
        await_wesnoth = "until [ -e pid ]; do sleep 0.01; done"
        for line, message in [
            ("read -r _; echo {}; kill -9 $$", "wits-wesnoth was killed by signal 9"),
            ("exec sleep 100", "wits-wesnoth gave no answer in 2 s"),
            ("echo pardon; exec sleep 100", "wits-wesnoth gave a malformed answer"),
        ]:
            self.player = self.write("player", f"#!/bin/sh\n{await_wesnoth}\n{line}\n")
            self.fails("--timeout 2", message)
            self.assertTrue(self.pid_file.exists())

    def test_a_killed_driver_takes_wesnoth_with_it(self) -> None:
        self.fake_wesnoth("exec sleep 100")
        for receiver, number in [
            (main_thread, signal.SIGTERM),
            (other_thread, signal.SIGTERM),
            (main_thread, signal.SIGKILL),
        ]:
            driver = self.start("--timeout 100")
            self.addCleanup(driver.kill)
            while not self.pid_file.exists() and driver.poll() is None:
                time.sleep(0.01)
            os.kill(receiver(driver.pid), number)
            driver.communicate(timeout=30)
            deadline = time.monotonic() + 10
            while self.is_wesnoth_running():
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.01)
