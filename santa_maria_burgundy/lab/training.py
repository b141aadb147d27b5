"""Training: batches of self-play, each followed by learning from the recent ones."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from operator import gt
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.ai.learning.adapter import Adapter, adapter_of, searching
from santa_maria_burgundy.ai.learning.comparisons import Comparisons
from santa_maria_burgundy.ai.learning.judge import Judge
from santa_maria_burgundy.ai.learning.learner import Learner
from santa_maria_burgundy.ai.learning.net import Net, net_file_arrays, read_arrays
from santa_maria_burgundy.ai.learning.selfplay import Experience, gone_astray, self_play
from santa_maria_burgundy.ai.processes import new_pool
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.files import write_bytes

NET_FILE: Final = "net.npz"
_CHECKPOINT_FILE: Final = "checkpoint.npz"

_COMPARISONS_REPLAYED: Final = 3
"""Earlier batches whose comparisons are studied again. With more, the net learns them by heart."""

_Played = tuple[Experience, list[Comparisons]]
_Map = Callable[[Callable[[int], _Played], range], Iterator[_Played]]


@dataclass(frozen=True)
class Recipe:
    """The first five fields name a run. The others may change when it is resumed."""

    game_id: str
    variant: str = ""
    """`solo` or `expansions`, for the net of its own that such a game has."""
    seed: int = 0
    hidden: tuple[int, ...] = (192, 32)
    batch: int = 100
    """Games between two spells of learning."""
    width: int = 3
    rescored: int = 16
    astray: float = 0.0
    """The share of games that begin with some careless play."""
    rate: float = 2e-3
    decay: float = 0.3
    trace: float = 0.4
    """The λ of TD(λ)."""
    replay: int = 8
    """Earlier batches that are studied again with each new one."""
    memory: int = 20
    """How many batches are kept to draw those from."""
    added_only: bool = False
    """A new run learns only the weights of the inputs that the expansions add."""
    deepened: float = 0.0
    """The share of turns whose plans are compared by playing them on."""

    @property
    def name(self) -> str:
        layers = ",".join(map(str, self.hidden))
        game = f"{self.game_id} --{self.variant}" if self.variant else self.game_id
        return f"--game {game} --seed {self.seed} --hidden {layers} --batch {self.batch}"


@dataclass(frozen=True)
class BatchReport:
    games: int
    """How many the run has played, with this batch."""
    mean_score: float
    error: float
    """The root mean square of the net's distance from its targets, in points."""


@dataclass(frozen=True)
class _Batch:
    games: Experience
    compared: Comparisons | None

    @classmethod
    def of(cls, played: list[_Played]) -> "_Batch":
        games = Experience.joined([game for game, _ in played])
        return cls(games, _joined([each for _, found in played for each in found]))

    def arrays(self) -> dict[str, NDArray[Any]]:
        return vars(self.games) | (vars(self.compared) if self.compared else {})


def train(
    recipe: Recipe, folder: Path, games: int, jobs: int = 1, start: Path | None = None
) -> Iterator[BatchReport]:
    """Go on until the folder's run has played `games`, saving after each batch.

    A new run begins with the net in `start`, if there is one. The weights depend neither on
    `jobs` nor on where the run was interrupted.
    """
    adapter = adapter_of(recipe.game_id, recipe.variant)
    features = adapter.features
    learner, done = _resumed(recipe, folder, features)
    first = _first_net(start, recipe, adapter) if start and not learner else None
    settled = adapter_of(recipe.game_id).features if recipe.added_only else 0
    if recipe.added_only and not (learner or (first and recipe.variant == "expansions")):
        raise BadInput("--added-only needs --expansions, and the base game's net as --start")
    if learner is not None:
        write_arrays(folder / NET_FILE, net_file_arrays(learner.net(), adapter))
    batches = -(-games // recipe.batch)
    if done >= batches:
        return
    kept = range(max(done - recipe.memory, 0), done)
    memory = {
        index: _read_batch(folder, index) for index in kept if _batch_path(folder, index).exists()
    }
    with _workers(jobs) as play_all:
        for index in range(done, batches):
            random = np.random.default_rng(Rng(recipe.seed, f"learning {index}").word())
            net = (
                learner.net()
                if learner
                else first or Net.untrained([features, adapter.gates], random)
            )
            numbers = range(index * recipe.batch, (index + 1) * recipe.batch)
            fresh = _Batch.of(list(play_all(partial(_play, recipe, net), numbers)))
            learner = learner or Learner.beginning(
                fresh.games.rows, (*recipe.hidden, adapter.gates), random, first, settled
            )
            earlier = [memory[int(number)] for number in random.permutation(list(memory))]
            studied = [batch.games for batch in (fresh, *earlier[: recipe.replay])]
            rows = np.concatenate([part.rows for part in studied])
            targets = np.concatenate([part.targets(net, recipe.trace) for part in studied])
            deepened = [batch.compared for batch in (fresh, *earlier) if batch.compared]
            compared = _joined(deepened[: _COMPARISONS_REPLAYED + 1])
            error = learner.fit(rows, targets, recipe.rate, recipe.decay, random, compared)
            if not np.isfinite(error):
                raise BadInput("the training has diverged; go on with a lower --rate")
            memory[index] = fresh
            write_arrays(_batch_path(folder, index), fresh.arrays())
            place = {"run": np.array(recipe.name), "batches": np.array(index + 1)}
            write_arrays(folder / _CHECKPOINT_FILE, learner.saved() | place)
            write_arrays(folder / NET_FILE, net_file_arrays(learner.net(), adapter))
            if memory.pop(index - recipe.memory, None) is not None:
                _batch_path(folder, index - recipe.memory).unlink(missing_ok=True)
            yield BatchReport(numbers.stop, fresh.games.mean_score, error)


def _first_net(path: Path, recipe: Recipe, adapter: Adapter) -> Net:
    """The net in the file, with no weight on the features that the adapter adds after its own."""
    named = read_arrays(path)
    layout = named["layout"].tolist() if "layout" in named else [-1]
    if layout != adapter.layout[: len(layout)] or "layer0" not in named:
        raise BadInput("{file}: it is not a net for this game and version", file=str(path))
    weights, *rest = Net.from_named(named).arrays
    sizes = [len(biases) for biases in rest[:-1:2]]
    if len(sizes) != len(recipe.hidden) or any(map(gt, sizes, recipe.hidden)):
        raise BadInput("{file}: its layers do not fit into those of --hidden", file=str(path))
    return Net([np.pad(weights, ((0, adapter.features - len(weights)), (0, 0))), *rest])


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


def _read_batch(folder: Path, index: int) -> _Batch:
    named = read_arrays(_batch_path(folder, index))
    compared = Comparisons(named.pop("ends"), named.pop("targets")) if "ends" in named else None
    return _Batch(Experience(**named), compared)


def _joined(parts: list[Comparisons]) -> Comparisons | None:
    return Comparisons.joined(parts) if parts else None


def _play(recipe: Recipe, net: Net, number: int) -> _Played:
    rng = Rng(recipe.seed, f"training game {number}")
    adapter = adapter_of(recipe.game_id, recipe.variant)
    with searching():
        judge, state = Judge(adapter, net), adapter.opening(rng)
        if recipe.astray and rng.fraction() < recipe.astray:
            state = gone_astray(judge, state, rng)
        return self_play(judge, state, recipe.width, recipe.rescored, rng, recipe.deepened)


@contextmanager
def _workers(jobs: int) -> Iterator[_Map]:
    if jobs == 1:
        yield map
        return
    pool = new_pool(jobs)
    try:
        yield partial(pool.map, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def write_arrays(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """An .npz whose bytes depend on the arrays alone, written whole or not at all."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.lib.format.write_array(member, array, allow_pickle=False)
    write_bytes(path, content.getvalue())
