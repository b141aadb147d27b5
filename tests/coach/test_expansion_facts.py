"""The coach's reasons with expansions, for positions whose figures follow from the rules."""

import pytest

from santa_maria_burgundy.burgundy import tiles
from santa_maria_burgundy.burgundy.tiles import TILE_NAMED
from tests.burgundy.expansions.positions import END_OF_A, fill, position
from tests.burgundy.positions import equip, finish_round
from tests.coach.test_facts import HIRING, by_kind


def test_a_shield_has_its_points_and_the_tribute_still_to_pay():
    state = position("shields", round=10, dice=(4, 4), offer={4: [8]})
    taking, hiring = "shield 8 depot 4, end", "workers die 4, workers die 4, end"
    values = {"shield": 8, "points": 8, "silver": 3}  # Phases C, D and E.
    assert by_kind(state, taking, hiring, loss=6)["takes-shield"] == values
    assert by_kind(state, hiring, taking, loss=6)["shield-costs-turn"] == values


def test_a_shield_dropped_at_the_tribute():
    state = position("shields", round=END_OF_A, shields=[1], silver=1)
    finish_round(state)
    kept = by_kind(state, "pay", "drop 1, pay", loss=9)
    assert kept["keeps-shield"] == {"shield": 1, "points": 12, "silver": 5}
    assert by_kind(state, "drop 1, pay", "pay", loss=9)["drops-shield"]["silver"] == 5


def test_a_purchase_that_leaves_nothing_for_the_tribute():
    state = position("shields", round=END_OF_A, shields=[1], silver=2)
    found = by_kind(state, HIRING, f"buy bank depot black, {HIRING}", loss=8)
    assert found["short-of-tribute"] == {"count": 1, "less": 0}


def test_shields_change_the_figures_of_the_usual_facts():
    state = position("shields", round=5, shields=[12, 17], storage="bank", hold=(5, 5, 5))
    found = by_kind(state, "place bank at 11 die 3, sell 5 die 5, end", HIRING, loss=9)
    assert found["finishes-early"]["points"] == 3 + 8  # One space scores as two, in phase B.
    assert found["sells"]["points"] == 3 * 2 * 2


def test_a_named_rival_lends_knowledge():
    state = position("shields", shields=[6], placed={11: "bank"})
    equip(state.players[1], placed={12: "k22"})
    found = by_kind(state, f"follow 1, {HIRING}", HIRING, loss=4)
    assert found["names-mentor"] == {"rival": 1, "tile_count": 1, "points": 4}


def test_a_line_between_posts_is_finished_or_brought_nearer():
    state = position("border-posts", edition="special", round=5, storage="bank", dice=(4, 5))
    fill(state, 4, 5, 6, 7)
    plans = "place bank at 8 die 4, workers die 5, end", "workers die 4, workers die 5, end"
    own = {"border-posts": 8.0}
    assert by_kind(state, *plans, loss=8, own=own)["joins-posts"] == {"points": 8}
    state = position("border-posts", edition="special", round=5, storage="bank", dice=(4, 5))
    fill(state, 5, 6, 7)
    assert by_kind(state, *plans, loss=8, own=own)["nears-posts"] == {"tile_count": 1, "points": 8}


def test_the_route_rewards_the_right_goods_and_is_wasted_on_others():
    state = position("trade-routes", hold=(2, 5), dice=(2, 5))
    state.players[0].route = (1, 2)  # It begins with goods 2, for a carpenter's effect.
    right, wrong = "sell 2 die 2, skip, workers die 5, end", "sell 5 die 5, workers die 2, end"
    assert by_kind(state, right, wrong)["route-rewards"] == {"rewards": ["carpenter"]}
    hiring = "workers die 2, workers die 5, end"
    assert by_kind(state, hiring, wrong)["wastes-route"] == {"spaces": 1}


def test_an_inn_raises_its_region_by_one_size():
    state = position("inns", edition="2019", storage="inn")
    found = by_kind(state, "place inn at 25 die 3, workers die 5, end", HIRING, loss=6)
    assert found["inn-raises"] == {"region": (tiles.BUILDING, 5), "more": 21 - 15}


def test_a_white_castle_scores_with_knowledge_29_and_not_with_24():
    plan = "place white-castle at 25 die 3, workers, workers die 5, end"
    own = {"knowledge": 4.0}
    state = position("white-castles", storage="white-castle", knows=[29])
    assert by_kind(state, plan, HIRING, loss=4, own=own)["charter"]["charter"] is TILE_NAMED["k29"]
    state = position("white-castles", storage="white-castle", knows=[24])
    assert "charter" not in by_kind(state, plan, HIRING, loss=4, own=own)


def test_the_crane_and_the_castle_pile():
    state = position("extra-tiles", storage="crane")
    plans = (
        f"place crane at 25 die 3, copy {kind}, workers die 5, end"
        for kind in ("bank", "watchtower")
    )
    assert by_kind(state, *plans)["copies"] == {
        "tile": TILE_NAMED["bank"],
        "other": TILE_NAMED["watchtower"],
    }
    state = position("castle-link")
    state.castle_pile = 1
    state.award(state.players[0], "sales", 5)
    assert by_kind(state, HIRING, "recover castle, end", loss=5)["castle-costs-turn"] == {
        "points": 5
    }


def test_shield_10_doubles_what_knowledge_and_its_buildings_are_said_to_score():
    own, turn = {"knowledge": 8.0}, "place {} at {} die {}, workers die 5, end"
    state = position("shields", shields=[10], storage="k22", placed={11: "bank"}, dice=(1, 5))
    plans = turn.format("k22", 12, 1), "workers die 1, workers die 5, end"
    assert by_kind(state, *plans, loss=8, own=own)["knowledge-scores-at-end"]["points"] == 2 * 4
    state = position("shields", shields=[10], storage="bank", knows=[22])
    found = by_kind(state, turn.format("bank", 11, 3), HIRING, loss=8, own=own)
    assert found["charter"]["points"] == 2 * 4


@pytest.mark.parametrize(
    ("expansions", "owned", "tile", "points"),
    [
        ("extra-tiles", {"placed": {5: "cow3", 9: "pig2"}}, "geese", 2 + 3),
        ("extra-tiles", {"placed": {5: "cow3", 9: "geese"}}, "cow2", 2 + 3 + 2),
        ("shields", {"placed": {27: "cow3"}, "shields": [1]}, "cow2", 2 + 3),
    ],
)
def test_the_herd_that_scores_again_has_the_geese_and_other_pastures(
    expansions, owned, tile, points
):
    state = position(expansions, storage=tile, dice=(4, 5), **owned)
    fill(state, 17)
    plans = f"place {tile} at 10 die 4, workers die 5, end", "workers die 4, workers die 5, end"
    herd = by_kind(state, *plans, loss=5, own={"animals": 5.0})["herd-scores-again"]
    assert (herd["points"], herd["count"]) == (points, points - 2)


def test_a_turn_spent_on_a_shield_is_not_one_without_actions():
    state = position("shields", dice=(4, 4), offer={4: [8]})
    found = by_kind(state, "workers die 4, workers die 4, end", "shield 8 depot 4, end", loss=9)
    assert "shield-costs-turn" in found and "more-actions" not in found


def test_a_raised_region_is_named_with_the_size_that_it_scores_as():
    state = position("inns", edition="2019", storage="inn")
    found = by_kind(state, "place inn at 11 die 3, workers die 5, end", HIRING, loss=9)
    finished = found["finishes-early"]
    assert (finished["region"], finished["points"]) == ((tiles.BUILDING, 1, 2), 3 + 10)
