"""The parts of a Santa Maria score in pictures and words, and the colony on which they light up."""

from santa_maria_burgundy.core.bits import cells_in
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.counting import santa_maria as places
from santa_maria_burgundy.play.counting.parts import CELL, Part
from santa_maria_burgundy.santa_maria import goods, moves, scoring, spaces
from santa_maria_burgundy.santa_maria.goods import Goods
from santa_maria_burgundy.santa_maria.player import Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import ARROW, PIECE, Group, Look, Panel, Piece, label
from santa_maria_burgundy.ui.games.santa_maria import art, words
from santa_maria_burgundy.ui.model.counting import Counting

_LAND = Rect(0, 0, 600, 600)
_SHELF = Rect(616, 0, 330, 600)
_TRAY = Panel("#24ffffff", radius=14)


def place_name(place: int) -> str:
    return (tr("First place"), tr("Second place"), tr("Third place"), tr("Fourth place"))[place]


class SantaMariaCounting(Counting):
    points = art.POINTS

    def describe(self, part: Part, state: State, seat: int) -> tuple[Look, str, str]:
        assert isinstance(state, SantaMariaState)
        subject, count, emblem = part.subject, part.count, self.emblem(part.reason)
        year = tr("Year {year}", year=part.period)
        times = tr("Once") if count == 1 else tr("{count} times", count=count)
        match part.reason:
            case scoring.BUILDINGS | scoring.TRADES:
                face = None if subject is None else state.players[seat].colony.faces[subject]
                if face is None:
                    return emblem, tr("At a dock or a mission station"), times
                detail = f"{times} · {words.cell_place(subject)}"
                return art.face_look(face), words.face_name(face), detail
            case scoring.DOCK_INCOME:
                each = part.points / count
                return emblem, tr("Dock {number}", number=subject + 1), f"{count} × {each:.3g}"
            case scoring.RELIGION:
                return emblem, tr("Steps past the end"), f"{count} × 1"
            case scoring.CONQUISTADORS:
                detail = tr("{place}, on space {space}", place=place_name(subject), space=count)
                return emblem, year, detail
            case scoring.COINS:
                sold, title = goods.worth(subject), words.amounts(Goods(subject, count))
                detail = f"({count} + {sold}) ÷ 3" if sold and count else f"{count + sold} ÷ 3"
                return emblem, title or words.coins(0), detail
            case scoring.COLONISTS:
                column, number = subject
                name = words.line_name(column, number)
                look = art.die_sprite(moves.WHITE if column else moves.BLUE, number)
                return look, name[:1].upper() + name[1:], tr("Colonists: {count}", count=count)
            case scoring.SHIPMENT_SETS:
                return emblem, tr("Set {number}", number=subject + 1), tr("One at every dock")
            case scoring.SHIPMENTS:
                assert part.source is not None
                dock = tr("Dock {number}", number=part.source[1] + 1)
                return art.shipment_look(subject), words.amounts(subject.cost), dock
        detail = "" if part.period is None else year
        if part.reason == scoring.BISHOPS:
            detail = _counted(part, state.components.bishop_caps.get(subject))
        return art.space_look(subject, state.components, True), words.space_name(subject), detail

    def emblem(self, reason: str) -> Look:
        name = {
            scoring.BUILDINGS: "city",
            scoring.TRADES: "market",
            scoring.DOCK_INCOME: "dock",
            scoring.MISSIONS: "mission",
            scoring.RELIGION: "religion",
            scoring.CONQUISTADORS: "conquistador",
            scoring.COINS: "coin",
            scoring.COLONISTS: "colonist",
            scoring.SCHOLARS: "scholar-astronomer",
            scoring.BISHOPS: "bishop-square",
            scoring.BISHOP_COSTS: "monk",
            scoring.SHIPMENT_SETS: "crate",
            scoring.SHIPMENTS: "shipping",
        }[reason]
        return art.sprite(name)

    def rule(self, reason: str, state: State) -> str:
        return {
            scoring.BUILDINGS: tr("Some buildings give points each time they are activated."),
            scoring.TRADES: tr("Some trades turn resources or coins into points."),
            scoring.DOCK_INCOME: tr("On retiring, each shipment pays its dock’s income."),
            scoring.MISSIONS: tr("A monk at a mission station brings its reward at once."),
            scoring.RELIGION: tr("Each step past the end of the religion track scores 1."),
            scoring.CONQUISTADORS: tr("Each year rewards those furthest along the track."),
            scoring.COINS: tr("All resources are sold, and every 3 coins score 1."),
            scoring.COLONISTS: tr("Each colonist in a full row or column scores 1 for that line."),
            scoring.SCHOLARS: tr("Each scholar scores the points on its tile."),
            scoring.BISHOPS: tr("Each bishop scores its own condition, most of them up to a cap."),
            scoring.BISHOP_COSTS: tr("Each bishop costs 2 points."),
            scoring.SHIPMENT_SETS: tr("Each set of one shipment at every dock scores 3."),
            scoring.SHIPMENTS: tr("Each shipment scores the points on its tile."),
        }[reason]

    def board(self, state: State, seat: int, small: bool) -> Group:
        assert isinstance(state, SantaMariaState)
        player, pieces = state.players[seat], [Piece(art.bare_land(), _LAND)]
        for cell, face in enumerate(player.colony.faces):
            if face is not None:
                rect = art.cell_rect(_LAND, cell)
                pieces.append(Piece(art.face_look(face, small), rect, PIECE, key=(CELL, cell)))
        if small:
            return Group(_LAND.w, _LAND.h, tuple(pieces))
        harbour, rest = _SHELF.cut_top(376, 8)
        purse, mission = rest.cut_bottom(52, 8)
        pieces += [*_docks(player, harbour), *_monks(state, player, mission), _purse(player, purse)]
        return Group(_SHELF.right, _LAND.h, tuple(pieces))


def _counted(part: Part, cap: int | None) -> str:
    if part.subject == spaces.SQUARE:
        counted = tr("A square of {side} × {side}", side=part.count)
        counted = counted if part.count else tr("No square")
    else:
        counted = {
            spaces.ONE_DOCK: tr("Shipments: {count} × 2", count=part.count),
            spaces.CONNECTED_CITIES: tr("Cities: {count} × 2", count=part.count),
            spaces.CONNECTED_COLONISTS: tr("Colonists: {count}", count=part.count),
            spaces.LARGEST_AREA: tr("Cells: {count} × 2", count=part.count),
            spaces.VARIED_LINES: tr("Lines: {count} × 3", count=part.count),
        }[part.subject]
    capped = tr("{counted}, at most {cap}", counted=counted, cap=cap)
    return capped if part.points == cap else counted


def _docks(player: Player, area: Rect) -> list[Piece]:
    pieces = []
    for dock, berth in enumerate(area.rows(len(player.docks), 6)):
        ships, inside = player.docks[dock], berth.inset(8, 7)
        pieces.append(Piece(_TRAY, berth))
        if not ships:
            pieces.append(Piece(art.sprite("dock"), inside, opacity=0.35))
        for number, place in enumerate(inside.columns(max(3, len(ships)), 4)[: len(ships)]):
            look, key = _scored_ship(ships[number].points), (places.SHIP, dock, number)
            pieces.append(Piece(look, place.fit(look.w, look.h), PIECE, key=key))
    return pieces


def _scored_ship(points: int) -> Group:
    """Its cost would be too small to read here, and no longer matters."""
    worth = label(Rect(8, 54, 124, 42), str(points), art.POINTS, size=38, colour=theme.INK, icon=1)
    return Group(art.CARD.w, art.CARD.h, (Piece(art.sprite("shipment"), art.CARD), worth))


def _monks(state: SantaMariaState, player: Player, area: Rect) -> list[Piece]:
    held = sorted({*player.scholars(), *cells_in(player.monks)})
    lines = area.inset(8, 6).rows(1 if len(held) <= 3 else 2, 4)
    slots = [slot for line in lines for slot in line.columns(max(3, -(-len(held) // 2)), 4)]
    pieces = [Piece(_TRAY, area)]
    if not held:
        pieces.append(Piece(art.sprite("monk"), area.scaled(0.5), opacity=0.35))
    for space, slot in zip(held, slots, strict=False):
        look = art.space_look(space, state.components, small=True)
        pieces.append(Piece(look, slot.fit(look.w, look.h), PIECE, key=(places.MONK, space)))
    return pieces


def _purse(player: Player, area: Rect) -> Piece:
    """The resources, and the coins that there are once they are sold."""
    box, left = Rect(0, 0, area.w, area.h), art.amounts(Goods(player.stock, player.coins))
    money = (str(player.coins + goods.worth(player.stock)), art.COIN)
    parts = (*left, ARROW, *money) if player.stock else money
    face = (Piece(_TRAY, box), label(box.inset(8, 0), *parts, size=28))
    return Piece(Group(box.w, box.h, face), area, PIECE, key=places.PURSE)
