"""One folder for each thing that a player comes to do. None imports another."""
