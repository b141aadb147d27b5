"""The games that the net trains on."""

from typing import Final

from santa_maria_burgundy.burgundy.duchy import CELLS, Duchy, built_in_duchies
from santa_maria_burgundy.burgundy.expansions import (
    border_posts,
    castle_link,
    shield_holding,
    trade_routes,
)
from santa_maria_burgundy.burgundy.expansions.catalogue import EXPANSION_IDS
from santa_maria_burgundy.burgundy.expansions.hooks import Options
from santa_maria_burgundy.burgundy.expansions.moves import SHIELDS
from santa_maria_burgundy.burgundy.game import GAME
from santa_maria_burgundy.burgundy.islands import built_in_islands
from santa_maria_burgundy.burgundy.state import BurgundyState
from santa_maria_burgundy.burgundy.tiles import KNOWLEDGE, TILES
from santa_maria_burgundy.core import bits
from santa_maria_burgundy.core.rng import Rng

TRAINING_BOARDS: Final = [f"2011-{number}" for number in range(1, 10)] + ["2019-2", "se-4", "se-8"]
"""The other built-in boards are kept back, to measure play on boards never seen."""

_SEATS: Final = [2] * 10 + [3, 4]
_SOLO_BOARDS: Final = ["solo-a", "solo-b"]
_KNOWLEDGE_TILES: Final = [tile for tile in TILES if tile.colour == KNOWLEDGE]
_LARGEST_REGION: Final = 6


def training_game(rng: Rng) -> BurgundyState:
    seats = rng.choice(_SEATS)
    boards = [_board(rng) for _ in range(seats)]
    if rng.below(4) == 0:
        boards = [built_in_duchies()[TRAINING_BOARDS[0]]] * seats
    return _game(boards, rng)


def solo_training_game(rng: Rng) -> BurgundyState:
    islands = built_in_islands()[rng.choice(_SOLO_BOARDS)]
    return _game([islands], rng)


def training_game_with_expansions(rng: Rng) -> BurgundyState:
    """A quarter of them have all. The others have at least one, and mostly two or three."""
    all_of_them, surely = rng.below(4) == 0, rng.choice(list(EXPANSION_IDS))
    chosen = [name for name in EXPANSION_IDS if all_of_them or name == surely or not rng.below(4)]
    more: Options = {"expansions": tuple(chosen)}
    if border_posts.ID in chosen:
        more["posts"] = rng.choice(["lines", "chain"])
    if trade_routes.ID in chosen:
        more["route_order"] = rng.choice(["dealt", "dealt", "chosen"])
    boards = [_board(rng) for _ in range(rng.choice(_SEATS))]
    if castle_link.ID in chosen:
        boards = [built_in_duchies()[f"se-{11 + rng.below(8)}"] for _ in boards]
    state = _game(boards, rng, more)
    if state.shields and rng.below(3) == 0:
        laid_out = {shield for row in state.shields for shield in row}
        spare = rng.shuffled([n for n in range(1, SHIELDS + 1) if n not in laid_out])
        for player in state.players:
            player.shields = 1 << spare[player.seat]
            shield_holding.refresh(state, player)
    return state


def _game(boards: list[Duchy], rng: Rng, more: Options | None = None) -> BurgundyState:
    # The first castle stays free, so that the net learns to choose its space.
    varied = [option for option in GAME.options if option.name != "first_castle"]
    options = {option.name: rng.choice(list(option.choices)) for option in varied}
    setup = GAME.setup(boards, options | (more or {}))
    state = GAME.start(setup, GAME.deal(setup, rng.word()))
    if rng.below(4) == 0:
        # Otherwise the net would never learn the worth of a tile that it does not care to take.
        gifts = rng.shuffled(_KNOWLEDGE_TILES)
        for player in state.players:
            player.storage = (gifts[player.seat],)
    return state


def random_duchy(rng: Rng) -> Duchy:
    """The usual spaces, in patches of random size and with random die numbers."""
    model = built_in_duchies()[TRAINING_BOARDS[0]]
    patches = []
    for colour, cells in enumerate(model.colour_cells):
        left = len(cells)
        while left:
            size = 1 + rng.below(min(left, _LARGEST_REGION))
            patches.append((colour, size))
            left -= size
    colours = [0] * CELLS
    free = (1 << CELLS) - 1
    for colour, size in rng.shuffled(patches):
        around = 0
        for _ in range(size):
            cell = rng.choice(bits.cells_in(around & free or free))
            colours[cell] = colour
            free &= ~(1 << cell)
            around |= model.neighbours[cell]
    numbers = rng.shuffled(list(model.numbers))
    return Duchy("random", tuple(colours), tuple(numbers), model.centres)


def _board(rng: Rng) -> Duchy:
    if rng.below(3) == 0:
        return random_duchy(rng)
    return built_in_duchies()[rng.choice(TRAINING_BOARDS)]
