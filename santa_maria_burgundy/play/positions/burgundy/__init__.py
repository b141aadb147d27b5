"""Between a Burgundy state and its draft."""

from collections import Counter
from collections.abc import Iterable, Iterator

from santa_maria_burgundy.burgundy import goods, placing, scoring
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import Duchy
from santa_maria_burgundy.burgundy.open_table import coming_goods
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BAGS, BLANK, COLOURS, TILE_NAMED, Tile, slot_bags
from santa_maria_burgundy.core.errors import Phrase
from santa_maria_burgundy.core.game import Deal
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.luck.burgundy import GOODS, depot_way, round_way, supply_slots
from santa_maria_burgundy.play.luck.slots import DIE, Slot
from santa_maria_burgundy.play.positions.burgundy import faults
from santa_maria_burgundy.play.positions.burgundy.draft import (
    LARGE,
    SMALL,
    TILES_BY_NAME,
    BurgundyDraft,
    Estate,
    Removed,
    Solo,
)
from santa_maria_burgundy.play.positions.claims import Claim
from santa_maria_burgundy.play.positions.composer import Composer, Fault, ledger_of


class BurgundyComposer(Composer[BurgundyDraft]):
    draft_type = BurgundyDraft

    @property
    def duchies(self) -> list[Duchy]:
        return [board for board in self.record.setup.boards if isinstance(board, Duchy)]

    def at_turn_start(self, state: State) -> bool:
        assert isinstance(state, BurgundyState)
        begun = state.pending or state.bought or state.fetched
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
        return draft

    def check_shape(self, draft: BurgundyDraft) -> None:
        faults.check_shape(draft, self.seats)
        draft.phase = draft.phase.upper()

    def tidy(self, draft: BurgundyDraft) -> None:
        for depot, names in enumerate(draft.all_depots):
            for slot, bag in enumerate(slot_bags(depot, self.seats, draft.phase_index)):
                if TILE_NAMED.get(names[slot] or "") not in BAGS[bag]:
                    names[slot] = None
        self._fit_coming_goods(draft)
        draft.next_turn_order.sort(key=lambda seat: -draft.seats[seat].track)
        if draft.solo is None:
            self._share_bonuses(draft)
        else:
            draft.solo.removed = None  # It only shows what happened, which a new position lacks.

    def broken_rules(self, draft: BurgundyDraft) -> Iterator[Fault]:
        return faults.broken_rules(draft, self.duchies)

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
            yield Claim(value, [slot], die if self.luck.bags[slot] == DIE else _piece(value))
        spent = [
            slot
            for slot, bag in self.luck.bags.items()
            if bag != DIE and slot not in open_slots
            if slot[0] == "start_goods" or int(slot[1]) <= phase
        ]
        yield from self._owned(draft, spent)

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
        for player, estate in zip(state.players, draft.seats, strict=True):
            _furnish(player, estate, alone=self.seats == 1)
            player.dice = (
                tuple(estate.dice) if player.seat in state.round_order[state.turn :] else ()
            )
        if isinstance(state, SoloState) and draft.solo is not None:
            state.counter, state.target = draft.solo.counter, draft.solo.target
            if removed := draft.solo.removed:
                state.removed, state.removed_from = TILE_NAMED[removed.tile], removed.depot
        return state

    def _owned(self, draft: BurgundyDraft, spent: list[Slot]) -> Iterator[Claim]:
        """All that has left the depots and the row of goods to come."""
        of_goods = [slot for slot in spent if self.luck.bags[slot] == GOODS]
        of_tiles = [slot for slot in spent if self.luck.bags[slot] != GOODS]
        piles = [*draft.quays, *(estate.goods + estate.sold for estate in draft.seats)]
        early = Phrase("more goods lie on the quays and with the players than have arrived by now")
        yield from (Claim(kind, of_goods, _piece(kind), early) for pile in piles for kind in pile)
        for estate in draft.seats:
            # The first castle is never dealt, and a blank may have been any tile.
            owned = Counter(filter(None, estate.duchy + estate.storage)) - Counter(["castle"])
            del owned[BLANK.name]
            for name in owned.elements():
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

    def _share_bonuses(self, draft: BurgundyDraft) -> None:
        """Whoever filled a colour first keeps its large tile."""
        pairs = [
            (e, faults.full_colours(e, d)) for e, d in zip(draft.seats, self.duchies, strict=True)
        ]
        for colour in COLOURS:
            held = {id(estate): estate.bonuses.pop(colour, None) for estate in draft.seats}
            earners = [estate for estate, full in pairs if colour in full]
            earners.sort(key=lambda estate: (LARGE, SMALL, None).index(held[id(estate)]))
            for estate, size in zip(earners, (LARGE, SMALL), strict=False):
                estate.bonuses[colour] = size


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
