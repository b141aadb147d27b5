"""Which picture stands for which piece of the expansions. Hex tiles are in `art`, like any."""

from santa_maria_burgundy.ui.base import theme
from santa_maria_burgundy.ui.base.pieces import Group, Sprite, signed
from santa_maria_burgundy.ui.games.burgundy.art import POINTS, SILVER, WORKER, named_medal

SHIELD_HEIGHT = 1.25
"""A shield's height over its width."""
ANY_SHIELD = Sprite("burgundy/heraldry")
POST = Sprite("burgundy/post")
RAISED = Sprite("burgundy/raised")


def emblem(expansion: str) -> Sprite:
    return Sprite(f"burgundy/expansion-{expansion}")


def shield_sprite(shield: int, shadow: bool = False) -> Sprite:
    return Sprite(f"burgundy/heraldry-{shield}", shadow=shadow)


def reward_sprite(reward: str) -> Sprite:
    return Sprite(f"burgundy/reward-{reward}")


def joined_post(seat: int) -> Sprite:
    return Sprite("burgundy/post-joined", theme.SEAT_COLOURS[seat])


def border_medal(points: int) -> Group:
    return named_medal("border", points)


def reward_amount(reward: str) -> tuple[str, Sprite] | None:
    """For a reward that asks for no choice. Its own picture is unreadable at the size of text."""
    return {
        "watchtower": (signed(4), POINTS),
        "boarding-house": (signed(4), WORKER),
        "bank": (signed(2), SILVER),
    }.get(reward)
