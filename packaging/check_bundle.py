"""Plays a copy of the bundle with real key events on a virtual X display. Linux only."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab

from installed_program import GAMES, NET_BOT, InstalledProgram, output_of, require, wait_for
from native_build import PACKAGE, BuildError, say

_CHECKOUT = Path(__file__).resolve().parent.parent
_SCREENSHOT = _CHECKOUT / "build" / "bundle.png"
_RECORD = {
    "format": 1,
    "game": "burgundy",
    "seats": [{"name": "小明"}, {"name": "Bot", "bot": NET_BOT}],
    "seed": 1,
    "moves": ["start at 18", "start at 18"],
}
_MOST_KEYS = 100
_LAUNCHES = 3


class Display:
    def __init__(self, name: str) -> None:
        self.name = name

    def do(self, *command: str) -> str:
        variables = os.environ | {"DISPLAY": self.name}
        # A search that finds nothing counts as a failure, so the status says little.
        return subprocess.run(
            ["xdotool", *command], env=variables, capture_output=True, text=True
        ).stdout

    def windows(self) -> list[str]:
        return self.do("search", "--onlyvisible", "--name", "Burgundy").split()

    def is_painted(self) -> bool:
        """Xvfb's own background is black, and so is a window before its first frame."""
        return ImageGrab.grab(xdisplay=self.name).getbbox() is not None


@contextmanager
def virtual_display() -> Iterator[Display]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            require(number, "Xvfb did not start")
            yield Display(f":{number}")
        finally:
            server.terminate()


def _processes(bundle: Path) -> list[Path]:
    """The /proc folder of each process that runs an executable of this copy."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "exe").readlink().parent == bundle:
                found.append(process)
    return found


def _check_self_contained(bundle: Path) -> None:
    processes = _processes(bundle)
    require(len(processes) > 1, "the bot has no process of its own")
    lines = [line for each in processes for line in (each / "maps").read_text().splitlines()]
    loaded = {Path(line[line.index("/") :]) for line in lines if "/" in line}
    require(any(f"{PACKAGE}__mypyc" in path.name for path in loaded), "the engine is not compiled")
    outside = sorted(path for path in loaded if not path.is_relative_to(bundle))
    borrowed = [str(p) for p in outside if "python" in str(p).lower() or "Qt6" in p.name]
    borrowed += [str(path) for path in outside if path.is_relative_to(_CHECKOUT)]
    require(not borrowed, f"the bundle loaded {', '.join(borrowed)}")
    libraries = sorted({path.name.partition(".so")[0] for path in outside if ".so" in path.name})
    say(f"Taken from the system: {', '.join(libraries)}")


def _moves(program: InstalledProgram) -> list[str]:
    saves = list(program.data.glob("games/*.json"))
    return json.loads(saves[0].read_bytes())["moves"] if saves else []


def _quit(display: Display, bundle: Path, process: subprocess.Popen[bytes]) -> None:
    display.do("windowfocus", "--sync", *display.windows()[:1], "key", "ctrl+q")
    with suppress(subprocess.TimeoutExpired):
        process.wait(30)
    require(process.returncode == 0, f"after Ctrl+Q the exit status is {process.returncode}")
    deadline = time.monotonic() + 5
    while _processes(bundle) and time.monotonic() < deadline:
        time.sleep(0.1)
    require(not _processes(bundle), "a process is left after quitting")


def _cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _time_start_up(display: Display, bundle: Path, program: InstalledProgram) -> None:
    started = time.perf_counter()
    with program.window() as process:
        wait_for("the home screen", display.is_painted, process)
        seconds = time.perf_counter() - started
        say(f"The home screen took {seconds:.2f} s, and {_cpu_seconds(process):.2f} s of CPU")
        _quit(display, bundle, process)


def _play_a_turn(display: Display, bundle: Path, program: InstalledProgram) -> None:
    with program.window(program.record_file(_RECORD)) as process:
        wait_for("the table", display.is_painted, process)
        display.do("windowfocus", "--sync", *display.windows()[:1])
        for _ in range(_MOST_KEYS):  # Pick whatever comes next, and put it wherever comes next.
            if "end" in _moves(program):
                break
            display.do("key", "Right", "Return", "sleep", "0.5")
        require("end" in _moves(program), "the keys did not finish a turn")
        wait_for("the bot's turn", lambda: _moves(program).count("end") > 1, process)
        say(f"Played: {'; '.join(_moves(program))}")
        time.sleep(1)
        _SCREENSHOT.parent.mkdir(exist_ok=True)
        ImageGrab.grab(xdisplay=display.name).save(_SCREENSHOT)
        require(len(display.windows()) == 1, f"{len(display.windows())} windows are open")
        _check_self_contained(bundle)
        _quit(display, bundle, process)


def check(built: Path) -> None:
    tools = sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")
    require(tools, "this check needs Linux, with Xvfb and xdotool")
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        bundle = shutil.copytree(built, Path(scratch, "my games 遊戲").resolve(), symlinks=True)
        program = InstalledProgram(bundle, Path(scratch, "player"), {"DISPLAY": display.name})
        for _ in range(_LAUNCHES):
            _time_start_up(display, bundle, program)
        _play_a_turn(display, bundle, program)
        for game in GAMES:
            record = program.bot_match(game, games=2)
            program.ask("render", record, "--lang=zh-Hant", "-o", _SCREENSHOT.with_stem(game))
    say(f"Size: {int(output_of('du', '-sb', built).split()[0]) / 1e6:.0f} MB")
    say(f"The bundle passed. Its pictures are in {_SCREENSHOT.parent}")


if __name__ == "__main__":
    try:
        check(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))
