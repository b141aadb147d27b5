"""Finished games at a glance: an index of their records, and what it adds up to."""
