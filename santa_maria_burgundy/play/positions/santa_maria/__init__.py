"""Between a Santa Maria state and its draft."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.slots import Slot
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import Composer, Fault, ledger_of, set_up_moves
from santa_maria_burgundy.play.positions.santa_maria import faults
from santa_maria_burgundy.play.positions.santa_maria.draft import (
    COINS,
    DIE_COLOURS,
    Laid,
    Resting,
    SantaMariaDraft,
    Settlement,
    ships_by_name,
    tiles_by_name,
)
from santa_maria_burgundy.play.record import Record
from santa_maria_burgundy.santa_maria import events, goods, spaces
from santa_maria_burgundy.santa_maria.components import DISPLAY
from santa_maria_burgundy.santa_maria.deal import DICE_PER_SEAT, SantaMariaDeal, blue_bit
from santa_maria_burgundy.santa_maria.grid import cell_name, parse_cell
from santa_maria_burgundy.santa_maria.player import ACTIVE, NO_SCHOLAR, Player, RestingDie
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.variant import Variant


class SantaMariaComposer(Composer[SantaMariaDraft]):
    draft_type = SantaMariaDraft

    @cached_property
    def variant(self) -> Variant:
        return Variant(self.record.setup)

    def at_turn_start(self, state: State) -> bool:
        assert isinstance(state, SantaMariaState)
        return not (state.acted or state.pending)

    def captured(self) -> SantaMariaDraft:
        state = self.record.state()
        assert isinstance(state, SantaMariaState)
        shown, deal = slice((state.year - 1) * DISPLAY, state.year * DISPLAY), state.deal
        draft = SantaMariaDraft(
            year=state.year,
            start_player=state.starter,
            to_move=state.mover,
            white_dice=list(state.white),
            doubles=[tile.name if tile in state.doubles else None for tile in deal.doubles[shown]],
            triples=[tile.name if tile in state.triples else None for tile in deal.triples[shown]],
            offers=[offer.name if offer else None for offer in state.offers],
            scholars=[spaces.NAMES[space] for space in deal.opening.scholars],
            bishops=[spaces.NAMES[space] for space in deal.opening.bishops],
            seats=[_settlement(state, player) for player in state.players],
            shared_blue_dice=list(state.blue),
            conquistador_order=list(state.conquistadors),
        )
        self._recall_tiles(draft)
        return draft

    def check_shape(self, draft: SantaMariaDraft) -> None:
        faults.check_shape(draft, self.variant)

    def tidy(self, draft: SantaMariaDraft) -> None:
        pieces, seats = self.variant.components, draft.seats
        unused = [max(own.blue_unlocked(pieces) - own.used("blue"), 0) for own in seats]
        if self.variant.shared_blue:
            _resize(draft.shared_blue_dice, sum(unused))
        for own, count in zip(seats, unused, strict=True):
            _resize(own.blue_dice, 0 if self.variant.shared_blue else count)
        order = dict.fromkeys([*draft.conquistador_order, *range(len(seats))])
        marching = (seat for seat in order if seats[seat].conquistador)
        draft.conquistador_order = sorted(marching, key=lambda seat: -seats[seat].conquistador)
        used = sum(own.used("white") for own in seats)
        _resize(draft.white_dice, max(DICE_PER_SEAT * len(seats) - used, 0))
        out = {*draft.offers, *draft.docked}
        stack = (name for name in ships_by_name(pieces) if name not in out)
        draft.offers = [name or next(stack, None) for name in draft.offers]

    def broken_rules(self, draft: SantaMariaDraft) -> Iterator[Fault]:
        return faults.broken_rules(draft, self.variant)

    def claims(self, draft: SantaMariaDraft) -> Iterator[Claim]:
        for key in ("scholars", "bishops"):
            for place, name in enumerate(getattr(draft, key)):
                yield Claim(name, [(key, place)], name)
        boards = zip(draft.seats, self.record.setup.boards, strict=True)
        dealt = [own.board for own, named in boards if named is None][: self.variant.dealt_boards]
        yield from (Claim(name, [("boards", place)], name) for place, name in enumerate(dealt))
        yield from self._tile_claims(draft)
        early = Phrase("the four starting shipments must be on offer or in the docks")
        seen = [*self._slots("starting_shipments"), *self._slots("shipments")[: len(draft.docked)]]
        for name in (*filter(None, draft.offers), *draft.docked):
            yield Claim(name, seen, name, early)
        yield from self._dice_claims(draft)

    def state(self, draft: SantaMariaDraft, deal: Deal) -> SantaMariaState:
        assert isinstance(deal, SantaMariaDeal)
        pieces = self.variant.components
        tiles, ships = tiles_by_name(pieces), ships_by_name(pieces)
        players = [self._player(seat, own) for seat, own in enumerate(draft.seats)]
        state = SantaMariaState(self.variant, deal, players)
        state.year, state.starter, state.mover = draft.year, draft.start_player, draft.to_move
        state.white = tuple(sorted(draft.white_dice))
        state.blue = tuple(sorted(draft.shared_blue_dice))
        state.doubles = tuple(tiles[name] for name in draft.doubles if name)
        state.triples = tuple(tiles[name] for name in draft.triples if name)
        state.offers = tuple(ships[name] if name else None for name in draft.offers)
        state.drawn = min(len(draft.docked), len(pieces.shipments))
        state.conquistadors = tuple(draft.conquistador_order)
        state.blue_seen = sum(
            blue_bit(year, player.seat, ordinal)
            for year in range(1, draft.year + 1)
            for player in players
            for ordinal in range(player.blue_unlocked if year == draft.year else DICE_PER_SEAT)
        )
        return state

    def _slots(self, *way: str | int) -> list[Slot]:
        return [slot for slot in self.luck.bags if slot[: len(way)] == way]

    def _tile_claims(self, draft: SantaMariaDraft) -> Iterator[Claim]:
        pieces = self.variant.components
        tiles, halls = tiles_by_name(pieces), [hall.name for hall in pieces.halls]
        early = Phrase(
            "the colonies hold more tiles than have left the display: "
            "take one off it, or go to a later year"
        )
        spent: dict[int, list[Slot]] = {}
        for size, key in ((2, "doubles"), (3, "triples")):
            names = [None] * DISPLAY * (draft.year - 1) + getattr(draft, key)
            spent[size] = [(key, place) for place, name in enumerate(names) if name is None]
            yield from (Claim(x, [(key, n)], x) for n, x in enumerate(names) if x)
        for own in draft.seats:
            for laid in own.tiles:
                if laid.tile not in halls:
                    yield Claim(laid.tile, spent[tiles[laid.tile].size], laid.tile, early)
                elif own.scholar and self.variant.advanced:
                    slot = "hall_scholars", halls.index(laid.tile)
                    yield Claim(own.scholar, [slot], own.scholar)

    def _dice_claims(self, draft: SantaMariaDraft) -> Iterator[Claim]:
        """A die that has been used may have been changed first, so its roll is open."""
        year = "years", draft.year - 1
        blue = [
            self._slots(*year, "blue", seat)[: own.blue_unlocked(self.variant.components)]
            for seat, own in enumerate(draft.seats)
        ]
        pools = [
            (draft.white_dice, self._slots(*year, "white")),
            (draft.shared_blue_dice, [slot for slots in blue for slot in slots]),
            *zip((own.blue_dice for own in draft.seats), blue, strict=True),
        ]
        for faces, slots in pools:
            yield from (Claim(n, slots, Phrase("a die showing {face}", face=n)) for n in faces)

    def _recall_tiles(self, draft: SantaMariaDraft) -> None:
        """A colony knows only its faces, so the tiles come from the way there."""
        record = self.record
        for own, earlier in zip(draft.seats, _seats_of_origin(record), strict=False):
            own.tiles, own.roads = [Laid(**laid) for laid in earlier["tiles"]], [*earlier["roads"]]
        setting_up = set_up_moves(record)
        state = record.game.start(record.setup, record.deal) if setting_up else record.state(0)
        for move in (*setting_up, *map(str, record.moves)):
            for event in state.apply(move):
                if isinstance(event, events.TilePlaced):
                    laid = Laid(event.tile.name, cell_name(event.cell), event.rotation)
                    draft.seats[event.seat].tiles.append(laid)
                elif isinstance(event, events.RoadPlaced):
                    draft.seats[event.seat].roads.append(cell_name(event.cell))

    def _player(self, seat: int, own: Settlement) -> Player:
        pieces = self.variant.components
        player = Player(seat, faults.boards_for(self.variant, seat)[own.board])
        player.colony = player.colony.built([p for tile in own.additions(pieces) for p in tile])
        held = (own.stock.get(name, 0) * goods.one(n) for n, name in enumerate(goods.RESOURCES))
        player.stock, player.coins = sum(held), own.stock.get(COINS, 0)
        player.resting = tuple(
            RestingDie(parse_cell(die.at), DIE_COLOURS.index(die.colour), die.face)
            for die in own.dice
        )
        player.coin_cells = tuple(map(parse_cell, own.coins_on))
        taken = {*player.coin_cells, *(die.cell for die in player.resting)}
        player.blocked = sum(1 << cell for cell in taken)
        player.blue, player.blue_unlocked = tuple(sorted(own.blue_dice)), own.blue_unlocked(pieces)
        player.white_used, player.blue_used = own.used("white"), own.used("blue")
        player.conquistador, player.religion = own.conquistador, own.religion
        player.monks = sum(1 << spaces.NAMES.index(name) for name in {*own.monks})
        player.private_scholar = spaces.NAMES.index(own.scholar) if own.scholar else NO_SCHOLAR
        ships = ships_by_name(pieces)
        player.docks = tuple(tuple(ships[name] for name in dock) for dock in own.docks)
        player.retired = own.retired - 1 if own.retired else ACTIVE
        player.ledger = ledger_of(own.points)
        return player


def _seats_of_origin(record: Record) -> list[dict[str, Any]]:
    return list(record.origin.text.get("seats", ())) if record.origin else []


def _resize(dice: list[int], count: int) -> None:
    dice[:] = sorted([*dice, *[1] * count][:count])


def _settlement(state: SantaMariaState, player: Player) -> Settlement:
    scholar = player.private_scholar
    held = {name: player.held(resource) for resource, name in enumerate(goods.RESOURCES)}
    return Settlement(
        board=player.board.name,
        dice=[
            Resting(DIE_COLOURS[die.colour], die.value, cell_name(die.cell))
            for die in player.resting
        ],
        coins_on=list(map(cell_name, player.coin_cells)),
        blue_dice=list(player.blue),
        stock=held | {COINS: player.coins},
        conquistador=player.conquistador,
        religion=player.religion,
        monks=[name for space, name in enumerate(spaces.NAMES) if player.monks >> space & 1],
        scholar=None if scholar == NO_SCHOLAR else spaces.NAMES[scholar],
        docks=[[ship.name for ship in dock] for dock in player.docks],
        retired=None if player.retired == ACTIVE else player.retired + 1,
        points={why: n for why, n in state.breakdown(player.seat).items() if n},
    )


COMPOSER = SantaMariaComposer
