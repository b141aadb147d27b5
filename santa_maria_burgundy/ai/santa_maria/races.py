"""What each space of the two tracks is worth to one seat."""

import math
from typing import Final

from santa_maria_burgundy.ai.santa_maria import weights
from santa_maria_burgundy.santa_maria import effects
from santa_maria_burgundy.santa_maria.colony import Colony
from santa_maria_burgundy.santa_maria.components import DOCKS, Tracks
from santa_maria_burgundy.santa_maria.effects import Effect
from santa_maria_burgundy.santa_maria.legal import WHITE_DICE_A_YEAR
from santa_maria_burgundy.santa_maria.player import ACTIVE, Player
from santa_maria_burgundy.santa_maria.state import SantaMariaState

_STEPS_WITHOUT_DICE: Final = 0.4


def dice_left(player: Player) -> int:
    if player.retired != ACTIVE:
        return 0
    return WHITE_DICE_A_YEAR - player.white_used + player.blue_unlocked - player.blue_used


def conquistador_worths(state: SantaMariaState, seat: int, dice: int, gold: float) -> list[float]:
    """By space: the prize to expect with that many dice to come, or with -1 once retired."""
    tracks = state.components.tracks
    prizes = tracks.awards[state.seats][state.year - 1]
    player = state.players[seat]
    own_doubt = _unsure_steps(player, dice) if dice >= 0 else 0.0
    own_steps = own_doubt + _dock_steps(state, player) if dice >= 0 else 0.0
    bars: list[tuple[float, float]] = []
    if state.variant.solo:
        bars.append((tracks.trees[state.year - 1] - 0.5, own_doubt))
    for rival in state.players:
        if rival.seat == seat:
            continue
        # The earlier arrival wins a tie.
        behind = rival.conquistador < player.conquistador or _leads(state, seat, rival.seat)
        bar = rival.conquistador + (-0.3 if behind else 0.3)
        doubt = 0.0
        if rival.retired == ACTIVE:
            doubt = _unsure_steps(rival, dice_left(rival))
            bar += doubt + _dock_steps(state, rival)
        bars.append((bar, own_doubt + doubt))
    worths = []
    for space in range(tracks.last_conquistador + 1):
        reach = space + own_steps
        worth = _prize(reach, bars, prizes) * min(reach, 1.0) * weights.PRIZE.constant
        if dice >= 0:
            worth += _progress(tracks.gold, space) * gold * weights.NEXT_GOLD.constant
        worths.append(worth)
    return worths


def religion_worths(tracks: Tracks, years_left: float) -> list[float]:
    """By space: the part of the next monk and blue die that has been earned."""
    worths = []
    for space in range(tracks.last_religion + 1):
        passed = len([monk for monk in tracks.monks if monk <= space])
        worth = weights.MONK.at(years_left)
        if passed == len(tracks.monks):
            worth = 0.0
        elif tracks.unlocks_die(tracks.monks[passed]):
            worth += weights.NEXT_DIE.at(years_left)
        worth *= _progress(tracks.monks, space) * weights.NEXT_MONK.at(years_left)
        worths.append(worth + space * weights.RELIGION_SPACE.at(years_left))
    return worths


def _progress(symbols: tuple[int, ...], space: int) -> float:
    """How far the space lies from the last symbol to the next."""
    previous = 0
    for symbol in symbols:
        if symbol > space:
            return (space - previous) / (symbol - previous)
        previous = symbol
    return 0.0


def _prize(reach: float, bars: list[tuple[float, float]], prizes: tuple[int, ...]) -> float:
    """Each bar is a space to pass and the variance of the gap to it."""
    places = [1.0]
    for bar, doubt in bars:
        lead = reach - bar
        ahead = 0.5 + 0.5 * lead / math.sqrt(lead * lead + 1.3 * doubt + 0.001)
        places.append(0.0)
        for place in range(len(places) - 1, 0, -1):
            places[place] = places[place] * ahead + places[place - 1] * (1.0 - ahead)
        places[0] *= ahead
    points = 0.0
    for place in range(min(len(prizes), len(places))):
        points += places[place] * prizes[place]
    return points


def _leads(state: SantaMariaState, seat: int, rival: int) -> bool:
    for leader in state.conquistadors:
        if leader in (seat, rival):
            return leader == seat
    return False


def steps_in(colony: Colony) -> int:
    """The conquistador actions on its buildings."""
    steps = 0
    for face in colony.faces:
        if face is not None:
            steps += _steps(face.effects)
    return steps


def _unsure_steps(player: Player, dice: int) -> float:
    return _STEPS_WITHOUT_DICE + dice * steps_in(player.colony) * weights.STEPS_PER_DIE.constant


def _dock_steps(state: SantaMariaState, player: Player) -> int:
    steps = 0
    for dock in range(DOCKS):
        steps += len(player.docks[dock]) * _steps(state.components.docks[dock])
    return steps


def _steps(listed: tuple[Effect, ...]) -> int:
    steps = 0
    for effect in listed:
        if effect.kind == effects.CONQUISTADOR:
            steps += 1
    return steps
