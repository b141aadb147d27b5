"""Which of the built-in bots plays each seat of a game."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Final

from santa_maria_burgundy.ai.levels import bot_names, generation_of
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.record import Meta, Owner, Record, Seat

PERSON: Final = "person"
_WORDS_FOR_A_PERSON: Final = (PERSON, "human", "player", "me", "none", "no", "人", "真人", "玩家")


def unknown_bots(record: Record) -> dict[int, str]:
    """By seat, each name that is no built-in bot's: a slip, or someone's own `module:Class`."""
    known = bot_names(record.game.id)
    bots = enumerate(seat.bot for seat in record.seats)
    return {seat: bot for seat, bot in bots if bot is not None and bot not in known}


def probably_meant(game_id: str, name: str) -> str | None:
    """The built-in bot, or `PERSON`, that an unknown name is a near miss of."""
    words = dict.fromkeys(_WORDS_FOR_A_PERSON, PERSON) | {bot: bot for bot in bot_names(game_id)}
    near = [] if ":" in name else get_close_matches(name, words, n=1)
    return words[near[0]] if near else None


def enlist_bots(game: GameInProgress) -> None:
    """Give each bot's seat to this release's generation of it, and note that in the record.

    A record must not make us run code that it names, so the strongest bot stands in for a stranger.
    """
    game_id = game.record.game.id
    known = bot_names(game_id)
    for index, seat in enumerate(game.seats):
        if seat.bot is not None and not game.ended:
            bot = seat.bot if seat.bot in known else known[-1]
            game.hand_over(index, bot, generation_of(game_id, bot))


def in_place_of_people(record: Record, bot: str) -> Record:
    """The same opening with the bot in the player's seat, and in any that no built-in bot has."""
    game_id, seats = record.game.id, []
    for index, seat in enumerate(record.seats):
        name = record.namesake(index).bot
        if name is None or name not in bot_names(game_id) or index == record.own_seat:
            name = bot
        seats.append(Seat(seat.name, name, generation_of(game_id, name)))
    meta = Meta(daily=record.meta.daily, profile=Owner("", "", record.own_seat))
    return replace(record, seats=tuple(seats), moves=(), meta=meta, variations=())
