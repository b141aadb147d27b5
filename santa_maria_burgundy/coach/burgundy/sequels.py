"""What a Burgundy playout achieves, and what a decision comes down to."""

from collections.abc import Hashable, Iterator, Sequence

from santa_maria_burgundy.burgundy import events, goods, moves, placing, scoring, tiles
from santa_maria_burgundy.burgundy.expansions import border_posts, shields
from santa_maria_burgundy.burgundy.expansions.events import PostsConnected, ShieldTaken
from santa_maria_burgundy.burgundy.expansions.moves import ExpansionMove, ShieldClaim
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.coach.burgundy.plans import (
    COMPLETION,
    GOODS,
    SOONER_SALE,
    fact,
    pays_in,
    sale_points,
)
from santa_maria_burgundy.coach.contrast import Sequel
from santa_maria_burgundy.coach.facts import Deed, Fact, likelier
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move

_TILE_WORTH = 3.0
_MERE_MEANS = ("hire", "set")


def deeds(root: BurgundyState, happened: Sequence[Event], end: BurgundyState) -> Iterator[Deed]:
    for event in happened:
        match event:
            case events.RegionCompleted(seat, colour, size, raised):
                points = scoring.region_points(size + raised) + scoring.phase_points(root.phase)
                yield Deed(seat, "region", (colour, size), points)
            case events.BonusWon(seat, colour):
                yield Deed(seat, "bonus", (colour,), placing.next_bonus(root, colour))
            case events.GoodsSold(seat, kind, count):
                points = sale_points(root, seat, count)
                yield Deed(seat, "sale", (kind, count), SOONER_SALE * points)
            case events.TileStored(seat, tile, depot) if tile in root.depots[depot]:
                yield Deed(seat, "take", (tile.index, depot), _TILE_WORTH)
            case events.TilePlaced(seat, tile):
                yield Deed(seat, "place", (tile.index,), _TILE_WORTH + tile.animals)
            case ShieldTaken(seat, shield):
                yield Deed(seat, "shield", (shield,), shields.printed_points(shield))
            case PostsConnected(seat, connection):
                yield Deed(seat, "posts", (connection,), scoring.phase_points(root.phase))


def sequel_facts(before: BurgundyState, sequel: Sequel) -> Iterator[Fact]:
    match sequel.kind, sequel.what:
        case "region", (colour, size):
            deed = fact("to-finish", 0, COMPLETION, (colour, size), region=(colour, size))
        case "bonus", (colour,):
            deed = fact(
                "to-win-bonus", 0, (scoring.COLOUR_BONUS,), ("bonus", colour), colour=colour
            )
        case "sale", (kind, count):
            deed = fact("to-sell", 0, GOODS, "sale", goods=goods.single(kind) * count)
        case "take", (index, depot):
            tile = tiles.ALL_TILES[index]
            deed = fact("to-take", 0, pays_in(tile), tile, tile=tile, depot=depot)
        case "place", (index,):
            tile = tiles.ALL_TILES[index]
            deed = fact("to-place", 0, pays_in(tile), tile, tile=tile)
        case "shield", (shield,):
            deed = fact("to-take-shield", 0, (shields.REASON,), ("shield", shield), shield=shield)
        case "posts", _:
            deed = fact("to-join-posts", 0, (border_posts.CONNECTIONS,), "posts")
        case _:
            return
    yield from likelier(before, sequel, deed)


def substance(before: BurgundyState, played: Sequence[Move]) -> Hashable:
    """The tiles taken, the regions built in and the goods sold, by whichever dice."""
    regions, gist = before.players[before.mover].duchy.region_of, []
    for move in played:
        if isinstance(move, moves.Place | moves.Claim | ShieldClaim):
            gist.append(f"place {move.tile.name} {regions[move.cell]}")
        elif isinstance(move, moves.Take | moves.Buy | moves.Fetch | moves.Exchange):
            gist.append(f"take {move.tile.name}")
        elif isinstance(move, moves.Sell):
            gist.append(f"sell {move.goods}")
        elif isinstance(move, moves.Start | ExpansionMove) and move.kind not in _MERE_MEANS:
            gist.append(move.notation)
    return tuple(sorted(gist))
