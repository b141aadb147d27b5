"""The lessons: their files, the way through one, and how far a player has come."""
