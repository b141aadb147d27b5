"""The parts of a Burgundy score in pictures and words, and the duchy on which they light up."""

from santa_maria_burgundy.burgundy import goods, knowledge, scoring, tiles
from santa_maria_burgundy.burgundy.deal import PHASE_LETTERS
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import BLANK
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.state import State
from santa_maria_burgundy.play.counting import burgundy as places
from santa_maria_burgundy.play.counting import burgundy_expansions as added_places
from santa_maria_burgundy.play.counting.parts import CELL, Part, Place
from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.geometry import Rect, Shape
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import PIECE, Group, Look, Panel, Piece, Sprite, label
from santa_maria_burgundy.ui.games.burgundy import art, words
from santa_maria_burgundy.ui.games.burgundy.expansions import counting as added
from santa_maria_burgundy.ui.model.counting import Counting

_LAND = Rect(0, 0, 590, 540)
_SHELF = Rect(604, 0, 212, 540)


def colour_title(colour: int) -> str:
    names = (tr("Castles"), tr("Ships"), tr("Animals"), tr("Mines"), tr("Knowledge"))
    return (*names, tr("Buildings"))[colour]


class BurgundyCounting(Counting):
    points = art.POINTS

    def describe(self, part: Part, state: State, seat: int) -> tuple[Look, str, str]:
        assert isinstance(state, BurgundyState)
        phase = "" if part.period is None else PHASE_LETTERS[part.period]
        when = tr("Phase {phase}", phase=phase)
        look, title, detail = added.describe(part, when) or self._usual(part, state, seat, phase)
        return look, title, " · ".join(filter(None, (detail, added.remark(part, state.seats))))

    def _usual(
        self, part: Part, state: BurgundyState, seat: int, phase: str
    ) -> tuple[Look, str, str]:
        subject, count, when = part.subject, part.count, tr("Phase {phase}", phase=phase)
        match part.reason:
            case scoring.REGIONS | scoring.PHASE_BONUS:
                done = tr("Finished in phase {phase}", phase=phase)
                return art.space_sprite(subject), words.region_name(subject, count), done
            case scoring.COLOUR_BONUS:
                place = tr("First to fill them") if count == 1 else tr("Second to fill them")
                return art.medal(subject, part.points), colour_title(subject), f"{place} · {when}"
            case scoring.ANIMALS:
                herd = tr("A herd of {count}", count=count)
                if extra := part.points - count:
                    herd = tr(
                        "A herd of {count}, +{extra} by knowledge 7", count=count, extra=extra
                    )
                return (*_tile(subject, state), f"{herd} · {when}")
            case scoring.WATCHTOWERS:
                return (*_tile(subject, state), when)
            case scoring.KNOWLEDGE:
                return (*_tile(subject, state), _counted(subject.variety, count, part.points))
            case scoring.SALES | scoring.UNSOLD_GOODS:
                sum_ = f"{count} × {part.points // count}"
                detail = f"{sum_} · {when}" if phase else sum_
                return art.goods_sprite(subject), words.goods_amount(subject, count), detail
            case scoring.SPACES:
                duchy, filled = state.players[seat].duchy, state.players[seat].filled
                empty = bits.count(duchy.colour_masks[subject] & ~filled)
                left = tr("{spaces} still empty", spaces=words.spaces(empty))
                detail = left if empty else tr("All filled")
                return art.space_sprite(subject), colour_title(subject), detail
        if subject == places.INCOME:
            return self.emblem(part.reason), tr("Mines"), tr("At the end of this phase")
        if part.reason == scoring.SILVER:
            return art.SILVER, tr("{count} silver", count=count), f"{count} × 1"
        return art.WORKER, words.worker_count(count), f"{count} ÷ 2"

    def emblem(self, reason: str) -> Look:
        emblems: dict[str, Look] = {
            scoring.REGIONS: art.SPACES,
            scoring.PHASE_BONUS: Sprite("common/hourglass"),
            scoring.COLOUR_BONUS: art.medal(tiles.CASTLE, 0),
            scoring.ANIMALS: Sprite("burgundy/sheep3"),
            scoring.WATCHTOWERS: Sprite("burgundy/watchtower"),
            scoring.SALES: Sprite("burgundy/stall"),
            scoring.KNOWLEDGE: Sprite("burgundy/k25"),
            scoring.UNSOLD_GOODS: art.goods_sprite(1),
            scoring.SILVER: art.SILVER,
            scoring.WORKERS: art.WORKER,
            scoring.SPACES: art.SPACES,
        }
        return (emblems | added.emblems())[reason]

    def rule(self, reason: str, state: State) -> str:
        assert isinstance(state, BurgundyState)
        large, small = (scoring.bonus_points(state.seats, first) for first in (True, False))
        return {
            scoring.REGIONS: tr("A full region scores by its size: 1, 3, 6, 10, 15, 21, 28 or 36."),
            scoring.PHASE_BONUS: tr("A full region adds 10, 8, 6, 4 or 2 in phases A to E."),
            scoring.COLOUR_BONUS: tr(
                "The first to fill a colour scores {large}, the second {small}.",
                large=large,
                small=small,
            ),
            scoring.ANIMALS: tr("A tile scores every animal of its species in that pasture."),
            scoring.WATCHTOWERS: tr("Each watchtower scores 4."),
            scoring.SALES: tr(
                "Each goods tile sold scores {points}.", points=scoring.sale_points(state.seats, 1)
            ),
            scoring.KNOWLEDGE: tr("Knowledge tiles 15 to 26 score at the end."),
            scoring.UNSOLD_GOODS: tr("Each unsold goods tile scores 1."),
            scoring.SILVER: tr("Each silver scores 1."),
            scoring.WORKERS: tr("Every two workers score 1."),
            scoring.SPACES: tr("Alone, the score is the number of spaces filled."),
            **added.rules(state),
        }[reason]

    def board(self, state: State, seat: int, small: bool) -> Group:
        assert isinstance(state, BurgundyState)
        player, alone = state.players[seat], state.seats == 1
        box = _LAND._replace(w=720) if alone else _LAND
        board = art.board_rect(player.duchy, box.inset(12))
        pieces = [Piece(art.printed_duchy(player.duchy, small=True), board)]
        cells = art.cell_rects(player.duchy, board)
        for cell, rect in enumerate(cells):
            if (tile := player.placed[cell]) is not None:
                look = art.tile_sprite(tile, state.edition)
                place = rect.scaled(0.8) if tile is BLANK else rect
                pieces.append(Piece(look, place, PIECE, key=(CELL, cell), shape=Shape.HEX))
        pieces += added.on_the_duchy(state, player, cells)
        if small or alone:
            return Group(box.w, box.h, tuple(pieces))
        pieces += _shelf(state, player)
        if not player.route:
            return Group(_SHELF.right, box.h, tuple(pieces))
        road = Rect(0, box.h + 16, _SHELF.right, added.ROUTE_HEIGHT)
        return Group(_SHELF.right, road.bottom, (*pieces, *added.route(player, road)))


def _tile(tile: tiles.Tile, state: BurgundyState) -> tuple[Look, str]:
    return art.tile_sprite(tile, state.edition), words.tile_name(tile)


def _counted(number: int, count: int, points: int) -> str:
    things = {
        knowledge.SCORE_GOODS_TYPES: tr("Types of goods sold"),
        knowledge.SCORE_SPECIES: tr("Animal species"),
        knowledge.SCORE_GOODS_SOLD: tr("Goods sold"),
        knowledge.SCORE_BONUS_TILES: tr("Bonus tiles"),
    }.get(number)
    if things is None:
        building = added_places.counted_building(number)
        assert building is not None
        things = words.tile_name(building)
    sum_ = f"{count} × {points // count}" if count else "0"
    return tr("{place}: {cause}", place=things, cause=sum_)


def _shelf(state: BurgundyState, player: Player) -> list[Piece]:
    seats = state.seats
    won: dict[Place, Group] = {
        (places.BONUS, colour): art.medal(
            colour, scoring.bonus_points(seats, bool(player.large_bonuses >> colour & 1))
        )
        for colour in bits.cells_in(player.large_bonuses | player.small_bonuses)
    }
    purse: dict[Place, Group] = {
        places.SILVER: _heap(art.SILVER, player.silver),
        places.WORKERS: _heap(art.WORKER, player.workers),
    }
    if player.border_bonus:
        won[added_places.BORDER_BONUS] = added.border_medal(player, seats)
    if castles := added.castles_recovered(state, player.seat):
        purse[added_places.RECOVERED] = _heap(added.CASTLE, castles)
    trays: list[tuple[str, dict[Place, Group]]] = [
        (tr("Bonus tiles"), won),
        (tr("Sold"), _goods(places.SOLD, player.sold)),
        (tr("Goods"), _goods(places.HELD, player.hold)),
        ("", purse),
    ]
    trays = [tray for tray in trays if tray[1]]
    heights = [34 * bool(name) + 66 * -(-len(held) // 3) + 8 for name, held in trays]
    rest, pieces = _SHELF.inset(0, (_SHELF.h - sum(heights) - 8 * (len(trays) - 1)) / 2), []
    for (name, held), height in zip(trays, heights, strict=True):
        tray, rest = rest.cut_top(height, 8)
        head, inside = tray.inset(7, 4).cut_top(34 * bool(name))
        pieces += [
            Piece(Panel("#24ffffff", radius=14), tray),
            label(head, name, size=24, colour=theme.MUTED),
        ]
        for index, (place, look) in enumerate(held.items()):
            line, slot = divmod(index, 3)
            across = min(3, len(held) - 3 * line)
            x = inside.cx + (slot - (across - 1) / 2) * 66
            pieces.append(Piece(look, Rect.around(x, inside.y + 66 * line + 33, 60), key=place))
    return pieces


def _goods(where: str, pile: int) -> dict[Place, Group]:
    return {
        (where, kind): _heap(art.goods_sprite(kind), goods.count(pile, kind))
        for kind in goods.kinds(pile)
    }


def _heap(sprite: Sprite, count: int) -> Group:
    figure = label(Rect(20, 32, 42, 28), str(count), size=23, pill="#f0141218")
    return Group(60, 60, (Piece(sprite, Rect(0, 0, 56, 56)), figure))
