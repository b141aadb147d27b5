"""Random play with the expansions. `THOROUGH=1` plays the whole cross product, for some minutes."""

import os
import re

import pytest

from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from tests.burgundy.expansions import invariants
from tests.burgundy.expansions.invariants import SETUPS, WAYS, name_of
from tests.burgundy.positions import EDITIONS
from tests.test_random_play import played

COPY_INTERVAL = 16

# Each expansion alone, and all together, which has every pair, at each table size and edition.
COVERING = [
    *(
        name_of((name,), 2 + turn % 3, EDITIONS[turn // 2 % 3], WAYS[turn % 4])
        for turn, name in enumerate(EXPANSION_IDS)
    ),
    *(
        name_of(EXPANSION_IDS, 2 + turn % 3, EDITIONS[turn // 3], WAYS[turn % 4])
        for turn in range(9)
    ),
]

MUST_OCCUR = (
    r"board \S+",
    r"route \d+",
    r"hire",
    r"copy \S+",
    r"place geese at .*",
    r"place white-castle at .*",
    r"buy inn depot black",
    r"place inn at .*",
    r"recover castle",
    r"shield \d+ depot \d",
    r"shield \d+ depot \d replace \d+",
    r"drop \d+",
    r"pay",
    r"pay workers \d",
    r"gather \d",
    r"follow \d",
    r"set die \d to \d",
    r"claim \S+ depot \d at \d+",
    r"claim \S+ depot black at \d+",
)

NAMES = list(SETUPS) if os.environ.get("THOROUGH") else COVERING


def moves_of(name):
    return played("burgundy", name, invariants, COPY_INTERVAL)


@pytest.mark.parametrize("name", NAMES)
def test_random_play_keeps_every_promise(name):
    assert moves_of(name)


def test_random_play_reaches_every_new_kind_of_move():
    notations = "\n".join({move.notation for name in NAMES for move in moves_of(name)})
    assert [each for each in MUST_OCCUR if not re.search(f"(?m)^{each}$", notations)] == []
