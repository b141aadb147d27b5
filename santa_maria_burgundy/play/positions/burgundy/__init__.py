"""Between a Burgundy state and its draft."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Final

from santa_maria_burgundy.burgundy import goods, placing, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.expansions.boards import DrawnBoards
from santa_maria_burgundy.burgundy.expansions.border_posts import BorderPosts
from santa_maria_burgundy.burgundy.expansions.castle_link import CastleLink
from santa_maria_burgundy.burgundy.expansions.extra_tiles import ExtraTiles
from santa_maria_burgundy.burgundy.expansions.inns import Inns
from santa_maria_burgundy.burgundy.expansions.shields import Shields
from santa_maria_burgundy.burgundy.expansions.trade_routes import TradeRoutes
from santa_maria_burgundy.burgundy.open_table import coming_goods
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import (
    ALL_TILES,
    BLANK,
    COLOURS,
    INN,
    TILE_NAMED,
    Tile,
)
from santa_maria_burgundy.core.errors import BadInput, Phrase
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.burgundy import (
    GOODS,
    LOTS,
    BurgundyLuck,
    depot_way,
    round_way,
    supply_slots,
)
from santa_maria_burgundy.play.luck.slots import DIE, Slot
from santa_maria_burgundy.play.positions.burgundy import drawn_parts, duchy_parts, faults
from santa_maria_burgundy.play.positions.burgundy.draft import (
    ADDED_KEYS,
    LARGE,
    SMALL,
    TILES_BY_NAME,
    BurgundyDraft,
    Estate,
    Removed,
    Solo,
)
from santa_maria_burgundy.play.positions.burgundy.part import Part
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import Composer, Fault, ledger_of
from santa_maria_burgundy.play.record import Record

_PARTS: Final[dict[type, type[Part[Any]]]] = {
    DrawnBoards: drawn_parts.BoardsPart,
    ExtraTiles: duchy_parts.ExtraTilesPart,
    Inns: duchy_parts.InnsPart,
    CastleLink: duchy_parts.CastleLinkPart,
    BorderPosts: duchy_parts.BorderPostsPart,
    Shields: drawn_parts.ShieldsPart,
    TradeRoutes: drawn_parts.RoutesPart,
}


class BurgundyComposer(Composer[BurgundyDraft]):
    draft_type = BurgundyDraft
    luck: BurgundyLuck

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        luck = self.luck
        self.parts = [_PARTS.get(type(each), Part)(each, luck) for each in luck.expansions]
        self.added_keys = {key for part in self.parts for key in part.own_keys()}
        self._dealt = {tile for bag in luck.tile_bags for tile in bag}
        undealt = {BLANK: self.seats == 1, INN: "inn_pile" in self.added_keys}
        self.tiles = [tile for tile in ALL_TILES if tile in self._dealt or undealt.get(tile)]
        """All that a player can own in this game."""

    def duchies(self, draft: BurgundyDraft) -> list[Duchy]:
        pairs = zip(self.record.setup.boards, draft.seats, strict=True)
        return [
            board if isinstance(board, Duchy) else built_in_duchies()[str(estate.board)]
            for board, estate in pairs
        ]

    def written(self, draft: BurgundyDraft) -> dict[str, Any]:
        text = super().written(draft)
        for table in (text, *text["seats"]):
            for key in ADDED_KEYS - self.added_keys:
                table.pop(key, None)
        return text

    def at_turn_start(self, state: State) -> bool:
        assert isinstance(state, BurgundyState)
        begun = state.pending or state.bought or state.fetched or state.used
        return not begun and len(state.players[state.mover].dice) == 2

    def captured(self) -> BurgundyDraft:
        state = self.record.state()
        assert isinstance(state, BurgundyState)
        black, *depots = [_names(supply_slots(state, depot)) for depot in range(7)]
        draft = BurgundyDraft(
            phase=PHASE_LETTERS[state.phase],
            round=state.round % ROUNDS_PER_PHASE + 1,
            to_move=state.mover,
            turn_order=list(state.round_order),
            next_turn_order=list(state.track_order),
            white_die=state.deal.rolls[state.round].white,
            coming_goods=coming_goods(state),
            depots=depots,
            black_depot=black,
            quays=[goods.listed(pile) for pile in state.depot_goods[1:]],
            seats=[_estate(state, player) for player in state.players],
        )
        if isinstance(state, SoloState):
            removed = Removed(state.removed.name, state.removed_from) if state.removed else None
            draft.solo = Solo(state.counter, state.target, removed)
        for part in self.parts:
            part.capture(state, draft)
        return draft

    def check_shape(self, draft: BurgundyDraft) -> None:
        for owner in (draft, *draft.seats):
            for key in sorted(ADDED_KEYS - self.added_keys):
                value = getattr(owner, key, None)
                if value or (key == "follows" and value is not None):
                    raise BadInput("a game with these options has no {key}", key=repr(key))
        reasons = [*faults.REASONS_IN_PLAY, *(why for part in self.parts for why in part.reasons())]
        faults.check_shape(draft, self.luck, [tile.name for tile in self.tiles], reasons)
        for part in self.parts:
            part.check_shape(draft)
        draft.phase = draft.phase.upper()

    def tidy(self, draft: BurgundyDraft) -> None:
        for depot, names in enumerate(draft.all_depots):
            for slot, bag in enumerate(self.luck.depot_bags(depot, draft.phase_index)):
                if TILE_NAMED.get(names[slot] or "") not in self.luck.tile_bags[bag]:
                    names[slot] = None
        self._fit_coming_goods(draft)
        duchies = self.duchies(draft)
        draft.next_turn_order.sort(key=lambda seat: -draft.seats[seat].track)
        if draft.solo is None:
            for estate, due in zip(draft.seats, faults.bonuses_due(draft, duchies), strict=True):
                estate.bonuses = due
        else:
            draft.solo.removed = None  # It only shows what happened, which a new position lacks.
        for part in self.parts:
            part.tidy(draft, duchies)

    def broken_rules(self, draft: BurgundyDraft) -> Iterator[Fault]:
        duchies = self.duchies(draft)
        yield from faults.broken_rules(draft, duchies)
        for part in self.parts:
            yield from part.broken_rules(draft, duchies)

    def claims(self, draft: BurgundyDraft) -> Iterator[Claim]:
        phase, now = draft.phase_index, round_way(draft.round_index)
        open_slots: dict[Slot, str | int] = {(*now, "white"): draft.white_die}
        for seat, estate in enumerate(draft.seats):
            open_slots |= {(*now, "dice", seat, n): face for n, face in enumerate(estate.dice)}
        for place, kind in enumerate(draft.coming_goods, draft.round):
            open_slots["phases", phase, "goods", place] = kind
        for depot, names in enumerate(draft.all_depots):
            open_slots |= {(*depot_way(phase, depot), n): x for n, x in enumerate(names) if x}
        for slot, value in open_slots.items():
            die = Phrase("a die showing {face}", face=value)
            piece = die if self.luck.bags[slot] == DIE else _piece(value)
            yield Claim(value, [slot], piece, bag=GOODS if "goods" in slot else None)
        spent = [
            slot
            for slot, bag in self.luck.bags.items()
            if bag != DIE and slot[0] != LOTS and slot not in open_slots
            if slot[0] == "start_goods" or int(slot[1]) <= phase
        ]
        yield from self._owned(draft, spent)
        for part in self.parts:
            yield from part.claims(draft)

    def state(self, draft: BurgundyDraft, deal: Deal) -> BurgundyState:
        state = self.record.game.start(self.record.setup, deal)
        assert isinstance(state, BurgundyState)
        state.pending, state.round, state.mover = (), draft.round_index, draft.to_move
        state.round_order, state.track_order = tuple(draft.turn_order), tuple(draft.next_turn_order)
        state.turn = draft.turn_order.index(draft.to_move)
        state.depots = tuple(
            tuple(TILE_NAMED[name] for name in names if name) for names in draft.all_depots
        )
        state.depot_goods = (0, *map(_pile, draft.quays))
        for player, estate, duchy in zip(
            state.players, draft.seats, self.duchies(draft), strict=True
        ):
            player.duchy = duchy
            _furnish(player, estate, alone=self.seats == 1)
            player.dice = (
                tuple(estate.dice) if player.seat in state.round_order[state.turn :] else ()
            )
        if isinstance(state, SoloState) and draft.solo is not None:
            state.counter, state.target = draft.solo.counter, draft.solo.target
            if removed := draft.solo.removed:
                state.removed, state.removed_from = TILE_NAMED[removed.tile], removed.depot
        for part in self.parts:
            part.furnish(state, draft)
        return state

    def _owned(self, draft: BurgundyDraft, spent: list[Slot]) -> Iterator[Claim]:
        """All that has left the depots and the row of goods to come."""
        of_goods = [slot for slot in spent if self.luck.bags[slot] == GOODS]
        of_tiles = [slot for slot in spent if self.luck.bags[slot] != GOODS]
        piles = [*draft.quays, *(estate.goods + estate.sold for estate in draft.seats)]
        early = Phrase("more goods lie on the quays and with the players than have arrived by now")
        for pile in piles:
            yield from (Claim(kind, of_goods, _piece(kind), early, GOODS) for kind in pile)
        for estate in draft.seats:
            # The first castle and a pile's inn are never dealt. A blank may have been any tile.
            owned = Counter(filter(None, estate.duchy + estate.storage)) - Counter(["castle"])
            for name in (name for name in owned.elements() if TILES_BY_NAME[name] in self._dealt):
                early = Phrase(
                    "{tile} cannot have left the depots yet: empty a slot, or go to a later phase",
                    tile=_piece(name),
                )
                yield Claim(name, of_tiles, _piece(name), early)
        if removed := draft.solo and draft.solo.removed:
            way = depot_way(draft.phase_index, removed.depot)
            yield Claim(removed.tile, [s for s in of_tiles if s[:-1] == way], _piece(removed.tile))

    def _fit_coming_goods(self, draft: BurgundyDraft) -> None:
        needed, coming = ROUNDS_PER_PHASE - draft.round, draft.coming_goods
        del coming[: max(len(coming) - needed, 0)]
        piles = [coming, *draft.quays, *(estate.goods + estate.sold for estate in draft.seats)]
        while len(coming) < needed:
            coming.insert(0, min(range(1, 7), key=lambda kind: sum(p.count(kind) for p in piles)))


def _piece(value: str | int) -> object:
    if isinstance(value, str):
        return TILE_NAMED[value]
    return Phrase("a goods tile of type {kind}", kind=value)


def _pile(kinds: list[int]) -> int:
    """Four bits count a type, which an impossible draft could overflow."""
    return sum(min(kinds.count(kind), 15) * goods.single(kind) for kind in range(1, 7))


def _names(tiles: Iterable[Tile | None]) -> list[str | None]:
    return [tile.name if tile else None for tile in tiles]


def _estate(state: BurgundyState, player: Player) -> Estate:
    estate = Estate(
        duchy=_names(player.placed),
        dice=list(state.deal.rolls[state.round].dice[player.seat]),
        storage=[tile.name for tile in player.storage],
        goods=goods.listed(player.hold),
        sold=goods.listed(player.sold),
        silver=player.silver,
        workers=player.workers,
    )
    if state.seats > 1:
        estate.points = {why: n for why, n in state.breakdown(player.seat).items() if n}
        for size, won in ((LARGE, player.large_bonuses), (SMALL, player.small_bonuses)):
            estate.bonuses |= {name: size for n, name in enumerate(COLOURS) if won >> n & 1}
    return estate


def _furnish(player: Player, estate: Estate, alone: bool) -> None:
    for cell, name in enumerate(estate.duchy):
        if name is not None:
            placing.fill(player, TILES_BY_NAME[name], cell)
    player.storage = tuple(TILES_BY_NAME[name] for name in estate.storage)
    player.hold, player.sold = _pile(estate.goods), _pile(estate.sold)
    player.silver, player.workers = estate.silver, estate.workers
    bonuses, points = estate.bonuses, estate.points
    if alone:
        bonuses = dict.fromkeys(faults.full_colours(estate, player.duchy), LARGE)
        points = {scoring.SPACES: sum(name is not None for name in estate.duchy)}
    else:
        player.track = estate.track
    player.ledger = ledger_of(points)
    player.large_bonuses, player.small_bonuses = (
        sum(1 << COLOURS.index(colour) for colour in bonuses if bonuses[colour] == size)
        for size in (LARGE, SMALL)
    )


COMPOSER = BurgundyComposer
