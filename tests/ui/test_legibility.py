"""Tags, cards and shrunken boards hide nothing that is to be read."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from santa_maria_burgundy.core.registry import GAME_IDS
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.pieces import Label
from santa_maria_burgundy.ui.games.burgundy.spots import SUPPLY
from santa_maria_burgundy.ui.kit.cards import beside
from tests.ui.access.tour import under_way
from tests.ui.burgundy.test_gestures import dealt
from tests.ui.burgundy.test_layout import text_sizes
from tests.ui.records import arranged
from tests.ui.santa_maria import tables


def labels(layer):
    return [
        shown.piece
        for shown in layer.shown
        if isinstance(shown.piece.look, Label) and shown.item.isVisible()
    ]


def test_tags_on_neighbouring_spaces_keep_clear_of_each_other_and_of_the_notes(launch):
    user = launch(arranged(dealt(storage="bank", silver=2, workers=6)))
    scene, gestures = user.table.scene, user.presenter.gestures
    words, most = labels(scene.table), 0
    for source in (each for each in gestures.sources if each[0] == SUPPLY):
        user.click(source)
        tags = [tag.rect.inset(0.1) for tag in labels(scene._marks)]
        notes = [each.rect for each in labels(scene.table) if each.look.fine_print]
        most = max(most, len(tags))
        assert not any(one.overlap(other) for one, other in combinations(tags, 2))
        assert all(note.overlap(tag) < 0.2 for note in notes for tag in tags)
        user.key(Qt.Key.Key_Escape)
    assert most >= 5 and labels(scene.table) == words


@pytest.mark.parametrize("game", GAME_IDS)
def test_four_boards_side_by_side_have_no_words_under_11_pixels(launch, game):
    user = launch(under_way(None, None, None, None, game=game, moves=12))
    user.key(Qt.Key.Key_B)
    layer = user.table.boards.pieces
    groups = [shown.piece for shown in layer.shown if hasattr(shown.piece.look, "pieces")]
    words = [each for each in groups if isinstance(each.look.pieces[0].look, Label)]
    assert min(text_sizes(words, layer.zoom.scale)) >= 11
    assert user.table.header.prompt.text() == "All boards"
    user.key(Qt.Key.Key_B)
    assert user.table.header.prompt.text() != "All boards"


def test_a_card_beside_a_dock_leaves_the_stock_below_it_in_sight():
    dock, stock = Rect(820, 515, 120, 66), Rect(580, 590, 490, 70)
    assert not beside(dock, 350, 170, Rect(6, 6, 1070, 708)).overlap(stock)


def test_santa_maria_suggests_a_die_only_while_one_can_be_used():
    state = tables.dealt("W")
    assert "a die" in " ".join(tables.presenter_of(state).prompt())
    state.players[0].white_used, state.players[0].blue = 3, ()
    assert "a die" not in " ".join(tables.presenter_of(state).prompt())
