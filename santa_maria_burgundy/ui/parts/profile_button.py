"""Choosing, creating and renaming the profile that games count for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMenu, QPushButton, QWidget

from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.storage.profiles import LONGEST_NAME
from santa_maria_burgundy.ui.base.i18n import explain, sentence, tr
from santa_maria_burgundy.ui.base.pieces import Sprite
from santa_maria_burgundy.ui.base.sprites import icon
from santa_maria_burgundy.ui.base.widgets import (
    STRETCH,
    column,
    literal,
    push_button,
    row,
    tell,
    text,
    tool_icon,
)
from santa_maria_burgundy.ui.model.profile_results import ProfileResults
from santa_maria_burgundy.ui.model.solo_words import profile_name


class NameDialog(QDialog):
    """`use` refuses a name by raising `BadInput`."""

    def __init__(
        self,
        title: str,
        name: str,
        use: Callable[[str], None],
        parent: QWidget,
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._use = use
        self.name = QLineEdit(name, maxLength=longest, placeholderText=tr("Name"))
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.problem = text(role="warning", wrap=True)
        self.save = push_button(tr("Save"), self._save, "primary")
        self.save.setDefault(True)
        buttons = row(STRETCH, push_button(tr("Cancel"), self.reject), self.save)
        self.setLayout(column(text(title, "heading"), self.name, self.problem, buttons, margin=22))

    def _save(self) -> None:
        try:
            self._use(self.name.text())
        except BadInput as error:
            self.problem.setText(sentence(explain(error)))
        else:
            self.accept()


class ProfileButton(QPushButton):
    def __init__(self, profile_results: ProfileResults) -> None:
        super().__init__()
        self._profile_results = profile_results
        self._menu = QMenu(self)
        self.setMenu(self._menu)
        self.setIcon(icon(Sprite("common/person")))
        self.setToolTip(tr("The profile that your games count for"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._menu.aboutToShow.connect(self._fill_menu)
        profile_results.changed.connect(self._show_name)

    def _show_name(self) -> None:
        self.setText(literal(profile_name(self._profile_results.profiles.name[:LONGEST_NAME])))

    def _fill_menu(self) -> None:
        profiles = self._profile_results.profiles
        self._menu.clear()
        for profile, name in profiles.names.items():
            words = literal(profile_name(name[:LONGEST_NAME]))
            action = self._menu.addAction(words, partial(self._choose, profile))
            if profile == profiles.current:
                action.setIcon(tool_icon("check"))
        self._menu.addSeparator()
        self._menu.addAction(tr("New profile…"), self._ask_for_new)
        self._menu.addAction(tr("Rename…"), self._ask_to_rename)

    def _choose(self, profile: str) -> None:
        try:
            self._profile_results.use(self._profile_results.profiles.chosen(profile))
        except BadInput as error:
            tell(self, tr("The profile could not be changed"), explain(error))

    def _ask_for_new(self) -> None:
        def create(name: str) -> None:
            self._profile_results.use(self._profile_results.profiles.with_new(name))

        NameDialog(tr("New profile"), "", create, self).open()

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            self._profile_results.use(self._profile_results.profiles.renamed(name))

        name = profile_name(self._profile_results.profiles.name)
        NameDialog(tr("Rename the profile"), name, rename, self).open()
