"""Choosing the seats, boards and options of a game."""
