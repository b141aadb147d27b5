"""The control for one of a game's options, whatever its kind."""

from PySide6.QtWidgets import QCheckBox, QWidget

from santa_maria_burgundy.core.game import Option, OptionValue, SetOption, entries_of
from santa_maria_burgundy.ui.base.choosers import Chooser
from santa_maria_burgundy.ui.base.widgets import row, text
from santa_maria_burgundy.ui.model.frontend import OptionText


class Ticks(QWidget):
    """A box for each member of a set."""

    def __init__(self, words: OptionText) -> None:
        super().__init__()
        self.boxes = {str(member): QCheckBox(name) for member, name in words.choices.items()}
        self.setLayout(row(text(words.name), *self.boxes.values(), gap=14))


Field = Chooser | QCheckBox | Ticks


def field_for(option: Option, words: OptionText) -> Field:
    field: Field
    if isinstance(option, SetOption):
        field = Ticks(words)
    else:
        field = Chooser(words.name, words.choices) if words.choices else QCheckBox(words.name)
    field.setToolTip(words.help)
    return field


def value_of(field: Field) -> OptionValue:
    if isinstance(field, Ticks):
        return tuple(member for member, box in field.boxes.items() if box.isChecked())
    return field.isChecked() if isinstance(field, QCheckBox) else field.currentData()


def show_value(field: Field, value: object) -> None:
    """It may come from a settings file, and so be anything."""
    if isinstance(field, Ticks):
        for member, box in field.boxes.items():
            box.setChecked(member in entries_of(value, ","))
    elif isinstance(field, QCheckBox):
        field.setChecked(value is True)
    else:
        field.choose(value)
