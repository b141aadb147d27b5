"""Turns the new-game screen's choices, a given deal or a game just played into a fresh record."""

import secrets
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Board, Components, Game, OptionValue
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import PRACTICE, STRICT, Meta, Owner, Record, Seat, new_record
from santa_maria_burgundy.play.recording import is_entered
from santa_maria_burgundy.storage.history.seen import deal_was_seen
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.storage.route_tiles import with_own_route_tiles
from santa_maria_burgundy.storage.saves import safe_to_autosave
from santa_maria_burgundy.storage.schema import plain
from santa_maria_burgundy.storage.setups import load_setup
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.seat_names import whole_names
from santa_maria_burgundy.ui.model.frontend import RANDOM_BOARD, get_frontend
from santa_maria_burgundy.ui.model.offers import EXPANSIONS
from santa_maria_burgundy.ui.model.solo_words import profile_name

_SEED_DIGITS = 15

PLAY, RECORD, POSITION = "play", "record", "position"
"""What a game can be set up for."""


def purposes() -> dict[str, str]:
    return {
        PLAY: tr("Play a new game"),
        RECORD: tr("Record a game from another table"),
        POSITION: tr("Set up a position"),
    }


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


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def _for_profile(record: Record, seat: int) -> Record:
    profiles = load_profiles()
    owner = Owner(profiles.current, profiles.name, seat)
    return replace(record, meta=replace(record.meta, profile=owner))


def suits(
    game: Game,
    board: Board,
    seats: int,
    options: dict[str, OptionValue],
    components: Components | None = None,
) -> bool:
    """The rules refuse a board that is meant for another number of players, or other expansions."""
    expansions = {name: value for name, value in options.items() if name == EXPANSIONS}
    try:
        game.setup([board, *[None] * (seats - 1)], expansions, components)
    except BadInput:
        return False
    return True


def _random_board(game: Game, choices: Choices, rng: Rng) -> str:
    seats, options = len(choices.seats), choices.options
    return rng.choice(
        [name for name, it in game.boards().items() if suits(game, it, seats, options)]
    )


def profiles_seat(seats: list[SeatChoice]) -> int:
    """The person with the profile's name, or else the first person."""
    people = [index for index, seat in enumerate(seats) if not seat.bot]
    name = plain(load_profiles().name)
    return [*(index for index in people if plain(seats[index].name) == name), *people, 0][0]


def record_from_choices(game: Game, choices: Choices, typed_seed: str) -> Record:
    """The seed also settles the random boards and the first player."""
    typed = typed_seed.strip()
    if typed and not (typed.isdecimal() and len(typed) <= _SEED_DIGITS):
        raise BadInput(
            "the seed must be a whole number of at most {digits} digits, or left empty",
            digits=_SEED_DIGITS,
        )
    seed = int(typed) if typed else fresh_seed()
    rng = Rng(seed, "set-up")
    first = rng.below(len(choices.seats)) if choices.random_first else 0
    seats = choices.seats[first:] + choices.seats[:first]
    options = with_own_route_tiles(choices.options)
    boards = [
        _random_board(game, choices, rng) if seat.board == RANDOM_BOARD else seat.board or None
        for seat in seats
    ]
    if draw := get_frontend(game.id).board_draws().get(seats[0].board):
        boards, options = [None] * len(seats), options | draw.options
    setup = load_setup(game, boards, options, choices.components or None)
    record = new_record(game, setup, [Seat(seat.name, seat.bot or None) for seat in seats], seed)
    record = replace(record, meta=Meta(mode=STRICT if choices.strict else PRACTICE))
    record = _for_profile(record, (profiles_seat(choices.seats) - first) % len(seats))
    return record.as_repeat() if typed and deal_was_seen(record) else record


def to_be_recorded(record: Record) -> Record:
    """With none of its luck known, since that comes from another table."""
    meta = Meta(profile=record.meta.profile, recorded=True)
    return replace(record.with_luck({}), meta=meta)


def from_position(start: Record, seat: int | None = None) -> Record:
    """A new game. With a `seat`, the player takes that one, and bots the others."""
    record = start.afresh(Meta())
    if seat is None:
        return _for_profile(record, record.own_seat)
    record = played_on(record, 0, seat)
    seats = tuple(Seat(each.name, each.bot) for each in record.seats)
    return _for_profile(replace(record, seats=seats, meta=Meta()), seat)


def attempt(opening: Record, new: bool = False) -> Record:
    """The current profile's try at a deal that is given, unless it is `new`."""
    own = opening.own_seat
    record = _for_profile(opening.restarted(), own)
    name = profile_name(load_profiles().name)
    seats = list(record.seats)
    seats[own] = replace(seats[own], name=name)
    record = _named(replace(record, seats=tuple(seats)))
    return record.as_repeat() if not new and deal_was_seen(record) else record


def attempt_instead(unfinished: Record) -> Record:
    """A fresh try, whose first move is saved over the one that is given up."""
    record = same_deal(unfinished)
    return replace(record, meta=replace(record.meta, id=safe_to_autosave(unfinished).meta.id))


def resumed(saved: Record) -> Record:
    """A game is no first try any more once its deal has been played in another."""
    record = safe_to_autosave(saved)
    if is_entered(record):
        return record
    settled = record.meta.repeated or record.conceded or record.unchecked_state().over
    return record.as_repeat() if not settled and deal_was_seen(record) else record


def _named(record: Record) -> Record:
    pairs = zip(record.seats, whole_names(record), strict=True)
    return replace(record, seats=tuple(replace(seat, name=name) for seat, name in pairs))


def same_deal(record: Record) -> Record:
    return _for_profile(record.restarted(), record.own_seat).as_repeat()


def played_on(record: Record, moves: int, seat: int) -> Record:
    """A new game from after that many moves, with the player in the seat and bots in the others."""
    record, strongest = record.with_moves(record.moves[:moves]), bot_names(record.game.id)[-1]
    seats = []
    for index, held in enumerate(record.seats):
        # A person's name stays only with a person, and a bot's only with a bot.
        named_for_a_bot = record.namesake(index).bot is not None
        player = Seat(held.name if named_for_a_bot else "", held.bot or strongest)
        if index == seat:
            player = Seat(profile_name(load_profiles().name) if named_for_a_bot else held.name)
        seats.append(player)
    players = _named(replace(record, seats=tuple(seats))).seats
    handed = (held.handed_to(new, moves) for held, new in zip(record.seats, players, strict=True))
    meta = Meta(assisted=(seat,), repeated=True)
    if seat == record.own_seat:
        old = record.meta
        meta = replace(meta, challenge=old.challenge, daily=old.daily, code=old.code)
    fresh = replace(record.afresh(meta), seats=tuple(handed))
    return _for_profile(fresh, seat)


def rematch(record: Record) -> Record:
    """A new deal under the newest rules, with the next player going first."""
    own, seed = record.own_seat, fresh_seed()
    record = record.restarted()
    boards = record.setup.boards[1:] + record.setup.boards[:1]
    setup = replace(record.setup, boards=boards, rules=record.game.rules_revision)
    seats = record.seats[1:] + record.seats[:1]
    again = replace(new_record(record.game, setup, seats, seed), meta=Meta(mode=record.meta.mode))
    return _for_profile(again, (own - 1) % len(seats))
