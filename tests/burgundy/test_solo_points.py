"""The solo game's counter, targets and follow-ups. The board is drawn in `solo_positions`."""

import pytest

from santa_maria_burgundy import Rng, new_game
from santa_maria_burgundy.burgundy import moves, pending, solo_parts, solo_placing
from santa_maria_burgundy.burgundy.events import ClaimLapsed
from tests.burgundy.invariants import weight
from tests.burgundy.positions import depot, legal, play, points, purse, refusal, stored
from tests.burgundy.solo_positions import OTHER_MINES, OTHER_SHIPS, solo, track

BOTH = {"resolve effect", "resolve region"}


def has_extra_action(state):
    return {"workers", "take ship depot 1", "take pig3 depot 6"} <= legal(state)


def test_goods_sell_for_two_points_a_tile_which_are_no_part_of_the_score():
    state = solo(hold=[3, 3, 3])
    play(state, "sell 3 die 3")
    assert (track(state), purse(state), points(state)) == ((6, 50), (1, 0), {"spaces": 1})


@pytest.mark.parametrize(("target", "lowered"), [(50, 45), (47, 42), (10, 5), (7, 5), (5, 5)])
@pytest.mark.parametrize("excess", [0, 3])
def test_reaching_the_target_resets_the_counter_and_gives_an_action(target, lowered, excess):
    state = solo(hold=[3, 3], target=target, counter=target - 4 + excess)
    play(state, "sell 3 die 3")
    assert track(state) == (0, lowered) and has_extra_action(state)
    assert "for the target" in refusal(state, "workers die 5")
    play(state, "workers")
    assert "workers die 5" in legal(state)


def test_the_extra_action_can_reach_the_next_target():
    state = solo(hold=[3, 6, 6, 6], target=10, counter=8)
    play(state, "sell 3 die 3", "sell 6")
    assert track(state) == (0, 5) and has_extra_action(state)


@pytest.mark.parametrize(("edition", "allowed"), [("2011", False), ("2019", True)])
def test_a_purchase_before_the_extra_action_goes_by_the_edition(edition, allowed):
    state = solo(hold=[3], counter=48, silver=1, edition=edition)
    play(state, "sell 3 die 3")
    assert ("buy k7 depot black" in legal(state)) == allowed


def test_missing_points_can_be_bought_with_the_silver_of_the_sale_itself():
    state = solo(hold=[3], counter=45, silver=2)
    play(state, "sell 3 die 3")
    assert legal(state) == {"points 3", "skip"}
    assert "the 3 points missing" in refusal(state, "points 2")
    declined = state.clone()
    play(state, "points 3")
    assert (track(state), purse(state)) == ((0, 45), (0, 0)) and has_extra_action(state)
    play(declined, "skip")
    assert (track(declined), purse(declined)) == ((47, 50), (3, 0))


def test_points_are_offered_only_with_a_scoring_and_within_reach_of_the_target():
    short = solo(hold=[3], counter=45, silver=1)
    play(short, "sell 3 die 3")
    scoreless = solo(storage="k17", counter=49, silver=5)
    play(scoreless, "place k17 at 12 die 3")
    assert "workers die 5" in legal(short) & legal(scoreless)


@pytest.mark.parametrize(
    ("tile", "edition", "expected"),
    [
        ("k15", "2011", 6),
        ("k15", "2019", 4),
        ("k22", "2011", 8),
        ("k17", "2011", 0),
        ("k24", "2011", 8),
        ("k25", "2011", 3),
    ],
)
def test_knowledge_scores_when_it_is_placed(tile, edition, expected):
    placed = {16: "bank", 22: "bank", 18: "cow2", 14: "pig3"}
    state = solo(storage=tile, edition=edition, placed=placed, sold=[1, 1, 4])
    play(state, f"place {tile} at 12 die 3")
    assert track(state) == (expected, 50)


def test_knowledge_does_not_score_what_comes_later():
    state = solo(storage="k22 bank", dice=(3, 2))
    play(state, "place k22 at 12 die 3", "place bank at 16 die 2")
    assert (track(state), purse(state)) == ((0, 50), (2, 0))


@pytest.mark.parametrize(("edition", "each"), [("2011", 2), ("special", 3)])
def test_knowledge_26_counts_completed_colours(edition, each):
    state = solo(storage="mine k26", placed=OTHER_MINES, edition=edition, depots={"black": ""})
    play(state, "place mine at 21 die 5", "place k26 at 12 die 3")
    assert track(state) == (11 + each, 50)


def test_a_full_colour_gives_a_black_tile_on_any_number_and_no_points():
    state = solo(storage="mine", placed=OTHER_MINES | {16: "bank"}, depots={"black": "bank k7"})
    play(state, "place mine at 21 die 5")
    assert track(state) == (11, 50)
    assert legal(state) == {f"claim bank at {cell}" for cell in (2, 4, 22)} | {
        f"claim k7 at {cell}" for cell in (11, 12, 13, 27)
    }
    assert "already has a building" in refusal(state, "claim bank at 20")
    assert "must touch" in refusal(state, "claim bank at 33")
    assert "own colour" in refusal(state, "claim bank at 18")
    assert "must be placed first" in refusal(state, "skip")
    play(state, "claim bank at 2")
    assert (purse(state), stored(state), depot(state, 0)) == ((2, 0), "", "k7")


def test_the_black_tile_lapses_when_none_fits():
    state = solo(storage="mine", placed=OTHER_MINES, depots={"black": "mine castle"})
    state.player.touched &= ~(1 << 26)
    assert ClaimLapsed(0) in play(state, "place mine at 21 die 5")
    assert "workers die 3" in legal(state) and depot(state, 0) == "mine castle"


def test_a_black_tile_that_fills_another_colour_earns_the_next():
    state = solo(
        storage="mine", placed=OTHER_MINES | OTHER_SHIPS, depots={"black": "ship k7"}, rules=1
    )
    play(state, "place mine at 21 die 5", "resolve region", "claim ship at 19")
    assert legal(state) == BOTH | {"resolve colour"}
    play(state, "resolve colour", "claim k7 at 12")
    assert depot(state, 0) == "" and state.score(0) == 11


def test_the_order_of_two_scorings_decides_what_is_lost():
    state = solo(storage="watchtower", counter=47, dice=(1, 3), rules=1)
    play(state, "place watchtower at 22 die 1")
    assert legal(state) == BOTH
    other = state.clone()
    play(state, "resolve effect")
    assert track(state) == (0, 45) and has_extra_action(state)
    play(state, "workers")
    play(other, "resolve region", "workers")
    assert (track(state), track(other)) == ((11, 45), (4, 45))


@pytest.mark.parametrize(
    ("counter", "silver", "asks"), [(38, 0, False), (39, 0, True), (36, 2, False), (36, 3, True)]
)
def test_the_order_is_asked_only_if_the_first_scoring_could_reach_the_target(counter, silver, asks):
    state = solo(storage="watchtower", counter=counter, silver=silver, dice=(1, 3), rules=1)
    play(state, "place watchtower at 22 die 1")
    assert (legal(state) == BOTH) == asks


def test_a_castles_action_can_come_before_its_region():
    owned = {"storage": "castle", "placed": {5: "cow2"}, "dice": (4, 3), "hold": [1, 1]}
    far = solo(**owned)
    play(far, "place castle at 6 die 4")
    assert track(far) == (11, 50) and has_extra_action(far)
    near = solo(counter=46, **owned)
    play(near, "place castle at 6 die 4", "resolve effect", "sell 1", "workers")
    assert track(near) == (11, 45)


def test_a_banks_silver_is_there_for_the_points_of_its_region():
    state = solo(storage="bank", counter=37, dice=(1, 3))
    play(state, "place bank at 22 die 1")
    assert legal(state) == {"points 2", "skip"}


def test_animals_score_the_herd_as_it_was_when_they_were_placed():
    state = solo(storage="cow2 cow3", castle=6, counter=45, dice=(2, 3), placed={13: "k1"}, rules=1)
    play(state, "place cow2 at 5 die 2", "resolve region", "place cow3 at 18")
    assert track(state) == (3 + 2, 45)


def outcomes(state, depth):
    """Every way for the stack to come back down to `depth` decisions."""
    if len(state.pending) <= depth:
        return {state.fingerprint()}
    found = set()
    for move in state.legal_moves():
        after = state.clone()
        after.advance(move)
        found |= outcomes(after, depth)
    return found


def unasked_orders(seed, rules):
    """Placements of a random game whose parts the engine orders by itself, before it has."""
    state = new_game("burgundy", 1, seed=seed, boards=f"solo-{'ab'[seed % 2]}", rules=rules)
    rng = Rng(seed)
    while not state.over:
        for move in state.legal_moves():
            if isinstance(move, moves.Place) and move.die:
                trial = state.clone()
                solo_placing.place(trial, trial.player, move.tile, move.cell)
                kept = list(trial.player.storage)
                kept.remove(move.tile)
                trial.player.storage = tuple(kept)
                several = trial.owed == pending.NEXT_PART and len(trial.legal_moves()) > 1
                if several and solo_parts.obvious_part(trial, trial.player, trial.parts[-1]):
                    yield trial
        state.advance(max(state.legal_moves(), key=lambda m: weight(state, m) * rng.fraction()))


@pytest.mark.parametrize("rules", [1, 2])
def test_where_the_engine_does_not_ask_every_order_has_the_same_outcomes(rules):
    trials = [trial for seed in range(6) for trial in unasked_orders(seed, rules)]
    assert len(trials) > 50
    for trial in trials:
        results = []
        for move in trial.legal_moves():
            after = trial.clone()
            after.advance(move)
            results.append(outcomes(after, 0))
        assert all(result == results[0] for result in results)
