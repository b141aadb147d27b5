"""The games that the net trains on, and the random component sets among them."""

from typing import Final

from santa_maria_burgundy.core.rng import Rng
from santa_maria_burgundy.santa_maria import spaces
from santa_maria_burgundy.santa_maria.component_file import STANDARD, built_in_set, parse_components
from santa_maria_burgundy.santa_maria.components import ComponentSet
from santa_maria_burgundy.santa_maria.game import GAME
from santa_maria_burgundy.santa_maria.grid import CELLS, cell_name
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_SEATS: Final = [1] * 8 + [2] * 8 + [3] * 3 + [4] * 2
_ESSENTIALS: Final = [
    "forest: 2 wood",
    "farm: 1 sugar",
    "farm: conquistador, 1 grain",
    "mountain: 1 gem",
    "city: shipping",
    "city: religion",
]
_PLAIN: Final = [
    *(["forest: 1 wood", "farm: 1 grain", "farm: 1 sugar", "mountain: 1 gem"] * 2),
    *(["city: shipping", "mountain: conquistador"] * 2),
    "city: religion",
    "forest: 2 wood",
    "farm: 2 grain",
    "mountain: 1 gold",
]
_KINDS: Final = ["forest", "mountain", "farm", "city", "city"]
_RESOURCES: Final = ["wood", "grain", "sugar", "gem"]
_SMALL_GAINS: Final = ["1 wood", "1 grain", "1 coin", "2 coins", "1 point"]
_TRADE_GAINS: Final = ["3 coins", "4 coins", "2 points", "1 point + 1 coin", "gold", "sugar/gem"]
_REWARDS: Final = ["2 sugar", "2 gems", "5 coins", "3 points", "3 wood", "2 conquistador", "2 gold"]


def training_game(rng: Rng) -> SantaMariaState:
    options = {option.name: rng.choice(list(option.choices)) for option in GAME.options}
    pieces = random_set(rng) if rng.below(4) == 0 else None
    setup = GAME.setup([None] * rng.choice(_SEATS), options, pieces)
    state = GAME.start(setup, GAME.deal(setup, rng.word()))
    if rng.below(8) == 0:
        # Otherwise the net would never learn the worth of a monk that it does not care to place.
        for player in state.players:
            player.monks |= 1 << rng.choice([s for s in state.spaces if s < spaces.FIRST_STATION])
    return state


def random_set(rng: Rng) -> ComponentSet:
    """New boards, tiles, shipments, stations and scholars' points, on the standard tracks."""
    standard = built_in_set(STANDARD).source
    assert isinstance(standard, dict)
    cells = [cell_name(cell) for cell in rng.shuffled(list(range(CELLS)))]
    printed = [*_ESSENTIALS, _building(rng), _building(rng)]
    table = standard | {
        "name": "random",
        "printed": {cells.pop(): _designed("face", face) for face in printed},
        "boards": {
            f"a{n}": {cells.pop(): _designed("face", face) for face in _hall(rng)}
            for n in range(1, 5)
        },
        "halls": {f"h{n}": _designed("faces", _hall(rng)) for n in range(4)},
        "doubles": {f"d{n}": _designed("faces", [_building(rng), _road(rng)]) for n in range(15)},
        "triples": {f"t{n}": _designed("faces", _triple(rng)) for n in range(15)},
        "starting-shipments": {f"f{n}": _shipment(rng, 2) for n in range(4)},
        "shipments": {f"s{n}": _shipment(rng, 2 + rng.below(3)) for n in range(30)},
        "stations": {str(n): _designed("reward", rng.choice(_REWARDS)) for n in range(1, 5)},
        "scholars": {
            spaces.NAMES[n]: _designed("points", 1 + rng.below(3)) for n in spaces.SCHOLARS
        },
    }
    return parse_components(table)


def _designed(key: str, value: object) -> dict[str, object]:
    return {key: value, "status": "designed"}


def _building(rng: Rng) -> str:
    sort = rng.below(10)
    if sort == 0:
        return f"{rng.choice(_KINDS)}: {rng.choice(_SMALL_GAINS)}"
    if sort == 1:
        paid = "/".join(rng.shuffled(_RESOURCES)[: 1 + rng.below(2)])
        return f"{rng.choice(_KINDS)}: {paid} -> {rng.choice(_TRADE_GAINS)}"
    plain = rng.choice(_PLAIN)
    return f"{plain}, {rng.choice(_SMALL_GAINS)}" if sort == 2 else plain


def _road(rng: Rng) -> str:
    return f"road {rng.choice([0, 1, 1, 2])}"


def _hall(rng: Rng) -> list[str]:
    return [f"town hall: {rng.choice(_SMALL_GAINS)}", _road(rng)]


def _triple(rng: Rng) -> list[str]:
    return rng.shuffled(
        [_building(rng), _road(rng), _building(rng) if rng.below(5) else _road(rng)]
    )


def _shipment(rng: Rng, size: int) -> dict[str, object]:
    cost = rng.shuffled(_RESOURCES * 2)[:size]
    luxuries = cost.count("sugar") + cost.count("gem")
    points = size - 1 + luxuries + rng.below(2)
    return _designed("cost", " + ".join(cost)) | {"points": points}
