"""The player's own boards and component sets, finished or not."""
