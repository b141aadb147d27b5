"""The Qt model of a game in progress, its undo commands, and the models derived from it."""
