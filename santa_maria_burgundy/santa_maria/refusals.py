"""Why a move is illegal. These only explain: `legal` alone decides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.santa_maria import effects, goods, legal, moves, pending, spaces
from santa_maria_burgundy.santa_maria.costs import NOT_FOR_SALE, price, purchase_price
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.resolving import effect_kind
from santa_maria_burgundy.santa_maria.tiles import Tile

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


class _AtAnyPrice(legal.Basket):
    def shelf(self, pile: int, coins: int) -> list[Move] | None:
        return self.moves


def refusal(state: SantaMariaState, move: Move) -> IllegalMove:
    if state.over:
        return IllegalMove("the game is over")
    player = state.players[state.mover]
    basket = _AtAnyPrice(player)
    legal.collect(state, basket)
    if not state.setting_up:
        legal.collect_free_actions(state, basket)
    if move in basket.moves:
        return _refuse_price(player, price(state, move))
    found: IllegalMove | None
    if isinstance(move, moves.FreeAction) and not state.setting_up:
        found = _refuse_free_action(state, player, move)
    elif state.pending:
        found = _refuse_answer(state, player, move)
    else:
        found = _refuse_main_action(state, player, move)
    return found if found is not None else _what_is_owed(state)


def _refuse_price(player: Player, cost: Goods) -> IllegalMove:
    short = Goods(goods.beyond(cost.pile, player.stock), max(cost.coins - player.coins, 0))
    return IllegalMove("that costs {cost}, and you are {short} short", cost=cost, short=short)


def _what_is_owed(state: SantaMariaState) -> IllegalMove:
    owed = state.owed
    if owed == pending.BOARD:
        return IllegalMove("one of the boards that are left must be chosen first")
    if owed == pending.DRAFT:
        return IllegalMove("a town hall tile must be chosen and placed first")
    if owed == pending.EXTRA_STEP:
        return IllegalMove("the extra religion step must be paid with a grain or gold, or skipped")
    if owed == pending.MONK:
        return IllegalMove("the monk must be placed or given up first")
    if owed == pending.REST_DIE:
        return IllegalMove("the die must be put on a vacant building of its line first")
    if owed == pending.EFFECTS:
        return IllegalMove("what is on offer now must be used or skipped first")
    return IllegalMove("no building, dock or track is offering that now")


def _refuse_main_action(state: SantaMariaState, player: Player, move: Move) -> IllegalMove | None:
    if isinstance(move, moves.End):
        return IllegalMove("a turn needs a main action: expand, activate, use a die or retire")
    if not isinstance(move, (moves.Expand, moves.Activate, moves.UseDie, moves.Retire)):
        return None
    if state.acted:
        return IllegalMove("a turn has only one main action")
    if isinstance(move, moves.Expand):
        found = _refuse_placement(player, move, state.doubles + state.triples)
        return found if found is not None else _wrong_payment(move.tile.cost)
    if isinstance(move, moves.Activate):
        return _refuse_building(player, move.cell)
    if isinstance(move, moves.UseDie):
        return _refuse_die(state, player, move)
    return IllegalMove("another player has retired on that space")


def _wrong_payment(cost: Goods) -> IllegalMove:
    return IllegalMove("that costs {cost}; only gold can stand in for a resource", cost=cost)


def _refuse_placement(
    player: Player, move: moves.Placement, offered: tuple[Tile, ...]
) -> IllegalMove | None:
    if move.tile.name not in [tile.name for tile in offered]:
        return IllegalMove("that tile is not on offer")
    covered = move.covered()
    if not covered:
        return IllegalMove("the tile would stick out of the colony")
    if any(player.colony.developed & (1 << cell) for cell, _ in covered):
        return IllegalMove("a tile must lie wholly on empty cells")
    return None


def _refuse_building(player: Player, cell: int) -> IllegalMove | None:
    if not player.colony.buildings & (1 << cell):
        return IllegalMove("there is no building on that cell")
    if player.blocked & (1 << cell):
        return IllegalMove("a die or coins block that building until the year ends")
    return None


def _refuse_die(state: SantaMariaState, player: Player, move: moves.UseDie) -> IllegalMove:
    if move.colour == moves.WHITE:
        if player.white_used >= legal.WHITE_DICE_A_YEAR:
            return IllegalMove("you have used your three white dice this year")
        if not move.column:
            return IllegalMove("a white die activates a column, not a row")
    elif player.blue_used >= player.blue_unlocked:
        return IllegalMove("you have used all your blue dice this year")
    elif move.column and not player.has(spaces.PHILOSOPHER):
        return IllegalMove("a blue die activates a row; a column needs the Philosopher")
    if move.die not in legal.usable_dice(state, player, move.colour):
        return IllegalMove("no unused die of that colour shows {die}", die=move.die)
    if not player.vacant & move.mask:
        return IllegalMove("that line has no vacant building")
    if not player.has(spaces.BOTANIST):
        return IllegalMove("changing a die with a resource needs the Botanist")
    return IllegalMove("the die shows that value already")


def _refuse_free_action(
    state: SantaMariaState, player: Player, move: moves.FreeAction
) -> IllegalMove:
    if isinstance(move, moves.Sell):
        return IllegalMove("you have none of that to sell")
    if isinstance(move, moves.Buy):
        if move.resource == goods.GOLD:
            return IllegalMove("gold cannot be bought")
        if purchase_price(player, move.resource) == NOT_FOR_SALE:
            return IllegalMove("buying sugar or gems needs the Advanced economist")
        return IllegalMove("you can store only three of each resource")
    assert isinstance(move, moves.ShiftDie)
    if not player.has(spaces.LOGISTICIAN):
        return IllegalMove("moving a die needs the Logistician")
    if state.line is not None:
        return IllegalMove("a die cannot be moved while a line is being activated")
    if move.source not in [die.cell for die in player.resting]:
        return IllegalMove("there is no die on that cell")
    found = _refuse_building(player, move.target)
    if found is not None:
        return found
    return IllegalMove("the two buildings must be adjacent or joined by an unbroken road")


def _refuse_answer(state: SantaMariaState, player: Player, move: Move) -> IllegalMove | None:
    decision = state.pending[-1]
    if isinstance(move, moves.Draft) and decision.kind == pending.DRAFT:
        return _refuse_placement(player, move, state.halls)
    if isinstance(move, moves.PlaceMonk) and decision.kind == pending.MONK:
        if move.space not in state.spaces:
            return IllegalMove("that scholar or bishop is not on the board in this game")
        return IllegalMove("you already have a monk there")
    for effect in decision.effects:
        if effect.kind == effect_kind(move):
            if isinstance(move, moves.Ship):
                return _refuse_shipment(state, player, move)
            if effect.kind == effects.TRADE:
                return IllegalMove("the trade on offer is {trade}", trade=effect)
            if effect.kind == effects.ROAD_TILE:
                return IllegalMove("the road tile must go on an empty cell")
    return None


def _refuse_shipment(state: SantaMariaState, player: Player, move: moves.Ship) -> IllegalMove:
    shipment = state.offers[move.offer]
    if shipment is None:
        return IllegalMove("no shipment is left at that dock")
    if move.dock != move.offer and not player.has(spaces.ASTRONOMER):
        return IllegalMove("a shipment goes to the matching dock; another needs the Astronomer")
    return _wrong_payment(shipment.cost)
