"""The scene kit: pieces, their painting and motion, and the gestures that play them."""
