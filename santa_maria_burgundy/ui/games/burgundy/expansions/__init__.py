"""How Burgundy's expansions look, are played and are worded."""
