from dataclasses import replace
from statistics import fmean, stdev

import pytest

from santa_maria_burgundy.ai.bot import RandomBot, ask
from santa_maria_burgundy.ai.levels import make_bot
from santa_maria_burgundy.coach.game_review import screened, settled
from santa_maria_burgundy.coach.luck import expected_scores, luck_of
from santa_maria_burgundy.coach.rollouts import Rollouts
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.decisions import decisions
from santa_maria_burgundy.play.record import Seat, new_record
from santa_maria_burgundy.storage.history.results import deal_digest
from tests.ai.burgundy.positions import turn


def random_game(game_id, seats=2, **options):
    game = get_game(game_id)
    record = new_record(game, game.setup([None] * seats, options), [Seat("A")] * seats, 5)
    state, moves, rng = record.state(), [], Rng(5)
    while not state.over:
        moves += ask(RandomBot(), state, rng)
        state.apply(moves[-1])
    return replace(record, moves=tuple(moves))


@pytest.mark.parametrize(
    ("game_id", "seats", "options"),
    [("burgundy", 3, {}), ("burgundy", 1, {}), ("santa-maria", 2, {"setup": "advanced"})],
)
def test_decisions_cover_the_game_and_none_spans_a_reveal_or_two_seats(game_id, seats, options):
    record = random_game(game_id, seats, **options)
    spans = decisions(record)
    assert [index for span in spans for index in span] == list(range(len(record.moves)))
    assert len(spans[0]) == len(spans[seats - 1]) == 1, "each choice at set-up stands alone"
    state = record.state(0)
    for span in spans:
        seen = set()
        for index in span:
            seen.add((state.mover, state.reveals))
            state.apply(record.moves[index])
        assert len(seen) == 1


def test_a_two_player_game_of_burgundy_has_two_starts_and_fifty_turns():
    assert len(decisions(random_game("burgundy"))) == 52


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.searches
def test_a_verdict_does_not_depend_on_the_unrevealed_deal(game_id):
    record = random_game(game_id)
    spans = decisions(record)
    late = spans[-9:] if game_id == "burgundy" else spans[len(spans) // 3 :]
    span = next(span for span in late if not screened(record, span).settled)
    record = replace(record, moves=record.moves[: span.stop])
    other = replace(record, deal=record.state().redealt(Rng(1)).deal)
    assert deal_digest(record) != deal_digest(other)
    assert settled(record, screened(record, span)) == settled(other, screened(other, span))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_last_decision_expects_the_final_scores(game_id):
    record = random_game(game_id)
    verdict = screened(record, decisions(record)[-1])
    assert verdict.expected == tuple(record.state().scores())
    assert verdict.luck == (0, 0)


class TestLuck:
    """Seat 0 has five goods that only a 5 sells, and no worker; one roll is left."""

    @pytest.fixture
    def rolls(self):
        before = turn((), round=23, last=True, hold=[5] * 5)
        before.players[1].dice = ()
        judge, end = make_bot("burgundy", "hard").new_judge(before), before.parse("end")
        found = []
        for seed in range(30):
            after = before.redealt(Rng(seed))
            after.apply(end)
            luck = luck_of(judge, before, end, expected_scores(judge, after), Rng(seed, "others"))
            found.append((after.players[0].dice, luck))
        return found

    def test_it_favours_the_roll_that_is_needed_and_averages_zero(self, rolls):
        assert all(own == pytest.approx(-rival) for _, (own, rival) in rolls)
        fives = [luck[0] for dice, luck in rolls if 5 in dice]
        far_off = [luck[0] for dice, luck in rolls if set(dice) == {2}]
        others = [luck[0] for dice, luck in rolls if 5 not in dice]
        assert min(fives) > 0 > max([fmean(others), *far_off])
        lucks = fives + others
        assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


def test_rollouts_of_a_last_turn_are_exact():
    state = turn((3,), round=24, last=True, storage=["watchtower"], hold=[3, 3])
    others = [("sell 3 die 3", "end"), ("workers die 3", "end")]
    best = ("place watchtower at 11 die 3", "end")
    assert Rollouts("burgundy", state, 9).losses(best, others, 2, Rng(0)) == [4, 6]
