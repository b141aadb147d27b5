"""The numbers of a position that is being set up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.features.position.model import DraftModel
from santa_maria_burgundy.ui.model.workbench import Field, Workbench


class FieldForm(QWidget):
    def __init__(self, model: DraftModel, fields: Callable[[Workbench[Any]], list[Field]]) -> None:
        super().__init__()
        self._model, self._fields = model, fields
        self.editors: dict[str, QSpinBox | Chooser] = {}
        form = QFormLayout(self, verticalSpacing=3, horizontalSpacing=8)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for index, field in enumerate(fields(model.bench())):
            self.editors[field.name] = _editor(field, partial(self._change, index))
            form.addRow(field.name, self.editors[field.name])
        model.changed.connect(self._follow)
        self._follow()

    def _change(self, index: int, value: object) -> None:
        self._model.edit(lambda bench: self._fields(bench)[index].change(value))

    def _follow(self) -> None:
        for field in self._fields(self._model.bench()):
            editor = self.editors[field.name]
            with QSignalBlocker(editor):
                if isinstance(editor, Chooser):
                    editor.setCurrentIndex([*field.choices].index(field.value))
                elif editor.value() != field.value:  # Or the number being typed would be rewritten.
                    editor.setValue(field.value)


def _editor(field: Field, change: Callable[[object], None]) -> QSpinBox | Chooser:
    if isinstance(field.choices, range):
        box = QSpinBox(minimum=field.choices[0], maximum=field.choices[-1])
        box.setAccessibleName(field.name)
        box.valueChanged.connect(change)
        return box
    values = [*field.choices]
    chooser = Chooser(field.name, dict(enumerate(map(short, field.choices.values()))))
    chooser.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    chooser.setMinimumContentsLength(5)
    chooser.currentIndexChanged.connect(lambda index: change(values[index]))
    return chooser
