"""Setting up a Burgundy position by hand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.edition import HIGHEST_TARGET, Edition
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES
from santa_maria_burgundy.burgundy.scoring import REGIONS
from santa_maria_burgundy.burgundy.solo_target import LOWEST_TARGET
from santa_maria_burgundy.burgundy.tiles import (
    KNOWLEDGE,
    NO_COLOUR,
    Tile,
)
from santa_maria_burgundy.play.positions.burgundy import BurgundyComposer
from santa_maria_burgundy.play.positions.burgundy.draft import BurgundyDraft, Estate
from santa_maria_burgundy.play.positions.composer import MOST_MONEY
from santa_maria_burgundy.ui.base.i18n import tr, worded
from santa_maria_burgundy.ui.base.pieces import Key, die
from santa_maria_burgundy.ui.games.burgundy import spots, words
from santa_maria_burgundy.ui.games.burgundy.expansions import lots
from santa_maria_burgundy.ui.games.burgundy.expansions.workbench import (
    ALL_GOODS,
    GOODS,
    ROUTE,
    SHIELD,
    TILE,
    AddedPieces,
)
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

_DIE = "die"
_DICE = [(_DIE, face) for face in range(1, 7)]
_FULLEST_STORAGE = 24

worded.register(Tile, words.tile_name)


def _items(tiles: Iterable[Tile]) -> list[Item]:
    return list(dict.fromkeys((TILE, tile.name) for tile in tiles))


def _pile(key: Key, kinds: list[int]) -> Place:
    return Place(key, among(ALL_GOODS), lambda item, _: kinds.append(item[1]))


def _stacks(key: Key, kinds: list[int]) -> Iterator[Place]:
    for kind in {*kinds}:
        yield Place((*key, kind), item=(GOODS, kind), take=partial(kinds.remove, kind))


class BurgundyWorkbench(Workbench[BurgundyDraft]):
    composer: BurgundyComposer

    @property
    def _estate(self) -> Estate:
        return self.draft.seats[self.seat]

    @property
    def _added(self) -> AddedPieces:
        return AddedPieces(self.draft, self.seat, self.composer.added_keys)

    def pages(self) -> dict[str, list[Item]]:
        tiles = _items(tile for tile in self.composer.tiles if tile.colour != KNOWLEDGE)
        knowledge = _items(tile for tile in self.composer.tiles if tile.colour == KNOWLEDGE)
        pages = {tr("Pieces"): [*tiles, *ALL_GOODS, *_DICE], tr("Knowledge"): knowledge}
        return pages | self._added.pages()

    def depict(self, item: Item, turn: int = 0) -> Depiction:
        (kind, value), setup = item, self.composer.record.setup
        edition = Edition(setup.options, setup.rules)
        if kind == TILE:
            return tile_depiction(value, edition, setup.seats == 1)
        if kind == SHIELD:
            return lots.shield_depiction(value, edition)
        if kind == ROUTE:
            return lots.route_depiction(value, edition)
        if kind == GOODS:
            return goods_depiction(value)
        rule = tr("Drop it on a player’s die or on the white one, to set that.")
        return Depiction(die(value), tr("A die showing {face}", face=value), rule=rule)

    def cell_key(self, cell: int) -> Key:
        return spots.CELL, self.seat, cell

    def places(self, table: Presenter) -> Iterator[Place]:
        yield from self._main_board()
        yield from self._own_board()
        yield from self._added.places()

    def _main_board(self) -> Iterator[Place]:
        draft, luck = self.draft, self.composer.luck
        for depot, names in enumerate(draft.all_depots):
            for index, bag in enumerate(luck.depot_bags(depot, draft.phase_index)):
                fitting = _items(luck.tile_bags[bag])
                yield slot((spots.SUPPLY, depot, index), TILE, names, index, fitting)
        for depot, quay in enumerate(draft.quays, 1):
            yield _pile((spots.QUAY, depot), quay)
            yield from _stacks((spots.CARGO, depot), quay)
        white = (spots.QUEUE, draft.round - 1)
        yield Place(white, among(_DICE), lambda item, _: setattr(draft, "white_die", item[1]))
        for index in range(len(draft.coming_goods)):
            key = (spots.QUEUE, draft.round + index)
            yield replace(slot(key, GOODS, draft.coming_goods, index, ALL_GOODS), item=None)

    def _own_board(self) -> Iterator[Place]:
        estate, seat, tiles, added = self._estate, self.seat, self.composer.tiles, self._added
        for colour, cells in enumerate(self.composer.duchies(self.draft)[seat].colour_cells):
            fitting = _items(tile for tile in tiles if tile.colour in (colour, NO_COLOUR))
            for cell in cells:
                yield added.with_hook(slot(self.cell_key(cell), TILE, estate.duchy, cell, fitting))
        storage, endless = estate.storage, heraldry.ENDLESS_STORAGE in estate.shields
        if len(storage) < (_FULLEST_STORAGE if endless else STORAGE_SPACES):
            any_tile = among(_items(tiles))
            yield Place(spots.STORAGE, any_tile, lambda item, _: storage.append(item[1]))
        for index, name in enumerate(storage):
            key = (spots.STORED, seat, index)
            yield Place(key, item=(TILE, name), take=partial(storage.remove, name))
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
            *self._added.seat_fields(self.names),
        ]
