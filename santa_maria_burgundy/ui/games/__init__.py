"""How each game looks, and its gestures."""
