"""A position taken from any turn plays on like its game, and an impossible one is refused."""

import json
from dataclasses import replace
from functools import cache

import pytest

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.positions.composer import composer_of, position_of
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.records import record_from_json, record_to_json
from tests.play.expansion_setups import THOROUGH, WITH_EXPANSIONS
from tests.test_random_play import hooks_of

SETUPS = [(game, name) for game in GAME_IDS for name in hooks_of(game).SETUPS]
SETUPS += [("burgundy", name) for name in WITH_EXPANSIONS]


@cache
def random_game(game_id, name, seed=1):
    hooks, rng = hooks_of(game_id), Rng(seed, name)
    setup = (hooks.SETUPS | WITH_EXPANSIONS)[name]
    record = new_record(get_game(game_id), setup, [Seat("")] * setup.seats, rng.word())
    state, moves = record.state(), []

    def weight(move):
        """Shields are taken and kept, so that positions have them."""
        return {"shield": 5, "drop": 0.02}.get(move.kind, 1) * hooks.weight(state, move)

    while not state.over:
        legal = state.legal_moves()
        moves.append(max(legal, key=lambda move: rng.fraction() ** (1 / weight(move))))
        state.advance(moves[-1])
    return record.with_moves(moves)


def shown(state):
    seats = range(state.seats)
    return (
        state.to_move,
        state.table(),
        [state.holdings(seat) for seat in seats],
        [state.breakdown(seat) for seat in seats],
        list(map(str, state.legal_moves())),
        state.ranking(),
    )


def reread(record):
    return record_from_json(json.loads(json.dumps(record_to_json(record))))


def turn_starts(record):
    """The set-up's moves, and each time that a player has yet to do anything with new dice."""
    state, starts, due = record.state(0), [], True
    for count, move in enumerate(record.moves):
        if state.setting_up or (due and not getattr(state, "closing", 0)):
            starts.append(count)
            due = state.setting_up
        due |= move.ends_turn
        state.advance(move)
    return starts


@pytest.mark.parametrize(("game", "name"), SETUPS)
def test_a_position_plays_on_exactly_like_its_game(game, name):
    record = random_game(game, name)
    starts = turn_starts(record)
    every = 1 if THOROUGH else len(starts) // 4
    for count in {*starts[1::every], starts[-1]}:
        started = reread(position_of(record.with_moves(record.moves[:count])))
        original, copy = record.state(count), started.state()
        assert not started.moves and shown(copy) == shown(original)
        # The bots would also sample the same futures.
        futures = [record.luck.values(each.redealt(Rng(3)).deal) for each in (original, copy)]
        assert all(futures[0][s] == futures[1][s] for s in futures[0] if "blue" not in s)
        for move in record.moves[count:]:
            assert copy.apply(str(move)) is not None
            original.advance(move)
            assert (copy.scores(), copy.to_move) == (original.scores(), original.to_move)
        assert shown(copy) == shown(original)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_position_of_a_game_that_began_from_one(game):
    record = random_game(game, next(name for each, name in SETUPS if each == game and "3p" in name))
    first, second = turn_starts(record)[1], turn_starts(record)[-6]
    started = position_of(record.with_moves(record.moves[:first]))
    middle = turn_starts(record)[12]
    started = position_of(started.with_moves(record.moves[first:middle]))
    again = position_of(reread(started).with_moves(record.moves[middle:second]))
    assert shown(reread(again).state()) == shown(record.state(second))


def typed(game, name, turn=12):
    record = random_game(game, name)
    data = record_to_json(position_of(record.with_moves(record.moves[: turn_starts(record)[turn]])))
    del data["deal"]
    return data


def changed(data, path, value):
    *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
    branch = data["position"]
    for step in way:
        branch = branch[step]
    branch[last] = value
    return data


BURGUNDY, MARIA = ("burgundy", "2p-revision-1"), ("santa-maria", "3p-standard-shared")


@pytest.mark.parametrize(
    ("setup", "path", "value", "cause"),
    [
        (BURGUNDY, "seats.0.storage", ["k1", "k1"], "k1 is there more often than the box has it"),
        (BURGUNDY, "seats.0.storage", ["ship"] * 4, "storage holds at most three"),
        (BURGUNDY, "seats.1.goods", [1, 2, 3, 4], "seats[1]: the hold takes at most three types"),
        (BURGUNDY, "seats.0.duchy", [None] * 37, "a duchy starts with a castle"),
        (BURGUNDY, "seats.0.duchy.0", "ship", "ship lies on a space of another colour"),
        (BURGUNDY, "seats.0.bonuses", {"building": "large"}, "building bonus tiles belong to"),
        (BURGUNDY, "seats.0.silver", -1, "seats[0]: silver: must be at least 0, not -1"),
        (BURGUNDY, "seats.0.silver", True, "expected a whole number, not true"),
        (BURGUNDY, "seats.0.silvr", 1, "did you mean 'silver'"),
        (BURGUNDY, "depots.0.1", "mine", "depots[0][1]: 'mine' is none of ship"),
        (BURGUNDY, "quays.0", [1, 2, 3, 4, 5, 6] * 2, "more goods lie on the quays"),
        (BURGUNDY, "seats.0.sold", [2] * 8, "type 2 is there more often than the box has it"),
        (BURGUNDY, "turn_order", [0, 0], "each seat once"),
        (MARIA, "white_dice", [1] * 10, "must hold 9 white dice"),
        (MARIA, "seats.0.stock", {"wood": 4}, "stock.wood: must be at most 3, not 4"),
        (MARIA, "seats.0.monks", ["station-1"] * 2, "seats[0]: "),
        (MARIA, "seats.0.roads", ["r7c1"], "'r7c1' is not a cell"),
        (MARIA, "seats.0.scholar", "botanist", "only the advanced set-up"),
        (MARIA, "offers", [None] * 4, "each dock has a shipment on offer"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(setup, path, value, cause):
    with pytest.raises(BadInput) as refusal:
        record_from_json(changed(typed(*setup), path, value))
    assert str(refusal.value).startswith("position: ") and cause in str(refusal.value)


@pytest.mark.parametrize("setup", [BURGUNDY, MARIA])
def test_a_seed_gives_the_luck_to_come_but_a_deal_must_agree(setup):
    data = typed(*setup)
    table = record_from_json(data).state().table()
    other = record_from_json(data | {"seed": 5})
    assert other.state().table() == table and not other.unknown
    unrelated = replace(other, origin=None, deal=other.game.deal(other.setup, 99))
    with pytest.raises(BadInput, match="position: the deal cannot have given"):
        record_from_json(data | {"deal": record_to_json(unrelated)["deal"]})


def test_the_middle_of_a_turn_is_no_position():
    record = random_game(*BURGUNDY)
    with pytest.raises(BadInput, match="middle of a turn"):
        position_of(record.with_moves(record.moves[:3]))


def test_a_tile_is_taken_to_be_black_only_if_no_other_slot_is_left():
    """In phase A two players see one mine in depot 5, and the box has two black ones."""
    record = random_game(*BURGUNDY)
    composer = composer_of(record.with_moves(record.moves[:2]))
    draft = composer.captured()
    draft.depots[4][0], draft.black_depot = None, [None] * 4
    draft.seats[0].storage = ["mine"] * 3
    assert not composer.composed(draft)[1]
    draft.seats[1].storage = ["mine"]
    (fault,) = composer.composed(draft)[1]
    assert "mine cannot have left the depots yet" in str(fault.error)
