"""Santa Maria's topics in the reference: the rulebook, with the table's own tooltips among it."""

from collections.abc import Sequence
from dataclasses import replace

from santa_maria_burgundy.core.game import Setup
from santa_maria_burgundy.santa_maria import goods, moves, spaces
from santa_maria_burgundy.santa_maria.achievements import achievements
from santa_maria_burgundy.santa_maria.components import DOCKS, ComponentSet
from santa_maria_burgundy.santa_maria.effects import RETIREMENT_REWARDS
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.state import SantaMariaState
from santa_maria_burgundy.santa_maria.tiles import Tile
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Key, Look, Sprite
from santa_maria_burgundy.ui.games.santa_maria import art, rulebook, spots, tips, words
from santa_maria_burgundy.ui.games.santa_maria.goals import achievement_exhibit
from santa_maria_burgundy.ui.model.presenter import Tip
from santa_maria_burgundy.ui.model.topics import Topic


def topics(played: Setup | None) -> list[Topic]:
    # Tooltips speak of a position, so they are asked about the opening of any game with this set.
    setup = GAME.setup([None, None], None, played.components if played else None)
    state = GAME.start(setup, GAME.deal(setup, 0))
    assert isinstance(state, SantaMariaState)
    pieces = state.components

    def told(key: Key, picture: Look | None = None) -> Tip:
        tip = tips.tip(state, 0, key)
        assert tip is not None
        return replace(tip, picture=picture or tip.picture)

    def cards(group: Sequence[int]) -> list[Tip]:
        return [told((spots.SPACE, space)) for space in group]

    white, blue = art.die_sprite(moves.WHITE, 5), art.die_sprite(moves.BLUE, 2)
    dice = [told((spots.POOL, moves.WHITE, 0), white), told((spots.BLUE,), blue)]
    stock = [told((spots.STOCK, 0, resource)) for resource in range(len(goods.RESOURCES))]
    markers = [
        told((spots.CONQUEST, 0), art.sprite("conquistador")),
        told((spots.FAITH,), art.sprite("religion")),
    ]
    retiring = [
        told((spots.RETIRE, space), art.sprite("retire"))
        for space in range(len(RETIREMENT_REWARDS))
    ] + [told((spots.DOCK, 0, dock), art.sprite("dock")) for dock in range(DOCKS)]
    exhibits = [achievement_exhibit(goal.name) for goal in achievements(state)]
    goals = [Tip(each.name, each.status, picture=each.look) for each in exhibits]
    return [
        Topic(tr("The game in brief"), Sprite("common/trophy"), rulebook.goal()),
        Topic(tr("Your turn"), white, rulebook.actions() + dice),
        Topic(tr("Scoring"), art.POINTS, rulebook.scoring()),
        Topic(tr("Buildings"), art.sprite("city"), rulebook.effects() + _printed(pieces)),
        Topic(tr("Resources and coins"), art.sprite("wood"), [*stock, told((spots.COINS, 0))]),
        Topic(tr("Tracks and monks"), art.sprite("monk"), markers + rulebook.tracks(pieces.tracks)),
        Topic(tr("Retiring and docks"), art.sprite("retire"), retiring),
        Topic(tr("Scholars"), art.sprite("scholar-astronomer"), cards(spaces.SCHOLARS)),
        Topic(
            tr("Bishops and stations"),
            art.sprite("bishop-square"),
            cards(spaces.BISHOPS + spaces.STATIONS),
        ),
        Topic(
            tr("Tiles"),
            art.sprite("expand"),
            [_tile(tile) for tile in (*pieces.doubles, *pieces.triples, *pieces.halls)],
        ),
        Topic(tr("Shipments"), art.sprite("shipping"), _shipments(pieces)),
        Topic(tr("Variants"), Sprite("common/ledger"), rulebook.variants()),
        Topic(tr("The solo game"), art.sprite("tree"), rulebook.solo(pieces.tracks) + goals),
    ]


def _printed(pieces: ComponentSet) -> list[Tip]:
    boards = (pieces.b_board, *pieces.a_boards)
    faces = {str(face): face for board in boards for face in board.colony.faces if face}
    return [tips.face_tip(face) for face in faces.values() if face.effects] + [
        tips.face_tip(pieces.road_tile)
    ]


def _tile(tile: Tile) -> Tip:
    title = tr("Tile {name}: {faces}", name=tile.name, faces=words.tile_name(tile))
    return Tip(title, words.tile_rule(tile), picture=art.tile_look(tile, 0))


def _shipments(pieces: ComponentSet) -> list[Tip]:
    return [
        Tip(
            tr("Shipment {name}", name=shipment.name),
            words.shipment_rule(shipment),
            picture=art.shipment_look(shipment),
        )
        for shipment in (*pieces.starting_shipments, *pieces.shipments)
    ]
