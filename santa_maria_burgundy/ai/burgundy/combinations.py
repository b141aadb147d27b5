"""The features that weigh a tile by what its effect would find, and by the odds of placing it."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns
from santa_maria_burgundy.ai.burgundy.duchy_view import FACE_COUNTS, GRAIN
from santa_maria_burgundy.ai.burgundy.options import BEST, Options
from santa_maria_burgundy.ai.burgundy.outlook import OPEN, one_step_from
from santa_maria_burgundy.ai.burgundy.seat_view import Clock
from santa_maria_burgundy.ai.learning.row import byte, rank
from santa_maria_burgundy.burgundy import tiles

_BUILDINGS: Final = 4
"""The first building's place among the kinds."""
_HITS: Final = bytes([36 - (6 - faces) ** 2 for faces in range(7)])
"""By number of faces, how many of the 36 rolls of two dice show one of them."""


def write_combinations(options: Options, clock: Clock) -> None:
    row = options.row
    for face in range(1, 7):
        rank(row, columns.BEST_FACES, 5, options.notes[BEST + face])
    offered = columns.OFFERED_APPEAL
    church = max(row[offered + tiles.CASTLE], row[offered + tiles.MINE])
    church = max(church, row[offered + tiles.KNOWLEDGE])
    market = max(row[offered + tiles.SHIP], row[offered + tiles.ANIMAL])
    _write_effect(row, 0, tiles.CASTLE, row[columns.BEST_FACES])
    _write_effect(row, 1, tiles.SHIP, row[columns.CARGO])
    _write_effect(row, 2, _BUILDINGS + tiles.WAREHOUSE, byte(GRAIN * row[columns.GOODS]))
    _write_effect(row, 3, _BUILDINGS + tiles.CARPENTER, row[offered + tiles.BUILDING])
    _write_effect(row, 4, _BUILDINGS + tiles.CHURCH, church)
    _write_effect(row, 5, _BUILDINGS + tiles.MARKET, market)
    hall = _BUILDINGS + tiles.CITY_HALL
    partnered = options.usable > row[columns.STORED + hall]
    _write_effect(row, 6, hall, row[columns.STORED_GAIN] if partnered else 0)
    _write_odds(options, clock)


def _write_effect(row: bytearray, place: int, kind: int, worth: int) -> None:
    if row[columns.STORED + kind]:
        row[columns.STORED_EFFECTS + place] = worth
    if row[columns.OFFERED + kind]:
        row[columns.OFFERED_EFFECTS + place] = worth


def _write_odds(options: Options, clock: Clock) -> None:
    """The stored tiles' gains by the next roll, and their points that may miss this phase."""
    row, player = options.row, options.player
    unaided = aided = late = count = 0
    for tile in player.storage:
        offer = options.view.offer(tile)
        if offer.distance != OPEN:
            continue
        faces = one_step_from(offer.best_faces) if player.workers else offer.best_faces
        hits = _HITS[FACE_COUNTS[faces]]
        unaided += offer.gain * _HITS[FACE_COUNTS[offer.best_faces]]
        aided += offer.gain * hits
        count += _HITS[FACE_COUNTS[offer.faces]]
        missed = GRAIN * offer.points
        for _ in range(clock.dice_in_phase // 2):
            missed = missed * (36 - hits) // 36
        late += missed
    row[columns.STORED_ODDS] = byte(unaided // 36)
    row[columns.STORED_ODDS + 1] = byte(aided // 36)
    row[columns.STORED_ODDS + 2] = byte(count // 3)
    row[columns.STORED_ODDS + 3] = byte(late)
