"""A record's deal as JSON. Luck that has not been entered is null, or left off a list's end."""

from typing import Any

from santa_maria_burgundy.play.luck.slots import slots_in
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.game_files import Json, files_of


def deal_to_json(record: Record) -> Json:
    tree = record.luck.tree(record.deal)
    for *way, last in record.unknown:
        branch: Any = tree
        for step in way:
            branch = branch[step]
        branch[last] = None
    if record.unknown:
        _shorten(tree, files_of(record.game).open_ended)
    return tree


def _shorten(tree: Json, open_ended: frozenset[str]) -> None:
    for key in open_ended & tree.keys():
        entries = tree[key]
        while entries and not any(slots_in(entries[-1])):
            entries.pop()
        if entries and isinstance(entries[-1], dict):
            _shorten(entries[-1], open_ended)
