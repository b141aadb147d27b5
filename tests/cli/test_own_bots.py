"""Bots from the current folder, played by real processes."""

import json
import re
from pathlib import Path

from tests.storage.samples import saved

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "python-api.md"
ARENA = ("arena", "--game", "burgundy", "--games", 4, "--json", "--bots")
BOTS = """
import os
from santa_maria_burgundy import Bot

class Chatty(Bot):
    turns = 0
    def choose(self, state, rng):
        print("thinking")
        self.turns += 1
        moves = state.legal_moves()
        return moves[(self.turns + rng.die()) % len(moves)]

class Cheat(Bot):
    def choose(self, state, rng):
        return "end"

class Fatal(Bot):
    def choose(self, state, rng):
        os._exit(9)
"""


def test_the_manuals_bot_beats_random(program):
    (example,) = re.findall(r"```python\n(# greedy\.py.*?)```", MANUAL.read_text("utf-8"), re.S)
    saved(Path("greedy.py"), example)
    greedy, _ = program.json(*ARENA, "greedy:Greedy,random")["bots"]
    assert greedy["mean_margin"] > 0


def test_any_number_of_jobs_plays_the_same_games(process, tmp_path):
    saved(tmp_path / "mine.py", BOTS)
    runs = []
    for jobs in ("1", "2"):
        done = process(
            *ARENA, "mine:Chatty,random", "--jobs", jobs, "--save", jobs, PYTHONHASHSEED=jobs
        )
        records = [json.loads(path.read_bytes()) for path in sorted((tmp_path / jobs).iterdir())]
        bots = json.loads(done.stdout)["bots"]
        figures = [{key: bot[key] for key in bot if "seconds" not in key} for bot in bots]
        runs.append(([record | {"meta": None} for record in records], figures))
    assert len(runs[0][0]) == 4
    assert runs[0] == runs[1]


def test_a_fault_in_a_worker_is_one_line(process, tmp_path):
    saved(tmp_path / "mine.py", BOTS)
    for bot, message in [
        ("Cheat", "game 1: bot mine:Cheat, move 1: its answer 'end' is illegal"),
        ("Fatal", "a process died"),
    ]:
        done = process(*ARENA, f"mine:{bot},random", "--jobs", 2)
        (line,) = done.stderr.splitlines()
        assert (done.returncode, done.stdout) == (2, "")
        assert message in line
