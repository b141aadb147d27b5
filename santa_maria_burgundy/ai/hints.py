"""A built-in bot's plans for the seat to move, in points of final margin."""

from typing import Protocol, runtime_checkable

from santa_maria_burgundy.ai.bot import Bot
from santa_maria_burgundy.ai.levels import bot_names, make_bot
from santa_maria_burgundy.ai.margin import lead
from santa_maria_burgundy.ai.search import Plan
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.game import GameInProgress


@runtime_checkable
class _PlansForMargin(Protocol):
    def margin_plans(self, state: State, rng: Rng) -> list[Plan]: ...


@runtime_checkable
class _PlansForScore(Protocol):
    def ranked_plans(self, state: State) -> list[Plan]: ...


def advise(game_id: str, state: State, rng: Rng, bot: str | None = None) -> list[Plan]:
    """The best plan for each first move worth a look, best first; none once the game is over.

    A plan's value is the final margin that it expects over the rivals' mean, or the final score in
    a solo game. `bot` is a built-in level, by default the strongest.
    """
    names = bot_names(game_id)
    if bot is not None and bot not in names:
        raise BadInput(
            "{game} has no level {name}; it has {names}",
            game=game_id,
            name=repr(bot),
            names=", ".join(names),
        )
    if state.over:
        return []
    firsts: dict[str, Plan] = {}
    adviser = make_bot(game_id, bot or names[-1])
    for plan in _plans(adviser, state.redealt(rng), rng):
        firsts.setdefault(plan.moves[0].notation, plan)
    return list(firsts.values())


def within_limits(game: GameInProgress, plans: list[Plan]) -> list[Plan]:
    """The plans that lose no medal to a challenge's limits, or else those that lose the fewest."""
    losses = [len(game.forfeits(plan.moves)) for plan in plans]
    return [plan for plan, lost in zip(plans, losses, strict=True) if lost == min(losses)]


def _plans(bot: Bot, state: State, rng: Rng) -> list[Plan]:
    if isinstance(bot, _PlansForMargin):
        return bot.margin_plans(state, rng)
    if not isinstance(bot, _PlansForScore):
        return [Plan((move,), _present_lead(state)) for move in rng.shuffled(state.legal_moves())]
    plans = bot.ranked_plans(state)
    # Such a bot does not foresee the rivals' scores, so its best plan is taken to hold the lead.
    shift = _present_lead(state) - plans[0].value if state.seats > 1 else 0.0
    return [Plan(plan.moves, plan.value + shift) for plan in plans]


def _present_lead(state: State) -> float:
    """The mover's margin if the game were scored now."""
    return lead([state.projected_score(seat) for seat in range(state.seats)], state.mover)
