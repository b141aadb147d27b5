"""Each rulebook's solo game, by mouse, through to a medal that outlives the window."""

from pathlib import Path

from santa_maria_burgundy.core.registry import get_game
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.solo.deals import solo_game
from santa_maria_burgundy.ui.solo import official
from tests.ui.solo.playing import (
    begin,
    burgundy_decisions,
    first_good_game,
    last_screen,
    open_solo,
    play_decisions,
    santa_maria_decisions,
)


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
    assert [each.value for _, each, _ in user.table.goals.lines()] == [0, 0, 0]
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
