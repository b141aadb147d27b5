"""What hints and the review measure a plan by."""

from collections.abc import Sequence


def lead(scores: Sequence[float], seat: int) -> float:
    """The seat's lead over its rivals' mean. In a solo game it is the score."""
    return scores[seat] - (sum(scores) - scores[seat]) / max(len(scores) - 1, 1)
