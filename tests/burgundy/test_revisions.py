"""Where revisions 1 and 2 of the rules differ. The solo board is drawn in `solo_positions`."""

import pytest

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.game import GAME
from tests.burgundy.positions import depot, legal, play, position, purse, refusal
from tests.burgundy.solo_positions import OTHER_MINES, OTHER_SHIPS, solo, track

each_revision = pytest.mark.parametrize("rules", [1, 2])
SIZE_OR_PHASE = {"resolve region", "resolve phase"}
MINE = "place mine at 21 die 5"


def opening(boards, rules=2, **options):
    setup = GAME.setup([GAME.boards().get(board, board) for board in boards], options, rules=rules)
    return GAME.start(setup, GAME.deal(setup, 1))


def first_cells(state):
    return [move.cell for move in state.legal_moves()]


@each_revision
@pytest.mark.parametrize(
    ("board", "edition", "free", "printed"),
    [
        ("2011-1", "2011", [1, 2, 6, 18], [18]),
        ("2011-1", "2019", [1, 2, 6, 18], [18]),
        ("2019-2", "2011", [3, 15, 18, 36], [18]),
        ("2019-2", "2019", [3, 15, 18, 36], [18]),
        ("2011-1", "special", [1, 2, 6, 18], [1, 2, 6, 18]),
        *(("2011-9", e, [2, 15, 20, 34], [2, 15, 20, 34]) for e in ("2011", "2019", "special")),
    ],
)
def test_the_first_castle(rules, board, edition, free, printed):
    def cells(**options):
        return first_cells(opening([board] * 2, rules, edition=edition, **options))

    assert cells() == cells(first_castle="free") == free
    assert cells(first_castle="printed") == printed


def test_the_centre_is_forced_on_every_seat_and_says_why():
    state = opening(["2011-1"] * 3, first_castle="printed")
    for _ in range(3):
        assert "must go in the centre" in refusal(state, "start at 6")
        play(state, "start at 18")
    assert not state.setting_up


def test_the_centre_is_forced_only_if_all_have_the_same_printed_board():
    stock, other = GAME.boards()["2011-1"], GAME.boards()["2011-9"]
    namesake = Duchy(stock.name, other.colours, other.numbers, other.centres)
    assert first_cells(opening(["2011-1", "2019-2"], first_castle="printed")) == [1, 2, 6, 18]
    assert first_cells(opening([namesake] * 2, first_castle="printed")) == [2, 15, 20, 34]
    assert first_cells(opening(["solo-a"], first_castle="printed")) == [6, 17, 26, 28]


@pytest.mark.parametrize(("counter", "silver"), [(49, 0), (46, 3)])
def test_in_revision_1_size_and_phase_are_one_scoring(counter, silver):
    state = solo(storage="mine", counter=counter, silver=silver, rules=1)
    play(state, MINE)
    assert (track(state), purse(state)) == ((0, 45), (silver, 0))
    refusal(state, "resolve phase")
    play(state, "workers")
    assert track(state) == (0, 45)


@pytest.mark.parametrize(("first", "left"), [("resolve region", 10), ("resolve phase", 1)])
def test_a_reset_loses_only_the_excess_of_one_scoring(first, left):
    state = solo(storage="mine", counter=49)
    play(state, MINE)
    assert legal(state) == SIZE_OR_PHASE
    play(state, first)
    assert track(state) == (0, 45)
    play(state, "workers")
    assert track(state) == (left, 45)


def test_each_scoring_has_its_own_offer_of_points():
    state = solo(storage="mine", counter=46, silver=3)
    play(state, MINE, "resolve region")
    assert (track(state), legal(state)) == ((47, 50), {"points 3", "skip"})
    play(state, "points 3", "workers")
    assert (track(state), purse(state)[0]) == ((10, 45), 0)


@pytest.mark.parametrize(
    ("counter", "silver", "asks"), [(39, 0, False), (40, 0, True), (37, 2, False), (37, 3, True)]
)
def test_size_or_phase_is_asked_only_if_the_first_could_reach_the_target(counter, silver, asks):
    state = solo(storage="mine", counter=counter, silver=silver)
    play(state, MINE)
    assert (legal(state) == SIZE_OR_PHASE) == asks


@pytest.mark.parametrize(("counter", "asks"), [(35, False), (36, True)])
def test_of_three_scorings_the_two_largest_decide_whether_to_ask(counter, asks):
    """A watchtower's 4, a size of 1 and a phase of 10."""
    state = solo(storage="watchtower", counter=counter, dice=(1, 3))
    play(state, "place watchtower at 22 die 1")
    assert (legal(state) == SIZE_OR_PHASE | {"resolve effect"}) == asks


def test_equal_scorings_need_no_order():
    """Three knowledge spaces score 6, as does phase C."""
    state = solo(storage="k1", placed={11: "k2", 13: "k3"}, round=10, counter=47)
    play(state, "place k1 at 12 die 3", "workers")
    assert track(state) == (6, 45)


@each_revision
def test_with_rivals_a_region_scores_at_once(rules):
    state = position(
        storage="k1", dice=(2, 3), placed={25: "bank", 34: "k2", 35: "k3"}, rules=rules
    )
    play(state, "place k1 at 30 die 2")
    assert state.score(0) == 6 + 10 and "workers die 3" in legal(state)


def claiming(black, rules=2, **owned):
    """The last mine has been placed and scored, so that a black tile is owed."""
    placed = OTHER_MINES | OTHER_SHIPS
    state = solo(placed=placed, depots={"black": black}, rules=rules, **{"storage": "mine"} | owned)
    play(state, MINE, "resolve region", *["resolve phase"] * (rules - 1))
    return state


@each_revision
def test_a_second_colours_tile_may_be_declined_in_revision_2(rules):
    state = claiming("ship bank", rules)
    assert "must be placed first" in refusal(state, "skip")
    play(state, "claim ship at 19", "resolve colour")
    assert len(legal(state, "claim bank at")) == 9
    assert legal(state) - legal(state, "claim bank at") == ({"skip"} if rules == 2 else set())
    if rules == 1:
        assert "must be placed first" in refusal(state, "skip")
    else:
        assert "or that be skipped" in refusal(state, "workers die 3")
        play(state, "skip")
        assert depot(state, 0) == "bank" and legal(state, "claim") == set()


def test_a_colour_filled_through_a_claimed_tiles_effect_must_be_claimed_for():
    state = claiming("city-hall bank", storage="mine ship")
    play(state, "claim city-hall at 20", "place ship at 19")
    play(state, "resolve colour")
    assert legal(state, "claim bank at") and "skip" not in legal(state)


@each_revision
def test_knowledge_6_of_2019_takes_a_worker_and_a_silver(rules):
    state = position(edition="2019", knows=[6], silver=1, workers=1, rules=rules)
    play(state, "buy mine depot 5 workers 1")
    assert purse(state) == (0, 0)
