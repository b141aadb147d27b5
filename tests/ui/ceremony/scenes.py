"""Positions just before a big moment. The board is drawn in `tests.burgundy.positions`."""

from santa_maria_burgundy.ui.games.burgundy.spots import CELL, STORED
from tests.burgundy.positions import equip, pass_turn
from tests.santa_maria import positions as colony
from tests.ui.burgundy.test_gestures import dealt
from tests.ui.records import arranged

LAST_MINE = (STORED, 0, 0), (CELL, 0, 33)


def before_the_last_mine():
    """Three spaces score 6, phase A adds 10, and the first of two to finish a colour wins 5."""
    return arranged(dealt(storage="mine", placed={24: "mine", 29: "mine"}))


def last_die_of_phase_a():
    """Ben has it, and two mines. Ann starts the next round."""
    state = dealt(round=4)
    pass_turn(state)
    equip(state.players[1], dice=(5,), placed={24: "mine", 29: "mine"}, hold=[5, 5])
    return arranged(state)


def in_colony(picture, **arrangement):
    state, _ = colony.position(picture, **arrangement)
    state.white = tuple(sorted(state.deal.rolls[0].white))
    return state


def last_to_retire(seats=2, space=0, **options):
    """In year 1, with the first seat's conquistador on that space and nobody else's on any."""
    state = in_colony("", seats=seats, **options)
    state.players[0].conquistador, state.conquistadors = space, (0,) if space else ()
    for _ in range(seats - 1):
        colony.retire(state)
    return arranged(state, "santa-maria")
