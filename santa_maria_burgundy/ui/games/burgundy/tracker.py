"""Lays out what is left of Burgundy's tiles and goods, and the race for each colour."""

from santa_maria_burgundy.burgundy import tiles
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.play.tracking.borders import border_race
from santa_maria_burgundy.play.tracking.burgundy import bags, colour_races, goods_pile
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look
from santa_maria_burgundy.ui.games.burgundy import art, words
from santa_maria_burgundy.ui.games.burgundy.counting import colour_title
from santa_maria_burgundy.ui.games.burgundy.expansions import looks
from santa_maria_burgundy.ui.kit.shelves import GAP, Prize, races, shelf, split
from santa_maria_burgundy.ui.model.presenter import View
from santa_maria_burgundy.ui.model.tracked import Tracked


def what_is_left(view: View, area: Rect) -> Tracked:
    state, tracked = view.state, Tracked()
    assert isinstance(state, BurgundyState)
    piles, edition, alone = bags(state), state.edition, state.seats == 1

    def tile(face: tiles.Tile) -> tuple[Look, str, str]:
        rule = words.tile_effect(face, edition, alone)
        return art.tile_sprite(face, edition), words.tile_name(face), rule

    def goods(kind: int) -> tuple[Look, str, str]:
        return art.goods_sprite(kind), words.goods_name(kind).capitalize(), ""

    def bag(colour: int, place: Rect) -> None:
        shelf(tracked, place, colour_title(colour), piles[colour], tile)

    first, second, third, black, race = area.stack([1, 1.05, 1.05, 1, 1], GAP)
    *plain, cargo = split(first, 1, 1, 1, 1.75)
    for colour, place in zip((tiles.CASTLE, tiles.SHIP, tiles.MINE), plain, strict=True):
        bag(colour, place)
    shelf(tracked, cargo, tr("Goods"), goods_pile(state), goods, 1)
    buildings, animals = split(second, 9.4, 12)
    bag(tiles.BUILDING, buildings)
    bag(tiles.ANIMAL, animals)
    inns = piles[tiles.INN_BAG :]
    knowledge, *beside = split(third, 7, 1.3) if inns else [third]
    bag(tiles.KNOWLEDGE, knowledge)
    for pile, place in zip(inns, beside, strict=True):
        shelf(tracked, place, tr("Inns"), pile, tile)
    shelf(tracked, black, tr("Black tiles"), piles[tiles.BLACK_BAG], tile)
    prizes = [
        Prize(art.medal(colour, each.points), colour_title(colour), each, _rule(each.points, alone))
        for colour, each in enumerate(colour_races(state))
    ]
    note = tr("The spaces that each player has still to fill")
    border = border_race(state)
    colours, *beside = split(race, 6, 1.1) if border else [race]
    races(tracked, colours, tr("Full colours"), note, prizes, view, words.spaces)
    if border:
        medal, rule = looks.border_medal(border.points), _border_rule(border.points)
        prize = Prize(medal, tr("Border bonus"), border, rule)
        races(tracked, beside[0], tr("Border posts"), "", [prize], view, words.spaces)
    return tracked


def _border_rule(points: int) -> str:
    if not points:
        return tr("Both border bonuses have been won.")
    return tr("The next to join all three posts scores {points}.", points=points)


def _rule(points: int, alone: bool) -> str:
    if alone:
        return tr("Filling a colour earns a tile from the black depot.")
    if not points:
        return tr("Both bonus tiles of this colour have been won.")
    return tr("The next to fill this colour scores {points}.", points=points)
