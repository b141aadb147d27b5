"""One position of a Burgundy game with expansions on the table."""

from collections.abc import Iterator
from functools import cached_property

from santa_maria_burgundy.burgundy import actions, moves, pending
from santa_maria_burgundy.burgundy.expansions import events as happened
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.burgundy.expansions.moves import ShieldClaim
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.core.move import Move
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.tree import Step
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import PIECE, TOP, Key, Piece, shield
from santa_maria_burgundy.ui.base.seat_names import seat_names
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy.estates import Estate, estate_plan
from santa_maria_burgundy.ui.games.burgundy.expansions import (
    armoury,
    looks,
    offers,
    posts,
    prompts,
    route,
    tips,
    town,
)
from santa_maria_burgundy.ui.games.burgundy.expansions.gestures import ExpandedFinder, intended_move
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.games.burgundy.expansions.previews import Previews
from santa_maria_burgundy.ui.games.burgundy.presenter import BurgundyPresenter
from santa_maria_burgundy.ui.games.burgundy.rivals import Card, card_plan
from santa_maria_burgundy.ui.games.burgundy.town_plan import Plan
from santa_maria_burgundy.ui.kit.furniture import shrunk, trace
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview
from santa_maria_burgundy.ui.model.presenter import Tip

_WIDE_TOWN = {2: (506, 530), 3: (500, 530), 4: (530, 522)}
"""The widths of the shared and the large board, where the town has shields or a pile."""
_ROUTE_ON_CARD = {2: 20, 3: 4, 4: 12}
"""What a rival's card grows by for its trade route. The rest it has to spare."""


class ExpandedPresenter(BurgundyPresenter):
    @cached_property
    def _routes(self) -> TradeRoutes | None:
        return in_play(self.state, TradeRoutes)

    @cached_property
    def _posts(self) -> BorderPosts | None:
        return in_play(self.state, BorderPosts)

    def _sizes(self) -> tuple[float, float, float]:
        shared, own, rival = super()._sizes()
        if town.needs_width(self.state):
            shared, own = _WIDE_TOWN[self.state.seats]
        return shared, own, rival + (_ROUTE_ON_CARD[self.state.seats] if self._routes else 0)

    def _town(self) -> Plan:
        return town.town_plan(self.state, self._columns.shared)

    def _estate(self) -> Estate:
        stall_width = 88 if town.needs_width(self.state) else 100
        at = estate_plan(self._columns.own, route.HEIGHT if self._routes else 0, stall_width)
        if self._posts:
            at = at._replace(duchy=at.duchy.cut_bottom(posts.FOOT)[1])
        if width := armoury.loan_width(self.state.players[self.view.focus]):
            at = at._replace(plate=at.plate.cut_right(width, 4)[1])
        return at

    def _card(self, seat: int) -> Card:
        area = self._columns.rivals[seat].cut_bottom(route.SMALL_HEIGHT if self._routes else 0)[1]
        card = card_plan(self.state.players[seat].duchy, area)
        return card._replace(land=card.land.cut_bottom(4)[1]) if self._posts else card

    def lay_out(self) -> list[Piece]:
        pieces = super().lay_out()
        if not self.view.playable:
            return pieces
        return offers.with_offer(pieces, self.state, self._town(), self._estate())

    def _veils(self, pieces: list[Piece]) -> list[Piece]:
        """What the crane should copy depends on the depots, so they stay bright."""
        return [] if self.state.owed == pending.CRANE_COPY else super()._veils(pieces)

    def _boards(self) -> list[Piece]:
        state, at, player = self.state, self._estate(), self.state.players[self.view.focus]
        pieces = super()._boards() + town.town_pieces(state, self._town())
        pieces += self._holdings(player.seat, at.duchy, at.strip)
        pieces += armoury.signs(self.view, state, at)
        if width := armoury.loan_width(player):
            pieces += armoury.loan_pieces(
                state, player, at.plate._replace(x=at.plate.right + 4, w=width)
            )
        for seat, area in self._columns.rivals.items():
            strip = area.inset(7, 4).cut_bottom(route.SMALL_HEIGHT)[0]
            pieces += shrunk(seat, self._holdings(seat, self._card(seat).land, strip))
        return pieces

    def _holdings(self, seat: int, land: Rect, strip: Rect) -> list[Piece]:
        player, small = self.state.players[seat], seat != self.view.focus
        cells = art.cell_rects(player.duchy, land)
        pieces = posts.post_pieces(self._posts, player, cells, small) if self._posts else []
        pieces += route.route_pieces(self._routes, player, strip) if self._routes else []
        return pieces + armoury.shield_pieces(player, cells, small)

    def traces(self, step: Step) -> Iterator[Piece]:
        yield from super().traces(step)
        assert isinstance(step.before, BurgundyState)
        player = self.state.players[step.seat]
        for event in step.events:
            if isinstance(event, happened.TileSeized):
                yield from self._taken(step.before, step.seat, event.tile, event.depot)
            elif isinstance(event, happened.ShieldTaken):
                if player.holds(event.shield):
                    yield trace(self.seat_spot(spots.SHIELD, step.seat, event.shield))
                rect = town.shield_places(step.before, self._town(), event.depot)[event.shield]
                yield Piece(looks.shield_sprite(event.shield), rect, PIECE, 0.3)
                yield Piece(shield(step.seat), Rect.around(rect.cx, rect.cy, 26), TOP)
            elif isinstance(event, happened.CastleRecovered):
                yield trace(self.spots[spots.CASTLE_PILE])

    def rehearse(self, moves: tuple[Move, ...]) -> tuple[State, list[Event]]:
        """Only the mover's events. Between phases it stops before the others' turns and income."""
        trial, events = self.state.clone(), list[Event]()
        for move in moves:
            if move not in trial.legal_moves():
                raise trial.refusal(move)
            trial.events = events
            actions.decide(trial, move)
            trial.events = None
        return trial, [event for event in events if event.seat == self.state.mover]

    def find_gestures(self) -> list[Gesture]:
        return ExpandedFinder(self.state).find()

    def preview(self, gesture: Gesture) -> Preview:
        plain, last = super().preview(gesture), gesture.moves[-1]
        if last in (moves.END, moves.SKIP) or isinstance(last, moves.Start):
            return plain  # These may begin a round, which must stay unseen.
        after, events = self.rehearse(gesture.moves)
        assert isinstance(after, BurgundyState)
        names = seat_names(self.view.record)
        previews = Previews(self.state, self.spots, names, self._estate().duchy)
        return previews.amended(plain, gesture, after, events)

    def why_not(self, source: Key, target: Key | None, tool: Key | None, turn: int) -> str:
        for_both = target and (target[0] == spots.OFFERED_SHIELD or target == spots.CASTLE_PILE)
        if source[0] == spots.DIE and for_both:
            return tr("That takes both dice. Drag the piece itself to your board instead.")
        return super().why_not(source, target, tool, turn)

    def _intended(self, source: Key, target: Key | None, tool: Key | None) -> list[Move]:
        if move := intended_move(self.state, source, target):
            return [move]
        supplied = spots.supplied(self.state, source)
        if supplied and self.state.owed == pending.SHIELD_CLAIM:
            return [ShieldClaim(*supplied, target[2])] if target and target[0] == spots.CELL else []
        return super()._intended(source, target, tool)

    def general_refusal(self, source: Key, tool: Key | None, turn: int) -> str:
        if source[0] == spots.OFFERED_SHIELD:
            return tr("A shield goes on one of your castles, or on a shield that it replaces.")
        if spots.supplied(self.state, source) and self.state.owed == pending.SHIELD_CLAIM:
            return tr("Your shield puts a tile straight into the duchy, on a space that it fits.")
        return super().general_refusal(source, tool, turn)

    def describe(self, key: Key) -> Tip | None:
        return tips.tip(self.state, self.view.focus, seat_names(self.view.record), key)

    def prompt(self) -> tuple[str, str]:
        return prompts.prompt(self.state, self.view.latest)

    def turn_order(self) -> list[int]:
        return list(self.state.track_order) if self.state.closing else super().turn_order()
