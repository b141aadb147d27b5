"""Cuts Noto Sans CJK down to the everyday Traditional Chinese characters, as the font that ships.

python packaging/chinese_font.py FOLDER

FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc. Needs `fonttools`.
"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_TARGET: Final = Path(__file__).resolve().parent.parent / "resources" / "fonts" / "chinese"
_FAMILY: Final = "Table Sans TC"  # A name of its own, so that it never hides the full font.
_TAIWAN_FACE: Final = 3
_BIG5_EVERYDAY: Final = range(0xA440, 0xC67F)
_PUNCTUATION: Final = "　、。〈〉《》「」『』【】！％（），／：；？～・"


def _characters() -> str:
    found = _PUNCTUATION
    for code in _BIG5_EVERYDAY:
        with suppress(UnicodeDecodeError):
            found += code.to_bytes(2).decode("big5")
    return found


def _to_truetype(font: TTFont) -> None:
    """On Linux, Qt thickens PostScript outlines, which clogs dense characters at small sizes."""
    outlines = {}
    for name, glyph in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        glyph.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        outlines[name] = pen.glyph()
    for table in ("CFF ", "VORG", "vhea", "vmtx"):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(outlines)
    builder.setupMaxp()


def _cut(folder: Path, weight: str) -> None:
    font = TTFont(folder / f"NotoSansCJK-{weight}.ttc", fontNumber=_TAIWAN_FACE)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(text=_characters())
    cutter.subset(font)
    for record in font["name"].names:
        name = str(record).replace("Noto Sans CJK TC", _FAMILY)
        record.string = name.replace("NotoSansCJKtc", _FAMILY.replace(" ", ""))
    _to_truetype(font)
    # Cabin's proportions, so that a line is as tall in one language as in the other.
    font["hhea"].ascent = font["OS/2"].usWinAscent = 965
    font["hhea"].descent, font["OS/2"].usWinDescent = -250, 250
    font.save(_TARGET / f"TableSansTC-{weight}.ttf")


if __name__ == "__main__":
    for weight in ("Regular", "Bold"):
        _cut(Path(sys.argv[1]), weight)
