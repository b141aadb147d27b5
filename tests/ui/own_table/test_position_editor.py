"""Setting up a position with the mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from santa_maria_burgundy import Rng, ask, make_bot
from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.play.positions.composer import composer_of, nearest_turn_start
from santa_maria_burgundy.storage.solo.challenge_files import own_challenges
from santa_maria_burgundy.ui.features.analysis.screen import AnalysisScreen
from santa_maria_burgundy.ui.features.position.challenge_dialog import ChallengeDialog
from santa_maria_burgundy.ui.features.position.model import DraftModel
from santa_maria_burgundy.ui.features.position.presenter import BOX, PAGE, PALETTE
from santa_maria_burgundy.ui.features.position.screen import PositionScreen
from santa_maria_burgundy.ui.features.solo.screen import SoloScreen
from santa_maria_burgundy.ui.new_records import POSITION, attempt
from tests.play.expansion_setups import THOROUGH
from tests.play.test_positions import SETUPS, random_game, reread, shown, turn_starts
from tests.ui.driver import Driver
from tests.ui.own_table.recording import choose


class Composing(Driver):
    @property
    def table(self):
        return self.window.current

    @property
    def draft(self):
        return self.table.model.draft

    def type_into(self, form, name, number):
        box = form.editors[name]
        self.push(box.lineEdit())
        box.selectAll()
        QTest.keyClicks(box, str(number))


def open_editor(launch, game_id):
    user = launch()
    user.push(user.window.current.new_game_buttons[game_id])
    choose(user, user.window.current.purpose, POSITION)
    user.push(user.window.current.start)
    user = Composing(user.window)
    user.wait_for_layout()
    return user


def test_a_burgundy_position_is_dragged_together_and_played(launch):
    user = open_editor(launch, "burgundy")
    screen = user.table
    choose(user, screen.table_form.editors["Phase"], 2)
    user.type_into(screen.seat_form, "Points", 47)
    user.type_into(screen.seat_form, "Silver", 5)
    user.drag((PALETTE, "tile", "ship"), ("cell", 0, 19))
    user.drag((PALETTE, "tile", "cow4"), ("storage",))
    user.drag((PALETTE, "goods", 2), ("quay", 5))
    for die in (0, 1):
        user.drag((PALETTE, "die", 6), ("die", 0, die))
    user.click((PAGE, 1))
    user.click((PALETTE, "tile", "k12"))
    user.click(("storage",))
    user.drag(("supply", 2, 1), BOX)
    assert not screen.problems.text()
    user.push(screen.play)
    state = user.window.table.game.start.state
    own, table = state.holdings(0), state.table()
    assert (own["duchy"][19], own["storage"], own["dice"]) == ("ship", ["cow4", "k12"], [6, 6])
    assert (state.score(0), own["silver"], table["phase"]) == (47, 5, "C")
    assert 2 in table["depots"][4]["goods"] and len(table["depots"][1]["tiles"]) == 1
    assert table["turn_order_track"] == [1, 0]
    assert [seat.bot for seat in user.window.table.game.seats] == [None, "normal"]


def test_a_santa_maria_position_is_dragged_together_and_analysed(launch):
    user = open_editor(launch, "santa-maria")
    screen = user.table
    user.type_into(screen.table_form, "Year", 2)
    user.type_into(screen.seat_form, "Religion", 9)
    edit = next(
        e for e in user.presenter.edits if e.source and e.target[0] == "cell" and not e.turn
    )
    user.drag(edit.source, edit.target)
    ship = user.draft.offers[1]
    user.drag(("offer", 1), ("dock", 0, 3))
    user.click((PAGE, 2))
    user.drag((PALETTE, "monk"), ("space", 16))
    cell = next(
        e.target
        for e in user.presenter.edits
        if e.source == ("pool", 0, 0) and e.target[0] == "cell"
    )
    user.drag(("pool", 0, 0), cell)
    assert not screen.problems.text()
    draft = user.draft
    user.push(screen.analyse)
    assert isinstance(user.table, AnalysisScreen)
    own, table = user.state.holdings(0), user.state.table()
    assert own["docks"][3] == [ship] and own["colony"][edit.target[2]] is not None
    assert (table["year"], len(table["white_dice"]), table["stations"]["station-1"]) == (2, 5, [0])
    user.push(user.table.header.leave)
    assert user.draft == draft


def test_what_is_impossible_is_named_and_undo_takes_it_back(launch):
    user = open_editor(launch, "burgundy")
    screen = user.table
    user.drag((PALETTE, "tile", "pig4"), ("cell", 0, 0))
    said = screen.problems.text()
    assert "is not joined to the first castle" in said and "cannot have left the depots" in said
    assert not any(each.isEnabled() for each in (screen.play, screen.analyse, screen.challenge))
    user.undo()
    assert not screen.problems.text() and screen.play.isEnabled()


def test_a_piece_is_set_down_by_keyboard(launch):
    user = open_editor(launch, "burgundy")
    user.table.view.setFocus()
    user.select(("supply", 1, 1))
    user.select(("storage",))
    user.key(Qt.Key.Key_2)
    assert user.draft.seats[0].storage == ["ship"] and user.table.seat.currentData() == 1


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_position_becomes_a_challenge_with_ones_own_goals(launch, game_id):
    user = open_editor(launch, game_id)
    user.type_into(user.table.seat_form, "Points", 30)
    start = user.table.model.record
    user.push(user.table.challenge)
    dialog = user.window.findChild(ChallengeDialog)
    user.push(dialog.save)
    assert "title needs" in dialog.problem.text()
    QTest.keyClicks(dialog.title, "<b>Mine")
    dialog.goals["gold"].amount.setValue(44)
    user.push(dialog.save)
    (kept,) = own_challenges(start.game)
    challenge = kept.record.meta.challenge
    assert (challenge.title, challenge.goals[2].conditions[0].amount) == ("<b>Mine", 44)
    assert isinstance(user.table, SoloScreen) and user.table.challenges.chosen_id == challenge.id
    assert shown(reread(attempt(kept.record)).state()) == shown(start.state())


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_editor_opens_from_a_game_without_showing_its_future(launch, game_id):
    record = random_game(
        game_id, next(name for game, name in SETUPS if game == game_id and "2p" in name)
    )
    record = record.with_moves(record.moves[: turn_starts(record)[9]])
    user = launch(record)
    user.shortcut("Ctrl+E")
    user.reply("Set up a position")
    screen = user.window.current
    assert isinstance(screen, PositionScreen)
    assert shown(screen.model.state) == shown(record.state())
    assert screen.model.record.known != record.known


FEW = [
    (game, name) for game, name in SETUPS if name.startswith(("1p-", "4p-a", "3p-s", "solo-b-2019"))
][::2]
FEW.append(("burgundy", "everything-2p-dealt"))


@pytest.mark.parametrize(("game_id", "name"), SETUPS if THOROUGH else FEW)
def test_any_position_that_the_editor_accepts_can_be_played_to_the_end(game_id, name):
    rng, record = Rng(5, name), random_game(game_id, name)
    start = record.with_moves(record.moves[: rng.choice(turn_starts(record))])
    composer = composer_of(nearest_turn_start(start))
    model, accepted = DraftModel(composer, composer.captured(), 0), 0
    for _ in range(150 if THOROUGH else 20):
        _meddle(model, rng)
        if model.faults:
            if rng.below(4):
                while model.faults:
                    model.stack.undo()
            continue
        accepted += 1
        state = reread(model.record).state()
        for move in ask(make_bot(game_id, rng.choice(["easy", "normal", "hard"])), state, rng):
            state.apply(move)
        while not state.over:
            state = state.redealt(rng) if not rng.below(40) else state
            state.advance(rng.choice(state.legal_moves()))
        assert sorted(state.ranking()) == list(range(state.seats))
    assert accepted >= 5


def _meddle(model, rng):
    model.seat = rng.below(len(model.names))
    model.lay_out()
    if rng.below(3):
        gestures = model.presenter.gestures
        source = rng.choice([None, *gestures.sources])
        model.offer(rng.choice(gestures.starting_at(source)).moves)
        return

    def set_a_number(bench):
        field = rng.choice(bench.table_fields() + bench.seat_fields())
        field.change(rng.choice(list(field.choices)))

    model.edit(set_a_number)
