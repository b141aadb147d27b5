"""What a Burgundy tile is worth to one player, with all that their shields and tiles add."""

from santa_maria_burgundy.burgundy import scoring
from santa_maria_burgundy.burgundy.edition import Edition
from santa_maria_burgundy.burgundy.player import Player


def knowledge_worth(player: Player, number: int, edition: Edition) -> int:
    """What a knowledge tile adds to the final scoring, or would add once placed."""
    trial = player.clone()
    trial.knowledge |= 1 << number
    with_it = scoring.final_points(trial, edition)[scoring.KNOWLEDGE]
    trial.knowledge &= ~(1 << number)
    return with_it - scoring.final_points(trial, edition)[scoring.KNOWLEDGE]


def silver_a_mine(player: Player) -> int:
    silver = 1
    for expansion in player.expansions:
        silver = expansion.mine_silver(player, silver)
    return silver
