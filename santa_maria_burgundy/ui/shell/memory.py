"""Keeps the pictures of one size after another from piling up in memory."""

import ctypes
import sys

from PySide6.QtGui import QFont, QPixmapCache
from PySide6.QtWidgets import QWidget

_CACHED_SCREENFULS = 3
"""A table's own pictures take about two."""
_BYTES_A_PIXEL = 4


def fit_picture_cache(window: QWidget) -> None:
    pixels = window.width() * window.height() * window.devicePixelRatioF() ** 2
    QPixmapCache.setCacheLimit(round(pixels * _BYTES_A_PIXEL * _CACHED_SCREENFULS / 1024))


def return_freed_memory() -> None:
    """Qt keeps the glyphs of each size drawn, and glibc the gaps that freed pictures leave."""
    QFont.cleanup()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
