"""Positions without a history: how they are written down, checked and turned into a state."""
