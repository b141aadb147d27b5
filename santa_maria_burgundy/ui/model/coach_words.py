"""The coach's grades and figures, as the player sees them."""

from santa_maria_burgundy.coach.verdict import BLUNDER, GRADE_NAMES, INACCURACY, MISTAKE, Verdict
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.ui.base.choosers import bot_title
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.i18n import tr, tr_phrase
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.seat_names import seat_names

MILDEST_FIRST = (INACCURACY, MISTAKE, BLUNDER)
GRADE_COLOURS = {INACCURACY: "#f2d45c", MISTAKE: "#f5a95c", BLUNDER: "#ff8592"}


def grade_name(grade: str) -> str:
    return tr_phrase(GRADE_NAMES[grade], {})


def grade_sprite(grade: str) -> Sprite:
    return Sprite(f"common/grade-{grade}")


def grade_of(verdict: Verdict | None) -> str:
    """A suspect has none yet."""
    return verdict.grade if verdict is not None and verdict.settled else ""


def decider(record: Record, seat: int, move: int) -> str:
    """The name of whoever made the move with that index."""
    name, stand_in = seat_names(record)[seat], record.stand_in(seat, move)
    if stand_in is None:
        return name
    if stand_in.name != record.seats[seat].name and not stand_in.nameless:
        return short(stand_in.name)
    if stand_in.bot is None:
        return tr("A person for {name}", name=name)
    return tr("{bot} for {name}", bot=bot_title(stand_in.bot), name=name)


def figure(value: float, signed: bool = False) -> str:
    sign = "\N{MINUS SIGN}" if value <= -0.05 else "+" if signed and value >= 0.05 else ""
    return f"{sign}{abs(value):.1f}"


def amount(record: Record, value: float, signed: bool = False, error: float = 0.0) -> str:
    number = figure(value, signed) + (f" ± {error:.1f}" if error >= 0.05 else "")
    if counts_spaces(record.game, len(record.seats)):
        return tr("{count} spaces", count=number)
    return tr("{points} points", points=number)


def comparison(record: Record, outcome: Verdict, mistake: Verdict, solved: bool) -> str:
    """How a try stands to the best plan and to what was played in the game."""
    short, then = amount(record, outcome.loss), amount(record, mistake.loss)
    if outcome.played == mistake.played:
        return tr("That is what was played in the game. There is something better.")
    if solved and outcome.loss < 0.05:
        return tr("As good as the best plan, and {gain} better than in the game.", gain=then)
    if solved:
        return tr(
            "Only {short} short of the best plan. The game lost {then}.", short=short, then=then
        )
    if outcome.loss < mistake.loss - 0.05:
        return tr(
            "Better than in the game, which lost {then}, but still {short} short of the best plan.",
            short=short,
            then=then,
        )
    return tr(
        "No better than in the game, which lost {then}: this is {short} short of the best plan.",
        short=short,
        then=then,
    )
