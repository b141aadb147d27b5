"""What the expansions add to the position editor: shields, route tiles, the piles and numbers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.expansions.moves import ROUTE_TILES, SHIELDS
from santa_maria_burgundy.burgundy.expansions.route_tiles import SPACES
from santa_maria_burgundy.play.positions.burgundy.draft import LARGE, SMALL, BurgundyDraft
from santa_maria_burgundy.play.positions.burgundy.duchy_parts import MOST_PILED_CASTLES
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key
from santa_maria_burgundy.ui.games.burgundy import spots
from santa_maria_burgundy.ui.model.workbench import Field, Item, Place, among, field_of

TILE: Final = "tile"
GOODS: Final = "goods"
SHIELD: Final = "shield"
ROUTE: Final = "route"
ALL_GOODS: Final[list[Item]] = [(GOODS, kind) for kind in range(1, 7)]
_ALL_SHIELDS: Final[list[Item]] = [(SHIELD, number) for number in range(1, SHIELDS + 1)]
_ALL_ROUTES: Final[list[Item]] = [(ROUTE, number) for number in range(1, ROUTE_TILES + 1)]


class AddedPieces:
    """There is one of each shield and route tile, so one that is set down leaves its old place."""

    def __init__(self, draft: BurgundyDraft, seat: int, keys: set[str]) -> None:
        """`keys` are the added keys that the position has."""
        self._draft, self._seat, self._keys = draft, seat, keys
        self._estate = draft.seats[seat]

    def pages(self) -> dict[str, list[Item]]:
        pages = {tr("Shields"): _ALL_SHIELDS} if "shields" in self._keys else {}
        return pages | ({tr("Route tiles"): _ALL_ROUTES} if "route_tiles" in self._keys else {})

    def places(self) -> Iterator[Place]:
        if "inn_pile" in self._keys:
            yield self._pile(spots.INN_PILE, "inn_pile", "inn", PHASES)
        if "castle_pile" in self._keys:
            yield self._pile(spots.CASTLE_PILE, "castle_pile", "castle", MOST_PILED_CASTLES)
        yield from self._shield_places()
        yield from self._route_places()

    def with_hook(self, cell: Place) -> Place:
        """A space of the duchy, which also takes a shield if it has a castle."""
        estate = self._estate
        has_room = len(estate.shields) < estate.duchy.count("castle")
        if not (self._draft.shields and has_room and cell.item == (TILE, "castle")):
            return cell

        def put(item: Item, turn: int) -> None:
            if item[0] == SHIELD:
                self._hang(item[1])
            else:
                cell.put(item, turn)

        return replace(
            cell, accepts=lambda item, turn: item[0] == SHIELD or cell.accepts(item, turn), put=put
        )

    def seat_fields(self, names: list[str]) -> Iterator[Field]:
        if "follows" in self._keys:
            seats = {None: tr("Nobody")} | dict(enumerate(names))
            yield field_of(tr("Shield 6 names"), self._estate, "follows", seats)
        if "border_bonus" in self._keys:
            sizes = {None: tr("None", "bonus"), LARGE: tr("Large"), SMALL: tr("Small")}
            yield Field(tr("Border bonus"), self._estate.border_bonus, self._award, sizes)

    def _pile(self, key: Key, attribute: str, tile: str, most: int) -> Place:
        count = getattr(self._draft, attribute)
        return Place(
            key,
            among([(TILE, tile)] if count < most else []),
            lambda _item, _turn: setattr(self._draft, attribute, count + 1),
            (TILE, tile) if count else None,
            partial(setattr, self._draft, attribute, count - 1),
        )

    def _shield_places(self) -> Iterator[Place]:
        def place(key: Key, shield: int, put: partial[None]) -> Place:
            return Place(
                key, among(_ALL_SHIELDS), put, (SHIELD, shield), partial(self._drop, shield)
            )

        for depot, row in enumerate(self._draft.shields, 1):
            for index, shield in enumerate(row):
                put = partial(self._offer, row, index)
                if shield is not None:
                    yield place((spots.OFFERED_SHIELD, shield), shield, put)
                elif index == row.index(None):
                    yield Place((spots.DEPOT, depot), among(_ALL_SHIELDS), put)
        for held in self._estate.shields:
            yield place((spots.SHIELD, self._seat, held), held, partial(self._replace, held))

    def _route_places(self) -> Iterator[Place]:
        estate = self._estate
        for space in range(SPACES * len(estate.route_tiles)):
            covered = space < len(estate.route_goods)
            takes_goods = space <= len(estate.route_goods)
            yield Place(
                (spots.ROUTE, self._seat, space),
                among(_ALL_ROUTES + (ALL_GOODS if takes_goods else [])),
                partial(self._put_on_route, space),
                (GOODS, estate.route_goods[space]) if covered else None,
                partial(self._uncover, space),
            )

    def _drop(self, shield: int) -> None:
        for row in self._draft.shields:
            row[:] = [None if each == shield else each for each in row]
        for estate in (each for each in self._draft.seats if shield in each.shields):
            estate.shields.remove(shield)
            if shield == heraldry.BORROW_KNOWLEDGE:
                estate.follows = None

    def _hang(self, shield: int) -> None:
        self._drop(shield)
        self._estate.shields.append(shield)

    def _offer(self, row: list[int | None], index: int, item: Item, _turn: int) -> None:
        self._drop(item[1])
        row[index] = item[1]

    def _replace(self, held: int, item: Item, _turn: int) -> None:
        self._drop(held)
        self._hang(item[1])

    def _put_on_route(self, space: int, item: Item, _turn: int) -> None:
        """Goods count as sold. A tile that lies in a route changes places with the one here."""
        estate, (kind, number) = self._estate, item
        if kind == GOODS:
            estate.route_goods.insert(space, number)
            estate.sold.append(number)
            return
        replaced = estate.route_tiles[space // SPACES]
        for owner in self._draft.seats:
            owner.route_tiles[:] = [replaced if n == number else n for n in owner.route_tiles]
        estate.route_tiles[space // SPACES] = number

    def _uncover(self, space: int) -> None:
        self._estate.sold.remove(self._estate.route_goods.pop(space))

    def _award(self, size: str | None) -> None:
        """Only those who have joined all posts keep one, so it can only change hands."""
        for other in self._draft.seats:
            if other.border_bonus == size:
                other.border_bonus = self._estate.border_bonus
                self._estate.border_bonus = size
                return
