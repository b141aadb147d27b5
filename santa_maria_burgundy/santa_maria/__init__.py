"""The rules of Santa Maria."""
