"""The conquistador and religion tracks, with the monks and blue dice that they bring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.santa_maria import effects, events, pending, scoring, spaces
from santa_maria_burgundy.santa_maria.costs import MONK_FEE
from santa_maria_burgundy.santa_maria.deal import blue_bit
from santa_maria_burgundy.santa_maria.goods import GOLD, ONE_OF
from santa_maria_burgundy.santa_maria.player import Player

if TYPE_CHECKING:
    from santa_maria_burgundy.santa_maria.state import SantaMariaState


def conquistador_step(state: SantaMariaState, player: Player) -> None:
    tracks = state.components.tracks
    before = player.conquistador
    after = min(before + 1, tracks.last_conquistador)
    if state.events is not None:
        state.events.append(events.ConquistadorStepped(player.seat, before, after))
    if after == before:
        return
    player.conquistador = after
    order = [seat for seat in state.conquistadors if seat != player.seat]
    ahead = len([seat for seat in order if state.players[seat].conquistador >= after])
    order.insert(ahead, player.seat)
    state.conquistadors = tuple(order)
    if after in tracks.gold:
        state.give(player, ONE_OF[GOLD], events.GOLD_SYMBOL)


def religion_step(state: SantaMariaState, player: Player) -> None:
    tracks = state.components.tracks
    before = player.religion
    after = min(before + 1, tracks.last_religion)
    player.religion = after
    if state.events is not None:
        state.events.append(events.ReligionStepped(player.seat, before, after))
    if after == before:
        state.award(player, scoring.RELIGION, 1)
    elif after in tracks.monks:
        state.owe(pending.MONK)
        if tracks.unlocks_die(after):
            roll_blue_die(state, player, player.blue_unlocked, True)
            player.blue_unlocked += 1


def roll_blue_die(state: SantaMariaState, player: Player, ordinal: int, unlocked: bool) -> None:
    value = state.deal.rolls[state.year - 1].blue[player.seat][ordinal]
    state.blue_seen |= blue_bit(state.year, player.seat, ordinal)
    state.reveals += 1
    if state.variant.shared_blue:
        state.blue = tuple(sorted([*state.blue, value]))
    else:
        player.blue = tuple(sorted([*player.blue, value]))
    if state.events is not None:
        state.events.append(events.BlueDieRolled(player.seat, value, unlocked))


def place_monk(state: SantaMariaState, player: Player, space: int) -> None:
    for other in state.players:
        if other.monks & (1 << space):
            player.coins -= MONK_FEE
            other.coins += MONK_FEE
            if state.events is not None:
                state.events.append(events.FeePaid(player.seat, other.seat, MONK_FEE))
    player.monks |= 1 << space
    if state.events is not None:
        state.events.append(events.MonkPlaced(player.seat, space))
    if space >= spaces.FIRST_STATION:
        _reward(state, player, space - spaces.FIRST_STATION)


def _reward(state: SantaMariaState, player: Player, station: int) -> None:
    actions = []
    for effect in state.components.stations[station]:
        if effect.kind == effects.PRODUCTION:
            state.give(player, effect.gains[0], pending.STATION)
        else:
            actions.append(effect)
    if actions:
        state.owe_effects(tuple(actions), pending.STATION, station)
