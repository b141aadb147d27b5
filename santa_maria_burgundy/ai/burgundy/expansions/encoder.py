"""A position with expansions as its net sees it: the base game's row, and more."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.duchy_view import GRAIN
from santa_maria_burgundy.ai.burgundy.encoder import BurgundyEncoder
from santa_maria_burgundy.ai.burgundy.expansions import columns, shield_worth
from santa_maria_burgundy.ai.burgundy.expansions.post_gaps import PostGaps
from santa_maria_burgundy.ai.burgundy.expansions.route_worth import RouteProspect
from santa_maria_burgundy.ai.burgundy.expansions.worth import ExpansionWorth, border_bonus
from santa_maria_burgundy.ai.burgundy.normal_tree import rest_of_decisions
from santa_maria_burgundy.ai.burgundy.seat_view import Clock
from santa_maria_burgundy.ai.learning.row import add, byte, lift, rank
from santa_maria_burgundy.burgundy import goods, knowledge, pending, tiles
from santa_maria_burgundy.burgundy.costs import workers_to_turn
from santa_maria_burgundy.burgundy.expansions import heraldry, shield_holding, shield_moves
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.expansions.shields import has_paid_tribute, printed_points
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLANK
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.game import entries_of
from santa_maria_burgundy.core.state import State

_NOTHING: Final = bytes(columns.WIDTH)
_FIRST_ADDED: Final = BLANK.index + 1


def in_play(state: BurgundyState) -> list[str]:
    return entries_of(state.edition.options["expansions"], ",")


class ExpansionEncoder:
    def __init__(self) -> None:
        self._base: Final = BurgundyEncoder()
        self._worth: ExpansionWorth | None = None
        self._duchies: Final[dict[object, bytearray]] = {}

    def encode(self, state: State, seat: int, rows: bytearray) -> float:
        assert isinstance(state, BurgundyState)
        baseline = self._base.encode(state, seat, rows)
        if state.over:
            rows += _NOTHING
            return baseline
        worth = self._worth = self._worth or ExpansionWorth(state)
        player = state.players[seat]
        clock = Clock(state, player)
        rounds_left = (clock.dice + 1) // 2
        baseline += worth.points(state, player, rounds_left, clock.fresh_phase)
        if clock.done:
            rows += _NOTHING
            return baseline
        row = self._duchy_row(worth, state, player)[:]
        _write_loose_tiles(row, state, player, clock)
        if worth.posts is not None:
            gaps = [worth.gaps(worth.posts, each) for each in state.players]
            _write_posts(row, state, player, gaps)
        if worth.routes is not None:
            _write_route(row, state, player, worth.route(worth.routes, player))
        if state.shields:
            _write_held_shields(row, state, player, clock, rounds_left)
            _write_shield_offers(row, state, player, rounds_left)
        if state.mover == seat:
            _write_owed(row, state)
        rows += row
        return baseline

    def _duchy_row(self, worth: ExpansionWorth, state: BurgundyState, player: Player) -> bytearray:
        key = (player.layout, player.duchy.name, player.shields, player.knowledge)
        row = self._duchies.get(key)
        if row is None:
            row = self._duchies[key] = bytearray(_NOTHING)
            for name in in_play(state):
                row[columns.IN_PLAY + EXPANSION_IDS.index(name)] = 1
            row[columns.BY_CHAIN] = 1 if worth.posts is not None and worth.posts.by_chain else 0
            _write_duchy(row, player)
        return row


def _write_duchy(row: bytearray, player: Player) -> None:
    for tile in player.placed:
        if tile is not None and tile.index >= _FIRST_ADDED:
            add(row, columns.PLACED + tile.index - _FIRST_ADDED)
    if player.knows(knowledge.SCORE_WHITE_CASTLES):
        room = player.duchy.colour_masks[tiles.BUILDING] & ~player.filled
        row[columns.WHITE_CASTLE_ROOM] = bits.count(room & ~player.cities_with[tiles.WHITE_CASTLE])
    row[columns.UNLINKED] = bits.count(player.touched & ~player.filled & ~open_cells(player, BLANK))
    free = len(player.tiles(tiles.CASTLE)) - bits.count(player.shields)
    for count in range(min(free, 2)):
        row[columns.FREE_CASTLES + count] = 1


def _write_loose_tiles(row: bytearray, state: BurgundyState, player: Player, clock: Clock) -> None:
    for tile in player.storage:
        if tile.index >= _FIRST_ADDED:
            add(row, columns.STORED + tile.index - _FIRST_ADDED)
    for depot in state.depots:
        for tile in depot:
            if tile.index >= _FIRST_ADDED and (tile is tiles.INN or not clock.fresh_phase):
                add(row, columns.OFFERED + tile.index - _FIRST_ADDED)
    row[columns.OVERFLOW] = byte(len(player.storage) - STORAGE_SPACES)
    if player.knows(knowledge.HIRE_FOR_SILVER):
        row[columns.SILVER_FOR_WORKERS] = min(player.silver, 4)
    row[columns.CASTLE_PILE] = min(state.castle_pile, 3)


def _write_posts(
    row: bytearray, state: BurgundyState, player: Player, gaps: list[PostGaps]
) -> None:
    own = gaps[player.seat]
    if not own.tiles:
        return
    for index, count in enumerate(own.tiles):
        row[columns.POST_GAPS + index] = count
    for count in range(own.tiles[0], 4):
        row[columns.SMALL_POST_GAP + count - 1] = 1
    row[columns.POST_WAY] = bits.count(own.next_cells & player.touched)
    for tile in player.storage:
        if open_cells(player, tile) & own.next_cells:
            row[columns.POST_WAY + 1] = max(5 - own.tiles[0], 1)
    rivals = [
        each.tiles[-1] for seat, each in enumerate(gaps) if seat != player.seat and each.tiles
    ]
    lead = min(rivals) - own.tiles[-1] if rivals else 4
    row[columns.BORDER_BONUS] = border_bonus(state)
    row[columns.BORDER_BONUS + 1] = border_bonus(state) * max(0, min(lead + 4, 8))


def _write_route(
    row: bytearray, state: BurgundyState, player: Player, route: RouteProspect
) -> None:
    row[columns.ROUTE_FREE] = route.free
    row[columns.ROUTE_GAIN] = route.by_one_sale
    row[columns.ROUTE_GAIN + 1] = route.by_two_sales
    row[columns.ROUTE_GAIN + 2] = route.by_all_sales
    on_quays = sum(state.depot_goods)
    for place, kind in enumerate(route.kinds[:3]):
        if goods.count(player.hold, kind):
            row[columns.ROUTE_HELD + place] = 1
        elif place < 2 and goods.count(on_quays, kind):
            row[columns.ROUTE_ON_QUAYS + place] = 1
    for kind in goods.kinds(player.hold if player.dice and route.by_one_sale else 0):
        cost = min([workers_to_turn(player, die, kind, False) for die in player.dice])
        if cost <= player.workers:
            lift(
                row,
                columns.ROUTE_BY_DICE,
                route.gain(kind, goods.count(player.hold, kind), 0) - cost,
            )


def _write_held_shields(
    row: bytearray, state: BurgundyState, player: Player, clock: Clock, rounds_left: int
) -> None:
    shields = shield_worth.kept(state, player, clock.fresh_phase)
    if not shields:
        return
    for shield in bits.cells_in(shields):
        row[columns.HELD + shield - 1] = 1
        row[columns.POWER + shield - 1] = byte(
            int(GRAIN * shield_worth.power(state, player, shield, rounds_left))
        )
    count = bits.count(shields)
    row[columns.TRIBUTE] = count * shield_worth.tributes_left(state, player.seat)
    if clock.fresh_phase:
        row[columns.TRIBUTE + 1] = 0 if has_paid_tribute(state, player.seat) else count
    elif count > shield_worth.means(player):
        short = count - shield_worth.means(player)
        row[columns.TRIBUTE + 2] = short
        row[columns.TRIBUTE + 3] = short * 12 // (1 + clock.dice_in_phase)
    row[columns.NO_MENTOR] = 1 if shield_moves.may_name_mentor(player) else 0
    if clock.acting and player.holds(heraldry.SET_DIE):
        unused = not clock.moving or shield_moves.is_ready(state, player, heraldry.SET_DIE)
        row[columns.MAY_SET_DIE] = len(player.dice) if unused else 0


def _write_shield_offers(
    row: bytearray, state: BurgundyState, player: Player, rounds_left: int
) -> None:
    """The two richest by their printed points, and the best that both dice could take now."""
    tributes = shield_worth.tributes_left(state, player.seat)
    for depot in range(1, 7):
        for shield in state.shields[depot]:
            points = printed_points(shield) - tributes
            rank(row, columns.SHIELD_OFFERS, 2, max(points, 0))
            if len(player.dice) == 2 and row[columns.FREE_CASTLES]:
                cost = shield_holding.dice_cost(player, depot)
                if cost <= player.workers:
                    gain = points + shield_worth.power(state, player, shield, rounds_left) - cost
                    lift(row, columns.SHIELD_OFFERS + 2, byte(int(gain)))


def _write_owed(row: bytearray, state: BurgundyState) -> None:
    for decision in state.pending:
        if 0 <= decision - pending.CHOOSE_BOARD < columns.DECISIONS:
            row[columns.OWED + decision - pending.CHOOSE_BOARD] = 1
    if state.closing:
        row[columns.CLOSING + state.closing - 1] = 1
        row[columns.CLOSING_GAIN] = byte(int(rest_of_decisions(state)))
