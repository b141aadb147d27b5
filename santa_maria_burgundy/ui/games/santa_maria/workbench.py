"""Setting up a Santa Maria position by hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from santa_maria_burgundy.play.positions.composer import MOST_MONEY
from santa_maria_burgundy.play.positions.santa_maria import SantaMariaComposer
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
from santa_maria_burgundy.play.positions.santa_maria.faults import (
    BISHOPS,
    SCHOLARS,
    STATIONS,
    boards_for,
)
from santa_maria_burgundy.santa_maria import goods, moves, spaces
from santa_maria_burgundy.santa_maria.components import YEARS, ComponentSet
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.grid import CELLS, cell_name, parse_cell
from santa_maria_burgundy.santa_maria.scoring import BUILDINGS
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import ROAD, Face, Tile
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.santa_maria import art, spots, words
from santa_maria_burgundy.ui.games.santa_maria.luck import depiction, die_depiction
from santa_maria_burgundy.ui.games.santa_maria.shared_board import pool_slots
from santa_maria_burgundy.ui.model.luck_display import Depiction
from santa_maria_burgundy.ui.model.presenter import Presenter
from santa_maria_burgundy.ui.model.workbench import (
    MAIN_BOARD,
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

_TILE, _SHIP, _CARD, _DIE = "tile", "ship", "card", "die"
_ROAD, _COINS, _MONK = ("road",), ("coins",), ("monk",)


def _dice(colour: int) -> list[Item]:
    return [(_DIE, colour, face) for face in range(1, 7)]


def _exchange(values: list[Any], old: object, item: Item, _turn: int) -> None:
    values[values.index(old)] = item[-1]


class SantaMariaWorkbench(Workbench[SantaMariaDraft]):
    composer: SantaMariaComposer

    @property
    def _pieces(self) -> ComponentSet:
        return self.composer.variant.components

    @property
    def _own(self) -> Settlement:
        return self.draft.seats[self.seat]

    @cached_property
    def _tiles(self) -> dict[str, Tile]:
        return tiles_by_name(self._pieces)

    def pages(self) -> dict[str, list[Item]]:
        """Each tile, shipment and card exists once, so those on the table are left out."""
        draft, pieces = self.draft, self._pieces
        laid = {each.tile for own in draft.seats for each in own.tiles}
        used = {*laid, *draft.doubles, *draft.triples}
        halls = pieces.halls if self.composer.variant.advanced else ()
        doubles, triples = (
            [(_TILE, tile.name) for tile in tiles if tile.name not in used]
            for tiles in (pieces.doubles + halls, pieces.triples)
        )
        afloat, shown = {*draft.offers, *draft.docked}, draft.scholars + draft.bishops
        cards = [(_CARD, name) for name in SCHOLARS + BISHOPS if name not in shown]
        return {
            tr("Tiles"): [*doubles, *triples],
            tr("Ships", "shipments"): [
                (_SHIP, name) for name in ships_by_name(pieces) if name not in afloat
            ],
            tr("Others"): [*_dice(moves.WHITE), *_dice(moves.BLUE), _COINS, _ROAD, _MONK, *cards],
        }

    def depict(self, item: Item, turn: int = 0) -> Depiction:
        pieces = self._pieces
        match item:
            case "tile", name:
                look = art.tile_look(self._tiles[name], turn)
                return replace(
                    depiction(self._tiles[name], pieces), look=look, aspect=look.w / look.h
                )
            case "ship", name:
                return depiction(ships_by_name(pieces)[name], pieces)
            case "card", name:
                return depiction(spaces.NAMES.index(name), pieces)
            case "die", colour, face:
                rule = tr("Drop it on a building that it has activated, or on a die to set that.")
                return replace(die_depiction(colour, face), rule=rule)
            case ("coins",):
                rule = tr("Drop them on a building that was activated singly this year.")
                return Depiction(art.COIN, tr("Coins"), rule=rule)
            case ("road",):
                return Depiction(art.face_look(pieces.road_tile), words.face_name(pieces.road_tile))
        return Depiction(art.monk_look(self.seat), tr("Monk"))

    def turns(self, item: Item) -> range:
        return range(4 if item[0] == _TILE else 1)

    def cell_key(self, cell: int) -> Key:
        return spots.CELL, self.seat, cell

    def footprint(self, item: Item, target: Key, turn: int) -> list[Key]:
        if item[0] != _TILE or target[0] != spots.CELL:
            return []
        return [self.cell_key(cell) for cell, _ in self._tiles[item[1]].covered(target[2], turn)]

    def places(self, table: Presenter) -> Iterator[Place]:
        assert isinstance(table.view.state, SantaMariaState)
        yield from self._display()
        yield from self._ships()
        yield from self._monk_spaces()
        yield from self._loose_dice(table.view.state)
        yield from self._colony()

    def _display(self) -> Iterator[Place]:
        room: dict[Item, list[str | None]] = {}
        pieces, draft = self._pieces, self.draft
        for names, tiles in ((draft.doubles, pieces.doubles), (draft.triples, pieces.triples)):
            fitting = [(_TILE, tile.name) for tile in tiles]
            room |= {item: names for item in fitting if None in names and item[1] not in names}
            for index, name in enumerate(names):
                if name is not None:
                    yield slot((spots.TILE, self._tiles[name]), _TILE, names, index, fitting)
        yield Place(MAIN_BOARD, among(room), lambda item, _: _exchange(room[item], None, item, 0))

    def _ships(self) -> Iterator[Place]:
        ships = {(_SHIP, name) for name in ships_by_name(self._pieces)}
        for index, dock in enumerate(self._own.docks):
            yield slot((spots.OFFER, index), _SHIP, self.draft.offers, index, ships)
            top = (_SHIP, dock[-1]) if dock else None
            berth = partial(lambda dock, item, _: dock.append(item[1]), dock)
            yield Place((spots.DOCK, self.seat, index), among(ships), berth, top, dock.pop)

    def _monk_spaces(self) -> Iterator[Place]:
        draft, monks = self.draft, self._own.monks
        for shown, kind in ((draft.scholars, SCHOLARS), (draft.bishops, BISHOPS), (STATIONS, [])):
            for name in shown:
                fitting = [(_CARD, other) for other in kind] + [_MONK] * (name not in monks)
                yield Place(
                    (spots.SPACE, spaces.NAMES.index(name)),
                    among(fitting),
                    partial(self._put_on_space, shown, name),
                    _MONK if name in monks else None,
                    partial(monks.remove, name),
                )

    def _put_on_space(self, shown: list[str], name: str, item: Item, turn: int) -> None:
        """Monks stay where they stand when the card under them is changed."""
        if item == _MONK:
            self._own.monks.append(name)
            return
        for names in (shown, *(own.monks for own in self.draft.seats)):
            if name in names:
                _exchange(names, name, item, turn)

    def _loose_dice(self, state: SantaMariaState) -> Iterator[Place]:
        draft, white, blue = self.draft, moves.WHITE, moves.BLUE
        for key, colour, faces, shown in (
            ((spots.POOL, white), white, draft.white_dice, pool_slots(state, white)),
            ((spots.POOL, blue), blue, draft.shared_blue_dice, pool_slots(state, blue)),
            ((spots.BLUE, self.seat), blue, self._own.blue_dice, state.players[self.seat].blue),
        ):
            for index, face in enumerate(shown):
                if face is not None:
                    yield Place(
                        (*key, index),
                        among([item for item in _dice(colour) if item[-1] != face]),
                        partial(_exchange, faces, face),
                        (_DIE, colour, face),
                        partial(faces.remove, face),
                        removable=False,
                    )

    def _colony(self) -> Iterator[Place]:
        own, board = self._own, boards_for(self.composer.variant, self.seat)[self._own.board]
        faces = {cell: face for cell, face in enumerate(board.colony.faces) if face is not None}
        lying: dict[int, Laid | str] = {}
        additions: list[Laid | str] = [*own.tiles, *own.roads]
        for addition, cells in zip(additions, own.additions(self._pieces), strict=True):
            faces.update(cells)
            lying |= {cell: addition for cell, _ in cells}
        for cell in range(CELLS):
            fits = partial(self._fits, faces, lying, cell)
            place, added = (
                Place(self.cell_key(cell), fits, partial(self._build, cell)),
                lying.get(cell),
            )
            if (at := cell_name(cell)) in own.coins_on:
                yield replace(place, item=_COINS, take=partial(own.coins_on.remove, at))
            elif isinstance(added, Laid):
                take = partial(self._pull_down, added)
                yield replace(place, item=(_TILE, added.tile), take=take, turn=added.turn)
            else:
                yield replace(
                    place, item=_ROAD if added else None, take=partial(own.roads.remove, at)
                )
        for die in own.dice:
            item = (_DIE, DIE_COLOURS.index(die.colour), die.face)
            key = (spots.RESTING, self.seat, parse_cell(die.at))
            yield Place(key, item=item, take=partial(own.dice.remove, die))

    def _fits(
        self, faces: dict[int, Face], lying: dict[int, Laid | str], cell: int, item: Item, turn: int
    ) -> bool:
        if item[0] == _TILE:
            covered = [under for under, _ in self._tiles[item[1]].covered(cell, turn)]
            itself = {at for at, added in lying.items() if getattr(added, "tile", "") == item[1]}
            return bool(covered) and all(under not in faces or under in itself for under in covered)
        if item == _ROAD:
            return cell not in faces
        taken = cell_name(cell) in (*self._own.coins_on, *(die.at for die in self._own.dice))
        vacant = cell in faces and faces[cell].kind != ROAD and not taken
        return vacant and (item == _COINS or item[0] == _DIE)

    def _build(self, cell: int, item: Item, turn: int) -> None:
        own, at = self._own, cell_name(cell)
        if item[0] == _TILE:
            own.tiles.append(Laid(item[1], at, turn))
        elif item[0] == _DIE:
            own.dice.append(Resting(DIE_COLOURS[item[1]], item[2], at))
        else:
            (own.roads if item == _ROAD else own.coins_on).append(at)

    def _pull_down(self, laid: Laid) -> None:
        """With the dice and coins on it."""
        own = self._own
        covered = self._tiles[laid.tile].covered(parse_cell(laid.at), laid.turn)
        cells = {cell_name(cell) for cell, _ in covered}
        own.tiles.remove(laid)
        own.coins_on[:] = [at for at in own.coins_on if at not in cells]
        own.dice[:] = [die for die in own.dice if die.at not in cells]

    def table_fields(self) -> list[Field]:
        year = field_of(tr("Year"), self.draft, "year", range(1, YEARS + 1))
        turns = ((tr("First player"), "start_player"), (tr("To move"), "to_move"))
        return [year, *(self.seat_field(*each) for each in turns if len(self.names) > 1)]

    def seat_fields(self) -> list[Field]:
        own, tracks, seats = self._own, self._pieces.tracks, len(self.names)
        stock = [(tr("Coins"), COINS, MOST_MONEY)] + [
            (words.resource_name(n), name, goods.STORAGE) for n, name in enumerate(goods.RESOURCES)
        ]
        fields = [
            points_field(own.points, BUILDINGS),
            *(
                Field(
                    title,
                    own.stock.get(name, 0),
                    partial(own.stock.__setitem__, name),
                    range(most + 1),
                )
                for title, name, most in stock
            ),
            field_of(tr("Religion"), own, "religion", range(tracks.last_religion + 1)),
            field_of(tr("Conquistador"), own, "conquistador", range(tracks.last_conquistador + 1)),
        ]
        if seats > 1:
            rewards = {n: words.effect_name(each) for n, each in enumerate(RETIREMENT_REWARDS, 1)}
            order = self.draft.conquistador_order
            fields.append(order_field(tr("Place on that track"), order, self.seat, seats))
            fields.append(
                field_of(tr("Retired"), own, "retired", {None: tr("Not yet", "retired"), **rewards})
            )
        if self.composer.variant.advanced:
            scholars = {spaces.NAMES[each]: words.space_name(each) for each in spaces.SCHOLARS}
            fields.append(field_of(tr("Own scholar"), own, "scholar", scholars))
        return fields
