"""The parts of each figure: they add up in any game, and are what the rules say by hand."""

from collections import Counter
from itertools import product

import pytest

from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, MINE, TILE_NAMED
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.counting.parts import coming_parts, scored_parts
from santa_maria_burgundy.play.tree import Position
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.moves import ExtraStep
from santa_maria_burgundy.ui.model.frontend import get_frontend
from tests.burgundy import positions as duchy
from tests.play.keen import keen_game
from tests.santa_maria import positions as colony


def random_line(game, seats, seed):
    record = keen_game(game, seats, seed)
    return Position(record.state(0)).after(record.moves).line()


def sums(parts):
    found = Counter()
    for part in parts:
        found[part.reason] += part.points
    return nonzero(found)


def nonzero(points):
    return {reason: amount for reason, amount in points.items() if amount}


def after(state, *notations):
    position = Position(state)
    for notation in notations:
        position = position.after([position.state.parse(notation)])
    return position


def of(parts, reason):
    return [part for part in parts if part.reason == reason]


def cells(part):
    return sorted(place[1] for place in part.counted if place[0] != "bonus")


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_parts_add_up_to_every_figure_and_lie_on_the_board(qapp, game):
    counting, met = get_frontend(game).counting(), set()
    for seats, seed in product((1, 2, 3, 4), range(4)):
        line = random_line(game, seats, seed)
        for position in (*line[60::120], line[-1]):
            state = position.state
            for seat in range(seats):
                scored, coming = scored_parts(game, position, seat), coming_parts(game, state, seat)
                conceded = coming_parts(game, state, seat, conceded=True)
                assert sums(scored) == nonzero(state.breakdown(seat))
                assert sums(coming) == nonzero(state.points_to_come(seat))
                assert sums(conceded) == nonzero(state.final_points(seat))
                places = {piece.key for piece in counting.board(state, seat, False).pieces}
                for part in (*scored, *coming):
                    item = counting.item(part, state, seat)
                    assert item.title and item.lit <= places, part
                    met.add(part.reason)
    worked_by_hand = {"religion", "shipment-sets"}  # Random play hardly gets that far.
    assert met >= set(state.breakdown(0)) - worked_by_hand


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_points_that_a_position_starts_with_are_one_part_a_reason(game):
    line = random_line(game, 2, 1)
    middle, end = line[len(line) * 3 // 4], line[-1]
    position = Position(middle.state).after(end.moves()[middle.depth :])
    seat = middle.state.ranking()[0]
    parts = scored_parts(game, position, seat)
    given = [(part.reason, part.points) for part in parts if part.given]
    assert given and given == list(nonzero(middle.state.breakdown(seat)).items())
    assert sums(parts) == nonzero(end.state.breakdown(seat))


def test_a_herd_counts_its_own_species_in_its_own_pasture():
    placed = {4: "cow4", 5: "sheep2", 27: "cow2"}
    state = duchy.position(placed=placed, storage="cow3", workers=6, round=7)
    (herd,) = scored_parts("burgundy", after(state, "place cow3 at 10 die 3"), 0)
    assert (herd.reason, herd.points, herd.count, herd.period) == ("animals", 7, 7, 1)
    assert (cells(herd), herd.source) == ([4, 10], ("cell", 10))


def test_the_last_mine_scores_its_region_its_phase_and_its_colour():
    first, second, last = duchy.new_game().players[0].duchy.colour_cells[MINE]
    placed = {first: "mine", last: "mine"}
    state = duchy.position(placed=placed, storage="mine", workers=6, round=12)
    parts = scored_parts("burgundy", after(state, f"place mine at {second} die 3"), 0)
    assert [(part.reason, part.points, part.subject, part.period) for part in parts] == [
        ("regions", 6, MINE, 2),
        ("phase-bonus", 6, MINE, 2),
        ("colour-bonus", 5, MINE, 2),
    ]
    assert all(cells(part) == [first, second, last] for part in parts)
    assert ("bonus", MINE) in parts[-1].counted


def test_each_knowledge_tile_names_what_it_counted():
    board = duchy.new_game().players[0].duchy
    towns, fields = board.colour_cells[BUILDING], board.colour_cells[ANIMAL]
    placed = {towns[0]: "bank", towns[1]: "church", towns[-1]: "bank"}
    placed |= {fields[0]: "cow2", fields[1]: "cow3", fields[2]: "pig2"}
    state = duchy.position(placed=placed, knows=(3, 15, 16, 22, 24, 25), sold=(1, 1, 1, 4))
    parts = of(coming_parts("burgundy", state, 0), "knowledge")
    found = {part.subject.name: (part.count, part.points, cells(part)) for part in parts}
    assert found == {
        "k15": (2, 6, [1, 4]),
        "k16": (0, 0, []),
        "k22": (2, 8, [towns[0], towns[-1]]),
        "k24": (2, 8, list(fields[:3])),
        "k25": (4, 4, [1, 4]),
    }
    assert parts[0].subject is TILE_NAMED["k15"]


def test_each_bishop_names_its_cells_or_ships():
    bishops = (spaces.SQUARE, spaces.ONE_DOCK, spaces.CONNECTED_CITIES, spaces.LARGEST_AREA)
    state, player = colony.position("H1C... WWG... WWM... .....C", has=bishops)
    colony.dock(player, 1, 7, 1, 2, points=2)
    parts = coming_parts("santa-maria", state, 0)
    square, dock, cities, area = of(parts, "bishops")
    assert (square.points, cells(square)) == (4, [0, 1, 2, 6, 7, 8, 12, 13, 14])
    assert (dock.points, dock.count) == (12, 7)  # 14, but for its cap.
    assert dock.counted == {("ship", 1, number) for number in range(7)}
    assert (cities.points, cells(cities)) == (2, [2])
    assert (area.points, cells(area)) == (8, [6, 7, 12, 13])
    assert [part.points for part in of(parts, "bishop-costs")] == [-2] * 4
    (one_set,) = of(parts, "shipment-sets")
    assert one_set.counted == {("ship", dock, 0) for dock in range(4)}


def test_a_colonist_counts_in_its_row_and_in_its_column():
    state, _ = colony.position("2WWWW1 W 1 W W W", owns="4 coins + gem + wood")
    parts = coming_parts("santa-maria", state, 0)
    lines = [(part.subject, part.points) for part in of(parts, "colonists")]
    assert lines == [((False, 1), 3), ((True, 1), 3)]
    assert [(part.count, part.points) for part in of(parts, "coins")] == [(4, 2)]


def test_points_won_in_play_name_their_building_and_their_dock():
    state, player = colony.position("P", "3 coins", legend={"P": "city: 2 points"})
    colony.dock(player, 0, 0, 0, 2)
    position = after(state, "line column 1 white 1")
    while position.state.mover == 0:
        position = position.after([position.forced or position.state.parse("end")])
    position = position.after(map(position.state.parse, ["retire 2", "skip", "end", "retire 1"]))
    while position.state.owed:
        position = position.after([position.forced])
    building, income = scored_parts("santa-maria", position, 0)
    assert (building.reason, building.points, building.source) == ("buildings", 2, ("cell", 0))
    assert (income.reason, income.points, income.subject, income.count) == ("dock-income", 2, 3, 2)


def test_the_steps_past_the_end_of_the_religion_track_are_one_part():
    state, player = colony.position("R", "1 grain")
    player.religion = 17
    position = after(state, "line column 1 white 1", "religion")
    (extra,) = (move for move in position.state.legal_moves() if isinstance(move, ExtraStep))
    (steps,) = scored_parts("santa-maria", position.after([extra]), 0)
    assert (steps.reason, steps.points, steps.count) == ("religion", 2, 2)
