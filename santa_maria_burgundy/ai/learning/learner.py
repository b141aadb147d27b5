"""Fits a net by Adam, and keeps a running average of its weights, which plays better."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.ai.learning.comparisons import Comparisons
from santa_maria_burgundy.ai.learning.net import Floats, Net, Rows

_BATCH: Final = 512
_GROUPS_A_BATCH: Final = 32
_COMPARISON_WEIGHT: Final = 15.0
_MOMENTUM: Final = 0.9
_SPREAD_MEMORY: Final = 0.999
_AVERAGED_STEPS: Final = 4000
_NETS: Final = ("live", "average", "momentum", "spread")


class Learner:
    def __init__(self, saved: Mapping[str, NDArray[Any]]) -> None:
        self._centre: Floats = saved["centre"]
        self._scale: Floats = saved["scale"]
        self._steps = int(saved["steps"])
        self._settled = int(saved.get("settled", 0))
        self._nets = [Net.from_named(saved, name) for name in _NETS]

    @classmethod
    def beginning(
        cls,
        rows: Rows,
        sizes: Sequence[int],
        random: np.random.Generator,
        first: Net | None = None,
        settled: int = 0,
    ) -> "Learner":
        """From `first`, or else from random weights. `sizes` are the hidden layers and the gates.

        `rows` show each feature's usual size. A rare flag is not blown up to unit variance.
        If the first inputs are `settled`, only the others' weights learn. Where those others are
        all zero, the net then goes on answering as `first` does.
        """
        inputs = rows.astype(np.float32)
        size = np.sqrt((inputs**2).sum(axis=0) / np.maximum((rows > 0).sum(axis=0), 1))
        spread = np.maximum(np.maximum(inputs.std(axis=0), size / 2), 0.5)
        centre, scale = inputs.mean(axis=0), (0.5 / spread).astype(np.float32)
        if settled:
            centre[settled:] = 0
        if first is None:
            net = Net.untrained([rows.shape[1], *sizes], random)
        else:
            net = first.for_raw_inputs(-centre * scale, 1 / scale).widened(sizes[:-1], random)
        zeros = Net([np.zeros_like(array) for array in net.arrays])
        saved: dict[str, NDArray[Any]] = {"centre": centre, "scale": scale, "steps": np.array(0)}
        for name, start in zip(_NETS, (net, net, zeros, zeros), strict=True):
            saved |= start.named(name)
        return cls(saved | {"settled": np.array(settled)})

    def saved(self) -> dict[str, NDArray[Any]]:
        saved: dict[str, NDArray[Any]] = {"centre": self._centre, "scale": self._scale}
        for name, net in zip(_NETS, self._nets, strict=True):
            saved |= net.named(name)
        return saved | {"steps": np.array(self._steps), "settled": np.array(self._settled)}

    def net(self) -> Net:
        """The averaged weights, as they stand now."""
        average = Net([array.copy() for array in self._nets[1].arrays])
        return average.for_raw_inputs(self._centre, self._scale)

    def fit(
        self,
        rows: Rows,
        targets: Floats,
        rate: float,
        decay: float,
        random: np.random.Generator,
        compared: Comparisons | None = None,
    ) -> float:
        """One pass in random order over the rows that are not exact. Returns their typical error.

        Each step also learns from its share of the groups in `compared`.
        """
        order = random.permutation(np.flatnonzero(rows[:, : self._nets[0].gates].any(axis=1)))
        groups = random.permutation(len(compared.targets) if compared else 0)
        steps = min(max(len(order) // _BATCH, len(groups) // _GROUPS_A_BATCH, 1), len(order))
        losses = []
        for batch, some in zip(*(np.array_split(x, steps) for x in (order, groups)), strict=True):
            loss, gradients = self._gradients(rows[batch], targets[batch])
            if compared and len(some):
                added = self._gradients(compared.ends[some], compared.targets[some])[1]
                for gradient, more in zip(gradients, added, strict=True):
                    gradient += _COMPARISON_WEIGHT * more
            self._step(gradients, rate, decay)
            losses.append(loss)
        return float(np.sqrt(np.mean(losses)))

    def _gradients(self, rows: Rows, targets: Floats) -> tuple[float, list[Floats]]:
        live = self._nets[0]
        inputs = rows.reshape(targets.size, -1).astype(np.float32)
        gates = inputs[:, : live.gates].copy()
        inputs -= self._centre
        inputs *= self._scale
        return live.gradients(inputs, gates, targets)

    def _step(self, gradients: list[Floats], rate: float, decay: float) -> None:
        self._steps += 1
        stride = rate * (1 - _SPREAD_MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        blend = max(1 / _AVERAGED_STEPS, 10 / (self._steps + 9))
        layers = list(zip(gradients, *(net.arrays for net in self._nets), strict=True))
        if self._settled:
            layers = [tuple(weights[self._settled :] for weights in layers[0])]
        for gradient, live, average, momentum, spread in layers:
            # The specks keep idle weights away from subnormal numbers, which are very slow.
            momentum += (1 - _MOMENTUM) * (gradient + 1e-12 - momentum)
            spread += (1 - _SPREAD_MEMORY) * (gradient * gradient + 1e-12 - spread)
            if live.ndim == 2:
                live *= 1 - rate * decay
            live -= stride * momentum / np.sqrt(spread)
            average += blend * (live - average)
