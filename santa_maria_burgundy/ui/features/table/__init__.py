"""Playing a game, watching one again, and the score sheet."""
