"""The searchable rules and tiles."""
