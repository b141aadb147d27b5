"""What a duchy offers as it stands: its unfinished regions, and what each tile would bring."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.setting import Setting
from santa_maria_burgundy.burgundy import knowledge, placing, scoring, tiles
from santa_maria_burgundy.burgundy.costs import placing_is_eased
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions.inns import Inns
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ALL_TILES, ANIMAL, BUILDING, COLOURS, Tile
from santa_maria_burgundy.core import bits

# How far a space lies from the filled ones.
OPEN: Final = 0
NEAR: Final = 1
FAR: Final = 2
NOWHERE: Final = 3

_ALL_FACES: Final = 0b1111110


def one_step_from(faces: int) -> int:
    """A set of die faces, bit n for face n, widened by one step each way."""
    return (faces | faces << 1 | faces >> 1 | (faces & 64) >> 5 | (faces & 2) << 5) & _ALL_FACES


def scored_building(number: int) -> int:
    """The building type that a knowledge tile scores at the end, or -1."""
    if number == knowledge.SCORE_WHITE_CASTLES:
        return tiles.WHITE_CASTLE
    building = number - knowledge.SCORE_FIRST_BUILDING
    return building if 0 <= building < len(tiles.BUILDINGS) else -1


def lasting_points(player: Player, building: int) -> int:
    """What one more such building would add to the final scoring."""
    if building == tiles.CRANE:
        scored = any(scored_building(n) >= 0 for n in bits.cells_in(player.knowledge))
    elif building == tiles.WHITE_CASTLE:
        scored = player.knows(knowledge.SCORE_WHITE_CASTLES)
    else:
        scored = player.knows(knowledge.SCORE_FIRST_BUILDING + building)
    return scoring.POINTS_PER_BUILDING if scored else 0


def inn_points(player: Player, cells: int, edition: Edition) -> int:
    """What an inn would add to a region's points, or -1 if the region cannot take one."""
    trial = player.clone()
    trial.touched = cells
    trial.expansions = tuple([each for each in player.expansions if isinstance(each, Inns)])
    room = open_cells(trial, tiles.INN)
    if not room:
        return -1
    trial.expansions = player.expansions
    placing.fill(trial, tiles.INN, bits.cells_in(room)[0])
    return size_points(trial, cells, edition) - size_points(player, cells, edition)


def size_points(player: Player, cells: int, edition: Edition) -> int:
    return scoring.region_points(scoring.scored_size(player, cells, edition))


class Region:
    """An unfinished region."""

    def __init__(
        self, cells: int, gap: int, distance: int, size_points: int, phase_points: int
    ) -> None:
        self.cells: Final = cells
        self.gap: Final = gap
        """The number of its empty spaces."""
        self.distance: Final = distance
        self.size_points: Final = size_points
        self.promise: Final = (self.size_points + phase_points) / (gap + distance)


class Prospect:
    """What placing one tile next round would bring."""

    def __init__(self, colour: int, distance: int) -> None:
        self.colour: Final = colour
        """An inn counts as the colour of its best space."""
        self.distance: Final = distance
        self.points = 0
        """Scored on its best space, at once or by knowledge at the end."""
        self.best_faces = 0
        """The faces that reach a best space with no worker; `faces` reach any space."""
        self.faces = 0


class Outlook:
    """Depends on the player's placed tiles alone, so the positions of a turn share a few."""

    def __init__(self, player: Player, setting: Setting) -> None:
        self._player = player
        self._setting = setting
        self.open_cells: Final = open_cells(player, tiles.BLANK)
        near = 0
        for cell in bits.cells_in(self.open_cells):
            near |= player.duchy.neighbours[cell]
        self._near_cells = near
        self.gaps: Final = [bits.count(mask & ~player.filled) for mask in player.duchy.colour_masks]
        self.regions: Final = [self._unfinished(colour) for colour in range(len(COLOURS))]
        """The unfinished regions of each colour, the most promising first."""
        self._prospects: list[Prospect | None] = [None] * len(ALL_TILES)

    def prospect(self, tile: Tile) -> Prospect:
        prospect = self._prospects[tile.index]
        if prospect is None:
            prospect = self._inn_prospect() if tile is tiles.INN else self._new_prospect(tile)
            self._prospects[tile.index] = prospect
        return prospect

    def faces_for(self, colour: int, cells: int) -> int:
        """The faces that place a tile on an open one of these spaces with no worker."""
        duchy = self._player.duchy
        cells &= self.open_cells
        faces = 0
        for cell in duchy.colour_cells[colour]:
            if cells >> cell & 1:
                faces |= 1 << duchy.numbers[cell]
        return one_step_from(faces) if placing_is_eased(self._player, colour) else faces

    def cities_lacking(self, building: int) -> int:
        """The empty spaces that may take a building type."""
        player = self._player
        cells = player.duchy.colour_masks[BUILDING] & ~player.filled
        if player.knows(knowledge.REPEAT_BUILDINGS):
            return cells
        return cells & ~player.cities_with[building]

    def _distance(self, cells: int) -> int:
        if cells & self.open_cells:
            return OPEN
        if cells & self._near_cells:
            return NEAR
        return FAR if cells else NOWHERE

    def _unfinished(self, colour: int) -> list[Region]:
        duchy = self._player.duchy
        phase_points = self._setting.phase_points_after(0)
        unlisted = duchy.colour_masks[colour] & ~self._player.filled
        regions: list[Region] = []
        for cell in duchy.colour_cells[colour]:
            if unlisted >> cell & 1:
                cells = duchy.region_of[cell]
                empty = cells & unlisted
                unlisted &= ~cells
                points = size_points(self._player, cells, self._setting.edition)
                gap, distance = bits.count(empty), self._distance(empty)
                region = Region(cells, gap, distance, points, phase_points)
                place = 0
                while place < len(regions) and regions[place].promise >= region.promise:
                    place += 1
                regions.insert(place, region)
        return regions

    def _new_prospect(self, tile: Tile) -> Prospect:
        player = self._player
        if tile.colour == BUILDING:
            cells = self.cities_lacking(tile.variety)
        else:
            cells = player.duchy.colour_masks[tile.colour] & ~player.filled
        prospect = Prospect(tile.colour, self._distance(cells))
        if prospect.distance == NOWHERE:
            return prospect
        for region in self.regions[tile.colour]:
            if region.cells & cells and region.distance == prospect.distance:
                points = self._points_in(region, tile)
                faces = self.faces_for(tile.colour, region.cells)
                prospect.faces |= faces
                if points > prospect.points:
                    prospect.points = points
                    prospect.best_faces = faces
                elif points == prospect.points:
                    prospect.best_faces |= faces
        prospect.points += self._points_anywhere(tile)
        return prospect

    def _inn_prospect(self) -> Prospect:
        best, most, faces = Prospect(0, NOWHERE), -1.0, 0
        for colour, regions in enumerate(self.regions):
            for region in regions:
                added = inn_points(self._player, region.cells, self._setting.edition)
                if region.distance != OPEN or added < 0:
                    continue
                faces |= self.faces_for(colour, region.cells)
                if region.promise + added / region.gap > most:
                    best, most = Prospect(colour, OPEN), region.promise + added / region.gap
                    best.points = self._points_in(region, tiles.INN) + added // region.gap
                    best.best_faces = self.faces_for(colour, region.cells)
        best.faces = faces
        return best

    def _points_in(self, region: Region, tile: Tile) -> int:
        points = 0
        if region.gap == 1:
            points += region.size_points + self._setting.phase_points_after(0)
        if tile.colour == ANIMAL:
            points += scoring.animal_points(self._player, tile, region.cells.bit_length() - 1)
        return points

    def _points_anywhere(self, tile: Tile) -> int:
        player = self._player
        points = self._setting.bonuses[tile.colour] if self.gaps[tile.colour] == 1 else 0
        if tile.colour == ANIMAL:
            points += tile.animals + (1 if player.knows(knowledge.ANIMAL_BONUS) else 0)
            if player.knows(knowledge.SCORE_SPECIES) and not scoring.herd_points(
                player, player.duchy.colour_masks[ANIMAL], tile.variety
            ):
                points += scoring.POINTS_PER_SPECIES
        elif tile.colour == BUILDING:
            if tile.variety == tiles.WATCHTOWER:
                points += scoring.WATCHTOWER_POINTS
            points += lasting_points(player, tile.variety)
        return points
