"""What the extra tiles, the inns, the castle link and the border posts add to a position."""

from collections.abc import Iterator
from typing import Final

from santa_maria_burgundy.burgundy.deal import PHASES
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.expansions import heraldry
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.burgundy.expansions.castle_link import CastleLink, linked_cells
from santa_maria_burgundy.burgundy.expansions.extra_tiles import ExtraTiles
from santa_maria_burgundy.burgundy.expansions.inns import Inns
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BAGS, BLACK_DEPOT, CASTLE, INN, TILE_NAMED
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.errors import BadInput, Phrase
from santa_maria_burgundy.play.positions.burgundy.draft import (
    LARGE,
    SMALL,
    BurgundyDraft,
    Estate,
    shared_out,
)
from santa_maria_burgundy.play.positions.burgundy.drawn_parts import may_have_held
from santa_maria_burgundy.play.positions.burgundy.part import Part
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import Fault, check_names, check_range

MOST_PILED_CASTLES: Final = len(BAGS[CASTLE])
_BORDER_BONUSES: Final = (None, LARGE, SMALL)
"""By `Player.border_bonus`."""


class ExtraTilesPart(Part[ExtraTiles]):
    def tidy(self, draft: BurgundyDraft, duchies: list[Duchy]) -> None:
        draft.next_turn_order = self._with_owner_on_top(draft)

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        tracks = [draft.seats[seat].track for seat in draft.next_turn_order]
        by_ships = tracks == sorted(tracks, reverse=True)
        if by_ships and draft.next_turn_order != self._with_owner_on_top(draft):
            yield Fault(BadInput("the owner of knowledge 27 comes before all with as many ships"))

    def _with_owner_on_top(self, draft: BurgundyDraft) -> list[int]:
        seats = draft.seats
        return sorted(
            draft.next_turn_order, key=lambda n: (-seats[n].track, "k27" not in seats[n].duchy)
        )


class InnsPart(Part[Inns]):
    """In 2011 an inn is dealt like any other tile."""

    def own_keys(self) -> tuple[str, ...]:
        return ("inn_pile",) if self.rules.have_a_pile else ()

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        if self.rules.have_a_pile:
            draft.inn_pile = state.depots[BLACK_DEPOT].count(INN)

    def check_shape(self, draft: BurgundyDraft) -> None:
        check_range("inn_pile", [draft.inn_pile], 0, PHASES)

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        owned = sum((estate.duchy + estate.storage).count(INN.name) for estate in draft.seats)
        if self.rules.have_a_pile and owned + draft.inn_pile > draft.phase_index + 1:
            yield Fault(
                BadInput("one inn arrives each phase: lower the pile, or go to a later phase")
            )
        for seat, (estate, duchy) in enumerate(zip(draft.seats, duchies, strict=True)):
            taken = 0
            for cell in (cell for cell, name in enumerate(estate.duchy) if name == INN.name):
                if self.rules.one_a_region and taken >> cell & 1:
                    yield Fault(BadInput("{tile} stands twice in one region", tile=INN), seat, cell)
                taken |= duchy.region_of[cell]

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        state.depots = ((INN,) * draft.inn_pile + state.depots[BLACK_DEPOT], *state.depots[1:])


class CastleLinkPart(Part[CastleLink]):
    def own_keys(self) -> tuple[str, ...]:
        return ("castle_pile",)

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        draft.castle_pile = state.castle_pile

    def check_shape(self, draft: BurgundyDraft) -> None:
        check_range("castle_pile", [draft.castle_pile], 0, MOST_PILED_CASTLES)

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        for seat, (estate, duchy) in enumerate(zip(draft.seats, duchies, strict=True)):
            castles = sum(1 << cell for cell, name in enumerate(estate.duchy) if name == "castle")
            if castles and not may_have_held(draft, estate, heraldry.PLACE_ANYWHERE):
                linked = linked_cells(duchy, estate.filled, castles, estate.filled)
                for cell in bits.cells_in(estate.filled & ~linked):
                    tile = TILE_NAMED[str(estate.duchy[cell])]
                    error = BadInput("{tile} has no link to a castle", tile=tile)
                    yield Fault(error, seat, cell)

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        cleared = [
            slot
            for slot, bag in self.luck.bags.items()
            if isinstance(bag, int) and int(slot[1]) < draft.phase_index
        ]
        early = Phrase("the pile has more castles than the earlier phases can have left")
        for _ in range(draft.castle_pile):
            yield Claim("castle", cleared, TILE_NAMED["castle"], early)

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        state.castle_pile = draft.castle_pile


class BorderPostsPart(Part[BorderPosts]):
    def own_keys(self) -> tuple[str, ...]:
        return ("border_bonus",)

    def capture(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        for estate, player in zip(draft.seats, state.players, strict=True):
            estate.border_bonus = _BORDER_BONUSES[player.border_bonus]

    def check_shape(self, draft: BurgundyDraft) -> None:
        for seat, estate in enumerate(draft.seats):
            check_names(f"seats[{seat}].border_bonus", [estate.border_bonus], (LARGE, SMALL))

    def tidy(self, draft: BurgundyDraft, duchies: list[Duchy]) -> None:
        for estate, size in zip(draft.seats, self._bonuses_due(draft, duchies), strict=True):
            estate.border_bonus = size

    def broken_rules(self, draft: BurgundyDraft, duchies: list[Duchy]) -> Iterator[Fault]:
        if [estate.border_bonus for estate in draft.seats] != self._bonuses_due(draft, duchies):
            yield Fault(BadInput("the border bonuses belong to the first two who join all posts"))

    def furnish(self, state: BurgundyState, draft: BurgundyDraft) -> None:
        for estate, player in zip(draft.seats, state.players, strict=True):
            player.border_bonus = _BORDER_BONUSES.index(estate.border_bonus)

    def has_joined_all(self, estate: Estate, duchy: Duchy) -> bool:
        return len(self.rules.connections(duchy, estate.filled)) == self.rules.goal

    def _bonuses_due(self, draft: BurgundyDraft, duchies: list[Duchy]) -> list[str | None]:
        earned = list(map(self.has_joined_all, draft.seats, duchies))
        return shared_out([estate.border_bonus for estate in draft.seats], earned)
