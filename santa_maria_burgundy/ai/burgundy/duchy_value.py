"""The points that a duchy has yet to yield: from its regions, colours, herds and knowledge."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import weights
from santa_maria_burgundy.ai.burgundy.outlook import OPEN, Outlook, scored_building
from santa_maria_burgundy.ai.burgundy.setting import Setting
from santa_maria_burgundy.ai.burgundy.weighted_sum import WeightedSum, sufficiency
from santa_maria_burgundy.burgundy import knowledge, scoring
from santa_maria_burgundy.burgundy.costs import placing_is_eased
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, COLOURS, MINE, SHIP, SPECIES
from santa_maria_burgundy.core import bits

_ACTIONS_A_ROUND: Final = 2.5
"""Two dice, and a share of purchases and extra actions."""
_TABLE_SHARE: Final = 1.4
"""How much more than an even share of the tiles on the table a seat that wants them can get."""
_EFFORT_BANDS: Final = (0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7)


class DuchyValue:
    """Remembers the parts of the value that many positions with the same placed tiles share."""

    def __init__(self, player: Player, setting: Setting) -> None:
        self._setting = setting
        self.outlook: Final = Outlook(player, setting)
        self._colour_points: dict[int, float] = {}
        terms = WeightedSum(setting.rounds_left)
        self._add_frontier(terms, player)
        self._add_herds(terms, player)
        for number in bits.cells_in(player.knowledge):
            self.add_knowledge(terms, player, number, 1.0)
        mines = len(player.tiles(MINE))
        terms.add(weights.MINE_PAYOUT, mines * (setting.mine_payouts - 1))
        self.points: Final = terms.points

    def colour_points(self, colour: int, stored: int, on_table: int) -> float:
        """The points expected of a colour's regions and bonus, given the tiles within reach."""
        key = (on_table * 16 + stored) * 8 + colour
        points = self._colour_points.get(key)
        if points is None:
            points = self._colour_points[key] = self._new_colour_points(colour, stored, on_table)
        return points

    def add_knowledge(self, terms: WeightedSum, player: Player, number: int, share: float) -> None:
        """What a knowledge tile has yet to bring. `share` discounts one that is only stored."""
        outlook = self.outlook
        if number == knowledge.MINES_GIVE_WORKERS:
            mines = len(player.tiles(MINE))
            terms.add(weights.MINE_WORKER, share * mines * (self._setting.mine_payouts - 1))
        elif number == knowledge.REPEAT_BUILDINGS:
            for city in outlook.regions[BUILDING]:
                if bits.count(city.cells) > 2:
                    terms.add(weights.REPEAT_ROOM, share * city.gap)
        elif number == knowledge.LOAD_TWO_DEPOTS:
            terms.add(weights.DOUBLE_LOAD_ROOM, share * outlook.gaps[SHIP])
        elif number == knowledge.ANIMAL_BONUS or number == knowledge.SCORE_SPECIES:
            terms.add(weights.ANIMAL_KNOWLEDGE_ROOM, share * outlook.gaps[ANIMAL])
        elif (building := scored_building(number)) >= 0:
            cells = outlook.cities_lacking(building)
            for city in outlook.regions[BUILDING]:
                if city.cells & cells:
                    terms.add(weights.SCORED_BUILDING_ROOM, share)
        terms.add(weights.KNOWLEDGE[number - 1], share)

    def _add_frontier(self, terms: WeightedSum, player: Player) -> None:
        outlook = self.outlook
        terms.add(weights.ROUNDS_TO_PLAY)
        terms.add(weights.ROUND_LEFT_IN_PHASE, self._setting.rounds_left_in_phase)
        terms.add(weights.EXTRA_RIVAL, self._setting.seats - 2)
        terms.add(weights.OPEN_SPACE, bits.count(outlook.open_cells))
        for colour in range(len(COLOURS)):
            terms.add(weights.EMPTY_SPACE[colour], outlook.gaps[colour])
            if outlook.gaps[colour]:
                terms.add(weights.UNFINISHED_COLOUR[colour])
            faces = outlook.faces_for(colour, player.duchy.colour_masks[colour])
            if faces:
                terms.add(weights.OPEN_COLOUR[colour])
                terms.add(weights.OPEN_FACE, bits.count(faces))
            if placing_is_eased(player, colour):
                terms.add(weights.EASED_SPACE, outlook.gaps[colour])

    def _add_herds(self, terms: WeightedSum, player: Player) -> None:
        for pasture in self.outlook.regions[ANIMAL]:
            largest = 0
            total = 0
            for species in range(len(SPECIES)):
                herd = scoring.herd_points(player, pasture.cells, species)
                largest = max(largest, herd)
                total += herd
            terms.add(weights.HERD_WITH_ROOM, total)
            terms.add(weights.LARGEST_HERD_ROOM, largest * min(pasture.gap, 3))

    def _new_colour_points(self, colour: int, stored: int, on_table: int) -> float:
        setting = self._setting
        terms = WeightedSum(setting.rounds_left)
        supply = setting.tiles_to_come[colour] + on_table * _TABLE_SHARE / setting.seats
        spare = stored
        lacking = 0
        for region in self.outlook.regions[colour]:
            in_hand = min(spare, region.gap)
            spare -= in_hand
            lacking += region.gap - in_hand
            # One action takes a tile and another places it.
            effort = 2 * region.gap - in_hand + region.distance
            chance = self._chance(effort, lacking, supply)
            band = _EFFORT_BANDS[min(effort, len(_EFFORT_BANDS) - 1)]
            phase_points = setting.phase_points_after(effort - 1)
            terms.add(weights.REGION_SIZE_POINT[band], chance * region.size_points)
            terms.add(weights.REGION_PHASE_POINT[band], chance * phase_points)
            terms.add(weights.REGION_POINT[colour], chance * (region.size_points + phase_points))
            if in_hand == region.gap:
                terms.add(weights.REGION_IN_HAND_POINT, region.size_points + phase_points)
            elif on_table >= region.gap - in_hand and effort <= 2 * setting.rounds_left_in_phase:
                terms.add(
                    weights.REGION_ON_TABLE_POINT, (region.size_points + phase_points) / effort
                )
            if region.distance != OPEN:
                terms.add(weights.CLOSED_REGION)
        gap = self.outlook.gaps[colour]
        if gap:
            chance = self._chance(gap + lacking, lacking, supply)
            self._add_race(terms, colour, gap + lacking, chance)
            terms.add(weights.USABLE_SUPPLY[colour], min(supply, float(lacking)))
        return terms.points

    def _add_race(self, terms: WeightedSum, colour: int, effort: int, chance: float) -> None:
        bonus = chance * self._setting.bonuses[colour]
        terms.add(weights.BONUS_POINT[min((effort - 1) // 2, len(weights.BONUS_POINT) - 1)], bonus)
        lead = 2 * self._setting.rival_gaps[colour] - effort
        terms.add(weights.BONUS_POINT_LEAD, bonus * max(-3, min(lead, 3)) / 3)

    def _chance(self, effort: int, lacking: int, supply: float) -> float:
        """Roughly how likely the actions and the tiles left are to suffice, from 0 to 1."""
        chance = sufficiency(_ACTIONS_A_ROUND * self._setting.rounds_left / effort)
        return chance * sufficiency(1.5 * supply / lacking) if lacking else chance
