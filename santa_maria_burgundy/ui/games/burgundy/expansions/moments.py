"""What is seen and heard of the expansions' events, and what they add to a phase's summary."""

from collections.abc import Sequence
from itertools import pairwise

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy.expansions import castle_link, events, heraldry
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Key, Piece, Sprite, signed
from santa_maria_burgundy.ui.base.sound import Sound
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.games.burgundy.expansions.words import reward_text, shield_name
from santa_maria_burgundy.ui.kit.staging import Staging
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE

AFTER_THE_POINTS = (events.PostsConnected, events.BorderBonusWon, events.RouteCovered)
"""The points won before one of these fly first, so that its own are seen apart."""

_CELL_MS = 70


def tell(stage: Staging, event: Event, later: Sequence[Event]) -> None:
    """`later` is what follows the event in its step."""
    seat = event.seat
    match event:
        case events.ShieldTaken():
            home = _place(stage, spots.SHIELD, seat, event.shield)
            stage.land()
            stage.trophy(looks.shield_sprite(event.shield), seat, home)
        case events.ShieldLost():
            lost = tr("{shield} is given up", shield=shield_name(event.shield))
            stage.notice((looks.shield_sprite(event.shield), lost), stage.board_of(seat))
            stage.sound(Sound.LIFT)
            stage.wait(350)
        case events.ShieldUsed() | events.TileSeized():
            stage.light(_shown(stage, (spots.SHIELD, seat, event.shield)))
        case events.MentorNamed():
            stage.light(_shown(stage, (spots.SHIELD, seat, heraldry.BORROW_KNOWLEDGE)), run=True)
        case events.DieSet():
            stage.light(_shown(stage, (spots.SHIELD, seat, heraldry.SET_DIE)))
            stage.sound(Sound.DICE)
        case events.TributePaid():
            stage.light(_shown(stage, *((spots.SHIELD, seat, n) for n in event.shields)), 90)
        case events.PostsConnected():
            way = _shown(stage, *((spots.CELL, seat, cell) for cell in cells_in(event.cells)))
            stage.light(way, min(_CELL_MS, 600 / len(way)), run=len(way) <= 8)
            stage.banner((looks.joined_post(seat), tr("Posts joined")), over=stage.board_of(seat))
            stage.wait(650)
        case events.BorderBonusWon():
            points = next(each.points for each in later if isinstance(each, Scored))
            stage.trophy(looks.border_medal(points), seat, _place(stage, spots.BORDER_WON, seat))
        case events.RouteCovered():
            _cover(stage, event)
        case events.CastleRecovered():
            stage.land()
            price = (signed(-castle_link.RECOVERY_POINTS), art.POINTS)
            stage.notice(price, _place(stage, SCORE, seat))
        case events.InnArrived():
            _grow(stage, spots.INN_PILE, Sprite("burgundy/inn"), 1)
        case events.CastlesPiled():
            _grow(stage, spots.CASTLE_PILE, Sprite("burgundy/castle"), len(event.depots))
        case events.RouteTileLaid() | events.BoardChosen() | events.BuildingCopied():
            stage.land()


def _shown(stage: Staging, *keys: Key) -> list[Piece]:
    """A small board may leave a spot out."""
    table = stage.table.spots
    found = (table.get(key) or table.get((RIVAL, *key[1:2], *key)) for key in keys)
    return [spot for spot in found if spot]


def _place(stage: Staging, kind: str, seat: int, *rest: int) -> Rect:
    return _shown(stage, (kind, seat, *rest), (SCORE, seat))[0].rect


def _cover(stage: Staging, event: events.RouteCovered) -> None:
    if event.reward is None:
        stage.sound(Sound.PLACE)
        stage.wait(160)
        return
    stage.light(_shown(stage, (spots.ROUTE, event.seat, event.space)))
    stage.sound(Sound.NOTE, rise=4)
    reward = (looks.reward_sprite(event.reward), reward_text(event.reward))
    stage.notice(reward, _place(stage, spots.ROUTE, event.seat, event.space))
    stage.wait(550)


def _grow(stage: Staging, pile: Key, tile: Sprite, count: int) -> None:
    for spot in _shown(stage, pile):
        stage.light([spot])
        stage.notice((signed(count), tile), spot.rect)


def tribute_paid(own: Sequence[Event]) -> tuple[int, int]:
    """The silver and the workers, among one seat's events of a phase."""
    for event, paid in pairwise(own):
        if isinstance(event, events.TributePaid) and isinstance(paid, happened.Paid):
            return paid.silver, paid.workers
    return 0, 0


def shields_given_up(phase: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A sentence for each seat that let any go at the tribute."""
    lost: dict[int, list[str]] = {}
    for event in phase:
        if isinstance(event, events.ShieldLost) and not event.replaced:
            lost.setdefault(event.seat, []).append(shield_name(event.shield))
    return [
        tr("{name} gave up {shields}.", name=names[seat], shields=listing(shields))
        for seat, shields in lost.items()
    ]
