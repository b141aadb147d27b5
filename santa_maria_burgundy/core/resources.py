"""Finds the data files that ship with the program."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folder inside the package; a checkout keeps it beside the package.
_ROOT = (
    _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
)


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
