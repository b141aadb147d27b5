"""What Solo and History share: a profile's results, and word of any trouble in reading them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from santa_maria_burgundy.ui.base.i18n import explain, tr
from santa_maria_burgundy.ui.base.widgets import (
    Content,
    back_button,
    column,
    frame,
    push_button,
    row,
    text,
)
from santa_maria_burgundy.ui.model.profile_results import ProfileResults
from santa_maria_burgundy.ui.parts.profile_button import ProfileButton
from santa_maria_burgundy.ui.parts.unusable_files import unusable_profiles


class ProfileScreen(QWidget):
    left = Signal()
    result_chosen = Signal(object)
    """With the path of a finished game."""

    def __init__(self, with_reviews: bool = False) -> None:
        super().__init__()
        self._notices = unusable_profiles()
        self.profile_results = ProfileResults(self, with_reviews)
        self.back = back_button(self.left.emit)
        self.profile = ProfileButton(self.profile_results)
        self.trouble = text(wrap=True)
        dismiss = push_button(tr("Dismiss"), self._dismiss)
        message = row(self.trouble, dismiss, margin=8)
        message.setStretch(0, 1)
        self.alert = frame(message, "alert")
        self._count, self._bar = text(role="muted"), QProgressBar(textVisible=False)
        self.reading = frame(row(self._count, self._bar), "")
        self.profile_results.progressed.connect(self._show_reading)

    def arrange(self, title: str, tools: list[Content], body: QLayout) -> None:
        heading = row(self.back, text(title, "title"), *tools, self.profile, gap=12)
        layout = column(heading, self.alert, self.reading, body, gap=12)
        layout.setStretch(3, 1)
        layout.setContentsMargins(28, 14, 28, 20)
        self.setLayout(layout)
        self.first_focus = self.back
        self.profile_results.refresh()

    def _show_reading(self) -> None:
        profile_results = self.profile_results
        count, done = profile_results.to_read, profile_results.to_read - len(profile_results.unread)
        self.reading.setVisible(done < count or profile_results.surveying)
        self._count.setVisible(done < count)
        self._count.setText(tr("Reading your games: {done} of {count}", done=done, count=count))
        self._bar.setRange(0, count)
        self._bar.setValue(done)
        lines = self._notices + [
            tr(
                "The history’s database could not be used, and was set aside as {file}. "
                "A new one is built from your saved games, so nothing is lost.",
                file=name,
            )
            for name in profile_results.set_aside[-1:]
        ]
        lines += [
            tr(
                "Files left out of the history: {count}. {cause}",
                count=len(profile_results.errors),
                cause=explain(error),
            )
            for error in profile_results.errors[:1]
        ]
        self.trouble.setText("\n".join(lines))
        self.alert.setVisible(bool(lines))

    def _dismiss(self) -> None:
        self._notices, self.profile_results.set_aside, self.profile_results.errors = [], [], []
        self.alert.hide()
