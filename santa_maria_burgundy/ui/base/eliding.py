"""Cuts a player's text short, where it would push a menu or a label off the screen."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from santa_maria_burgundy.ui.base import theme

_FONT_SIZE = 15
_WIDEST = 300
"""At that font size: some 40 letters, or 20 Chinese characters."""
_LONG_WORD = re.compile(r"[^\s/\\\u2e80-\u9fff\uff00-\uffef]{41,}")
"""A line may break at a slash, and anywhere in Chinese."""


def short(name: str) -> str:
    metrics = QFontMetrics(theme.font(_FONT_SIZE))
    return metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, _WIDEST)


def wrappable(words: str) -> str:
    """For text that wraps, which a word longer than the line would prevent."""
    return _LONG_WORD.sub(lambda word: short(word[0]), words)
