"""Colours, fonts and the style sheet that menus, panels and dialogs share with the table."""

import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

from santa_maria_burgundy.core.resources import resource

TEXT = "#f3ead4"
MUTED = "#b4b0a8"
INK = "#2e2320"
GOLD = "#e9be5c"
TARGET = "#8ff0c8"
ADVICE = "#8fdcff"
PLAYED = "#ffd9a8"
WARNING = "#ffab91"
FOCUS = "#ffffff"
LIVERY_COLOURS = ("#c8404e", "#3674d4", "#d99a1e", "#3fb58c")
"""They differ in lightness too, and each has its own crest."""
SEAT_LIVERIES = [0, 1, 2, 3]
SEAT_COLOURS = list(LIVERY_COLOURS)
"""What the seats wear at the present table. Nothing that depends on these may be cached by seat."""
_STEM_DARKENING = (500, 400, 1000, 275, 1667, 275, 2333, 0)
"""FreeType's own curve: stem widths and what each gains, in thousandths of a pixel."""
SHRUNK_SCALE = 0.86
"""Times the shrinkage, the scale of a shrunk window: that of 660 pixels' height to 768."""


@dataclass(frozen=True)
class Palette:
    table: str
    panel: str
    raised: str
    line: str
    accent: str
    paper: str


WINE = Palette(
    table="#211613",
    panel="#31231e",
    raised="#45322a",
    line="#654b3d",
    accent="#8f2b4b",
    paper="#efe3c6",
)
SEA = Palette(
    table="#0b2833",
    panel="#133642",
    raised="#1b4553",
    line="#376776",
    accent="#17788a",
    paper="#eddcae",
)


def liveries_round(seats: int, own_seat: int, livery: int) -> list[int]:
    """By seat. The others take the rest in turn after that seat, whoever goes first."""
    order = [livery, *(each for each in range(len(LIVERY_COLOURS)) if each != livery)]
    return [order[(seat - own_seat) % seats] for seat in range(seats)] + order[seats:]


def dress_seats(liveries: list[int]) -> None:
    SEAT_LIVERIES[:] = liveries
    SEAT_COLOURS[:] = [LIVERY_COLOURS[livery] for livery in liveries]


def darken_stems_for(density: float) -> None:
    """FreeType thickens small letters by their logical size, and so blots shrunk text.

    It reads this once, when the first font is loaded.
    """
    if density > 1:
        curve = ",".join(str(round(each / density)) for each in _STEM_DARKENING)
        os.environ.setdefault("FREETYPE_PROPERTIES", f"cff:darkening-parameters={curve}")


@cache
def load_fonts() -> None:
    for path in sorted(resource("fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(size: int, bold: bool = False, heading: bool = False) -> QFont:
    result = QFont("Vollkorn" if heading else "Cabin")
    result.setPixelSize(size)
    if heading:
        result.setWeight(QFont.Weight.DemiBold)
        with suppress(TypeError):  # PySide6 6.8.0 cannot make a tag, and shows old-style figures.
            result.setFeature(QFont.Tag("lnum"), 1)
    else:
        result.setBold(bold)
    # Unhinted glyphs keep their measured widths at every scale.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def widget_palette() -> QPalette:
    """For the parts of standard dialogs that the style sheet does not reach."""
    return QPalette(QColor(WINE.raised), QColor(WINE.panel))


def text_size() -> float:
    """The player's factor on the size of text."""
    app = QCoreApplication.instance()
    return float((app and app.property("textSize")) or 1.0)


def tight_text_size() -> float:
    """For places that have no room for the largest."""
    return min(text_size(), 1.2)


def use_text_size(factor: float) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    app.setProperty("textSize", factor)


def shrinkage() -> float:
    """Below 1 where the desktop, at its scale factor, is too small for the least window."""
    app = QCoreApplication.instance()
    return float((app and app.property("shrinkage")) or 1.0)


def use_shrinkage(factor: float) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    app.setProperty("shrinkage", factor)


def style_sheet(palette: Palette, scale: float) -> str:
    """`resources/theme.qss`, filled in. `$pxN` is scaled; `$textN` and `$tightN` by text size."""
    values = asdict(palette) | {"text": TEXT, "muted": MUTED, "gold": GOLD, "ink": INK}
    values |= {"warning": WARNING, "advice": ADVICE, "played": PLAYED}
    values |= {"art": resource("art", "controls").as_posix()}
    for prefix, factor in {"px": 1, "text": text_size(), "tight": tight_text_size()}.items():
        values |= {f"{prefix}{n}": f"{round(n * scale * factor)}px" for n in range(1, 500)}
    values |= {"heading": f"{round(max(22, 18 * text_size()) * scale)}px"}
    sheets = ("theme.qss", "shrunk.qss") if shrinkage() < 1 else ("theme.qss",)
    sheet = "".join(resource(name).read_text(encoding="utf-8") for name in sheets)
    return Template(sheet).substitute(values)
