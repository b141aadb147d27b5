"""The coach: what each decision lost, and what each reveal gave."""
