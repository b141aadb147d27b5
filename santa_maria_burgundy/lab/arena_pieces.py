"""How much a bot makes of the expansions."""

from collections import Counter

from santa_maria_burgundy.burgundy.expansions.moves import TakeShield
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import ADDED_TILES
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.standing import replayed


def expansion_pieces(record: Record) -> list[Counter[str]]:
    """For each seat of a finished game: the added tiles in its duchy, and the shields it took."""
    counts: list[Counter[str]] = [Counter() for _ in record.seats]
    if not record.setup.options.get("expansions"):
        return counts
    state, played = replayed(record)
    assert isinstance(state, BurgundyState)
    for player, own in zip(state.players, counts, strict=True):
        own.update(tile.name for tile in player.placed if tile is not None and tile in ADDED_TILES)
    for seat, move in played:
        if isinstance(move, TakeShield):
            counts[seat]["shield"] += 1
    return counts
