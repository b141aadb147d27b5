"""What hints and the review measure a plan by."""

from collections.abc import Sequence
from statistics import fmean


def lead(scores: Sequence[float], seat: int) -> float:
    """Over the rivals' mean; alone, the score."""
    return scores[seat] - fmean([*scores[:seat], *scores[seat + 1 :]] or [0])
