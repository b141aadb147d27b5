"""What the engine does for a player: automatic steps, funding, previews and refusals."""

import pytest

from santa_maria_burgundy.santa_maria import events as ev
from santa_maria_burgundy.santa_maria import moves, pending, spaces
from santa_maria_burgundy.santa_maria.costs import price
from santa_maria_burgundy.santa_maria.funding import fundings
from santa_maria_burgundy.santa_maria.goods import parse_goods
from tests.santa_maria.positions import (
    dice_on,
    owned,
    play,
    position,
    refused,
    run,
)


def test_a_line_shows_its_progress_and_pauses_only_for_a_choice():
    state, player = position("W Q T M", "")
    run(state, "line column 1 white 1")
    assert (state.line.current, state.line.remaining) == (12, (18,))
    assert [str(effect) for effect in state.pending[-1].effects] == ["1 wood/1 gem -> 3 coins"]
    assert (owned(player), player.conquistador, dice_on(player)) == ("1 wood", 1, [])
    run(state, "skip")
    assert (state.line, state.automatic()) == (None, moves.END)


@pytest.mark.parametrize(
    ("effects", "owns", "step"),
    [
        ("wood -> 3 coins, wood", "2 wood", "gain 1 wood"),
        ("wood -> 3 coins, wood", "3 wood", None),
        ("gem -> 3 coins, wood", "3 wood", "gain 1 wood"),
        ("religion, grain", "2 grain", "gain 1 grain"),
        ("religion, grain", "3 grain", None),
        ("religion, wood -> 3 coins", "wood", None),
        ("shipping, religion", "", "religion"),
        ("shipping", "", "skip"),
    ],
)
def test_the_order_of_effects_is_asked_only_where_it_matters(effects, owns, step):
    state, _ = position("X", owns, legend={"X": f"city: {effects}"})
    play(state, "line column 1 white 1")
    assert str(state.automatic()) == str(step)


@pytest.mark.parametrize(
    ("owns", "step"), [("grain", None), ("3 coins", None), ("2 coins", moves.SKIP)]
)
def test_the_paid_religion_step_is_asked_when_it_can_be_paid(owns, step):
    state, _ = position("R", owns)
    play(state, "line column 1 white 1", "religion")
    assert state.automatic() == step


@pytest.mark.parametrize(("picture", "step"), [("", None), ("000000 " * 6, moves.SKIP)])
def test_the_road_tile_is_asked_while_there_is_room(picture, step):
    state, _ = position(picture)
    assert state.automatic() is None
    play(state, "retire 5")
    assert state.automatic() == step


@pytest.mark.parametrize(
    ("owns", "move", "expected"),
    [
        ("wood + gem", "activate r1c1", ["sell wood", "sell gem"]),
        ("2 wood + gem", "line column 1 white 3", ["sell wood, sell wood", "sell gem"]),
        ("wood + 2 gems", "line column 1 white 4", ["sell wood, sell gem", "sell gem, sell gem"]),
        ("wood + 3 coins + gem", "expand d1 at r3c3 turn 0", ["buy wood"]),
        ("2 wood + 1 coin + gem", "expand t1 at r3c3 turn 0", ["sell gem, buy grain"]),
        ("3 wood + 2 coins", "expand t1 at r3c3 turn 0", ["sell wood, buy grain"]),
        ("2 wood + 2 coins", "expand t1 at r3c3 turn 0", []),
        ("wood + gold + 1 coin", "expand d1 at r3c3 turn 0", []),
        ("gold + 3 coins", "expand d1 at r3c3 turn 0 pay 1 wood 1 gold", ["buy wood"]),
        ("wood + 9 coins", "expand d1 at r3c3 turn 0 pay 1 wood 1 gold", []),
        ("wood + 1 coin", "activate r1c1", []),
    ],
)
def test_funding_plans(owns, move, expected):
    state, _ = position("W", owns)
    plans = [
        plan for each in fundings(state) if state.parse(move) in each.moves for plan in each.plans
    ]
    assert [", ".join(map(str, plan)) for plan in plans] == expected


def test_all_placements_of_one_price_share_a_funding():
    state, _ = position("", "wood + 3 coins")
    (funding,) = fundings(state)
    assert (str(funding.price), len(funding.moves)) == ("2 wood", 5 * 120)


def reachable(state):
    """The other moves that any run of sales and purchases leads to, by brute force."""
    seen, found, queue = set(), set(), [state]
    while queue:
        trial = queue.pop()
        if owned(trial.players[0]) not in seen:
            seen.add(owned(trial.players[0]))
            for move in trial.legal_moves():
                if isinstance(move, moves.FreeAction):
                    queue.append(trial.clone())
                    queue[-1].advance(move)
                else:
                    found.add(move)
    return found


@pytest.mark.parametrize("first", [(), ("line row 1 blue 1",), ("line column 2 white 2",)])
@pytest.mark.parametrize("owns", ["gem", "wood + 2 gems + 1 coin", "2 grain + sugar + 3 coins"])
@pytest.mark.parametrize(
    "has", [(), (spaces.ASTRONOMER, spaces.BOTANIST, spaces.ADVANCED_ECONOMIST)]
)
def test_funding_finds_all_that_trading_could_reach_and_wastes_nothing(first, owns, has):
    state, _ = position("ST.... 000... " + "000000 " * 4, owns, has=has)
    play(state, *first)
    found = fundings(state)
    assert {m for f in found for m in f.moves} == reachable(state) - set(state.legal_moves())
    for funding in found:
        assert {price(state, move) for move in funding.moves} == {funding.price}
        for plan in funding.plans:
            assert works(state, plan, funding.moves)
            for step in range(len(plan)):
                assert not works(state, plan[:step] + plan[step + 1 :], funding.moves)


def works(state, plan, wanted):
    trial = state.clone()
    for step in plan:
        if step not in trial.legal_moves():
            return False
        trial.advance(step)
    return set(wanted) <= set(trial.legal_moves())


@pytest.mark.parametrize(
    ("first", "move", "why"),
    [
        ((), "expand d1 at r3c6 turn 0", "stick out"),
        ((), "expand d9 at r3c3 turn 0", "not on offer"),
        ((), "expand d1 at r3c3 turn 0 pay 2 gems", "only gold can stand in"),
        ((), "expand t1 at r3c3 turn 0", "you are 1 wood 1 grain short"),
        ((), "activate r6c6", "no building"),
        ((), "line row 2 blue 2", "no unused die of that colour shows 2"),
        ((), "sell sugar", "none of that"),
        ((), "skip", "offering that now"),
        (("activate r1c1",), "end", "used or skipped first"),
        (("activate r1c1",), "ship dock 1 pay 2 wood", "that costs 1 wood 1 sugar"),
        (("activate r1c2",), "trade 1 wood for 4 coins", "the trade on offer is 1 wood/1 gem"),
        (("activate r1c3", "religion"), "end", "extra religion step"),
    ],
)
def test_refusals_say_why(first, move, why):
    state, _ = position("STR", "wood + 1 coin")
    play(state, *first)
    assert why in refused(state, move)


def test_events_tell_a_line_in_order():
    state, _ = position("W X", "1 coin", legend={"X": "city: 2 points"})
    assert run(state, "line column 1 white 2") == [
        ev.DieTaken(0, moves.WHITE, 2, 1, True, (0, 6)),
        ev.Paid(0, parse_goods("coin"), ev.DIE_CHANGE, -1),
        ev.BuildingFired(0, 0),
        ev.Gained(0, parse_goods("wood"), pending.BUILDING, 0),
        ev.BuildingFired(0, 6),
        ev.ScoredAt(0, "buildings", 2, 6),
        ev.DieRested(0, moves.WHITE, 1, 6),
    ]
