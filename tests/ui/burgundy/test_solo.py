"""The solo game's table. The board is drawn in `tests.burgundy.solo_positions`."""

import pytest

from santa_maria_burgundy.burgundy.islands import built_in_islands
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.games.burgundy.rivers import courses
from santa_maria_burgundy.ui.kit.cards import ANSWER
from tests.burgundy.positions import play
from tests.burgundy.solo_positions import OTHER_MINES, OTHER_SHIPS, all_but, solo
from tests.ui.driver import Manner
from tests.ui.looking import lines, tags_on
from tests.ui.records import arranged
from tests.ui.whole_games import check_the_result, play_to_the_end, start_game

SHIP = {"storage": "ship", "placed": {16: "bank"}, "hold": [1, 1, 2, 3, 4, 6], "workers": 2}
LOADED = ["place ship at 15 die 3", "load 1"]
TOWER = {"storage": "watchtower", "counter": 47, "workers": 2}
SALE = {"hold": [3], "counter": 45, "silver": 2}
MINES = {"storage": "mine", "placed": OTHER_MINES}
CHAIN = MINES | {"placed": OTHER_MINES | OTHER_SHIPS, "depots": {"black": "ship bank k7 cow4"}}
CHAINED = ["place mine at 21 die 5", "resolve colour", "claim ship at 19", "resolve colour"]
CHOICES = {
    "blank": ({"storage": "blank"}, [], "place blank at 21 die 5"),
    "river": ({"storage": "ship", "placed": {15: "ship"}}, [], "place ship at 9 die 3"),
    "exchange": (SHIP, LOADED, "exchange cow4"),
    "no exchange": (SHIP, LOADED, "skip"),
    "keep": (SHIP, [*LOADED, "exchange k7"], "keep 4"),
    "effect first": (TOWER, ["place watchtower at 22 die 3"], "resolve effect"),
    "region first": (TOWER, ["place watchtower at 22 die 3"], "resolve region"),
    "phase first": (TOWER, ["place watchtower at 22 die 3"], "resolve phase"),
    "further claim": (CHAIN, CHAINED, "claim bank at 20"),
    "no further claim": (CHAIN, CHAINED, "skip"),
    "colour first": (MINES | {"counter": 45}, ["place mine at 21 die 5"], "resolve colour"),
    "points": (SALE, ["sell 3 die 3"], "points 3"),
    "no points": (SALE, ["sell 3 die 3"], "skip"),
    "extra action": (SALE, ["sell 3 die 3", "points 3"], "take pig3 depot 6"),
    "claim": (MINES, ["place mine at 21 die 5"], "claim cow4 at 18"),
}


def words_on_table(user):
    labels = [piece.look for piece in user.presenter.pieces if isinstance(piece.look, Label)]
    return {part for label in labels for part in label.parts}


@pytest.mark.parametrize("manner", Manner)
@pytest.mark.parametrize("choice", CHOICES)
def test_each_solo_choice_is_made_on_the_board(launch, choice, manner):
    owned, before, move = CHOICES[choice]
    state = solo(**owned)
    play(state, *before)
    user = launch(arranged(state))
    user.play(move, manner=manner)
    assert user.moves[0] == move


def test_the_table_shows_the_counter_the_spaces_and_the_rounds(launch):
    user = launch(arranged(solo(round=6, counter=12, target=35, placed=OTHER_MINES)))
    assert {"12 of 35", "23 more for an extra action", "3 of 37", "19"} <= words_on_table(user)


def test_a_preview_counts_the_points_that_wait_to_be_ordered(launch):
    user = launch(arranged(solo(**TOWER)))
    user.lift((spots.STORED, 0, 0))
    user.carry((spots.CELL, 0, 22))
    assert "+15 common/points" in tags_on(user, (spots.CELL, 0, 22))
    user.release()
    user.hover((spots.PART, 1))
    assert user.note == "Gains 4 points. Reaches the target, wasting 1 point."


def test_the_log_gives_each_scoring_to_its_own_tile(launch):
    user = launch(arranged(solo(**TOWER | {"storage": "watchtower cow2"})))
    for move in ("place watchtower at 22 die 3", "resolve effect", "place cow2 at 18"):
        user.play(move)
    assert lines(user.table.log)[-5:] == [
        "Ann now scores the watchtower: 4 points.",
        "Ann reaches 50 and earns an extra action. The next target is 45.",
        "Ann places 2 cows on a 6: 2 points.",
        "Ann now scores the region: 1 point.",
        "Ann now scores the phase bonus: 10 points.",
    ]


def test_declining_a_further_tile_asks_first_and_is_logged(launch):
    state = solo(**CHAIN)
    play(state, *CHAINED)
    user = launch(arranged(state))
    user.click(spots.SKIP)
    assert user.moves == [] and "could still place" in user.table.scene.hand.question.text
    user.click((ANSWER, 0))
    assert "Ann declines the further tile." in lines(user.table.log)


def test_the_slot_that_the_white_die_emptied_names_its_tile(launch):
    user = launch(arranged(solo(white=3, dice=(3, 5))))
    user.play("workers die 3")
    user.play("workers die 5")
    user.settle()
    assert user.presenter.tip((spots.SUPPLY, 3, 0)).title == "Removed: 2 cows"
    assert "A white 3 would remove it." in user.presenter.tip((spots.SUPPLY, 3, 1)).worth
    assert lines(user.table.log)[-1] == "The white die removes 2 cows from depot 3."


def test_a_black_tile_dropped_on_the_wrong_colour_says_why(launch):
    state = solo(**MINES)
    play(state, "place mine at 21 die 5")
    user = launch(arranged(state))
    user.drag((spots.SUPPLY, 0, 1), (spots.CELL, 0, 36))
    assert (user.moves, user.note) == ([], "A tile must go on a space of its own colour.")


def test_the_last_space_wins(launch):
    user = launch(arranged(solo(round=20, storage="blank", placed=all_but(21))))
    user.play("place blank at 21 die 5")
    assert user.state.winners() == [0]
    assert user.table.log.latest() == "All 37 spaces filled in 21 rounds"


@pytest.mark.parametrize("board", built_in_islands().values(), ids=lambda board: board.name)
def test_a_river_runs_from_edge_to_edge_and_touches_no_other_cell(board):
    centres = [complex(*centre) for centre in board.centres]
    for ends, course in zip(board.rivers, courses(board), strict=True):
        points = [complex(*point) for point in course]
        assert abs(points[0] - centres[ends[0]]) == pytest.approx(0.5)
        assert abs(points[-1] - centres[ends[1]]) == pytest.approx(0.5)
        others = [centre for cell, centre in enumerate(centres) if cell not in ends]
        assert min(abs(point - centre) for point in points for centre in others) > 0.68


def test_one_player_is_offered_the_islands_and_the_target(launch):
    user = launch()
    user.push(user.window.current.new_game_buttons["burgundy"])
    screen = user.window.current
    board, target = screen.seats[0].board, screen.options["target"]
    assert "solo-a" not in board.offer.names and not target.isVisible()
    user.push(screen.counts.button(1))
    assert board.value == "solo-a" and "2011-1" not in board.offer.names
    assert target.isVisible() and target.currentData() == 50
    assert not screen.options["tie_break"].isVisible() and not screen.random_first.isVisible()
    board.choose("solo-b")
    target.choose(46)
    user.push(screen.start)
    assert (user.state.player.duchy.name, user.state.target) == ("solo-b", 46)


def test_a_whole_solo_game_by_mouse(launch):
    user = launch()
    start_game(user, "burgundy", [""], seed=13, target=45)
    play_to_the_end(user, seed=3)
    assert check_the_result(user).state().holdings(0)["rounds"] == 25
