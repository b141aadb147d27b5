"""The final score that a seat can expect once its turn is over."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import weights
from santa_maria_burgundy.ai.burgundy.duchy_value import DuchyValue
from santa_maria_burgundy.ai.burgundy.expansions.worth import ExpansionWorth
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, OPEN, Outlook, one_step_from
from santa_maria_burgundy.ai.burgundy.setting import Setting
from santa_maria_burgundy.ai.burgundy.weighted_sum import WeightedSum
from santa_maria_burgundy.burgundy import goods, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.costs import TILE_PRICE
from santa_maria_burgundy.burgundy.player import STORAGE_SPACES, Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, BUILDING, COLOURS, Tile
from santa_maria_burgundy.core import bits

_STORED_KNOWLEDGE_SHARE: Final = 0.7
_DICE_KNOWLEDGE: Final = sum(
    1 << number for number in range(knowledge.DOUBLE_STEPS, knowledge.FREE_STEP_TAKE + 1)
)
_GRAIN: Final = 1024
"""Values are rounded to this fraction of a point, so that a compiler's last digit breaks no tie."""
_FACE_COUNTS: Final = [bits.count(faces) for faces in range(128)]
_ROLL_CHANCES: Final = [1 - (1 - count / 6) * (1 - count / 6) for count in _FACE_COUNTS]
"""For each set of faces, the chance that either of two dice shows one."""


class Evaluation:
    """Values the positions that one seat can reach in the turn that `root` is part of."""

    def __init__(self, root: BurgundyState, seat: int) -> None:
        self._seat = seat
        self._setting = Setting(root, seat)
        self._duchies: dict[object, DuchyValue] = {}
        self._expansions = ExpansionWorth(root) if root.expansions else None

    def value(self, state: BurgundyState) -> float:
        player = state.players[self._seat]
        if state.over:
            return float(player.ledger.total)
        points = float(self._certain_points(player))
        if self._setting.rounds_left:
            points += self._points_to_come(state, player)
        if self._expansions is not None:
            points += self._expansion_points(self._expansions, state, player)
        return round(points * _GRAIN) / _GRAIN

    def _expansion_points(
        self, worth: ExpansionWorth, state: BurgundyState, player: Player
    ) -> float:
        """Silver that the tribute lacks is the likelier to stay lacking, the sooner it is due."""
        rounds = self._setting.rounds_left
        risk = 1 / (1 + 0.6 * self._setting.rounds_left_in_phase)
        if_due, if_not = (worth.points(state, player, rounds, due) for due in (True, False))
        return risk * if_due + (1 - risk) * if_not

    def _certain_points(self, player: Player) -> int:
        """The final score if the seat did nothing more."""
        setting = self._setting
        silver, hired = scoring.mine_income(player)
        workers = player.workers + hired * setting.mine_payouts
        points = player.ledger.total + player.silver + silver * setting.mine_payouts
        points += goods.total(player.hold)
        if not setting.rounds_left:
            points += workers // 2  # Until then, the weights value workers one by one.
        return points + scoring.knowledge_total(player, player.knowledge, setting.edition)

    def _points_to_come(self, state: BurgundyState, player: Player) -> float:
        key = (player.placed, player.duchy.name, player.shields, player.knowledge)
        duchy = self._duchies.get(key)
        if duchy is None:
            duchy = self._duchies[key] = DuchyValue(player, self._setting)
        terms = WeightedSum(self._setting.rounds_left)
        stored = [0] * len(COLOURS)
        on_table = [0] * len(COLOURS)
        placing_faces = self._add_storage(terms, player, duchy, stored)
        taking_faces = self._add_table(terms, state, duchy.outlook, on_table)
        selling_faces = self._add_goods(terms, state, duchy.outlook, stored[tiles.SHIP])
        if sum(stored) >= player.capacity:
            taking_faces = 0
        self._add_dice(terms, player, placing_faces, placing_faces | taking_faces | selling_faces)
        self._add_purse(terms, player)
        self._add_turn_order(terms, state)
        points = duchy.points + terms.points
        for colour in range(len(COLOURS)):
            points += duchy.colour_points(colour, stored[colour], on_table[colour])
        return points

    def _add_storage(
        self, terms: WeightedSum, player: Player, duchy: DuchyValue, stored: list[int]
    ) -> int:
        """Counts the usable tiles into `stored`, and returns the faces that place one."""
        faces = 0
        usable = 0
        for tile in sorted(player.storage, key=_tile_index):
            prospect = duchy.outlook.prospect(tile)
            colour = prospect.colour
            if prospect.distance == NOWHERE or stored[colour] == duchy.outlook.gaps[colour]:
                continue
            stored[colour] += 1
            usable += 1
            faces |= prospect.faces
            points = prospect.points + self._add_stored_effect(terms, player, duchy, tile)
            if prospect.distance == OPEN:
                reach = prospect.best_faces
                for _ in range(min(player.workers, 2)):
                    reach = one_step_from(reach)
                terms.add(weights.STORED_FACE_CHANCE, _ROLL_CHANCES[prospect.faces])
                terms.add(weights.STORED_POINT_IN_REACH, points * _ROLL_CHANCES[reach])
            else:
                terms.add(weights.STORED_OUT_OF_REACH, prospect.distance)
            terms.add(weights.STORED_POINT, points)
            if stored[colour] > 1:
                terms.add(weights.STORED_SAME_COLOUR[colour])
                terms.add(weights.STORED_SAME_COLOUR_POINT, prospect.points)
        if usable:
            terms.add(weights.STORAGE_IN_USE[min(usable, STORAGE_SPACES) - 1])
            if not self._setting.rounds_left_in_phase:
                terms.add(weights.STORED_AT_PHASE_END, usable)
        return faces

    def _add_stored_effect(
        self, terms: WeightedSum, player: Player, duchy: DuchyValue, tile: Tile
    ) -> int:
        """Returns the points that a knowledge tile would score as things stand."""
        if tile is tiles.INN:
            terms.add(weights.STORED_INN)
            return 0
        if tile.colour == BUILDING:
            terms.add(weights.STORED_BUILDING[tile.variety])
            if tile.variety == tiles.WAREHOUSE:
                terms.add(weights.STORED_WAREHOUSE_GOODS, min(goods.total(player.hold), 4))
            elif tile.variety == tiles.CITY_HALL and len(player.storage) > 1:
                terms.add(weights.STORED_CITY_HALL_PARTNER)
            elif tile.variety == tiles.BOARDING_HOUSE:
                terms.add(weights.STORED_BOARDING_HOUSE_WORKERS, min(player.workers, 6))
            return 0
        terms.add(weights.STORED_TILE[tile.colour])
        if tile.colour != tiles.KNOWLEDGE:
            return 0
        duchy.add_knowledge(terms, player, tile.variety, _STORED_KNOWLEDGE_SHARE)
        points = scoring.knowledge_points(player, tile.variety, self._setting.edition)
        terms.add(weights.STORED_KNOWLEDGE_POINT, points)
        return points

    def _add_table(
        self, terms: WeightedSum, state: BurgundyState, outlook: Outlook, on_table: list[int]
    ) -> int:
        """Counts the usable tiles into `on_table`, and returns the faces that take one."""
        if not self._setting.rounds_left_in_phase:
            return 0
        player = state.players[self._seat]
        faces = 0
        best = 0
        for depot, offer in enumerate(state.depots):
            if depot == BLACK_DEPOT and player.silver < TILE_PRICE:
                continue
            for tile in offer:
                prospect = outlook.prospect(tile)
                if prospect.distance != NOWHERE:
                    on_table[prospect.colour] += 1
                if prospect.distance == OPEN:
                    faces |= 1 << depot
                    best = max(best, prospect.points)
        if faces & 1 << BLACK_DEPOT:
            terms.add(weights.PURCHASE_IN_SIGHT)
        faces &= ~(1 << BLACK_DEPOT)
        terms.add(weights.TAKING_FACE, _FACE_COUNTS[faces])
        terms.add(weights.BEST_POINT_ON_TABLE, best)
        return one_step_from(faces) if player.knows(knowledge.FREE_STEP_TAKE) else faces

    def _add_goods(
        self, terms: WeightedSum, state: BurgundyState, outlook: Outlook, ships: int
    ) -> int:
        """Returns the faces that sell something."""
        player = state.players[self._seat]
        per_tile = state.seats - 1 + (1 if player.knows(knowledge.SCORE_GOODS_SOLD) else 0)
        faces = 0
        for kind in range(1, 7):
            count = goods.count(player.hold, kind)
            if count:
                faces |= 1 << kind
                terms.add(weights.GOODS_TYPE)
                terms.add(weights.FIRST_GOODS_POINT, per_tile)
                terms.add(weights.FURTHER_GOODS_POINT, per_tile * (count - 1))
                terms.add(weights.FURTHER_GOODS, count - 1)
                if player.knows(knowledge.SALE_GIVES_SILVER):
                    terms.add(weights.GOODS_TYPE_FOR_EXTRA_SILVER)
                if player.knows(knowledge.SCORE_GOODS_TYPES) and not goods.count(player.sold, kind):
                    terms.add(weights.UNSOLD_TYPE_POINT, state.edition.points_per_goods_type)
        if outlook.gaps[tiles.SHIP]:
            room = goods.HOLD_TYPES - _FACE_COUNTS[faces]
            terms.add(weights.HOLD_ROOM, min(room, 2))
            cargo = 0
            for pile in state.depot_goods:
                if pile:
                    cargo = max(cargo, goods.total(pile))
            terms.add(
                weights.CARGO_FOR_STORED_SHIP if ships else weights.CARGO, cargo * state.seats
            )
        return faces

    def _add_dice(
        self, terms: WeightedSum, player: Player, placing_faces: int, useful_faces: int
    ) -> None:
        terms.add(weights.PLACING_CHANCE, _ROLL_CHANCES[placing_faces])
        terms.add(weights.USEFUL_FACE, _FACE_COUNTS[useful_faces])
        if player.workers:
            terms.add(weights.WORKER_FOR_IDLE_FACE, 6 - _FACE_COUNTS[useful_faces])

    def _add_purse(self, terms: WeightedSum, player: Player) -> None:
        workers = player.workers
        terms.add(weights.WORKER, workers)
        terms.add(weights.FIRST_WORKER, min(workers, 1))
        terms.add(weights.FIRST_TWO_WORKERS, min(workers, 2))
        terms.add(weights.FIRST_FOUR_WORKERS, min(workers, 4))
        terms.add(weights.FIRST_SEVEN_WORKERS, min(workers, 7))
        if player.knowledge & _DICE_KNOWLEDGE:
            terms.add(weights.WORKER_WITH_DICE_KNOWLEDGE, min(workers, 4))
        silver = player.silver
        terms.add(weights.SPENDABLE_SILVER, min(silver, TILE_PRICE * terms.rounds_left, 8))
        terms.add(weights.FIRST_THREE_SILVER, min(silver, 3))
        if silver >= TILE_PRICE:
            terms.add(weights.PRICE_IN_HAND)

    def _add_turn_order(self, terms: WeightedSum, state: BurgundyState) -> None:
        ahead = 0
        lead = 2
        for place, seat in enumerate(state.track_order):
            if seat == self._seat:
                ahead = place
            else:
                lead = min(lead, state.players[self._seat].track - state.players[seat].track)
        earliness = 1 - ahead / (state.seats - 1)
        terms.add(weights.EARLY_TURN, earliness)
        terms.add(weights.TRACK_LEAD, max(lead, -2))
        if not self._setting.rounds_left_in_phase:
            terms.add(weights.EARLY_TURN_IN_NEW_PHASE, earliness)


def _tile_index(tile: Tile) -> int:
    return tile.index
