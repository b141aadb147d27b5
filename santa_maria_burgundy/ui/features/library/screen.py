"""The screen that lists one game's boards or sets, and makes, copies and shares them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.game import Game
from santa_maria_burgundy.storage.game_files import files_of
from santa_maria_burgundy.storage.library import shelf
from santa_maria_burgundy.storage.library.drafts import drafts_of
from santa_maria_burgundy.storage.library.shelf import Item
from santa_maria_burgundy.storage.route_tiles import OPTION
from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    Picture,
    ask_to_delete,
    back_button,
    column,
    frame,
    pick_file,
    pick_new_file,
    push_button,
    row,
    tell,
    text,
)
from santa_maria_burgundy.ui.features.library.workshops import workshop
from santa_maria_burgundy.ui.model.frontend import get_frontend
from santa_maria_burgundy.ui.model.own_pieces import has_sets, library_name
from santa_maria_burgundy.ui.parts.picture_grid import FAULTY, Card, PictureGrid
from santa_maria_burgundy.ui.parts.profile_button import NameDialog


class LibraryScreen(QWidget):
    left = Signal()
    route_tiles_wanted = Signal()
    edit_wanted = Signal(object)
    play_wanted = Signal(object)
    """Both with an item."""
    list_changed = Signal(str)
    """With the path of the item to show, if there is one."""

    def __init__(self, game: Game, chosen: str) -> None:
        super().__init__()
        self._game, self._workshop = game, workshop(game.id)
        self._items = {str(item.path): item for item in shelf.items(game)}
        own = [self._own_card(item) for item in self._items.values()]
        sections = {library_name(game): own, tr("Built in"): self._built_in_cards()}
        self.grid = PictureGrid(library_name(game), sections, 3 if has_sets(game) else 4, 190)
        self.grid.chosen.connect(self._show)
        self.back = back_button(self.left.emit)
        self.load = push_button(tr("Import…"), self._import, picture="folder")
        self.route_tiles = push_button(tr("Trade-route tiles"), self.route_tiles_wanted.emit)
        self.name, self.about = text(role="heading", wrap=True), text(role="note", wrap=True)
        self._picture = Picture()
        self.new = push_button(tr("Make my own from this"), self._start_from_built_in, "primary")
        self.edit = push_button(tr("Edit"), lambda: self.edit_wanted.emit(self._item))
        self.play = push_button(
            tr("Play with it"), lambda: self.play_wanted.emit(self._item), "primary"
        )
        self.copy = push_button(tr("Make a copy"), self._copy, picture="copy")
        self.rename = push_button(tr("Rename…"), self._ask_to_rename)
        self.export = push_button(tr("Export…"), self._export)
        self.delete = push_button(tr("Delete"), self._ask_to_delete, picture="trash")
        self._arrange()
        self._show(chosen if chosen in self.grid.buttons else str(next(iter(self.grid.buttons))))
        self.first_focus = self.grid.buttons[self.chosen]

    @property
    def _item(self) -> Item:
        return self._items[self.chosen]

    def _arrange(self) -> None:
        tools = QGridLayout()
        for index, button in enumerate((self.rename, self.copy, self.export, self.delete)):
            tools.addWidget(button, *divmod(index, 2))
        actions = row(self.edit, self.play, self.new, gap=6)
        side = column(self._picture, self.name, self.about, tools, actions, margin=16)
        body = row(frame(column(self.grid, margin=12)), frame(side), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        title = text(library_name(self._game), "title")
        heading = row(self.back, title, STRETCH, self.route_tiles, self.load, gap=18)
        layout = column(heading, body, gap=12)
        layout.setContentsMargins(28, 14, 28, 20)
        self.setLayout(layout)
        self.route_tiles.setVisible(OPTION in self._game.all_options)

    def _own_card(self, item: Item) -> Card:
        if item.error is not None:
            return Card(str(item.path), tr("Unreadable file"), FAULTY, None, explain(item.error))
        about = self._workshop.summary(item.draft)
        if count := len(item.problems):
            about += "\n" + tr("Problems to mend before it can be played: {count}", count=count)
        look = self._workshop.look(item.draft)
        return Card(str(item.path), item.name, look, FAULTY if count else None, about)

    def _built_in_cards(self) -> list[Card]:
        game, frontend, advice = self._game, get_frontend(self._game.id), self._workshop.advice
        if has_sets(game):
            return [
                Card(name, name, self._workshop.look(drafts_of(game).built_in(name)), None, advice)
                for name in files_of(game).built_in_components()
            ]
        boards = game.boards()
        return [
            Card(name, title, frontend.board_look(boards[name], None), None, advice)
            for name, title in frontend.board_choices(None).items()
            if name in boards
        ]

    def _show(self, chosen: str) -> None:
        self.chosen, card, item = chosen, self.grid.buttons[chosen].card, self._items.get(chosen)
        self.grid.choose(chosen)
        self._picture.show_look(card.look)
        self.name.setText(card.name)
        self.about.setText(card.details)
        self.new.setVisible(item is None)
        self.delete.setVisible(item is not None)
        for button in (self.edit, self.play, self.copy, self.rename, self.export):
            button.setVisible(item is not None and item.error is None)
        self.play.setEnabled(item is not None and item.playable)

    def _attempt(self, act: Callable[[], Item], then: Callable[[Item], object]) -> None:
        try:
            item = act()
        except BadInput as error:
            tell(self, tr("Nothing was added"), explain(error))
        else:
            then(item)

    def _list(self, item: Item) -> None:
        self.list_changed.emit(str(item.path))

    def _start_from_built_in(self) -> None:
        draft = drafts_of(self._game).built_in(self.chosen)
        add = partial(shelf.add, self._game, draft, self._workshop.new_name)
        self._attempt(add, self.edit_wanted.emit)

    def _copy(self) -> None:
        self._attempt(partial(shelf.add, self._game, self._item.draft, self._item.name), self._list)

    def _import(self) -> None:
        if path := pick_file(self, tr("Import"), tr("TOML files (*.toml)")):
            self._attempt(partial(shelf.import_file, self._game, path), self._list)

    def _export(self) -> None:
        kinds = tr("TOML files (*.toml)")
        if path := pick_new_file(self, tr("Export"), kinds, self._workshop.file_name):
            try:
                shelf.export(self._item, path)
            except BadInput as error:
                tell(self, tr("Not saved"), explain(error))

    def _ask_to_rename(self) -> None:
        renamed: list[Item] = []
        dialog = NameDialog(
            tr("Rename"),
            self._item.name,
            lambda name: renamed.append(shelf.rename(self._item, name)),
            self,
            shelf.LONGEST_NAME,
        )
        dialog.accepted.connect(lambda: self._list(renamed[-1]))
        dialog.open()

    def _ask_to_delete(self) -> None:
        question = tr(
            "Delete “{name}” for good? Games that were played with it stay as they are.",
            name=self._item.name,
        )
        relist = partial(self.list_changed.emit, "")
        ask_to_delete(self, self._item.path, question, relist, tr("Delete"))
