"""The coach's reasons as data, for positions whose figures follow from the rules."""

import pytest

from santa_maria_burgundy.burgundy import goods, tiles
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.coach.facts import RIVALS, Fact
from santa_maria_burgundy.coach.reasons import explain
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.santa_maria.effects import parse_effects
from tests.burgundy.positions import equip, position
from tests.burgundy.solo_positions import solo
from tests.santa_maria import positions as santa

HIRING = "workers die 3, workers die 5, end"
REORDERED = "workers die 5, workers die 3, end"


def facts(state, best, played, game="burgundy", loss=2.0, **ahead):
    plans = tuple(played.split(", ")), tuple(best.split(", "))
    return explain(game, state, Verdict(0, state.mover, *plans, loss, "", (), (), **ahead))


def by_kind(*arguments, **ahead):
    return {fact.kind: fact.values for fact in facts(*arguments, **ahead)}


def test_a_finished_region_has_its_points_and_their_ledger_reasons():
    """One space scores 1, and phase B adds 8 where phase E would add 2."""
    state = position(round=5, storage="bank")
    values = {"region": (tiles.BUILDING, 1), "points": 9, "phase": 1, "more": 6}
    assert facts(state, "place bank at 11 die 3, workers die 5, end", HIRING)[0] == Fact(
        "finishes-early", values, 9, ("regions", "phase-bonus")
    )


def test_a_tile_left_to_a_rival_names_the_tile_and_the_seat():
    state = position(dice=(6, 5))
    equip(state.players[1], placed={10: "pig4"})
    plans = (f"{first} die 6, workers die 5, end" for first in ("take pig3 depot 6", "workers"))
    first = facts(state, *plans)[0]
    assert (first.kind, first.reasons) == ("leaves-tile", (RIVALS,))
    assert first.values == {"tile": TILE_NAMED["pig3"], "rival": 1, "points": 7}


def test_the_look_ahead_ranks_the_facts():
    state = position(storage="bank", hold=(5, 5, 5))
    best = "place bank at 11 die 3, sell 5 die 5, end"
    assert facts(state, best, HIRING, later={"regions": 9.0})[0].kind == "finishes-early"
    sale = facts(state, best, HIRING, later={"sales": 6.0})[0]
    assert (sale.kind, sale.values) == ("sells", {"goods": goods.pile_of((5, 5, 5)), "points": 6})


def test_of_two_facts_about_one_tile_only_the_weightier_is_told():
    state = position(dice=(6, 5), placed={10: "pig4"})
    plans = (f"{first} die 6, workers die 5, end" for first in ("take pig3 depot 6", "workers"))
    found = by_kind(state, *plans)
    assert found["takes-for-herd"] == {"tile": TILE_NAMED["pig3"], "points": 7}
    assert "takes-animals" not in found


def test_points_given_up_are_admitted_with_both_sides_of_a_reason_summed():
    later = {"sales": -6.0, "unsold-goods": 3.0, "regions": 3.0, "phase-bonus": 4.0}
    last = facts(position(hold=(5, 5, 5)), HIRING, "sell 5 die 5, workers die 3, end", later=later)
    assert last[-1] == Fact("gives-up-points-for-gains", {"count": 6, "gains": (("regions", 7),)})


@pytest.mark.parametrize(
    ("seats", "ahead", "expected"),
    [
        (2, {"rivals_later": 3.0}, Fact("rival-gains", {"rival": 1, "estimate": 3.0})),
        (3, {"rivals_later": 3.0}, Fact("rivals-gain", {"estimate": 3.0})),
        (2, {"later": {"animals": 2.0}}, Fact("later-gains", {"gains": (("animals", 2.0),)})),
        (2, {}, Fact("diffuse-points", {"estimate": 4.0})),
    ],
)
def test_plans_that_look_alike_are_told_apart_by_what_follows(seats, ahead, expected):
    assert facts(position(seats=seats), HIRING, REORDERED, loss=4.0, **ahead) == [expected]


def test_burgundys_solo_game_speaks_of_its_target_and_its_result():
    best = "sell 5 die 5, workers, workers die 3, end"
    found = by_kind(solo(counter=46, hold=(5, 5)), best, HIRING)
    assert found["reaches-target"] == {"target": 50, "missing": 4}
    assert facts(solo(), HIRING, REORDERED, loss=0.5) == [Fact("diffuse-result", {"loss": 0.5})]


def test_a_line_that_fires_more_buildings_lists_their_effects():
    state, _ = santa.position("WG W. G.")
    best = "line column 1 white 1, gain 1 wood, gain 1 wood, gain 1 grain, end"
    found = by_kind(state, best, "line column 2 white 2, gain 1 grain, end", "santa-maria")
    assert found["fires-more"] == {
        "line": (True, 1),
        "yields": list(parse_effects("1 wood, 1 wood, 1 grain")),
        "count": 3,
        "other_line": (True, 2),
        "fewer": 1,
    }


def test_a_full_row_scores_its_colonists():
    state, _ = santa.position("21WG", owns="2 wood")
    best, played = (f"expand d1 at {cell} turn 0 pay 2 wood, end" for cell in ("r1c5", "r4c5"))
    found = by_kind(state, best, played, "santa-maria")
    assert found["fills-line"] == {"line": (False, 1), "points": 4}
