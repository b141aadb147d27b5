"""What the window calls the players."""

from collections.abc import Sequence

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.play.record import Record, default_name
from santa_maria_burgundy.ui.base.eliding import short
from santa_maria_burgundy.ui.base.i18n import worded


def seat_names(record: Record) -> list[str]:
    """Show these, never `Seat.name`, which may be blank or too long for the screen."""
    return [short(name) for name in whole_names(record)]


def whole_names(record: Record) -> list[str]:
    return record.names(_in_words)


def stand_in_name(bots: Sequence[str | None], index: int) -> str:
    return _in_words(default_name(bots, index))


def _in_words(name: Phrase | str) -> str:
    return str(worded(name))
