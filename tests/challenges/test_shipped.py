import pytest

from santa_maria_burgundy.ai.levels import generation_of
from santa_maria_burgundy.ai.requests import BotMoves
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.play.challenge import ACHIEVEMENT, GOLD
from santa_maria_burgundy.play.standing import standing_of
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.solo.challenge_files import shipped_challenges, task_of
from tests.challenges.prover import PROOFS, attempt, shipped

SHIPPED = shipped()


@pytest.mark.parametrize("name", SHIPPED)
def test_a_stored_game_of_this_very_challenge_earns_every_medal(name):
    proof = read_record(PROOFS / f"{name}.json")
    assert task_of(proof) == task_of(SHIPPED[name])
    # A rival of another generation would not make the moves that the proof has stored.
    rivals = [seat for index, seat in enumerate(proof.seats) if index != proof.own_seat]
    assert all(seat.played_generation == generation_of(proof.game.id, seat.bot) for seat in rivals)
    standing = standing_of(proof)
    assert standing.medal == GOLD
    assert all(each.met for goal in standing.goals.values() for each in goal)


@pytest.mark.parametrize("name", [name for name in SHIPPED if len(SHIPPED[name].seats) > 1])
@pytest.mark.searches
def test_the_rivals_answer_the_stored_game_as_it_has_them_do(name):
    proof = read_record(PROOFS / f"{name}.json")
    played, agreed = len(SHIPPED[name].moves), []
    while played < len(proof.moves):
        so_far = proof.with_moves(proof.moves[:played])
        if bot := proof.meta.challenge.bots[so_far.state().mover]:
            answer = BotMoves(so_far, bot).answer(print)
            agreed.append(tuple(answer) == proof.moves[played : played + len(answer)])
        played += len(answer) if bot and agreed[-1] else 1
    # On another kind of processor, a near tie can fall the other way.
    assert agreed and agreed.count(False) <= len(agreed) // 10


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.searches
def test_normal_does_not_reach_gold(name):
    game = attempt(SHIPPED[name], "normal")
    assert game.state().over
    assert standing_of(game).medal != GOLD


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_game_has_a_ladder_of_different_kinds(game_id):
    ladder = [record.meta.challenge for record in shipped_challenges(get_game(game_id))]
    assert [challenge.order for challenge in ladder] == list(range(1, len(ladder) + 1))
    assert len(ladder) >= 12
    assert any(challenge.limits for challenge in ladder)
    assert any(challenge.start and len(challenge.bots) == 1 for challenge in ladder)
    assert any(challenge.start and "expert" in challenge.bots for challenge in ladder)


def test_ids_are_unique_and_every_proof_has_its_challenge():
    count = sum(len(shipped_challenges(get_game(game_id))) for game_id in GAME_IDS)
    assert len(SHIPPED) == count
    assert {path.stem for path in PROOFS.iterdir()} == set(SHIPPED)


def test_each_achievement_is_the_gold_of_a_whole_game():
    wanted = {
        condition.subject
        for record in SHIPPED.values()
        for condition in record.meta.challenge.goals[-1].conditions
        if condition.kind == ACHIEVEMENT and not record.moves
    }
    assert wanted == {"communism", "capitalism", "theocracy", "capracracy", "democracy", "utopia"}
