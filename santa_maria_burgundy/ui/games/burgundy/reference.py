"""Burgundy's topics in the reference: the rulebook, with the table's own tooltips among it."""

from dataclasses import replace

from santa_maria_burgundy.burgundy import tiles
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.expansions.catalogue import ids_of
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.solo_state import SoloState
from santa_maria_burgundy.core.game import Setup
from santa_maria_burgundy.ui.base.i18n import tr
from santa_maria_burgundy.ui.base.pieces import Sprite, die
from santa_maria_burgundy.ui.games.burgundy import art, rulebook, solo_tips, spots, tips, words
from santa_maria_burgundy.ui.games.burgundy.expansions import reference as added
from santa_maria_burgundy.ui.model.presenter import Tip
from santa_maria_burgundy.ui.model.topics import Topic

_REVISED_KNOWLEDGE = ("k6", "k15", "k26")


def _sprite(name: str) -> Sprite:
    return Sprite(f"burgundy/{name}")


def topics(setup: Setup | None) -> list[Topic]:
    setup = setup or GAME.setup([None, None])
    alone = setup.seats == 1
    # With rivals, the solo topic tells of the solo games that can be begun today.
    edition = Edition(setup.options, setup.rules if alone else GAME.rules_revision)

    def shown(*colours: int) -> list[Tip]:
        return [tips.tile_tip(t, edition, alone) for t in tiles.TILES if t.colour in colours]

    table = tips.fixtures()
    turn = [
        replace(table[spots.DIE], picture=art.ANY_DIE),
        *rulebook.actions(),
        replace(table[spots.WORKERS], picture=art.WORKER),
        replace(tips.depot_tip(tiles.BLACK_DEPOT), picture=_sprite("space-black")),
    ]
    pictures = {
        spots.TRACK: _sprite("order-ship"),
        spots.QUEUE: die(3),
        spots.QUAY: _sprite("quay"),
        spots.STORAGE[0]: _sprite("space-storage"),
        spots.HOLD[0]: art.ANY_GOODS,
        spots.SILVER: art.SILVER,
    }
    parts = [replace(table[spot], picture=picture) for spot, picture in pictures.items()]
    expansions = added.topics(edition)
    in_play = [expansions.pop(expansion) for expansion in ids_of(setup)]
    return [
        Topic(tr("The game in brief"), Sprite("common/trophy"), rulebook.goal()),
        *in_play,
        Topic(tr("Your turn"), art.ANY_DIE, turn),
        Topic(tr("Scoring"), art.POINTS, rulebook.scoring()),
        Topic(tr("The table"), _sprite("order-ship"), parts),
        Topic(tr("Goods"), art.goods_sprite(1), [_goods(kind) for kind in range(1, 7)]),
        Topic(
            tr("Castles, ships and mines"),
            _sprite("castle"),
            shown(tiles.CASTLE, tiles.SHIP, tiles.MINE),
        ),
        Topic(tr("Animals"), _sprite("cow3"), shown(tiles.ANIMAL)),
        Topic(tr("Buildings"), _sprite("church"), shown(tiles.BUILDING)),
        Topic(tr("Knowledge"), _sprite("k1"), shown(tiles.KNOWLEDGE)),
        Topic(tr("Editions"), Sprite("common/ledger"), rulebook.editions() + _revisions(setup)),
        Topic(tr("Often taught differently"), _sprite("k3"), rulebook.taught_differently()),
        Topic(tr("The solo game"), art.SPACES, _solo(edition)),
        *expansions.values(),
    ]


def _goods(kind: int) -> Tip:
    rule = tr("A {number} sells all your goods of this type.", number=kind)
    return Tip(words.goods_name(kind).capitalize(), rule, picture=art.goods_sprite(kind))


def _revisions(setup: Setup) -> list[Tip]:
    entries = []
    for tile in _REVISED_KNOWLEDGE:
        for name, shown_name in words.edition_names().items():
            edition = Edition(setup.options | {"edition": name})
            tip = tips.tile_tip(tiles.TILE_NAMED[tile], edition, alone=False)
            title = tr("{tile}: {edition}", tile=tip.title, edition=shown_name)
            entries.append(replace(tip, title=title))
    return entries


def _solo(edition: Edition) -> list[Tip]:
    setup = GAME.setup([None])
    state = GAME.start(setup, GAME.deal(setup, 0))
    assert isinstance(state, SoloState)
    table = solo_tips.fixtures(state)
    pictures = {
        spots.COUNTER[0]: art.POINTS,
        spots.QUEUE: die(3),
        spots.SILVER: art.SILVER,
        spots.HOLD[0]: art.ANY_GOODS,
    }
    return [
        replace(table[spots.FILLED[0]], picture=art.SPACES),
        *rulebook.solo(edition),
        *(replace(table[spot], picture=picture) for spot, picture in pictures.items()),
        *(tips.tile_tip(t, edition, alone=True) for t in (tiles.TILE_NAMED["ship"], tiles.BLANK)),
    ]
