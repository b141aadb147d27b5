from santa_maria_burgundy.ai.burgundy import ADAPTER
from santa_maria_burgundy.ai.burgundy.openings import random_duchy
from santa_maria_burgundy.burgundy.duchy import duchy_from_rows
from santa_maria_burgundy.core.rng import Rng


def test_random_duchies_are_legal_boards_and_differ():
    layouts = {tuple(random_duchy(Rng(seed)).rows()) for seed in range(20)}
    assert len(layouts) == 20
    for rows in layouts:
        assert tuple(duchy_from_rows("copy", rows).rows()) == rows


def test_training_covers_every_table_but_none_of_the_boards_kept_back():
    games = [ADAPTER.opening(Rng(seed)) for seed in range(150)]
    assert {game.seats for game in games} == {2, 3, 4}
    assert {game.edition.name for game in games} == {"2011", "2019", "special"}
    boards = {player.duchy.name for game in games for player in game.players}
    assert {"random", "2011-1", "se-8"} <= boards
    assert not boards & {f"se-{number}" for number in range(11, 23)}
