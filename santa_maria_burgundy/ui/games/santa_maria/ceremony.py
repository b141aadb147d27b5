"""What is seen and heard of a Santa Maria step, and the summary of a year."""

from collections.abc import Sequence

from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.events import Event, Scored
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.santa_maria import events as happened
from santa_maria_burgundy.santa_maria import goods, moves, scoring
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.grid import NO_CELL
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key, Piece, signed
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.base.sound import Sound
from santa_maria_burgundy.ui.games.santa_maria import art, spots, words
from santa_maria_burgundy.ui.kit.motion import GLIDE_MS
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

_MANY_POINTS = 5
_SECRET = Figure(("?", art.POINTS), "?")


def ceremony(table: Presenter, step: Step, history: Sequence[Step]) -> Ceremony:
    return _Telling(table, step, history).tell()


class _Telling:
    def __init__(self, table: Presenter, step: Step, history: Sequence[Step]) -> None:
        assert isinstance(step.before, SantaMariaState) and isinstance(step.after, SantaMariaState)
        self._table, self._step, self._history = table, step, history
        self._before, self._after = step.before, step.after
        self._stage = Staging(table, art.POINTS, _MANY_POINTS)
        self._line = self._before.line.cells if self._before.line else ()
        self._source: Rect | None = None
        """Where points come from that no building gives."""
        self._dice: list[Key] = []

    def tell(self) -> Ceremony:
        for event in before_final_scoring(self._step):
            self._tell(event)
        self._stage.roll(self._dice)
        if self._after.over:
            self._close_year(self._after.year)
            self._stage.end_game()
        if self._runs_on():
            self._stage.whole.length = min(self._stage.whole.length, GLIDE_MS)
        return self._stage.whole

    def _runs_on(self) -> bool:
        """The die goes to a line's next building while the last one's goods are still in flight."""
        scores = any(isinstance(event, Scored) for event in self._step.events)
        return self._after.line is not None and not scores

    def _tell(self, event: Event) -> None:
        stage, table, seat = self._stage, self._table, event.seat
        match event:
            case happened.TilePlaced() | happened.RoadPlaced():
                stage.land()
                self._light_full_lines(seat, event)
            case happened.MonkPlaced():
                stage.land()
                self._source = table.spots[spots.SPACE, event.space].rect
            case happened.Retired() | happened.DieShifted():
                stage.land()
            case happened.DieTaken():
                self._line = event.cells
                stage.land()
                stage.light([self._cell(seat, cell) for cell in event.cells], 45)
            case happened.BuildingFired():
                self._fire(seat, event.cell)
            case happened.ShipmentDocked():
                stage.land(Sound.SHIP)
                stage.light([table.seat_spot(spots.DOCK, seat, event.dock)])
            case happened.IncomeBegan():
                stage.light([table.seat_spot(spots.DOCK, seat, event.dock)])
            case happened.Gained() if event.cell != NO_CELL:
                self._deliver(event)
            case happened.Gained():
                self._note(seat, event.goods, 1)
            case happened.Paid():
                self._note(seat, event.goods, -1)
            case happened.Sold() | happened.Bought() | happened.FeePaid():
                stage.sound(Sound.COINS)
            case happened.OverflowSold():
                coins = Goods(0, event.coins)
                stage.notice(
                    (tr("No room:"), *art.change(coins, 1)), self._bin(seat, coins), FLIGHT_MS
                )
                stage.sound(Sound.COINS, FLIGHT_MS)
            case happened.ConquistadorRanked():
                self._source = table.spots[spots.CONQUEST, event.space].rect
            case happened.ReligionStepped():
                self._source = table.spots[spots.FAITH, event.after].rect
            case Scored() if seat not in table.view.hidden_scores:
                self._score(event)
            case happened.YearBegan():
                self._close_year(event.year - 1)
                stage.banner((tr("Year {year}", year=event.year),), 40)
                self._dice += [key for key in table.spots if key[:2] == (spots.POOL, moves.WHITE)]
            case happened.BlueDieRolled():
                self._roll_blue(event)

    def _cell(self, seat: int, cell: int) -> Piece:
        return self._table.seat_spot(spots.CELL, seat, cell)

    def _fire(self, seat: int, cell: int) -> None:
        """Each building of a line sounds a higher note, as the die reaches it."""
        place = self._line.index(cell) if cell in self._line else 0
        delay = GLIDE_MS * 0.85 if place else 90
        self._stage.sound(Sound.NOTE, delay, place)
        building = self._cell(seat, cell).rect
        self._stage.sparkle(building, 4 + place, building.w * 0.75, delay)
        if not self._line:
            self._stage.light([self._cell(seat, cell)])

    def _light_full_lines(
        self, seat: int, event: happened.TilePlaced | happened.RoadPlaced
    ) -> None:
        stage, colony = self._stage, self._after.players[seat].colony
        placed = 1 << event.cell
        if isinstance(event, happened.TilePlaced):
            placed = sum(1 << cell for cell, _ in event.tile.covered(event.cell, event.rotation))
        for line in scoring.full_lines(colony):
            if line & placed:
                stage.wait(120)
                stage.light([self._cell(seat, cell) for cell in cells_in(line)], 85, run=True)
                stage.wait(510)
                worth = tr(
                    "Full line: {points} at the end", points=words.points(colony.colonists(line))
                )
                stage.banner((art.sprite("colonist"), worth), 20, over=stage.board_of(seat))
                stage.wait(700)

    def _bin(self, seat: int, what: Goods) -> Rect:
        """Where the first of these goods is kept."""
        name = what.items()[0][0]
        if name in goods.RESOURCES:
            return self._table.seat_spot(spots.STOCK, seat, goods.RESOURCES.index(name)).rect
        return self._table.seat_spot(spots.COINS, seat).rect

    def _note(self, seat: int, what: Goods, sign: int) -> None:
        self._stage.notice(art.change(what, sign), self._bin(seat, what))
        if what.coins:
            self._stage.sound(Sound.COINS)

    def _deliver(self, event: happened.Gained) -> None:
        """What a building makes flies to the stock, piece by piece."""
        building = self._cell(event.seat, event.cell).rect
        start, delay = Rect.around(building.cx, building.cy, max(building.w * 0.55, 24)), 0
        for name, count in event.goods.items():
            one = goods.parse_goods(name)
            end = self._bin(event.seat, one)
            if one.coins:
                self._stage.sound(Sound.COINS, delay + FLIGHT_MS)
            for _ in range(min(count, 4)):
                self._stage.fly(
                    art.sprite(name, True), start, Rect.around(end.cx, end.cy, start.w), delay
                )
                delay += 70

    def _score(self, event: Scored) -> None:
        seat = event.seat
        origin = self._source or self._stage.board_of(seat)
        if isinstance(event, happened.ScoredAt):
            origin = self._cell(seat, event.cell).rect
        count = self._before.score(seat), self._after.score(seat)
        self._stage.score(event.points, origin, self._stage.key_of(SCORE, seat), count)

    def _roll_blue(self, event: happened.BlueDieRolled) -> None:
        """The die may not be on the table: a rival who has retired shows none."""
        state, seat = self._after, event.seat
        faces = state.blue if state.variant.shared_blue else state.players[seat].blue
        for slot in (slot for slot, face in enumerate(faces) if face == event.value):
            own = (spots.BLUE, seat, slot)
            for key in ((spots.POOL, moves.BLUE, slot), own, (RIVAL, seat, *own)):
                if key in self._table.spots and key not in self._dice:
                    self._dice.append(key)
                    return

    def _close_year(self, year: int) -> None:
        events, state = closed_chapter(self._history, happened.YearBegan), self._after
        ranks = {e.seat: e for e in events if isinstance(e, happened.ConquistadorRanked)}
        rows: dict[int, tuple[Figure, ...]] = {}
        for seat in range(state.seats):
            space, award = (ranks[seat].space, ranks[seat].points) if seat in ranks else (0, 0)
            points = sum(e.points for e in events if isinstance(e, Scored) and e.seat == seat)
            total, hidden = score_in_play(self._step, seat), seat in self._table.view.hidden_scores
            rows[seat] = (
                Figure((art.sprite("conquistador"), str(space)), str(space)),
                Figure((signed(award), art.POINTS) if award else ("–",), str(award)),
                _SECRET if hidden else Figure((signed(points), art.POINTS), str(points)),
                _SECRET if hidden else Figure((str(total), art.POINTS), str(total)),
            )
        notes = []
        if state.variant.solo:
            space, tree = ranks[0].space if ranks else 0, state.components.tracks.trees[year - 1]
            if space < tree:
                notes.append(
                    tr(
                        "The conquistador missed the tree on space {space}, and so wins no award.",
                        space=tree,
                    )
                )
        elif not state.over:
            name = seat_names(self._table.view.record)[state.starter]
            notes.append(tr("{name} starts year {year}.", name=name, year=year + 1))
        columns = tr("Conquistador"), tr("Award"), tr("This year"), tr("Total")
        title = tr("Year {year} is over", year=year)
        if not self._table.view.hidden_scores:  # The order would give them away.
            rows = best_first(rows, self._step)
        self._stage.close_with(Summary(title, columns, rows, tuple(notes)))
