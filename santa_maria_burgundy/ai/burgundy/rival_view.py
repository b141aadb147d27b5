"""The features that tell what the rivals have, and how the seat stands in the races with them."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import DuchyView
from santa_maria_burgundy.ai.burgundy.options import STORED, Options
from santa_maria_burgundy.ai.learning.row import add, lift
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import SHIP, Tile


class Rival:
    """Serves the positions in which a rival has the same duchy and the same stored tiles."""

    def __init__(self, player: Player, view: DuchyView, rivals: int) -> None:
        self.player = player
        """As it is in the position that is being encoded."""
        self.view: Final = view
        self.storage: Final = player.storage
        self.stored: Final = bytearray(columns.COLOURS)
        self.efforts: Final = bytearray(columns.COLOURS)
        """By colour, the fewest dice in which it could finish it."""
        self.wants: Final = bytearray(columns.COLOURS)
        """By colour, how much it needs a tile."""
        for tile in player.storage:
            if tile.colour < columns.COLOURS:
                add(self.stored, tile.colour)
        for number in range(columns.COLOURS):
            colour = view.colours[number]
            held = min(self.stored[number], colour.gap)
            self.efforts[number] = 2 * colour.gap - held
            if colour.gap > held:
                urgent = colour.empty & player.touched != 0 and not held
                self.wants[number] = (12 if urgent else 6) // rivals

    def appeal(self, tile: Tile) -> int:
        offer = self.view.offer(tile)
        return self.view.appeal(offer, self.stored[offer.colour])


def write_rivals(options: Options, rivals: list[Rival]) -> None:
    row, state, player = options.row, options.state, options.player
    row[columns.SEATS + state.seats - 2] = 1
    row[columns.NEXT_PLACE + place_of(state.track_order, player.seat)] = 1
    waiting = workers = buyers = stored = mines = empty = 0
    lead = 2
    for rival in rivals:
        other = rival.player
        lead = min(lead, player.track - other.track)
        waiting += 1 if other.dice else 0
        workers += min(other.workers, 5)
        buyers += 1 if other.silver >= TILE_PRICE else 0
        stored += len(other.storage)
        mines += rival.view.mines
        empty += rival.view.row[columns.EMPTY_SPACES]
        lift(row, columns.RIVAL_STORAGE + 1, rival.stored[SHIP])
        add(row, columns.RIVAL_STORAGE + 2, 1 if len(other.storage) >= other.capacity else 0)
        lift(row, columns.RIVAL_ENGINE + 2, rival.view.colours[SHIP].gap)
        for number in range(columns.COLOURS):
            effort, least = rival.efforts[number], row[columns.RIVAL_LACK + number]
            if effort and (least == 0 or effort < least):
                row[columns.RIVAL_LACK + number] = effort
            add(row, columns.RIVAL_DEMAND + number, rival.wants[number])
    row[columns.STILL_TO_MOVE + (1 if player.dice else 0)] = waiting
    row[columns.TRACK_LEAD + max(lead, -2) + 2] = 1
    row[columns.RIVAL_HANDS] = 6 * workers // len(rivals)
    row[columns.RIVAL_HANDS + 1] = 6 * buyers // len(rivals)
    row[columns.RIVAL_HANDS + 2] = buyers
    row[columns.RIVAL_STORAGE] = 6 * min(stored, 12) // len(rivals)
    row[columns.RIVAL_ENGINE] = 6 * mines // len(rivals)
    row[columns.RIVAL_ENGINE + 1] = empty // len(rivals)
    _write_races(options)


def place_of(order: tuple[int, ...], seat: int) -> int:
    """A loop compiles to plain C, whereas `order.index` would be a call into Python."""
    place = 0
    while order[place] != seat:
        place += 1
    return place


def _write_races(options: Options) -> None:
    row = options.row
    for number in range(columns.COLOURS):
        colour = options.view.colours[number]
        if colour.bonus:
            effort = 2 * colour.gap - options.notes[STORED + number]
            lead = (row[columns.RIVAL_LACK + number] or 2 * colour.gap + 4) - effort
            row[columns.RACE_LEAD + number] = colour.bonus * max(0, min(lead + 4, 8))
