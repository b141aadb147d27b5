"""Random mouse and key events against the real window: `python -m tests.soak --help`."""
