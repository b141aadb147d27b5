import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import autosave, finished_dir, unfinished_games
from santa_maria_burgundy.storage.solo import challenge_files
from santa_maria_burgundy.storage.solo.codes import code_of, record_from_code
from santa_maria_burgundy.ui.features.table.seat_menu import SeatMenu
from santa_maria_burgundy.ui.games.burgundy.spots import DIE, HIRE
from santa_maria_burgundy.ui.new_records import attempt
from tests.challenges.prover import PROOFS
from tests.storage.history.games import finished, keep
from tests.storage.samples import sample
from tests.storage.solo.files import AGAINST_A_BOT, challenge, challenge_file
from tests.ui.records import fresh
from tests.ui.solo.playing import begin, open_solo, play_anyhow
from tests.ui.test_table import choose_from_menu

ENDGAME = {
    "game": "burgundy",
    "seed": 5,
    "seats": AGAINST_A_BOT,
    "moves": [str(move) for move in sample().moves[:-14]],
    "silver": {"score": sample().state(-14).score(0)},
}
OPENED = {"game": "burgundy", "seats": AGAINST_A_BOT, "moves": ["start at 18"] * 2}


@pytest.fixture
def ship(tmp_path, monkeypatch):
    monkeypatch.setattr(challenge_files, "resource", tmp_path.joinpath)
    return lambda name, **keys: challenge_file(tmp_path / "challenges" / "burgundy", name, **keys)


def test_a_ladder_is_climbed_and_its_medals_outlive_the_window(launch, ship):
    ship("last", order=1, title="Last orders", **ENDGAME)
    ship("next", order=2, title="Next", **OPENED)
    user = launch()
    begin(user, open_solo(user, "burgundy").challenges.buttons.play)
    sheet = play_anyhow(user)
    assert (sheet.medal.name.text(), sheet.medal.attempt.text()) == ("Silver", "Clean first try")
    assert sheet.beside is None
    begin(user, sheet.same_deal)
    assert user.moves[: len(ENDGAME["moves"])] == ENDGAME["moves"]
    sheet = play_anyhow(user)
    assert sheet.medal.attempt.text() == "Repeated"
    user.push(sheet.next)
    assert user.window.current.challenges.title.text() == "Next"
    begin(user, user.window.current.challenges.buttons.play)
    assert (user.record.meta.challenge.id, user.record.meta.repeated) == ("next", False)
    user.window.close()
    user = launch()
    card = open_solo(user, "burgundy").challenges
    first, second = card.ladder.rungs
    assert (first.best.medal, first.best.clean, second.best) == ("silver", True, None)
    assert (card.title.text(), card.buttons.play.text()) == ("Next", "Play")
    user.push(first)
    assert card.buttons.play.text() == "Try again"
    user.push(card.buttons.result)
    assert user.window.current.medal.name.text() == "Silver"


def test_an_own_file_is_loaded_played_and_stays_listed(launch, ship, pick, tmp_path):
    title = "<b>Mine</b> & {more}"
    path = pick(
        challenge_file(tmp_path, title=title, limits={"buy": 0}, bronze={"limits": {"buy": 0}})
    )
    user = launch()
    user.push(open_solo(user, "burgundy").challenges.ladder.load)
    path.unlink()
    assert user.window.current.game.id == "santa-maria"
    begin(user, user.window.current.challenges.buttons.play)
    sheet = play_anyhow(user, avoiding="buy")
    assert (sheet.medal.name.text(), sheet.next) == ("Bronze", None)
    labels = [label for label in user.window.findChildren(QLabel) if label.text() == title]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    user.window.close()
    user = launch()
    card = open_solo(user, "santa-maria").challenges
    assert (card.title.text(), card.ladder.rungs[0].best.medal) == (title, "bronze")
    user.push(card.remove)
    user.reply("Remove")
    assert user.window.current.challenges.entries == [] and len(list(finished_dir().iterdir())) == 1


def test_a_bad_file_is_refused_with_its_cause(launch, ship, pick, tmp_path):
    pick(challenge_file(tmp_path, gold={"scor": 1}))
    user = launch()
    user.push(open_solo(user, "santa-maria").challenges.ladder.load)
    assert "gold: unknown key 'scor'" in user.reply("Close")
    assert user.window.current.challenges.entries == []


def test_an_attempt_under_way_is_continued(launch, ship):
    ship("one", order=1, **OPENED)
    ship("earlier", **OPENED | {"seed": 4})
    user = launch()
    card = open_solo(user, "burgundy").challenges
    user.push(card.ladder.rungs[1])
    begin(user, card.buttons.play)
    user.drag((DIE, 0, 0), HIRE)
    left = user.record
    user.window.show_home()
    buttons = open_solo(user, "burgundy").challenges.buttons
    assert buttons.play.text() == "Continue"
    assert [rung.under_way for rung in user.window.current.challenges.ladder.rungs] == [False, True]
    begin(user, buttons.play)
    assert (user.record.moves, user.record.meta) == (left.moves, left.meta)
    choose_from_menu(user, "Solo")
    user.push(user.window.current.challenges.buttons.restart)
    assert "marked as repeated" in user.reply("Start afresh")
    user.wait_for_layout()
    assert (len(user.moves), user.record.meta.repeated) == (2, True)
    user.drag((DIE, 0, 0), HIRE)
    assert [saved.record.meta.repeated for saved in unfinished_games()] == [True]


@pytest.mark.parametrize("from_home", [False, True])
def test_a_first_try_is_none_once_its_deal_was_played_meanwhile(launch, ship, from_home):
    first = attempt(challenge_files.read_challenge(ship("one", **OPENED), "one"))
    autosave(first, finished=False)
    keep(finished(attempt(record_from_code(code_of(first)))))
    user = launch()
    if from_home:
        user.push_row(user.window.current.list, 0)
    else:
        user.push(open_solo(user, "burgundy").challenges.buttons.play)
    assert (user.record.meta.id, user.record.meta.repeated) == (first.meta.id, True)


def test_the_starting_position_and_the_opponents_are_fixed(launch, tmp_path):
    user = launch(attempt(challenge(tmp_path, **OPENED)))
    assert not user.table.undo.isEnabled()
    user.drag((DIE, 0, 0), HIRE)
    user.undo()
    assert len(user.moves) == 2 and not user.table.undo.isEnabled()
    menus = user.table.findChildren(SeatMenu)
    assert [menu.title() for menu in menus if menu.menuAction().isVisible()] == ["Player 1"]


def test_a_limit_is_shown_and_cannot_be_broken_unawares(launch, tmp_path):
    user = launch(attempt(challenge(tmp_path, limits={"workers": 1}, **OPENED)))
    goals = user.table.goals
    user.drag((DIE, 0, 0), HIRE)
    assert goals.isVisible() and "Hiring workers: at most 1 1/1" in goals.accessibleDescription()
    user.drag((DIE, 0, 1), HIRE)
    assert "(Hiring workers: at most 1), and puts Bronze, Silver and Gold" in user.reply("Cancel")
    assert len(user.moves) == 3
    user.drag((DIE, 0, 1), HIRE)
    user.reply("Play it anyway")
    assert user.moves[3].startswith("workers") and goals.standing.within_reach == []


def test_a_forced_step_waits_if_it_breaks_a_limit(launch, tmp_path):
    state, moves = fresh(seed=3).state(), []
    while state.mover or getattr(state.automatic(), "kind", "") != "workers":
        moves.append(str(min(state.legal_moves(), key=lambda move: move.kind == "workers")))
        state.apply(moves[-1])
    user = launch(attempt(challenge(tmp_path, **OPENED | {"moves": moves}, limits={"workers": 0})))
    user.settle()
    assert user.moves == moves and user.routes()


def test_undoing_the_end_leaves_the_finished_game_in_the_history(launch, tmp_path):
    user = launch(attempt(challenge(tmp_path, **ENDGAME)))
    user.settle()
    sheet, ended = play_anyhow(user), user.record
    user.push(sheet.table)
    user.undo()
    assert play_anyhow(user).medal.attempt.text() == "Repeated, assisted"
    kept = {record.meta.id: record for record in map(read_record, finished_dir().iterdir())}
    assert len(kept) == 2 and kept[ended.meta.id].meta == ended.meta


def test_an_achievement_among_the_goals_is_explained(launch, tmp_path):
    goal = {"achievements": ["capitalism"]}
    user = launch(attempt(challenge(tmp_path, description="<b>Ships</b>", gold=goal)))
    assert user.table.goals.toolTip() == (
        "<p>&lt;b&gt;Ships&lt;/b&gt;</p>"
        "<p>Capitalism: Have 4 shipments at every one of your docks.</p>"
    )


def test_a_puzzle_claims_neither_the_solo_win_nor_its_achievements(launch):
    proof = next(
        each
        for each in map(read_record, sorted(PROOFS.glob("*.json")))
        if each.given_moves and len(each.seats) == 1 and each.state().score(0) >= 120
    )
    user = launch(proof)
    user.table.left.emit()
    sheet = user.window.current
    assert "ends with" in sheet.headline.text() and sheet.medal.badges == []
