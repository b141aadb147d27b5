"""A deal taken piece by piece, so that a part of it can be unknown, entered or corrected."""
