"""What it costs to change a die or to buy a tile."""

from typing import Final

from santa_maria_burgundy.burgundy import knowledge
from santa_maria_burgundy.burgundy.moves import NO_DIE, Action, Place, Sell, Take
from santa_maria_burgundy.burgundy.player import Player
from santa_maria_burgundy.burgundy.tiles import ANIMAL, BUILDING, SHIP

TILE_PRICE: Final = 2
FETCH_WORKERS: Final = 2


def placing_is_eased(player: Player, colour: int) -> bool:
    if colour == BUILDING:
        return player.knows(knowledge.FREE_STEP_BUILDING)
    if colour in (SHIP, ANIMAL):
        return player.knows(knowledge.FREE_STEP_SHIP_ANIMAL)
    return player.knows(knowledge.FREE_STEP_CASTLE_MINE_KNOWLEDGE)


def workers_to_turn(player: Player, die: int, target: int, free_step: bool) -> int:
    if die == NO_DIE:
        return 0
    steps = die - target if die > target else target - die
    if steps > 3:
        steps = 6 - steps
    if free_step and steps > 0:
        steps -= 1
    return (steps + 1) // 2 if player.knows(knowledge.DOUBLE_STEPS) else steps


def worker_cost(player: Player, action: Action) -> int:
    """The fewest workers that turn the action's die to the number it needs."""
    if isinstance(action, Take):
        eased = player.knows(knowledge.FREE_STEP_TAKE)
        return workers_to_turn(player, action.die, action.depot, eased)
    if isinstance(action, Place):
        eased = placing_is_eased(player, player.duchy.colours[action.cell])
        return workers_to_turn(player, action.die, player.duchy.numbers[action.cell], eased)
    if isinstance(action, Sell):
        return workers_to_turn(player, action.die, action.goods, False)
    return 0
