"""The analysis board, on which any seat's moves can be played as variations."""
