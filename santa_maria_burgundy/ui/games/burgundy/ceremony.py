"""What is seen and heard of a Burgundy step, and the summary of a phase."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, sentence, tr
from santa_maria_burgundy.ui.base.pieces import Phrase, Piece, Sprite, signed
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.sound import Sound
from santa_maria_burgundy.ui.games.burgundy import art, narration, spots, words
from santa_maria_burgundy.ui.games.burgundy.expansions import moments
from santa_maria_burgundy.ui.kit.staging import FLIGHT_MS, Staging
from santa_maria_burgundy.ui.model.ceremony import (
    Ceremony,
    Figure,
    Summary,
    before_final_scoring,
    best_first,
    closed_chapter,
    score_in_play,
)
from santa_maria_burgundy.ui.model.presenter import RIVAL, SCORE, Presenter

_MANY_POINTS = 12
_CELL_MS = 95


def ceremony(table: Presenter, step: Step, history: Sequence[Step]) -> Ceremony:
    return _Telling(table, step, history).tell()


class _Telling:
    def __init__(self, table: Presenter, step: Step, history: Sequence[Step]) -> None:
        assert isinstance(step.before, BurgundyState) and isinstance(step.after, BurgundyState)
        self._table, self._step, self._history = table, step, history
        self._before, self._after = step.before, step.after
        self._stage = Staging(table, art.POINTS, _MANY_POINTS)
        self._cell: int | None = None
        self._points = 0
        """Those that are yet to fly. A tile's and its region's go together."""

    def tell(self) -> Ceremony:
        stage, step, table = self._stage, self._step, self._table
        if step.seat == table.view.focus and (reason := narration.why_nothing(step)):
            stage.notice((sentence(reason),), table.large_board)
            stage.wait(700)
        events = before_final_scoring(step)
        for index, event in enumerate(events, 1):
            if isinstance(event, moments.AFTER_THE_POINTS):
                self._send_points()
            self._tell(event)
            moments.tell(stage, event, events[index:])
        self._send_points()
        if self._after.over:
            if not (isinstance(self._after, SoloState) and self._after.winners()):
                self._close_phase()
            stage.end_game()
        return stage.whole

    def _tell(self, event: Event) -> None:
        stage, seat = self._stage, event.seat
        match event:
            case happened.TileStored() | happened.TileDiscarded() | happened.BlankTaken():
                stage.land()
            case happened.TilePlaced():
                self._send_points()
                self._cell = event.cell
                stage.land(Sound.SHIP if event.tile.colour == tiles.SHIP else Sound.PLACE)
            case happened.GoodsLoaded() | happened.GoodsJettisoned():
                stage.land()
            case happened.Paid() if event.silver:
                stage.sound(Sound.COINS)
            case happened.Gained():
                self._pay(seat, event.silver, event.workers, 0)
            case happened.MinesPaid():
                self._send_points()
                self._mines_pay(event)
            case Scored() | happened.PointsCounted():
                self._points += max(narration.points_in([event]), 0)
            case happened.RegionCompleted():
                self._light_region(seat)
            case happened.BonusWon():
                self._send_points()
                player = self._after.players[seat]
                points = scoring.bonus_tile_points(player, self._after.seats, event.large)
                self._award(seat, event.colour, points)
            case happened.ColourFilled():
                self._tick_off(event.colour)
            case happened.TargetReached():
                self._send_points()
                stage.wait(FLIGHT_MS - 200)
                stage.banner((tr("Target reached"), art.ANY_DIE), 34)
                stage.sparkle(self._table.spots[spots.COUNTER].rect, 14, 110)
            case happened.PhaseBegan():
                self._send_points()
                if event.phase:
                    self._close_phase()
                stage.banner((tr("Phase {phase}", phase=PHASE_LETTERS[event.phase]),), 40)
            case happened.RoundBegan():
                self._send_points()
                seats = range(self._after.seats)
                dice = [stage.key_of(spots.DIE, each, die) for each in seats for die in (0, 1)]
                stage.roll([*dice, (spots.QUEUE, event.round % ROUNDS_PER_PHASE)])

    def _purse(self, seat: int, silver: int) -> Rect:
        return self._table.seat_spot(spots.SILVER if silver else spots.WORKERS, seat).rect

    def _pay(self, seat: int, silver: int, workers: int, delay: float) -> None:
        self._stage.notice(_money(silver, workers), self._purse(seat, silver), delay)
        self._stage.sound(Sound.COINS if silver else Sound.PLACE, delay)

    def _mines_pay(self, event: happened.MinesPaid) -> None:
        player, purse = self._after.players[event.seat], self._purse(event.seat, 1)
        filled = cells_in(player.filled & player.duchy.colour_masks[tiles.MINE])
        for cell in (cell for cell in filled if player.placed[cell] is not tiles.INN):
            mine = self._table.seat_spot(spots.CELL, event.seat, cell)
            coin = Rect.around(mine.rect.cx, mine.rect.cy, max(mine.rect.w * 0.55, 22))
            self._stage.light([mine])
            self._stage.fly(art.SILVER, coin, Rect.around(purse.cx, purse.cy, 22), 150)
        self._pay(event.seat, event.silver, event.workers, 150 + FLIGHT_MS)

    def _light_region(self, seat: int) -> None:
        """Outwards from the tile that finished it."""
        assert self._cell is not None
        region = cells_in(self._after.players[seat].duchy.region_of[self._cell])
        last = self._table.seat_spot(spots.CELL, seat, self._cell).rect
        cells = [self._table.seat_spot(spots.CELL, seat, cell) for cell in region]
        cells.sort(key=lambda cell: cell.rect.distance(last))
        self._stage.wait(120)
        self._stage.light(cells, _CELL_MS, run=len(cells) > 1)
        self._stage.wait(_CELL_MS * len(cells))

    def _award(self, seat: int, colour: int, points: int) -> None:
        table, key = self._table, (spots.WON, seat, colour)
        places = key, (RIVAL, seat, *key), self._stage.key_of(SCORE, seat)
        home = next(table.spots[place] for place in places if place in table.spots)
        self._stage.trophy(art.medal(colour, points), seat, home.rect)
        self._cell = None

    def _tick_off(self, colour: int) -> None:
        medal = art.medal(colour, 0)
        tick = Piece(
            Sprite("common/check"), Rect.around(medal.w / 2, medal.h * 0.66, medal.w * 0.36)
        )
        look = replace(medal, pieces=(*medal.pieces, tick))
        self._stage.trophy(look, 0, self._table.spots[spots.BONUS, colour].rect)

    def _send_points(self) -> None:
        points, self._points = self._points, 0
        if not points:
            return
        table, seat, before, after = self._table, self._step.seat, self._before, self._after
        origin = self._stage.board_of(seat)
        if self._cell is not None:
            origin = table.seat_spot(spots.CELL, seat, self._cell).rect
        if isinstance(before, SoloState) and isinstance(after, SoloState):
            starts_anew = after.counter < before.counter + points
            count = None if starts_anew else (before.counter, after.counter)
            self._stage.score(points, origin, spots.COUNTER, count)
        else:
            key = self._stage.key_of(SCORE, seat)
            self._stage.score(points, origin, key, (before.score(seat), after.score(seat)))

    def _close_phase(self) -> None:
        events, state = closed_chapter(self._history, happened.PhaseBegan), self._after
        alone, rows = state.seats == 1, {}
        for seat in range(state.seats):
            own = [event for event in events if event.seat == seat]
            points = narration.points_in(own)
            total = score_in_play(self._step, seat)
            tribute = [_figure(*(-n for n in moments.tribute_paid(own)))] if state.shields else []
            rows[seat] = (
                *tribute,
                _income(own),
                Figure((signed(points), art.POINTS), str(points)),
                Figure((str(total), art.SPACES if alone else art.POINTS), str(total)),
            )
        names = seat_names(self._table.view.record)
        notes = moments.shields_given_up(events, names)
        if not state.over:
            phase, name = PHASE_LETTERS[state.phase], names[state.round_order[0]]
            bonus = words.points(scoring.phase_points(state.phase))
            notes += [] if alone else [tr("{name} starts phase {phase}.", name=name, phase=phase)]
            notes.append(tr("A finished region now earns {points} extra.", points=bonus))
        title = tr("Phase {phase} is over", phase=PHASE_LETTERS[state.phase - (not state.over)])
        income = (tr("Tribute"), tr("Mines paid")) if state.shields else (tr("Mines paid"),)
        columns = *income, tr("This phase"), tr("Spaces filled") if alone else tr("Total")
        self._stage.close_with(Summary(title, columns, best_first(rows, self._step), tuple(notes)))


def _income(events: Sequence[Event]) -> Figure:
    for event in events:
        if isinstance(event, happened.MinesPaid):
            return _figure(event.silver, event.workers)
    return _figure(0, 0)


def _figure(silver: int, workers: int) -> Figure:
    if not silver and not workers:
        return Figure(("–",), "0")
    return Figure(_money(silver, workers), listing(words.money(abs(silver), abs(workers))))


def _money(silver: int, workers: int) -> Phrase:
    amounts = ((silver, art.SILVER), (workers, art.WORKER))
    return tuple(part for amount, icon in amounts if amount for part in (signed(amount), icon))
