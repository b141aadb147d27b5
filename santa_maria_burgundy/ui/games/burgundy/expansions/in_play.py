"""Finds the rules of one expansion among those of a game."""

from typing import TypeVar

from santa_maria_burgundy.burgundy.expansions.hooks import Expansion
from santa_maria_burgundy.burgundy.expansions.inns import Inns
from santa_maria_burgundy.burgundy.state import BurgundyState

_Kind = TypeVar("_Kind", bound=Expansion)


def in_play(state: BurgundyState, kind: type[_Kind]) -> _Kind | None:
    return next((each for each in state.expansions if isinstance(each, kind)), None)


def has_inn_pile(state: BurgundyState) -> bool:
    inns = in_play(state, Inns)
    return inns is not None and inns.have_a_pile
