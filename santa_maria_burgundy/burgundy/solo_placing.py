"""Placing a tile in the solo game, where the player orders the parts of what follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from santa_maria_burgundy.burgundy import (
    actions,
    pending,
    placing,
    rounds,
    scoring,
    solo_parts,
    tiles,
)
from santa_maria_burgundy.burgundy.events import (
    ClaimLapsed,
    ColourFilled,
    RegionCompleted,
    TileClaimed,
)
from santa_maria_burgundy.burgundy.islands import ALL_CELLS
from santa_maria_burgundy.burgundy.legal import open_cells
from santa_maria_burgundy.burgundy.pending import COLOUR, EFFECT, PHASE, REGION
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.solo_parts import Parts
from santa_maria_burgundy.burgundy.tiles import BLACK_DEPOT, Tile
from santa_maria_burgundy.core import bits

if TYPE_CHECKING:
    from santa_maria_burgundy.burgundy.solo_state import SoloState


def place(state: SoloState, player: Player, tile: Tile, cell: int, claimed: bool = False) -> None:
    """Lay the tile and note what it owes, for `carry_on`."""
    state.lay(player, tile, cell)
    if player.filled == ALL_CELLS:
        player.large_bonuses = pending.ALL_COLOURS
        state.pending = ()
        state.parts = ()
        rounds.finish(state)
        return
    region = solo_parts.region_points(state, player, cell)
    left = _note_completions(state, player, cell) if region else 0
    phase = 0
    if region and state.edition.phase_scores_apart:
        phase = scoring.phase_points(state.phase)
        left |= PHASE
    decision = _decision(tile)
    points = _effect_points(state, player, tile, cell)
    if points or decision != pending.NOTHING:
        left |= EFFECT
    elif tile.colour == tiles.BUILDING:
        # Silver and workers are never worse for coming first.
        placing.open_building(state, player, tile.variety)
    if left:
        optional = claimed and state.edition.further_claim_is_optional
        for_colour = pending.FURTHER_CLAIM if optional else pending.CLAIM
        _owe(state, Parts(cell, left, decision, points, region - phase, phase, for_colour))


def points_for(state: SoloState, tile: Tile, cell: int) -> int:
    """What the tile and its region would put on the counter, without anything they set off."""
    trial = state.clone()
    place(trial, trial.player, tile, cell)
    return 0 if trial.over else trial.points_owed - state.points_owed


def claim(state: SoloState, player: Player, tile: Tile, cell: int) -> None:
    actions.take_from_depot(state, tile, BLACK_DEPOT)
    if state.events is not None:
        state.events.append(TileClaimed(player.seat, tile))
    place(state, player, tile, cell, claimed=True)


def carry_on(state: SoloState, player: Player) -> None:
    """Work through the parts that are owed, as far as the next real decision."""
    while state.owed == pending.NEXT_PART:
        part = solo_parts.obvious_part(state, player, state.parts[-1])
        if not part:
            return
        state.settle()
        resolve(state, player, part)


def resolve(state: SoloState, player: Player, part: int) -> None:
    """Begin one part. The others wait on the stack, beneath all that it sets off."""
    parts = state.parts[-1]
    state.parts = state.parts[:-1]
    if parts.left != part:
        _owe(state, parts.without(part))
    if part == REGION:
        state.award(player, scoring.REGIONS, parts.region_points)
    elif part == PHASE:
        state.award(player, scoring.PHASE_BONUS, parts.phase_points)
    elif part == COLOUR:
        _offer_claim(state, player, parts.claim)
    elif parts.decision != pending.NOTHING:
        state.owe(parts.decision)
    else:
        state.award(player, _reason(player.duchy.colours[parts.cell]), parts.effect_points)


def _owe(state: SoloState, parts: Parts) -> None:
    state.parts = (*state.parts, parts)
    state.owe(pending.NEXT_PART)


def _note_completions(state: SoloState, player: Player, cell: int) -> int:
    """The parts that a cell owes which has filled its region."""
    colour = player.duchy.colours[cell]
    if state.events is not None:
        size = bits.count(player.duchy.region_of[cell])
        state.events.append(RegionCompleted(player.seat, colour, size))
    if not solo_parts.fills_colour(player, cell):
        return REGION
    player.large_bonuses |= 1 << colour
    if state.events is not None:
        state.events.append(ColourFilled(player.seat, colour))
    if state.depots[BLACK_DEPOT]:
        return REGION | COLOUR
    _offer_claim(state, player, pending.CLAIM)
    return REGION


def _offer_claim(state: SoloState, player: Player, decision: int) -> None:
    for tile in state.depots[BLACK_DEPOT]:
        if open_cells(player, tile):
            state.owe(decision)
            return
    if state.events is not None:
        state.events.append(ClaimLapsed(player.seat))


def _decision(tile: Tile) -> int:
    if tile.colour == tiles.CASTLE:
        return pending.CASTLE_ACTION
    if tile.colour == tiles.SHIP:
        return pending.LOAD
    if tile.colour == tiles.BUILDING:
        return placing.BUILDING_DECISIONS.get(tile.variety, pending.NOTHING)
    return pending.NOTHING


def _effect_points(state: SoloState, player: Player, tile: Tile, cell: int) -> int:
    if tile.colour == tiles.ANIMAL:
        return scoring.herd_points(player, player.duchy.region_of[cell], tile.variety)
    if tile.colour == tiles.KNOWLEDGE:
        return scoring.knowledge_points(player, tile.variety, state.edition)
    if tile.colour == tiles.BUILDING and tile.variety == tiles.WATCHTOWER:
        return scoring.WATCHTOWER_POINTS
    return 0


def _reason(colour: int) -> str:
    if colour == tiles.ANIMAL:
        return scoring.ANIMALS
    return scoring.KNOWLEDGE if colour == tiles.KNOWLEDGE else scoring.WATCHTOWERS
