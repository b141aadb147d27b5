"""The goals of a challenge, as they stand in its file and in a record's `meta`."""

from collections.abc import Collection, Iterator
from math import inf
from typing import Annotated, Final

from pydantic import Field

from santa_maria_burgundy.core.errors import BadInput, at_place
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.challenge import (
    ACHIEVEMENT,
    FILLED,
    LIMIT,
    MARGIN,
    MEDALS,
    POINTS,
    ROUNDS,
    SCORE,
    WIN,
    Challenge,
    Condition,
    Goal,
)
from santa_maria_burgundy.play.solo_rules import solo_rules
from santa_maria_burgundy.storage.game_files import Json
from santa_maria_burgundy.storage.schema import (
    Id,
    Integer,
    Schema,
    Text,
    closest,
    plain_keys,
    shown,
)

_COMMON_CONDITIONS: Final = (SCORE, POINTS, WIN, MARGIN, LIMIT)
LONGEST_TITLE: Final = 60
LONGEST_DESCRIPTION: Final = 400

Count = Annotated[Integer, Field(ge=0, le=9999)]
Amount = Annotated[Integer, Field(ge=1, le=9999)]


class GoalEntry(Schema):
    score: Amount | None = None
    points: dict[str, Amount] = Field(default_factory=dict)
    achievements: list[Id] = Field(default_factory=list)
    win: bool = False
    margin: Annotated[Integer, Field(ge=-9999, le=9999)] | None = None
    filled: Amount | None = None
    rounds: Amount | None = None
    limits: dict[str, Count] = Field(default_factory=dict)


class Terms(Schema):
    title: Text
    description: Text = ""
    order: Count = 0
    limits: dict[str, Count] = Field(default_factory=dict)
    bronze: GoalEntry
    silver: GoalEntry
    gold: GoalEntry


class ChallengeEntry(Terms):
    """In a record, which itself holds the set-up, the deal and the moves."""

    id: str = Field(min_length=1)
    bots: list[Id | None]
    start: Count = 0


def challenge_from(entry: ChallengeEntry, game: Game, opening: State) -> Challenge:
    """Refuses goals that make no sense in the game that begins with `opening`."""
    title, description = " ".join(entry.title.split()), " ".join(entry.description.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise BadInput("the title needs 1 to {most} characters", most=LONGEST_TITLE)
    if len(description) > LONGEST_DESCRIPTION:
        raise BadInput("the description has over {most} characters", most=LONGEST_DESCRIPTION)
    if len(entry.bots) != opening.seats or entry.bots.count(None) != 1:
        raise BadInput("every seat but one needs a 'bot'; the seat without one is the player's")
    goals = []
    for medal in MEDALS:
        with at_place(medal):
            goals.append(Goal(medal, _checked(_conditions(getattr(entry, medal)), game, opening)))
            if not goals[-1].conditions:
                raise BadInput("a goal needs at least one condition, such as score = 100")
    limits = _checked(_by_subject(LIMIT, entry.limits), game, opening)
    bots = tuple(entry.bots)
    return Challenge(
        entry.id, title, tuple(goals), limits, description, entry.order, bots, entry.start
    )


def challenge_to_json(challenge: Challenge) -> Json:
    return {
        "id": challenge.id,
        "title": challenge.title,
        "description": challenge.description,
        "order": challenge.order,
        "bots": list(challenge.bots),
        "start": challenge.start,
        **_conditions_to_json(challenge.limits),
        **{goal.medal: _conditions_to_json(goal.conditions) for goal in challenge.goals},
    }


def _conditions_to_json(conditions: tuple[Condition, ...]) -> Json:
    data: Json = {}
    for each in conditions:
        if each.kind == ACHIEVEMENT:
            data.setdefault(each.kind, []).append(each.subject)
        elif each.subject:
            data.setdefault(each.kind, {})[each.subject] = each.amount
        else:
            data[each.kind] = True if each.kind == WIN else each.amount
    return data


def _by_subject(kind: str, amounts: dict[str, int]) -> Iterator[Condition]:
    for subject, amount in plain_keys(amounts).items():
        yield Condition(kind, amount, subject.replace(" ", "-").replace("_", "-"))


def _conditions(entry: GoalEntry) -> Iterator[Condition]:
    if entry.win:
        yield Condition(WIN)
    for name in dict.fromkeys(entry.achievements):
        yield Condition(ACHIEVEMENT, subject=name)
    for kind in (SCORE, MARGIN, FILLED, ROUNDS):
        if (amount := getattr(entry, kind)) is not None:
            yield Condition(kind, amount)
    yield from _by_subject(POINTS, entry.points)
    yield from _by_subject(LIMIT, entry.limits)


def _checked(found: Iterator[Condition], game: Game, opening: State) -> tuple[Condition, ...]:
    rules, conditions = solo_rules(game), tuple(found)
    subjects: dict[str, Collection[str]] = {
        POINTS: opening.breakdown(0),
        ACHIEVEMENT: rules.achievements,
        LIMIT: rules.limited_moves,
    }
    for condition in conditions:
        with at_place(condition.kind):
            if condition.kind not in (*_COMMON_CONDITIONS, *rules.own_conditions):
                raise BadInput("{game} has no such condition", game=game.id)
            if condition.amount > (most := rules.own_conditions.get(condition.kind, inf)):
                raise BadInput(
                    "must be at most {limit}, not {value}", limit=most, value=condition.amount
                )
            if condition.kind == MARGIN and opening.seats == 1:
                raise BadInput("it needs an opponent")
            if condition.kind == ROUNDS and opening.seats > 1:
                raise BadInput("only the solo game ends when the board is full")
            if condition.kind in subjects:
                _check_subject(condition.subject, subjects[condition.kind])
    return conditions


def _check_subject(name: str, known: Collection[str]) -> None:
    if name in known:
        return
    if meant := closest(name, known):
        raise BadInput(
            "{name} is unknown; did you mean {meant}?", name=shown(name), meant=repr(meant)
        )
    raise BadInput("{name} is none of {names}", name=shown(name), names=", ".join(known))
