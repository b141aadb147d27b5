"""The library of one's own boards and component sets, and their editors."""
