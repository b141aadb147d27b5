"""Chooses a turn by playing the best few on to the end of the seat's year."""

from typing import Final

from santa_maria_burgundy.ai.santa_maria import races, weights
from santa_maria_burgundy.ai.santa_maria.choices import Breadth, Choices
from santa_maria_burgundy.ai.santa_maria.evaluation import RETIRED, Evaluation
from santa_maria_burgundy.ai.santa_maria.foresight import (
    advance_blind,
    let_rivals_take,
    without_stack,
)
from santa_maria_burgundy.ai.santa_maria.normal_tree import NormalTree
from santa_maria_burgundy.ai.search import Plan, search_turn
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.player import ACTIVE
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_THIS_TURN: Final = Breadth(lines=8, buildings=8, tiles=4, spots=3, beam=6)
_LATER_TURNS: Final = Breadth(lines=4, buildings=4, tiles=2, spots=1, beam=2)
_TURN_BUDGET: Final = 400
_MOST_REHEARSED: Final = 12


class Planner:
    """Serves one decision."""

    def __init__(self, state: SantaMariaState) -> None:
        self._root: Final = without_stack(state)
        self._evaluation: Final = Evaluation(self._root)
        self._choices: Final = Choices(self._evaluation)
        self._positions = 0
        self._year_ends: Final[dict[object, float]] = {}

    def ranked_plans(self, budget: int) -> list[Plan]:
        """Best first. No rehearsal begins once `budget` positions have been valued."""
        plans = self._turn(self._root, _THIS_TURN)
        if budget and not self._root.setting_up:
            plans = self._rehearsed(plans, budget)
        return [until_shipment(plan) for plan in plans]

    def _turn(self, state: SantaMariaState, breadth: Breadth) -> list[Plan]:
        """The plans that go on playing if one of them gains something, else those that retire."""
        plans = self._search(state, breadth, False)
        player = state.players[state.mover]
        if state.acted or state.pending:
            return plans
        dice = races.dice_left(player)
        for plan in plans:
            if dice and any(isinstance(move, moves.UseDie) for move in plan.moves):
                return plans
        stage = self._evaluation.stage(dice)
        idle = self._evaluation.value(state, stage) + weights.DELAY.at(stage.years_left)
        if plans[0].value <= idle:
            return self._search(state, breadth, True) + plans
        if state is self._root:
            # A rehearsal may yet find that it is time to stop.
            return plans[:1] + self._search(state, breadth, True)[:1] + plans[1:]
        return plans

    def _search(self, state: SantaMariaState, breadth: Breadth, retiring: bool) -> list[Plan]:
        tree = NormalTree(state, self._evaluation, self._choices, breadth, retiring)
        plans = search_turn(state, tree, breadth.beam, _TURN_BUDGET)
        self._positions += tree.positions
        return plans

    def _rehearsed(self, plans: list[Plan], budget: int) -> list[Plan]:
        if len(plans) == 1:
            return plans
        rehearsed: list[Plan] = []
        say = weights.FIRST_IMPRESSION.constant
        for plan in _varied(plans)[:_MOST_REHEARSED]:
            if rehearsed and self._positions >= budget:
                break
            regret = 0.0 if _retires(plan) else plan.value - _best_action(plans)
            rehearsed.append(Plan(plan.moves, self._year_after(plan) + say * regret))
        return sorted(rehearsed, key=lambda plan: -plan.value)

    def _year_after(self, plan: Plan) -> float:
        state = self._root.clone()
        player = state.players[state.mover]
        yields = self._evaluation.estate(player).yields
        passed: list[object] = []
        unrolled = 0.0
        while True:
            if _retires(plan):
                unrolled = self._evaluation.unrolled_dice(state)
            for move in plan.moves:
                advance_blind(state, move)
            if not state.acted:
                if player.retired != ACTIVE:
                    value = self._evaluation.value(state, self._evaluation.stage(RETIRED))
                    value += unrolled
                    break
                let_rivals_take(state, len(passed), yields)
                passed.append(state.fingerprint())
                if passed[-1] in self._year_ends:
                    value = self._year_ends[passed[-1]]
                    break
            plan = self._turn(state, _LATER_TURNS)[0]
        for position in passed:
            self._year_ends[position] = value
        return value


def _retires(plan: Plan) -> bool:
    return any(isinstance(move, moves.Retire) for move in plan.moves)


def _best_action(plans: list[Plan]) -> float:
    return max([plan.value for plan in plans if not _retires(plan)])


def _varied(plans: list[Plan]) -> list[Plan]:
    """The same plans, with those that only vary a better one's main action moved back."""
    seen: dict[object, int] = {}
    order = []
    for rank, plan in enumerate(plans):
        main = next(move for move in plan.moves if not isinstance(move, moves.FreeAction))
        key: object = main.tile if isinstance(main, moves.Expand) else main
        if isinstance(main, moves.Retire):
            key = None
        seen[key] = seen.get(key, 0) + 1
        order.append((rank + 8 * (seen[key] - 1), rank))
    return [plans[rank] for _, rank in sorted(order)]


def until_shipment(plan: Plan) -> Plan:
    """The shipment that takes its place may change the rest of the turn."""
    for index, move in enumerate(plan.moves):
        if isinstance(move, moves.Ship):
            return Plan(plan.moves[: index + 1], plan.value)
    return plan
