"""The coach: what each decision lost and why, and what each reveal gave."""
