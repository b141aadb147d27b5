"""`hint`: the best plans in a position of a record."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import click

from santa_maria_burgundy.ai.levels import bot_names
from santa_maria_burgundy.cli.coaching import Voice, line_json
from santa_maria_burgundy.cli.output import report
from santa_maria_burgundy.cli.shared import (
    NumberRange,
    file_argument,
    json_option,
    language_option,
    moves_option,
)
from santa_maria_burgundy.coach.candidates import Candidate, hint
from santa_maria_burgundy.coach.first_moves import with_own_first_moves
from santa_maria_burgundy.coach.rollouts import RolledOut, Rollouts
from santa_maria_burgundy.core.errors import BadInput, Phrase, at_place
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.core.text import listed
from santa_maria_burgundy.play.decisions import first_decision
from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.luck.slots import refuse_unknown
from santa_maria_burgundy.play.solo_rules import counts_spaces
from santa_maria_burgundy.storage.files import in_file
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.schema import plain, shown
from santa_maria_burgundy.storage.variations import replayed

_SHOWN = 6
_MOST_ASKED = 20


@click.command("hint")
@file_argument
@moves_option
@click.option("--plan", "typed", multiple=True, metavar='"MOVE, MOVE"', help="Value this one too.")
@click.option(
    "--effort", type=NumberRange(0.05, 100), default=1.0, metavar="N", help="Multiplies the budget."
)
@click.option(
    "--rollouts",
    type=click.IntRange(2, 100_000),
    metavar="N",
    help="Also play each plan to the end, N times.",
)
@click.option("--bot", metavar="LEVEL", help="A built-in level.  [default: the strongest]")
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes the bot's samples.")
@language_option
@json_option
def command(
    file: Path,
    moves: int | None,
    typed: tuple[str, ...],
    effort: float,
    rollouts: int | None,
    bot: str | None,
    seed: int,
    lang: str,
    as_json: bool,
) -> None:
    """Show the best plans for the player to move."""
    record = read_record(file, moves)
    game = GameInProgress(record)
    state = game.state
    if state.over:
        raise BadInput(
            "{file}: the game is over; choose an earlier position with --moves", file=str(file)
        )
    with in_file(file), at_place("hint"):
        refuse_unknown(game.awaited)
    if len(typed) > _MOST_ASKED:
        raise BadInput("--plan can be given at most {count} times", count=_MOST_ASKED)
    level, asked = bot_names(record.game.id)[-1] if bot is None else bot, _read_plans(state, typed)
    plans = hint(game, asked, level, seed, effort)
    shown_plans = [plan for rank, plan in enumerate(plans) if rank < _SHOWN or plan.asked]
    rolled: dict[int, RolledOut] = {}
    if rollouts:
        games = Rollouts(record.game.id, state)
        *_, results = games.results([p.moves for p in shown_plans], rollouts, Rng(seed, "deeper"))
        rolled = dict(zip(map(id, shown_plans), results, strict=True))
    voice = Voice(record, lang)
    whys = {
        id(plan): voice.explainer.why_ranked(state, plans, plan) if voice.explainer else []
        for plan in plans
    }

    def described(plan: Candidate, order: Sequence[Move]) -> dict[str, object]:
        rollout = {"rollout": _rollout_json(rolled[id(plan)])} if id(plan) in rolled else {}
        return _plan_json(plan, order) | {"why": whys[id(plan)]} | rollout

    own = [plan for plan in plans if plan.listed]
    answers = [next(plan for plan in plans if number in plan.asked) for number in range(len(asked))]
    unit = "spaces" if counts_spaces(record.game, state.seats) else "points"
    data = {
        "game": record.game.id,
        "bot": level,
        "to_move": state.mover,
        "unit": unit,
        "candidates": [described(*pair) for pair in with_own_first_moves(state, own)],
        "plans": [described(plan, plan.moves) for plan in own],
        "asked": [
            described(plan, _in_typed_order(plan, moves))
            for plan, moves in zip(answers, asked, strict=True)
        ],
    }
    lines = [_heading(voice, state, level, unit, plans[0])]
    for plan in shown_plans:
        lines += _for_people(voice, plan, plan is plans[0], whys[id(plan)], rolled.get(id(plan)))
    report(as_json, data, lines)


def _read_plans(state: State, typed: Sequence[str]) -> list[tuple[Move, ...]]:
    plans = []
    for text in typed:
        try:
            notations = [each for each in plain(text).replace("、", ",").split(",") if each.strip()]
            if not notations:
                raise BadInput("it holds no move")
            moves = replayed(state.clone(), notations)
            if (count := len(first_decision(state, moves))) < len(moves):
                raise BadInput(
                    "the decision is over after move {number}, as the turn ends or something is "
                    "revealed",
                    number=count,
                )
        except BadInput as error:
            raise error.within("--plan {text}", text=shown(text)) from None
        plans.append(moves)
    return plans


def _in_typed_order(plan: Candidate, typed: tuple[Move, ...]) -> tuple[Move, ...]:
    """A listed plan may stand for it. Half a turn gets that plan's other moves as its end."""
    rest = list(plan.moves)
    for move in typed:
        if move not in rest:
            return typed
        rest.remove(move)
    return (*typed, *rest)


def _plan_json(plan: Candidate, order: Sequence[Move]) -> dict[str, object]:
    return {
        "move": order[0].notation,
        "plan": [move.notation for move in order],
        "value": round(plan.value, 2),
        "loss": plan.loss,
        "error": plan.error,
        "win_chance": round(plan.win_chance, 3),
        "by_reason": plan.contrast.by_reason if plan.contrast else {},
        "rivals_by_reason": plan.contrast.rivals if plan.contrast else {},
        "forfeits": list(plan.forfeits),
        **line_json(plan.line),
    }


def _rollout_json(result: RolledOut) -> dict[str, object]:
    return asdict(replace(result, loss=round(result.loss, 2), error=round(result.error, 2)))


def _heading(voice: Voice, state: State, level: str, unit: str, best: Candidate) -> str:
    values = {"name": voice.names[state.mover], "level": level, "value": f"{best.value:+.1f}"}
    if unit == "spaces":  # The value rewards finishing early too, so it is no count to quote.
        words = Phrase(
            "{name} to move; {level}'s best plans, with how many spaces each falls short", **values
        )
    elif state.seats > 1:
        words = Phrase("{name} to move; {level} expects a final margin of {value}", **values)
    else:
        words = Phrase("{name} to move; {level} expects a final score of {value}", **values)
    return voice.say(words)


def _for_people(
    voice: Voice, plan: Candidate, best: bool, why: list[str], rolled: RolledOut | None
) -> Iterator[str]:
    cost = voice.say(Phrase("best")) if best else f"{-plan.loss:+.1f}"
    yield f"{cost:>6}  {listed(plan.moves)}"
    notes = [Phrase("Chance of winning: {chance}", chance=f"{plan.win_chance:.0%}")]
    if plan.error:
        notes.append(Phrase("Error: {error}", error=f"±{plan.error:.1f}"))
    if plan.asked:
        notes.append(Phrase("Your plan"))
    if plan.forfeits:
        notes.append(Phrase("It breaks a limit: no {medals}", medals=listed(plan.forfeits)))
    details = [" · ".join(map(voice.say, notes))]
    details += voice.details(why, plan.contrast.by_reason if plan.contrast else {}, plan.line)
    if rolled:
        gap = f"{-rolled.loss:+.1f} ±{rolled.error:.1f}"
        words = Phrase(
            "Played to the end {games} times: {gap}, with {wins} wins",
            games=rolled.games,
            gap=gap,
            wins=rolled.wins,
        )
        details.append(voice.say(words))
    yield from (f"{'':8}{line}" for line in details)
