"""Colours, fonts and the style sheet that menus, panels and dialogs share with the table."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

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
SEAT_COLOURS = ("#c8404e", "#3f86d8", "#d99a1e", "#2f9e8a")
"""Each seat also has its own emblem, so that colour is never the only signal."""


@dataclass(frozen=True)
class Palette:
    table: str
    panel: str
    raised: str
    line: str
    accent: str
    paper: str


WINE = Palette(
    table="#171920",
    panel="#252833",
    raised="#333746",
    line="#484d60",
    accent="#8f2b4b",
    paper="#efe3c6",
)
SEA = Palette(
    table="#101c21",
    panel="#1a2e36",
    raised="#25404a",
    line="#3a5b67",
    accent="#17788a",
    paper="#eddcae",
)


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
        result.setFeature(QFont.Tag("lnum"), 1)
    else:
        result.setBold(bold)
    # Unhinted glyphs keep their measured widths at every scale.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def widget_palette() -> QPalette:
    """For the parts of standard dialogs that the style sheet does not reach."""
    return QPalette(QColor(WINE.raised), QColor(WINE.panel))


def style_sheet(palette: Palette, scale: float) -> str:
    """`resources/theme.qss`, with its colours filled in and each `$pxN` scaled."""
    values = asdict(palette) | {"text": TEXT, "muted": MUTED, "gold": GOLD, "ink": INK}
    values |= {"warning": WARNING, "advice": ADVICE, "played": PLAYED}
    values |= {"art": resource("art", "controls").as_posix()}
    values |= {f"px{size}": f"{round(size * scale)}px" for size in range(1, 500)}
    return Template(resource("theme.qss").read_text(encoding="utf-8")).substitute(values)
