"""The features that depend on placed tiles and the phase alone, so that positions share them."""

from typing import Final

from santa_maria_burgundy.ai.burgundy import columns, weights
from santa_maria_burgundy.ai.burgundy.colour_view import ColourView
from santa_maria_burgundy.ai.burgundy.outlook import (
    FAR,
    NEAR,
    NOWHERE,
    OPEN,
    inn_points,
    lasting_points,
    one_step_from,
    scored_building,
)
from santa_maria_burgundy.ai.learning.row import add, byte
from santa_maria_burgundy.burgundy import knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.costs import placing_is_eased
from santa_maria_burgundy.burgundy.deal import PHASES, ROUNDS, ROUNDS_PER_PHASE
from santa_maria_burgundy.burgundy.duchy import CELLS
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ALL_TILES, ANIMAL, BUILDING, KNOWLEDGE, TILES, Tile
from santa_maria_burgundy.core import bits

GRAIN: Final = 3
"""Gains are encoded in thirds of a point."""
FACE_COUNTS: Final = bytes([bits.count(faces) for faces in range(128)])
_ANY_TILE_POINTS: Final = 2.0
_HEAD: Final = bytes(columns.COLOUR_BLOCKS)
_TAIL_START: Final = columns.COLOUR_BLOCKS + columns.COLOURS * columns.COLOUR_WIDTH
_MOST_REMEMBERED: Final = 2000


_NEAREST_KIN: Final = {
    "k27": "k5",
    "k28": "k14",
    "k29": "k16",
    "crane": "boarding-house",
    "white-castle": "city-hall",
}
"""The base game's features count an expansion's tile as this one. It has its own features too."""


def _kind(tile: Tile) -> int:
    if tile.name in _NEAREST_KIN:
        return _kind(tiles.TILE_NAMED[_NEAREST_KIN[tile.name]])
    if tile.colour == tiles.NO_COLOUR:
        return columns.KINDS - 1
    if tile.colour == KNOWLEDGE:
        return columns.PLAIN_KINDS + tile.variety - 1
    return 4 + tile.variety if tile.colour == BUILDING else tile.colour


def _usual_gain(tile: Tile, phase: int) -> int:
    """What `normal` makes of the tile's effect. The net has the kind too, and can disagree."""
    if tile.colour == tiles.NO_COLOUR:
        weight = weights.STORED_INN
    elif tile.colour == BUILDING:
        weight = weights.STORED_BUILDING[tile.variety]
    elif tile.colour == KNOWLEDGE:
        weight = weights.KNOWLEDGE[tile.variety - 1]
    else:
        weight = weights.STORED_TILE[tile.colour]
    rounds_left = ROUNDS - ROUNDS_PER_PHASE * phase - 3
    return int(GRAIN * (_ANY_TILE_POINTS + max(weight.by_rounds_left[rounds_left], 0.0)))


_USUAL_GAINS: Final = [
    bytes([_usual_gain(tile, phase) for tile in ALL_TILES]) for phase in range(PHASES)
]


class Offer:
    """What one tile would be to a duchy, roughly."""

    def __init__(self, tile: Tile, distance: int) -> None:
        self.kind: Final = _kind(tile)
        self.colour = tile.colour
        """A blank counts as the colour of its best space."""
        self.distance: Final = distance
        self.faces = 0
        """The faces that place it with no worker; `best_faces` do so on a best space."""
        self.best_faces = 0
        self.points = 0
        """Scored on its best space, at once or by knowledge at the end."""
        self.gain = 0
        """The tile's points, its effect and the progress of its region, in grains."""
        self.lesser_gain = 0
        """On another space."""
        self.appeal = 0
        """The gain, less the further that its spaces lie."""


class DuchyView:
    def __init__(
        self, player: Player, edition: Edition, phase: int, colours: list[ColourView], width: int
    ) -> None:
        self.colours: Final = colours
        self.phase: Final = phase
        self.layout: Final = player.placed
        self.sold: Final = player.sold
        self._player: Final = player.clone()
        self._edition: Final = edition
        self._open: Final[int] = open_cells(player, tiles.BLANK)
        near = 0
        for colour in colours:
            for patch in colour.patches:
                for space in patch.spaces:
                    if space.bit & self._open:
                        near |= space.neighbours
        self._near: Final = near
        self._offers: Final[list[Offer | None]] = [None] * len(ALL_TILES)
        self.mines: Final = len(player.tiles(tiles.MINE))
        self.mine_silver: Final[int] = scoring.mine_income(player)[0]
        self.knowledge_points: Final = scoring.knowledge_total(player, player.knowledge, edition)
        self.row: Final = bytearray(
            b"".join([_HEAD, *[colour.block for colour in colours], bytes(width - _TAIL_START)])
        )
        self._write_frontier()
        self._write_knowledge()
        self._write_herds()

    def offer(self, tile: Tile) -> Offer:
        offer = self._offers[tile.index]
        if offer is None:
            offer = (
                self._wild_offer(tile) if tile.colour == tiles.NO_COLOUR else self._new_offer(tile)
            )
            self._offers[tile.index] = offer
        return offer

    def has_room(self, offer: Offer, stored: int) -> bool:
        """Whether the tile would find a space after so many stored tiles of its colour."""
        return offer.distance != NOWHERE and stored < self.colours[offer.colour].gap

    def appeal(self, offer: Offer, stored: int) -> int:
        if not self.has_room(offer, stored):
            return 0
        return offer.appeal * 2 // 3 if stored else offer.appeal

    def _distance(self, cells: int) -> int:
        if cells & self._open:
            return OPEN
        if cells & self._near:
            return NEAR
        return FAR if cells else NOWHERE

    def _allowed(self, building: int) -> int:
        player, empty = self._player, self.colours[BUILDING].empty
        if player.knows(knowledge.REPEAT_BUILDINGS):
            return empty
        return empty & ~player.cities_with[building]

    def _cities_lacking(self, building: int) -> int:
        allowed = self._allowed(building)
        cities = 0
        for city in self.colours[BUILDING].patches:
            if city.empty & allowed:
                cities += 1
        return cities

    def _new_offer(self, tile: Tile) -> Offer:
        player, colour = self._player, self.colours[tile.colour]
        cells = self._allowed(tile.variety) if tile.colour == BUILDING else colour.empty
        offer = Offer(tile, self._distance(cells))
        if offer.distance == NOWHERE:
            return offer
        best, least, best_points = 0, 255, 0
        for patch in colour.patches:
            if self._distance(patch.empty & cells) != offer.distance:
                continue
            points = patch.points if patch.gap == 1 else 0
            if tile.colour == ANIMAL:
                points += scoring.animal_points(player, tile, patch.cells.bit_length() - 1)
            gain = GRAIN * points + (GRAIN * patch.promise // 2 if patch.gap > 1 else 0)
            faces = patch.faces(self._open)
            offer.faces |= faces
            least = min(least, gain)
            if gain > best:
                best, best_points, offer.best_faces = gain, points, faces
            elif gain == best:
                offer.best_faces |= faces
        if placing_is_eased(player, tile.colour):
            offer.faces = one_step_from(offer.faces)
            offer.best_faces = one_step_from(offer.best_faces)
        anywhere = self._points_anywhere(tile) + (colour.bonus if colour.gap == 1 else 0)
        usual = _USUAL_GAINS[self.phase][tile.index] + GRAIN * anywhere + self._hope(tile)
        offer.points = best_points + anywhere
        offer.gain = byte(usual + best)
        offer.lesser_gain = byte(usual + least)
        offer.appeal = offer.gain * (3 - offer.distance) // 3
        return offer

    def _wild_offer(self, tile: Tile) -> Offer:
        """For a blank or an inn."""
        offer = Offer(tile, OPEN)
        offer.lesser_gain = 2 * GRAIN
        for number, colour in enumerate(self.colours):
            for patch in colour.patches:
                faces, added = patch.faces(self._open), 0
                if faces and tile is tiles.INN:
                    added = inn_points(self._player, patch.cells, self._edition)
                if added < 0:
                    continue
                if placing_is_eased(self._player, number):
                    faces = one_step_from(faces)
                offer.faces |= faces
                points = patch.points + added if patch.gap == 1 else 0
                points += colour.bonus if colour.gap == 1 else 0
                gain = byte(offer.lesser_gain + GRAIN * (points or (patch.promise + added) // 2))
                if faces and gain > offer.gain:
                    offer.colour, offer.best_faces = number, faces
                    offer.points, offer.gain, offer.appeal = points, gain, gain
        return offer if offer.faces else Offer(TILES[0], NOWHERE)

    def _points_anywhere(self, tile: Tile) -> int:
        player = self._player
        points = 0
        if tile.colour == ANIMAL:
            points = tile.animals + (1 if player.knows(knowledge.ANIMAL_BONUS) else 0)
            if player.knows(knowledge.SCORE_SPECIES) and not scoring.herd_points(
                player, player.filled, tile.variety
            ):
                points += scoring.POINTS_PER_SPECIES
        elif tile.colour == BUILDING:
            if tile.variety == tiles.WATCHTOWER:
                points = scoring.WATCHTOWER_POINTS
            points += lasting_points(player, tile.variety)
        elif tile.colour == KNOWLEDGE:
            points = scoring.knowledge_points(player, tile.variety, self._edition)
        return points

    def _hope(self, tile: Tile) -> int:
        """The worth of the buildings that a knowledge tile may yet score."""
        if tile.colour != KNOWLEDGE:
            return 0
        building = scored_building(tile.variety)
        if building < 0:
            return 0
        return GRAIN * min(self._cities_lacking(building), PHASES - 1 - self.phase)

    def _write_frontier(self) -> None:
        row = self.row
        last_faces = 0
        for number, colour in enumerate(self.colours):
            if not colour.gap:
                continue
            faces = shut_promise = 0
            for patch in colour.patches:
                reached = patch.faces(self._open)
                faces |= reached
                if not reached:
                    shut_promise = max(shut_promise, patch.promise)
                elif patch.gap == 1:
                    last_faces |= reached
            if placing_is_eased(self._player, number):
                faces = one_step_from(faces)
                add(row, columns.EASED_SPACES, colour.gap)
            opened = bits.count(colour.empty & self._open)
            add(row, columns.EMPTY_SPACES, colour.gap)
            add(row, columns.OPEN_SPACES, opened)
            add(row, columns.NEAR_SPACES, bits.count(colour.empty & self._near & ~self._open))
            row[columns.OPEN_FACES + number] = FACE_COUNTS[faces]
            row[columns.CLOSED + number] = self._distance(colour.empty)
            row[columns.SHUT_SPACES + number] = colour.gap - opened
            row[columns.SHUT_PROMISE + number] = shut_promise
        row[columns.LAST_SPACE_FACES] = FACE_COUNTS[last_faces]

    def _write_knowledge(self) -> None:
        row, player = self.row, self._player
        for number in range(1, knowledge.SCORE_BONUS_TILES + 1):
            if player.knows(number):
                row[columns.KNOWN + number - 1] = 1
        later_phases = PHASES - 1 - self.phase
        for building in range(len(tiles.BUILDINGS)):
            cities = row[columns.CITIES_LACKING + building] = self._cities_lacking(building)
            if player.knows(knowledge.SCORE_FIRST_BUILDING + building):
                add(row, columns.SCORED_ROOM, cities)
                add(row, columns.SCORED_ROOM + 1, min(cities, later_phases))
        for tile in player.tiles(BUILDING):
            if tile.variety < len(tiles.BUILDINGS):
                add(row, columns.BUILT + tile.variety)
        row[columns.BONUS_TILES] = bits.count(player.large_bonuses | player.small_bonuses)
        row[columns.MINE_INCOME] = self.mine_silver * later_phases
        if player.knows(knowledge.MINES_GIVE_WORKERS):
            row[columns.MINE_INCOME + 1] = self.mines * later_phases

    def _write_herds(self) -> None:
        player = self._player
        species = 0
        for tile in player.tiles(ANIMAL):
            species |= 1 << tile.variety
        largest = total = room = 0
        for pasture in self.colours[ANIMAL].patches:
            if pasture.cells == pasture.empty:
                continue
            for kind in range(len(tiles.SPECIES)):
                if species >> kind & 1:
                    herd = scoring.herd_points(player, pasture.cells, kind)
                    largest = max(largest, herd)
                    room = max(room, herd * min(pasture.gap, 3))
                    total += herd
        self.row[columns.HERDS] = FACE_COUNTS[species]
        self.row[columns.HERDS + 1] = largest
        self.row[columns.HERDS + 2] = total
        self.row[columns.HERDS + 3] = room
        if player.knows(knowledge.SCORE_SPECIES):
            lacking = len(tiles.SPECIES) - FACE_COUNTS[species]
            self.row[columns.HERDS + 4] = min(max(lacking, 0), self.colours[ANIMAL].gap)


class DuchyViews:
    """Remembers one seat's views for one phase, while its bonuses and powers stay the same."""

    def __init__(self, edition: Edition, phase: int, bonuses: list[int], width: int) -> None:
        self._edition: Final = edition
        self._phase: Final = phase
        self._bonuses: Final = bonuses
        self._width: Final = width
        self._colours: Final[dict[int, ColourView]] = {}
        self._views: Final[dict[object, DuchyView]] = {}
        self._last: DuchyView | None = None

    def view(self, player: Player) -> DuchyView:
        view = self._last
        if view is not None and view.layout is player.placed and view.sold == player.sold:
            return view
        key = (player.layout, player.sold)
        view = self._views.get(key)
        if view is None:
            if len(self._views) >= _MOST_REMEMBERED:
                self._views.clear()
            colours = [self._colour(player, colour) for colour in range(columns.COLOURS)]
            view = DuchyView(player, self._edition, self._phase, colours, self._width)
            self._views[key] = view
        self._last = view
        return view

    def _colour(self, player: Player, colour: int) -> ColourView:
        empty = player.duchy.colour_masks[colour] & ~player.filled
        key = empty
        for cell in player.duchy.colour_cells[colour] if player.expansions else ():
            if player.placed[cell] is tiles.INN:
                key |= 1 << CELLS + cell
        view = self._colours.get(key)
        if view is None:
            points = scoring.phase_points(self._phase)
            view = ColourView(player, self._edition, empty, points, self._bonuses[colour])
            self._colours[key] = view
        return view
