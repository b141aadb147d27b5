"""What the bots make of Burgundy's expansions."""
