"""A finished game's result, with the names under which the index finds it."""

from pathlib import Path

from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.play.results import Result, outcome_of
from santa_maria_burgundy.storage.deals import deal_to_json
from santa_maria_burgundy.storage.library.identity import own_pieces
from santa_maria_burgundy.storage.profiles import FIRST_PROFILE
from santa_maria_burgundy.storage.records import digest
from santa_maria_burgundy.storage.reviews.files import review_key
from santa_maria_burgundy.storage.saves import finished_dir


def deal_digest(record: Record) -> str:
    return digest(deal_to_json(record))


def profile_of(record: Record) -> str:
    return FIRST_PROFILE if record.meta.profile is None else record.meta.profile.id


def result_of(record: Record, file: str = "") -> Result:
    return outcome_of(record, *own_pieces(record))._replace(
        file=file,
        profile=profile_of(record),
        deal=deal_digest(record),
        review_key=review_key(record),
    )


def result_path(result: Result) -> Path:
    return finished_dir() / result.file
