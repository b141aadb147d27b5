"""Share codes: a set-up and its seed in a dozen letters and digits.

A code is one number in Crockford's base 32. From its low end it holds check digits, a few small
fields of which the first is the version, and the seed. Released codes depend on every detail here.
A code leaves out whatever changes nothing in its game, so that earlier releases read all they can.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, TypeVar

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.play.record import BUILT_IN_BOTS, Record, Seat, new_record
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.records import opening_json
from santa_maria_burgundy.storage.setups import built_in

T = TypeVar("T")

_RULES_BY_VERSION: Final = (1, 2)
_PLAYERS: Final = (None, *BUILT_IN_BOTS)
_SEAT_COUNTS: Final = (1, 2, 3, 4)
_SIGNS: Final = (1, -1)
_DIGITS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES: Final = str.maketrans("OIL|U", "0111V")
_CHECK_BITS: Final = 15
# A prime, so that no wrong character, and no two that are swapped, leaves the remainder as it was.
_MODULUS: Final = 32749
_REMAINDER: Final = 1492
_SHORTEST, _LONGEST = 5, 60


def code_of(record: Record) -> str | None:
    """None unless a seed and built-in boards and sets give exactly this record's opening."""
    if record.seed is None:
        return None
    try:
        number = abs(record.seed) + 1  # The top field must keep a set bit.
        for field in reversed(list(_fields(record, record.seed))):
            number = _pushed(number, field)
        code = _spelt(number)
        return code if opening_json(record_from_code(code)) == opening_json(record) else None
    except (ValueError, BadInput):  # Something in it has no word, or it is too long.
        return None


def record_from_code(typed: str) -> Record:
    """A game not yet begun, with nameless seats."""
    number = _number(typed)
    fields = _Fields(number)
    rules = fields.choice(_RULES_BY_VERSION)
    game = get_game(fields.choice(GAME_IDS))
    if rules > game.rules_revision:
        raise _too_new()
    words = files_of(game).code_words
    set_name = fields.choice(words.components)
    pieces = None if set_name is None else built_in(files_of(game).built_in_components(), set_name)
    boards, seats = [], []
    for _ in range(fields.choice(_SEAT_COUNTS)):
        board = fields.choice(words.boards)
        boards.append(None if board is None else built_in(game.boards(pieces), board))
        seats.append(Seat("", fields.choice(_PLAYERS)))
    changed = fields.choice(range(len(words.options) + 1))
    options = dict(words.defaults)
    for name, value in (fields.choice(words.options) for _ in range(changed)):
        so_far = options[name]
        options[name] = (*so_far, str(value)) if isinstance(so_far, tuple) else value
    seed = fields.choice(_SIGNS) * (fields.rest - 1)
    record = new_record(game, game.setup(boards, options, pieces, rules), seats, seed)
    return replace(record, meta=replace(record.meta, code=_spelt(number)))


def _fields(record: Record, seed: int) -> Iterator[int]:
    setup, words = record.game.oldest_alike(record.setup), files_of(record.game).code_words
    yield from (_RULES_BY_VERSION.index(setup.rules), GAME_IDS.index(record.game.id))
    yield words.components.index(setup.components and setup.components.name)
    yield _SEAT_COUNTS.index(setup.seats)
    for index, board in enumerate(setup.boards):
        yield words.boards.index(board and board.name)
        # A seat that its player left to a bot is a person's again.
        bot = None if index == record.own_seat else record.namesake(index).bot
        yield _PLAYERS.index(bot if bot in _PLAYERS else None)
    chosen = [
        (name, each)
        for name, value in setup.options.items()
        for each in (value if isinstance(value, tuple) else [value])
    ]
    changed = [index for index, pair in enumerate(words.options) if pair in chosen]
    yield from (len(changed), *changed, _SIGNS.index(-1 if seed < 0 else 1))


def _pushed(number: int, field: int) -> int:
    """Elias's gamma code: short for small fields, and with room for any later one."""
    width = (field + 1).bit_length() - 1
    low_bits = field + 1 - (1 << width)
    return ((number << width | low_bits) << 1 | 1) << width


class _Fields:
    def __init__(self, number: int) -> None:
        self.rest = number

    def choice(self, choices: Sequence[T]) -> T:
        if not self.rest:
            raise _mistyped()
        width = (self.rest & -self.rest).bit_length() - 1
        self.rest, low_bits = divmod(self.rest >> (width + 1), 1 << width)
        index = (1 << width) + low_bits - 1
        if not self.rest:
            raise _mistyped()
        if index >= len(choices):
            raise _too_new()
        return choices[index]


def _spelt(number: int) -> str:
    number <<= _CHECK_BITS
    number += (_REMAINDER - number) % _MODULUS
    text = "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))[::-1]
    group = 5 if len(text) % 4 in (1, 2) else 4
    return "-".join(text[at : at + group] for at in range(0, len(text), group))


def _number(typed: str) -> int:
    text = "".join(
        character
        for character in unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
        # Spaces, dashes, and the quotes and unseen marks that come along when pasting.
        if unicodedata.category(character)[0] not in "ZPC"
    )
    number = 0
    for character in text[: _LONGEST + 1]:
        if character not in _DIGITS:
            raise BadInput("a code has only letters and digits, not {sign}", sign=repr(character))
        number = number << 5 | _DIGITS.index(character)
    if not _SHORTEST <= len(text) <= _LONGEST:
        raise BadInput("this is no share code; one has about 13 letters and digits")
    if number % _MODULUS != _REMAINDER:
        raise _mistyped()
    return number >> _CHECK_BITS


def _too_new() -> BadInput:
    return BadInput("this code is from a newer release; update the program")


def _mistyped() -> BadInput:
    return BadInput("this code is mistyped: a character is wrong, missing or out of place")
