"""Draws the solo game's table: the supply, the islands, and a tray as wide as the rest."""

from santa_maria_burgundy.burgundy import goods, pending
from santa_maria_burgundy.burgundy.solo_cargo import BLANK_PRICE
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.tiles import BLANK
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    BOARD,
    PIECE,
    TOP,
    Align,
    Key,
    Phrase,
    Piece,
    Sprite,
    button,
    caption,
    die,
    label,
    signed,
)
from santa_maria_burgundy.ui.games.burgundy import art, estates, spots, words
from santa_maria_burgundy.ui.games.burgundy.duchies import duchy_pieces
from santa_maria_burgundy.ui.games.burgundy.shared_board import arches, supply_pieces, town_plan
from santa_maria_burgundy.ui.kit.furniture import name_plate, stack, trace
from santa_maria_burgundy.ui.model.presenter import View

_CHECK = Sprite("common/check")


def removed_spot(state: SoloState) -> Key | None:
    """Where the tile lay that the white die took out this round."""
    if state.removed is None:
        return None
    dealt = state.deal.supplies[state.phase].depots[state.removed_from]
    return spots.SUPPLY, state.removed_from, dealt.index(state.removed)


def supply(state: SoloState, area: Rect) -> list[Piece]:
    town = town_plan(state, area)
    pieces = supply_pieces(state, town)
    if state.removed is not None:
        slot = next(piece.rect for piece in pieces if piece.key == removed_spot(state))
        badge = Rect.around(slot.cx, slot.cy, 26)
        pieces += [
            Piece(art.tile_sprite(state.removed, state.edition), slot, PIECE, 0.3),
            Piece(die(state.deal.rolls[state.round].white), badge.moved(-7, 0), PIECE),
            Piece(Sprite("common/cross"), badge.moved(11, 6).scaled(0.9), TOP),
        ]
    road = town.bridge.inset(8).cut_top(22)[0]
    heading = tr("Empty spaces. A full colour earns a black tile.")
    pieces.append(label(road, heading, size=13, colour=theme.INK, pill="#f3e6c6"))
    return pieces + _colours(state, arches(town))


def _colours(state: SoloState, places: list[Rect]) -> list[Piece]:
    pieces, player = [], state.player
    for colour, rect in enumerate(places):
        empty = bits.count(player.duchy.colour_masks[colour] & ~player.filled)
        pieces.append(Piece(art.medal(colour, empty), rect, PIECE, key=(spots.BONUS, colour)))
        if not empty:
            pieces.append(Piece(_CHECK, rect.scaled(0.42).moved(0, rect.h * 0.17), TOP))
    return pieces


def islands(view: View, state: SoloState, area: Rect) -> list[Piece]:
    plate, land = area.inset(8).cut_top(42, 6)
    duchy = duchy_pieces(state, state.player, land, small=False)
    pieces = [
        art.countryside("lowlands", area),
        estates.plate_piece(0, plate),
        *duchy,
    ]
    if state.owed == pending.NEXT_PART:
        placed = (spots.CELL, 0, state.parts[-1].cell)
        pieces += [trace(piece) for piece in duchy if piece.key == placed]
    choices = _choices(state) if view.playable else {}
    if state.owed == pending.EXCHANGE and view.playable:
        blank = art.tile_sprite(BLANK, state.edition)
        price = (signed(-BLANK_PRICE), art.ANY_GOODS, ARROW, blank)
        return [*pieces, label(plate, tr("Click a black tile:"), *price, size=16, icon=1.7)]
    if not choices:
        return pieces + name_plate(view, 0, plate.inset(8, 6), art.SPACES)
    places = plate.inset(5).columns(len(choices), 10)
    return pieces + [
        button(place, key, *phrase, primary=False)
        for place, (key, phrase) in zip(places, choices.items(), strict=True)
    ]


def _choices(state: SoloState) -> dict[Key, Phrase]:
    """The answers that no piece stands for. They take the name plate's place, under the prompt."""
    if state.owed == pending.BUY_POINTS:
        price = (signed(-state.missing), art.SILVER, ARROW, signed(state.missing), art.POINTS)
        return {spots.BUY_POINTS: (tr("Reach the target:"), *price)}
    if state.owed != pending.NEXT_PART:
        return {}
    parts = state.parts[-1]
    tile = state.player.placed[parts.cell]
    assert tile is not None
    effect = words.tile_name(tile)
    if parts.decision != pending.NOTHING:
        effect = tr("Use: {tile}", tile=effect)
    region = tr("Region size") if state.edition.phase_scores_apart else tr("Score the region")
    names: dict[int, Phrase] = {
        pending.EFFECT: (art.tile_sprite(tile, state.edition), effect),
        pending.REGION: (art.SPACES, region),
        pending.PHASE: (Sprite("common/hourglass"), tr("Phase bonus")),
        pending.COLOUR: (Sprite("burgundy/space-black"), tr("Place a black tile")),
    }
    choices: dict[Key, Phrase] = {}
    for part, name in names.items():
        if parts.left & part:
            points = parts.points(part)
            choices[spots.PART, part] = (*name, signed(points), art.POINTS) if points else name
    return choices


def tray(view: View, state: SoloState, area: Rect) -> list[Piece]:
    inner, player = area.inset(7), state.player
    storage, rest = inner.cut_left(inner.w * 0.24, 7)
    middle, rest = rest.cut_left(inner.w * 0.18, 7)
    hire, rest = rest.cut_left(inner.w * 0.105, 4)
    purse, rest = rest.cut_left(inner.w * 0.075, 4)
    stall, rest = rest.cut_right(hire.w, 7)
    hold, sold = rest.cut_top(74, 4)
    dice, action = middle.cut_top(70, 4)
    return [
        Piece(estates.TRAY, area, BOARD),
        *estates.storage_well(state, player, storage),
        *estates.dice_tray(state, player, dice),
        *estates.action_button(view, state, action, _refusal(state)),
        *estates.stalls(state, hire, stall),
        *estates.purse_pieces(player, purse.inset(0, 12).rows(2), 21),
        *_hold(state, hold),
        *_sold(state, sold),
    ]


def _refusal(state: SoloState) -> str:
    """What Skip says, where it turns down an offer."""
    return {
        pending.BUY_POINTS: tr("Keep the silver"),
        pending.EXCHANGE: tr("Keep the goods"),
        pending.FURTHER_CLAIM: tr("No more black tiles"),
    }.get(state.owed, "")


def _hold(state: SoloState, area: Rect) -> list[Piece]:
    """A place for each type. In an exchange it shows what is still on offer, and ticks the rest."""
    hold = state.player.hold
    shown = state.offered or hold
    title = tr(
        "Goods: {count} ({price} buy a blank tile)", count=goods.total(hold), price=BLANK_PRICE
    )
    if state.offered:
        title = tr("Keep {count} more", count=goods.total(shown) - BLANK_PRICE)
    elif goods.total(hold) >= BLANK_PRICE:
        title = tr("Goods: enough for a blank tile")
    heading, places = area.cut_top(22)
    pieces = [Piece(estates.WELL, area, key=spots.HOLD), caption(heading, title)]
    for kind, column in enumerate(places.inset(5, 3).columns(6, 3), start=1):
        rect, sprite = column.fit(1, 1), art.goods_sprite(kind, True)
        pieces.append(Piece(art.goods_sprite(kind), rect.scaled(0.94), opacity=0.22))
        pieces += stack(sprite, goods.count(shown, kind), rect, (spots.HELD, 0, kind), grip=True)
        if kept := goods.count(hold - shown, kind):
            badge = Rect.around(rect.cx, rect.y + 6, rect.w, 18)
            pieces.append(label(badge, _CHECK, str(kept), size=13, pill="#f0134a34"))
    return pieces


def _sold(state: SoloState, area: Rect) -> list[Piece]:
    sold = state.player.sold
    if not sold:
        return [label(area, tr("Nothing sold yet"), size=13, bold=False)]
    heading, row = area.inset(5, 1).cut_left(40)
    pieces = [label(heading, tr("Sold"), size=13, bold=False, align=Align.LEFT)]
    for kind, column in zip(goods.kinds(sold), row.columns(6, 4), strict=False):
        key = (spots.SOLD, 0, kind)
        pieces += stack(art.goods_sprite(kind), goods.count(sold, kind), column.fit(1, 1), key)
    return pieces
