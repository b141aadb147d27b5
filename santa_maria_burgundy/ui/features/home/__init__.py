"""The first screen, with the games to resume."""
