"""What the expansions make happen unasked, as lines of the log."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy.expansions import events, heraldry
from santa_maria_burgundy.core.events import NOBODY, Event, GameEnded
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import ARROW, Key, Sprite, signed
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.games.burgundy.expansions.words import (
    reward_in_a_sentence,
    shield_name,
)
from santa_maria_burgundy.ui.model.frontend import LogLine, Pictured, pictured


def act_events(step: Step) -> tuple[Event, ...]:
    """Those of the move itself: none of a rival's, of the route's or of the phase's end."""
    own = []
    for event in step.events:
        if isinstance(event, (events.RouteCovered, happened.MinesPaid, GameEnded)):
            break
        if event.seat == step.seat:
            own.append(event)
    return tuple(own)


def lines(event: Event, names: Sequence[str], last_seat: int) -> list[LogLine]:
    """What comes of an act joins its entry, which is `last_seat`'s, even if it befalls a rival."""
    seat, name = event.seat, names[event.seat]
    match event:
        case events.RouteCovered():
            return [_route_space(event)]
        case events.ShieldUsed(shield=heraldry.SHARE_WORKERS):
            shield = shield_name(event.shield)
            text = tr("{name}’s {shield} brings 1 worker.", name=name, shield=shield)
            deal: Pictured = (looks.shield_sprite(event.shield), f"{name} {signed(1)}", art.WORKER)
            return [_joined(text, last_seat, deal, (spots.WORKERS, seat))]
        case events.MarkerRaised():
            text = tr("{name}’s marker goes on top of its stack.", name=name)
            return [_joined(text, last_seat, (Sprite("burgundy/k27"), text))]
        case events.ShieldLapsed():
            shield = shield_name(event.shield)
            text = tr("{name}’s {shield} finds no tile that fits.", name=name, shield=shield)
            opening = pictured(text, {shield: looks.shield_sprite(event.shield)})
            place = (spots.SHIELD, seat, event.shield)
            return [LogLine(text, seat, opening=opening, places=(place,))]
    return []


def of_a_new_phase(step: Step) -> list[LogLine]:
    """They join the heading of its first round."""
    found = []
    for event in step.events:
        if isinstance(event, events.InnArrived):
            text = tr("Inns on the pile: {count}", count=event.pile)
            deal: Pictured = (Sprite("burgundy/inn"), text)
            found.append(_joined(text, NOBODY, deal, spots.INN_PILE))
        elif isinstance(event, events.CastlesPiled):
            text = tr("Castles added to the pile: {count}", count=len(event.depots))
            deal = (Sprite("burgundy/castle"), text)
            found.append(_joined(text, NOBODY, deal, spots.CASTLE_PILE))
    return [replace(line, follows=True) for line in found]


def _route_space(event: events.RouteCovered) -> LogLine:
    number, goods = event.space + 1, art.goods_sprite(event.goods)
    if event.reward is None:
        text = tr("Route space {number} is wasted.", number=number)
        deal: Pictured = (tr("Route"), goods, tr("no match"))
    else:
        reward = reward_in_a_sentence(event.reward)
        text = tr("Route space {number} gives: {reward}.", number=number, reward=reward)
        gift = looks.reward_amount(event.reward) or (looks.reward_sprite(event.reward), reward)
        deal = (tr("Route"), goods, ARROW, *gift)
    return _joined(text, event.seat, deal, (spots.ROUTE, event.seat, event.space))


def _joined(text: str, seat: int, deal: Pictured, *places: Key) -> LogLine:
    return LogLine(text, seat, opening=(), deals=(deal,), places=places)
