"""Recording a game from another table."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy import Rng, ask, make_bot
from santa_maria_burgundy.core.registry import GAME_IDS, get_game
from santa_maria_burgundy.play.record import Meta, Seat, new_record
from santa_maria_burgundy.storage.history.results import result_of
from santa_maria_burgundy.storage.records import read_record
from santa_maria_burgundy.storage.saves import finished_dir, unfinished_games
from santa_maria_burgundy.ui.features.table.score_sheet import ScoreSheet
from santa_maria_burgundy.ui.model.log import MOVES_ROLE
from santa_maria_burgundy.ui.new_records import RECORD, to_be_recorded
from tests.cli.test_real_game import CASES
from tests.play.test_positions import random_game
from tests.play.test_recording import OPENING
from tests.ui.driver import wait_until
from tests.ui.own_table.recording import Scribe, choose, pick_entry
from tests.ui.records import fresh, played_until


def start_recording(user, game_id):
    user.push(user.window.current.new_game_buttons[game_id])
    screen = user.window.current
    choose(user, screen.purpose, RECORD)
    choose(user, screen.seats[1].kind, "")
    return screen


def blank(game_id="burgundy", bots=(None, None)):
    game = get_game(game_id)
    seats = [Seat("AB"[number], bot) for number, bot in enumerate(bots)]
    return to_be_recorded(new_record(game, game.setup([None] * len(bots)), seats, 1))


@pytest.mark.skipif(not CASES.exists(), reason="the real game is not here")
def test_a_real_opening_entered_by_hand_reaches_its_figures(launch):
    real, user = read_record(CASES / "burgundy-opening.json"), launch()
    screen = start_recording(user, "burgundy")
    for card in screen.seats[:2]:
        card.board.choose("2011-9")
    user.push(screen.start)
    user.wait_for_layout()
    Scribe(user, real.known).play([str(move) for move in real.moves])
    (saved,) = unfinished_games()
    expected = json.loads((CASES / "burgundy-opening.expected.json").read_text(encoding="utf-8"))
    for checkpoint in expected["checkpoints"]:
        state = saved.record.state(checkpoint["after_moves"])
        figures = {"after_moves": checkpoint["after_moves"], "scores": state.scores()}
        figures |= {key: [state.holdings(s)[key] for s in (0, 1)] for key in ("silver", "workers")}
        assert {key: figures[key] for key in checkpoint} == checkpoint
    assert saved.record.known.items() < real.known.items()


def test_a_whole_game_of_santa_maria_entered_by_hand(launch):
    game, user = get_game("santa-maria"), launch()
    real = new_record(game, game.setup([None] * 2), [Seat("")] * 2, 11)
    state, moves, rng = real.state(), [], Rng(2)
    easy, random = make_bot(game.id, "easy"), make_bot(game.id, "random")
    while not state.over:
        # At random once a shipment and a blue die have been drawn, which keeps the game short.
        seen_all = state.drawn and any(player.blue_unlocked > 1 for player in state.players)
        move = state.automatic() or ask(random if seen_all else easy, state, rng)[0]
        state.apply(move)
        moves.append(str(move))
    assert seen_all
    user.push(start_recording(user, game.id).start)
    user.wait_for_layout()
    Scribe(user, real.known).play(moves)
    wait_until(lambda: isinstance(user.window.current, ScoreSheet))
    (path,) = finished_dir().iterdir()
    entered = read_record(path)
    assert entered.state().scores() == state.scores() and result_of(entered).recorded


def test_the_palette_offers_only_what_can_still_be_in_the_bag(launch):
    user = launch(blank())
    scribe = Scribe(user, {})
    for _ in range(6):
        scribe.put(4)
    user.play("start at 18")
    user.play("start at 18")
    options = scribe.sheet.options
    assert len(options) == 8 and "bank" in options  # Depot 1 begins with a building.
    while scribe.sheet.entry.current[2] != "goods":
        scribe.put(next(iter(scribe.sheet.options)))
    # Of 12 slots and 4 black ones, those for two ships, a castle and a mine fill themselves.
    assert scribe.clicks == 12
    knowledge = [name for name in user.record.known.values() if str(name).startswith("k")]
    assert len(set(knowledge)) == len(knowledge) >= 2
    scribe.put(4)
    assert list(scribe.sheet.options) == [1, 2, 3, 5, 6]  # All seven of type 4 are out.


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_entry_is_saved_and_the_sheet_resumes(launch, game_id):
    user = launch(blank(game_id))
    scribe = Scribe(user, {})
    for _ in range(3):
        scribe.put(next(iter(scribe.sheet.options)))
    user.key(Qt.Key.Key_Backspace)
    (saved,) = unfinished_games()
    assert len(saved.record.known) == 2
    user.window.open_file(saved.path)
    assert scribe.sheet.entry.current == scribe.sheet.entry.slots[2]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_bot_plays_with_luck_that_is_drawn_for_me(launch, game_id):
    user = launch(blank(game_id, ("easy", None)))
    game, sheet = user.table.game, user.table.recorder.sheet
    while len(user.moves) < 12:
        wait_until(lambda: game.awaits_person or game.awaited)
        if game.awaited:
            assert not user.table.hint.isEnabled()
            user.push(sheet.draw)
        else:
            user.follow(user.routes()[0])
    assert {step.seat for step in game.position.steps()} == {0, 1} and user.record.unknown


def test_all_luck_can_be_drawn_at_once(launch):
    user = launch(blank())
    user.push(user.table.recorder.sheet.draw_all)
    assert not user.record.unknown and user.record.meta.recorded and user.table.game.awaits_person


@pytest.fixture
def scribe(launch):
    """In the second round, after the first seat's turn."""
    luck = random_game("burgundy", "2p-revision-1").known | {
        ("phases", 0, "rounds", number, "dice", seat, die): faces[die]
        for (number, seat), faces in {(0, 0): (1, 2), (0, 1): (3, 4), (1, 0): (5, 6)}.items()
        for die in (0, 1)
    }
    scribe = Scribe(launch(blank()), luck)
    scribe.play(OPENING)
    return scribe


def test_a_wrong_die_is_corrected_and_the_later_moves_stay(scribe):
    user, recorder = scribe.user, scribe.user.table.recorder
    pick_entry(user, recorder.correct_luck)
    scribe.sheet.reveals.setFocus()
    user.key(Qt.Key.Key_Down)
    user.push(scribe.sheet.slots["phases", 0, "rounds", 0, "dice", 1, 0])
    scribe.put(6)
    user.push(scribe.sheet.done)
    assert user.moves == OPENING[:5] and recorder.banner.isVisible()
    assert (
        recorder.news.text().startswith("Move 6 (hires")
        and "no longer legal" in recorder.news.text()
    )
    user.wait_for_layout()
    route = next(r for r in user.routes() if r.notations == ("workers die 6",))
    user.follow(route)
    assert user.moves == [*OPENING[:5], "workers die 6", *OPENING[6:]]
    assert not recorder.banner.isVisible()


def test_a_wrong_move_is_corrected_from_the_log(scribe):
    user, recorder = scribe.user, scribe.user.table.recorder
    log = user.table.log
    row = next(n for n in range(log.rowCount()) if log.index(n).data(MOVES_ROLE) == 7)
    pick_entry(user, recorder.correct_move)
    user.push_row(user.table.side.log, row)
    assert user.moves == OPENING[:6]
    user.wait_for_layout()
    route = next(r for r in user.routes() if r.notations[0].startswith("take"))
    user.follow(route)
    scribe.settle()
    assert user.moves == [*OPENING[:6], *route.notations, *OPENING[7:]]


def test_a_correction_can_be_called_off(scribe):
    user, recorder = scribe.user, scribe.user.table.recorder
    user.push_row(user.table.side.log, 3)
    pick_entry(user, recorder.correct_move)
    assert len(user.moves) < len(OPENING)
    user.push(recorder.keep)
    assert user.moves == OPENING and user.record.meta.backlog is None


def entered_up_to(real, moves):
    """As a recorded game that has the luck of its first moves, and no more."""
    early = real.with_moves(real.moves[:moves])
    seen = {slot: real.known[slot] for slot in real.luck.seen(early.state())}
    return replace(early.with_luck(seen), meta=Meta(recorded=True))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_card_the_summary_and_the_dice_take_turns(launch, game_id):
    def chapter_is_over(state):
        return state.round == 5 if game_id == "burgundy" else state.year == 2

    real = played_until(fresh(game=game_id), chapter_is_over)
    user = launch(entered_up_to(real, -1), animation=0.1)
    table, scribe, shown = user.table, Scribe(user, real.known), []
    table.model.laid_out.connect(lambda: shown.append(user.presenter.view.state))
    table.model.play(real.moves[-1:])
    assert scribe.sheet.isVisible()
    while table.game.awaited:
        assert not table.director.busy and not any(map(chapter_is_over, shown))
        scribe.put(real.known[scribe.sheet.entry.current])
    wait_until(table.director.card.isVisible)
    assert not scribe.sheet.isVisible() and shown[-1].table() == real.state().table()
    pick_entry(user, table.recorder.correct_luck)
    assert scribe.sheet.isVisible() and not table.director.card.isVisible()


def test_bots_wait_while_a_slip_is_corrected(launch):
    user = launch(replace(fresh(None, "random"), meta=Meta(recorded=True)))
    recorder = user.table.recorder
    user.table.model.play([user.state.parse("start at 18")])
    recorder.correct_luck.trigger()
    wait_until(lambda: not user.table.autoplay.bots.thinking)
    QTest.qWait(20)
    assert len(user.moves) == 1
    user.push(recorder.sheet.done)
    wait_until(lambda: len(user.moves) == 2)


def test_a_correction_after_the_end_takes_the_games_place_in_history(launch):
    real = random_game("burgundy", "2p-revision-1")
    user = launch(entered_up_to(real, -1))
    table, sheet = user.table, user.table.recorder.sheet
    wait_until(lambda: table.game.ended or table.game.awaits_person)
    table.model.play(real.moves[-1:])
    wait_until(lambda: isinstance(user.window.current, ScoreSheet))
    user.push(user.window.current.table)
    pick_entry(user, table.recorder.correct_luck)
    white = sheet.entry.current
    face = real.known[white] % 6 + 1
    Scribe(user, {}).put(face)
    QTest.qWait(5)
    (path,) = finished_dir().iterdir()
    assert sheet.isVisible() and read_record(path).known[white] == face
    user.push(sheet.done)
    user.undo()
    assert not [*finished_dir().iterdir()] and len(unfinished_games()) == 1
    user.redo()
    assert [*finished_dir().iterdir()] == [path] and not unfinished_games()
    assert not read_record(path).meta.repeated
