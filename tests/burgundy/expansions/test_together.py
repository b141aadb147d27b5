"""Options, the deal, and copies and texts of a position with everything in play."""

import copy
import json
import pickle
from collections import Counter

import pytest

from santa_maria_burgundy.burgundy.deal import full_bags
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.expansions.moves import by_notation
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.core.errors import BadInput
from santa_maria_burgundy.core.rng import Rng
from tests.burgundy.expansions import invariants
from tests.burgundy.expansions.positions import position, sell
from tests.burgundy.positions import EDITIONS, play, tiles
from tests.test_random_play import visible

EVERYTHING = {"expansions": EXPANSION_IDS, "route_order": "chosen", "boards": "deal"}


def started(seats=4, seed=1, **options):
    setup = GAME.setup([None] * seats, options)
    return GAME.start(setup, GAME.deal(setup, seed))


def positions_of_a_game(edition):
    state, rng = started(3, edition=edition, **EVERYTHING), Rng(3)
    while not state.over:
        yield state
        legal_moves = state.legal_moves()
        best = max(invariants.weight(state, move) for move in legal_moves)
        state.advance(
            rng.choice([m for m in legal_moves if invariants.weight(state, m) * 8 > best])
        )
    yield state


@pytest.mark.parametrize("edition", EDITIONS)
def test_ruling_all_combine_under_any_edition(edition):
    setup = GAME.setup([None] * 2, {"edition": edition, "expansions": EXPANSION_IDS[::-1]})
    assert setup.options["expansions"] == (
        *("extra-tiles", "white-castles", "inns", "castle-link"),
        *("border-posts", "shields", "trade-routes"),
    )


@pytest.mark.parametrize("name", EXPANSION_IDS)
def test_ruling_none_is_played_in_the_solo_game(name):
    with pytest.raises(BadInput, match="the solo game cannot be played with option expansions"):
        GAME.setup([None], {"expansions": name})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expansions": "inns,dragons"}, "cannot hold 'dragons'; it takes any of extra-tiles,"),
        ({"expansions": 3}, "cannot hold '3'"),
        ({"posts": "chain"}, "option posts needs the expansion border-posts"),
        ({"route_order": "chosen"}, "option route_order needs the expansion trade-routes"),
        ({"route_tiles": "4 1 bank 2 bank 3 bank"}, "route_tiles needs the expansion trade-routes"),
    ],
)
def test_options_that_cannot_be_used(options, message):
    with pytest.raises(BadInput, match=message):
        GAME.setup([None] * 2, options)


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("extra-tiles", {4: "k27 k28", 6: "crane geese"}),
        ("white-castles", {4: "k29", 5: "white-castle " * 6, 6: "white-castle " * 2}),
    ],
)
def test_the_new_tiles_join_their_bags(name, added):
    bags = full_bags(2, started(2, expansions=name).expansions)
    for index, (bag, usual) in enumerate(zip(bags, full_bags(2), strict=True)):
        assert Counter(bag) == Counter(usual) + Counter(tiles(added.get(index, "")))


def test_a_seeds_dice_and_goods_do_not_depend_on_the_expansions():
    def luck(deal):
        rolls = [(roll.white, roll.dice) for roll in deal.rolls]
        return deal.start_goods, [supply.goods for supply in deal.supplies], rolls

    assert luck(started(**EVERYTHING).deal) == luck(started().deal)


def test_a_redeal_hides_which_tiles_stay_in_the_bags_and_keeps_what_lies_open():
    state = started(expansions="extra-tiles,white-castles,shields,trade-routes")
    play(state, *["start at 18"] * 4)
    seen = {tile.name for tiles_there in state.depots for tile in tiles_there}
    comes = Counter()
    for seed in range(100):
        other = state.redealt(Rng(seed))
        assert (other.table(), other.holdings(3)) == (state.table(), state.holdings(3))
        later = other.deal.supplies[1:]
        comes.update({tile.name for supply in later for row in supply.depots for tile in row})
    for name in {"k27", "k28", "k29", "crane", "geese", "k1", "k7"}:
        assert comes[name] == 0 if name in seen else 70 < comes[name] < 100


@pytest.mark.parametrize("edition", ["2011", "special"])
def test_positions_and_moves_survive_pickling_and_copying(edition):
    for number, state in enumerate(positions_of_a_game(edition)):
        if state.closing or state.setting_up or number % 20 == 0:
            for twin, moves in (
                pickle.loads(pickle.dumps((state, state.legal_moves()))),
                copy.deepcopy((state, state.legal_moves())),
            ):
                assert (visible(twin), str(twin)) == (visible(state), str(state))
                for theirs, ours in zip(moves[-3:], state.legal_moves()[-3:], strict=True):
                    one, other = twin.clone(), state.clone()
                    one.advance(theirs)
                    other.advance(ours)
                    assert one.fingerprint() == other.fingerprint()


def test_every_new_move_is_played_or_refused_in_any_position():
    one_of_a_kind = {move.notation[:8]: move for move in by_notation().values()}
    owed = set()
    for state in positions_of_a_game("2019"):
        if state.owed not in owed and not state.over:
            owed.add(state.owed)
            for move in set(one_of_a_kind.values()) - set(state.legal_moves()):
                assert "belongs to an expansion" not in str(state.refusal(move))
    assert len(owed) > 10


def furnished():
    state = position(
        ",".join(EXPANSION_IDS),
        edition="2019",
        shields=[6, 9],
        offer={1: [2], 4: [3, 5]},
        depots={"black": "inn inn k7"},
        hold=[1],
    )
    state.castle_pile, state.players[0].route = 2, (1,)
    state.apply("follow 1")
    sell(state, 1)
    return state


def test_the_table_and_the_holdings_show_the_new_pieces():
    state = furnished()
    table, owned = (json.loads(json.dumps(each)) for each in (state.table(), state.holdings(0)))
    assert (
        table.items()
        >= {
            "black_depot": ["k7"],
            "inn_pile": 2,
            "castle_pile": 2,
            "posts": "chain",
            "border_bonuses": [5, 2],
            "shields": [[2], [], [], [3, 5], [], []],
        }.items()
    )
    assert owned.items() >= {"shields": [6, 9], "follows": 1, "connections": 0}.items()
    assert owned["route"][:2] == [
        {"goods": 2, "reward": "carpenter", "covered_by": 1},
        {"goods": 4, "reward": "church", "covered_by": None},
    ]


def test_the_text_shows_the_new_pieces():
    assert set(str(furnished()).splitlines()) >= {
        "Black depot  inn, inn, k7",
        "Castle pile  2",
        "Border posts joined by chain; bonuses 5, 2",
        "Shields      2 at depot 1; 3, 5 at depot 4",
        "  border connections 0 of 2; border bonus none",
        "  shields 6, 9; follows Seat 1",
        "  route spaces covered 1; to come 4 church, 1 boarding-house",
    }
    text = str(started(**EVERYTHING))
    assert (text.count("has yet to choose among se-1"), text.count("in hand, route tile")) == (
        4,
        12,
    )
