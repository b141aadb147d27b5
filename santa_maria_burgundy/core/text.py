"""Wording that both games and the command line share."""

from collections.abc import Iterable


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "none"
