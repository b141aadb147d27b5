"""Turns the choices of the new-game screen, or a game just played, into a fresh record."""

import secrets
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game, OptionValue
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.storage.record import PRACTICE, STRICT, Meta, Record, Seat, new_record
from santa_maria_burgundy.storage.saves import deal_was_seen
from santa_maria_burgundy.storage.setups import load_setup
from santa_maria_burgundy.ui.frontend import RANDOM_BOARD

_SEED_DIGITS = 15


class SeatChoice(BaseModel):
    name: str = ""
    bot: str = ""
    board: str = ""


class Choices(BaseModel):
    """Kept in the settings, so that the next game starts from them."""

    seats: list[SeatChoice] = []
    options: dict[str, OptionValue] = {}
    components: str = ""
    strict: bool = False
    random_first: bool = True

    @classmethod
    def remembered(cls, data: object) -> "Choices":
        try:
            return cls.model_validate(data)
        except ValidationError:
            return cls()


def _fresh_seed() -> int:
    return secrets.randbelow(10**9)


def _with_people_assisted(record: Record) -> Record:
    people = tuple(index for index, seat in enumerate(record.seats) if seat.bot is None)
    return replace(record, meta=replace(record.meta, assisted=people))


def record_from_choices(game: Game, choices: Choices, typed_seed: str) -> Record:
    """The seed also settles the random boards and the first player."""
    typed = typed_seed.strip()
    if typed and not (typed.isdecimal() and len(typed) <= _SEED_DIGITS):
        raise BadInput(
            "the seed must be a whole number of at most {digits} digits, or left empty",
            digits=_SEED_DIGITS,
        )
    seed = int(typed) if typed else _fresh_seed()
    rng = Rng(seed, "set-up")
    first = rng.below(len(choices.seats)) if choices.random_first else 0
    seats = choices.seats[first:] + choices.seats[:first]
    boards = [
        rng.choice(list(game.boards())) if seat.board == RANDOM_BOARD else seat.board or None
        for seat in seats
    ]
    setup = load_setup(game, boards, choices.options, choices.components or None)
    record = new_record(game, setup, [Seat(seat.name, seat.bot or None) for seat in seats], seed)
    record = replace(record, meta=Meta(mode=STRICT if choices.strict else PRACTICE))
    return _with_people_assisted(record) if typed and deal_was_seen(record) else record


def _restarted(record: Record) -> Record:
    for seat in record.meta.resigned:
        record = record.with_bot(seat, None)
    return replace(record, moves=(), meta=Meta(mode=record.meta.mode))


def same_deal(record: Record) -> Record:
    return _with_people_assisted(_restarted(record))


def rematch(record: Record) -> Record:
    """A new deal, with the next player going first."""
    record, seed = _restarted(record), _fresh_seed()
    setup = replace(record.setup, boards=record.setup.boards[1:] + record.setup.boards[:1])
    seats = record.seats[1:] + record.seats[:1]
    return replace(record, setup=setup, seats=seats, seed=seed, deal=record.game.deal(setup, seed))
