"""What hints and the review measure a plan by."""

from collections.abc import Sequence
from statistics import fmean


def lead(scores: Sequence[float], seat: int) -> float:
    """The seat's lead over its rivals' mean. In a solo game it is the score."""
    return scores[seat] - fmean([*scores[:seat], *scores[seat + 1 :]] or [0])
