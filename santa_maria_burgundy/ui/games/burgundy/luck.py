"""Burgundy's luck, as it is asked for in a recorded game."""

from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions import boards, route_tiles
from santa_maria_burgundy.burgundy.tiles import BLACK_BAG
from santa_maria_burgundy.play.luck.burgundy import LOTS
from santa_maria_burgundy.play.luck.slots import Slot, Value
from santa_maria_burgundy.play.positions.burgundy.draft import TILES_BY_NAME
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look, Sprite, die
from santa_maria_burgundy.ui.games.burgundy import art, words
from santa_maria_burgundy.ui.games.burgundy.expansions import looks, lots
from santa_maria_burgundy.ui.model.luck_display import Depiction, LuckDisplay


def tile_depiction(name: str, edition: Edition, alone: bool) -> Depiction:
    tile = TILES_BY_NAME[name]
    rule = words.tile_rule(tile, edition, alone)
    return Depiction(art.tile_sprite(tile, edition), words.tile_name(tile), 1 / HEX_HEIGHT, rule)


def goods_depiction(kind: int) -> Depiction:
    return Depiction(art.goods_sprite(kind), words.goods_name(kind))


class BurgundyLuckDisplay(LuckDisplay):
    def heading(self, slot: Slot) -> str:
        match slot:
            case "lots", "sheets" | "boards", _:
                return tr("Boards, in turn order") if self._has_a_board_each else tr("The board")
            case "lots", "first_castles", _:
                return tr("First castles")
            case "lots", "shields", int(index), _:
                return words.depots_name((index + 1,)).capitalize()
            case "lots", "routes", int(seat), _:
                return tr("{name}’s route", name=self.names[seat])
            case "start_goods", int(seat), _:
                return tr("{name}’s goods", name=self.names[seat])
            case _, _, "depots", int(index), _:
                return words.depots_name((index + 1,)).capitalize()
            case _, _, "black", _:
                return tr("Black depot")
            case _, _, "rounds", _, "dice", int(seat), _:
                return self.names[seat]
        return tr("White die") if slot[-1] == "white" else tr("Goods of rounds 1 to 5")

    def depict(self, slot: Slot, value: Value) -> Depiction:
        if slot[0] == LOTS:
            return self._depict_lot(slot, value)
        if isinstance(value, str):
            return tile_depiction(value, self._edition, self.record.setup.seats == 1)
        if "rounds" not in slot:
            return goods_depiction(value)
        look = die(value) if slot[-1] == "white" else art.seat_die(int(slot[-2]), value)
        return Depiction(look, str(value))

    def empty(self, slot: Slot) -> Look | None:
        bag = self.record.luck.bags[slot]
        if not isinstance(bag, int):
            return looks.ANY_SHIELD if bag == "shields" else None
        return Sprite("burgundy/space-black") if bag >= BLACK_BAG else art.space_sprite(bag)

    def is_typed(self, slot: Slot, value: Value) -> bool:
        return slot[0] != LOTS and super().is_typed(slot, value)

    def advice(self, slot: Slot) -> str:
        faces, stock = route_tiles.faces(self._edition.options), route_tiles.stock_faces()
        if slot[1] != "routes" or all(faces[n] != stock[n] for n in route_tiles.stand_ins()):
            return ""
        return tr(
            "Some of these tiles are our own design. If one of yours is missing, "
            "correct them on the new-game screen and start again."
        )

    @property
    def _edition(self) -> Edition:
        return Edition(self.record.setup.options, self.record.setup.rules)

    @property
    def _has_a_board_each(self) -> bool:
        return self.record.setup.options["boards"] != "same"

    def _depict_lot(self, slot: Slot, value: Value) -> Depiction:
        options = self.record.setup.options
        match slot[1]:
            case "shields":
                return lots.shield_depiction(int(value), self._edition)
            case "routes":
                return lots.route_depiction(int(value), self._edition)
            case "first_castles":
                board = self.known.get((LOTS, "boards", slot[2]))
                return lots.first_castle_depiction(str(board) if board else None, int(value))
        faces = boards.faces(options, str(value)) if slot[1] == "sheets" else [str(value)]
        return lots.boards_depiction(faces, [boards.printed_number(options, f) for f in faces])
