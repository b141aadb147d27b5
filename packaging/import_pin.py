"""Binds the package to one folder, whatever the working folder and `sys.path` hold.

run.py has every Python in its environment load this at start-up, so that the checkout cannot hide
the wheel from pytest or from any process that a test starts.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

PIN_VARIABLE = "SANTA_MARIA_BURGUNDY_IMPORT_FROM"


class PinnedFinder:
    def __init__(self, home: str) -> None:
        self._home = home

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "santa_maria_burgundy":
            return None
        spec = PathFinder.find_spec(name, [self._home])
        if spec is None:
            raise ModuleNotFoundError(f"{name} is not in {self._home}", name=name)
        return spec


def install() -> None:
    sys.meta_path.insert(0, PinnedFinder(os.environ[PIN_VARIABLE]))
