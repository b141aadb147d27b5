"""The features that tell what a seat could take, place, load and sell."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import FACE_COUNTS, GRAIN, DuchyView
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, OPEN, one_step_from
from santa_maria_burgundy.ai.learning.row import add, byte, lift, rank
from santa_maria_burgundy.burgundy import goods, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT

# The places in `Options.notes`. `STORED` and `_OFFERED` go by colour, and most others by face.
TAKE: Final = 0
PLACE: Final = 7
SELL: Final = 14
STORED: Final = 21
_OFFERED: Final = 27
BEST: Final = 33
_HARVEST: Final = 40
_LONGEST_HARVEST: Final = 11
_NO_NOTES: Final = bytearray(_HARVEST + _LONGEST_HARVEST + 1)

_NEXT_FACE: Final = bytes([0, 2, 3, 4, 5, 6, 1])
_LAST_FACE: Final = bytes([0, 6, 1, 2, 3, 4, 5])
_FRESH_SUPPLY: Final = bytes([1, 2, 2, 1, 2, 4])
"""By colour, about how many tiles a seat that wants them gets in a phase."""


class Options:
    """Fills in one row. Gains are in grains."""

    def __init__(
        self, row: bytearray, state: BurgundyState, player: Player, view: DuchyView
    ) -> None:
        self.row: Final = row
        self.state: Final = state
        self.player: Final = player
        self.view: Final = view
        self.notes: Final = _NO_NOTES[:]
        self.usable = 0
        """How many stored tiles have a space."""

    def write_storage(self) -> None:
        row, notes, view = self.row, self.notes, self.view
        for tile in self.player.storage:
            offer = view.offer(tile)
            colour = offer.colour
            spare = notes[STORED + colour] == view.colours[colour].gap
            if offer.distance == NOWHERE or (spare and tile.colour != tiles.NO_COLOUR):
                add(row, columns.STORED_USELESS)
                continue
            row[columns.STORED_COUNT + min(self.usable, STORAGE_SPACES - 1)] = 1
            self.usable += 1
            row[columns.STORED_TWINS + colour] = notes[STORED + colour]
            add(notes, STORED + colour, 0 if spare else 1)
            add(row, columns.STORED + offer.kind)
            lift(row, columns.STORED_POINTS + colour, byte(offer.points))
            rank(row, columns.STORED_GAIN, 3, offer.appeal)
            if offer.distance != OPEN:
                add(row, columns.STORED_CLOSED + colour, offer.distance)
                continue
            lift(row, columns.STORED_FACES + colour, FACE_COUNTS[offer.faces])
            for face in range(1, 7):
                if offer.faces >> face & 1:
                    best = offer.best_faces >> face & 1
                    lift(notes, PLACE + face, offer.gain if best else offer.lesser_gain)

    def write_goods(self, points_a_tile: int, hold_types: int) -> None:
        row, player = self.row, self.player
        types = held = 0
        for kind in range(1, 7):
            count, sold = goods.count(player.hold, kind), goods.count(player.sold, kind)
            if count:
                self.notes[SELL + kind] = GRAIN * (count * points_a_tile + 2)
                rank(row, columns.GOODS, 3, count * points_a_tile)
                row[columns.GOODS_TYPES + min(types, 2)] = 1
                types += 1
                held |= 1 << kind
            if sold:
                add(row, columns.SOLD, sold)
                add(row, columns.SOLD + 1)
            elif count:
                add(row, columns.SOLD + 2)
        if self.view.colours[tiles.SHIP].gap or self.state.pending:
            self._write_cargo(held, hold_types - types, points_a_tile + 1)

    def _write_cargo(self, held: int, room: int, points_a_tile: int) -> None:
        row = self.row
        for pile in self.state.depot_goods:
            if not pile:
                continue
            matching = fresh = fresh_types = 0
            for kind in range(1, 7):
                count = goods.count(pile, kind)
                if held >> kind & 1:
                    matching += count
                elif count:
                    fresh += count
                    fresh_types += 1
            cargo = matching + (fresh - max(fresh_types - room, 0) if room else 0)
            rank(row, columns.CARGO, 3, byte(cargo * points_a_tile))
            lift(row, columns.CARGO + 3, byte((matching + fresh) * points_a_tile))

    def write_depots(self, threatened: int) -> None:
        """`threatened` has a bit for each face that a rival has yet to spend."""
        row, notes, view = self.row, self.notes, self.view
        depots = self.state.depots
        for depot in range(7):
            best = 0
            for tile in depots[depot]:
                offer = view.offer(tile)
                colour = offer.colour
                stored = notes[STORED + colour]
                if not view.has_room(offer, stored):
                    continue
                add(notes, _OFFERED + colour)
                add(row, columns.OFFERED + offer.kind)
                appeal = view.appeal(offer, stored)
                best = max(best, appeal)
                if depot == BLACK_DEPOT:
                    lift(row, columns.BLACK_APPEAL + colour, appeal)
                    lift(row, columns.BEST_BLACK + 1, min(appeal, row[columns.BEST_BLACK]))
                    row[columns.BEST_BLACK] = best
                else:
                    add(row, columns.OFFERED_COUNT + colour)
                    lift(row, columns.OFFERED_APPEAL + colour, appeal)
            notes[TAKE + depot] = best
            if depot != BLACK_DEPOT and not threatened >> depot & 1:
                lift(row, columns.UNTHREATENED, best)
        if self.player.silver >= TILE_PRICE:
            row[columns.BEST_BLACK + 2] = row[columns.BEST_BLACK]

    def write_colours(self, dice_in_phase: int, fresh_phase: bool) -> None:
        """Write the most that regions could score with the phase's dice, by a knapsack."""
        row, notes, view = self.row, self.notes, self.view
        later_phases = PHASES - 1 - view.phase
        horizon = min(dice_in_phase + 1, _LONGEST_HARVEST)
        for number in range(columns.COLOURS):
            colour = view.colours[number]
            if not colour.gap:
                continue
            yields, stored = colour.yields, notes[STORED + number]
            offered = _FRESH_SUPPLY[number] if fresh_phase else notes[_OFFERED + number]
            most = min(stored + offered, colour.gap)
            row[columns.YIELD_STORED + number] = yields[stored]
            row[columns.YIELD_NEXT + number] = yields[stored + 1] - yields[stored]
            row[columns.YIELD_OFFERED + number] = yields[most] - yields[stored]
            if colour.gap - stored < 2:
                row[columns.LACKING + 2 * number + colour.gap - stored] = 1
            short = colour.gap - most - later_phases * _FRESH_SUPPLY[number]
            if short > 0:
                row[columns.SHORTFALL + number] = short
            if yields[most]:
                self._harvest(yields, stored, most, 2 * row[columns.CLOSED + number], horizon)
        row[columns.HARVEST] = notes[_HARVEST + min(2, horizon)]
        row[columns.HARVEST + 1] = notes[_HARVEST + horizon // 2]
        row[columns.HARVEST + 2] = notes[_HARVEST + max(horizon - 2, 0)]
        row[columns.HARVEST + 3] = notes[_HARVEST + horizon]

    def _harvest(self, yields: bytes, stored: int, most: int, detour: int, horizon: int) -> None:
        notes = self.notes
        first = 1
        while not yields[first]:
            first += 1
        for dice in range(horizon, detour + 2 * first - min(first, stored) - 1, -1):
            best = notes[_HARVEST + dice]
            for count in range(first, most + 1):
                # One die takes a tile and another places it.
                cost = detour + 2 * count - min(count, stored)
                if cost > dice:
                    break
                best = max(best, notes[_HARVEST + dice - cost] + yields[count])
            notes[_HARVEST + dice] = byte(best)

    def write_faces(self) -> None:
        notes = self.notes
        for face in range(1, 7):
            best = max(self.worth_of_take(notes[TAKE + face]), notes[SELL + face])
            notes[BEST + face] = max(best, notes[PLACE + face])
        self._write_spread(columns.FACES, TAKE)
        self._write_spread(columns.FACES + 5, PLACE)
        self._write_spread(columns.FACES + 10, BEST)

    def worth_of_take(self, appeal: int) -> int:
        return appeal // 4 if self.usable >= self.player.capacity else appeal // 2

    def _write_spread(self, column: int, first: int) -> None:
        row, notes = self.row, self.notes
        faces = total = turned = best = 0
        for face in range(1, 7):
            gain = notes[first + face]
            if gain:
                faces |= 1 << face
                total += gain
                best = max(best, gain)
            beside = max(notes[first + _NEXT_FACE[face]], notes[first + _LAST_FACE[face]])
            turned += max(gain, beside - GRAIN)
        row[column] = FACE_COUNTS[faces]
        row[column + 1] = FACE_COUNTS[one_step_from(faces)]
        row[column + 2] = best
        row[column + 3] = byte(total // 3)
        row[column + 4] = byte((turned if self.player.workers else total) // 3)
