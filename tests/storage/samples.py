"""Records and boards that the tests of files and commands start from."""

import json
from dataclasses import replace
from functools import cache

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.records import record_to_json

BURGUNDY = get_game("burgundy")
ROWS = [
    "C1 C2 C3 C4",
    "S1 S2 S3 S4 S5",
    "S6 A1 A2 A3 A4 A5",
    "A6 M1 M2 M3 K1 K2 K3",
    "K4 K5 K6 B1 B2 B3",
    "B4 B5 B6 B1 B2",
    "B3 B4 B5 B6",
]
BOARD_TOML = 'name = "條紋"\nrows = [\n' + "".join(f'  "{row}",\n' for row in ROWS) + "]\n"


@cache
def _whole_game(seats):
    people = [Seat("小明"), Seat("Zoë", "normal"), Seat("C"), Seat("D")][:seats]
    record = new_record(BURGUNDY, BURGUNDY.setup([None] * seats), people, 5)
    state, rng, moves = record.state(), Rng(1), []
    while not state.over:
        moves.append(rng.choice(state.legal_moves()))
        state.advance(moves[-1])
    return replace(record, moves=tuple(moves))


def sample(moves=None, seats=2, **meta):
    """The first moves of one random game, or all of them."""
    record = _whole_game(seats)
    return replace(record, moves=record.moves[:moves], meta=replace(record.meta, **meta))


def sample_json(moves=12):
    return record_to_json(sample(moves))


def typed(**changes):
    """The least that a person has to type."""
    seats = [{"name": "A"}, {"name": "B"}]
    return {"format": 1, "game": "burgundy", "seats": seats, "seed": 5} | changes


def saved(path, content):
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    path.write_text(text, encoding="utf-8")
    return path
