"""Running one game: the undo stack, the bots and the saves."""
