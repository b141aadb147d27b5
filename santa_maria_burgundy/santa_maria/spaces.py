"""Everything a monk can stand on, in one numbering: scholars, bishops, mission stations."""

from typing import Final

ASTRONOMER: Final = 0
TAX_COLLECTOR: Final = 1
BOTANIST: Final = 2
PHILOSOPHER: Final = 3
MATHEMATICIAN: Final = 4
ARCHITECT: Final = 5
INDUSTRIALIST: Final = 6
BASIC_ECONOMIST: Final = 7
ADVANCED_ECONOMIST: Final = 8
LOGISTICIAN: Final = 9

SQUARE: Final = 10
ONE_DOCK: Final = 11
CONNECTED_CITIES: Final = 12
CONNECTED_COLONISTS: Final = 13
LARGEST_AREA: Final = 14
VARIED_LINES: Final = 15

FIRST_STATION: Final = 16

SCHOLARS: Final[tuple[int, ...]] = tuple(range(SQUARE))
BISHOPS: Final[tuple[int, ...]] = tuple(range(SQUARE, FIRST_STATION))
STATIONS: Final[tuple[int, ...]] = tuple(range(FIRST_STATION, FIRST_STATION + 4))
NAMES: Final[tuple[str, ...]] = (
    "astronomer",
    "tax-collector",
    "botanist",
    "philosopher",
    "mathematician",
    "architect",
    "industrialist",
    "basic-economist",
    "advanced-economist",
    "logistician",
    "square",
    "one-dock",
    "connected-cities",
    "connected-colonists",
    "largest-area",
    "varied-lines",
    "station-1",
    "station-2",
    "station-3",
    "station-4",
)
MONKS: Final = 6
