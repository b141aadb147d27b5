"""What is left: it follows from what everyone has seen, and agrees with the rules' counts."""

from collections import Counter

import pytest

from santa_maria_burgundy.burgundy.tiles import BLACK_BAG, CASTLE, MINE
from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.play.tracking import burgundy, santa_maria
from tests.burgundy import positions as duchy
from tests.play.test_counting import random_line
from tests.santa_maria import positions as colony

TRACKERS = {
    "burgundy": lambda s: ([*burgundy.bags(s), burgundy.goods_pile(s)], burgundy.colour_races(s)),
    "santa-maria": lambda s: (
        santa_maria.stacks(s),
        [santa_maria.monk_races(s), santa_maria.award_races(s)],
    ),
}


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("game", TRACKERS)
def test_it_never_depends_on_the_unrevealed_deal_and_foretells_how_many_come(game, seats):
    line, track = random_line(game, seats, 7), TRACKERS[game]
    last_piles, _ = track(line[-1].state)
    for position in line[::9]:
        piles, _ = tracked = track(position.state)
        assert track(position.state.redealt(Rng(position.depth))) == tracked
        assert all(stock.gone >= 0 for pile in piles for stock in pile.stocks)
        for pile, last in zip(piles, last_piles, strict=True):
            assert pile.to_come in (None, pile.unseen - last.unseen)


def test_burgundys_bags_before_and_after_the_first_deal():
    state = duchy.new_game(2)
    piles = burgundy.bags(state)
    assert [pile.total for pile in piles] == [14, 20, 20, 10, 20, 40, 40]
    assert [pile.to_come for pile in piles] == [5, 10, 10, 5, 10, 20, 20]
    assert (piles[CASTLE].unseen, burgundy.goods_pile(state).unseen) == (12, 36)
    duchy.play(state, "start at 18", "start at 18")
    piles, goods = burgundy.bags(state), burgundy.goods_pile(state)
    (castles,) = piles[CASTLE].stocks
    assert (castles.offered, castles.gone, castles.unseen) == (1, 2, 11)
    black = {stock.piece: stock.offered for stock in piles[BLACK_BAG].stocks if stock.offered}
    assert black == Counter(state.depots[0]) and piles[BLACK_BAG].unseen == 36
    assert (sum(stock.offered for stock in goods.stocks), goods.unseen, goods.to_come) == (
        5,
        31,
        20,
    )


def test_with_four_players_every_burgundy_tile_will_come():
    assert all(pile.to_come == pile.unseen for pile in burgundy.bags(duchy.new_game(4)))


def test_the_race_for_a_colour():
    state = duchy.position(seats=3)
    mines = state.players[0].duchy.colour_cells[MINE]
    duchy.equip(state.players[1], placed=dict.fromkeys(mines[:2], "mine"))

    def race():
        found = burgundy.colour_races(state)[MINE]
        return found.points, found.distances

    assert race() == (6, (3, 1, 3))
    for seat, tile in ((0, "large_bonuses"), (2, "small_bonuses")):
        duchy.equip(state.players[seat], placed=dict.fromkeys(mines, "mine"))
        setattr(state.players[seat], tile, 1 << MINE)
        assert race() == ((3, (0, 1, 3)) if seat == 0 else (0, (0, None, 0)))


def test_santa_marias_stacks_after_a_year_and_a_shipment():
    state, _ = colony.position("S", "wood + sugar")
    colony.run(state, "line column 1 white 1")
    colony.run(state, colony.legal(state, "ship")[0], "end")
    colony.finish_year(state)

    def counts(pile):
        offered = sum(stock.offered for stock in pile.stocks)
        return pile.total, offered, pile.unseen, pile.to_come

    doubles, triples, shipments = map(counts, santa_maria.stacks(state))
    assert doubles == triples == (15, 5, 5, 5) and shipments == (34, 4, 29, None)


def test_the_races_on_santa_marias_tracks():
    state, _ = colony.position(seats=4)
    for player, space in zip(state.players, (4, 10, 4, 0), strict=True):
        player.conquistador = player.religion = space
    state.conquistadors = (1, 2, 0)
    assert [(race.points, race.distances) for race in santa_maria.award_races(state)] == [
        (6, (None, 0, None, None)),  # Nobody can pass the last space.
        (4, (1, None, 0, 5)),
        (2, (0, None, None, 5)),
    ]
    monks = santa_maria.monk_races(state)
    assert list(monks) == [3, 5, 7, 10, 13, 16] and monks[7].distances == (3, 0, 3, 7)
    state.players[3].retired = 0
    assert santa_maria.award_races(state)[2].distances[3] is None


def test_alone_the_award_is_at_the_tree():
    state, player = colony.position(seats=1)
    for space, steps in ((0, 2), (1, 1), (3, 0)):
        player.conquistador, state.conquistadors = space, (0,) * bool(space)
        assert [race.distances for race in santa_maria.award_races(state)] == [(steps,)]
