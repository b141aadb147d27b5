"""The colour and crest that stay with a profile."""

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.storage.profiles import load_profiles
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.i18n import tr


def livery_name(livery: int) -> str:
    return (tr("Red lily"), tr("Blue tower"), tr("Yellow sun"), tr("Green moon"))[livery]


def dress_table(record: Record) -> None:
    """The seats of a game that belongs to no profile wear the liveries in their order."""
    owner = record.meta.profile
    seat, livery = (record.own_seat, load_profiles().livery_of(owner.id)) if owner else (0, 0)
    theme.dress_seats(theme.liveries_round(len(record.seats), seat, livery))
