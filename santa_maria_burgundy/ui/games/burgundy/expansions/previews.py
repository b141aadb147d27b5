"""What the expansions' gestures would cost and bring, and what they add to the base game's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from santa_maria_burgundy.burgundy import moves, pending
from santa_maria_burgundy.burgundy.deal import ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import built_in_duchies
from santa_maria_burgundy.burgundy.events import GoodsSold
from santa_maria_burgundy.burgundy.expansions import events as happened
from santa_maria_burgundy.burgundy.expansions import moves as added
from santa_maria_burgundy.burgundy.expansions.castle_link import RECOVERY_POINTS
from santa_maria_burgundy.burgundy.expansions.shields import has_paid_tribute, shield_points
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import KNOWLEDGE
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.events import Event
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import listing, paragraph, tr
from santa_maria_burgundy.ui.base.pieces import (
    ARROW,
    PIECE,
    Glow,
    Key,
    Panel,
    Phrase,
    Piece,
    die,
    shield,
    signed,
)
from santa_maria_burgundy.ui.games.burgundy import art, spots
from santa_maria_burgundy.ui.games.burgundy import words as base_words
from santa_maria_burgundy.ui.games.burgundy.expansions import armoury, looks, route, words
from santa_maria_burgundy.ui.games.burgundy.expansions.in_play import in_play
from santa_maria_burgundy.ui.model.gestures import Gesture, Preview


class Previews:
    def __init__(
        self, state: BurgundyState, table: Mapping[Key, Piece], names: list[str], duchy: Rect
    ) -> None:
        self._state, self._spots, self._names, self._duchy = state, table, names, duchy
        self._player = state.players[state.mover]

    def amended(
        self, plain: Preview, gesture: Gesture, after: BurgundyState, events: Sequence[Event]
    ) -> Preview:
        """`plain` has the silver, workers, goods and points, as for any move."""
        preview = self._of_move(plain, gesture, after)
        for event in events:
            preview = self._with_event(preview, event, gesture)
        if self._endangers_shields(after):
            return _noting(preview, tr("Leaves too little for the tribute."))
        return preview

    def _endangers_shields(self, after: BurgundyState) -> bool:
        """Only in a phase's last round: until then there is time to earn it."""
        if (self._state.round + 1) % ROUNDS_PER_PHASE or has_paid_tribute(after, self._player.seat):
            return False
        shortfall = armoury.tribute_shortfall(after.players[self._player.seat])
        return shortfall > armoury.tribute_shortfall(self._player)

    def _of_move(self, plain: Preview, gesture: Gesture, after: BurgundyState) -> Preview:
        state, move, target = self._state, gesture.moves[-1], self._spots[gesture.target]
        match move:
            case added.ChooseBoard():
                duchy = built_in_duchies()[move.board]
                face = Piece(art.printed_duchy(duchy), art.board_rect(duchy, self._duchy), PIECE)
                return Preview(marks=(face,))
            case added.LayRoute():
                place = len(self._player.route)
                look = self._spots[spots.ROUTE_TILE, move.number].look
                laid = Piece(look, self._spots[spots.ROUTE_GAP, state.mover, place].rect, PIECE)
                return Preview(marks=(laid,), shows_source=gesture.source is not None)
            case added.Copy():
                return self._copy(move, after, target)
            case added.TakeShield():
                return self._take(plain, move, after, target)
            case added.Drop():
                note = tr("Gives up {shield}.", shield=words.shield_title(move.shield))
                return Preview(cost=self._loss(move.shield), note=note)
            case added.Pay():
                return Preview(note=plain.note, choice=plain.choice or (tr("Continue"),))
            case added.Follow():
                return self._follow(move, after)
            case added.SetDie():
                before, now = (art.seat_die(state.mover, face) for face in (move.die, move.face))
                return Preview(note=tr("Sets a die to any number."), choice=(before, ARROW, now))
            case added.Gather() if gesture.source is None:
                return self._gather(plain, move, target)
            case added.ShieldClaim():
                tile = Piece(art.tile_sprite(move.tile, state.edition), target.rect)
                return replace(plain, marks=(tile,), shows_source=True)
            case added.RECOVER_CASTLE:
                points = base_words.points(RECOVERY_POINTS)
                note = tr("Spends both dice and {points}.", points=points)
                return Preview((*self._both_dice(), *plain.gain), note=note)
        return plain

    def _loss(self, lost: int) -> Phrase:
        return signed(-shield_points(self._player, lost)), art.POINTS

    def _both_dice(self) -> Phrase:
        dice = () if self._state.pending else self._player.dice
        return tuple(art.seat_die(self._state.mover, face) for face in dice)

    def _copy(self, move: added.Copy, after: BurgundyState, spot: Piece) -> Preview:
        idle = after.owed != pending.NOTHING and after.legal_moves() == [moves.SKIP]
        if idle:
            effect = tr("Nothing can be done with it now.")
        elif after.owed == pending.WHITE_CASTLE_ACTION:
            effect = tr("An action with the white die")
        else:
            effect = words.reward_text(move.building.name)
        note = tr("{name}: {effect}", name=base_words.tile_name(move.building), effect=effect)
        return Preview(note=note, marks=(Piece(spot.look, spot.rect, PIECE),))

    def _take(
        self, plain: Preview, move: added.TakeShield, after: BurgundyState, spot: Piece
    ) -> Preview:
        workers = self._player.workers - after.players[self._player.seat].workers
        points = shield_points(after.players[self._player.seat], move.shield)
        notes = []
        if dice := self._both_dice():
            spent = listing([tr("both dice"), *base_words.money(0, workers)])
            notes.append(tr("Spends {cost}.", cost=spent))
        if move.replaced:
            notes.append(tr("Gives up {shield}.", shield=words.shield_title(move.replaced)))
        notes.append(tr("Kept to the end, it scores {points}.", points=base_words.points(points)))
        place = spot.rect if move.replaced else armoury.on_castle(spot.rect)
        return Preview(
            cost=(*dice, *plain.cost),
            gain=self._loss(move.replaced) if move.replaced else (),
            note=paragraph(notes),
            marks=(Piece(looks.shield_sprite(move.shield), place, PIECE),),
            shows_source=True,
            tags_on=place.inset(-12, -20) if move.replaced else spot.rect.inset(0, -9),
        )

    def _gather(self, plain: Preview, move: added.Gather, spot: Piece) -> Preview:
        """Goods lie too close for a tag on each. Pointing at one lights all of its type."""
        keys = ((spots.CARGO, depot, move.goods) for depot in range(1, 7))
        alike = (self._spots[key].rect for key in keys if key in self._spots)
        marks = (Piece(Glow(spot.shape, "#ffffff", 3), rect, PIECE) for rect in alike)
        return Preview(note=plain.note, marks=tuple(marks))

    def _follow(self, move: added.Follow, after: BurgundyState) -> Preview:
        state, seat = self._state, self._state.mover
        borrowed = after.players[seat].borrowed
        lent = [
            tile
            for tile in state.players[move.seat].tiles(KNOWLEDGE)
            if borrowed >> tile.variety & 1
        ]
        tiles = [f"#{number}" for number in bits.cells_in(borrowed)]
        points = after.projected_score(seat) - state.projected_score(seat)
        worth: Phrase = (signed(points), art.POINTS) if points else ()
        name, names = self._names[move.seat], listing([base_words.tile_name(tile) for tile in lent])
        note = tr("{name} has no knowledge to lend yet.", name=name)
        if lent:
            note = tr("{name} would lend {tiles}.", name=name, tiles=names)
        return Preview(note=note, choice=(shield(move.seat), name, *tiles, *worth))

    def _with_event(self, preview: Preview, event: Event, gesture: Gesture) -> Preview:
        match event:
            case happened.WhiteDieUsed(white=white):
                is_held = gesture.source is not None and gesture.source[0] == spots.DIE
                cost = preview.cost if is_held else (die(white), *preview.cost)
                note = paragraph([tr("Uses the white {face}.", face=white), preview.note])
                return replace(preview, cost=cost, note=note)
            case happened.PostsConnected():
                return _noting(preview, tr("Joins two border posts."))
            case happened.BorderBonusWon():
                return _noting(preview, tr("Wins a border bonus."))
            case GoodsSold() if rules := in_play(self._state, TradeRoutes):
                return self._with_route(preview, rules, event)
        return preview

    def _with_route(self, preview: Preview, rules: TradeRoutes, sale: GoodsSold) -> Preview:
        """Once a reward asks for a choice, the rest wait, and are not among the gains so far."""
        marks, waiting = list(preview.marks), list[str]()
        for index, reward in route.covers(rules, self._player, sale.goods, sale.count).items():
            space = self._spots[spots.ROUTE, sale.seat, index].rect
            place = route.cover_place(space)
            marks += [
                Piece(Panel("#fff8e0", radius=5), space.inset(1.5), PIECE),
                Piece(art.goods_sprite(sale.goods, True), place, PIECE),
                route.outcome(reward is not None, place),
            ]
            if reward and (waiting or not looks.reward_amount(reward)):
                waiting.append(reward)
        gifts = [
            part
            for reward in waiting
            for part in looks.reward_amount(reward) or ("+", looks.reward_sprite(reward))
        ]
        notes = [
            tr("Route: {reward}.", reward=words.reward_in_a_sentence(reward)) for reward in waiting
        ]
        note = paragraph([preview.note, *notes])
        return replace(preview, gain=(*preview.gain, *gifts), note=note, marks=tuple(marks))


def _noting(preview: Preview, sentence: str) -> Preview:
    return (
        preview
        if sentence in preview.note
        else replace(preview, note=paragraph([preview.note, sentence]))
    )
