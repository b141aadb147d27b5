"""Training: batches of self-play, each followed by learning from the recent ones."""

import gc
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from santa_maria_burgundy.ai.arena import _start_worker
from santa_maria_burgundy.ai.learning.learner import Learner
from santa_maria_burgundy.ai.learning.net import Net, read_arrays, write_arrays
from santa_maria_burgundy.ai.learning.selfplay import Experience, self_play
from santa_maria_burgundy.ai.learning.student import student_of
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.rng import Rng

NET_FILE: Final = "net.npz"
_CHECKPOINT_FILE: Final = "checkpoint.npz"

_Map = Callable[[Callable[[int], Experience], range], Iterator[Experience]]


@dataclass(frozen=True)
class Recipe:
    """The first four fields name a run. The others may change when it is resumed."""

    game_id: str
    seed: int = 0
    hidden: tuple[int, ...] = (128, 32)
    batch: int = 50
    """Games between two spells of learning."""
    width: int = 4
    rate: float = 1e-3
    decay: float = 2.0
    trace: float = 0.6
    """The λ of TD(λ)."""
    replay: int = 8
    """Earlier batches that are studied again with each new one."""
    memory: int = 200
    """How many batches are kept to draw those from."""

    @property
    def name(self) -> str:
        layers = ",".join(map(str, self.hidden))
        return f"--game {self.game_id} --seed {self.seed} --hidden {layers} --batch {self.batch}"


@dataclass(frozen=True)
class Progress:
    games: int
    mean_score: float
    """Of the last batch."""
    error: float
    """The root mean square of the net's distance from its targets, in points."""


def train(recipe: Recipe, folder: Path, games: int, jobs: int = 1) -> Iterator[Progress]:
    """Go on until the folder's run has played `games`, saving after each batch.

    The weights depend neither on `jobs` nor on where the run was interrupted.
    """
    features = student_of(recipe.game_id).features
    learner, done = _resumed(recipe, folder, features)
    if learner is not None:
        write_arrays(folder / NET_FILE, learner.net().named())
    batches = -(-games // recipe.batch)
    if done >= batches:
        return
    memory = {
        index: Experience(**read_arrays(_batch_path(folder, index)))
        for index in range(max(done - recipe.memory, 0), done)
        if _batch_path(folder, index).exists()
    }
    with _workers(jobs) as play_all:
        for index in range(done, batches):
            random = np.random.default_rng(Rng(recipe.seed, f"learning {index}").word())
            net = learner.net() if learner else Net.untrained([features], random)
            numbers = range(index * recipe.batch, (index + 1) * recipe.batch)
            fresh = Experience.joined(list(play_all(partial(_play, recipe, net), numbers)))
            learner = learner or Learner.untrained(fresh.rows, recipe.hidden, random)
            earlier = random.permutation(list(memory))[: recipe.replay]
            studied = [fresh, *(memory[int(number)] for number in earlier)]
            lessons = [part.lesson(net, recipe.trace, random) for part in studied]
            rows = np.concatenate([rows for rows, _ in lessons])
            targets = np.concatenate([targets for _, targets in lessons])
            error = learner.fit(rows, targets, recipe.rate, recipe.decay, random)
            memory[index] = fresh
            write_arrays(_batch_path(folder, index), vars(fresh))
            place = {"run": np.array(recipe.name), "batches": np.array(index + 1)}
            write_arrays(folder / _CHECKPOINT_FILE, learner.saved() | place)
            write_arrays(folder / NET_FILE, learner.net().named())
            if memory.pop(index - recipe.memory, None) is not None:
                _batch_path(folder, index - recipe.memory).unlink(missing_ok=True)
            yield Progress(numbers.stop, fresh.mean_score, error)


def _resumed(recipe: Recipe, folder: Path, features: int) -> tuple[Learner | None, int]:
    path = folder / _CHECKPOINT_FILE
    if not path.exists():
        if (folder / NET_FILE).exists():
            raise BadInput(
                "{file}: it has no checkpoint and would be lost; train into another folder",
                file=str(folder / NET_FILE),
            )
        return None, 0
    saved = read_arrays(path)
    if "run" in saved and str(saved["run"]) != recipe.name:
        raise BadInput(
            "{file}: it was begun with {options}; give those or train into another folder",
            file=str(path),
            options=str(saved["run"]),
        )
    if "run" not in saved or len(saved["centre"]) != features:
        raise BadInput("{file}: it is not a checkpoint of this version", file=str(path))
    return Learner(saved), int(saved["batches"])


def _batch_path(folder: Path, index: int) -> Path:
    return folder / f"games-{index + 1:05}.npz"


def _play(recipe: Recipe, net: Net, number: int) -> Experience:
    rng = Rng(recipe.seed, f"training game {number}")
    gc.disable()  # Searching makes no cycles, and looking for them takes an eighth of the time.
    try:
        return self_play(student_of(recipe.game_id), net, recipe.width, rng)
    finally:
        gc.enable()


@contextmanager
def _workers(jobs: int) -> Iterator[_Map]:
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield partial(pool.map, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)
