"""One Burgundy position on the table."""

from collections.abc import Iterator, Sequence

from santa_maria_burgundy.burgundy import events as happened
from santa_maria_burgundy.burgundy import moves
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import Tile
from santa_maria_burgundy.core.errors import IllegalMove
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import explain, listing, paragraph, sentence, tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    PIECE,
    PRINT,
    TOP,
    Glow,
    Key,
    Phrase,
    Piece,
    shield,
    signed,
)
from santa_maria_burgundy.ui.games.burgundy import art, narration, prompts, spots, tips, words
from santa_maria_burgundy.ui.games.burgundy.estates import Estate, estate_plan, large_estate
from santa_maria_burgundy.ui.games.burgundy.gestures import Finder, intended_moves
from santa_maria_burgundy.ui.games.burgundy.rivals import Card, card_plan, small_estate
from santa_maria_burgundy.ui.games.burgundy.shared_board import shared_board, town_plan
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan
from santa_maria_burgundy.ui.kit.furniture import columns, trace
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import Presenter, Tip, View

_SIZES = {1: (400, 672, 0), 2: (440, 580, 330), 3: (440, 580, 200), 4: (462, 580, 160)}
"""For each number of seats: the widths of the shared and the large board, and a rival's height."""


class BurgundyPresenter(Presenter):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.state, BurgundyState)
        self.state = view.state
        self._columns = columns(view, *self._sizes())
        self.large_board, self.side_panel = self._columns.own, self._columns.side_panel

    def _sizes(self) -> tuple[float, float, float]:
        return _SIZES[self.state.seats]

    def _town(self) -> Plan:
        return town_plan(self.state, self._columns.shared)

    def _estate(self) -> Estate:
        return estate_plan(self._columns.own)

    def _card(self, seat: int) -> Card:
        return card_plan(self.state.players[seat].duchy, self._columns.rivals[seat])

    def lay_out(self) -> list[Piece]:
        pieces = self._boards()
        return pieces + self._veils(pieces)

    def _boards(self) -> list[Piece]:
        pieces = shared_board(self.state, self._town())
        pieces += large_estate(self.view, self.state, self._estate())
        for seat, area in self._columns.rivals.items():
            pieces += small_estate(self.view, self.state, seat, area, self._card(seat))
        return pieces

    def _veils(self, pieces: list[Piece]) -> list[Piece]:
        """The depots' tiles that are out of reach this turn are dimmed."""
        if not self.view.playable:
            return []
        tiles = {
            piece.key: piece
            for piece in pieces
            if piece.grip and piece.key and spots.supplied(self.state, piece.key)
        }
        return [
            Piece(Glow(piece.shape, "#62201820", 0), piece.rect, TOP)
            for key, piece in tiles.items()
            if key not in self.gestures.sources
        ]

    def traces(self, step: Step) -> Iterator[Piece]:
        state, seat = self.state, step.seat
        assert isinstance(step.before, BurgundyState) and isinstance(step.after, BurgundyState)
        for event in step.events:
            if isinstance(event, happened.TilePlaced):
                yield trace(self.seat_spot(spots.CELL, seat, event.cell))
            elif isinstance(event, happened.Gained):
                yield trace(self.seat_spot(spots.SILVER if event.silver else spots.WORKERS, seat))
            elif isinstance(event, happened.TileStored):
                storage = state.players[seat].storage
                if event.tile in storage:
                    yield trace(self.seat_spot(spots.STORED, seat, storage.index(event.tile)))
                yield from self._taken(step.before, seat, event.tile, event.depot)

    def _taken(self, before: BurgundyState, seat: int, tile: Tile, depot: int) -> Iterator[Piece]:
        """A tile's ghost, under the crest of whoever took it. A pile may have more to show."""
        key = spots.supply_keys(before, tile, depot)[0]
        if before.phase == self.state.phase and spots.supplied(self.state, key) is None:
            rect = self.spots[key].rect
            yield Piece(art.tile_sprite(tile, self.state.edition), rect, PIECE, 0.3)
            yield Piece(shield(seat), Rect.around(rect.cx, rect.cy, 26), TOP)

    def find_gestures(self) -> list[Gesture]:
        return Finder(self.state).find()

    def preview(self, gesture: Gesture) -> Preview:
        last = gesture.moves[-1]
        if last in (moves.END, moves.SKIP) or isinstance(last, moves.Start):
            return Preview()
        if isinstance(last, moves.Discard):
            note = tr("Discards {tile}.", tile=words.tile_name(last.tile))
            return Preview(cost=(tr("Discard"),), note=note)
        after, events = self.rehearse(gesture.moves)
        points = self._points_won(after, events)
        cost, gain = self._cost(gesture, events), _gain(events, points)
        choice: Phrase = (*cost, ARROW, *gain) if cost and gain else (*cost, *gain)
        marks: tuple[Piece, ...] = ()
        if isinstance(last, moves.Place | moves.Claim):
            tile = art.tile_sprite(last.tile, self.state.edition)
            choice = (tile, words.tile_name(last.tile), *choice)
            marks = (Piece(tile, self.spots[gesture.target].rect, PRINT),)
        if gesture.source is not None and gesture.source[0] == spots.DIE:
            cost = cost[1:] if gesture.source[2] != spots.ANY else cost
        note = _note(gesture, events, points)
        return Preview(cost, gain, note, marks, choice, bool(marks), self._tags_on(gesture.target))

    def _tags_on(self, target: Key) -> Rect | None:
        """A quay is full of goods, so its tag lies on its depot."""
        if target[0] != spots.QUAY:
            return None
        house: Rect = self._town().depots[target[1]].house
        return house

    def _points_won(self, after: State, events: Sequence[Event]) -> int:
        return narration.points_in(events)

    def _cost(self, gesture: Gesture, events: Sequence[Event]) -> Phrase:
        faces = [move.die for move in gesture.moves if isinstance(move, moves.Action)]
        dice = tuple(art.seat_die(self.state.mover, face) for face in faces if face)
        paid = [event for event in events if isinstance(event, happened.Paid)]
        return dice + money_tag(-sum(e.silver for e in paid), -sum(e.workers for e in paid))

    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        try:
            self.rehearse(tuple(self._intended(source, target, tool)))
        except IllegalMove as refusal:
            return sentence(explain(refusal))
        if source[0] == spots.STORED and not self.gestures.targets(source, tool):
            return tr("No space can take that tile just now. Drag it to one to see why.")
        return self.general_refusal(source, tool, turn)

    def _intended(self, source: Key, target: Key | None, tool: Key | None) -> list[Move]:
        return intended_moves(self.state, source, target, tool)

    def describe(self, key: Key) -> Tip | None:
        return tips.tip(self.state, self.view.focus, key)

    def prompt(self) -> tuple[str, str]:
        return prompts.prompt(self.state)

    def turn_order(self) -> list[int]:
        return list(self.state.round_order)


def money_tag(silver: int, workers: int) -> Phrase:
    amounts = ((silver, art.SILVER), (workers, art.WORKER))
    return tuple(part for amount, icon in amounts if amount for part in (signed(amount), icon))


def _gain(events: Sequence[Event], points: int) -> Phrase:
    gain: Phrase = (signed(points), art.POINTS) if points else ()
    for event in events:
        if isinstance(event, happened.Gained):
            gain += money_tag(event.silver, event.workers)
        elif isinstance(event, happened.GoodsLoaded):
            gain += (signed(event.count), art.goods_sprite(event.goods))
    return gain


def _note(gesture: Gesture, events: Sequence[Event], points: int) -> str:
    notes = []
    if spent := narration.spending(gesture.moves, events):
        notes.append(tr("Spends {cost}.", cost=listing(spent)))
    if done := narration.completions(events):
        notes.append(tr("Completes {what}.", what=listing(done)))
    if gained := narration.rewards(events, points):
        notes.append(tr("Gains {gain}.", gain=listing(gained)))
    return paragraph(notes)
