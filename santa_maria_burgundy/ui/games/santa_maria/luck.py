"""Santa Maria's luck, as it is asked for in a recorded game."""

from santa_maria_burgundy.play.luck.santa_maria import SantaMariaLuck, bag_of
from santa_maria_burgundy.play.luck.slots import Slot, Value
from santa_maria_burgundy.santa_maria import moves
from santa_maria_burgundy.santa_maria.components import ColonyBoard, ComponentSet
from santa_maria_burgundy.santa_maria.tiles import Shipment, Tile
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Look
from santa_maria_burgundy.ui.games.santa_maria import art, words
from santa_maria_burgundy.ui.model.luck_display import Depiction, LuckDisplay


def depiction(piece: Tile | Shipment | ColonyBoard | int, pieces: ComponentSet) -> Depiction:
    """A number stands for a scholar or a bishop."""
    if isinstance(piece, Tile):
        look, name, rule = art.tile_look(piece, 0), words.tile_name(piece), words.tile_rule(piece)
    elif isinstance(piece, Shipment):
        look, name, rule = art.shipment_look(piece), words.shipment_rule(piece), ""
    elif isinstance(piece, ColonyBoard):
        look, name = art.colony_look(piece.colony), tr("Board {name}", name=piece.name.upper())
        rule = ""
    else:
        look, name = art.space_look(piece, pieces), words.space_name(piece)
        rule = words.space_rule(piece, pieces)
    return Depiction(look, name, look.w / look.h, rule)


def die_depiction(colour: int, face: int) -> Depiction:
    return Depiction(art.die_sprite(colour, face), words.die_name(colour, face))


class SantaMariaLuckDisplay(LuckDisplay):
    def heading(self, slot: Slot) -> str:
        match slot:
            case "years", _, "blue", int(seat), _:
                return self.names[seat]
            case "hall_scholars", int(index):
                return tr("With town hall {number}", number=index + 1)
        return {
            "boards": tr("Boards, in turn order"),
            "scholars": tr("Scholars"),
            "bishops": tr("Bishops"),
            "starting_shipments": tr("Shipments, from the first dock"),
            "shipments": tr("The new shipment"),
            "doubles": tr("Doubles"),
            "triples": tr("Triples"),
            "years": tr("White dice"),
        }[str(slot[0])]

    def depict(self, slot: Slot, value: Value) -> Depiction:
        if isinstance(value, int):
            return die_depiction(moves.BLUE if "blue" in slot else moves.WHITE, value)
        luck, pieces = self.record.luck, self.record.setup.components
        assert isinstance(luck, SantaMariaLuck) and isinstance(pieces, ComponentSet)
        return depiction(luck.pieces[bag_of(str(slot[0]))][value], pieces)

    def empty(self, slot: Slot) -> Look | None:
        pieces = self.record.setup.components
        assert isinstance(pieces, ComponentSet)
        return art.tile_look(pieces.halls[int(slot[1])], 0) if slot[0] == "hall_scholars" else None
