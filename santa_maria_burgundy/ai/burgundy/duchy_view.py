"""The features that depend on placed tiles and the clock alone, so that positions share them."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns, weights
from santa_maria_burgundy.ai.burgundy.duchy_value import DuchyValue
from santa_maria_burgundy.ai.burgundy.evaluation import Evaluation
from santa_maria_burgundy.ai.burgundy.outlook import NOWHERE, OPEN, Region
from santa_maria_burgundy.ai.burgundy.setting import Setting
from santa_maria_burgundy.ai.burgundy.tally import Tally
from santa_maria_burgundy.burgundy import knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.deal import ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, KNOWLEDGE, TILES, Tile
from santa_maria_burgundy.core import bits

GRAIN: Final = 4
"""Points are encoded in quarters."""
_SHARE_BY_DISTANCE: Final = [1.0, 0.65, 0.35]
_ANY_TILE_POINTS: Final = 2.0


def byte(number: int) -> int:
    return 0 if number < 0 else 255 if number > 255 else number


class Offer:
    """What one tile would be to a duchy, roughly, in quarter points."""

    def __init__(self, distance: int, faces: int, best_faces: int, points: int, gain: int) -> None:
        self.distance: Final = distance
        self.faces: Final = faces
        self.best_faces: Final = best_faces
        self.points: Final = points
        """Scored on its best space."""
        self.gain: Final = gain
        """Those points, its effect, and the progress of its region."""
        self.appeal: Final = 0 if distance == NOWHERE else int(gain * _SHARE_BY_DISTANCE[distance])


class DuchyView:
    def __init__(self, player: Player, value: DuchyValue, setting: Setting, row: bytearray) -> None:
        self.value: Final = value
        self.setting: Final = setting
        self.row: Final = row
        self._player: Final = player
        self._offers: Final[list[Offer | None]] = [None] * len(TILES)
        self._write_colours()
        self._write_knowledge()
        self._write_herds()

    def offer(self, tile: Tile) -> Offer:
        offer = self._offers[tile.index]
        if offer is None:
            offer = self._offers[tile.index] = self._new_offer(tile)
        return offer

    def _new_offer(self, tile: Tile) -> Offer:
        outlook = self.value.outlook
        prospect = outlook.prospect(tile)
        if prospect.distance == NOWHERE:
            return Offer(NOWHERE, 0, 0, 0, 0)
        tally = Tally(self.setting.rounds_left)
        points = prospect.points
        if tile.colour == BUILDING:
            tally.add(weights.STORED_BUILDING[tile.variety])
        elif tile.colour == KNOWLEDGE:
            self.value.add_knowledge(tally, self._player, tile.variety, 1.0)
            # Goods sold since the view was made are missed here; the baseline counts them.
            points += scoring.knowledge_points(self._player, tile.variety, self.setting.edition)
        else:
            tally.add(weights.STORED_TILE[tile.colour])
        gain = _ANY_TILE_POINTS + points + tally.points
        best = outlook.regions[tile.colour][0]
        if 1 < best.gap <= self.setting.rounds_left:
            gain += best.promise / 2
        return Offer(
            prospect.distance,
            prospect.faces,
            prospect.best_faces,
            byte(points * GRAIN),
            byte(int(gain * GRAIN)),
        )

    def _write_colours(self) -> None:
        row, outlook, setting = self.row, self.value.outlook, self.setting
        empty = 0
        all_faces = 0
        slot = columns.REGIONS
        for colour in range(columns.COLOURS):
            gap = outlook.gaps[colour]
            if gap < 3:
                row[columns.SMALL_GAP + 3 * colour + gap] = 1
            if gap:
                empty += gap
                faces = outlook.faces_for(colour, outlook.open_cells)
                all_faces |= faces
                regions = outlook.regions[colour]
                row[columns.GAP + colour] = gap
                row[columns.COLOUR_FACES + colour] = bits.count(faces)
                row[columns.COLOUR_REGIONS + colour] = len(regions)
                row[columns.BONUS + colour] = setting.bonuses[colour]
                row[columns.RIVAL_GAP + colour] = setting.rival_gaps[colour]
                lead = max(0, min(setting.rival_gaps[colour] - gap + 2, 4))
                row[columns.RACE_LEAD + colour] = lead * setting.bonuses[colour]
                for rank in range(min(len(regions), columns.REGION_SLOTS[colour])):
                    self._write_region(slot + rank * columns.REGION_WIDTH, colour, regions[rank])
            slot += columns.REGION_SLOTS[colour] * columns.REGION_WIDTH
        row[columns.EMPTY_SPACES] = empty
        row[columns.OPEN_SPACES] = bits.count(outlook.open_cells)
        row[columns.OPEN_FACES] = bits.count(all_faces)
        row[columns.DUCHY_POINTS] = byte(int(self.value.points + 40))

    def _write_region(self, at: int, colour: int, region: Region) -> None:
        row = self.row
        row[at] = region.gap
        row[at + min(region.gap, 3)] = byte(region.size_points + self.setting.phase_points_after(0))
        row[at + 4] = byte(int(region.promise * GRAIN))
        if region.distance == OPEN:
            row[at + 5] = bits.count(self.value.outlook.faces_for(colour, region.cells))
        else:
            row[at + 6] = region.distance

    def _write_knowledge(self) -> None:
        row, player, outlook = self.row, self._player, self.value.outlook
        for number in bits.cells_in(player.knowledge):
            row[columns.KNOWN + number - 1] = 1
            if number <= knowledge.SCORE_GOODS_TYPES:
                row[columns.KNOWN_FOR_TIME + number - 1] = self.setting.rounds_left
        for tile in player.tiles(BUILDING):
            row[columns.BUILT + tile.variety] += 1
        for building in range(len(tiles.BUILDINGS)):
            cells = outlook.cities_lacking(building)
            cities = 0
            for city in outlook.regions[BUILDING]:
                if city.cells & cells:
                    cities += 1
            row[columns.CITIES_LACKING + building] = cities
            if player.knows(knowledge.SCORE_FIRST_BUILDING + building):
                row[columns.SCORED_ROOM] += cities
                row[columns.SCORED_ROOM + 1] += min(cities, self.setting.mine_payouts - 1)
        row[columns.BONUS_TILES] = bits.count(player.large_bonuses | player.small_bonuses)
        mines = bits.count(player.filled & player.duchy.colour_masks[tiles.MINE])
        row[columns.MINE_INCOME] = mines * (self.setting.mine_payouts - 1)

    def _write_herds(self) -> None:
        player = self._player
        species = 0
        for tile in player.tiles(ANIMAL):
            species |= 1 << tile.variety
        if not species:
            return
        largest = total = room = 0
        for pasture in self.value.outlook.regions[ANIMAL]:
            for kind in bits.cells_in(species):
                herd = scoring.herd_points(player, pasture.cells, kind)
                largest = max(largest, herd)
                room = max(room, herd * min(pasture.gap, 3))
                total += herd
        self.row[columns.HERDS] = bits.count(species)
        self.row[columns.HERDS + 1] = largest
        self.row[columns.HERDS + 2] = total
        self.row[columns.HERDS + 3] = room


class Standpoint(Evaluation):
    """One seat in one round, for as long as its rivals place nothing."""

    def __init__(self, root: BurgundyState, seat: int) -> None:
        super().__init__(root, seat)
        self._views: Final[dict[object, DuchyView]] = {}
        self._row: Final = _clock_row(root, self._setting)

    def view(self, player: Player) -> DuchyView:
        view = self._views.get(player.layout)
        if view is None:
            value = self._duchies[player.placed] = DuchyValue(player, self._setting)
            view = DuchyView(player, value, self._setting, bytearray(self._row))
            self._views[player.layout] = view
        return view

    def sure_points(self, player: Player) -> int:
        return self._certain_points(player)


def _clock_row(state: BurgundyState, setting: Setting) -> bytearray:
    row = bytearray(columns.FEATURES)
    row[columns.UNSETTLED] = 1
    row[columns.SEATS + state.seats - 2] = 1
    if state.edition.name != "2011":
        row[columns.LATER_EDITION + (1 if state.edition.k6_fetches_buildings else 0)] = 1
    row[columns.PHASE + state.phase] = 1
    row[columns.ROUNDS_LEFT] = setting.rounds_left
    if setting.rounds_left < 4:
        row[columns.LAST_ROUNDS + setting.rounds_left] = 1
    if state.round >= 0:
        row[columns.ROUND_IN_PHASE + state.round % ROUNDS_PER_PHASE] = 1
    return row
