"""Setting up a Burgundy position by hand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.edition import HIGHEST_TARGET, Edition
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES
from santa_maria_burgundy.burgundy.scoring import REGIONS
from santa_maria_burgundy.burgundy.solo_target import LOWEST_TARGET
from santa_maria_burgundy.burgundy.tiles import BAGS, BLANK, KNOWLEDGE, TILES, Tile, slot_bags
from santa_maria_burgundy.play.positions.burgundy import BurgundyComposer
from santa_maria_burgundy.play.positions.burgundy.draft import BurgundyDraft, Estate
from santa_maria_burgundy.play.positions.composer import MOST_MONEY
from santa_maria_burgundy.ui.base.i18n import tr, worded
from santa_maria_burgundy.ui.base.pieces import Key, die
from santa_maria_burgundy.ui.games.burgundy import spots, words
from santa_maria_burgundy.ui.games.burgundy.luck import goods_depiction, tile_depiction
from santa_maria_burgundy.ui.model.luck_display import Depiction
from santa_maria_burgundy.ui.model.presenter import Presenter
from santa_maria_burgundy.ui.model.workbench import (
    Field,
    Item,
    Place,
    Workbench,
    among,
    field_of,
    order_field,
    points_field,
    slot,
)

_TILE, _GOODS, _DIE = "tile", "goods", "die"
_ALL_GOODS = [(_GOODS, kind) for kind in range(1, 7)]
_DICE = [(_DIE, face) for face in range(1, 7)]

worded.register(Tile, words.tile_name)


def _items(tiles: Iterable[Tile]) -> list[Item]:
    return list(dict.fromkeys((_TILE, tile.name) for tile in tiles))


def _pile(key: Key, kinds: list[int]) -> Place:
    return Place(key, among(_ALL_GOODS), lambda item, _: kinds.append(item[1]))


def _stacks(key: Key, kinds: list[int]) -> Iterator[Place]:
    for kind in {*kinds}:
        yield Place((*key, kind), item=(_GOODS, kind), take=partial(kinds.remove, kind))


class BurgundyWorkbench(Workbench[BurgundyDraft]):
    composer: BurgundyComposer

    @property
    def _estate(self) -> Estate:
        return self.draft.seats[self.seat]

    @property
    def _blanks(self) -> list[Tile]:
        return [BLANK] if self.draft.solo else []

    def pages(self) -> dict[str, list[Item]]:
        tiles = _items([*(tile for tile in TILES if tile.colour != KNOWLEDGE), *self._blanks])
        knowledge = _items(tile for tile in TILES if tile.colour == KNOWLEDGE)
        return {tr("Pieces"): [*tiles, *_ALL_GOODS, *_DICE], tr("Knowledge"): knowledge}

    def depict(self, item: Item, turn: int = 0) -> Depiction:
        kind, value = item
        if kind == _TILE:
            setup = self.composer.record.setup
            return tile_depiction(value, Edition(setup.options, setup.rules), setup.seats == 1)
        if kind == _GOODS:
            return goods_depiction(value)
        rule = tr("Drop it on a player’s die or on the white one, to set that.")
        return Depiction(die(value), tr("A die showing {face}", face=value), rule=rule)

    def cell_key(self, cell: int) -> Key:
        return spots.CELL, self.seat, cell

    def places(self, table: Presenter) -> Iterator[Place]:
        yield from self._main_board()
        yield from self._own_board()

    def _main_board(self) -> Iterator[Place]:
        draft = self.draft
        for depot, names in enumerate(draft.all_depots):
            for index, bag in enumerate(slot_bags(depot, len(draft.seats), draft.phase_index)):
                yield slot((spots.SUPPLY, depot, index), _TILE, names, index, _items(BAGS[bag]))
        for depot, quay in enumerate(draft.quays, 1):
            yield _pile((spots.QUAY, depot), quay)
            yield from _stacks((spots.CARGO, depot), quay)
        white = (spots.QUEUE, draft.round - 1)
        yield Place(white, among(_DICE), lambda item, _: setattr(draft, "white_die", item[1]))
        for index in range(len(draft.coming_goods)):
            key = (spots.QUEUE, draft.round + index)
            yield replace(slot(key, _GOODS, draft.coming_goods, index, _ALL_GOODS), item=None)

    def _own_board(self) -> Iterator[Place]:
        estate, seat = self._estate, self.seat
        for colour, cells in enumerate(self.composer.duchies(self.draft)[seat].colour_cells):
            fitting = _items([*(tile for tile in TILES if tile.colour == colour), *self._blanks])
            yield from (slot(self.cell_key(c), _TILE, estate.duchy, c, fitting) for c in cells)
        storage = estate.storage
        if len(storage) < STORAGE_SPACES:
            any_tile = among(_items([*TILES, *self._blanks]))
            yield Place(spots.STORAGE, any_tile, lambda item, _: storage.append(item[1]))
        for index, name in enumerate(storage):
            key = (spots.STORED, seat, index)
            yield Place(key, item=(_TILE, name), take=partial(storage.remove, name))
        yield from (_pile(spots.HOLD, estate.goods), _pile(spots.STALL, estate.sold))
        yield from _stacks((spots.HELD, seat), estate.goods)
        yield from _stacks((spots.SOLD, seat), estate.sold)
        for index in (0, 1):
            yield replace(
                slot((spots.DIE, seat, index), _DIE, estate.dice, index, _DICE), item=None
            )

    def table_fields(self) -> list[Field]:
        draft = self.draft
        fields = [
            field_of(tr("Phase"), draft, "phase", {letter: letter for letter in PHASE_LETTERS}),
            field_of(tr("Round"), draft, "round", range(1, ROUNDS_PER_PHASE + 1)),
        ]
        return fields if draft.solo else [*fields, self.seat_field(tr("To move"), "to_move")]

    def seat_fields(self) -> list[Field]:
        draft, estate, money = self.draft, self._estate, range(MOST_MONEY + 1)
        purse = [
            field_of(tr("Silver"), estate, "silver", money),
            field_of(tr("Workers"), estate, "workers", money),
        ]
        if draft.solo is not None:
            targets = range(LOWEST_TARGET, HIGHEST_TARGET + 1)
            counter = field_of(tr("Counter"), draft.solo, "counter", range(HIGHEST_TARGET))
            return [*purse, counter, field_of(tr("Target"), draft.solo, "target", targets)]
        seats = len(draft.seats)
        return [
            *purse,
            points_field(estate.points, REGIONS),
            order_field(tr("Place in this round"), draft.turn_order, self.seat, seats),
            order_field(tr("Place in the next"), draft.next_turn_order, self.seat, seats),
        ]
