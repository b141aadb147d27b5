"""The coach's reasons as data, for positions whose figures follow from the rules."""

import pytest

from santa_maria_burgundy.burgundy import goods, tiles
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from santa_maria_burgundy.coach.contrast import Contrast, Line, Sequel
from santa_maria_burgundy.coach.facts import RIVALS, Fact
from santa_maria_burgundy.coach.reasons import Case, explain
from santa_maria_burgundy.santa_maria.effects import parse_effects
from tests.burgundy.positions import equip, position
from tests.burgundy.solo_positions import solo
from tests.santa_maria import positions as santa

HIRING = "workers die 3, workers die 5, end"
REORDERED = "workers die 5, workers die 3, end"


def facts(state, best, played, game="burgundy", loss=2.0, **contrast):
    """Unless the test says otherwise, the playouts find the whole loss in every kind of points."""
    backing = dict.fromkeys(state.breakdown(0), loss)
    contrast = Contrast(**({"own": backing, "rivals": {"regions": loss}} | contrast))
    plans = tuple(best.split(", ")), tuple(played.split(", "))
    return explain(Case(game, state, *plans, loss, contrast))


def by_kind(*arguments, **ahead):
    return {fact.kind: fact.values for fact in facts(*arguments, **ahead)}


def test_a_finished_region_has_its_points_and_their_ledger_reasons():
    """One space scores 1, and phase B adds 8 where phase E would add 2."""
    state = position(round=5, storage="bank")
    values = {"region": (tiles.BUILDING, 1), "points": 9, "phase": 1, "more": 6}
    best, own = "place bank at 11 die 3, workers die 5, end", {"regions": 1, "phase-bonus": 7}
    assert facts(state, best, HIRING, loss=8, own=own) == [
        Fact("finishes-early", values, 8, ("regions", "phase-bonus"), (tiles.BUILDING, 1))
    ]


def test_a_tile_left_to_a_rival_names_the_tile_and_the_seat():
    state = position(dice=(6, 5))
    equip(state.players[1], placed={10: "pig4"})
    plans = (f"{first} die 6, workers die 5, end" for first in ("take pig3 depot 6", "workers"))
    first = facts(state, *plans, own={})[0]
    assert (first.kind, first.reasons) == ("leaves-tile", (RIVALS,))
    assert first.values == {"tile": TILE_NAMED["pig3"], "depot": 6, "rival": 1, "points": 7}


def test_the_look_ahead_ranks_the_facts():
    state = position(storage="bank", hold=(5, 5, 5))
    best = "place bank at 11 die 3, sell 5 die 5, end"
    assert facts(state, best, HIRING, own={"regions": 9.0})[0].kind == "finishes-early"
    sale = facts(state, best, HIRING, own={"sales": 6.0})[0]
    assert (sale.kind, sale.values) == ("sells", {"goods": goods.pile_of((5, 5, 5)), "points": 6})


def test_of_two_facts_about_one_tile_only_the_weightier_is_told():
    state = position(dice=(6, 5), placed={10: "pig4"})
    plans = (f"{first} die 6, workers die 5, end" for first in ("take pig3 depot 6", "workers"))
    found = by_kind(state, *plans, own={"animals": 5.0}, rivals={})
    assert found["takes-for-herd"] == {"tile": TILE_NAMED["pig3"], "depot": 6, "points": 7}
    assert "takes-animals" not in found


def test_a_fact_that_the_playouts_do_not_back_is_not_told():
    state = position(hold=(5, 5, 5))
    best = "sell 5 die 5, workers die 3, end"
    assert "sells" in by_kind(state, best, HIRING, loss=4.0, own={"sales": 4.0})
    assert "sells" not in by_kind(
        state, best, HIRING, loss=4.0, own={"sales": 3, "unsold-goods": -3}
    )


def test_no_point_is_claimed_twice():
    """The bank finishes one city, and so does not explain the points of the other."""
    state = position(round=5, storage="bank")
    sequel = Sequel(0, "region", (tiles.ANIMAL, 5), (0.9, 0.1), (4.0, 0.4))
    best = "place bank at 11 die 3, workers die 5, end"
    told = facts(state, best, HIRING, loss=9, own={"regions": 9.0}, sequels=(sequel,))
    assert [(fact.kind, fact.weight) for fact in told] == [("finishes-early", 9)]


def test_points_given_up_at_once_are_admitted_after_the_reason():
    state = position(storage="bank", hold=(5, 5, 5, 5, 5, 5))
    best, played = "place bank at 11 die 3, workers die 5, end", "sell 5 die 5, workers die 3, end"
    state.round = 20
    told = facts(state, best, played, own={"regions": 3.0})
    assert [fact.kind for fact in told][::-1][0] == "gives-up-points"
    assert told[-1].values == {"count": 12 - 3}


def test_with_no_reason_the_line_is_told_and_nothing_vague():
    state, line = position(), Line(("workers die 1", "workers die 2", "end"), 3)
    state.players[1].dice = (1, 2)
    (told,) = facts(state, HIRING, REORDERED, better_line=line)
    assert (
        told.kind == "line" and tuple(str(step.move) for step in told.values["steps"]) == line.moves
    )
    assert facts(position(), HIRING, REORDERED, own={}) == []


def test_a_reply_is_named_only_if_the_better_plan_spoils_it():
    state = position(dice=(6, 5))
    state.players[1].dice = (6, 3)
    best, played = (
        "take pig3 depot 6 die 6, workers die 5, end",
        "workers die 6, workers die 5, end",
    )

    def replies(*moves):
        found = by_kind(state, best, played, own={}, gains=(0, 2), line=Line(moves, len(moves)))
        return [str(step.move) for step in found.get("reply", {}).get("steps", ())]

    assert replies("take pig3 depot 6 die 6") == ["take pig3 depot 6 die 6"]
    assert replies("take cow2 depot 3 die 3") == []


@pytest.mark.parametrize(
    ("seat", "rates", "kind"),
    [(0, (0.9, 0.2), "own-sequel"), (1, (0.2, 0.9), "rival-sequel"), (0, (0.6, 0.4), None)],
)
def test_a_later_deed_is_told_if_it_follows_one_plan_far_more_often(seat, rates, kind):
    sequel = Sequel(seat, "region", (tiles.MINE, 3), rates, tuple(16 * rate for rate in rates))
    told = facts(position(), HIRING, REORDERED, sequels=(sequel,))[0]
    assert told.kind == (kind or "more-points")
    assert not kind or (told.values["often"], told.values["seldom"]) == (0.9, 0.2)


def test_what_both_plans_achieve_in_different_places_is_no_reason():
    """Either tile makes a column of two buildings."""
    state, _ = santa.position("W...W. ...... ......", owns="2 wood")
    best, played = (f"expand d1 at {cell} turn 0 pay 2 wood, end" for cell in ("r2c1", "r2c5"))
    assert not {"builds-for-die", "builds-for-later"} & {
        *by_kind(state, best, played, "santa-maria")
    }
    hiring = "line column 1 white 1, gain 1 wood, end"
    assert "builds-for-die" in by_kind(state, best, hiring, "santa-maria", loss=6.0)


def test_a_ship_that_was_passed_over_is_named_with_its_dock():
    state, _ = santa.position("SW", owns="wood + sugar")
    best, played = "line column 2 white 2, gain 1 wood, end", "line column 1 white 1, skip, end"
    told = by_kind(state, best, played, "santa-maria")["skips-ship"]
    assert told["points"] == state.offers[told["dock"] - 1].points


def test_burgundys_solo_game_speaks_of_its_target_and_its_result():
    best = "sell 5 die 5, workers, workers die 3, end"
    found = by_kind(solo(counter=46, hold=(5, 5)), best, HIRING)
    assert found["reaches-target"] == {"target": 50, "missing": 4}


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
