"""Bots, their search, and the arena that measures them."""
