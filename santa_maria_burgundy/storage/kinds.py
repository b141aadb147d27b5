"""Tells a record, a challenge, a board and a component set apart, even one with mistakes in it."""

from pathlib import Path
from typing import Final

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.storage.files import in_file, read_table
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.record_schema import RecordFile
from santa_maria_burgundy.storage.route_tiles import RouteTilesFile
from santa_maria_burgundy.storage.schema import plain, plain_keys
from santa_maria_burgundy.storage.solo.challenge_files import ChallengeFile

RECORD: Final = "record"
CHALLENGE: Final = "challenge"
BOARD: Final = "board"
COMPONENTS: Final = "components"
ROUTE_TILES: Final = "route-tiles"


def recognise(path: Path) -> tuple[str, Game | None]:
    """The kind whose keys fit the file best, and the game of a board or a component set."""
    table = read_table(path)
    with in_file(path):
        data = plain_keys(table)
        named = plain(str(data.pop("game", "")))
        kinds: list[tuple[str, Game | None, frozenset[str]]] = []
        for game in map(get_game, [named] if named in GAME_IDS else GAME_IDS):
            files = files_of(game)
            kinds += [(BOARD, game, files.board_keys), (COMPONENTS, game, files.components_keys)]
        kinds.append((RECORD, None, frozenset(RecordFile.model_fields)))
        kinds.append((CHALLENGE, None, frozenset(ChallengeFile.model_fields)))
        kinds.append((ROUTE_TILES, None, frozenset(RouteTilesFile.model_fields)))
        kind, owner, keys = max(kinds, key=lambda entry: len(entry[2].intersection(data)))
        if keys.isdisjoint(data):
            raise BadInput(
                "this is not a record, a challenge, a board or a component set: it has none of "
                "their keys, such as 'seats', 'gold' or 'rows'"
            )
    return kind, owner
