"""Playing alone: challenges, medals, the daily deal and share codes. One module a game."""
