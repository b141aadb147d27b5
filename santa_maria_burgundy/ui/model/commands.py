"""What goes on the undo stack."""

from PySide6.QtGui import QUndoCommand

from santa_maria_burgundy.play.tree import Step, Timeline


class PlayMove(QUndoCommand):
    """It swaps snapshots, so no move needs an inverse. It holds no widget and no item."""

    def __init__(self, timeline: Timeline, step: Step) -> None:
        super().__init__(step.move.notation)
        self._timeline = timeline
        self.step = step

    def redo(self) -> None:
        self._timeline.steps.append(self.step)

    def undo(self) -> None:
        self._timeline.steps.pop()
