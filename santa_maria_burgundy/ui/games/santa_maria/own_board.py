"""Draws the large board: the colony with its line heads, its monks, its docks and its deck."""

from functools import lru_cache

from santa_maria_burgundy.santa_maria import moves, pending, spaces
from santa_maria_burgundy.santa_maria.grid import SIDE
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import BOARD, PIECE, Group, Panel, Piece
from santa_maria_burgundy.ui.games.santa_maria import art, scenery, spots
from santa_maria_burgundy.ui.games.santa_maria.choices import Choice
from santa_maria_burgundy.ui.games.santa_maria.colonies import colony
from santa_maria_burgundy.ui.games.santa_maria.harbour import docks
from santa_maria_burgundy.ui.games.santa_maria.mission import named_card
from santa_maria_burgundy.ui.games.santa_maria.shared_board import tile_piece
from santa_maria_burgundy.ui.games.santa_maria.tray import stock, tray
from santa_maria_burgundy.ui.kit.furniture import name_plate
from santa_maria_burgundy.ui.model.presenter import View

_HEAD = 28
_CLOISTER_WIDTH, _CLOISTER_HEIGHT = 54, 68
_POST = Panel("#8a5a34", scenery.TIMBER, 6)
_DARK_WOOD = Panel("#3a2618", "#1c1410", 8)
_WALL = Panel("#f6ead0", "#55402e", 7, shadow=True)
_NICHE = Panel("#e2d0a8", "#c4ac7c", 14)


@lru_cache(maxsize=8)
def _shore(w: float, h: float, water: float, deck: float, colour: str) -> Group:
    """Jungle, then the lagoon from the height `water`, then planks from `deck`."""

    pieces = [scenery.ground("meadow", Rect(0, 0, w, water + 10))]
    across = round(w / 46)
    for row in range(int(water / 34)):
        for column in range(across - row % 2):
            x = 26 + (w - 52) * (column + row % 2 / 2) / (across - 1)
            name = "blossom" if (row * 3 + column) % 7 == 0 else "bush"
            pieces.append(scenery.planted(name, x, 38 + row * 34, 34))
    pieces.append(scenery.ground("lagoon", Rect(0, water, w, deck - water + 1)))
    pieces.append(scenery.ground("deck", Rect(0, deck, w, h - deck)))
    return scenery.framed(Rect(0, 0, w, h), pieces, colour)


class OwnBoard:
    def __init__(self, view: View, state: SantaMariaState, area: Rect) -> None:
        self._view, self._state, self._area = view, state, area
        self._player: Player = state.players[view.focus]
        self._plate, rest = area.inset(7).cut_top(36, 4)
        spare = max(0.0, rest.h - 642)
        self._tray, rest = rest.cut_bottom(112 + spare * 0.12, 9)
        self._quay, self._land = rest.cut_bottom(66 + max(spare * 0.1, spare * 0.6 - 95), 6)
        land = self._land
        beside = min(land.h, land.w - _CLOISTER_WIDTH - 6)
        below = min(land.w, land.h - _CLOISTER_HEIGHT - 6)
        side = max(beside, below)
        if beside >= below:
            width = min(land.w - side - 6, 112)
            both = Rect.around(land.cx, land.cy, side + 6 + width, side)
            square, self._cloister = both.cut_left(side, 6)
        else:
            both = Rect.around(land.cx, land.cy, side, min(land.h, side + 100))
            square, self._cloister = both.cut_top(side, 6)
        self.grid = Rect(square.x + _HEAD, square.y + _HEAD, side - _HEAD, side - _HEAD)

    def pieces(self, choices: list[Choice]) -> list[Piece]:
        state, player, area = self._state, self._player, self._area
        choosing = state.owed if state.mover == player.seat else pending.NOTHING
        water, deck = self._quay.y - 7 - area.y, self._tray.y - 7 - area.y
        shore = _shore(area.w, area.h, water, deck, theme.SEAT_COLOURS[player.seat])
        pieces = [
            Piece(shore, area, BOARD),
            Piece(_DARK_WOOD, self._plate, BOARD),
            *name_plate(self._view, player.seat, self._plate.inset(8, 3), art.POINTS),
            *(self._boards() if choosing == pending.BOARD else self._colony() + self._monks()),
        ]
        if choosing == pending.DRAFT:
            goods, room = self._tray.cut_bottom(62, 4)
            top = self._quay.y - 2
            halls = self._halls(room._replace(y=top, h=room.bottom - top))
            return pieces + halls + stock(state, player, goods)
        return pieces + docks(state, player, self._quay) + tray(state, player, self._tray, choices)

    def _boards(self) -> list[Piece]:
        places = [place for line in self._land.rows(2, 4) for place in line.columns(2, 12)]
        pieces = []
        for board, place in zip(self._state.spare_boards, places, strict=False):
            name, picture = place.cut_top(18, 4)
            look, key = art.colony_look(board.colony, small=True), (spots.BOARD, board.name)
            pieces.append(Piece(look, picture.fit(1, 1), PIECE, key=key))
            pieces.append(scenery.signboard(name, tr("Board {name}", name=board.name.upper())))
        return pieces

    def _colony(self) -> list[Piece]:
        grid, pieces = self.grid, []
        for column, lines in ((True, grid.columns(SIDE)), (False, grid.rows(SIDE))):
            for value, line in enumerate(lines, start=1):
                head = line._replace(x=line.x - _HEAD - 1, w=_HEAD)
                if column:
                    head = line._replace(y=line.y - _HEAD - 1, h=_HEAD)
                face = art.die_sprite(moves.WHITE if column else moves.BLUE, value)
                key = (spots.HEAD, column, value)
                pieces.append(Piece(_POST, head.inset(1), key=key, catch=line))
                pieces.append(Piece(face, Rect.around(head.cx, head.cy, 22)))
        return pieces + colony(self._state, self._player, grid, small=False)

    def _monks(self) -> list[Piece]:
        """A cloister for the seat's scholars and bishops, and the monks who are still to come."""
        state, player, wall = self._state, self._player, self._cloister
        owned = [space for space in (*spaces.SCHOLARS, *spaces.BISHOPS) if player.has(space)]
        coming = [space for space in state.components.tracks.monks if space > player.religion]
        count = max(len(owned) + len(coming), len(state.components.tracks.monks))
        inside = wall.inset(3)
        niches = inside.rows(count, 3) if wall.h > wall.w else inside.columns(count, 3)
        pieces = [Piece(_WALL, wall, BOARD)]
        for index, niche in enumerate(niches):
            if index < len(owned):
                look = art.space_look(owned[index], state.components, small=True)
                key = (spots.OWNED, player.seat, owned[index])
                pieces.append(Piece(look, niche.inset(-1).fit(look.w, look.h), key=key))
                continue
            niche = niche.inset(2).fit(3, 4)
            if index - len(owned) < len(coming):
                step = coming[index - len(owned)]
                tag, monk = niche.cut_bottom(18, -5)
                pieces += [
                    Piece(_NICHE, niche, key=(spots.NOVICE, player.seat, step)),
                    Piece(art.monk_look(player.seat), monk.inset(3).fit(1, 1)),
                    scenery.signboard(tag.inset(-5, 0), art.sprite("religion"), str(step)),
                ]
            else:
                pieces += [Piece(_NICHE, niche), Piece(scenery.prop("pot"), niche.inset(4))]
        return pieces

    def _halls(self, area: Rect) -> list[Piece]:
        """Nobody has ships yet, so the town halls take the room of the docks."""
        state, pieces = self._state, []
        room = Rect.around(area.cx, area.cy, min(area.w, 130 * len(state.halls)), area.h)
        for hall, place in zip(state.halls, room.columns(len(state.halls), 4), strict=True):
            tile, card = place.inset(5).cut_top(place.h * 0.36, 5)
            scholar = state.hall_scholar(hall)
            pieces += [
                Piece(_DARK_WOOD, place, BOARD),
                tile_piece(hall, 0, tile.fit(2, 1)),
                *named_card(scholar, state.components, card, (spots.PAIRED, scholar)),
            ]
        return pieces
