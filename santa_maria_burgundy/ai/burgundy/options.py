"""The features that tell what a seat could take, place, load and sell, and with which dice."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import GRAIN, DuchyView, Offer, byte
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, OPEN
from santa_maria_burgundy.burgundy import goods, knowledge, pending, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE, workers_to_turn
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, TILES, Tile
from santa_maria_burgundy.core import bits

_WORKER: Final = 5
"""A worker's usual worth in quarter points."""
_USES: Final = 10


def _kind(tile: Tile) -> int:
    if tile.colour == tiles.KNOWLEDGE:
        return columns.PLAIN_KINDS + tile.variety - 1
    return 4 + tile.variety if tile.colour == tiles.BUILDING else tile.colour


_KINDS: Final = [_kind(tile) for tile in TILES]


class Options:
    """Fills in one row. Lists of seven go by die face, and hold quarter points."""

    def __init__(
        self, row: bytearray, state: BurgundyState, player: Player, view: DuchyView
    ) -> None:
        self._row: Final = row
        self._state: Final = state
        self._player: Final = player
        self._view: Final = view
        self._take: Final = [0] * 7
        self._place: Final = [0] * 7
        self._sell: Final = [0] * 7
        self._stored: Final = [0] * columns.COLOURS
        self._offered: Final = [0] * columns.COLOURS
        self._appeals: Final = [0] * columns.COLOURS
        self._cargo = 0

    def write(self, moving: bool) -> None:
        player = self._player
        acting = moving or len(player.dice) > 0
        self._write_storage()
        self._write_goods()
        if acting or self._view.setting.rounds_left_in_phase:
            self._write_depots()
            self._write_black_depot(acting and not (moving and self._state.bought))
        self._write_colours()
        self._write_faces()
        if player.dice:
            self._write_dice()
        if moving:
            self._row[columns.MOVING] = 1
            for decision in self._state.pending:
                self._row[columns.OWED + decision] = 1
            self._row[columns.OWED_GAIN] = self._owed_gain(self._state.owed)

    def _write_storage(self) -> None:
        row, view, place = self._row, self._view, self._place
        usable = 0
        for tile in self._player.storage:
            offer, colour = view.offer(tile), tile.colour
            if offer.distance == NOWHERE:
                row[columns.STORED_USELESS] += 1
                continue
            row[columns.STORED_COUNT + min(usable, STORAGE_SPACES - 1)] = 1
            usable += 1
            self._stored[colour] += 1
            row[columns.STORED + _KINDS[tile.index]] += 1
            self._raise(columns.STORED_GAIN + colour, offer.gain)
            self._raise(columns.STORED_POINTS + colour, offer.points)
            if offer.distance != OPEN:
                row[columns.STORED_CLOSED + colour] += offer.distance
                continue
            self._raise(columns.STORED_FACES + colour, bits.count(offer.faces))
            for face in range(1, 7):
                place[face] = max(place[face], _gain_on(offer, face))

    def _write_goods(self) -> None:
        state, hold = self._state, self._player.hold
        room = goods.HOLD_TYPES
        for kind in range(1, 7):
            count = goods.count(hold, kind)
            if count:
                room -= 1
                self._sell[kind] = GRAIN * (count * (state.seats - 1) + 2)
        if not self._view.value.outlook.gaps[tiles.SHIP] and not state.pending:
            return
        second = largest = 0
        for pile in state.depot_goods:
            if not pile:
                continue
            matching = fresh = fresh_types = 0
            for kind in range(1, 7):
                count = goods.count(pile, kind)
                if goods.count(hold, kind):
                    matching += count
                elif count:
                    fresh += count
                    fresh_types += 1
            largest = max(largest, matching + fresh)
            cargo = matching + (fresh - max(fresh_types - room, 0) if room else 0)
            second = max(second, min(cargo, self._cargo))
            self._cargo = max(self._cargo, cargo)
        self._row[columns.CARGO] = self._cargo * state.seats
        self._row[columns.CARGO + 1] = second * state.seats
        self._row[columns.CARGO + 2] = largest * state.seats

    def _write_depots(self) -> None:
        row, state, appeals = self._row, self._state, self._appeals
        threatened = 0
        for rival in state.players:
            if rival is not self._player:
                for die in rival.dice:
                    threatened |= 1 << die
        safest = 0
        for depot in range(1, 7):
            best = 0
            for tile in state.depots[depot]:
                offer, colour = self._view.offer(tile), tile.colour
                if offer.distance == NOWHERE:
                    continue
                self._offered[colour] += 1
                if colour != tiles.KNOWLEDGE:
                    row[columns.OFFERED + _KINDS[tile.index]] += 1
                if self._stored[colour] < self._view.value.outlook.gaps[colour]:
                    appeal = offer.appeal * 2 // 3 if self._stored[colour] else offer.appeal
                    appeals[colour] = max(appeals[colour], appeal)
                    best = max(best, appeal)
            self._take[depot] = best
            if not threatened >> depot & 1:
                safest = max(safest, best)
        row[columns.UNTHREATENED] = safest

    def _write_black_depot(self, may_buy: bool) -> None:
        row, player = self._row, self._player
        best = second = placed = 0
        for tile in self._state.depots[BLACK_DEPOT]:
            offer = self._view.offer(tile)
            if self._stored[tile.colour] >= self._view.value.outlook.gaps[tile.colour]:
                continue
            self._raise(columns.BLACK_APPEAL + tile.colour, offer.appeal)
            second = max(second, min(offer.appeal, best))
            best = max(best, offer.appeal)
            if may_buy and player.silver >= TILE_PRICE:
                for die in player.dice:
                    placed = max(placed, self._placing_gain(offer, die, player.workers))
        row[columns.BEST_BLACK] = best
        row[columns.BEST_BLACK + 1] = second
        if player.silver >= TILE_PRICE:
            row[columns.AFFORDABLE] = best
        if may_buy:
            row[columns.MAY_BUY] = 1
            row[columns.MAY_BUY + 1] = best if player.silver >= TILE_PRICE else 0
            row[columns.MAY_BUY + 2] = placed

    def _write_colours(self) -> None:
        row, value = self._row, self._view.value
        for colour in range(columns.COLOURS):
            gap = value.outlook.gaps[colour]
            if not gap:
                continue
            stored, offered = min(self._stored[colour], gap), self._offered[colour]
            if gap - stored < 2:
                row[columns.GAP_AFTER_STORED + 2 * colour + gap - stored] = 1
            if offered:
                row[columns.OFFERED_COUNT + colour] = offered
                row[columns.OFFERED_APPEAL + colour] = self._appeals[colour]
                if offered >= gap - stored:
                    row[columns.COLOUR_IN_SIGHT + colour] = 1
            if self._view.setting.rounds_left:
                points = value.colour_points(colour, stored, offered)
                row[columns.COLOUR_POINTS + colour] = byte(int(GRAIN * (points + 10)))

    def _write_faces(self) -> None:
        full = len(self._player.storage) >= STORAGE_SPACES
        best = [0] * 7
        for face in range(1, 7):
            take = self._take[face] // (4 if full else 2)
            best[face] = max(take, max(self._place[face], self._sell[face]))
        self._write_ranked(columns.TAKE_BY_FACE, self._take)
        self._write_ranked(columns.PLACE_BY_FACE, self._place)
        self._write_ranked(columns.BEST_BY_FACE, best)

    def _write_ranked(self, at: int, by_face: list[int]) -> None:
        for face in range(1, 7):
            gain = by_face[face]
            if gain:
                rank = 0
                for other in range(1, 7):
                    if by_face[other] > gain or (by_face[other] == gain and other < face):
                        rank += 1
                self._row[at + rank] = gain

    def _write_dice(self) -> None:
        dice = self._player.dice
        self._row[columns.DICE + len(dice) - 1] = 1
        uses = [self._uses(die) for die in dice]
        if len(dice) == 2:
            if uses[1][0] > uses[0][0]:
                uses.reverse()
            chain = max(self._chain(dice[0], dice[1]), self._chain(dice[1], dice[0]))
            self._row[columns.TAKE_AND_PLACE] = chain
        for rank in range(len(uses)):
            for use in range(_USES):
                self._row[columns.DIE_USES + rank * _USES + use] = uses[rank][use]

    def _uses(self, die: int) -> list[int]:
        """The best use of all; then the best take, placing and sale for 0, 1 and more workers."""
        player = self._player
        eased = player.knows(knowledge.FREE_STEP_TAKE)
        uses = [0] * _USES
        for face in range(1, 7):
            cost = workers_to_turn(player, die, face, False)
            taking_cost = workers_to_turn(player, die, face, True) if eased else cost
            if taking_cost <= player.workers:
                _note_use(uses, 1, taking_cost, self._take[face], self._take[face] // 2)
            if cost <= player.workers:
                _note_use(uses, 4, cost, self._place[face], self._place[face])
                _note_use(uses, 7, cost, self._sell[face], self._sell[face])
        return uses

    def _chain(self, taking: int, placing: int) -> int:
        """The best gain from taking a tile with one die and placing it with the other."""
        player = self._player
        eased = player.knows(knowledge.FREE_STEP_TAKE)
        best = 0
        for depot in range(1, 7):
            cost = workers_to_turn(player, taking, depot, eased)
            if cost <= player.workers:
                for tile in self._state.depots[depot]:
                    gain = self._placing_gain(
                        self._view.offer(tile), placing, player.workers - cost
                    )
                    best = max(best, gain - _WORKER * cost)
        return best

    def _placing_gain(self, offer: Offer, die: int, workers: int) -> int:
        best = 0
        for face in range(1, 7):
            if offer.faces >> face & 1:
                cost = workers_to_turn(self._player, die, face, False)
                if cost <= workers:
                    best = max(best, _gain_on(offer, face) - _WORKER * cost)
        return best

    def _owed_gain(self, owed: int) -> int:
        if owed == pending.NOTHING:
            return 0
        if owed == pending.CASTLE_ACTION:
            return max(max(self._take) // 2, max(self._place), max(self._sell))
        if owed == pending.CITY_HALL_PLACE:
            return max(self._place)
        if owed == pending.WAREHOUSE_SALE:
            return max(self._sell)
        if owed == pending.LOAD or owed == pending.LOAD_OR_JETTISON:
            return byte(GRAIN * self._cargo * self._state.seats)
        colours = bits.cells_in(pending.TAKE_COLOURS.get(owed, 0))
        return max([0] + [self._appeals[colour] // 2 for colour in colours])

    def _raise(self, column: int, number: int) -> None:
        if number > self._row[column]:
            self._row[column] = number


def _gain_on(offer: Offer, face: int) -> int:
    if offer.best_faces >> face & 1:
        return offer.gain
    return max(offer.gain - offer.points, offer.gain // 3) if offer.faces >> face & 1 else 0


def _note_use(uses: list[int], first: int, cost: int, gain: int, worth: int) -> None:
    slot = first + min(cost, 2)
    uses[slot] = max(uses[slot], gain)
    uses[0] = max(uses[0], worth - _WORKER * cost)
