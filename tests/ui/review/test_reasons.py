"""The coach's sentences, for positions whose figures follow from the rules."""

from itertools import permutations

import pytest

from santa_maria_burgundy.burgundy import tiles
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.coach.contrast import Contrast, Line, Sequel
from santa_maria_burgundy.coach.verdict import Verdict
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.ui.model.explainer import Explainer, without_repeats
from tests.burgundy.positions import equip, position
from tests.burgundy.solo_positions import solo
from tests.santa_maria import positions as santa
from tests.ui.records import arranged, fresh, random_move

HIRING = "workers die 3, workers die 5, end"


def told(state, best, played, game="burgundy", loss=2.0, **ahead):
    """As for a review of format 1. By default, its look-ahead backs every kind of points."""
    plans = tuple(played.split(", ")), tuple(best.split(", "))
    backing = {"later": dict.fromkeys(state.breakdown(0), loss), "rivals_later": loss}
    verdict = Verdict(0, state.mover, *plans, loss, "inaccuracy", (), (), **(ahead or backing))
    return Explainer(arranged(state, game)).why(state, verdict)


def in_santa_maria(state, best, played, **ahead):
    return " ".join(told(state, best, played, "santa-maria", **ahead))


def test_the_best_plan_needs_no_reason():
    assert told(position(), HIRING, HIRING) == []


@pytest.mark.parametrize(
    ("round", "ending"),
    [
        (5, "in phase B for 9 points: 6 more than in phase E."),
        (9, "for 9 points in the last round of phase B; next round it is worth 2 less."),
        (21, "for 3 points."),
    ],
)
def test_a_region_is_worth_its_size_and_its_phase(round, ending):
    state = position(round=round, storage="bank")
    first = told(state, "place bank at 11 die 3, workers die 5, end", HIRING)[0]
    assert first == f"The better plan finishes the 1-space city {ending}"


def test_a_herd_scores_again():
    state = position(storage="pig2", placed={10: "pig4", 4: "cow3"})
    assert told(state, "place pig2 at 9 die 5, workers die 3, end", HIRING, later={"animals": 6.0})[
        0
    ] == (
        "The better plan scores 6 points with the 2 pigs, as the 4 already in that pasture "
        "score again."
    )


def test_a_bonus_is_won_before_a_rival_and_a_mine_pays_to_the_end():
    mines = {24: "mine", 29: "mine"}
    state = position(round=10, storage="mine", placed=mines)
    equip(state.players[1], placed=mines)
    words = " ".join(told(state, "place mine at 33 die 3, workers die 5, end", HIRING))
    assert "wins the bonus of 5 points before Ben, who is 1 space from it" in words
    state = position(round=10, dice=(4, 5), storage="mine")
    best, played = "place mine at 24 die 4, workers die 5, end", "workers die 4, workers die 5, end"
    assert "pays 3 silver by the end" in told(state, best, played, later={})[0]


def test_a_tile_that_a_rival_needs():
    state = position(dice=(6, 5))
    equip(state.players[1], placed={10: "pig4"})
    best, played = (
        "take pig3 depot 6 die 6, workers die 5, end",
        "workers die 6, workers die 5, end",
    )
    assert (
        "leaves the 3 pigs in depot 6 to Ben, who could score 7 points"
        in told(state, best, played, rivals_later=2.0)[0]
    )


def test_a_tile_without_a_space_and_a_discard():
    full = {24: "mine", 29: "mine", 33: "mine"}
    state = position(storage="ship ship bank", placed=full)
    words = told(
        state, HIRING, "take mine depot 5 die 5, discard bank, workers die 3, end", loss=8.0
    )
    assert words[:2] == [
        "The move played takes the Mine, which no empty space can take.",
        "The move played overfills the storage and has to discard the Bank.",
    ]


def test_discarding_two_alike_against_one_of_them_and_another():
    state = position(storage="ship ship bank")
    taking = "take cow2 depot 3 die 3, discard ship, take mine depot 5 die 5, discard {}, end"
    words = told(state, taking.format("ship"), taking.format("bank"))
    assert "The move played discards the Bank; the better plan gives up the Ship instead." in words


def test_the_look_ahead_chooses_among_true_facts():
    state = position(storage="bank", hold=(5, 5, 5))
    best = "place bank at 11 die 3, sell 5 die 5, end"
    assert "finishes the 1-space city" in told(state, best, HIRING, later={"regions": 9.0})[0]
    assert "sells 3 honey for 6 points" in told(state, best, HIRING, later={"sales": 6.0})[0]


def test_a_later_deed_and_a_reply_are_worded_for_any_plan():
    state = position(dice=(6, 5))
    state.players[1].dice = (6, 3)
    plans = (
        ("workers die 6", "workers die 5", "end"),
        ("take pig3 depot 6 die 6", "workers die 5", "end"),
    )
    sequel = Sequel(0, "bonus", (tiles.MINE,), (0.8, 0.1), (4.0, 0.5))
    line = Line(("take pig3 depot 6 die 6",), 1)
    contrast = Contrast({"colour-bonus": 4}, {"animals": 6}, (0, 6), line=line, sequels=(sequel,))
    verdict = Verdict(0, 0, *plans, 10.0, "blunder", (), (), contrast=contrast)
    assert Explainer(arranged(state, "burgundy")).why(state, verdict, "your try")[:2] == [
        "Your try allows a reply that the better plan spoils: "
        "Ben takes 3 pigs from depot 6 with a 6.",
        "After the better plan, Ann then wins the mine bonus in 80% of the playouts; after your "
        "try, in 10%.",
    ]


def test_the_solo_target():
    state = solo(counter=46, hold=(5, 5))
    assert told(state, "sell 5 die 5, workers, workers die 3, end", HIRING)[0] == (
        "The better plan reaches the target of 50 and earns an extra action; the move played "
        "stops 4 short."
    )


def test_a_line_that_fires_more_buildings():
    state, _ = santa.position("WG W. G.")
    best = "line column 1 white 1, gain 1 wood, gain 1 wood, gain 1 grain, end"
    assert (
        "fires 3 buildings in column 1, for 2 wood and 1 grain; the move played fires 1 in column 2"
    ) in in_santa_maria(state, best, "line column 2 white 2, gain 1 grain, end")


def test_a_full_row_scores_its_colonists():
    state, _ = santa.position("21WG", owns="2 wood")
    best, played = (f"expand d1 at {cell} turn 0 pay 2 wood, end" for cell in ("r1c5", "r4c5"))
    assert "fills row 1, whose colonists then score 4 points" in in_santa_maria(state, best, played)


def test_a_shipment_completes_a_set():
    state, player = santa.position("S", owns="wood + sugar")
    santa.dock(player, 1, 1, 0, 1)
    best, played = (f"line column 1 white 1, ship dock {n} pay 1 wood 1 sugar" for n in (3, 1))
    assert "worth 2 points at dock 3, which completes a set, for 3 more" in in_santa_maria(
        state, best, played
    )


def test_retiring_with_dice_and_the_conquistador_lead():
    state, _ = santa.position("Q")
    best = "line column 1 white 1, conquistador, end"
    words = in_santa_maria(
        state, best, "retire 1, gain 2 coins, end", loss=12.0, later={"conquistadors": 4}
    )
    assert "retires with 4 dice still unused" in words
    assert "wins 4 points this year instead of 0" in words


def test_a_bishop_is_worth_what_he_counts():
    state, player = santa.position("R")
    santa.dock(player, 3, 0, 0, 0)
    santa.at_monk(state)
    assert spaces.ONE_DOCK in state.spaces
    words = in_santa_maria(
        state,
        "monk on one-dock, skip, end",
        "monk on square, skip, end",
        loss=8.0,
        later={"bishops": 4.0},
    )
    assert "Bishop of one dock, who costs 2 points and so far scores 6" in words
    assert "Bishop of the square, who costs 2 points and so far scores 0" in words


def random_plan(state, rng):
    after, plan = state.clone(), []
    while after.reveals == state.reveals and after.mover == state.mover and "end" not in plan:
        plan.append(random_move(after, rng).notation)
        after.apply(plan[-1])
    return ", ".join(plan)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        *((game, seats, {}) for game in GAME_IDS for seats in (1, 3)),
        ("burgundy", 2, {"expansions": EXPANSION_IDS, "boards": "deal", "route_order": "chosen"}),
    ],
)
def test_any_two_plans_get_sentences_that_the_hidden_deal_does_not_change(game, seats, options):
    state, rng = fresh(*[None] * seats, game=game, options=options).state(), Rng(5)
    while not state.over:
        plans = dict.fromkeys(random_plan(state, rng) for _ in range(4))
        for best, played in permutations(plans, 2):
            words = told(state, best, played, game)
            assert len(words) <= 3 and all(each.endswith(".") for each in words)
            assert told(state.redealt(rng), best, played, game) == words
        for notation in next(iter(plans)).split(", "):
            state.apply(notation)


def test_goods_bought_at_the_market():
    state, _ = santa.position("W", owns="6 coins")
    played = "buy wood, buy wood, expand d1 at r4c5 turn 0 pay 2 wood, end"
    words = in_santa_maria(state, "line column 1 white 1, gain 1 wood, end", played)
    assert "pays the market 6 coins for 2 wood" in words


def test_the_better_plan_is_named_once_for_several_reasons():
    sells, loads = "The better plan sells wine.", "The better plan loads cloth."
    others = ["The move played wastes a die.", "The better plan’s tile gives wood."]
    assert without_repeats([sells, *others]) == [sells, *others]
    listed = ["The better plan:", "• sells wine.", "• loads cloth."]
    assert without_repeats([sells, loads, *others]) == [*listed, *others]
    assert without_repeats([*others, sells, loads])[0] == others[0], "the ranking stays"
