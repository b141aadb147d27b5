"""Lays out what is left of Santa Maria's tiles and shipments, and the races on its tracks."""

from dataclasses import replace

from santa_maria_burgundy.play.tracking.santa_maria import award_races, monk_races, stacks
from santa_maria_burgundy.play.tracking.stock import Pile, Race
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Align, Group, Look, Piece, Sprite, label
from santa_maria_burgundy.ui.games.santa_maria import art, words
from santa_maria_burgundy.ui.games.santa_maria.counting import place_name
from santa_maria_burgundy.ui.kit.shelves import GAP, Prize, races, shelf, split
from santa_maria_burgundy.ui.model.presenter import View
from santa_maria_burgundy.ui.model.tracked import Tracked


def what_is_left(view: View, area: Rect) -> Tracked:
    state, tracked = view.state, Tracked()
    assert isinstance(state, SantaMariaState)
    doubles, triples, shipments = map(_sorted, stacks(state))
    expansions, harbour, tracks = area.stack([3.05, 1.75, 1], GAP)
    left, right = split(expansions, 1, 1.1)
    shelf(tracked, left, tr("Doubles"), doubles, _tile, 2)
    shelf(tracked, right, tr("Triples"), triples, _tile, 1)
    shelf(tracked, harbour, tr("Shipments"), shipments, _shipment, 1.4)
    monks = [_monk(state, space, race) for space, race in monk_races(state).items()]
    awards = [_award(state, place, race) for place, race in enumerate(award_races(state))]
    religion, conquest = split(tracks, len(monks), max(len(awards), 2)) if awards else [tracks] * 2
    races(tracked, religion, tr("Monks and blue dice"), tr("Steps to go"), monks, view, _steps)
    if awards:
        races(tracked, conquest, tr("This year’s awards"), tr("Steps to go"), awards, view, _steps)
    return tracked


def _sorted(pile: Pile) -> Pile:
    """Those on offer first, then the unseen ones, and last those that are gone."""
    stocks = sorted(pile.stocks, key=lambda stock: (stock.gone, stock.unseen))
    return replace(pile, stocks=tuple(stocks))


def _tile(tile: Tile) -> tuple[Look, str, str]:
    rule = " ".join(words.tile_rule(tile).splitlines())
    return art.tile_look(tile, 0), words.tile_name(tile).capitalize(), rule


def _shipment(shipment: Shipment) -> tuple[Look, str, str]:
    return art.shipment_look(shipment), tr("Shipment"), words.shipment_rule(shipment)


def _monk(state: SantaMariaState, space: int, race: Race) -> Prize:
    monk, rule = Sprite("santa_maria/monk", theme.MUTED), tr("It brings a monk.")
    pieces = [Piece(monk, Rect(14, 2, 90, 90))]
    if state.components.tracks.unlocks_die(space):
        pieces.append(Piece(Sprite("common/die-5", art.BLUE), Rect(50, 42, 50, 50)))
        rule = tr("It brings a monk and a blue die.")
    pieces.append(
        label(Rect(-6, -8, 66, 34), str(space), size=29, pill="#f0141218", align=Align.LEFT)
    )
    name = tr("Religion track, space {space}", space=space)
    return Prize(Group(100, 92, tuple(pieces)), name, race, rule)


def _award(state: SantaMariaState, place: int, race: Race) -> Prize:
    tag = label(Rect(0, 58, 100, 42), str(race.points), art.POINTS, size=34, pill="#f0141218")
    look = Group(100, 100, (Piece(art.sprite("conquistador"), Rect(10, 0, 80, 72)), tag))
    rule = tr("It scores {points} when the year ends.", points=race.points)
    name = tr("This year’s tree") if state.variant.solo else place_name(place)
    return Prize(look, name, race, rule)


def _steps(count: int) -> str:
    return tr("1 step") if count == 1 else tr("{count} steps", "on a track", count=count)
