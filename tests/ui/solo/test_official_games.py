"""Each rulebook's solo game, by mouse, through to a medal that outlives the window."""

from pathlib import Path

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.solo.deals import solo_game
from santa_maria_burgundy.ui.features.solo import official
from santa_maria_burgundy.ui.games.burgundy.solo_goals import next_medal
from tests.ui.solo.playing import (
    begin,
    burgundy_decisions,
    first_good_game,
    last_screen,
    open_solo,
    play_decisions,
    santa_maria_decisions,
)
from tests.ui.test_table import choose_from_menu


def medal_for(score, *thresholds):
    return ("Bronze", "Silver", "Gold")[sum(score >= each for each in thresholds) - 1]


def test_santa_maria(launch, monkeypatch):
    game = get_game("santa-maria")
    seed, decisions, score = first_good_game(
        lambda seed: solo_game(game, None, {}, seed), 100, santa_maria_decisions
    )
    monkeypatch.setattr(official, "fresh_seed", lambda: seed)
    user = launch()
    begin(user, open_solo(user, "santa-maria").official.play)
    sheet, medal = play_decisions(user, decisions), medal_for(score, 100, 120, 150)
    assert sheet.medal.name.text() == medal
    assert sheet.headline.text() == f"Player 1 wins with {score} points"
    assert ("Democracy" in [each.accessibleName() for each in sheet.medal.badges]) == (score >= 120)
    user.window.close()
    screen = open_solo(launch(), "santa-maria")
    assert screen.official.record.text() == f"Clean first try: {medal}, {score} points"
    assert (screen.achievements.badges["democracy"].earned is not None) == (score >= 120)


def test_burgundy(launch, monkeypatch):
    game = get_game("burgundy")
    seed, decisions, score = first_good_game(
        lambda seed: solo_game(game, "solo-b", {"target": 45}, seed), 29, burgundy_decisions
    )
    monkeypatch.setattr(official, "fresh_seed", lambda: seed)
    user = launch()
    card = open_solo(user, "burgundy").official
    user.push(card.boards["solo-b"])
    card.handicap.choose(45)
    begin(user, card.play)
    sheet, medal = play_decisions(user, decisions), medal_for(score, 29, 33, 37)
    assert sheet.medal.name.text() == medal
    user.push(sheet.back)
    assert user.window.current.official.choices == {"board": "solo-b", "handicap": 45}
    user.window.close()
    user = launch()
    card = open_solo(user, "burgundy").official
    assert (card.record.text(), card.boards["solo-a"].best) == ("Not played yet", None)
    user.push(card.boards["solo-b"])
    assert card.record.text().startswith(f"Clean first try: {medal}, {score} spaces")


def test_burgundy_is_won(launch, monkeypatch):
    won = read_record(Path(__file__).with_name("filled-islands.json"))
    assert {"claim", "exchange", "keep", "points", "resolve"} <= {move.kind for move in won.moves}
    monkeypatch.setattr(official, "fresh_seed", lambda: won.seed)
    user = launch()
    begin(user, open_solo(user, "burgundy").official.play)
    while not user.state.over:
        user.play(won.moves[len(user.moves)])
        user.settle()
    sheet = last_screen(user)
    assert (sheet.headline.text(), user.record.moves) == (
        "Player 1 fills the whole board",
        won.moves,
    )
    assert sheet.medal.name.text() == "Gold"
    user.window.close()
    card = open_solo(launch(), "burgundy").official
    rounds = 1 + sum(move.kind == "end" for move in won.moves)
    assert card.record.text() == f"Clean first try: Gold, 37 spaces in {rounds} rounds"


def test_the_table_counts_the_spaces_to_the_next_medal():
    assert [next_medal(filled) for filled in (0, 28, 29, 36, 37)] == [
        "29 more for Bronze",
        "1 more for Bronze",
        "4 more for Silver",
        "1 more for Gold",
        "The board is full",
    ]


def test_a_game_under_way_is_continued_from_its_card(launch):
    user = launch()
    card = open_solo(user, "burgundy").official
    assert not card.resume.isVisible()
    begin(user, card.play)
    user.follow(user.routes()[0])
    left = user.record
    choose_from_menu(user, "Solo")
    begin(user, user.window.current.official.resume)
    assert (user.record.moves, user.record.meta) == (left.moves, left.meta)
