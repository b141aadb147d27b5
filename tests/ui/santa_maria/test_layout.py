"""Where things lie on the Santa Maria table, and what can be read there."""

from dataclasses import replace
from itertools import combinations

import pytest

from santa_maria_burgundy.play.record import Seat
from santa_maria_burgundy.play.tree import take_step
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.component_file import parse_components
from santa_maria_burgundy.ui.base.geometry import TABLE_HEIGHT, TABLE_WIDTH, Rect
from santa_maria_burgundy.ui.base.i18n import use_language
from santa_maria_burgundy.ui.base.painting import label_width
from santa_maria_burgundy.ui.base.pieces import Group, Label, Sprite, shield
from santa_maria_burgundy.ui.games.santa_maria import art, spots
from santa_maria_burgundy.ui.model.presenter import RIVAL, View
from tests.santa_maria.positions import PIECES, run
from tests.ui.records import played_until
from tests.ui.santa_maria.tables import (
    FRONTEND,
    TRIPLE,
    cell,
    dealt,
    extreme_table,
    plain_game,
    presenter_of,
    sit,
    texts_of,
)

FIRE = "line column 1 white 1"
SMALLEST = Rect(0, 0, TABLE_WIDTH, TABLE_HEIGHT)
AREAS = [SMALLEST, SMALLEST._replace(h=910), SMALLEST._replace(w=1820)]
GAMES = {
    "solo": (1, {}),
    "two": (2, {"setup": "choose"}),
    "three": (3, {"setup": "advanced"}),
    "four": (4, {"blue_dice": "shared"}),
}
LYING_ON_OTHERS = {spots.RESTING, spots.RUNNING_DIE[0], spots.MARKER}


def tables(seats, options, areas=(SMALLEST,), pieces=None):
    """The start of a random game, and the start of its last year."""
    start = plain_game(seats, pieces=pieces, **options)
    for record in (start, played_until(start, lambda state: state.year == 3)):
        state = record.state()
        for area in areas:
            yield FRONTEND.presenter(View(record, state, area, state.mover, True))


def check_spots(table):
    own_keys = {key: key[2:] if key[0] == RIVAL else key for key in table.spots}
    apart = [key for key, own in own_keys.items() if own and own[0] not in LYING_ON_OTHERS]
    for key, spot in table.spots.items():
        assert spot.rect.overlap(table.view.area) > 0.999, key
        assert spot.rect.overlap(table.side_panel) == 0, key
    for one, other in combinations(apart, 2):
        assert table.spots[one].rect.overlap(table.spots[other].rect) < 0.001, (one, other)


@pytest.mark.parametrize("name", GAMES)
def test_spots_lie_apart_and_on_the_table(name):
    for table in tables(*GAMES[name], AREAS):
        check_spots(table)


def test_tracks_of_any_length_have_all_their_spaces():
    for table in tables(*GAMES["four"], pieces=parse_components(extreme_table())):
        check_spots(table)
        assert [key[1] for key in table.spots if key[0] == spots.CONQUEST] == list(range(31))
        assert [key[1] for key in table.spots if key[0] == spots.FAITH] == list(range(7))


def lettering(pieces, scale=1.0):
    """Each label with words or figures, its size as drawn, and whether it is cut short."""
    for piece in pieces:
        look, rect = piece.look, piece.rect
        if isinstance(look, Group):
            yield from lettering(look.pieces, scale * min(rect.w / look.w, rect.h / look.h))
        elif isinstance(look, Label) and any(isinstance(p, str) and p != "/" for p in look.parts):
            share = min(1.0, (rect.w + 1) / label_width(look))
            yield look.parts, look.size * scale * share, share < 1 and len(look.parts) == 1


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_no_text_is_cut_short_or_under_11_pixels(launch, language):
    use_language(language)
    for game in GAMES.values():
        for table in tables(*game):
            faults = [each for each in lettering(table.pieces) if each[1] < 11 or each[2]]
            assert faults == []


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_every_scholar_and_bishop_shows_a_whole_name_of_its_own(launch, language):
    use_language(language)
    state, names = dealt(), set()
    for space in (*spaces.SCHOLARS, *spaces.BISHOPS):
        state.spaces = (space, *state.spaces[1:])
        table = presenter_of(state)
        card = next(p.rect for p in table.pieces if p.key == (spots.SPACE, space))
        on_it = [
            p for p in table.pieces if isinstance(p.look, Label) and p.rect.overlap(card) > 0.8
        ]
        (((name,), _, cut),) = lettering(on_it)
        title = table.tip((spots.SPACE, space)).title.lower()
        assert not cut and all(word.rstrip(".") in title for word in name.lower().split())
        names.add(name)
    assert len(names) == 16


def pictures(pieces):
    for piece in pieces:
        parts = piece.look.parts if isinstance(piece.look, Label) else [piece.look]
        yield from (part.name.rpartition("/")[2] for part in parts if isinstance(part, Sprite))
        if isinstance(piece.look, Group):
            yield from pictures(piece.look.pieces)


def test_a_small_building_shows_all_its_effects():
    face = dealt("X", legend={"X": "farm: conquistador, grain"}).players[0].colony.faces[0]
    assert list(pictures(art.face_look(face, small=True).pieces)) == [
        "farm",
        "conquistador",
        "grain",
    ]


def test_each_of_three_rivals_can_be_read():
    state = dealt(seats=4)
    state.players[2].docks = ((), (), PIECES.shipments[:2], ())
    record = replace(plain_game(4), seats=(Seat("Ann"), *[Seat("Normal bot", "normal")] * 3))
    table = presenter_of(state, record)
    assert not any(cut for _, _, cut in lettering(table.pieces))

    def on(*key):
        return [piece for piece in table.pieces if piece.rect.overlap(table.spots[key].rect) > 0.99]

    for seat in (1, 2, 3):
        assert table.seat_spot(spots.CELL, seat, 0).rect.w >= 25
        assert f"{state.projected_score(seat)} at end" in texts_of(on(RIVAL, seat))
    dock = on(RIVAL, 2, spots.DOCK, 2, 2)
    assert "shipping 2" in texts_of(dock) and "religion" in pictures(dock)


def test_the_first_to_reach_a_conquistador_space_stands_in_front():
    state = dealt(seats=3)
    state.conquistadors = (1, 2, 0)
    for player in state.players:
        player.conquistador = 4
    tokens = [(spots.CONQUEST, seat) for seat in range(3)]
    drawn = [p for p in presenter_of(state).pieces if p.token in tokens]
    assert [piece.look for piece in drawn] == [shield(0), shield(2), shield(1)]
    assert all(one.rect.overlap(other.rect) < 0.5 for one, other in combinations(drawn, 2))


def test_the_flag_flies_over_whoever_starts_the_next_year():
    state = dealt(seats=4)
    for seat, space, best in ((1, 3, 3), (2, 4, 3), (3, 1, 1)):
        state.players[seat].retired = space
        table = presenter_of(state)
        (flag,) = [piece.rect for piece in table.pieces if piece.token == "first-player"]
        assert [n for n in range(5) if flag.overlap(table.spots[spots.RETIRE, n].rect)] == [best]


def test_skip_has_one_place_that_nothing_else_takes():
    states = [
        dealt("S", "wood sugar", FIRE),
        dealt("R", "grain", FIRE),
        dealt("R", "", FIRE, religion=4),
        dealt("W", "", "retire 5"),
        dealt("X", "wood gem", FIRE, legend={"X": "city: wood/gem -> sugar/2 points"}),
        dealt("W", "gem", FIRE),
    ]
    skip, all_spots = (spots.CHOICE, ("Skip",)), [presenter_of(state).spots for state in states]
    (place,) = {each[skip].rect for each in all_spots[:-1]}
    assert skip not in all_spots[-1]
    for each in all_spots:
        assert {key for key, spot in each.items() if spot.rect.overlap(place)} <= {skip}


def test_outlines_end_with_their_year():
    state = dealt("W")
    step = take_step(state, state.parse(FIRE))
    next_year = step.after.clone()
    next_year.year = 2
    assert list(presenter_of(step.after).traces(step))
    assert not list(presenter_of(next_year).traces(step))


def test_what_is_gone_leaves_landscape():
    state = dealt()
    full = presenter_of(state.clone())
    state.white = state.doubles = state.triples = state.players[0].blue = ()
    state.offers = (None,) * 4
    bare = presenter_of(state)
    gone = full.spots.keys() - bare.spots.keys()
    assert {key[0] for key in gone} == {spots.POOL, spots.TILE, spots.OFFER, spots.BLUE}
    fresh = [piece for piece in bare.pieces if piece not in full.pieces]
    for key in gone:
        assert any(piece.rect.overlap(full.spots[key].rect) > 0.9 for piece in fresh), key


def test_dice_and_tiles_that_the_deal_does_not_know_are_shown():
    state = dealt()
    state.white, state.doubles = (6, 6, 6), (PIECES.doubles[0], PIECES.doubles[-1])
    table = presenter_of(state)
    dice = [spot.look for key, spot in table.spots.items() if key[0] == spots.POOL]
    assert [die.name for die in dice] == ["common/die-white-6"] * 3
    assert all((spots.TILE, tile) in table.spots for tile in state.doubles)


def test_a_tile_stays_where_it_was_laid_while_its_payment_is_asked_about(launch):
    user = sit(launch, dealt("", "2 wood gold"))
    user.drag(TRIPLE, cell("r3c1"))
    scene = user.table.scene
    assert scene.hand.question is not None
    faces = {art.face_look(face) for face in TRIPLE[1].faces}
    ghost = [shown.piece.rect for shown in scene._marks.shown if shown.piece.look in faces]
    card = scene._cards.shown[0].rect
    assert len(ghost) == 3 and not any(rect.overlap(card) for rect in ghost)


def test_a_monks_prices_keep_to_their_own_tiles(launch):
    state = dealt("R", "9 coins", seats=4, religion=4)
    for rival in state.players[1:]:
        rival.monks = sum(1 << space for space in state.spaces)
    run(state, FIRE)
    user = sit(launch, state)
    cards = [user.presenter.spots[spots.SPACE, space].rect for space in state.spaces]
    marks = [shown.piece for shown in user.table.scene._marks.shown]
    tags = [mark.rect for mark in marks if isinstance(mark.look, Label)]
    assert len(tags) >= len(cards)
    assert all(sum(tag.overlap(card) > 0 for card in cards) == 1 for tag in tags)


def test_a_retired_rival_still_shows_a_blue_die_that_the_docks_have_unlocked():
    state = dealt()
    state.players[1].retired, state.players[1].blue = 2, (4,)
    assert presenter_of(state).seat_spot(spots.BLUE, 1, 0).look.name == "common/die-4"
