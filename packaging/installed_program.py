"""Uses an installed copy of the program as a player would, for the checks of the packages."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from native_build import PROGRAM, WINDOW_PROGRAM, BuildError

T = TypeVar("T")

GAMES = ("burgundy", "santa-maria")
NET_BOT = "hard"
_PATIENCE_SECONDS = 180
_MOVES_LEFT_TO_THE_WINDOW = 20


def require(condition: object, failure: str) -> None:
    if not condition:
        raise BuildError(f"FAILED: {failure}")


def output_of(*command: str | Path, **options: Any) -> str:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    line = " ".join(map(str, command))
    require(result.returncode == 0, f"{line}\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return str(result.stdout)


def wait_for(what: str, find: Callable[[], T | None], process: subprocess.Popen[bytes]) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        require(process.poll() is None, f"the window ended before {what}")
        require(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.05)
    return found


class InstalledProgram:
    """It runs in an empty folder, which is also its home, and has nothing on its PATH."""

    def __init__(self, executables: Path, folder: Path, display: Mapping[str, str]) -> None:
        self._executables = executables
        self.folder = folder
        self.data = folder / "data"
        self.data.mkdir(parents=True)
        (self.data / "settings.json").write_text('{"version": 1, "animation": 0}')
        self.variables = {
            "PATH": str(folder),
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "SANTA_MARIA_BURGUNDY_HOME": str(self.data),
            **display,
        }

    def ask(self, *arguments: str | Path) -> Any:
        command = (self._executables / PROGRAM, *arguments, "--json")
        return json.loads(output_of(*command, cwd=self.folder, env=self.variables))

    def bot_match(self, game: str, games: int = 1) -> Path:
        """The record of its first game. Several games are played in worker processes."""
        saves = self.folder / game
        match = (f"--game={game}", f"--bots={NET_BOT},random", f"--games={games}", "--seed=1")
        net_bot, _ = self.ask("arena", *match, f"--jobs={games}", "--save", saves)["bots"]
        require(net_bot["win_rate"] == 1, f"{NET_BOT} lost {game} to random moves")
        return min(saves.glob("*.json"))

    def record_file(self, record: Mapping[str, object]) -> Path:
        path = self.folder / "a game 棋.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        return path

    @contextmanager
    def window(self, *arguments: Path) -> Iterator[subprocess.Popen[bytes]]:
        """It leads a process group of its own, all of which is ended afterwards."""
        command = (self._executables / WINDOW_PROGRAM, *arguments)
        with subprocess.Popen(
            command, cwd=self.folder, env=self.variables, start_new_session=True
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def finish_in_window(self, finished_game: Path) -> None:
        """Take back the last moves, and have the window's bots play to the end."""
        record = json.loads(finished_game.read_bytes())
        del record["meta"], record["moves"][-_MOVES_LEFT_TO_THE_WINDOW:]
        pattern = f"finished/{record['game']}-*.json"
        with self.window(self.record_file(record)) as process:
            saved = wait_for("the game's end", lambda: next(self.data.glob(pattern), None), process)
        require(self.ask("replay", saved)["over"], f"the window left {record['game']} unfinished")
