"""What each spot of the table means, and what it is worth to the player now."""

from dataclasses import replace

from santa_maria_burgundy.burgundy import goods, knowledge, placing, scoring, solo_placing, tiles
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, PHASES
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.placing import next_bonus
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.play.counting.burgundy_worth import knowledge_worth, silver_a_mine
from santa_maria_burgundy.ui.base.i18n import listing, paragraph, tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import art, spots, words
from santa_maria_burgundy.ui.games.burgundy.estates import stored_tiles
from santa_maria_burgundy.ui.games.burgundy.regions import region_at
from santa_maria_burgundy.ui.model.presenter import Tip


def tip(state: BurgundyState, focus: int, key: Key) -> Tip | None:
    player = state.players[focus]
    match key:
        case (spots.SUPPLY, depot, slot):
            tile = (spots.supply_slots(state, depot) or [None] * 8)[slot]
            return loose_tile(state, player, tile) if tile else depot_tip(depot)
        case (spots.STORED, seat, slot):
            owner = state.players[seat]
            return loose_tile(state, owner, stored_tiles(state, owner)[slot])
        case (spots.CELL, seat, cell):
            return _cell(state, state.players[seat], cell)
        case (spots.DEPOT, depot):
            return depot_tip(depot)
        case (spots.CARGO, depot, kind):
            return _goods(state, kind, goods.count(state.depot_goods[depot], kind))
        case (spots.HELD, seat, kind):
            return _goods(state, kind, goods.count(state.players[seat].hold, kind))
        case (spots.SOLD, seat, kind):
            sold = words.goods_amount(kind, goods.count(state.players[seat].sold, kind))
            return Tip(tr("Sold: {goods}", goods=sold), tr("Two knowledge tiles score goods sold."))
        case (spots.PHASE, phase):
            return Tip(
                tr("Phase {phase}", phase=PHASE_LETTERS[phase]),
                tr(
                    "A region completed in this phase scores {points} extra. After its five rounds "
                    "the mines pay, and all tiles in the depots are replaced.",
                    points=words.points(scoring.phase_points(phase)),
                ),
            )
        case (spots.BONUS, colour):
            return _bonus(state, player, colour)
        case (spots.WON, seat, colour):
            return _bonus(state, state.players[seat], colour)
    return fixtures().get(key[0])


def fixtures() -> dict[str, Tip]:
    return {
        spots.QUAY: Tip(tr("Quay"), tr("Place a ship to load the goods that lie on any one quay.")),
        spots.QUEUE: Tip(
            tr("The rounds of this phase"),
            tr("Each round, the white die sends the next goods tile to the depot of its number."),
        ),
        spots.TRACK: Tip(
            tr("Turn order"),
            tr(
                "Each ship moves you one space along. Whoever is furthest, or on top, plays first "
                "from the next round."
            ),
        ),
        spots.DIE: Tip(
            tr("Die"),
            tr(
                "Each die is one action: take a tile, place a tile, sell goods or hire workers. "
                "Pick a die first to insist on it."
            ),
        ),
        spots.SILVER: Tip(
            tr("Silver"),
            tr("Once a turn, 2 silver buy a tile from the black depot. At the end, 1 point each."),
        ),
        spots.WORKERS: Tip(
            tr("Workers"),
            tr(
                "Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when "
                "needed. At the end, 1 point for every two."
            ),
        ),
        spots.STORAGE[0]: Tip(
            tr("Storage"), tr("Up to three tiles wait here. To take a fourth, discard one of them.")
        ),
        spots.HOLD[0]: Tip(tr("Goods"), tr("You can hold three types, and any number of each.")),
        spots.HIRE[0]: Tip(tr("Hire workers"), tr("Drop any die here for 2 workers.")),
        spots.STALL[0]: Tip(
            tr("Sell goods"),
            tr("Drop goods here to sell all of that type, for a die of its number."),
        ),
        spots.OVERBOARD[0]: Tip(
            tr("Overboard"), tr("Drop goods here to throw them away before the ship loads.")
        ),
    }


def depot_tip(depot: int) -> Tip:
    if depot == tiles.BLACK_DEPOT:
        return Tip(tr("Black depot"), tr("Once a turn, buy a tile here for 2 silver and no die."))
    return Tip(
        tr("Depot {number}", number=depot),
        tr("A {number} takes one of its tiles. It is refilled each phase.", number=depot),
    )


def _goods(state: BurgundyState, kind: int, count: int) -> Tip:
    return Tip(
        words.goods_amount(kind, count),
        tr(
            "A {number} sells all your goods of this type, for 1 silver and {points} a tile. "
            "Unsold goods score 1 each at the end.",
            number=kind,
            points=words.points(state.seats),
        ),
        tr("Sold now: {points}", points=words.points(count * state.seats)),
        art.goods_sprite(kind),
    )


def _bonus(state: BurgundyState, player: Player, colour: int) -> Tip:
    empty = bits.count(player.duchy.colour_masks[colour] & ~player.filled)
    points = next_bonus(state, colour)
    worth = tr("Spaces still to fill: {count}", count=empty) if points else tr("Both are taken.")
    return Tip(
        tr("Bonus: all {colour} spaces", colour=words.colour_name(colour)),
        tr(
            "The first player to fill all spaces of this kind scores {large}, the second {small}.",
            large=scoring.bonus_points(state.seats, True),
            small=scoring.bonus_points(state.seats, False),
        ),
        worth if empty else "",
    )


def tile_tip(tile: Tile, edition: Edition, alone: bool) -> Tip:
    name = words.tile_name(tile)
    if tile.colour == tiles.KNOWLEDGE:
        name = words.knowledge_name(tile.variety)
        name = tr("{name} (knowledge {number})", name=name, number=tile.variety)
    return Tip(name, words.tile_rule(tile, edition, alone), picture=art.tile_sprite(tile, edition))


def _tile(state: BurgundyState, tile: Tile, worth: list[str]) -> Tip:
    return replace(tile_tip(tile, state.edition, alone=state.seats == 1), worth=paragraph(worth))


def is_scoring(number: int) -> bool:
    """Whether that knowledge tile scores at the end."""
    powers = (knowledge.ALWAYS_ON_TOP, knowledge.HIRE_FOR_SILVER)
    return number >= knowledge.SCORE_GOODS_TYPES and number not in powers


def lasting_worth(state: BurgundyState, player: Player, tile: Tile) -> list[str]:
    if tile.colour == tiles.MINE and not state.over:
        silver = (PHASES - state.phase) * silver_a_mine(player)
        return [tr("Silver still to come: {count}.", count=silver)]
    if tile.colour == tiles.KNOWLEDGE and is_scoring(tile.variety):
        points = knowledge_worth(player, tile.variety, state.edition)
        return [tr("As things stand: {points}.", points=words.points(points))]
    return []


def loose_tile(state: BurgundyState, player: Player, tile: Tile) -> Tip:
    if not player.filled:
        return Tip(words.tile_name(tile), tr("The first castle gives no action and no points."))
    cells = bits.cells_in(open_cells(player, tile))
    if not cells:
        worth = [tr("No space is ready for it now.")]
    else:
        numbers = sorted({player.duchy.numbers[cell] for cell in cells})
        worth = [
            tr("It fits spaces numbered {numbers}.", numbers=listing([str(n) for n in numbers]))
        ]
        if best := max(points_for(state, player.seat, tile, cell) for cell in cells):
            worth.append(tr("Placed now: up to {points}.", points=words.points(best)))
    return _tile(state, tile, worth + lasting_worth(state, player, tile))


def points_for(state: BurgundyState, seat: int, tile: Tile, cell: int) -> int:
    if isinstance(state, SoloState):
        return solo_placing.points_for(state, tile, cell)
    return placing.points_for(state, seat, tile, cell)


def _cell(state: BurgundyState, player: Player, cell: int) -> Tip:
    tile, duchy = player.placed[cell], player.duchy
    if tile is not None:
        # Alone, knowledge has scored once and for all.
        spent = state.seats == 1 and tile.colour == tiles.KNOWLEDGE
        worth = [] if spent else lasting_worth(state, player, tile)
        return _tile(state, tile, [*worth, _region(state, player, cell)])
    return Tip(
        tr("Empty {colour} space", colour=words.colour_name(duchy.colours[cell])),
        tr(
            "A {number} places a tile of this kind here, once a neighbouring space is filled.",
            number=duchy.numbers[cell],
        ),
        _region(state, player, cell),
        art.space_sprite(duchy.colours[cell]),
    )


def _region(state: BurgundyState, player: Player, cell: int) -> str:
    region = region_at(state, player, cell)
    if not region.empty:
        return tr("Its region is complete.")
    standing = tr(
        "Its region has {filled} of {size} filled. Completed in this phase: {points}.",
        filled=region.filled,
        size=region.size,
        points=words.points(region.worth),
    )
    numbers = sorted(player.duchy.numbers[each] for each in region.empty)
    needs = tr(
        "Dice still needed: {numbers}.", numbers=listing([str(number) for number in numbers])
    )
    return f"{standing} {needs}"
