"""Seeded random play of every game, with the engine's promises checked at every step.

A game joins through `tests/<its folder>/invariants.py`, which gives:

- `SETUPS`: the set-ups to play, by name. The first has its record checked at every step.
- `check_conserved(state, events)`: no piece has appeared or vanished, given all events so far.
- `unrevealed(state)`: the hidden part of the deal, as values that compare with `==`.
- `weight(state, move)`: how much to favour a move, so that play reaches the rare ones.
- `MUST_OCCUR`: regular expressions, each of which some move played has to match in full.
"""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import import_module

import pytest

from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import GameEnded, Scored
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.records import record_from_json, record_to_json

MOST_MOVES = 5000
RECORD_INTERVAL = 60
ILLEGAL_SAMPLES = 3


def hooks_of(game_id):
    folder = type(get_game(game_id)).__module__.split(".")[1]
    return import_module(f"tests.{folder}.invariants")


def visible(state):
    """All that the state's interface shows, as values that no later move can change."""
    seats = range(state.seats)
    return (
        state.fingerprint(),
        state.to_move,
        state.reveals,
        repr(state.table()),
        [move.notation for move in state.legal_moves()],
        [repr(state.holdings(seat)) for seat in seats],
        [state.breakdown(seat) for seat in seats],
        [state.final_points(seat) for seat in seats],
        state.ranking(),
    )


class RandomGame:
    def __init__(self, game_id, name, hooks=None, copy_interval=1):
        """Clones and redeals, which take most of the time, are checked every so many moves."""
        self.game = get_game(game_id)
        self.hooks = hooks or hooks_of(game_id)
        self.copy_interval = copy_interval
        setup = self.hooks.SETUPS[name]
        self.rng = Rng(1, name)
        seats = [Seat(f"Player {seat}") for seat in range(setup.seats)]
        self.record = new_record(self.game, setup, seats, self.rng.word())
        is_first = name == next(iter(hooks_of(game_id).SETUPS))
        self.record_interval = 1 if is_first else RECORD_INTERVAL * copy_interval
        self.state = self.record.state()
        self.reasons = tuple(self.state.breakdown(0))
        assert self.reasons[: len(self.game.reasons)] == self.game.reasons
        # Cloned afresh for every move, so a field that `clone` forgets makes the two drift apart.
        self.twin = self.state.clone()
        self.events = []
        self.scored = Counter()
        self.once_legal = []

    def play(self):
        for _ in range(MOST_MOVES):
            self.check_position()
            if self.state.over:
                self.check_end()
                return
            self.step()
        pytest.fail("the game does not end")

    def step(self):
        move = self.choose()
        self.twin = self.twin.clone()
        self.twin.advance(move)
        events = self.state.apply(move.notation)
        self.events += events
        for event in events:
            if isinstance(event, Scored):
                self.scored[event.seat, event.reason] += event.points
        self.record = replace(self.record, moves=(*self.record.moves, move))

    def choose(self):
        """Kinds of move start level, however many moves each has; then the game's weights apply."""
        legal = self.state.legal_moves()
        of_kind = Counter(move.kind for move in legal)
        weights = [self.hooks.weight(self.state, move) / of_kind[move.kind] for move in legal]
        left = self.rng.fraction() * sum(weights)
        for move, weight in zip(legal, weights, strict=True):
            left -= weight
            if left < 0:
                return move
        return legal[-1]

    def check_position(self):
        assert self.twin.fingerprint() == self.state.fingerprint()
        self.hooks.check_conserved(self.state, self.events)
        self.check_ledger()
        self.check_notation()
        if self.state.over or len(self.record.moves) % self.copy_interval == 0:
            self.check_copies()

    def check_copies(self):
        seen = visible(self.state)
        assert visible(self.twin) == seen
        self.check_clone(seen)
        self.check_redeal(seen)
        self.check_refusals()
        assert visible(self.state) == seen, "a clone, a redeal or a refusal changed the state"
        if self.state.over or len(self.record.moves) % self.record_interval == 0:
            self.check_record(seen)

    def check_ledger(self):
        for seat, score in enumerate(self.state.scores()):
            breakdown = self.state.breakdown(seat)
            assert tuple(breakdown) == self.reasons
            assert sum(breakdown.values()) == score
            assert breakdown == {reason: self.scored[seat, reason] for reason in breakdown}
        assert {reason for _, reason in self.scored} <= set(self.reasons)

    def check_notation(self):
        legal = self.state.legal_moves()
        assert bool(legal) != self.state.over
        assert len({move.notation for move in legal}) == len(legal)
        for move in legal:
            assert self.state.parse(move.notation) == move
        if legal:
            move = self.rng.choice(legal)
            assert self.state.parse(f" {move.notation.upper().replace(' ', '  ')} ") == move
            self.once_legal.append(move)

    def check_clone(self, seen):
        original = self.state.clone()
        copy = original.clone()
        if not original.over:
            original.advance(self.rng.choice(original.legal_moves()))
            self.state.clone().advance(self.rng.choice(self.state.legal_moves()))
        assert visible(copy) == seen
        assert self.hooks.unrevealed(copy) == self.hooks.unrevealed(self.state)

    def check_redeal(self, seen):
        unrevealed = self.hooks.unrevealed
        before = unrevealed(self.state)
        seed = self.rng.word()
        redealt = self.state.redealt(Rng(seed))
        assert visible(redealt) == seen
        self.hooks.check_conserved(redealt, self.events)
        # Two states that look alike but hide different futures must be redealt alike.
        lookalike = self.state.redealt(self.rng)
        assert unrevealed(lookalike.redealt(Rng(seed))) == unrevealed(redealt)
        assert unrevealed(self.state) == before
        if not self.record.moves:
            assert before != unrevealed(redealt) != unrevealed(lookalike)

    def check_refusals(self):
        """Moves that were legal a moment ago are the near misses; older ones add variety."""
        legal = self.state.legal_moves()
        for pool in (self.once_legal[-8:], self.once_legal):
            for _ in range(ILLEGAL_SAMPLES):
                move = self.rng.choice(pool)
                if move not in legal:
                    with pytest.raises(IllegalMove) as refusal:
                        self.state.apply(move)
                    assert str(refusal.value)

    def check_record(self, seen):
        text = json.dumps(record_to_json(self.record))
        loaded = record_from_json(json.loads(text))
        assert json.dumps(record_to_json(loaded)) == text
        resumed = loaded.state()
        assert visible(resumed)[1:] == seen[1:]  # A fingerprint holds within one set-up only.
        assert self.hooks.unrevealed(resumed) == self.hooks.unrevealed(self.state)

    def check_end(self):
        state = self.state
        assert sum(isinstance(event, GameEnded) for event in self.events) == 1
        assert sorted(state.ranking()) == list(range(state.seats))
        ranked_scores = [state.score(seat) for seat in state.ranking()]
        assert ranked_scores == sorted(state.scores(), reverse=True)
        if state.seats > 1:
            assert state.winners()[0] == state.ranking()[0]


@cache
def played(game_id, name, hooks=None, copy_interval=1):
    """The moves of one checked game."""
    game = RandomGame(game_id, name, hooks, copy_interval)
    try:
        game.play()
    except Exception as error:
        moves = [move.notation for move in game.record.moves]
        error.add_note(f"seed {game.record.seed}, after {len(moves)} moves ending {moves[-8:]}")
        raise
    return game.record.moves


@pytest.mark.parametrize(
    ("game_id", "name"),
    [(game_id, name) for game_id in GAME_IDS for name in hooks_of(game_id).SETUPS],
)
def test_random_play_keeps_every_promise(game_id, name):
    assert played(game_id, name)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_set_ups_cover_every_player_count_and_option(game_id):
    game = get_game(game_id)
    setups = hooks_of(game_id).SETUPS.values()
    assert {setup.seats for setup in setups} == set(game.seat_counts)
    for option in game.options:
        assert {setup.options[option.name] for setup in setups} == set(option.choices)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_random_play_reaches_the_rare_moves(game_id):
    hooks = hooks_of(game_id)
    notations = {move.notation for name in hooks.SETUPS for move in played(game_id, name)}
    missing = [
        pattern
        for pattern in hooks.MUST_OCCUR
        if not any(re.fullmatch(pattern, notation) for notation in notations)
    ]
    assert not missing
