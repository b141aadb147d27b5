"""A turn that waits for End turn."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.play.game import GameInProgress
from santa_maria_burgundy.play.policies import Live
from santa_maria_burgundy.storage.settings import Settings, load_settings, settings_path
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.games.santa_maria.spots import CHOICE
from santa_maria_burgundy.ui.kit.ending import unused_tag
from tests.burgundy.positions import position
from tests.ui.driver import Manner
from tests.ui.records import arranged, fresh, played_until
from tests.ui.santa_maria.tables import dealt

DEFAULT = Settings().confirm_turns
BUTTONS = {"burgundy": spots.END, "santa-maria": (CHOICE, ("End turn",))}


def only_the_end_is_left(state):
    forced = state.automatic()
    return forced is not None and forced.ends_turn and state.mover == 0


def at_the_end(*bots, **kinds):
    return played_until(fresh(*bots, **kinds), only_the_end_is_left)


def remarks(user):
    looks = (shown.piece.look for shown in user.table.scene._marks.shown)
    words = (look.parts[0] for look in looks if isinstance(look, Label))
    return [each for each in words if str(each).startswith("Left unused")]


@pytest.mark.parametrize(
    ("setting", "bots", "meta", "waits"),
    [
        (DEFAULT, (None, "random"), {}, False),
        (DEFAULT, (None, "random"), {"mode": "strict"}, True),
        (DEFAULT, (None,), {"mode": "strict"}, True),
        (DEFAULT, (None, None), {}, True),
        (DEFAULT, (None, None), {"recorded": True}, False),
        ("always", (None, "random"), {}, True),
        ("always", ("random", None), {}, False),
        ("never", (None, None), {"mode": "strict"}, False),
    ],
)
def test_which_turns_wait(setting, bots, meta, waits):
    record, live = at_the_end(*bots), Live()
    live.confirming = setting
    game = GameInProgress(replace(record, meta=replace(record.meta, **meta)), live)
    assert game.awaits_person == waits and (live.due(game) is None) == waits


@pytest.mark.parametrize("game", BUTTONS)
@pytest.mark.parametrize("seats", [1, 2])
def test_a_resumed_strict_turn_waits_and_can_be_undone_for_free(launch, game, seats):
    record = at_the_end(*[None] * seats, game=game, mode="strict")
    user = launch(record, confirm_turns=DEFAULT)
    user.settle()
    assert user.record.moves == record.moves and "end your turn" in user.table.header.prompt.text()
    user.undo()
    assert len(user.moves) < len(record.moves) and user.record.meta.assisted == ()
    user.redo()
    user.click(BUTTONS[game])
    assert user.moves[len(record.moves)] == "end"


@pytest.mark.parametrize("game", BUTTONS)
def test_the_keyboard_ends_a_turn_and_no_hint_is_sold_for_it(launch, game):
    record = at_the_end(game=game)
    user = launch(record, confirm_turns=DEFAULT)
    assert not user.table.hint.isEnabled()
    user.key(Qt.Key.Key_E)
    user.key(Qt.Key.Key_E)
    assert user.moves[len(record.moves) :] == ["end"]
    user = launch(record, confirm_turns=DEFAULT)
    user.play("end", manner=Manner.KEYS)


def test_switching_it_off_ends_the_waiting_turn(launch):
    user = launch(at_the_end(), confirm_turns="always")
    user.window.change_settings({"confirm_turns": "never"})
    user.settle()
    assert user.moves[-1] == "end"


@pytest.mark.parametrize("setting", ["always", "never"])
def test_end_turn_names_a_possible_purchase_and_never_asks(launch, setting):
    state = position(silver=2)
    state.players[0].dice = ()
    user = launch(arranged(state), confirm_turns=setting)
    assert remarks(user) == ["Left unused: a purchase"]
    user.click(spots.END)
    assert user.moves == ["end"]


def test_the_remark_leaves_the_spent_dice_in_sight(launch):
    state = position(silver=2)
    state.players[0].dice = ()
    user = launch(arranged(state))
    (tag,) = unused_tag(user.table.scene.hand)
    dice = [each for each in user.presenter.pieces if "die-" in getattr(each.look, "name", "")]
    assert len(dice) >= 2 and not any(tag.rect.overlap(die.rect) for die in dice)


def test_a_skip_just_before_end_turn_is_named_there_instead_of_asked_about(launch):
    state = dealt("S", "wood sugar", "line column 1 white 1")
    user = launch(arranged(state, "santa-maria"), confirm_turns="always")
    user.click((CHOICE, ("Skip",)))
    user.settle()
    assert user.moves == ["skip"] and remarks(user) == ["Left unused: a shipment"]


def test_a_sale_before_end_turn_is_undone_alone(launch):
    state = dealt("S", "wood sugar", "line column 1 white 1")
    user = launch(arranged(state, "santa-maria"), confirm_turns="always")
    user.play("skip")
    user.settle()
    user.play("sell wood")
    user.undo()
    assert user.moves == ["skip"]


def test_settings_without_the_choice_get_the_default():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text('{"version": 1, "animation": 0.5}')
    assert (load_settings().animation, load_settings().confirm_turns) == (0.5, DEFAULT)
