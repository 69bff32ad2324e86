"""One Wesnoth and one wits-wesnoth, playing game after game."""

import json
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .games import Game
from .process import Failure, Patience, Process, running

EXAMPLE = Path(__file__).resolve().parents[1]
WESNOTH_OPTIONS = (
    "--nogui --nosound --nomusic --nodelay --multiplayer --exit-at-end --scenario wits"
    " --era era_default --controller 1:ai --controller 2:ai --multiplayer-repeat 1000000000"
    " --log-none audio"
)
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
PREFERENCES = "auto_save_max=0\nsave_replays=no\n"


@dataclass(frozen=True)
class Wesnoth:
    program: str
    data: Path


def find_wesnoth(patience: Patience) -> Wesnoth:
    name = os.environ.get("WESNOTH") or "wesnoth-1.16"
    program = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not program:
        raise Failure(f"cannot find Wesnoth ({name}): install wesnoth-1.16-core, or set WESNOTH")
    with tempfile.TemporaryDirectory(prefix="wits-wesnoth-") as folder:
        def printed(option: str) -> str:
            command = [str(program), "--userdata-dir", folder, option]
            with running("Wesnoth", command, Path(folder) / "log", patience) as wesnoth:
                return wesnoth.read_line(wesnoth.deadline()).decode(errors="replace").strip()

        version = printed("--simple-version")
        if not version.startswith("1.16"):
            raise Failure(f"{program} is not Wesnoth 1.16: it gives its version as {version!r}")
        return Wesnoth(program, Path(printed("--data-path")))


def lua(value: object) -> str:
    """A value as Lua source."""
    if isinstance(value, dict):
        return "{" + ",".join(f"[{lua(key)}]={lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(lua, value)) + "}"
    return json.dumps(value, ensure_ascii=False)


@dataclass
class Result:
    game: Game
    won: bool = False
    lost: bool = False
    turns: int = 0
    health: int = 0
    foe_health: int = 0
    own_ai: dict[str, Any] = field(default_factory=dict)  # As Wesnoth held it at the end.
    foe_ai: dict[str, Any] = field(default_factory=dict)
    illegal: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # Of each decision.
    checks: list[tuple[Any, Any]] = field(default_factory=list)  # Wesnoth's figures, and ours.


@dataclass
class Table:
    wesnoth: Process
    player: Process
    fifo: Path

    def ask_player(self, topic: str, text: str) -> Any:
        self.player.write(f"{topic} {text}\n".encode())
        line = self.player.read_line(self.player.deadline())
        try:
            answer = json.loads(line)
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise Failure(f"wits-wesnoth gave a malformed answer: {line[:80]!r}")
        if "problem" in answer:
            raise Failure(answer["problem"])
        return answer

    def configure(self, profiles: list[Path], is_full: bool, without: Sequence[str] = ()) -> None:
        settings = {"profiles": list(map(str, profiles)), "is_full": is_full, "without": without}
        self.ask_player("settings", json.dumps(settings))

    def next_message(self) -> tuple[str, str]:
        deadline = self.wesnoth.deadline()
        while True:
            self.wesnoth.check(deadline)
            words = self.wesnoth.read_line(deadline).decode(errors="replace").split(" ", 2)
            if len(words) == 3 and words[0] == "wits":
                return words[1], words[2]

    def answer(self, value: object) -> None:
        self.wesnoth.write_fifo(self.fifo, f"return {lua(value)}".encode())

    def play_and_report(self, game: Game, file: Path) -> Result:
        options = ["--seed", str(game.seed), "--map", str(game.map.path), "--faction", game.faction]
        options += ["--full"] * game.is_full + ["--profile", "mine.toml", "--report", "mine.html"]
        request = {
            "file": str(file),
            "title": f"Wesnoth: {game.faction} on {game.map.path.stem}, seed {game.seed}",
            "command": "scripts/wesnoth --games 1 " + shlex.join(options),
        }
        self.ask_player("report", json.dumps(request))
        result = self.play(game)
        self.ask_player("report", "{}")
        result.seconds.clear()  # They include the recording.
        return result

    def play(self, game: Game) -> Result:
        while self.next_message()[0] != "game":
            pass
        self.answer(game.setup())
        result = Result(game)
        while True:
            topic, text = self.next_message()
            if topic == "order":
                order = self.ask_player(topic, text)
                if "seconds" in order:
                    result.seconds.append(order.pop("seconds"))
                self.answer(order)
            elif topic in ("fight", "healing"):
                result.checks.append((json.loads(text), self.ask_player(topic, text)))
            elif topic == "illegal":
                result.illegal.append(text)
            elif topic == "result":
                return replace(result, **json.loads(text))
            elif topic in ("error", "game"):
                cause = json.loads(text) or "the game ended with no result"
                raise Failure(f"Wesnoth cannot play on the map {game.map.path}: {cause}")
            else:
                self.player.write(f"{topic} {text}\n".encode())


@contextmanager
def open_table(wesnoth: Wesnoth, player: Path, patience: Patience) -> Iterator[Table]:
    """Gives Wesnoth a user-data folder of its own, so the user's is never touched."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wits-wesnoth-")))
        addon = folder / "data/add-ons/wits"
        shutil.copytree(EXAMPLE / "addon", addon)
        os.mkfifo(addon / "answer.lua")
        (folder / "preferences").write_text(PREFERENCES)
        folders = ["--userdata-dir", str(folder), "--userconfig-dir", str(folder)]
        command = [wesnoth.program, *folders, "--nocache", *WESNOTH_OPTIONS.split()]
        table = Table(
            stack.enter_context(running("Wesnoth", command, folder / "log", patience, **HEADLESS)),
            stack.enter_context(running("wits-wesnoth", [str(player)], folder / "own", patience)),
            addon / "answer.lua",
        )
        table.wesnoth.partner = table.player
        table.player.partner = table.wesnoth
        yield table
