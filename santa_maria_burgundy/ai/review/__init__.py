"""A game as a series of decisions."""
