"""A small fully connected net in NumPy, and its file."""

import zipfile
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import gcd
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from santa_maria_burgundy.ai.learning.adapter import Adapter
from santa_maria_burgundy.core.errors import BadInput

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]

# A search asks about ten positions at a time. BLAS spends most of so small a product on copying
# the weights, unless it gets them in small, aligned panels.
_PANEL_UNITS: Final = 64
_PANEL_ROWS: Final = 22
_ALIGNMENT: Final = 64


class Net:
    """Rectified layers and a few outputs, which a row's first bytes, its gates, blend into one.

    The gates tell the time, so each output serves one stage of the game. As many units of each
    layer are not rectified, and carry plain weighted sums through. `arrays` holds each layer's
    weights, then its biases.
    """

    def __init__(self, arrays: Sequence[Floats]) -> None:
        self.arrays = list(arrays)
        self.gates = len(self.arrays[-1])
        self._floors = [np.zeros_like(biases) for biases in self.arrays[1:-1:2]]
        for floors in self._floors:
            floors[-min(self.gates, len(floors) // 2) :] = -np.inf

    @classmethod
    def untrained(cls, sizes: Sequence[int], random: np.random.Generator) -> "Net":
        """`sizes` are the inputs, the hidden layers and the gates. It answers 0 to everything."""
        arrays = []
        for inputs, outputs in pairwise(sizes):
            arrays += [random.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        arrays[-2] *= 0
        return cls([array.astype(np.float32) for array in arrays])

    @classmethod
    def from_named(cls, named: Mapping[str, Floats], prefix: str = "layer") -> "Net":
        count = sum(name.startswith(prefix) for name in named)
        return cls([named[f"{prefix}{index}"].astype(np.float32) for index in range(count)])

    def named(self, prefix: str = "layer") -> dict[str, Floats]:
        return {f"{prefix}{index}": array for index, array in enumerate(self.arrays)}

    def corrections(self, rows: Rows) -> Floats:
        """What to add to the baselines of encoded positions. The weights must no longer change."""
        inputs, panels = rows.astype(np.float32), self._panels
        sums = np.empty((len(rows), len(panels), panels.shape[2]), np.float32)
        by_panel = sums.transpose(1, 0, 2)
        for start in range(0, len(rows), _PANEL_ROWS):
            some = slice(start, start + _PANEL_ROWS)
            np.matmul(inputs[some], panels, out=by_panel[:, some])
        outputs = self._layers(sums.reshape(len(rows), len(self.arrays[1])))[-1]
        blended: Floats = np.vecdot(outputs, inputs[:, : self.gates])
        return blended

    def last_layer(self, rows: Rows) -> Floats:
        """The last hidden layer, which sums a position up in a few numbers."""
        return self._activations(rows.astype(np.float32))[-2]

    def gradients(
        self, inputs: Floats, gates: Floats, targets: Floats
    ) -> tuple[float, list[Floats]]:
        """The mean squared error, and its gradient for each of `arrays`.

        If `targets` has a row for each group of inputs, an error that a group shares is no error.
        """
        *layers, outputs = self._activations(inputs)
        errors = np.vecdot(outputs, gates).reshape(targets.shape) - targets
        if errors.ndim == 2:
            errors -= errors.mean(axis=1, keepdims=True)
        slope = gates * (errors * (2 / len(inputs))).reshape(-1, 1)
        gradients: list[Floats] = []
        for depth in reversed(range(len(layers))):
            gradients[:0] = [layers[depth].T @ slope, slope.sum(axis=0)]
            if depth:
                slope = slope @ self.arrays[2 * depth].T
                slope *= layers[depth] > self._floors[depth - 1]
        return float(np.mean(errors**2)), gradients

    def for_raw_inputs(self, centre: Floats, scale: Floats) -> "Net":
        """The net that answers `x` as this one answers `(x - centre) * scale`."""
        weights = self.arrays[0] * scale[:, None]
        return Net([weights, self.arrays[1] - centre @ weights, *self.arrays[2:]])

    def widened(self, sizes: Sequence[int], random: np.random.Generator) -> "Net":
        """The same answers from hidden layers of these sizes. Nothing listens to a new unit yet."""
        arrays = list(self.arrays)
        for depth, size in enumerate(sizes):
            weights, biases, following = arrays[2 * depth : 2 * depth + 3]
            # They go in front, since the last units are those that are not rectified.
            more = size - len(biases)
            added = random.normal(0, len(weights) ** -0.5, (len(weights), more))
            arrays[2 * depth : 2 * depth + 3] = (
                np.hstack([added, weights], dtype=np.float32),
                np.pad(biases, (more, 0)),
                np.pad(following, ((more, 0), (0, 0))),
            )
        return Net(arrays)

    @cached_property
    def _panels(self) -> Floats:
        """The first layer's weights, by panel, input and unit."""
        weights = self.arrays[0]
        split = weights.reshape(len(weights), -1, gcd(weights.shape[1], _PANEL_UNITS))
        room = np.empty(weights.nbytes + _ALIGNMENT, np.uint8)
        aligned = room[-room.ctypes.data % _ALIGNMENT :][: weights.nbytes].view(np.float32)
        panels = aligned.reshape(split.swapaxes(0, 1).shape)
        panels[:] = split.swapaxes(0, 1)
        return panels

    def _activations(self, inputs: Floats) -> list[Floats]:
        return [inputs, *self._layers(np.dot(inputs, self.arrays[0]))]

    def _layers(self, sums: Floats) -> list[Floats]:
        """Each layer's units, from the first one's weighted sums, which it overwrites."""
        sums += self.arrays[1]
        layers = [sums]
        for depth, floors in enumerate(self._floors, 1):
            np.maximum(sums, floors, out=sums)
            sums = np.dot(sums, self.arrays[2 * depth])
            sums += self.arrays[2 * depth + 1]
            layers.append(sums)
        return layers


def net_file_arrays(net: Net, adapter: Adapter) -> dict[str, NDArray[Any]]:
    """What a net's file holds: the weights, and what they were trained for."""
    return net.named() | label_arrays(adapter)


def label_arrays(adapter: Adapter) -> dict[str, NDArray[Any]]:
    label = {"generation": adapter.generation, "layout": adapter.layout}
    return {name: np.array(value, np.int32) for name, value in label.items()}


def read_net(path: Path, adapter: Adapter) -> Net:
    """A file with weights alone is of generation 1, when `train` wrote nothing else."""
    named = read_arrays(path)
    check_label(path, named, adapter)
    if (named["layer0"].shape[:1] if "layer0" in named else ()) != (adapter.features,):
        raise BadInput("{file}: it is not a net for this game and version", file=str(path))
    return Net.from_named(named)


def check_label(path: Path, named: Mapping[str, NDArray[Any]], adapter: Adapter) -> None:
    generation = named["generation"].tolist() if "generation" in named else 1
    if generation != adapter.generation:
        raise BadInput(
            "{file}: it is a net of generation {found}, but these bots are of generation {needed}",
            file=str(path),
            found=generation,
            needed=adapter.generation,
        )
    if "layout" in named and named["layout"].tolist() != adapter.layout:
        raise BadInput("{file}: it is not a net for this game and version", file=str(path))


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return dict(archive)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise BadInput(
            "{file}: it cannot be read as arrays: {cause}", file=str(path), cause=str(error)
        ) from None
