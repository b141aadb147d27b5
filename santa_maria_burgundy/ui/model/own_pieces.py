"""The player's own boards and sets, as the set-up screens offer them."""

from collections.abc import Iterable
from pathlib import Path

from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library.shelf import Item, items, read_item
from santa_maria_burgundy.ui.base.i18n import tr


def has_sets(game: Game) -> bool:
    """Its library holds component sets. Any other game's holds boards."""
    return bool(files_of(game).components_keys)


def library_name(game: Game) -> str:
    return tr("Your sets") if has_sets(game) else tr("Your boards")


def on_offer(game: Game, remembered: Iterable[str] = ()) -> dict[str, Item]:
    """By path. An older release's settings may remember a file outside the library."""
    found = {str(item.path): item for item in items(game)}
    outside = (Path(each) for each in remembered if each not in found)
    found |= {str(path): read_item(game, path) for path in outside if path.is_absolute()}
    return {path: item for path, item in found.items() if item.playable}
