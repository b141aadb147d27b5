"""What draws the eye to a Burgundy step."""

from dataclasses import replace

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.i18n import sentence, tr
from santa_maria_burgundy.ui.base.pieces import Phrase, signed
from santa_maria_burgundy.ui.games.burgundy import art, narration, spots
from santa_maria_burgundy.ui.kit.furniture import notice
from santa_maria_burgundy.ui.model.ceremony import Ceremony
from santa_maria_burgundy.ui.model.presenter import SCORE, Presenter


def ceremony(table: Presenter, step: Step) -> Ceremony:
    area, board, found = table.view.area, table.large_board, []
    for seat in range(step.after.seats):
        events = [event for event in step.events if event.seat == seat]
        cells = [event.cell for event in events if isinstance(event, happened.TilePlaced)]
        if points := narration.points_in(events):
            score = table.spots.get(spots.COUNTER) or table.seat_spot(SCORE, seat)
            at = table.seat_spot(spots.CELL, seat, cells[0]) if cells else score
            found.append(notice((signed(points), art.POINTS), at.rect, area))
        for event in events:
            if isinstance(event, happened.Gained | happened.MinesPaid):
                purse = table.seat_spot(spots.SILVER if event.silver else spots.WORKERS, seat)
                found.append(notice(_money(event.silver, event.workers), purse.rect, area))
    if step.seat == table.view.focus and (reason := narration.why_nothing(step)):
        found.append(notice((sentence(reason),), board, area))
    for event in step.events:
        if isinstance(event, happened.PhaseBegan):
            title = tr("Phase {phase}", phase=PHASE_LETTERS[event.phase])
            found.append(notice((title,), board, area, size=44))
        elif isinstance(event, happened.TargetReached):
            found.append(notice((tr("Target reached"), art.ANY_DIE), board, area, size=34))
    return Ceremony([replace(flourish, delay=150) for flourish in found])


def _money(silver: int, workers: int) -> Phrase:
    amounts = ((silver, art.SILVER), (workers, art.WORKER))
    return tuple(part for amount, icon in amounts if amount for part in (signed(amount), icon))
