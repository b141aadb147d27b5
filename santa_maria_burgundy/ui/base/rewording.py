"""Texts that follow a change of language in place, on screens that cannot just be built again."""

from collections.abc import Callable

from PySide6.QtCore import QObject

Words = str | Callable[[], str]
"""A text, or a function that gives it in the present language."""


class _Wording(QObject):
    def __init__(self, owner: QObject, act: Callable[[], object]) -> None:
        super().__init__(owner)
        self.act = act


def on_rewording(owner: QObject, act: Callable[[], object]) -> None:
    """Call `act` after each change of language, for as long as the owner lives."""
    _Wording(owner, act)


def word(owner: QObject, setter: Callable[[str], object], words: Words) -> None:
    """Set one of the owner's texts. If `words` is a function, keep it in the present language."""
    if isinstance(words, str):
        setter(words)
    else:
        setter(words())
        on_rewording(owner, lambda: setter(words()))


def reword(root: QObject) -> None:
    for wording in root.findChildren(_Wording):
        wording.act()
