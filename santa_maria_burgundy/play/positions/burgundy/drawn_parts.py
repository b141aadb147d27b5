"""The pieces of a position that were drawn at the set-up: boards, shields and route tiles."""

from collections import Counter
from collections.abc import Iterator

from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.expansions import boards, heraldry, route_tiles, shield_holding
from santa_maria_burgundy.burgundy.expansions.boards import DrawnBoards
from santa_maria_burgundy.burgundy.expansions.moves import ROUTE_TILES, SHIELDS
from santa_maria_burgundy.burgundy.expansions.shields import Shields
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.core.errors import BadInput, Phrase, at_place
from santa_maria_burgundy.core.events import NOBODY
from santa_maria_burgundy.play.luck.burgundy import LOTS
from santa_maria_burgundy.play.luck.slots import Slot
from santa_maria_burgundy.play.positions.burgundy.draft import BurgundyDraft, Estate
from santa_maria_burgundy.play.positions.burgundy.part import Part
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import (
    Fault,
    check_length,
    check_names,
    check_range,
)


class BoardsPart(Part[DrawnBoards]):
    def own_keys(self) -> tuple[str, ...]:
        return ("board", "sheet") if self.rules.way == "deal" else ("board",)

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        for estate, player in zip(draft.seats, state.players, strict=True):
            estate.board = player.duchy.name
            if self.rules.way == "deal":
                estate.sheet = str(state.deal.lots["sheets"][player.seat])

    def check_shape(self, draft: BurgundyDraft) -> None:
        options = self.rules.options
        for seat, estate in enumerate(draft.seats):
            with at_place(f"seats[{seat}]"):
                for key in (key for key in self.own_keys() if getattr(estate, key) is None):
                    raise BadInput("{key} is missing", key=repr(key))
                check_names("sheet", [estate.sheet], dict.fromkeys(boards.sheets(options)))
                sheet = estate.sheet
                faces = boards.faces(options, sheet) if sheet else boards.pool(options)
                check_names("board", [estate.board], faces)
        if self.rules.way == "same" and len({estate.board for estate in draft.seats}) > 1:
            raise BadInput("with boards=same every seat needs the same board")

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        for seat, estate in enumerate(draft.seats[: 1 if self.rules.way == "same" else None]):
            key, name = ("sheets", estate.sheet) if estate.sheet else ("boards", estate.board)
            yield Claim(str(name), [(LOTS, key, seat)], Phrase("board {name}", name=name))


def may_have_held(draft: BurgundyDraft, estate: Estate, shield: int) -> bool:
    """Now or earlier. A shield that is given up leaves the game."""
    offers = [each for row in draft.shields for each in row]
    held = [each for owner in draft.seats for each in owner.shields]
    is_gone = shield not in offers + held and offers.count(None) > len(held)
    return shield in estate.shields or is_gone


class ShieldsPart(Part[Shields]):
    def own_keys(self) -> tuple[str, ...]:
        return "shields", "follows"

    def reasons(self) -> tuple[str, ...]:
        return ()

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        lot = self.luck.lots["shields"]
        draft.shields = [
            [each if each in left else None for each in lot.numbers(state.deal.lots, depot)]
            for depot, left in enumerate(state.shields[1:])
        ]
        for estate, player in zip(draft.seats, state.players, strict=True):
            estate.shields = shield_holding.held(player)
            estate.follows = None if player.mentor == NOBODY else player.mentor

    def check_shape(self, draft: BurgundyDraft) -> None:
        check_length("shields", draft.shields, 6)
        for depot, row in enumerate(draft.shields):
            check_length(f"shields[{depot}]", row, self.luck.lots["shields"].sizes[depot])
            check_range(f"shields[{depot}]", [n for n in row if n is not None], 1, SHIELDS)
        for seat, estate in enumerate(draft.seats):
            check_range(f"seats[{seat}].shields", estate.shields, 1, SHIELDS)
            check_range(f"seats[{seat}].follows", [estate.follows or 0], 0, len(draft.seats) - 1)

    def tidy(self, draft: BurgundyDraft, duchies: list[Duchy]) -> None:
        for estate in draft.seats:
            estate.shields = sorted(estate.shields)[: estate.duchy.count("castle")]

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        for seat, estate in enumerate(draft.seats):
            if len(estate.shields) > estate.duchy.count("castle"):
                yield Fault(BadInput("each shield needs a castle of its own"), seat)
            if estate.follows is not None and heraldry.BORROW_KNOWLEDGE not in estate.shields:
                yield Fault(BadInput("only the holder of shield 6 names a player"), seat)
            elif estate.follows == seat:
                yield Fault(BadInput("shield 6 names another player, not its holder"), seat)

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        def claim(shield: int, slots: list[Slot], early: Phrase | None = None) -> Claim:
            return Claim(shield, slots, Phrase("shield {number}", number=shield), early, "shields")

        lying: dict[Slot, int | None] = {
            (LOTS, "shields", depot, place): shield
            for depot, row in enumerate(draft.shields)
            for place, shield in enumerate(row)
        }
        yield from (claim(shield, [slot]) for slot, shield in lying.items() if shield)
        emptied = [slot for slot, shield in lying.items() if shield is None]
        early = Phrase("the players hold more shields than are missing from the depots")
        yield from (claim(n, emptied, early) for estate in draft.seats for n in estate.shields)

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        state.shields = ((), *(tuple(n for n in row if n) for row in draft.shields))
        for estate, player in zip(draft.seats, state.players, strict=True):
            player.shields = sum(1 << shield for shield in {*estate.shields})
            player.mentor = NOBODY if estate.follows is None else estate.follows
            shield_holding.refresh(state, player)


class RoutesPart(Part[TradeRoutes]):
    def own_keys(self) -> tuple[str, ...]:
        return "route_tiles", "route_goods"

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        for estate, player in zip(draft.seats, state.players, strict=True):
            estate.route_tiles, estate.route_goods = list(player.route), list(player.route_goods)

    def check_shape(self, draft: BurgundyDraft) -> None:
        for seat, estate in enumerate(draft.seats):
            with at_place(f"seats[{seat}]"):
                check_length("route_tiles", estate.route_tiles, self.rules.tiles_each)
                check_range("route_tiles", estate.route_tiles, 1, ROUTE_TILES)
                check_range("route_goods", estate.route_goods, 1, 6)

    def tidy(self, draft: BurgundyDraft, duchies: list[Duchy]) -> None:
        for estate in draft.seats:
            estate.route_goods = _covering(estate)

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        for seat, estate in enumerate(draft.seats):
            if estate.route_goods != _covering(estate):
                yield Fault(BadInput("the sold goods cover the route, until it is full"), seat)

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        for seat, estate in enumerate(draft.seats):
            dealt: list[Slot] = [(LOTS, "routes", seat, n) for n in range(self.rules.tiles_each)]
            for slot, number in zip(dealt, estate.route_tiles, strict=True):
                piece = Phrase("route tile {number}", number=number)
                yield Claim(
                    number, dealt if self.rules.is_arranged else [slot], piece, bag="routes"
                )

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        for estate, player in zip(draft.seats, state.players, strict=True):
            player.route, player.route_goods = tuple(estate.route_tiles), tuple(_covering(estate))


def _covering(estate: Estate) -> list[int]:
    """The sold goods that the route has room for. Those that lie there keep their order."""
    unplaced, kept = Counter(estate.sold), []
    for kind in estate.route_goods:
        if unplaced[kind]:
            unplaced[kind] -= 1
            kept.append(kind)
    return [*kept, *unplaced.elements()][: route_tiles.SPACES * len(estate.route_tiles)]
