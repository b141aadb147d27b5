"""Burgundy's luck, as it is asked for in a recorded game."""

from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.tiles import BLACK_BAG
from santa_maria_burgundy.play.luck.slots import Slot, Value
from santa_maria_burgundy.play.positions.burgundy.draft import TILES_BY_NAME
from santa_maria_burgundy.ui.base.geometry import HEX_HEIGHT
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look, Sprite, die
from santa_maria_burgundy.ui.games.burgundy import art, words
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
        setup = self.record.setup
        if isinstance(value, str):
            return tile_depiction(value, Edition(setup.options, setup.rules), setup.seats == 1)
        if "rounds" not in slot:
            return goods_depiction(value)
        look = die(value) if slot[-1] == "white" else art.seat_die(int(slot[-2]), value)
        return Depiction(look, str(value))

    def empty(self, slot: Slot) -> Look | None:
        bag = self.record.luck.bags[slot]
        if not isinstance(bag, int):
            return None
        return Sprite("burgundy/space-black") if bag == BLACK_BAG else art.space_sprite(bag)
