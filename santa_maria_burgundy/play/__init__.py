"""A game being played: its record, its positions, and what may be done with it. No Qt."""
