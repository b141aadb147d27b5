"""What the coach found in a game, and where that is kept."""
