"""What the spots of the table mean, where the solo game differs."""

from dataclasses import replace

from santa_maria_burgundy.burgundy import goods, pending, scoring
from santa_maria_burgundy.burgundy.deal import ROUNDS
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.ui.base.i18n import listing, tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import art, spots, tips, words
from santa_maria_burgundy.ui.games.burgundy.solo_table import removed_spot
from santa_maria_burgundy.ui.model.presenter import Tip


def tip(state: SoloState, key: Key) -> Tip | None:
    if state.removed is not None and key == removed_spot(state):
        return Tip(
            tr("Removed: {tile}", tile=words.tile_name(state.removed)),
            _white_die_rule(),
            picture=art.tile_sprite(state.removed, state.edition),
        )
    match key:
        case (spots.CARGO, depot, kind):
            return _goods(kind, goods.count(state.depot_goods[depot], kind))
        case (spots.HELD, _, kind):
            return _goods(kind, goods.count(state.player.hold, kind))
        case (spots.BONUS, colour):
            return _colour(state, colour)
    ordinary = fixtures(state).get(key[0]) or tips.tip(state, 0, key)
    if ordinary is not None and (remark := _remark(state, key)):
        return replace(ordinary, worth=f"{ordinary.worth} {remark}".strip())
    return ordinary


def _white_die_rule() -> str:
    return tr(
        "Each round, the white die sends a goods tile to its depot and removes the left tile "
        "there. If there is none, the next depot loses one."
    )


def _remark(state: SoloState, key: Key) -> str:
    match key:
        case (spots.SUPPLY, depot, slot) if depot != BLACK_DEPOT and state.depots[depot]:
            if spots.supply_slots(state, depot)[slot] is state.depots[depot][0]:
                return tr("A white {number} would remove it.", number=depot)
        case (spots.CELL, _, cell):
            duchy = state.player.duchy
            ends = [
                tr(
                    "{colour} {number}",
                    colour=words.colour_name(duchy.colours[end]),
                    number=duchy.numbers[end],
                )
                for end in bits.cells_in(duchy.neighbours[cell] & ~duchy.touching[cell])
            ]
            if ends:
                return tr("By river, it is next to: {spaces}.", spaces=listing(ends))
    return ""


def _goods(kind: int, count: int) -> Tip:
    return Tip(
        words.goods_amount(kind, count),
        tr(
            "A {number} sells all your goods of this type, for 1 silver and {points} a tile. "
            "After a ship loads, any 5 goods buy a blank.",
            number=kind,
            points=words.points(scoring.sale_points(1, 1)),
        ),
        tr("Sold now: {points}", points=words.points(scoring.sale_points(1, count))),
        art.goods_sprite(kind),
    )


def _colour(state: SoloState, colour: int) -> Tip:
    empty = bits.count(state.player.duchy.colour_masks[colour] & ~state.player.filled)
    return Tip(
        tr("All {colour} spaces", colour=words.colour_name(colour)),
        tr("Fill them all to put a tile from the black depot straight into your duchy, for free."),
        tr("Spaces still to fill: {count}", count=empty) if empty else tr("They are all filled."),
    )


def goal_tip(state: SoloState) -> Tip:
    return Tip(
        tr("Spaces filled"),
        tr("Fill all {spaces} spaces within {rounds} rounds to win.", spaces=CELLS, rounds=ROUNDS),
        tr("Spaces still to fill: {count}", count=CELLS - state.score(0)),
    )


def fixtures(state: SoloState) -> dict[str, Tip]:
    return {
        spots.COUNTER[0]: Tip(
            tr("Points and target"),
            tr(
                "When your points reach the target, you take an extra action with a die of any "
                "number. The points return to 0, and the target falls by 5, but never below 5."
            ),
            tr(
                "Missing: {points}. Whenever you score, your silver can make up {silver}.",
                points=words.points(state.missing),
                silver=min(state.player.silver, state.missing),
            ),
        ),
        spots.FILLED[0]: goal_tip(state),
        spots.ROUNDS_LEFT[0]: Tip(
            tr("Rounds left"),
            tr("This round counts too. The depots are refilled after every five."),
        ),
        spots.QUEUE: Tip(tr("The rounds of this phase"), _white_die_rule()),
        spots.QUAY: Tip(
            tr("Quay"), tr("A ship loads all goods of one quay. Those on the others are then lost.")
        ),
        spots.SILVER: Tip(
            tr("Silver"),
            tr(
                "Once a turn, 2 silver buy a tile from the black depot. Whenever you score, "
                "silver can buy the points missing to the target, at 1 each."
            ),
        ),
        spots.WORKERS: Tip(
            tr("Workers"),
            tr(
                "Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when "
                "needed."
            ),
        ),
        spots.HOLD[0]: Tip(
            tr("Goods"),
            tr("You can hold all six types. After a ship loads, any 5 goods buy a blank."),
        ),
    }


def part_note(state: SoloState, part: int) -> str:
    """What taking one part of a placement next would begin with."""
    if points := state.parts[-1].points(part):
        return tr("Gains {gain}.", gain=words.points(points))
    if part == pending.COLOUR and state.parts[-1].claim == pending.FURTHER_CLAIM:
        return tr("Place a tile from the black depot now, or decline it.")
    if part == pending.COLOUR:
        return tr("Place a tile from the black depot now.")
    return tr("Use the tile’s effect now.")
