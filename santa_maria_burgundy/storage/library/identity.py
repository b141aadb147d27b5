"""Tells which of one's own boards or sets a game was played with."""

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result
from santa_maria_burgundy.storage.game_files import Json, files_of
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.records import digest
from santa_maria_burgundy.storage.setups import is_stock


def own_pieces(record: Record) -> tuple[str, str]:
    """The name and the digest of the set, or else of the player's board. Empty if built in."""
    if is_stock(record):
        return "", ""
    files, setup = files_of(record.game), record.setup
    if setup.components is not None:
        typed = files.components_to_json(setup.components)
    else:
        board = setup.boards[record.own_seat]
        assert board is not None
        typed = files.board_to_json(board)
    draft = drafts_of(record.game).tidy(typed)
    return draft["name"], _digest(draft)


def for_official_medals(record: Record) -> bool:
    """What `Result.for_medals` will say of a solo game that is no challenge."""
    meta = record.meta
    entered = meta.recorded or record.origin is not None
    return len(record.seats) == 1 and meta.challenge is None and not entered and is_stock(record)


def played_with(game: Game, draft: Json | None, results: list[Result]) -> list[Result]:
    """The results with these pieces or under this name, so that they outlast both a correction
    and a new name. None stands for the built-in pieces."""
    results = [each for each in results if each.game == game.id]
    if draft is None:
        return [each for each in results if not each.pieces]
    key = _digest(draft)
    return [each for each in results if each.pieces == draft["name"] or each.pieces_key == key]


def _digest(draft: Json) -> str:
    def printed(value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {key: printed(inner) for key, inner in value.items() if key != "status"}

    return digest({key: printed(value) for key, value in draft.items() if key != "name"})
