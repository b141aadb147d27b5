"""What is left in Santa Maria's stacks, and the races on its two tracks."""

from collections.abc import Collection, Iterable

from santa_maria_burgundy.play.tracking.stock import Pile, Race, Stock
from santa_maria_burgundy.santa_maria.components import DISPLAY, YEARS
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState


def stacks(state: SantaMariaState) -> tuple[Pile, Pile, Pile]:
    """The doubles, the triples and the shipments, each in the order of its set."""
    pieces, deal, shown = state.components, state.deal, state.year * DISPLAY
    to_come = (YEARS - state.year) * DISPLAY
    ships = (*pieces.starting_shipments, *pieces.shipments)
    ships_seen = (*pieces.starting_shipments, *deal.shipments[: state.drawn])
    return (
        Pile(_stocks(pieces.doubles, deal.doubles[:shown], state.doubles), to_come),
        Pile(_stocks(pieces.triples, deal.triples[:shown], state.triples), to_come),
        Pile(_stocks(ships, ships_seen, state.offers), None),
    )


def monk_races(state: SantaMariaState) -> dict[int, Race]:
    """By the space of each monk symbol, in religion steps. Two of them also bring a blue die."""
    return {
        space: Race(0, tuple(max(0, space - player.religion) for player in state.players))
        for space in state.components.tracks.monks
    }


def award_races(state: SantaMariaState) -> list[Race]:
    """This year's conquistador awards from the first place down, in steps."""
    if state.over:
        return []
    prizes = state.components.tracks.awards[state.seats][state.year - 1]
    return [
        Race(points, tuple(_steps_to(state, place, seat) for seat in range(state.seats)))
        for place, points in enumerate(prizes)
    ]


def _steps_to(state: SantaMariaState, place: int, seat: int) -> int | None:
    """On a shared space the earlier arrival leads, so a rival must be passed."""
    tracks, order, player = state.components.tracks, state.conquistadors, state.players[seat]
    if state.variant.solo:
        goal = tracks.trees[state.year - 1]
    elif seat in order[: place + 1]:
        return 0 if order.index(seat) == place else None
    else:
        goal = 1 + (state.players[order[place]].conquistador if place < len(order) else 0)
    if player.conquistador >= goal:
        return 0
    year_is_done = player.retired != ACTIVE and seat != state.mover
    return None if year_is_done or goal > tracks.last_conquistador else goal - player.conquistador


def _stocks(
    pieces: Iterable[object], seen: Collection[object], offered: Collection[object]
) -> tuple[Stock, ...]:
    return tuple(
        Stock(piece, 1, int(piece in offered), int(piece not in seen and piece not in offered))
        for piece in pieces
    )
