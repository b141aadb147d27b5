"""What a duchy offers as it stands: its unfinished regions, and what each tile would bring."""

from typing import Final

from santa_maria_burgundy.ai.burgundy.setting import Setting
from santa_maria_burgundy.burgundy import knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.costs import placing_is_eased
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, COLOURS, TILES, Tile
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


class Region:
    """An unfinished region."""

    def __init__(self, cells: int, gap: int, distance: int, phase_points: int) -> None:
        self.cells: Final = cells
        self.gap: Final = gap
        """The number of its empty spaces."""
        self.distance: Final = distance
        self.size_points: Final = scoring.region_points(bits.count(cells))
        self.promise: Final = (self.size_points + phase_points) / (gap + distance)


class Prospect:
    """What placing one tile next round would bring."""

    def __init__(self, distance: int) -> None:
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
        self.open_cells: Final = player.touched & ~player.filled
        near = 0
        for cell in bits.cells_in(self.open_cells):
            near |= player.duchy.neighbours[cell]
        self._near_cells = near
        self.gaps: Final = [bits.count(mask & ~player.filled) for mask in player.duchy.colour_masks]
        self.regions: Final = [self._unfinished(colour) for colour in range(len(COLOURS))]
        """The unfinished regions of each colour, the most promising first."""
        self._prospects: list[Prospect | None] = [None] * len(TILES)

    def prospect(self, tile: Tile) -> Prospect:
        prospect = self._prospects[tile.index]
        if prospect is None:
            prospect = self._prospects[tile.index] = self._new_prospect(tile)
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
                region = Region(cells, bits.count(empty), self._distance(empty), phase_points)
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
        prospect = Prospect(self._distance(cells))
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

    def _points_in(self, region: Region, tile: Tile) -> int:
        points = 0
        if region.gap == 1:
            points += region.size_points + self._setting.phase_points_after(0)
        if tile.colour == ANIMAL:
            points += scoring.herd_points(self._player, region.cells, tile.variety)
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
            if player.knows(knowledge.SCORE_FIRST_BUILDING + tile.variety):
                points += scoring.POINTS_PER_BUILDING
        return points
