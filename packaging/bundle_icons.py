"""Turns the program's drawing into the icon files of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_LARGEST_SIDE = 1024


def write_icons(drawing: Path, folder: Path) -> tuple[Path, Path]:
    """An .ico and an .icns file, each with all the usual sizes."""
    canvas = QImage(_LARGEST_SIDE, _LARGEST_SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    picture = Image.frombytes("RGBA", (_LARGEST_SIDE, _LARGEST_SIDE), bytes(canvas.constBits()))
    ico, icns = folder / "icon.ico", folder / "icon.icns"
    picture.save(ico)
    picture.save(icns)
    return ico, icns
