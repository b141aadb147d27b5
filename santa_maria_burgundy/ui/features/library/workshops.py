"""What the library does differently for each game."""

from collections.abc import Callable
from typing import NamedTuple

from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.library import santa_maria as sets
from santa_maria_burgundy.storage.library.burgundy import ground_of, spaces_of
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Group, Look, Piece
from santa_maria_burgundy.ui.features.library.draft import Draft
from santa_maria_burgundy.ui.features.library.duchy_editor import DuchyEditor, painted
from santa_maria_burgundy.ui.features.library.editor import Editor
from santa_maria_burgundy.ui.features.library.set_editor import SetEditor
from santa_maria_burgundy.ui.features.library.set_pictures import picture_of


class Workshop(NamedTuple):
    editor: Callable[[Draft], Editor]
    look: Callable[[Json], Look]
    summary: Callable[[Json], str]
    new_name: str
    advice: str
    file_name: str


def workshop(game_id: str) -> Workshop:
    boards = tr("To paint a board of your own, start from any of these.")
    box = tr(
        "The built-in tiles are our own design. If you own the game, "
        "start from them and enter the pieces of your box."
    )
    return {
        "burgundy": Workshop(
            DuchyEditor, _board_look, _board_summary, tr("My board"), boards, "my-board.toml"
        ),
        "santa-maria": Workshop(
            SetEditor, _set_look, _set_summary, tr("My box"), box, "my-set.toml"
        ),
    }[game_id]


def _board_look(draft: Json) -> Look:
    return painted(ground_of(draft), spaces_of(draft))[0]


def _board_summary(draft: Json) -> str:
    return tr("For 2 to 4 players") if "rows" in draft else tr("For the solo game")


def _set_look(draft: Json) -> Look:
    """A few pieces of each kind."""
    box, pieces = Rect(0, 0, 420, 330), []
    for section, line in zip(
        ("doubles", "triples", "shipments"), box.stack([3, 5, 4], 14), strict=True
    ):
        for key, rect in zip(draft[section], line.columns(3, 14), strict=False):
            pieces.append(Piece(picture_of(draft, (section, key))[0], rect))
    return Group(box.w, box.h, tuple(pieces))


def _set_summary(draft: Json) -> str:
    pieces = sets.pieces_of(draft)
    count = sum(sets.is_checked(draft, piece) for piece in pieces)
    return tr("Checked against the box: {count} of {all}", count=count, all=len(pieces))
